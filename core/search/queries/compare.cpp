#include "core/search/queries/compare.h"

namespace navkiln {

std::vector<ComparedRun> compareWeights(const CostGrid& grid, Cell start, Cell goal, const SearchSettings& settings,
                                        std::span<const double> weights) {
    PathFinder finder(grid);
    std::vector<ComparedRun> runs{{Algorithm::Dijkstra, 0, finder.find(start, goal, Algorithm::Dijkstra)}};
    for (const double weight : weights) {
        const SearchSettings weighted{settings.heuristic, settings.scale, weight};
        runs.push_back({Algorithm::AStar, weight, finder.find(start, goal, Algorithm::AStar, weighted)});
    }
    return runs;
}

} // namespace navkiln
