#include "app/editor/tools/tool_options.h"

#include "app/editor/style/icons.h"
#include "core/level/edits/figures.h"

namespace navkiln {

QWidget* optionRow(std::initializer_list<BoxItem> options) {
    return widgetWith(rowOf(options, {QMargins(), 4}));
}

QWidget* brushSizeOption(OpenLevel& open) {
    QSpinBox* size = spinBox("brush-size", 1, maxBrushSize, 1);
    size->setToolTip("The brush's size in cells ([ and ])");
    size->setAccessibleName("Brush size");
    QObject::connect(&open, &OpenLevel::choicesChanged, size,
                     [&open, size] { size->setValue(open.choices().brushSize); });
    QObject::connect(size, &QSpinBox::valueChanged, &open,
                     [&open](int cells) { open.choose(&Choices::brushSize, cells); });
    return size;
}

QWidget* brushShapeOption(OpenLevel& open) {
    QToolButton* shape = iconButton("circle", "Switch between a round and a square brush",
                                    [&open] { open.choose(&Choices::roundBrush, !open.choices().roundBrush); });
    shape->setObjectName("brush-shape");
    open.onChoice(&Choices::roundBrush, shape,
                  [&open, shape] { shape->setIcon(icon(open.choices().roundBrush ? "circle" : "square")); });
    return shape;
}

QWidget* scatterOption(OpenLevel& open) {
    QToolButton* scatter = iconButton("dice", "Paint each cell with one of the picked tiles, at random",
                                      [&open] { open.choose(&Choices::scattersTiles, !open.choices().scattersTiles); });
    scatter->setCheckable(true);
    open.onChoice(&Choices::scattersTiles, scatter,
                  [&open, scatter] { scatter->setChecked(open.choices().scattersTiles); });
    return scatter;
}

QWidget* mirrorOption(OpenLevel& open) {
    return choiceOption(open, &Choices::mirror, "mirror", "Mirror painting, about the middle of the map",
                        {"No mirror", "Left, right", "Top, bottom", "Four ways", "Half turn"});
}

} // namespace navkiln
