#include "core/playtest/race.h"

#include "core/level/agent_grid.h"
#include "core/search/analyses/admissibility.h"
#include "core/search/fields/cheapest_place.h"
#include "core/search/smoothing/smoothing.h"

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

struct Course {
    const Level& level;
    const AgentProfile& profile;
    CostGrid grid;
    Cell start;
    Cell goal;
    StopToken stop;
};

RaceLane searchLane(const Course& course, const Racer& racer) try {
    const auto& [level, profile, grid, start, goal, stop] = course;
    const SearchSettings used{level.search.heuristic, level.search.scale, racer.weight};
    RaceLane lane;
    lane.prepared = racer.memory->prepared = std::make_shared<Prepared>(
        level, profile.agent, grid, neededFor(racer.algorithm), stop, racer.memory->prepared.get());
    PathFinder finder(grid, lane.prepared->preprocessing());
    SearchTrace trace{.limit = longestReplay};
    finder.find(start, goal, racer.algorithm, used, stop, &trace);
    lane.replay.emplace(grid.shape(), goal, std::move(trace));
    const auto began = std::chrono::steady_clock::now();
    lane.path = finder.find(start, goal, racer.algorithm, used, stop);
    lane.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    lane.bound = promisedExcess(grid, racer.algorithm, used);
    return lane;
} catch (const UnfitSearch& unfit) {
    return {.refusal = unfit.what()};
}

RaceLane repairLane(const Course& course, RepairTrial& trial) {
    SearchTrace trace{.limit = longestReplay};
    RaceLane lane{.bound = 0, .repair = trial.run(course.grid, course.start, course.goal, course.stop, trace)};
    lane.path = lane.repair->path;
    lane.replay.emplace(course.grid.shape(), course.start, std::move(trace)); // It searches backwards.
    return lane;
}

} // namespace

Race runRace(const Level& level, const AgentProfile& profile, Cell start, Cell goal, const std::array<Racer, 2>& racers,
             StopToken stop) {
    const Course course{level, profile, GridRecipe(level, profile).build(), start, goal, stop};
    Race race{PathFinder(course.grid).find(start, goal, Algorithm::Auto, {}, stop)};
    std::ranges::transform(racers, race.lanes.begin(), [&](const Racer& racer) {
        RaceLane lane = racer.repairs ? repairLane(course, racer.memory->repair) : searchLane(course, racer);
        if (lane.path.points.empty()) {
            smoothWalk(course.grid, lane.path, lane.waypoints);
            lane.smoothedCost = smoothedCost(course.grid, lane.path, lane.waypoints);
        }
        return lane;
    });
    return race;
}

std::pair<Cell, Cell> likelyQuery(const Level& level) {
    const auto firstOr = [&](MarkerKind kind, int eighths) {
        const std::vector<Area> areas = areasOfKind(level, kind);
        return areas.empty() ? Area::of({level.grid.width * eighths / 8, level.grid.height / 2}) : areas.front();
    };
    const Area spawn = firstOr(MarkerKind::Spawn, 1);
    const Area goal = firstOr(MarkerKind::Goal, 7);
    if (spawn.isOneCell() && goal.isOneCell()) {
        return {spawn.box.topLeft(), goal.box.topLeft()};
    }
    const CostGrid grid = agentGrid(level);
    const Cell start = startOf(grid, spawn);
    return {start, cheapestPlace(grid, start, goal)};
}

} // namespace navkiln
