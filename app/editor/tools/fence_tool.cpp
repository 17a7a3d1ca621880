#include "app/editor/tools/tool_kinds.h"
#include "app/editor/tools/tool_options.h"
#include "app/render/fence_marks.h"
#include "core/level/edits/fence_edits.h"
#include "core/level/edits/fence_figures.h"

namespace navkiln {
namespace {

class FenceTool : public Tool {
public:
    using Tool::Tool;

    std::optional<Drag> press(const Pointer& pointer) override {
        if (pointer.button != Qt::LeftButton && pointer.button != Qt::RightButton) {
            return std::nullopt;
        }
        const bool removes = pointer.button == Qt::RightButton;
        const auto stretch = [this, removes, from = pointer](const Pointer& to) {
            std::vector<Fence> fences = figure(from, to);
            for (Fence& fence : fences) {
                fence.bar = removes ? Bar::Nothing : fence.bar;
            }
            open().document().replaceGesture([&](Level& edited) { paintFences(edited, fences, choices().stencil()); });
        };
        stretch(pointer);
        return Drag{
            .move = stretch,
            .finish = [this, removes] { open().document().finishGesture(removes ? "Remove fences" : "Draw fences"); },
            .followsPixels = true};
    }

    void preview(QPainter& painter, const Viewport& view, const Pointer& pointer) override {
        if (level().grid.bounds().grown(1).contains(pointer.cell)) {
            painter.save();
            painter.setOpacity(0.7);
            drawFences(painter, view, figure(pointer, pointer));
            painter.restore();
        }
    }

    Qt::CursorShape cursor(const Pointer& /*pointer*/) const override { return Qt::CrossCursor; }

private:
    std::vector<Fence> figure(const Pointer& from, const Pointer& to) const {
        const GridShape& grid = level().grid;
        // From afar, a pointer beside the map is millions of cells away.
        const auto near = [&](Point point) {
            return Point{std::clamp(point.x, -2.0, grid.width + 2.0), std::clamp(point.y, -2.0, grid.height + 2.0)};
        };
        std::vector<Fence> fences =
            choices().fenceBox != to.modifiers.testFlag(Qt::ShiftModifier)
                ? sidesAround(grid.topology, CellRect::spanning(from.cell, to.cell).intersected(grid.bounds()))
                : sidesAlong(grid.topology, near(from.point), near(to.point));
        const FenceKind kind = choices().fenceKind;
        for (Fence& fence : fences) {
            fence.bar = kind == FenceKind::Solid ? Bar::Both : kind == FenceKind::OneWay ? Bar::Entering : Bar::Leaving;
        }
        return fences;
    }
};

} // namespace

const ToolKind fenceTool{
    .name = "fence",
    .title = "Fence",
    .shortcut = "N",
    .hint = "Drag along the sides of cells; Shift draws a box. Right-drag removes. N makes it one-way, and X flips the "
            "way.",
    .make = makeTool<FenceTool>,
    .makeOptions =
        [](OpenLevel& open) {
            return optionRow({choiceOption(open, &Choices::fenceKind, "fence-kind",
                                           "What the fence bars (N, and X to flip)", {"Fence", "One-way", "Flipped"}),
                              choiceOption(open, &Choices::fenceBox, "fence-figure",
                                           "What a drag draws; Shift gives the other", {"Line", "Box"}),
                              mirrorOption(open)});
        },
    .chooseAgain =
        [](Choices& choices) {
            choices.fenceKind = choices.fenceKind == FenceKind::Solid ? FenceKind::OneWay : FenceKind::Solid;
        }};

} // namespace navkiln
