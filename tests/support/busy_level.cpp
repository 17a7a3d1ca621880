#include "tests/support/busy_level.h"

#include "core/level/edits/edits.h"
#include "core/level/entries.h"
#include "tests/support/random_level.h"

namespace navkiln::test {

Level busyLevel(std::mt19937& random, Topology topology) {
    Level level = randomLevel(random, topology);
    const auto cell = [&] { return randomStandingCell(random, level); };
    level.agents.push_back({.name = "cart", .size = 2});
    level.search.scale = 1;
    level.markers = {{"start", cell(), MarkerKind::Spawn},
                     {"exit", cell(), MarkerKind::Goal},
                     {"iron-key", cell(), MarkerKind::Key, "iron"},
                     {"gold-key", cell(), MarkerKind::Key, "gold"}};
    level.doors = {
        {"gate", {cell()}, "iron", true}, {"hatch", {cell()}, "gold"}, {"vault", {level.markers[1].at}, "iron"}};
    level.links.push_back({"chute", cell(), cell(), 2});
    level.fields = {{.name = "away", .goals = {"exit"}, .closed = {"gate"}}};
    level.routes = {{.name = "errand", .via = {"start", "iron-key", "exit"}, .closed = {"gate", "hatch"}}};
    level.checks = {{.name = "near", .from = "start", .to = "exit", .maxCost = 3},
                    {.name = "wide", .from = "start", .to = "exit", .agent = "cart", .closed = {"hatch"}},
                    {.name = "game", .expect = Expectation::Completable, .from = "start", .to = "exit"}};
    return level;
}

void renameOne(std::mt19937& random, Level& level, Section section) {
    const std::string name = entryName(level, section, randomBelow(random, entryCount(level, section)));
    renameEntry(level, {section, name}, freeName(level, section, randomChoice(random, {"aa", "mm", "zz"})));
}

void editNavigation(std::mt19937& random, Level& level) {
    const auto any = [&](auto& entries) -> auto& {
        return entries[randomBelow(random, static_cast<int>(entries.size()))];
    };
    const Cell cell = randomCell(random, level.grid);
    const double cost = randomChoice(random, {0.25, 1.0, 4.0});
    const bool flag = randomBelow(random, 2) == 0;
    const std::vector<std::function<void()>> edits{
        [&] { level.cells.set(cell, static_cast<std::uint8_t>(randomBelow(random, 5))); },
        [&] { level.cells.set(cell, flag ? 0 : 4); },
        [&] { any(level.terrains).cost = cost; },
        [&] { any(level.agents).costs[level.terrains[1].name] = cost; },
        [&] { any(level.agents).size = flag ? 1 : 2; },
        [&] {
            level.grid.corners = flag || level.grid.topology != Topology::Square8 ? Corners::Never : Corners::Always;
        },
        [&] { level.search.scale = cost; },
        [&] { level.search.weight = flag ? 1 : 2; },
        [&] { any(level.markers).at = cell; },
        [&] { level.markers.back().key = flag ? "iron" : "gold"; },
        [&] { any(level.doors).cells = {cell}; },
        [&] { level.doors.back().cells.push_back(cell); },
        [&] { any(level.doors).spendsKey = flag; },
        [&] { any(level.doors).key = flag ? "iron" : "gold"; },
        [&] { any(level.links).to = cell; },
        [&] { any(level.links).cost = cost; },
        [&] { any(level.links).twoWay = flag; },
        [&] { level.fields[0].goals = {any(level.markers).name}; },
        [&] { level.routes[0].smooth = flag; },
        [&] { level.routes[0].loop = flag; },
        [&] { any(level.checks).closed = {any(level.doors).name}; },
        [&] { any(level.checks).to = any(level.markers).name; },
    };
    any(edits)();
}

} // namespace navkiln::test
