#include "core/runtime/handles.h"
#include "core/search/fields/field_arrows.h"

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
    return sampleFrom(field, cellAt(placement.topology, placement.toPlane(point)), placement.toPlane(point));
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
