#include "tests/support/random_world.h"

#include "tests/support/random_level.h"
#include "tests/support/reference.h"

#include <iterator>

namespace navkiln::test {
namespace {

/// The straight steps from a place onto the levels that it touches.
std::vector<std::pair<LevelCell, double>> stepsAcrossEdges(const World& world, const std::vector<Graph>& graphs,
                                                           LevelCell from) {
    std::vector<std::pair<LevelCell, double>> steps;
    const WorldLevel& here = world.levels[from.level];
    for (int side = 0; world.isJoined && here.position && side < 4; ++side) {
        const Cell beyond = from.cell + squareDirections[side];
        for (int other = 0; !here.level->grid.contains(beyond) && other < std::ssize(graphs); ++other) {
            const WorldLevel& there = world.levels[other];
            const Cell to = beyond + here.position->corner - there.position.value_or(LayoutPosition()).corner;
            if (there.position && graphs[other].contains(to) &&
                !bars(here.level->fences.at(from.cell, side), Bar::Leaving) &&
                !bars(there.level->fences.at(to, (side + 2) % 4), Bar::Entering)) {
                steps.push_back({{other, to}, there.level->terrainAt(to).cost});
            }
        }
    }
    return steps;
}

} // namespace

World worldOf(const std::vector<Level>& levels) {
    World world{.start = {"a", Cell()}, .file = "world.yaml"};
    for (const Level& level : levels) {
        const std::string name(1, static_cast<char>('a' + world.levels.size()));
        world.levels.push_back({.name = name, .file = name + ".yaml", .lines = std::make_shared<EntryLines>()});
        world.setLevel(world.indexOf(name), std::make_shared<const Level>(level));
    }
    return world;
}

World randomWorld(std::mt19937& random) {
    std::vector<Level> levels;
    for (int index = 0; index < 4; ++index) {
        std::vector<std::string> rows(4, std::string(5, '.'));
        for (std::string& row : rows) {
            std::ranges::generate(row, [&] { return randomChoice(random, {'.', '.', '.', '=', '~', '#'}); });
        }
        rows[0][0] = '.';
        Level& level = levels.emplace_back(levelFromRows(rows, Topology::Square4));
        for (int fence = 0; fence < 7; ++fence) {
            level.fences.add(level.grid, {randomCell(random, level.grid), randomBelow(random, 4),
                                          randomChoice(random, {Bar::Leaving, Bar::Entering, Bar::Both})});
        }
        level.links = {{"chute", randomCell(random, level.grid), randomCell(random, level.grid), 2.5}};
        for (int portal = randomBelow(random, 4); portal > 0; --portal) {
            const int kind = randomBelow(random, 10);
            level.portals.push_back(
                {"p" + std::to_string(portal),
                 kind == 0 ? std::vector<Cell>()
                           : std::vector{randomCell(random, level.grid), randomCell(random, level.grid)},
                 {std::string(1, randomChoice(random, {'a', 'b', 'c', 'd', 'a', 'b', 'c', 'd', 'z'})),
                  Cell{randomBelow(random, 5), randomBelow(random, 4)}},
                 kind == 0,
                 kind > 5,
                 randomChoice(random, {1.0, 0.25, 6.0})});
        }
    }
    World world = worldOf(levels);
    world.isJoined = true;
    world.levels[0].position = {Cell{0, 0}};
    world.levels[1].position = {Cell{5, 1}};
    world.levels[2].position = {Cell{2, -4}};
    return world;
}

WorldMoves referenceMoves(const World& world) {
    std::vector<Graph> graphs;
    std::ranges::transform(world.levels, std::back_inserter(graphs),
                           [](const WorldLevel& member) { return referenceGraph(*member.level); });
    const auto endOf = [&](const Portal& portal) {
        const int level = world.indexOf(portal.to.level);
        return level >= 0 && graphs[level].contains(*portal.to.at) ? std::optional(LevelCell{level, *portal.to.at})
                                                                   : std::nullopt;
    };
    const auto enter = [&](std::vector<WorldMove>& moves, LevelCell to, double cost) {
        const std::vector<Portal>& portals = world.levels[to.level].level->portals;
        const auto forced = std::ranges::find_if(portals, [&](const Portal& portal) {
            return portal.forced && std::ranges::count(portal.cells, to.cell) > 0;
        });
        if (forced == portals.end()) {
            moves.push_back({to, cost, {to}});
        } else if (const auto end = endOf(*forced)) {
            moves.push_back({*end, cost + forced->cost, {to, *end}, forced->key});
        }
    };
    WorldMoves all;
    for (int level = 0; level < std::ssize(graphs); ++level) {
        for (const auto& [cell, steps] : graphs[level]) {
            std::vector<WorldMove>& moves = all[{level, cell}];
            for (const auto& [to, cost] : steps) {
                enter(moves, {level, to}, cost);
            }
            for (const auto& [to, cost] : stepsAcrossEdges(world, graphs, {level, cell})) {
                enter(moves, to, cost);
            }
            for (const Portal& portal : world.levels[level].level->portals) {
                if (const auto end = endOf(portal);
                    end && !portal.forced && (portal.anywhere || std::ranges::count(portal.cells, cell) > 0)) {
                    moves.push_back({*end, portal.cost, {*end}, portal.key, portal.anywhere});
                }
            }
        }
    }
    return all;
}

std::map<LevelCell, double> referenceWorldCosts(const WorldMoves& moves, LevelCell start) {
    std::map<LevelCell, double> costs;
    for (std::set<std::pair<double, LevelCell>> open{{0, start}}; !open.empty();) {
        const auto [cost, place] = open.extract(open.begin()).value();
        if (costs.emplace(place, cost).second) {
            for (const WorldMove& move : moves.at(place)) {
                open.emplace(cost + move.cost, move.to);
            }
        }
    }
    return costs;
}

} // namespace navkiln::test
