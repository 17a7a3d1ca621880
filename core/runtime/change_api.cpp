#include "core/grid/grid_change.h"
#include "core/runtime/handles.h"
#include "core/search/smoothing/smoothing.h"

using namespace navkiln;
using namespace navkiln::runtime;

namespace {

/// Baked costs are floats.
bool areAlike(double a, double b) {
    return a == b || std::abs(a - b) <= 2e-6 * std::min(a, b);
}

/// A field is right exactly when each cell's cost is that of its best move, and its arrow is such a move.
bool isRightAt(const navkiln_field& field, const CostGrid& grid, Cell cell) {
    const auto costAt = [&](Cell other) { return navkiln_sample_cell(&field, toC(other)).cost; };
    double best = grid.canStand(cell) && std::ranges::binary_search(field.recipe.cells, cell) ? 0 : blockedCost;
    grid.forEachMoveFrom(cell, [&](const Move& move) { best = std::min(best, move.cost + costAt(move.to)); });
    const navkiln_sample sample = navkiln_sample_cell(&field, toC(cell));
    return areAlike(best, sample.cost) &&
           (sample.move >= NAVKILN_ARRIVED ||
            areAlike(best, grid.moveBetween(cell, fromC(sample.next)).cost + costAt(fromC(sample.next))));
}

bool isUpToDate(const navkiln_field& field) {
    const CostGrid now = field.map->currentGrid(field.recipe);
    const GridChange change(field.live.grid() != nullptr ? *field.live.grid() : field.map->bakedGrid(field.recipe),
                            now);
    if (!change.isEverything && (field.live.grid() != nullptr || field.baked != nullptr)) {
        return std::ranges::all_of(change.cells,
                                   [&](CellIndex cell) { return isRightAt(field, now, now.layout().cellOf(cell)); });
    }
    bool isRight = true;
    forEachCell(now.shape(), [&](Cell cell, std::size_t) { isRight = isRight && isRightAt(field, now, cell); });
    return isRight;
}

bool isUpToDate(const LiveLevel& map, const nav::Route& route) {
    const CostGrid before = map.bakedGrid(route.recipe);
    const CostGrid now = map.currentGrid(route.recipe);
    if (GridChange(before, now).isNothing()) {
        return true;
    }
    Path was{.cells = route.cells};
    Path is = was;
    was.price(before);
    is.price(now);
    if (!now.canStand(route.cells.front()) || !areAlike(is.cost, route.cost) ||
        !areAlike(smoothedCost(now, is, route.waypoints), smoothedCost(before, was, route.waypoints))) {
        return false;
    }
    PathFinder finder(now);
    double cheapest = 0;
    for (std::size_t leg = 1; leg < route.recipe.cells.size(); ++leg) {
        cheapest += finder.find(route.recipe.cells[leg - 1], route.recipe.cells[leg]).cost;
    }
    return areAlike(cheapest, route.cost);
}

} // namespace

navkiln_status navkiln_set_door(navkiln_level* level, const char* name, int32_t closed) {
    return guarded([&] {
        LiveLevel& map = required(level).map;
        map.setDoor(indexOf(map.file().doors, "door", name), closed != 0);
    });
}

navkiln_status navkiln_set_cells(navkiln_level* level, const navkiln_cell* cells, size_t count, const char* terrain) {
    return guarded([&] {
        LiveLevel& map = required(level).map;
        const std::vector<Cell> painted = cellsFromC(cells, count);
        if (!std::ranges::all_of(painted, [&](Cell cell) { return map.file().shape.contains(cell); })) {
            throw Failure(NAVKILN_INVALID_ARGUMENT, "a cell is off the map, so none was changed");
        }
        map.setCells(painted, static_cast<std::uint8_t>(indexOf(map.file().terrains, "terrain", terrain)));
    });
}

navkiln_status navkiln_check_field(const navkiln_field* field) {
    return guarded([&] { return isUpToDate(required(field)) ? NAVKILN_OK : NAVKILN_OUTDATED; });
}

navkiln_status navkiln_check_route(const navkiln_level* level, const char* name) {
    return guarded([&] {
        const LiveLevel& map = required(level).map;
        return isUpToDate(map, map.file().routes[indexOf(map.file().routes, "route", name)]) ? NAVKILN_OK
                                                                                             : NAVKILN_OUTDATED;
    });
}

navkiln_status navkiln_repair_field(navkiln_field* field) {
    return guarded([&] {
        const nav::Recipe& recipe = required(field).recipe;
        const CostGrid now = field->map->currentGrid(recipe);
        const bool isAsBaked = field->baked != nullptr && field->live.field() == nullptr &&
                               GridChange(field->map->bakedGrid(recipe), now).isNothing();
        if (!isAsBaked) {
            field->live.update(now, recipe.cells);
        }
    });
}

navkiln_status navkiln_repair_baked_field(navkiln_level* level, const char* name) {
    return guarded([&] {
        return navkiln_repair_field(&required(level).fields[indexOf(level->map.file().fields, "field", name)]);
    });
}

navkiln_status navkiln_create_replanner(const navkiln_level* level, const char* agent, navkiln_cell goal,
                                        navkiln_replanner** replanner) {
    return guarded([&] {
        required(replanner) = nullptr;
        const LiveLevel& map = required(level).map;
        const std::size_t index = indexOfAgent(map, agent);
        *replanner = new navkiln_replanner{&map, index, Replanner(*map.snapshot(index)->grid, fromC(goal))};
    });
}

void navkiln_destroy_replanner(navkiln_replanner* replanner) {
    delete replanner;
}

navkiln_status navkiln_replan(navkiln_replanner* replanner, navkiln_cell from, navkiln_path* path) {
    return guarded([&] {
        writeSized(path, {.cost = blockedCost});
        const LiveLevel& map = *required(replanner).map;
        const auto snapshot = map.snapshot(replanner->agent);
        if (!snapshot->reach.reaches(fromC(from), replanner->search.goal(), replanner->reachScratch)) {
            return NAVKILN_NO_PATH;
        }
        const Path& found = replanner->search.replan(*snapshot->grid, fromC(from));
        if (!found.found) {
            return NAVKILN_NO_PATH;
        }
        replanner->path.fill(map.placement(), found.cells, false);
        writeSized(path, replanner->path.view(found.cost, found.expanded));
        return NAVKILN_OK;
    });
}
