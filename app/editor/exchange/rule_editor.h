#pragma once

#include "core/formats/mapping/rule_drafts.h"

#include <QPlainTextEdit>
#include <QTreeWidget>

namespace navkiln {

/// A map's layers, classes and properties above the text of a mapping file. A click on one of them adds a rule.
class RuleEditor : public QWidget {
    Q_OBJECT

public:
    RuleEditor();

    void showSource(const SourceMap& source);
    std::string text() const { return text_->toPlainText().toStdString(); }
    /// Without signalling.
    void setText(const std::string& text);

signals:
    void changed();

private:
    void offerRules(QTreeWidgetItem* item);

    std::vector<RuleSubject> subjects_;
    QTreeWidget* tree_ = new QTreeWidget;
    QPlainTextEdit* text_ = new QPlainTextEdit;
};

} // namespace navkiln
