#include "core/runtime/handles.h"
#include "core/search/fields/heading.h"

using namespace navkiln;
using namespace navkiln::runtime;

namespace {

navkiln_sample sampleFrom(const navkiln_field* field, Cell cell, Point position) {
    const Signpost signpost = field != nullptr ? field->at(cell) : Signpost{.next = cell};
    if (signpost.arrow >= linkArrow) {
        return {signpost.arrow == linkArrow   ? NAVKILN_TAKE_LINK
                : signpost.arrow == goalArrow ? NAVKILN_ARRIVED
                                              : NAVKILN_STRANDED,
                toC(signpost.next),
                {},
                signpost.cost};
    }
    const Point way = normalised(centreOf(field->level().placement().topology, signpost.next) - position);
    return {NAVKILN_STEP, toC(signpost.next), {way.x, way.y}, signpost.cost};
}

/// For a unit that a stride has put at a corner which the field passes through, but just inside a wall, or a cell that
/// would send it back: the rest of that step.
std::optional<navkiln_sample> sampleAtCorner(const navkiln_field& field, Cell beside, double cost, Point position) {
    constexpr double slack = 1.0 / 128;
    const Point off = position - centreOf(Topology::Square8, beside);
    const std::array ends{beside + Cell{off.x < 0 ? -1 : 1, 0}, beside + Cell{0, off.y < 0 ? -1 : 1}};
    for (int end = 0; end < 2 && std::min(std::abs(off.x), std::abs(off.y)) > 0.5 - slack; ++end) {
        if (const navkiln_sample sample = sampleFrom(&field, ends[end], position);
            sample.move == NAVKILN_STEP && fromC(sample.next) == ends[1 - end] && sample.cost <= cost) {
            return sample;
        }
    }
    return std::nullopt;
}

navkiln_status buildField(navkiln_query* query, const navkiln_cell* cells, size_t count, std::optional<double> safeCost,
                          navkiln_field** field) {
    return guarded(
        isCleared(field) && areGiven(query) && isArray(cells, count) &&
            holds(!safeCost || (*safeCost > 0 && *safeCost <= maxLinkCost),
                  "safe_cost must be above 0, and at most 1e9"),
        [&] { *field = new navkiln_field(query->level(), query->agent(), cellsFromC(cells, count), safeCost); });
}

} // namespace

navkiln_status navkiln_get_field(const navkiln_level* level, const char* name, const navkiln_field** field) {
    std::size_t index = 0;
    return guarded(isCleared(field) && areGiven(level) && isNamed(level->file().fields, "field", name, index),
                   [&] { *field = &level->fields[index]; });
}

navkiln_sample navkiln_sample_cell(const navkiln_field* field, navkiln_cell cell) {
    return sampleFrom(field, fromC(cell),
                      field == nullptr ? Point() : centreOf(field->level().placement().topology, fromC(cell)));
}

navkiln_sample navkiln_sample_point(const navkiln_field* field, navkiln_point point) {
    const Placement placement = field == nullptr ? Placement() : field->level().placement();
    const Point position = placement.toPlane(point);
    const Cell cell = cellAt(placement.topology, position);
    navkiln_sample sample = sampleFrom(field, cell, position);
    if (isHex(placement.topology) && sample.move == NAVKILN_STEP) {
        const Point way = headingAcrossHex(placement.topology, cell, fromC(sample.next), position);
        sample.direction = {way.x, way.y};
    }
    if (field == nullptr || placement.topology != Topology::Square8 ||
        field->level().file().shape.corners == Corners::Never) {
        return sample;
    }
    if (const std::optional<navkiln_sample> rest = sampleAtCorner(*field, cell, sample.cost, position)) {
        return *rest;
    }
    const auto direction =
        static_cast<int>(std::ranges::find(squareDirections, fromC(sample.next) - cell) - squareDirections.begin());
    if (sample.move == NAVKILN_STEP && isDiagonal(placement.topology, direction) &&
        !field->hasRoomAtCorner(cell, direction)) {
        const Point way = headingThroughCorner(cell, direction, position);
        sample.direction = {way.x, way.y};
    }
    return sample;
}

navkiln_status navkiln_build_field(navkiln_query* query, const navkiln_cell* goals, size_t goal_count,
                                   navkiln_field** field) {
    return buildField(query, goals, goal_count, std::nullopt, field);
}

navkiln_status navkiln_build_flee_field(navkiln_query* query, const navkiln_cell* threats, size_t threat_count,
                                        double safe_cost, navkiln_field** field) {
    return buildField(query, threats, threat_count, safe_cost, field);
}

void navkiln_destroy_field(navkiln_field* field) {
    if (field != nullptr && !field->isBaked()) {
        delete field;
    }
}

navkiln_status navkiln_check_field(const navkiln_field* field) {
    return guarded(areGiven(field), [&] { return field->isUpToDate() ? NAVKILN_OK : NAVKILN_OUTDATED; });
}

navkiln_status navkiln_repair_field(navkiln_field* field) {
    return guarded(areGiven(field), [&] { field->repair(); });
}

navkiln_status navkiln_repair_baked_field(navkiln_level* level, const char* name) {
    std::size_t index = 0;
    return guarded(areGiven(level) && isNamed(level->file().fields, "field", name, index),
                   [&] { level->fields[index].repair(); });
}
