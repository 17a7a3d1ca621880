#include "app/editor/tools/entry_tool.h"
#include "app/editor/tools/tool_kinds.h"
#include "app/render/colors.h"
#include "app/render/shapes.h"
#include "core/level/edits/figures.h"

namespace navkiln {
namespace {

class PortalTool : public EntryTool {
public:
    explicit PortalTool(OpenLevel& open) : EntryTool(open, Section::Portals) {}

    std::optional<Drag> press(const Pointer& pointer) override {
        const std::optional<Handle> portal = handleUnder(pointer);
        if (portal && (pointer.button == Qt::RightButton || pointer.modifiers.testFlag(Qt::ControlModifier))) {
            return Drag{
                [](const Pointer&) {},
                [this, to = findNamed(level().portals, portal->entry.name)->to] { emit open().followRequested(to); }};
        }
        return EntryTool::press(pointer);
    }

protected:
    std::optional<Drag> startPlacing(const Pointer& pointer) override {
        cells_ = {pointer.cell};
        return Drag{[this, from = pointer.cell](const Pointer& to) {
                        cells_.clear();
                        brushStroke(level().grid.topology, from, to.cell, 1)
                            .clipped(level().grid.bounds())
                            .forEach([this](Cell cell) { cells_.push_back(cell); });
                    },
                    [this] { emit open().portalRequested(cells_); },
                    [this](QPainter& painter, const Viewport& view) { drawCells(painter, view, cells_); }};
    }

    void previewPlacing(QPainter& painter, const Viewport& view, const Pointer& pointer) override {
        drawCells(painter, view, std::span(&pointer.cell, 1));
    }

private:
    static void drawCells(QPainter& painter, const Viewport& view, std::span<const Cell> cells) {
        drawCellSet(painter, view, CellSet(cells), withAlpha(ink::violet, 170), ink::white);
    }

    std::vector<Cell> cells_;
};

} // namespace

const ToolKind portalTool{.name = "portal",
                          .title = "Portal",
                          .shortcut = "O",
                          .hint = "Click or drag to make a portal to another level. Right-click a portal to follow it.",
                          .make = makeTool<PortalTool>,
                          .worksReadOnly = true};

} // namespace navkiln
