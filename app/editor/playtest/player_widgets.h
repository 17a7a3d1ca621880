#pragma once

#include "app/editor/style/layouts.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QToolButton>

namespace navkiln {

/// Ticks about sixty times a second while it is checked and shown.
class PlayButton : public QToolButton {
    Q_OBJECT

public:
    PlayButton();

signals:
    void ticked(double seconds);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QTimer timer_;
    QElapsedTimer sinceTick_;
};

/// A row of controls with the playtest's margins.
QBoxLayout* controlRow(std::initializer_list<BoxItem> items);

/// The column of settings and figures beside a map.
QWidget* sideBar(QLayout* contents);

/// Rich text: a square of each colour.
QString swatches(const std::vector<QRgb>& colors);

} // namespace navkiln
