#include "core/playtest/race.h"

#include "core/level/agent_grid.h"
#include "core/search/admissibility.h"
#include "core/search/smoothing.h"

#include <chrono>

namespace navkiln {
namespace {

std::optional<double> promisedExcess(const CostGrid& grid, Algorithm algorithm, const SearchSettings& settings) {
    if (isExact(algorithm)) {
        return 0;
    }
    if (algorithm != Algorithm::AStar) {
        return std::nullopt;
    }
    // A scale above the safe one acts as more weight.
    const double overscale = scaleInUse(grid, settings) / largestSafeScale(grid, settings.heuristic).scale;
    return std::max(1.0, settings.weight * overscale) - 1;
}

} // namespace

Race runRace(const CostGrid& grid, const SearchSettings& settings, Cell start, Cell goal,
             const std::array<Racer, 2>& racers, StopToken stop) {
    PathFinder finder(grid);
    Race race{finder.find(start, goal, Algorithm::Auto, {}, stop)};
    for (std::size_t index = 0; index < racers.size(); ++index) {
        const Algorithm algorithm = racers[index].algorithm;
        const SearchSettings used{settings.heuristic, settings.scale, racers[index].weight};
        RaceLane& lane = race.lanes[index];
        try {
            SearchTrace trace{.limit = longestReplay};
            finder.find(start, goal, algorithm, used, stop, &trace);
            lane.replay.emplace(grid.shape(), goal, std::move(trace));
        } catch (const UnfitSearch& unfit) {
            lane.refusal = unfit.what();
            continue;
        }
        const auto began = std::chrono::steady_clock::now();
        lane.path = finder.find(start, goal, algorithm, used, stop);
        lane.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
        lane.bound = promisedExcess(grid, algorithm, used);
        smoothWalk(grid, lane.path.cells, lane.waypoints);
        lane.smoothedCost = smoothedCost(grid, lane.path.cells, lane.waypoints);
    }
    return race;
}

std::pair<Cell, Cell> likelyQuery(const Level& level) {
    const auto firstOr = [&](MarkerKind kind, int eighths) {
        const std::vector<Cell> cells = cellsOfKind(level, kind);
        return cells.empty() ? Cell{level.grid.width * eighths / 8, level.grid.height / 2} : cells.front();
    };
    return {firstOr(MarkerKind::Spawn, 1), firstOr(MarkerKind::Goal, 7)};
}

} // namespace navkiln
