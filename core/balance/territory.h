#pragma once

#include "core/base/stop.h"
#include "core/grid/cost_grid.h"

namespace navkiln {

/// Ground is contested when a second start gets there for at most this share more than the first.
constexpr double defaultContestMargin = 0.1;

/// Which of several starts gets to each cell first.
struct Territory {
    static constexpr std::int32_t unreached = -1;
    static constexpr std::int32_t contested = -2;

    std::vector<std::int32_t> owners; ///< Row-major: the index of a start, or one of the two above.
    std::vector<std::size_t> sizes;   ///< The cells of each start.
    std::size_t contestedSize = 0;

    std::size_t bytes() const { return owners.size() * sizeof(std::int32_t); }
};

/// It takes two searches of the map, however many the starts are. Throws Stopped.
Territory territoryOf(const CostGrid& grid, std::span<const Cell> starts, double margin = defaultContestMargin,
                      StopToken stop = {});

} // namespace navkiln
