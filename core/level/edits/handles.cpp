#include "core/level/edits/handles.h"

#include "core/level/edits/motion.h"
#include "core/level/edits/new_entry.h"

namespace navkiln {

std::optional<Handle> handleAt(const Level& level, Cell cell, std::optional<Section> only) {
    std::optional<Handle> topmost;
    const auto offer = [&](Section section, const std::string& name, bool isHere) {
        if (isHere && only.value_or(section) == section) {
            topmost = Handle{{section, name}, cell};
        }
    };
    for (const Door& door : level.doors) {
        offer(Section::Doors, door.name, std::ranges::find(door.cells, cell) != door.cells.end());
    }
    for (const Link& link : level.links) {
        offer(Section::Links, link.name, link.from == cell || link.to == cell);
    }
    for (const Marker& marker : level.markers) {
        offer(Section::Markers, marker.name, marker.at == cell);
    }
    return topmost;
}

bool moveHandle(Level& level, const Handle& handle, Cell to) {
    if (!level.grid.contains(to)) {
        return false;
    }
    if (handle.entry.section == Section::Markers) {
        findNamed(level.markers, handle.entry.name)->at = to;
    } else if (handle.entry.section == Section::Links) {
        Link& link = *findNamed(level.links, handle.entry.name);
        (link.to == handle.at ? link.to : link.from) = to;
    } else {
        Door& door = *findNamed(level.doors, handle.entry.name);
        const Motion motion = Motion::taking(level.grid.topology, handle.at, to);
        if (!std::ranges::all_of(door.cells, [&](Cell cell) { return level.grid.contains(motion(cell)); })) {
            return false;
        }
        std::ranges::transform(door.cells, door.cells.begin(), motion);
    }
    return true;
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
