
#include "core/runtime/handles.h"
#include "core/search/joined/journey.h"

using namespace navkiln;
using namespace navkiln::runtime;

// NOLINTNEXTLINE(readability-identifier-naming): the C interface names it.
struct navkiln_router {
    /// Takes up the levels as they are now. They stay so while the result is held.
    std::vector<Lease> refresh() {
        std::vector<Lease> maps;
        std::vector<std::uint64_t> now;
        now.reserve(levels.size());
        for (std::size_t index = 0; index < levels.size(); ++index) {
            now.push_back(maps.emplace_back(levels[index]->maps(agents[index]).lease())->revision());
        }
        if (finder && now == revisions) {
            return maps;
        }
        finder.reset();
        revisions = std::move(now);
        std::vector<JoinedLevel> joined;
        for (std::size_t index = 0; index < levels.size(); ++index) {
            const nav::File& file = levels[index]->file();
            JoinedLevel& level = joined.emplace_back(
                JoinedLevel{std::make_shared<const CostGrid>(maps[index]->grid()), {}, file.membership->position});
            level.rimBars = file.agents[agents[index]].ignoresFences ? std::vector<RimBar>() : file.membership->rimBars;
            for (const nav::Portal& portal : file.portals) {
                level.portals.push_back({cellsFromC(portal.cells.data(), portal.cells.size()),
                                         destinationOf(portal, maps), portal.cost, portal.kind == NAVKILN_PORTAL_FORCED,
                                         portal.kind == NAVKILN_PORTAL_ANYWHERE});
            }
        }
        finder.emplace(grids.emplace(std::move(joined)));
        return maps;
    }

    std::optional<LevelCell> destinationOf(const nav::Portal& portal, std::span<const Lease> maps) const {
        const auto level = indices.find(portal.toLevel);
        if (level == indices.end()) {
            return std::nullopt;
        }
        if (portal.toMarker.empty()) {
            return LevelCell{level->second, portal.toCell};
        }
        const std::vector<nav::Marker>& markers = levels[level->second]->file().markers;
        const auto marker = std::ranges::find(markers, portal.toMarker, &nav::Marker::name);
        return marker == markers.end()
                   ? std::nullopt
                   : std::optional(LevelCell{level->second, startOf(maps[level->second]->grid(), marker->area())});
    }

    /// Sets `index` to the level's.
    bool has(const navkiln_level* level, int& index) const {
        index = static_cast<int>(std::ranges::find(levels, level) - levels.begin());
        return holds(std::cmp_less(index, levels.size()), "that level is not one of the router's");
    }

    /// A null agent means this level's first, and is set to that.
    bool add(const navkiln_level& level, const char*& agent) {
        constexpr std::size_t mostNodes = std::size_t{1} << 30;
        const nav::File& file = level.file();
        if (!holds(file.membership.has_value(),
                   "a level was exported on its own; use `navkiln export WORLD -o FOLDER`")) {
            return false;
        }
        if (!indices.emplace(file.membership->name, levels.size()).second) {
            return fail(NAVKILN_INVALID_ARGUMENT, {"two of the levels are named \"", file.membership->name, "\""});
        }
        nodes += file.agents.front().grid->layout().size();
        agent = agent != nullptr ? agent : terminated(file.agents.front().name);
        levels.push_back(&level);
        return holds(nodes <= mostNodes, "the levels have too many cells for one router") &&
               level.isAgent(agent, agents.emplace_back());
    }

    std::vector<const navkiln_level*> levels;
    std::vector<std::size_t> agents;
    std::size_t nodes = 0;
    std::map<std::string_view, int> indices;
    std::vector<std::uint64_t> revisions;
    std::optional<JoinedGrids> grids;
    std::optional<JourneyFinder> finder;
    std::vector<navkiln_cell> cells;
};

const char* navkiln_name_in_world(const navkiln_level* level) {
    return level != nullptr && level->file().membership ? terminated(level->file().membership->name) : nullptr;
}

navkiln_status navkiln_create_router(const navkiln_level* const* levels, size_t count, const char* agent,
                                     navkiln_router** router) {
    return guarded(isCleared(router) && areGiven(levels), [&]() -> navkiln_status {
        auto made = std::make_unique<navkiln_router>();
        if (!std::all_of(levels, levels + count,
                         [&](const navkiln_level* level) { return areGiven(level) && made->add(*level, agent); })) {
            return failure();
        }
        *router = made.release();
        return NAVKILN_OK;
    });
}

void navkiln_destroy_router(navkiln_router* router) {
    delete router;
}

navkiln_status navkiln_next_portal(navkiln_router* router, const navkiln_level* fromLevel, navkiln_cell from,
                                   const navkiln_level* toLevel, navkiln_cell to, navkiln_leg* leg) {
    int first = 0;
    int goal = 0;
    return guarded(areGiven(router) && router->has(fromLevel, first) && router->has(toLevel, goal) && isSized(leg),
                   [&]() -> navkiln_status {
                       const std::vector<Lease> maps = router->refresh();
                       const Journey journey = router->finder->find({first, fromC(from)}, goal, std::array{fromC(to)});
                       if (!journey.found()) {
                           writeSized(leg, {.cost = blockedCost});
                           return NAVKILN_NO_PATH;
                       }
                       const std::vector<Leg>& legs = journey.legs;
                       router->cells.resize(legs.front().cells.size());
                       std::ranges::transform(legs.front().cells, router->cells.begin(), toC);
                       // Starting on a forced portal does not set it off, so the game must not be left to ask from
                       // there.
                       const bool goesOn = legs.size() > 2 && legs[0].portal < 0 && legs[1].portal >= 0 &&
                                           legs[1].cells.size() == 1 &&
                                           router->grids->level(legs[1].level).portals[legs[1].portal].isForced;
                       const Leg& last = legs[goesOn ? 1 : 0];
                       navkiln_leg answer{
                           .cells = router->cells.data(), .cell_count = router->cells.size(), .cost = journey.cost};
                       if (last.portal >= 0) {
                           answer.portal = terminated(router->levels[last.level]->file().portals[last.portal].name);
                       }
                       if (legs.size() > 1) {
                           const Leg& next = legs[goesOn ? 2 : 1];
                           answer.next_level = router->levels[next.level];
                           answer.arrival = toC(next.cells.front());
                       }
                       writeSized(leg, answer);
                       return NAVKILN_OK;
                   });
}
