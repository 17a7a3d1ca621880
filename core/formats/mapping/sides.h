#pragma once

#include "core/grid/topology.h"
#include "core/level/tiles.h"

#include <QString>

#include <optional>

namespace navkiln {

/// A bit for each side that the words name: "up, left", "N W", "any" or "none". Absent if a word names no side of this
/// grid.
std::optional<unsigned> sidesNamed(Topology topology, const QString& words);

/// Where those sides are once the tile is flipped and turned.
unsigned turnedSides(Topology topology, unsigned sides, Tile tile);

constexpr unsigned allSides(Topology topology) {
    return (1U << static_cast<unsigned>(sideCount(topology))) - 1;
}

} // namespace navkiln
