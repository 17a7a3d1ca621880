#include "core/runtime/handles.h"
#include "core/runtime/live/game_crowd.h"

#include <charconv>

using namespace navkiln;
using namespace navkiln::runtime;

// NOLINTNEXTLINE(readability-identifier-naming): the C interface names it.
struct navkiln_crowd : GameCrowd {
    using GameCrowd::GameCrowd;

    LargeArray<std::uint32_t> ids;
    LargeArray<navkiln_point> positions;
    LargeArray<navkiln_point> velocities;
};

namespace {

constexpr double mostCellsInSecond = 100;
constexpr double longestAdvance = 60;

/// Sets `unit` to the one with that id.
bool isUnit(navkiln_crowd* crowd, std::uint32_t id, Unit*& unit) {
    if (!areGiven(crowd)) {
        return false;
    }
    unit = crowd->solver().find(id);
    if (unit == nullptr) {
        std::array<char, 16> number{};
        std::to_chars(number.data(), number.data() + number.size(), id);
        fail(NAVKILN_UNKNOWN_NAME, {"the crowd has no unit with the id ", number.data()});
    }
    return unit != nullptr;
}

bool fits(const navkiln_crowd& crowd, const navkiln_unit& unit) {
    const Placement& placement = crowd.level().placement();
    return holds(crowd.level().file().shape.contains(cellAt(placement.topology, placement.toPlane(unit.position))),
                 "a unit's position must be on the map") &&
           holds(unit.radius >= 0 && unit.radius <= maxAgentSize * placement.cellSize,
                 "a unit's radius must be from 0 to 64 cells") &&
           holds(unit.speed >= 0 && unit.speed <= mostCellsInSecond * placement.cellSize,
                 "a unit's speed must be from 0 to 100 cells a second");
}

void takeParameters(const navkiln_crowd& crowd, const navkiln_unit& given, Unit& unit) {
    // Anything smaller would overflow what is divided by it.
    constexpr double least = 1e-3;
    const Placement& placement = crowd.level().placement();
    unit.radius = given.radius > 0 ? std::max(given.radius / placement.cellSize, least)
                                   : usualRadius(placement.topology, crowd.level().file().agents[crowd.agent()].size);
    unit.pace = given.speed > 0 ? std::max(given.speed / placement.cellSize / walkingPace, least) : 1;
}

ParallelLoop loopOf(const navkiln_crowd_options& options) {
    using Work = std::function<void(std::size_t)>;
    return [options](std::size_t count, const Work& work) {
        const Work* context = &work;
        options.run_tasks(
            options.user, count, [](void* given, std::size_t index) { (**static_cast<const Work**>(given))(index); },
            static_cast<void*>(&context));
    };
}

} // namespace

navkiln_status navkiln_create_crowd(const navkiln_level* level, const char* agent, const navkiln_crowd_options* options,
                                    navkiln_crowd** crowd) {
    std::size_t index = 0;
    return guarded(isCleared(crowd) && areGiven(level) && level->isAgent(agent, index) && isSizedOrNull(options),
                   [&]() -> navkiln_status {
                       const navkiln_crowd_options chosen = readSized(options);
                       if (!holds(chosen.avoidance == NAVKILN_SEPARATION || chosen.avoidance == NAVKILN_ORCA,
                                  "the kind of avoidance is unknown")) {
                           return failure();
                       }
                       auto made = std::make_unique<navkiln_crowd>(
                           *level, index, chosen.avoids_congestion != 0 ? Routing::Congestion : Routing::Plain);
                       made->solver().setAvoidance(chosen.avoidance == NAVKILN_ORCA ? Avoidance::Orca
                                                                                    : Avoidance::Separation);
                       made->solver().setLoop(chosen.run_tasks != nullptr ? loopOf(chosen) : nullptr);
                       *crowd = made.release();
                       return NAVKILN_OK;
                   });
}

void navkiln_destroy_crowd(navkiln_crowd* crowd) {
    delete crowd;
}

navkiln_status navkiln_add_unit(navkiln_crowd* crowd, const navkiln_unit* unit, uint32_t* id) {
    return guarded(areGiven(crowd, id) && isSized(unit) && fits(*crowd, readSized(unit)) &&
                       holds(crowd->solver().hasIdsLeft(), "the crowd has used up its ids"),
                   [&] {
                       const navkiln_unit given = readSized(unit);
                       Unit made;
                       takeParameters(*crowd, given, made);
                       crowd->place(made, crowd->level().placement().toPlane(given.position));
                       *id = crowd->solver().add(made).id;
                   });
}

navkiln_status navkiln_remove_unit(navkiln_crowd* crowd, uint32_t id) {
    Unit* found = nullptr;
    return guarded(isUnit(crowd, id, found), [&] { crowd->remove(*found); });
}

navkiln_status navkiln_get_unit(navkiln_crowd* crowd, uint32_t id, navkiln_unit* unit) {
    Unit* found = nullptr;
    return guarded(isUnit(crowd, id, found) && isSized(unit), [&] {
        const Placement& placement = crowd->level().placement();
        // Rounding must not take it past what navkiln_set_unit accepts.
        const double speed = std::min(found->pace * walkingPace, mostCellsInSecond);
        writeSized(unit, {0, placement.toWorld(found->position), found->radius * placement.cellSize,
                          speed * placement.cellSize});
    });
}

navkiln_status navkiln_set_unit(navkiln_crowd* crowd, uint32_t id, const navkiln_unit* unit) {
    Unit* found = nullptr;
    return guarded(isUnit(crowd, id, found) && isSized(unit) && fits(*crowd, readSized(unit)), [&] {
        const Placement& placement = crowd->level().placement();
        const navkiln_unit given = readSized(unit);
        takeParameters(*crowd, given, *found);
        crowd->solver().noteNewParameters();
        if (const navkiln_point now = placement.toWorld(found->position);
            now.x != given.position.x || now.y != given.position.y) {
            crowd->place(*found, placement.toPlane(given.position));
        }
    });
}

navkiln_status navkiln_follow_field(navkiln_crowd* crowd, uint32_t id, const navkiln_field* field) {
    Unit* found = nullptr;
    return guarded(isUnit(crowd, id, found) && holds(field == nullptr || (&field->level() == &crowd->level() &&
                                                                          field->recipe().agent == crowd->agent()),
                                                     "the field is for another level or agent than the crowd"),
                   [&] { field != nullptr ? crowd->follow(*found, *field) : crowd->stop(*found); });
}

navkiln_status navkiln_follow_path(navkiln_crowd* crowd, uint32_t id, const navkiln_cell* cells, size_t count) {
    Unit* found = nullptr;
    return guarded(isUnit(crowd, id, found) && holds(count > 0, "a path needs at least one cell") &&
                       areOnMap(crowd->level().file().shape, cells, count),
                   [&] { crowd->follow(*found, cellsFromC(cells, count)); });
}

navkiln_status navkiln_step_crowd(navkiln_crowd* crowd, double seconds) {
    return guarded(areGiven(crowd) && holds(seconds >= 0 && seconds <= longestAdvance,
                                            "a crowd can advance by from 0 to 60 seconds at once"),
                   [&] { crowd->advance(seconds); });
}

navkiln_status navkiln_read_crowd(navkiln_crowd* crowd, navkiln_crowd_state* state) {
    return guarded(areGiven(crowd) && isSized(state), [&] {
        const Placement& placement = crowd->level().placement();
        crowd->solver().tidy();
        const std::span units = crowd->solver().units();
        crowd->ids.resize(units.size());
        crowd->positions.resize(units.size());
        crowd->velocities.resize(units.size());
        for (std::size_t index = 0; const Unit& unit : units) {
            const Point velocity = unit.transit ? Point() : unit.velocity * placement.cellSize;
            crowd->ids[index] = unit.id;
            crowd->positions[index] = placement.toWorld(unit.position);
            crowd->velocities[index++] = {velocity.x, velocity.y};
        }
        writeSized(state, {0, crowd->ids.data(), crowd->positions.data(), crowd->velocities.data(), units.size(),
                           crowd->events().data(), crowd->events().size()});
    });
}
