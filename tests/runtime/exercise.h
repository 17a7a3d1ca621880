#pragma once

#include "core/runtime/file/nav_format.h"
#include "core/runtime/include/navkiln/runtime.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <string>

namespace navkiln::test {

/// Puts the size and the checksum right, so that damage gets past them to the checks behind.
inline void reseal(std::string& bytes) {
    if (const std::uint64_t size = bytes.size(); size >= nav::headerBytes) {
        const std::uint32_t sum = nav::checksum(
            std::span(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()).subspan(nav::headerBytes));
        std::memcpy(&bytes[nav::checksumOffset], &sum, sizeof sum);
        std::memcpy(&bytes[nav::checksumOffset + sizeof sum], &size, sizeof size);
    }
}

/// Queries with costs, changes of every kind and a crowd. `place` is on the map. Returns how many of the calls gave an
/// error.
inline int exerciseGameCalls(navkiln_level* level, navkiln_query* query, navkiln_cell place, navkiln_cell other) {
    navkiln_path path = NAVKILN_INIT(navkiln_path);
    navkiln_cell cell{};
    navkiln_field* flight = nullptr;
    navkiln_crowd* crowd = nullptr;
    std::uint32_t id = 0;
    const double extra = 2;
    const navkiln_costs costs{.size = sizeof costs, .extra_cells = &place, .extra_costs = &extra, .extra_count = 1};
    const navkiln_link link{sizeof link, 1, place, {0, 0}, 3};
    const navkiln_unit unit{sizeof unit, navkiln_centre_of(level, place)};
    const navkiln_crowd_options options{.size = sizeof options, .avoids_congestion = 1};
    navkiln_set_fence(level, place, 2, NAVKILN_BARS_LEAVING); // It may be the map's edge.
    const std::array statuses{navkiln_would_reach(query, &place, 1, &other, 1, {0, 0}, nullptr),
                              navkiln_random_cell(query, other, 5, 1, &cell),
                              navkiln_find_path_towards(query, other, place, nullptr, &path),
                              navkiln_set_costs(query, &costs),
                              navkiln_find_path_to_any(query, other, &place, 1, nullptr, &path, nullptr),
                              navkiln_cast_ray(query, unit.position, navkiln_centre_of(level, other), nullptr),
                              navkiln_set_costs(query, nullptr),
                              navkiln_set_link(level, "rope", &link),
                              navkiln_build_flee_field(query, &place, 1, 4, &flight),
                              navkiln_create_crowd(level, nullptr, &options, &crowd),
                              navkiln_add_unit(crowd, &unit, &id),
                              navkiln_follow_path(crowd, id, &link.to, 1),
                              navkiln_step_crowd(crowd, 0.1)};
    navkiln_destroy_crowd(crowd);
    navkiln_destroy_field(flight);
    return static_cast<int>(std::ranges::count_if(statuses, [](navkiln_status status) { return status < 0; }));
}

/// Uses all of a level as a game would. Returns how many of the calls gave an error.
inline int exercise(const runtime::LevelPtr& owner) {
    navkiln_level* level = owner.get();
    int errors = 0;
    const auto count = [&](navkiln_status status) { errors += status < 0 && status != NAVKILN_UNKNOWN_NAME ? 1 : 0; };
    navkiln_info info = NAVKILN_INIT(navkiln_info);
    count(navkiln_get_info(level, &info));
    const navkiln_cell far{info.width - 1, info.height / 2};
    const auto follow = [&](const navkiln_field* field) {
        for (navkiln_sample sample = navkiln_sample_cell(field, {}); sample.move < NAVKILN_ARRIVED;) {
            sample = navkiln_sample_point(field, navkiln_centre_of(level, sample.next));
        }
    };
    navkiln_path path = NAVKILN_INIT(navkiln_path);
    for (std::size_t index = 0; index < 2; ++index) {
        const navkiln_field* field = nullptr;
        navkiln_marker marker = NAVKILN_INIT(navkiln_marker);
        count(navkiln_get_field(level, navkiln_entry_name(level, NAVKILN_FIELD, index), &field));
        count(navkiln_get_route(level, navkiln_entry_name(level, NAVKILN_ROUTE, index), &path));
        count(navkiln_get_marker(level, navkiln_entry_name(level, NAVKILN_MARKER, index), &marker));
        follow(field);

        const runtime::QueryPtr query = runtime::createQuery(owner, navkiln_entry_name(level, NAVKILN_AGENT, index));
        const runtime::ReplannerPtr replanner = runtime::createReplanner(owner, far);
        for (int round = 0; query && round < 2; ++round) {
            for (const int method : {NAVKILN_EXACT, NAVKILN_WEIGHTED}) {
                const navkiln_path_options options{sizeof options, method, 0, 1};
                count(navkiln_find_path(query.get(), marker.cell, far, &options, &path));
            }
            for (const int method : {NAVKILN_HIERARCHY, NAVKILN_WAYPOINTS, NAVKILN_MESH}) {
                const navkiln_path_options options{sizeof options, method, 0, 1};
                const navkiln_status status = navkiln_find_path(query.get(), marker.cell, far, &options, &path);
                count(status == NAVKILN_UNSUPPORTED ? NAVKILN_OK : status);
            }
            count(navkiln_replan(replanner.get(), marker.cell, &path));
            navkiln_range range = NAVKILN_INIT(navkiln_range);
            navkiln_cell nearest{};
            count(navkiln_nearest_standable(query.get(), far, 9, &nearest));
            count(navkiln_find_range(query.get(), nearest, 9, &range));
            follow(runtime::buildField(query, &nearest).get());
            errors += exerciseGameCalls(level, query.get(), nearest, marker.cell);
            count(navkiln_set_door(level, navkiln_entry_name(level, NAVKILN_DOOR, 0), 1 - round));
        }
        const navkiln_cell middle{info.width / 2, info.height / 2};
        count(navkiln_set_cells(level, &middle, 1, navkiln_entry_name(level, NAVKILN_TERRAIN, index)));
        count(field == nullptr ? NAVKILN_OK : navkiln_check_field(field));
        count(navkiln_check_route(level, navkiln_entry_name(level, NAVKILN_ROUTE, index)));
        count(navkiln_repair_baked_field(level, navkiln_entry_name(level, NAVKILN_FIELD, index)));
    }
    return errors;
}

} // namespace navkiln::test
