#include "core/grid/wire_values.h"
#include "core/runtime/handles.h"
#include "core/search/analyses/admissibility.h"
#include "core/search/analyses/nearest.h"
#include "core/search/fields/cheapest_place.h"

// What a query can tell of places, with no path.

using namespace navkiln;
using namespace navkiln::runtime;

navkiln_status navkiln_reaches(navkiln_query* query, navkiln_cell from, navkiln_cell to) {
    return guarded(areGiven(query), [&] {
        return query->maps().lease()->reach().reaches(fromC(from), fromC(to), query->reachScratch()) ? NAVKILN_OK
                                                                                                     : NAVKILN_NO_PATH;
    });
}

navkiln_status navkiln_would_reach(navkiln_query* query, const navkiln_cell* walls, size_t wall_count,
                                   const navkiln_cell* starts, size_t start_count, navkiln_cell goal,
                                   uint8_t* reaches) {
    return guarded(
        areGiven(query) && areOnMap(query->level().file().shape, walls, wall_count) && isArray(starts, start_count),
        [&] {
            bool doAllReach = true;
            query->maps().withWalls(cellsFromC(walls, wall_count), [&](const RegionGraph& graph) {
                for (std::size_t index = 0; index < start_count; ++index) {
                    const bool isReached = graph.reaches(fromC(starts[index]), fromC(goal), query->reachScratch());
                    doAllReach = doAllReach && isReached;
                    if (reaches != nullptr) {
                        reaches[index] = isReached ? 1 : 0;
                    }
                }
            });
            return doAllReach ? NAVKILN_OK : NAVKILN_NO_PATH;
        });
}

navkiln_status navkiln_cost_at(navkiln_query* query, navkiln_cell cell, double* cost) {
    return guarded(areGiven(query, cost), [&] { *cost = query->maps().lease()->grid().costAt(fromC(cell)); });
}

navkiln_status navkiln_safe_scale(navkiln_query* query, int32_t heuristic, double* scale) {
    const std::optional chosen = fromWire<Heuristic>(heuristic);
    return guarded(areGiven(query, scale) &&
                       holds(chosen && heuristicFits(*chosen, query->level().file().shape.topology),
                             "the heuristic is unknown, or needs a hex grid"),
                   [&] { *scale = largestSafeScale(query->maps().lease()->grid(), *chosen).scale; });
}

navkiln_status navkiln_random_cell(navkiln_query* query, navkiln_cell from, double radius, uint64_t seed,
                                   navkiln_cell* cell) {
    return guarded(areGiven(query, cell) && holds(radius >= 0, "the radius must not be negative"), [&] {
        const Lease map = query->maps().lease();
        std::optional<Cell> found;
        map->reach().withReachOf(fromC(from), query->reachScratch(), [&](auto isReached) {
            found = isReached(fromC(from))
                        ? randomWhere(map->grid().shape(), fromC(from), radius, seed, std::cref(isReached))
                        : std::nullopt;
        });
        *cell = found ? toC(*found) : from;
        return found ? NAVKILN_OK : NAVKILN_NO_PATH;
    });
}

navkiln_status navkiln_nearest_standable(navkiln_query* query, navkiln_cell cell, double radius,
                                         navkiln_cell* nearest) {
    return guarded(areGiven(query, nearest), [&] {
        const std::optional<Cell> found = nearestStandable(query->maps().lease()->grid(), fromC(cell), radius);
        *nearest = found ? toC(*found) : cell;
        return found ? NAVKILN_OK : NAVKILN_NO_PATH;
    });
}

navkiln_status navkiln_marker_place(navkiln_query* query, const char* name, navkiln_cell from, navkiln_cell* place) {
    std::size_t index = 0;
    return guarded(
        areGiven(query) && isNamed(query->level().file().markers, "marker", name, index) && areGiven(place), [&] {
            const Lease map = query->maps().lease();
            const Cell found = cheapestPlace(map->grid(), fromC(from), query->level().file().markers[index].area());
            *place = toC(found);
            return map->reach().reaches(fromC(from), found, query->reachScratch()) ? NAVKILN_OK : NAVKILN_NO_PATH;
        });
}

navkiln_status navkiln_cast_ray(navkiln_query* query, navkiln_point from, navkiln_point to, navkiln_hit* hit) {
    return guarded(areGiven(query) && isSizedOrNull(hit) &&
                       holds(std::ranges::all_of(std::array{from.x, from.y, to.x, to.y},
                                                 [](double value) { return std::isfinite(value); }),
                             "the ends of a ray must be finite"),
                   [&] {
                       const Placement& placement = query->level().placement();
                       const Point start = placement.toPlane(from);
                       // A ray that leaves the map stops there, so a very long one is cut short in the same direction.
                       const Point half{to.x / 2 - from.x / 2, to.y / 2 - from.y / 2};
                       const double extent = std::max(std::abs(half.x), std::abs(half.y));
                       const Point end = extent > maxGridSide * placement.cellSize
                                             ? start + Point{half.x / extent, half.y / extent} * (2 * maxGridSide)
                                             : placement.toPlane(to);
                       const std::optional<RayHit> found = query->castRay(start, end);
                       if (found && hit != nullptr) {
                           writeSized(hit, {0, found->side, toC(found->cell),
                                            placement.toWorld(start + normalised(end - start) * found->distance),
                                            found->distance * placement.cellSize});
                       }
                       return found ? NAVKILN_NO_PATH : NAVKILN_OK;
                   });
}
