#pragma once

#include "app/editor/exchange/feature_list.h"
#include "app/editor/exchange/import_preview.h"
#include "app/editor/exchange/rule_editor.h"
#include "core/formats/import/import.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace navkiln {

/// Shows what another tool's map would become, while the designer gives its parts terrains and rules.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// With `existing`, it imports into that level again. Throws FileError when the file cannot be read.
    ImportDialog(QWidget* parent, QString path, std::optional<Level> existing = {});

    /// Only after it has been accepted.
    const Level& level() const { return imported_->level; }

    void accept() override;

private:
    QLayout* makeChoices();
    QLayout* makeMapper();
    QWidget* makeButtons();
    /// Runs a change, and shows the result or why there is none.
    void attempt(const std::function<void()>& change);
    void readAgain();
    void assignTerrain();
    void assignCost();
    void showSelection();
    void loadMapping();
    /// Returns whether it was saved.
    bool saveMapping();
    /// Shows a mapping file's text, which options_ already follows.
    void showMappingFile(const QString& path);
    void takeTypedMapping();

    QString path_;
    std::optional<Level> existing_;
    ImportOptions options_;
    SourceMap source_;
    QString mappingPath_; ///< Where the typed mapping was read from or saved to, or else is likely to be saved.
    Mapping typed_;       ///< As its text last stood.
    std::string savedText_;
    std::optional<Imported> imported_;
    ImportPreview* preview_ = new ImportPreview;
    FeatureList* features_ = new FeatureList;
    RuleEditor* rules_ = new RuleEditor;
    QComboBox* gridLayer_ = new QComboBox;
    QComboBox* topology_ = new QComboBox;
    QComboBox* terrain_ = new QComboBox;
    QLineEdit* cost_ = new QLineEdit;
    QPlainTextEdit* notes_ = new QPlainTextEdit;
    QPushButton* confirm_ = nullptr;
};

} // namespace navkiln
