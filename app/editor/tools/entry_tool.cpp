#include "app/editor/tools/entry_tool.h"

#include "app/editor/tools/tool_kinds.h"
#include "app/render/colors.h"
#include "app/render/shapes.h"
#include "app/render/text.h"
#include "core/level/edits/object_edits.h"

namespace navkiln {

namespace {

constexpr double gripPixels = 7;

struct Grip {
    Cell pull;
    Point point;
};

/// The corners of a marker's area, and the middles of its sides where they are long enough to tell apart.
std::vector<Grip> gripsOf(Topology topology, const Marker& marker) {
    const auto corner = [&](int x, int y) {
        const Cell cell = marker.at + Cell{x < 0 ? 0 : marker.size.x - 1, y < 0 ? 0 : marker.size.y - 1};
        return centreOf(topology, cell) + Point{x * 0.5, y * 0.5};
    };
    std::vector<Grip> grips;
    for (const int sign : {-1, 1}) {
        grips.insert(grips.end(), {{{sign, -1}, corner(sign, -1)}, {{sign, 1}, corner(sign, 1)}});
        if (marker.size.y > 1) {
            grips.push_back({{sign, 0}, (corner(sign, -1) + corner(sign, 1)) * 0.5});
        }
        if (marker.size.x > 1) {
            grips.push_back({{0, sign}, (corner(-1, sign) + corner(1, sign)) * 0.5});
        }
    }
    return grips;
}

} // namespace

std::optional<Drag> EntryTool::press(const Pointer& pointer) {
    if (const std::optional<Cell> pull = gripUnder(pointer); pull && pointer.button == Qt::LeftButton) {
        return dragGrip(*pull);
    }
    if (pointer.button != Qt::LeftButton || !level().grid.contains(pointer.cell)) {
        return std::nullopt;
    }
    const std::optional<Handle> handle = handleUnder(pointer);
    if (!handle) {
        return startPlacing(pointer);
    }
    std::vector<std::string> selected = choices().selectedMarkers();
    if (handle->entry.section == Section::Markers && pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        if (std::erase(selected, handle->entry.name) == 0) {
            selected.push_back(handle->entry.name);
        }
        open().choose([&](Choices& chosen) { chosen.selectMarkers(selected); });
        return std::nullopt;
    }
    if (handle->entry.section == Section::Markers && std::ranges::count(choices().objects, handle->entry.name) > 0) {
        return dragSelection(*handle);
    }
    open().choose(&Choices::entry, handle->entry);
    return dragHandle(*handle, "Move " + text(entryNoun(handle->entry.section)));
}

void EntryTool::preview(QPainter& painter, const Viewport& view, const Pointer& pointer) {
    if (gripUnder(pointer)) {
        return;
    }
    if (const std::optional<Handle> handle = handleUnder(pointer)) {
        const Marker* marker =
            handle->entry.section == Section::Markers ? findNamed(level().markers, handle->entry.name) : nullptr;
        drawCellSet(painter, view,
                    marker != nullptr ? CellSet(marker->box()) : CellSet(entryCells(level(), handle->entry)),
                    withAlpha(ink::white, 40), ink::white);
    } else if (level().grid.contains(pointer.cell)) {
        painter.save();
        painter.setOpacity(0.65);
        previewPlacing(painter, view, pointer);
        painter.restore();
    }
}

void EntryTool::paintGrips(QPainter& painter, const Viewport& view) const {
    const Marker* marker = stretchable();
    if (marker == nullptr || std::min(marker->size.x, marker->size.y) * view.zoom < 2 * gripPixels) {
        return;
    }
    painter.setPen(QPen(QColor(ink::outline), 1.2));
    painter.setBrush(Qt::white);
    for (const Grip& grip : gripsOf(view.topology, *marker)) {
        painter.drawRect(
            QRectF(view.toScreen(grip.point) - QPointF(gripPixels, gripPixels) / 2, QSizeF(gripPixels, gripPixels)));
    }
}

const Marker* EntryTool::stretchable() const {
    const std::optional<EntryRef>& entry = choices().entry;
    const bool isMarker =
        entry && entry->section == Section::Markers && section_.value_or(Section::Markers) == Section::Markers;
    const Marker* marker = isMarker && choices().objects.empty() ? findNamed(level().markers, entry->name) : nullptr;
    return marker != nullptr && isMovable(level(), *marker) ? marker : nullptr;
}

std::optional<Cell> EntryTool::gripUnder(const Pointer& pointer) const {
    if (const Marker* marker = stretchable()) {
        const double reach = std::min(gripPixels / pointer.zoom, 0.35 * std::min(marker->size.x, marker->size.y));
        for (const Grip& grip : gripsOf(level().grid.topology, *marker)) {
            if (lengthOf(grip.point - pointer.point) <= reach) {
                return grip.pull;
            }
        }
    }
    return std::nullopt;
}

Drag EntryTool::dragGrip(Cell pull) const {
    Document& document = open().document();
    const std::string name = choices().entry->name;
    return {.move =
                [&document, name, pull, start = document.snapshot()](const Pointer& to) {
                    // A grip lies on the rim of its cell.
                    const Cell cell = cellAt(start->grid.topology, to.point - Point{pull.x * 0.5, pull.y * 0.5});
                    document.extendGesture([&](Level& edited) {
                        edited = *start;
                        stretchMarker(edited, name, pull, cell);
                    });
                },
            .finish = [&document] { document.finishGesture("Resize marker"); },
            .preview =
                [this, name](QPainter& painter, const Viewport& view) {
                    drawSizeTag(painter, view, findNamed(level().markers, name)->box());
                },
            .followsPixels = true};
}

Qt::CursorShape EntryTool::cursor(const Pointer& pointer) const {
    if (const std::optional<Cell> pull = gripUnder(pointer)) {
        return pull->x == 0         ? Qt::SizeVerCursor
               : pull->y == 0       ? Qt::SizeHorCursor
               : pull->x == pull->y ? Qt::SizeFDiagCursor
                                    : Qt::SizeBDiagCursor;
    }
    return handleUnder(pointer) ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

std::optional<Drag> EntryTool::startPlacing(const Pointer& pointer) {
    const bool adds = pointer.modifiers.testFlag(Qt::ShiftModifier);
    const std::vector<std::string> kept = adds ? choices().selectedMarkers() : std::vector<std::string>();
    open().choose([&](Choices& chosen) { chosen.selectMarkers(kept); });
    const auto box = std::make_shared<CellRect>();
    return Drag{[box, from = pointer.cell](const Pointer& to) { *box = CellRect::spanning(from, to.cell); },
                [this, box, kept] {
                    std::vector<std::string> names = kept;
                    std::ranges::copy_if(markersTouching(level(), *box), std::back_inserter(names),
                                         [&](const std::string& name) { return std::ranges::count(kept, name) == 0; });
                    open().choose([&](Choices& chosen) { chosen.selectMarkers(names); });
                },
                [box](QPainter& painter, const Viewport& view) {
                    drawCellSet(painter, view, CellSet(*box), withAlpha(ink::white, 30), ink::white, Qt::DashLine);
                }};
}

Drag EntryTool::dragSelection(const Handle& held) const {
    Document& document = open().document();
    const auto hasMoved = std::make_shared<bool>(false);
    return {[&document, held, hasMoved, names = choices().objects, start = document.snapshot()](const Pointer& to) {
                *hasMoved = *hasMoved || to.cell != held.at;
                if (Level moved = *start;
                    moveMarkers(moved, names, Motion::taking(moved.grid.topology, held.at, to.cell))) {
                    document.extendGesture([&](Level& edited) { edited = moved; });
                }
            },
            [this, held, hasMoved] {
                open().document().finishGesture("Move markers");
                if (!*hasMoved) {
                    open().choose([&](Choices& chosen) { chosen.selectMarkers({held.entry.name}); });
                }
            }};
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
                           .hint = "Click a marker, door or link to edit it, and drag to move it. Shift-click, or drag "
                                   "a box, for several markers.",
                           .make = makeTool<EntryTool>,
                           .worksReadOnly = true};

} // namespace navkiln
