#include "app/editor/tools/entry_tool.h"
#include "app/editor/tools/tool_kinds.h"
#include "app/render/colors.h"
#include "app/render/shapes.h"
#include "core/level/edits/figures.h"
#include "core/level/edits/new_entry.h"

namespace navkiln {
namespace {

class DoorTool : public EntryTool {
public:
    explicit DoorTool(OpenLevel& open) : EntryTool(open, Section::Doors) {}

    std::optional<Drag> press(const Pointer& pointer) override {
        if (const auto door = handleUnder(pointer); door && pointer.button == Qt::RightButton) {
            open().document().edit("Shorten door", [&](Level& edited) {
                std::vector<Cell>& cells = findNamed(edited.doors, door->entry.name)->cells;
                std::erase(cells, pointer.cell);
                if (cells.empty()) {
                    removeEntry(edited, door->entry);
                }
            });
        }
        return EntryTool::press(pointer);
    }

protected:
    std::optional<Drag> startPlacing(const Pointer& pointer) override {
        const std::optional<EntryRef>& selected = choices().entry;
        const bool extends =
            pointer.modifiers.testFlag(Qt::ShiftModifier) && selected && selected->section == Section::Doors;
        EntryRef door = extends ? *selected : EntryRef();
        if (!extends) {
            open().document().extendGesture(
                [&](Level& edited) { door = addEntry(edited, Section::Doors, pointer.cell); });
            open().choose(&Choices::entry, door);
        }
        const auto stretch = [this, door, from = pointer.cell, old = entryCells(level(), door)](const Pointer& to) {
            std::vector<Cell> cells = old;
            const CellSet line = brushStroke(level().grid.topology, from, to.cell, 1).clipped(level().grid.bounds());
            line.without(CellSet(old)).forEach([&](Cell cell) { cells.push_back(cell); });
            open().document().extendGesture([&](Level& edited) { findNamed(edited.doors, door.name)->cells = cells; });
        };
        stretch(pointer);
        return Drag{stretch,
                    [this, extends] { open().document().finishGesture(extends ? "Extend door" : "Add door"); }};
    }

    void previewPlacing(QPainter& painter, const Viewport& view, const Pointer& pointer) override {
        drawCellSet(painter, view, CellSet(std::span(&pointer.cell, 1)), withAlpha(ink::orange, 170), ink::white);
    }
};

} // namespace

const ToolKind doorTool{.name = "door",
                        .title = "Door",
                        .shortcut = "D",
                        .hint = "Drag across a gap to make a door. Shift adds cells to it; right-click takes one away.",
                        .make = makeTool<DoorTool>};

} // namespace navkiln
