#include "app/editor/style/widgets.h"
#include "app/editor/tools/terrain_tool.h"
#include "app/editor/tools/tool_kinds.h"
#include "core/level/painting.h"

#include <QSpinBox>

namespace navkiln {
namespace {

constexpr int largestBrush = 64;

class BrushTool : public TerrainTool {
public:
    using TerrainTool::TerrainTool;

    void preview(QPainter& painter, const Viewport& view, const Pointer& pointer) override {
        previewCells(painter, view, stroke(startOf(pointer), pointer.cell));
    }

protected:
    std::unique_ptr<Drag> startPainting(const Pointer& pointer) override {
        paint(stroke(startOf(pointer), pointer.cell));
        last_ = pointer.cell;
        return makeDrag([this](const Pointer& to) { paint(stroke(std::exchange(*last_, to.cell), to.cell)); },
                        [this] { finishPainting("Paint"); });
    }

private:
    Cell startOf(const Pointer& pointer) const {
        return pointer.modifiers.testFlag(Qt::ShiftModifier) ? last_.value_or(pointer.cell) : pointer.cell;
    }

    CellSet stroke(Cell from, Cell to) const {
        return brushStroke(level().grid.topology, from, to, choices().brushSize);
    }

    std::optional<Cell> last_;
};

QWidget* brushOptions(OpenLevel& open) {
    auto* size = new QSpinBox;
    size->setObjectName("brush-size");
    size->setRange(1, largestBrush);
    size->setPrefix("Size ");
    size->setValue(open.choices().brushSize);
    QObject::connect(size, &QSpinBox::valueChanged, &open,
                     [&open](int cells) { open.choose(&Choices::brushSize, cells); });
    return size;
}

} // namespace

const ToolKind brushTool{"brush",
                         "Brush",
                         "B",
                         "Drag to paint. Shift-click draws a line. Right-click picks.",
                         [](OpenLevel& open) -> std::unique_ptr<Tool> { return std::make_unique<BrushTool>(open); },
                         brushOptions};

} // namespace navkiln
