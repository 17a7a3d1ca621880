#include "app/editor/tools/paint_tool.h"
#include "app/editor/tools/tool_kinds.h"
#include "app/editor/tools/tool_options.h"
#include "app/render/colors.h"
#include "app/render/shapes.h"
#include "core/level/edits/figures.h"

namespace navkiln {
namespace {

class BrushTool : public PaintTool {
public:
    using PaintTool::PaintTool;

    void preview(QPainter& painter, const Viewport& view, const Pointer& pointer) override {
        const Cell from = startOf(pointer);
        if (!pressesCopies()) {
            previewCover(painter, view, stroke(from, pointer.cell), from);
            return;
        }
        drawMirrorLines(painter, view);
        if (stamp()->shape.size() > mostLiveCells) {
            const CellRect box = stamp()->shape.bounds();
            const Motion placement = placementAt(pointer.cell);
            const CellRect placed =
                CellRect::spanning(placement(box.topLeft()), placement({box.right - 1, box.bottom - 1}));
            drawCellSet(painter, view, CellSet(placed), withAlpha(ink::white, 50), ink::white);
            return;
        }
        CellSet cells;
        for (const Cell grip : copiesAlong(from, from, pointer.cell)) {
            cells = cells.united(placementAt(grip)(stamp()->shape));
        }
        previewChange(painter, view, choices().stencil().reach(level().grid, cells), [&](Level& changed) {
            sweep(changed, from, from, pointer.cell);
            pressEntries(changed, *stamp(), placementAt(pointer.cell));
        });
    }

protected:
    std::optional<Drag> startPainting(const Pointer& pointer) override {
        const Cell first = startOf(pointer);
        last_ = first;
        const auto moveTo = [this, first](const Pointer& to) {
            const Cell from = std::exchange(*last_, to.cell);
            open().document().extendGesture([&](Level& edited) { sweep(edited, first, from, to.cell); });
        };
        moveTo(pointer);
        if (pressesEntries()) {
            open().document().extendGesture(
                [&](Level& edited) { pressEntries(edited, *stamp(), placementAt(pointer.cell)); });
        }
        return Drag{moveTo, [this] { open().document().finishGesture(describe("Paint")); }};
    }

    /// A stamp of several cells is laid in whole copies, side by side, and not smeared.
    virtual bool pressesCopies() const { return stamp() != nullptr && stamp()->shape.size() > 1 && !stamp()->scatter; }
    /// A pasted region brings its markers once for each click, however far that is dragged.
    virtual bool pressesEntries() const { return choices().material == Material::Stamp; }

private:
    Cell startOf(const Pointer& pointer) const {
        return pointer.modifiers.testFlag(Qt::ShiftModifier) ? last_.value_or(pointer.cell) : pointer.cell;
    }

    CellSet stroke(Cell from, Cell to) const {
        return brushStroke(level().grid.topology, from, to, choices().brushSize, choices().roundBrush);
    }

    /// The grips of the copies that a stroke passes over, on a lattice through the one at `first`.
    std::set<Cell> copiesAlong(Cell first, Cell from, Cell to) const {
        const Topology topology = level().grid.topology;
        const CellRect box = stamp()->shape.bounds();
        const Motion placement = placementAt(first);
        const Motion back = placement.inverse();
        const auto lineOfCopy = [](int line, int low, int length) {
            return static_cast<int>(std::floor(static_cast<double>(line - low) / length)) * length;
        };
        std::set<Cell> grips;
        for (const Cell cell : cellsAlong(topology, from, to)) {
            const Cell within = back(cell);
            grips.insert(placement(stamp()->grip() + Cell{lineOfCopy(within.x, box.left, box.width()),
                                                          lineOfCopy(within.y, box.top, box.height())}));
        }
        return grips;
    }

    void sweep(Level& edited, Cell first, Cell from, Cell to) const {
        if (!pressesCopies()) {
            cover(edited, stroke(from, to), first);
            return;
        }
        for (const Cell grip : copiesAlong(first, from, to)) {
            const Motion placement = placementAt(grip);
            pressStamp(edited, *stamp(), placement, choices().stencil());
        }
    }

    std::optional<Cell> last_;
};

class EraserTool : public BrushTool {
public:
    using BrushTool::BrushTool;

protected:
    bool pressesCopies() const override { return false; }
    bool pressesEntries() const override { return false; }
    QString describe(const QString& /*verb*/) const override { return "Erase"; }

    void cover(Level& edited, const CellSet& cells, Cell /*grip*/) const override {
        eraseCells(edited, choices().stencil().reach(edited.grid, cells), choices().erasure, choices().layer, ground());
    }

    void previewCover(QPainter& painter, const Viewport& view, const CellSet& cells, Cell /*grip*/) override {
        drawMirrorLines(painter, view);
        drawCellSet(painter, view, choices().stencil().reach(level().grid, cells), withAlpha(ink::outline, 110),
                    ink::white);
    }
};

} // namespace

const ToolKind brushTool{
    .name = "brush",
    .title = "Brush",
    .shortcut = "B",
    .hint = "Drag to paint. Shift-click draws a line. Right-click picks; right-drag takes a stamp.",
    .make = makeTool<BrushTool>,
    .makeOptions =
        [](OpenLevel& open) {
            return optionRow({brushSizeOption(open), brushShapeOption(open), scatterOption(open), mirrorOption(open)});
        },
    .paints = true};

const ToolKind eraserTool{.name = "eraser",
                          .title = "Eraser",
                          .shortcut = "E",
                          .hint = "Drag to erase. Shift-click erases a line.",
                          .make = makeTool<EraserTool>,
                          .makeOptions = [](OpenLevel& open) {
                              return optionRow(
                                  {brushSizeOption(open), brushShapeOption(open),
                                   choiceOption(open, &Choices::erasure, "erasure", "What the eraser takes",
                                                {"Terrain", "Tiles", "All", "Fences"}),
                                   mirrorOption(open)});
                          }};

} // namespace navkiln
