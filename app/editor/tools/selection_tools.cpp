#include "app/editor/tools/paint_tool.h"
#include "app/editor/tools/patch_cache.h"
#include "app/editor/tools/selection_commands.h"
#include "app/editor/tools/tool_kinds.h"
#include "app/editor/tools/tool_options.h"
#include "app/render/colors.h"
#include "app/render/shapes.h"

namespace navkiln {
namespace {

/// Shift adds to the selection, Ctrl takes from it, and both keep what is common. A plain drag inside it moves it.
class SelectionTool : public Tool {
public:
    using Tool::Tool;

    std::optional<Drag> press(const Pointer& pointer) final {
        if (pointer.button == Qt::RightButton) {
            open().choose([](Choices& chosen) { chosen.select({}); });
        }
        if (pointer.button != Qt::LeftButton) {
            return std::nullopt;
        }
        return wouldMove(pointer) ? startMoving(pointer) : startSelecting(pointer);
    }

    void preview(QPainter& painter, const Viewport& view, const Pointer& pointer) final {
        if (!wouldMove(pointer)) {
            drawCellSet(painter, view, candidate(pointer.cell).clipped(level().grid.bounds()),
                        withAlpha(ink::white, 50), ink::white);
        }
    }

    Qt::CursorShape cursor(const Pointer& pointer) const final {
        return wouldMove(pointer) ? Qt::SizeAllCursor : Qt::ArrowCursor;
    }

protected:
    virtual std::optional<Drag> startSelecting(const Pointer& pointer) = 0;
    /// What a click there would mark out.
    virtual CellSet candidate(Cell cell) = 0;

    static bool combines(Qt::KeyboardModifiers modifiers) {
        return modifiers & (Qt::ShiftModifier | Qt::ControlModifier);
    }

    void select(const CellSet& cells, Qt::KeyboardModifiers modifiers) const {
        const CellSet old = choices().selection ? *choices().selection : CellSet();
        const bool adds = modifiers.testFlag(Qt::ShiftModifier);
        const bool takes = modifiers.testFlag(Qt::ControlModifier);
        const CellSet all = adds && takes ? old.intersected(cells)
                            : adds        ? old.united(cells)
                            : takes       ? old.without(cells)
                                          : cells;
        open().choose([&](Choices& chosen) { chosen.select(all.clipped(level().grid.bounds())); });
    }

private:
    bool wouldMove(const Pointer& pointer) const {
        return choices().selection && choices().selection->contains(pointer.cell) && !combines(pointer.modifiers);
    }

    std::optional<Drag> startMoving(const Pointer& pointer) {
        const std::shared_ptr<const CellSet> cells = choices().selection;
        const bool isLive = cells->size() <= mostLiveCells;
        motion_ = {level().grid.topology};
        const auto show = [this, cells, ground = groundTerrain(level())] {
            open().document().replaceGesture(
                [&](Level& edited) { moveAsChosen(edited, choices(), *cells, motion_, ground); });
        };
        return Drag{[this, isLive, show, from = pointer.cell](const Pointer& to) {
                        motion_ = Motion::taking(level().grid.topology, from, to.cell);
                        if (isLive) {
                            show();
                        }
                    },
                    [this, cells, show] {
                        if (!motion_.isIdentity()) {
                            show();
                            select(motion_(*cells), {});
                        }
                        open().document().finishGesture("Move cells");
                    },
                    [this, cells](QPainter& painter, const Viewport& view) {
                        const Motion back = motion_.inverse();
                        const CellRect seen = view.cellsIn(paintedArea(painter));
                        const CellRect source =
                            CellRect::spanning(back(seen.topLeft()), back({seen.right, seen.bottom})).grown(2);
                        drawCellSet(painter, view, motion_(cells->clipped(source)), withAlpha(ink::white, 30),
                                    ink::white);
                    }};
    }

    Motion motion_;
};

class RectangleSelectTool : public SelectionTool {
public:
    using SelectionTool::SelectionTool;

protected:
    CellSet candidate(Cell cell) override { return CellSet(std::span(&cell, 1)); }

    std::optional<Drag> startSelecting(const Pointer& pointer) override {
        box_ = CellRect::spanning(pointer.cell, pointer.cell);
        hasMoved_ = false;
        return Drag{[this, from = pointer.cell](const Pointer& to) {
                        box_ = CellRect::spanning(from, to.cell).intersected(level().grid.bounds());
                        hasMoved_ = hasMoved_ || to.cell != from;
                    },
                    // As in Tiled, a plain click selects nothing.
                    [this, modifiers = pointer.modifiers] {
                        select(hasMoved_ || combines(modifiers) ? CellSet(box_) : CellSet(), modifiers);
                    },
                    [this](QPainter& painter, const Viewport& view) {
                        drawCellSet(painter, view, CellSet(box_), withAlpha(ink::sky, 70), ink::white);
                        drawSizeTag(painter, view, box_);
                    }};
    }

private:
    CellRect box_;
    bool hasMoved_ = false;
};

class WandTool : public SelectionTool {
public:
    explicit WandTool(OpenLevel& open) : SelectionTool(open), patches_(open) {}

protected:
    CellSet candidate(Cell cell) override { return patches_.soFar(cell); }

    std::optional<Drag> startSelecting(const Pointer& pointer) override {
        select(patches_.whole(pointer.cell), pointer.modifiers);
        return std::nullopt;
    }

private:
    PatchCache patches_;
};

QWidget* moveOption(OpenLevel& open) {
    return choiceOption(open, &Choices::movesOneLayer, "moved", "What a drag, a flip or a rotation moves",
                        {"Move all", "Move this layer"});
}

} // namespace

const ToolKind selectTool{.name = "select",
                          .title = "Select a Rectangle",
                          .shortcut = "R",
                          .hint = "Drag to select; Shift adds and Ctrl takes away. Drag the selection to move it.",
                          .make = makeTool<RectangleSelectTool>,
                          .makeOptions = moveOption};

const ToolKind wandTool{.name = "wand",
                        .title = "Wand",
                        .shortcut = "W",
                        .hint =
                            "Click to select a patch; Shift adds and Ctrl takes away. Drag the selection to move it.",
                        .make = makeTool<WandTool>,
                        .makeOptions = moveOption};

} // namespace navkiln
