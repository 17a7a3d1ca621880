#pragma once

#include "core/search/prepared/landmarks.h"

namespace navkiln {

/// Chooses where landmarks go, from the costs between some candidates and a sample of the map's cells.
class LandmarkSurvey {
public:
    /// It samples the largest region, where most queries are. Throws Stopped.
    LandmarkSurvey(const CostGrid& grid, StopToken stop);

    /// Empty when the agent can stand nowhere.
    std::span<const CellIndex> sites() const { return sites_; }

    /// Takes a candidate's costs to the sites, in units.
    void record(std::vector<std::int16_t> costs);

    /// Two sites that are far from the candidates so far, and from each other. One must have been recorded.
    std::array<CellIndex, 2> nextCandidates() const;

    /// The numbers of the candidates that together bound the costs between sites best.
    std::vector<std::size_t> best(std::size_t count) const;

private:
    std::vector<CellIndex> sites_; ///< In no order.
    std::vector<std::vector<std::int16_t>> costs_;
    std::vector<std::int16_t> nearest_; ///< Each site's lowest cost from a candidate.
};

} // namespace navkiln
