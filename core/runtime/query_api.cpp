#include "core/grid/limits.h"
#include "core/runtime/handles.h"
#include "core/search/analyses/nearest.h"
#include "core/search/fields/cheapest_place.h"
#include "core/search/mesh/mesh_search.h"
#include "core/search/smoothing/smoothing.h"

#include <utility>

using namespace navkiln;
using namespace navkiln::runtime;

namespace {

void requirePrepared(const Snapshot& snapshot, Algorithm algorithm) {
    if ((algorithm == Algorithm::Hierarchy && !snapshot.hierarchy) ||
        (algorithm == Algorithm::NavMesh && !snapshot.mesh)) {
        throw Failure(NAVKILN_UNSUPPORTED,
                      "the level has no " + nameOf(algorithm) + "; export it with --prepare " + nameOf(algorithm));
    }
}

} // namespace

const CostGrid& navkiln_query::refresh() {
    stage = Stage::Idle;
    if (auto latest = map->snapshot(agent); latest != snapshot || !finder) {
        finder.reset();
        snapshot = std::move(latest);
        finder.emplace(*snapshot->grid, snapshot->preprocessing());
    }
    return *snapshot->grid;
}

navkiln_status navkiln_create_query(const navkiln_level* level, const char* agent, navkiln_query** query) {
    return guarded([&] {
        required(query) = nullptr;
        const LiveLevel& map = required(level).map;
        *query = new navkiln_query{&map, indexOfAgent(map, agent)};
    });
}

void navkiln_destroy_query(navkiln_query* query) {
    delete query;
}

navkiln_status navkiln_reaches(navkiln_query* query, navkiln_cell from, navkiln_cell to) {
    return guarded([&] {
        const auto snapshot = required(query).map->snapshot(query->agent);
        return snapshot->reach.reaches(fromC(from), fromC(to), query->reachScratch) ? NAVKILN_OK : NAVKILN_NO_PATH;
    });
}

navkiln_status navkiln_nearest_standable(navkiln_query* query, navkiln_cell cell, double radius,
                                         navkiln_cell* nearest) {
    return guarded([&] {
        const auto snapshot = required(query).map->snapshot(query->agent);
        const std::optional<Cell> found = nearestStandable(*snapshot->grid, fromC(cell), radius);
        required(nearest) = found ? toC(*found) : cell;
        return found ? NAVKILN_OK : NAVKILN_NO_PATH;
    });
}

navkiln_status navkiln_marker_place(navkiln_query* query, const char* name, navkiln_cell from, navkiln_cell* place) {
    return guarded([&] {
        const nav::File& file = required(query).map->file();
        const nav::Marker& marker = file.markers[indexOf(file.markers, "marker", name)];

        required(place) = toC(cheapestPlace(*query->map->snapshot(query->agent)->grid, fromC(from), marker.area()));
        return navkiln_reaches(query, from, *place);
    });
}

navkiln_status navkiln_find_range(navkiln_query* query, navkiln_cell from, double budget, navkiln_range* range) {
    return guarded([&] {
        required(query).refresh();
        query->rangeCells.clear();
        query->rangeCosts.clear();
        if (budget >= 0) {
            query->finder->visitWithin(fromC(from), budget, {}, [query](Cell cell, double cost) {
                query->rangeCells.push_back(toC(cell));
                query->rangeCosts.push_back(cost);
            });
        }
        writeSized(range, {0, query->rangeCells.data(), query->rangeCosts.data(), query->rangeCells.size()});
    });
}

navkiln_status navkiln_begin_path(navkiln_query* query, navkiln_cell from, navkiln_cell to,
                                  const navkiln_path_options* options) {
    return guarded([&] {
        required(query).refresh();
        const navkiln_path_options chosen = readSized(options);
        constexpr std::array algorithms{Algorithm::Auto, Algorithm::AStar, Algorithm::Hierarchy, Algorithm::Hierarchy,
                                        Algorithm::NavMesh};
        const bool isWeightInRange = chosen.weight >= 0 && chosen.weight <= maxWeight;
        if (chosen.method < 0 || chosen.method >= std::ssize(algorithms) || !isWeightInRange) {
            throw Failure(NAVKILN_INVALID_ARGUMENT, "the method is unknown, or the weight is not from 0 to 1000");
        }
        SearchSettings settings = query->map->file().search;
        settings.weight = chosen.weight > 0 ? chosen.weight : settings.weight;
        requirePrepared(*query->snapshot, algorithms[chosen.method]);
        query->smooth = chosen.smooth != 0 && chosen.method <= NAVKILN_HIERARCHY;
        if (!query->snapshot->reach.reaches(fromC(from), fromC(to), query->reachScratch)) {
            query->stage = navkiln_query::Stage::Unreachable;
            return;
        }
        if (chosen.method == NAVKILN_WAYPOINTS) {
            query->finder->beginStops(fromC(from), fromC(to));
        } else {
            query->finder->begin(fromC(from), fromC(to), algorithms[chosen.method], settings);
        }
        query->stage = navkiln_query::Stage::Searching;
    });
}

navkiln_status navkiln_continue_path(navkiln_query* query, size_t expansions, navkiln_path* path) {
    using Stage = navkiln_query::Stage;
    return guarded([&] {
        writeSized(path, {.cost = blockedCost});
        const Stage stage = std::exchange(required(query).stage, Stage::Idle);
        if (stage == Stage::Idle) {
            throw Failure(NAVKILN_INVALID_ARGUMENT, "no path is in progress; call navkiln_begin_path first");
        }
        const Path* found = stage == Stage::Searching ? query->finder->advance(expansions) : nullptr;
        if (stage == Stage::Searching && found == nullptr) {
            query->stage = stage;
            return NAVKILN_IN_PROGRESS;
        }
        if (found == nullptr || !found->found) {
            return NAVKILN_NO_PATH;
        }
        if (query->smooth) {
            smoothWalk(*query->snapshot->grid, *found, query->path.waypoints);
        }
        if (found->points.empty()) {
            query->path.fill(query->map->placement(), found->cells, query->smooth);
        } else {
            query->path.fillTaut(query->map->placement(), *found);
        }
        writeSized(path, query->path.view(found->cost, found->expanded));
        return NAVKILN_OK;
    });
}

navkiln_status navkiln_find_path(navkiln_query* query, navkiln_cell from, navkiln_cell to,
                                 const navkiln_path_options* options, navkiln_path* path) {
    const navkiln_status status = navkiln_begin_path(query, from, to, options);
    return status == NAVKILN_OK ? navkiln_continue_path(query, SIZE_MAX, path) : status;
}

navkiln_status navkiln_find_mesh_path(navkiln_query* query, navkiln_point from, navkiln_point to, double clearance,
                                      navkiln_path* path) {
    const navkiln_status status = guarded([&] {
        required(query).refresh();
        requirePrepared(*query->snapshot, Algorithm::NavMesh);
        const Placement& placement = query->map->placement();
        const double inCells = clearance == 0 ? usualClearance : clearance / placement.cellSize;
        if (inCells <= 0 || inCells >= 0.5 || std::isnan(inCells)) {
            throw Failure(NAVKILN_INVALID_ARGUMENT,
                          "the clearance must be from 0 to less than half a cell; a larger unit needs a larger agent");
        }
        const std::array ends{placement.toPlane(from), placement.toPlane(to)};
        query->smooth = false;
        query->stage = navkiln_query::Stage::Unreachable;
        if (query->snapshot->reach.reaches(cellAt(placement.topology, ends[0]), cellAt(placement.topology, ends[1]),
                                           query->reachScratch)) {
            query->finder->beginTaut(ends[0], ends[1], std::clamp(inCells, leastClearance, mostClearance));
            query->stage = navkiln_query::Stage::Searching;
        }
    });
    return status == NAVKILN_OK ? navkiln_continue_path(query, SIZE_MAX, path) : status;
}
