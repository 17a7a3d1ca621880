#include "core/base/wording.h"
#include "core/runtime/handles.h"
#include "core/search/joined/journey.h"

using namespace navkiln;
using namespace navkiln::runtime;

// NOLINTNEXTLINE(readability-identifier-naming): the C interface names it.
struct navkiln_router {
    /// Takes up the levels as they are now.
    void refresh() {
        std::vector<std::shared_ptr<const Snapshot>> now;
        now.reserve(levels.size());
        for (std::size_t index = 0; index < levels.size(); ++index) {
            now.push_back(levels[index]->map.snapshot(agents[index]));
        }
        if (finder && now == snapshots) {
            return;
        }
        finder.reset();
        snapshots = std::move(now);
        std::vector<JoinedLevel> joined;
        for (std::size_t index = 0; index < levels.size(); ++index) {
            const nav::File& file = levels[index]->map.file();
            JoinedLevel& level =
                joined.emplace_back(JoinedLevel{snapshots[index]->grid, {}, file.membership->position});
            level.rimBars = file.agents[agents[index]].ignoresFences ? std::vector<RimBar>() : file.membership->rimBars;
            for (const nav::Portal& portal : file.portals) {
                level.portals.push_back({cellsFromC(portal.cells.data(), portal.cells.size()), destinationOf(portal),
                                         portal.cost, portal.kind == NAVKILN_PORTAL_FORCED,
                                         portal.kind == NAVKILN_PORTAL_ANYWHERE});
            }
        }
        finder.emplace(grids.emplace(std::move(joined)));
    }

    std::optional<LevelCell> destinationOf(const nav::Portal& portal) const {
        const auto level = indices.find(portal.toLevel);
        if (level == indices.end()) {
            return std::nullopt;
        }
        if (portal.toMarker.empty()) {
            return LevelCell{level->second, portal.toCell};
        }
        const std::vector<nav::Marker>& markers = levels[level->second]->map.file().markers;
        const auto marker = std::ranges::find(markers, portal.toMarker, &nav::Marker::name);
        return marker == markers.end()
                   ? std::nullopt
                   : std::optional(LevelCell{level->second, startOf(*snapshots[level->second]->grid, marker->area())});
    }

    int indexOf(const navkiln_level* level) const {
        const auto found = std::ranges::find(levels, level);
        if (found == levels.end()) {
            throw Failure(NAVKILN_INVALID_ARGUMENT, "that level is not one of the router's");
        }
        return static_cast<int>(found - levels.begin());
    }

    std::vector<const navkiln_level*> levels;
    std::vector<std::size_t> agents;
    std::map<std::string_view, int> indices;
    std::vector<std::shared_ptr<const Snapshot>> snapshots;
    std::optional<JoinedGrids> grids;
    std::optional<JourneyFinder> finder;
    std::vector<navkiln_cell> cells;
};

navkiln_status navkiln_get_portal(const navkiln_level* level, const char* name, navkiln_portal* portal) {
    return guarded([&] {
        const std::vector<nav::Portal>& portals = required(level).map.file().portals;
        const nav::Portal& found = portals[indexOf(portals, "portal", name)];
        writeSized(portal, {0, static_cast<int32_t>(found.kind), found.cells.data(), found.cells.size(),
                            terminated(found.toLevel), terminated(found.toMarker), terminated(found.key),
                            toC(found.toCell), found.cost});
    });
}

const char* navkiln_name_in_world(const navkiln_level* level) {
    return level != nullptr && level->map.file().membership ? terminated(level->map.file().membership->name) : nullptr;
}

navkiln_status navkiln_create_router(const navkiln_level* const* levels, size_t count, const char* agent,
                                     navkiln_router** router) {
    return guarded([&] {
        constexpr std::size_t mostNodes = std::size_t{1} << 30;
        required(router) = nullptr;
        auto made = std::make_unique<navkiln_router>();
        std::size_t nodes = 0;
        for (const navkiln_level* level : std::span(&required(levels), count)) {
            const nav::File& file = required(level).map.file();
            if (!file.membership) {
                throw Failure(NAVKILN_INVALID_ARGUMENT,
                              "a level was exported on its own; use `navkiln export WORLD -o FOLDER`");
            }
            if (!made->indices.emplace(file.membership->name, made->levels.size()).second) {
                throw Failure(NAVKILN_INVALID_ARGUMENT,
                              "two of the levels are named " + inQuotes(file.membership->name));
            }
            nodes += file.agents.front().grid->layout().size();
            if (nodes > mostNodes) {
                throw Failure(NAVKILN_INVALID_ARGUMENT, "the levels have too many cells for one router");
            }
            agent = agent != nullptr ? agent : terminated(file.agents.front().name);
            made->agents.push_back(indexOfAgent(level->map, agent));
            made->levels.push_back(level);
        }
        *router = made.release();
    });
}

void navkiln_destroy_router(navkiln_router* router) {
    delete router;
}

navkiln_status navkiln_next_portal(navkiln_router* router, const navkiln_level* fromLevel, navkiln_cell from,
                                   const navkiln_level* toLevel, navkiln_cell to, navkiln_leg* leg) {
    return guarded([&]() -> navkiln_status {
        const LevelCell start{required(router).indexOf(fromLevel), fromC(from)};
        router->refresh();
        const Journey journey = router->finder->find(start, router->indexOf(toLevel), std::array{fromC(to)});
        if (!journey.found()) {
            writeSized(leg, {.cost = blockedCost});
            return NAVKILN_NO_PATH;
        }
        const std::vector<Leg>& legs = journey.legs;
        router->cells.resize(legs.front().cells.size());
        std::ranges::transform(legs.front().cells, router->cells.begin(), toC);
        // Starting on a forced portal does not set it off, so the game must not be left to ask from there.
        const bool goesOn = legs.size() > 2 && legs[0].portal < 0 && legs[1].portal >= 0 && legs[1].cells.size() == 1 &&
                            router->grids->level(legs[1].level).portals[legs[1].portal].isForced;
        const Leg& last = legs[goesOn ? 1 : 0];
        navkiln_leg answer{.cells = router->cells.data(), .cell_count = router->cells.size(), .cost = journey.cost};
        if (last.portal >= 0) {
            answer.portal = terminated(router->levels[last.level]->map.file().portals[last.portal].name);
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
