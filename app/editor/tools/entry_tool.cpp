#include "app/editor/tools/entry_tool.h"

#include "app/editor/tools/tool_kinds.h"
#include "app/render/colors.h"
#include "app/render/shapes.h"
#include "app/render/text.h"

namespace navkiln {

std::optional<Drag> EntryTool::press(const Pointer& pointer) {
    if (pointer.button != Qt::LeftButton || !level().grid.contains(pointer.cell)) {
        return std::nullopt;
    }
    const std::optional<Handle> handle = handleUnder(pointer);
    if (!handle) {
        return startPlacing(pointer);
    }
    open().choose(&Choices::entry, handle->entry);
    return dragHandle(*handle, "Move " + text(entryNoun(handle->entry.section)));
}

void EntryTool::preview(QPainter& painter, const Viewport& view, const Pointer& pointer) {
    if (const std::optional<Handle> handle = handleUnder(pointer)) {
        drawCellSet(painter, view, CellSet(entryCells(level(), handle->entry)), withAlpha(ink::white, 40), ink::white);
    } else if (level().grid.contains(pointer.cell)) {
        painter.save();
        painter.setOpacity(0.65);
        previewPlacing(painter, view, pointer);
        painter.restore();
    }
}

Qt::CursorShape EntryTool::cursor(const Pointer& pointer) const {
    return handleUnder(pointer) ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

std::optional<Drag> EntryTool::startPlacing(const Pointer& /*pointer*/) {
    open().choose(&Choices::entry, std::nullopt);
    return std::nullopt;
}

std::optional<Handle> EntryTool::handleUnder(const Pointer& pointer) const {
    return handleAt(level(), pointer.cell, section_);
}

std::optional<Drag> EntryTool::dragHandle(const Handle& handle, const QString& description,
                                          const std::function<void()>& onClick) const {
    Document& document = open().document();
    const auto hasMoved = std::make_shared<bool>(false);
    return Drag{
        [&document, handle, hasMoved, start = document.snapshot(), last = handle.at](const Pointer& to) mutable {
            *hasMoved = *hasMoved || to.cell != handle.at;
            document.extendGesture([&](Level& edited) {
                edited = *start;
                if (moveHandle(edited, handle, to.cell)) {
                    last = to.cell;
                } else {
                    moveHandle(edited, handle, last);
                }
            });
        },
        [&document, description, hasMoved, onClick] {
            document.finishGesture(description);
            if (!*hasMoved && onClick) {
                onClick();
            }
        }};
}

const ToolKind pointerTool{.name = "pointer",
                           .title = "Select Markers, Doors and Links",
                           .shortcut = "S",
                           .hint = "Click a marker, door or link to edit it, and drag to move it. Delete removes it.",
                           .make = makeTool<EntryTool>};

} // namespace navkiln
