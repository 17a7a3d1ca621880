#pragma once

#include "app/editor/world/place_dialog.h"

#include <QCheckBox>

namespace navkiln {

/// Picks where a new portal leads, on the map of the other level.
class PortalDialog : public PlaceDialog {
    Q_OBJECT

public:
    PortalDialog(QWidget* parent, const World& world, const std::string& from);

    bool isForced() const { return forced_->isChecked(); }
    bool wantsWayBack() const { return wayBack_->isChecked(); }

private:
    QCheckBox* forced_ = new QCheckBox("&Stepping on it takes it");
    QCheckBox* wayBack_ = new QCheckBox("Also make the way &back");
};

} // namespace navkiln
