#pragma once

#include "app/editor/document/open_level.h"
#include "app/editor/style/layouts.h"
#include "app/editor/style/widgets.h"

// The widgets that tools put in the bar above the canvas. Each shows one of the choices, and follows it.

namespace navkiln {

QWidget* optionRow(std::initializer_list<BoxItem> options);

QWidget* brushSizeOption(OpenLevel& open);
QWidget* brushShapeOption(OpenLevel& open);
QWidget* scatterOption(OpenLevel& open);
QWidget* mirrorOption(OpenLevel& open);

/// A box whose items are the values of an enum or a bool, in order.
template <typename Value>
QComboBox* choiceOption(OpenLevel& open, Value Choices::* member, const QString& name, const QString& tip,
                        const QStringList& items) {
    QComboBox* box = choiceBox(name, tip, items);
    const auto show = [&open, box, member] { box->setCurrentIndex(static_cast<int>(open.choices().*member)); };
    show();
    QObject::connect(&open, &OpenLevel::choicesChanged, box, show);
    QObject::connect(box, &QComboBox::activated, &open,
                     [&open, member](int index) { open.choose(member, static_cast<Value>(index)); });
    return box;
}

} // namespace navkiln
