#pragma once

#include "app/render/overlay.h"
#include "core/search/path_finder.h"

#include <memory>

namespace navkiln {

struct Level;

/// One search of the playtest, ready to draw.
struct RaceLane {
    Path path;
    std::shared_ptr<const Overlay> overlay; ///< The expanded cells, shaded by their order.
};

struct RaceQuery {
    Cell start;
    Cell goal;
    double weight = 1;
};

/// Dijkstra, and the level's A* at the query's weight.
std::array<RaceLane, 2> runRace(const Level& level, const std::string& agent, const RaceQuery& query, StopToken stop);

/// From the first spawn to the first goal or, without them, across the map.
RaceQuery likelyQuery(const Level& level);

} // namespace navkiln
