#pragma once

#include "app/editor/exchange/import_preview.h"
#include "core/world/world.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>

namespace navkiln {

/// Picks a place in a world, on the map of its level.
class PlaceDialog : public QDialog {
    Q_OBJECT

public:
    struct Purpose {
        QString title;
        QString event; ///< What happens there: "the game starts".
        QString button;
        bool isGoal = false; ///< A click inside a goal's area picks the whole of it.
    };

    /// It opens on the level of `shown`, with that place picked if the level has it.
    PlaceDialog(QWidget* parent, World world, const Destination& shown, const Purpose& purpose);

    // Only after it has been accepted.
    Destination destination() const;
    Cell arrival() const { return *cell_; }

protected:
    /// Beside the buttons.
    void addOption(QWidget* option) { options_->addWidget(option); }

private:
    const WorldLevel& chosen() const { return world_.levels[levels_->currentIndex()]; }
    void showChoice();

    World world_;
    QString event_;
    bool isGoal_;
    std::optional<Cell> cell_;
    QComboBox* levels_ = new QComboBox;
    ImportPreview* preview_ = new ImportPreview;
    QLabel* status_;
    QLayout* options_;
    QPushButton* confirm_ = nullptr;
};

} // namespace navkiln
