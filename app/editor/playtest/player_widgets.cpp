#include "app/editor/playtest/player_widgets.h"

#include "app/editor/style/icons.h"

namespace navkiln {

PlayButton::PlayButton() {
    setObjectName("play");
    setCheckable(true);
    const auto showState = [this](bool playing) {
        setIcon(navkiln::icon(playing ? "pause" : "play"));
        setToolTip(playing ? "Pause" : "Play");
        setAccessibleName(toolTip());
        sinceTick_.start();
        playing ? timer_.start(16) : timer_.stop();
    };
    showState(false);
    connect(this, &QToolButton::toggled, this, showState);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, [this] { emit ticked(static_cast<double>(sinceTick_.restart()) / 1000); });
}

void PlayButton::hideEvent(QHideEvent* event) {
    setChecked(false);
    QToolButton::hideEvent(event);
}

QBoxLayout* controlRow(std::initializer_list<BoxItem> items) {
    return rowOf(items, {QMargins(8, 4, 8, 4), 6});
}

QWidget* sideBar(QLayout* contents) {
    QWidget* bar = widgetWith(contents);
    bar->setFixedWidth(bar->fontMetrics().horizontalAdvance('0') * 35);
    return bar;
}

QString swatches(const std::vector<QRgb>& colors) {
    QString squares;
    for (const QRgb color : colors) {
        squares += "<font color='" + QColor(color).name() + "'>■</font>";
    }
    return squares;
}

} // namespace navkiln
