#pragma once

#include <QBoxLayout>

#include <optional>

namespace navkiln {

/// A widget, a layout or, as `{}`, a gap that stretches. `stretch` is its share of the spare room.
struct BoxItem {
    BoxItem() = default;
    BoxItem(QWidget* content, int share = 0) : widget(content), stretch(share) {}
    BoxItem(QLayout* content, int share = 0) : layout(content), stretch(share) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 1;
};

/// What is left out follows the parent layout or the style.
struct BoxSpacing {
    std::optional<QMargins> margins;
    int between = -1;
};

constexpr BoxSpacing noSpacing{QMargins(), 0};

QBoxLayout* rowOf(std::initializer_list<BoxItem> items, const BoxSpacing& spacing = {});
QBoxLayout* columnOf(std::initializer_list<BoxItem> items, const BoxSpacing& spacing = {});
/// The small buttons at the foot of a panel.
QBoxLayout* buttonRow(std::initializer_list<BoxItem> buttons);
QWidget* widgetWith(QLayout* layout);

} // namespace navkiln
