#include "core/runtime/handles.h"
#include "core/search/queries/replanner.h"
#include "core/search/smoothing/smoothing.h"

using namespace navkiln;
using namespace navkiln::runtime;

// NOLINTNEXTLINE(readability-identifier-naming): the C interface names it.
struct navkiln_replanner {
    const LiveLevel& level;
    MapPool& maps;
    Version version = 0; ///< That the search has heard of.
    Replanner search;
    RegionGraph::Scratch reachScratch;
    PathArrays path;
};

namespace {

bool isUpToDate(const LiveLevel& map, const nav::Route& route) {
    const CostGrid before = map.bakedGrid(route.recipe);
    const Lease lease = map.maps(route.recipe.agent, route.recipe.closedDoors).lease();
    const CostGrid& now = lease->grid();
    if (GridChange(before, now).isNothing()) {
        return true;
    }
    Path was{.cells = route.cells};
    Path is = was;
    was.price(before);
    is.price(now);
    if (!now.canStand(route.cells.front()) || !nav::areAlike(is.cost, route.cost) ||
        !nav::areAlike(smoothedCost(now, is, route.waypoints), smoothedCost(before, was, route.waypoints))) {
        return false;
    }
    PathFinder finder(now);
    double cheapest = 0;
    for (std::size_t leg = 1; leg < route.recipe.cells.size(); ++leg) {
        cheapest += finder.find(route.recipe.cells[leg - 1], route.recipe.cells[leg]).cost;
    }
    return nav::areAlike(cheapest, route.cost);
}

} // namespace

navkiln_status navkiln_check_route(const navkiln_level* level, const char* name) {
    std::size_t index = 0;
    return guarded(areGiven(level) && isNamed(level->file().routes, "route", name, index), [&] {
        return level->state().version() == 0 || isUpToDate(*level, level->file().routes[index]) ? NAVKILN_OK
                                                                                                : NAVKILN_OUTDATED;
    });
}

navkiln_status navkiln_create_replanner(const navkiln_level* level, const char* agent, navkiln_cell goal,
                                        navkiln_replanner** replanner) {
    std::size_t index = 0;
    return guarded(isCleared(replanner) && areGiven(level) && level->isAgent(agent, index), [&] {
        const Lease map = level->maps(index).lease();
        *replanner =
            new navkiln_replanner{*level, level->maps(index), map->version(), Replanner(map->grid(), fromC(goal))};
    });
}

void navkiln_destroy_replanner(navkiln_replanner* replanner) {
    delete replanner;
}

navkiln_status navkiln_replan(navkiln_replanner* replanner, navkiln_cell from, navkiln_path* path) {
    return guarded(isEmptied(path) && areGiven(replanner), [&] {
        const Lease map = replanner->maps.lease();
        if (!map->reach().reaches(fromC(from), replanner->search.goal(), replanner->reachScratch)) {
            return NAVKILN_NO_PATH;
        }
        const bool hasChanged = replanner->version != map->version();
        replanner->search.follow(map->grid(),
                                 hasChanged ? replanner->level.state().changeSince(replanner->version, map->grid())
                                            : GridChange());
        replanner->version = map->version();
        const Path& found = replanner->search.replan(map->grid(), fromC(from));
        if (!found.found) {
            return NAVKILN_NO_PATH;
        }
        replanner->path.fill(replanner->level.placement(), found.cells, false);
        writeSized(path, replanner->path.view(found.cost, found.expanded));
        return NAVKILN_OK;
    });
}
