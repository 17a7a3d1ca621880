#pragma once

#include "app/editor/exchange/import_preview.h"
#include "core/world/world.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>

namespace navkiln {

/// Picks where a new portal leads, on the map of the other level.
class PortalDialog : public QDialog {
    Q_OBJECT

public:
    PortalDialog(QWidget* parent, World world, const std::string& from);

    // Only after it has been accepted.
    Destination destination() const;
    Cell arrival() const { return *cell_; }
    bool isForced() const { return forced_->isChecked(); }
    bool wantsWayBack() const { return wayBack_->isChecked(); }

private:
    const WorldLevel& chosen() const { return world_.levels[levels_->currentIndex()]; }
    void showChoice();

    World world_;
    std::optional<Cell> cell_;
    QComboBox* levels_ = new QComboBox;
    ImportPreview* preview_ = new ImportPreview;
    QLabel* status_;
    QCheckBox* forced_ = new QCheckBox("&Stepping on it takes it");
    QCheckBox* wayBack_ = new QCheckBox("Also make the way &back");
    QPushButton* confirm_ = nullptr;
};

} // namespace navkiln
