#pragma once

#include "core/level/edits/edits.h"

// The edits that place and drag markers, doors, links and route stops on the map.

namespace navkiln {

/// What a press on a cell takes hold of: a marker, a whole door, or one end of a link.
struct Handle {
    EntryRef entry;
    Cell at;
};

/// The topmost handle on the cell; of one section only, if `only` is given.
std::optional<Handle> handleAt(const Level& level, Cell cell, std::optional<Section> only = {});

/// Moves the handle to a cell. Returns false, and changes nothing, if part of its entry would leave the map.
bool moveHandle(Level& level, const Handle& handle, Cell to);

/// Takes a side or a corner of a marker's area to a cell, and keeps it on the map. `pull` says which: {-1, 0} is the
/// left side, and {1, 1} the bottom right corner.
void stretchMarker(Level& level, const std::string& name, Cell pull, Cell to);

/// A link that costs as much as walking that far on ground of cost 1, so that it starts out as no shortcut.
EntryRef addLink(Level& level, Cell from, Cell to, bool twoWay);

/// The name of the marker on the cell. A point marker is added if there is none.
std::string stopAt(Level& level, Cell cell);

/// Takes a marker out of a route's stops. A route that is left with fewer than two is removed.
void removeStop(Level& level, const std::string& route, const std::string& marker);

} // namespace navkiln
