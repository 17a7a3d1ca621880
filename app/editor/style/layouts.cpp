#include "app/editor/style/layouts.h"

#include <QWidget>

namespace navkiln {
namespace {

QBoxLayout* filledBox(QBoxLayout* box, std::initializer_list<BoxItem> items, const BoxSpacing& spacing) {
    box->setSpacing(spacing.between);
    if (spacing.margins) {
        box->setContentsMargins(*spacing.margins);
    }
    for (const BoxItem& item : items) {
        if (item.widget != nullptr) {
            box->addWidget(item.widget, item.stretch);
        } else if (item.layout != nullptr) {
            box->addLayout(item.layout, item.stretch);
        } else {
            box->addStretch(item.stretch);
        }
    }
    return box;
}

} // namespace

QBoxLayout* rowOf(std::initializer_list<BoxItem> items, const BoxSpacing& spacing) {
    return filledBox(new QHBoxLayout, items, spacing);
}

QBoxLayout* columnOf(std::initializer_list<BoxItem> items, const BoxSpacing& spacing) {
    return filledBox(new QVBoxLayout, items, spacing);
}

QBoxLayout* buttonRow(std::initializer_list<BoxItem> buttons) {
    QBoxLayout* row = rowOf(buttons, {QMargins(4, 2, 4, 2), 2});
    row->addStretch();
    return row;
}

QWidget* widgetWith(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

} // namespace navkiln
