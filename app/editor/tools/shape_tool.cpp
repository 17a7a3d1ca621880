#include "app/editor/tools/paint_tool.h"
#include "app/editor/tools/tool_kinds.h"
#include "app/editor/tools/tool_options.h"
#include "app/render/shapes.h"
#include "core/level/edits/figures.h"

namespace navkiln {
namespace {

class ShapeTool : public PaintTool {
public:
    using PaintTool::PaintTool;

    void preview(QPainter& painter, const Viewport& view, const Pointer& pointer) override {
        previewCover(painter, view, CellSet(std::span(&pointer.cell, 1)), pointer.cell);
    }

protected:
    std::optional<Drag> startPainting(const Pointer& pointer) override {
        from_ = pointer.cell;
        stretchTo(pointer);
        return Drag{[this](const Pointer& to) { stretchTo(to); },
                    [this] {
                        show(cells_);
                        open().document().finishGesture(
                            describe(choices().ellipse ? "Draw an ellipse of" : "Draw a rectangle of"));
                    },
                    [this](QPainter& painter, const Viewport& view) {
                        if (cells_.size() > mostLiveCells) {
                            previewCover(painter, view, cells_, from_);
                        }
                        drawSizeTag(painter, view, box_);
                    }};
    }

private:
    void stretchTo(const Pointer& pointer) {
        Cell span = pointer.cell - from_;
        if (pointer.modifiers.testFlag(Qt::ShiftModifier)) {
            const int side = std::max(std::abs(span.x), std::abs(span.y));
            span = {span.x < 0 ? -side : side, span.y < 0 ? -side : side};
        }
        const Topology topology = level().grid.topology;
        box_ = CellRect::spanning(from_, from_ + span);
        cells_ = choices().ellipse ? ellipseIn(topology, box_) : CellSet(box_);
        if (choices().hollow) {
            cells_ = rimOf(topology, cells_);
        }
        show(cells_.size() <= mostLiveCells ? cells_ : CellSet());
    }

    void show(const CellSet& cells) {
        // The pattern of a stamp starts at the top left.
        const Stamp* chosen = stamp();
        const Cell grip = chosen == nullptr ? from_
                                            : Motion::taking(level().grid.topology, chosen->shape.bounds().topLeft(),
                                                             box_.topLeft(), choices().turn)(chosen->grip());
        open().document().replaceGesture([&](Level& edited) { cover(edited, cells, grip); });
    }

    Cell from_;
    CellRect box_;
    CellSet cells_;
};

} // namespace

const ToolKind shapeTool{
    .name = "rectangle",
    .title = "Rectangle or Ellipse",
    .shortcut = "P",
    .hint = "Drag to draw. Shift keeps it square. P again switches between rectangle and ellipse.",
    .make = makeTool<ShapeTool>,
    .makeOptions =
        [](OpenLevel& open) {
            return optionRow(
                {choiceOption(open, &Choices::ellipse, "figure", "The shape (P)", {"Rectangle", "Ellipse"}),
                 choiceOption(open, &Choices::hollow, "hollow", "Filled or an outline", {"Filled", "Outline"}),
                 scatterOption(open), mirrorOption(open)});
        },
    .paints = true,
    .chooseAgain = [](Choices& choices) { choices.ellipse = !choices.ellipse; }};

} // namespace navkiln
