#include "core/bake/bake.h"

#include "core/bake/field_codec.h"
#include "core/bake/hashes.h"
#include "core/bake/obstacles.h"
#include "core/bake/route_plan.h"
#include "core/bake/search_context.h"
#include "core/level/agent_grid.h"
#include "core/parallel/parallel.h"

#include <chrono>
#include <mutex>

namespace navkiln {
namespace {

/// One field or route.
struct BakeTask {
    AgentProfile profile;
    std::function<void(const CostGrid&)> run;
};

/// Unless told otherwise, a huge level gets fewer threads than cores, to keep their searches near 4 GiB in all.
int jobsFor(const GridShape& shape, int asked) {
    constexpr std::size_t cellsInFlight = std::size_t{1} << 28;
    const std::size_t affordable = cellsInFlight / std::max<std::size_t>(shape.cellCount(), 1);
    return asked > 0 ? asked : std::min(coreCount(), static_cast<int>(affordable));
}

void runTasks(const Level& level, std::vector<BakeTask> tasks, const BakeOptions& options) {
    // Tasks of one profile run next to each other, so the cache need keep only the grids that are in use.
    std::stable_sort(tasks.begin(), tasks.end(),
                     [](const BakeTask& a, const BakeTask& b) { return a.profile < b.profile; });
    const auto cache = std::make_shared<SearchCache>(0);
    std::mutex progressMutex;
    int done = 0;
    const auto advance = [&](int by) {
        const std::scoped_lock lock(progressMutex);
        done += by;
        if (options.progress) {
            options.progress(done, static_cast<int>(tasks.size()));
        }
    };
    advance(0);
    parallelFor(tasks.size(), jobsFor(level.grid, options.jobs), [&](std::size_t index) {
        options.stop.throwIfRequested();
        tasks[index].run(*SearchContext(level, options.stop, cache).grid(tasks[index].profile));
        advance(1);
    });
    options.stop.throwIfRequested();
}

BakedRoute bakeRoute(const Level& level, const Route& route, const CostGrid& grid, StopToken stop) {
    RoutePlan plan = planRoute(level, route, grid, stop);
    if (plan.brokenLeg) {
        throw BakeFailure({Section::Routes, route.name}, brokenLegText(level, route, grid, *plan.brokenLeg));
    }
    return {route.name, plan.cost, std::move(plan.cells), std::move(plan.waypoints)};
}

BakedField bakeField(const Level& level, const Field& field, const CostGrid& grid, StopToken stop, double& seconds) {
    if (const auto cause = blockedFieldText(level, field, grid)) {
        throw BakeFailure({Section::Fields, field.name}, *cause);
    }
    const auto started = std::chrono::steady_clock::now();
    const FlowField flow(grid, placesOf(grid, markerAreas(level, field.goals)), stop);
    seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    return {field.name, encodeField(flow, grid, stop)};
}

} // namespace

BakeState bakeState(const Level& level, const Bake* bake) {
    if (!bake) {
        return BakeState::None;
    }
    const bool fresh = bake->inputs == inputsHash(level) && bake->contents == contentsHash(*bake);
    return fresh ? BakeState::Fresh : BakeState::Stale;
}

BakeResult bakeLevel(const Level& level, const BakeOptions& options) {
    BakeResult result;
    Bake& bake = result.bake;
    bake.routes.resize(level.routes.size());
    bake.fields.resize(level.fields.size());

    // Routes go first, as they are quick and are what usually fails.
    std::vector<BakeTask> tasks;
    for (std::size_t index = 0; index < level.routes.size(); ++index) {
        const Route& route = level.routes[index];
        tasks.push_back({{level, route.agent, route.closed}, [&, index](const CostGrid& grid) {
                             bake.routes[index] = bakeRoute(level, route, grid, options.stop);
                         }});
    }
    for (std::size_t index = 0; index < level.fields.size(); ++index) {
        const Field& field = level.fields[index];
        double& seconds = result.fieldSeconds[field.name];
        tasks.push_back({{level, field.agent, field.closed}, [&, index](const CostGrid& grid) {
                             bake.fields[index] = bakeField(level, field, grid, options.stop, seconds);
                         }});
    }
    runTasks(level, std::move(tasks), options);

    // The order of the level's entries is no input, so it must not show in the output.
    std::ranges::sort(bake.routes, {}, &BakedRoute::name);
    std::ranges::sort(bake.fields, {}, &BakedField::name);
    bake.inputs = inputsHash(level);
    bake.contents = contentsHash(bake);
    return result;
}

} // namespace navkiln
