#include "core/runtime/handles.h"
#include "core/search/fields/field_arrows.h"
#include "core/search/fields/heading.h"

using namespace navkiln;
using namespace navkiln::runtime;

namespace {

navkiln_sample sampleFrom(const navkiln_field* field, Cell cell, Point position) {
    navkiln_sample sample{NAVKILN_STRANDED, toC(cell), {}, blockedCost};
    const FlowField* built = field == nullptr ? nullptr : field->live.field();
    if (field == nullptr || (built == nullptr && field->baked == nullptr) || !field->map->file().shape.contains(cell)) {
        return sample;
    }
    const GridShape& shape = field->map->file().shape;
    const std::uint8_t arrow = built ? built->arrowAt(cell) : field->baked->arrows[shape.offsetOf(cell)];
    if (arrow > goalArrow) {
        return sample;
    }
    sample.cost = built ? built->costAt(cell) : field->baked->costs[shape.offsetOf(cell)];
    // A baked field keeps the precision of its file through a repair.
    sample.cost = field->baked != nullptr ? static_cast<float>(sample.cost) : sample.cost;
    sample.move = arrow == goalArrow ? NAVKILN_ARRIVED : arrow == linkArrow ? NAVKILN_TAKE_LINK : NAVKILN_STEP;
    if (arrow == linkArrow) {
        sample.next = toC(built ? *built->next(cell) : field->baked->links.at(cell));
    } else if (arrow != goalArrow) {
        const Cell next = neighbour(shape.topology, cell, arrow);
        const Point way = normalised(centreOf(shape.topology, next) - position);
        sample.next = toC(next);
        sample.direction = {way.x, way.y};
    }
    return sample;
}

/// Whether a unit that takes a diagonal may brush the cells on both sides of it.
bool hasRoomAtCorner(const navkiln_field& field, Cell cell, int diagonal) {
    const CostGrid& grid =
        field.live.grid() != nullptr ? *field.live.grid() : *field.map->file().agents[field.recipe.agent].grid;
    // The file's grid has every door open, but the field knows which were shut.
    return grid.isCornerOpen(cell, diagonal) && std::ranges::all_of(sidesOfDiagonal(diagonal), [&](int side) {
               return sampleFrom(&field, cell + squareDirections[side], {}).move != NAVKILN_STRANDED;
           });
}

/// For a unit that rounding has put just inside a wall, at a corner that the field passes through: the rest of that
/// step.
std::optional<navkiln_sample> sampleAtCorner(const navkiln_field& field, Cell wall, Point position) {
    constexpr double slack = 1.0 / 128;
    const Point off = position - centreOf(Topology::Square8, wall);
    const std::array ends{wall + Cell{off.x < 0 ? -1 : 1, 0}, wall + Cell{0, off.y < 0 ? -1 : 1}};
    for (int end = 0; end < 2 && std::min(std::abs(off.x), std::abs(off.y)) > 0.5 - slack; ++end) {
        if (const navkiln_sample sample = sampleFrom(&field, ends[end], position);
            sample.move == NAVKILN_STEP && fromC(sample.next) == ends[1 - end]) {
            return sample;
        }
    }
    return std::nullopt;
}

} // namespace

navkiln_status navkiln_get_field(const navkiln_level* level, const char* name, const navkiln_field** field) {
    return guarded([&] {
        required(field) = nullptr;
        *field = &required(level).fields[indexOf(level->map.file().fields, "field", name)];
    });
}

navkiln_sample navkiln_sample_cell(const navkiln_field* field, navkiln_cell cell) {
    return sampleFrom(field, fromC(cell),
                      field == nullptr ? Point() : centreOf(field->map->placement().topology, fromC(cell)));
}

navkiln_sample navkiln_sample_point(const navkiln_field* field, navkiln_point point) {
    const Placement placement = field == nullptr ? Placement() : field->map->placement();
    const Point position = placement.toPlane(point);
    const Cell cell = cellAt(placement.topology, position);
    navkiln_sample sample = sampleFrom(field, cell, position);
    if (field == nullptr || placement.topology != Topology::Square8 ||
        field->map->file().shape.corners == Corners::Never) {
        return sample;
    }
    if (sample.move == NAVKILN_STRANDED) {
        return sampleAtCorner(*field, cell, position).value_or(sample);
    }
    const auto direction =
        static_cast<int>(std::ranges::find(squareDirections, fromC(sample.next) - cell) - squareDirections.begin());
    if (sample.move == NAVKILN_STEP && isDiagonal(placement.topology, direction) &&
        !hasRoomAtCorner(*field, cell, direction)) {
        const Point way = headingThroughCorner(cell, direction, position);
        sample.direction = {way.x, way.y};
    }
    return sample;
}

navkiln_status navkiln_build_field(navkiln_query* query, const navkiln_cell* goals, size_t goal_count,
                                   navkiln_field** field) {
    return guarded([&] {
        required(field) = nullptr;
        auto made = std::make_unique<navkiln_field>(
            navkiln_field{required(query).map, {query->agent, cellsFromC(goals, goal_count)}});
        std::ranges::sort(made->recipe.cells);
        made->live.update(made->map->currentGrid(made->recipe), made->recipe.cells);
        *field = made.release();
    });
}

void navkiln_destroy_field(navkiln_field* field) {
    if (field != nullptr && field->baked == nullptr) {
        delete field;
    }
}
