#include "core/runtime/handles.h"
#include "core/search/mesh/mesh_search.h"

using namespace navkiln;
using namespace navkiln::runtime;

namespace {

bool isPrepared(const GameQuery& query, Algorithm algorithm) {
    if (algorithm != Algorithm::Hierarchy && algorithm != Algorithm::NavMesh) {
        return true;
    }
    const nav::Agent& agent = query.level().file().agents[query.agent()];
    const char* name = Spelling<Algorithm>::names[static_cast<std::size_t>(algorithm)];
    if (algorithm == Algorithm::Hierarchy ? !agent.hierarchy : !agent.mesh) {
        return fail(NAVKILN_UNSUPPORTED, {"the level has no ", name, "; export it with --prepare ", name});
    }
    return !query.hasCosts() ||
           fail(NAVKILN_UNSUPPORTED, {"the ", name, " knows nothing of a query's costs; use NAVKILN_EXACT"});
}

/// Ends the search in progress, whether or not the options are sound.
bool isMethod(navkiln_query* query, const navkiln_path_options* options, GameQuery::Method& method) {
    if (!areGiven(query)) {
        return false;
    }
    query->endSearch();
    if (!isSizedOrNull(options)) {
        return false;
    }
    const navkiln_path_options chosen = readSized(options);
    constexpr std::array algorithms{Algorithm::Auto, Algorithm::AStar, Algorithm::Hierarchy, Algorithm::Hierarchy,
                                    Algorithm::NavMesh};
    if (!holds(chosen.method >= 0 && chosen.method < std::ssize(algorithms) && chosen.weight >= 0 &&
                   chosen.weight <= maxWeight,
               "the method is unknown, or the weight is not from 0 to 1000")) {
        return false;
    }
    method = {.algorithm = algorithms[chosen.method],
              .onlyStops = chosen.method == NAVKILN_WAYPOINTS,
              .smooths = chosen.smooth != 0 && chosen.method <= NAVKILN_HIERARCHY};
    if (chosen.method == NAVKILN_WEIGHTED) {
        method.settings = query->level().file().search;
        method.settings.weight = chosen.weight > 0 ? chosen.weight : method.settings.weight;
    }
    return isPrepared(*query, method.algorithm);
}

bool takeCosts(const nav::File& file, const navkiln_costs& given, QueryCosts& costs) {
    if (!areOnMap(file.shape, given.walls, given.wall_count) ||
        !areOnMap(file.shape, given.extra_cells, given.extra_count) || !isArray(given.extra_costs, given.extra_count) ||
        !isArray(given.closed_doors, given.closed_door_count) || !isArray(given.terrains, given.terrain_count)) {
        return false;
    }
    appendCells(given.walls, given.wall_count, costs.closedCells);
    std::size_t index = 0;
    for (const char* name : std::span(given.closed_doors, given.closed_door_count)) {
        if (!isNamed(file.doors, "door", name, index)) {
            return false;
        }
        std::ranges::copy(file.doors[index].cells, std::back_inserter(costs.closedCells));
    }
    for (const navkiln_terrain& terrain : std::span(given.terrains, given.terrain_count)) {
        if (!isNamed(file.terrains, "terrain", terrain.name, index) || !isTerrainCost(terrain.cost)) {
            return false;
        }
        costs.terrainCosts.emplace_back(index, terrain.cost);
    }
    for (index = 0; index < given.extra_count; ++index) {
        costs.extraCosts.emplace_back(fromC(given.extra_cells[index]), given.extra_costs[index]);
    }
    return holds(std::ranges::all_of(std::span(given.extra_costs, given.extra_count),
                                     [](double cost) { return cost >= 0 && cost <= maxLinkCost; }),
                 "an extra cost must be from 0 to 1e9");
}

} // namespace

navkiln_status navkiln_create_query(const navkiln_level* level, const char* agent, navkiln_query** query) {
    std::size_t index = 0;
    return guarded(isCleared(query) && areGiven(level) && level->isAgent(agent, index),
                   [&] { *query = new navkiln_query(*level, index); });
}

void navkiln_destroy_query(navkiln_query* query) {
    delete query;
}

navkiln_status navkiln_set_costs(navkiln_query* query, const navkiln_costs* costs) {
    return guarded(areGiven(query) && isSizedOrNull(costs), [&]() -> navkiln_status {
        if (!takeCosts(query->level().file(), readSized(costs), query->newCosts())) {
            return failure();
        }
        query->useNewCosts();
        return NAVKILN_OK;
    });
}

navkiln_status navkiln_find_range(navkiln_query* query, navkiln_cell from, double budget, navkiln_range* range) {
    return guarded(areGiven(query) && isSized(range),
                   [&] { writeSized(range, query->findRange(fromC(from), budget)); });
}

navkiln_status navkiln_begin_path(navkiln_query* query, navkiln_cell from, navkiln_cell to,
                                  const navkiln_path_options* options) {
    GameQuery::Method method;
    return guarded(isMethod(query, options, method), [&] { query->beginPath(fromC(from), fromC(to), method); });
}

navkiln_status navkiln_continue_path(navkiln_query* query, size_t expansions, navkiln_path* path) {
    return guarded(isEmptied(path) && areGiven(query) &&
                       holds(query->isSearching(), "no path is in progress; call navkiln_begin_path first"),
                   [&] {
                       navkiln_path found{.cost = blockedCost};
                       const navkiln_status status = query->continuePath(expansions, found);
                       writeSized(path, found);
                       return status;
                   });
}

navkiln_status navkiln_find_path(navkiln_query* query, navkiln_cell from, navkiln_cell to,
                                 const navkiln_path_options* options, navkiln_path* path) {
    const navkiln_status status = navkiln_begin_path(query, from, to, options);
    return status == NAVKILN_OK ? navkiln_continue_path(query, SIZE_MAX, path) : status;
}

navkiln_status navkiln_find_path_towards(navkiln_query* query, navkiln_cell from, navkiln_cell to,
                                         const navkiln_path_options* options, navkiln_path* path) {
    GameQuery::Method method;
    return guarded(isEmptied(path) && isMethod(query, options, method), [&] {
        navkiln_path found{.cost = blockedCost};
        const navkiln_status status = query->findPathTowards(fromC(from), fromC(to), method, found);
        writeSized(path, found);
        return status;
    });
}

navkiln_status navkiln_find_path_to_any(navkiln_query* query, navkiln_cell from, const navkiln_cell* goals,
                                        size_t goal_count, const navkiln_path_options* options, navkiln_path* path,
                                        size_t* goal) {
    GameQuery::Method method;
    const bool isValid = isEmptied(path) && isMethod(query, options, method) && isArray(goals, goal_count) &&
                         holds(readSized(options).method <= NAVKILN_WEIGHTED,
                               "a path to any of some goals needs NAVKILN_EXACT or NAVKILN_WEIGHTED");
    return guarded(isValid, [&] {
        navkiln_path found{.cost = blockedCost};
        query->beginPathToAny(fromC(from), goals, goal_count, method);
        const navkiln_status status = query->continuePath(SIZE_MAX, found);
        writeSized(path, found);
        if (goal != nullptr && status == NAVKILN_OK) {
            *goal = query->indexOfGoal(fromC(found.cells[found.cell_count - 1]));
        }
        return status;
    });
}

navkiln_status navkiln_find_mesh_path(navkiln_query* query, navkiln_point from, navkiln_point to, double clearance,
                                      navkiln_path* path) {
    const navkiln_path_options options{sizeof options, NAVKILN_MESH};
    GameQuery::Method method;
    const navkiln_status status = guarded(isMethod(query, &options, method), [&]() -> navkiln_status {
        const Placement& placement = query->level().placement();
        const double inCells = clearance == 0 ? usualClearance : clearance / placement.cellSize;
        if (!holds(inCells > 0 && inCells < 0.5,
                   "the clearance must be from 0 to less than half a cell; a larger unit needs a larger agent")) {
            return failure();
        }
        query->beginTautPath(placement.toPlane(from), placement.toPlane(to),
                             std::clamp(inCells, leastClearance, mostClearance));
        return NAVKILN_OK;
    });
    return status == NAVKILN_OK ? navkiln_continue_path(query, SIZE_MAX, path) : status;
}
