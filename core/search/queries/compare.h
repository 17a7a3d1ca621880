#pragma once

#include "core/search/queries/path_finder.h"

#include <span>

namespace navkiln {

struct ComparedRun {
    Algorithm algorithm = Algorithm::Dijkstra;
    double weight = 0; ///< 0 for Dijkstra, which is A* that gives the heuristic no weight.
    Path path;
};

/// One query by Dijkstra, then by A* at each weight in place of the settings' own. Throws UnfitSearch.
std::vector<ComparedRun> compareWeights(const CostGrid& grid, Cell start, Cell goal, const SearchSettings& settings,
                                        std::span<const double> weights);

} // namespace navkiln
