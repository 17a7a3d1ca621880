#include "core/level/edits/handles.h"

#include "core/level/edits/motion.h"
#include "core/level/edits/new_entry.h"
#include "core/level/objects.h"
#include "core/level/schema/walk.h"

namespace navkiln {
namespace {

bool holdsCell(schema::KeyValue value, Cell cell) {
    return std::ranges::any_of(itemsOf(value), [&](const schema::KeyValue& item) { return item.as<Cell>() == cell; });
}

using PositionKeys = std::vector<const schema::Key*>;

template <typename Entry>
bool liesOn(const Entry& entry, const PositionKeys& keys, Cell cell) {
    return std::ranges::any_of(keys, [&](const schema::Key* key) { return holdsCell(key->get(&entry), cell); });
}

// Markers and links come in tens of thousands, which is too many to read through their keys at each move of the
// pointer.
bool liesOn(const Marker& marker, const PositionKeys& /*keys*/, Cell cell) {
    return !marker.isArea() && marker.at == cell;
}

bool liesOn(const Link& link, const PositionKeys& /*keys*/, Cell cell) {
    return link.from == cell || link.to == cell;
}

/// Of equals, the last.
std::optional<Handle> smallestAreaAt(const Level& level, Cell cell) {
    const Marker* smallest = nullptr;
    for (const Marker& marker : level.markers) {
        if (marker.box().contains(cell) && isMovable(level, marker) &&
            (smallest == nullptr || marker.size.x * marker.size.y <= smallest->size.x * smallest->size.y)) {
            smallest = &marker;
        }
    }
    return smallest == nullptr ? std::nullopt : std::optional(Handle{{Section::Markers, smallest->name}, cell});
}

} // namespace

std::optional<Handle> handleAt(const Level& level, Cell cell, std::optional<Section> only) {
    std::optional<Handle> topmost;
    for (const Section section : allSections) {
        // Markers lie on top of everything; otherwise, what comes later does.
        if (only.value_or(section) != section || (topmost && topmost->entry.section == Section::Markers)) {
            continue;
        }
        visitSection(level, section, [&](const auto& entries) {
            const PositionKeys keys = schema::keysWhere(section, schema::isPosition);
            const auto last = std::find_if(entries.rbegin(), entries.rend(), [&]<typename Entry>(const Entry& entry) {
                if constexpr (std::same_as<Entry, Marker>) {
                    return liesOn(entry, keys, cell) && isMovable(level, entry);
                } else {
                    return liesOn(entry, keys, cell);
                }
            });
            if (last != entries.rend()) {
                topmost = Handle{{section, last->name}, cell};
            }
        });
    }
    // Areas lie under everything, or what is in them could not be reached.
    return topmost || only.value_or(Section::Markers) != Section::Markers ? topmost : smallestAreaAt(level, cell);
}

bool moveHandle(Level& level, const Handle& handle, Cell to) {
    const Section section = handle.entry.section;
    const int index = indexOfEntry(level, handle.entry);
    const schema::Key* held = nullptr;
    for (const schema::Key* key : schema::keysWhere(section, schema::isPosition)) {
        held = !held || holdsCell(entryValue(level, section, index, *key), handle.at) ? key : held;
    }
    schema::KeyValue value = entryValue(level, section, index, *held);
    const Motion motion = Motion::taking(level.grid.topology, handle.at, to);
    for (schema::KeyValue& item : itemsOf(value)) {
        item.single = held->isList || section == Section::Markers ? motion(item.as<Cell>()) : to;
        if (!level.grid.contains(item.as<Cell>())) {
            return false;
        }
    }
    setEntryValue(level, section, index, *held, value);
    return true;
}

void stretchMarker(Level& level, const std::string& name, Cell pull, Cell to) {
    Marker& marker = *findNamed(level.markers, name);
    const CellRect box = marker.box();
    const auto ends = [](int direction, int first, int last, int held) {
        return std::pair(direction < 0 ? last : first, direction == 0 ? last : held);
    };
    const auto [fixedX, movedX] = ends(pull.x, box.left, box.right - 1, std::clamp(to.x, 0, level.grid.width - 1));
    const auto [fixedY, movedY] = ends(pull.y, box.top, box.bottom - 1, std::clamp(to.y, 0, level.grid.height - 1));
    marker.cover(CellRect::spanning({fixedX, fixedY}, {movedX, movedY}).intersected(level.grid.bounds()));
}

EntryRef addLink(Level& level, Cell from, Cell to, bool twoWay) {
    EntryRef added = addEntry(level, Section::Links, from);
    Link& link = level.links.back();
    link.to = to;
    link.twoWay = twoWay;
    link.cost = std::ceil(heuristicDistance(resolveHeuristic(Heuristic::Auto, level.grid), level.grid, from, to));
    return added;
}

std::string stopAt(Level& level, Cell cell) {
    const auto marker = handleAt(level, cell, Section::Markers);
    return marker ? marker->entry.name : addMarker(level, MarkerKind::Point, cell).name;
}

void removeStop(Level& level, const std::string& route, const std::string& marker) {
    std::vector<std::string>& stops = findNamed(level.routes, route)->via;
    std::erase(stops, marker);
    if (stops.size() < 2) {
        removeEntry(level, {Section::Routes, route});
    }
}

} // namespace navkiln
