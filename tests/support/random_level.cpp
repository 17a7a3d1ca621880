#include "tests/support/random_level.h"

#include "core/level/agent_grid.h"

namespace navkiln::test {
namespace {

constexpr std::string_view standardGlyphs = ".=f~#";

std::vector<std::string> randomRows(std::mt19937& random) {
    const int width = 10 + randomBelow(random, 25);
    const int height = 10 + randomBelow(random, 10);
    std::vector<std::string> rows(height, std::string(width, '.'));
    for (int patch = 0; patch < width * height / 12; ++patch) {
        const Cell corner = randomCell(random, {.width = width, .height = height});
        const int across = std::min(1 + randomBelow(random, 4), width - corner.x);
        const int bottom = std::min(corner.y + 1 + randomBelow(random, 3), height);
        const char glyph = randomChoice(random, {'#', '#', '~', '~', 'f', '=', '=', '.'});
        for (int y = corner.y; y < bottom; ++y) {
            rows[y].replace(corner.x, across, across, glyph);
        }
    }
    return rows;
}

std::vector<Cell> standingCells(const Level& level) {
    const CostGrid grid = agentGrid(level);
    std::vector<Cell> cells;
    for (int y = 0; y < level.grid.height; ++y) {
        for (int x = 0; x < level.grid.width; ++x) {
            if (grid.canStand({x, y})) {
                cells.push_back({x, y});
            }
        }
    }
    return cells;
}

} // namespace

Level levelFromRows(const std::vector<std::string>& rows, Topology topology) {
    Level level;
    level.grid = {topology, static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    level.terrains = {
        {"floor", ".", 1}, {"road", "=", 0.5}, {"forest", "f", 2}, {"mud", "~", 3}, {"wall", "#", blockedCost}};
    level.cells = SharedGrid<std::uint8_t>(level.grid.width, level.grid.height);
    for (int y = 0; y < level.grid.height; ++y) {
        std::vector<std::uint8_t> terrains;
        for (const char glyph : rows[y]) {
            terrains.push_back(static_cast<std::uint8_t>(standardGlyphs.find(glyph)));
        }
        level.cells.write({0, y}, terrains);
    }
    return level;
}

Level randomLevel(std::mt19937& random, Topology topology) {
    Level level = levelFromRows(randomRows(random), topology);
    if (topology == Topology::Square8) {
        level.grid.corners = randomChoice(random, {Corners::Never, Corners::One, Corners::Always});
        level.grid.diagonalCost =
            randomChoice(random, {std::numbers::sqrt2, std::numbers::sqrt2, 1.0, 1.4, std::numbers::sqrt3, 2.0});
    }
    Agent& agent = level.agents.front();
    agent.size = randomChoice(random, {1, 1, 1, 2, 2, 3});
    agent.costs = randomChoice<std::map<std::string, double>>(random, {{},
                                                                       {},
                                                                       {{"mud", blockedCost}},
                                                                       {{"forest", 0.3}, {"road", 7.25}},
                                                                       {{"floor", 1.2345678912}, {"mud", 0.77777771}},
                                                                       {{"mud", 1000}, {"road", 0.01}}});
    std::mt19937 own = random;
    addRandomFences(own, level, randomChoice(own, {0, 0, 4, 25}));
    agent.ignoresFences = !level.fences.empty() && randomBelow(own, 10) == 0;
    if (standingCells(level).size() < 12) {
        return randomLevel(random, topology);
    }
    for (int count = randomChoice(random, {0, 0, 2, 6}); count > 0; --count) {
        level.links.push_back({.name = "link-" + std::to_string(count),
                               .from = randomStandingCell(random, level),
                               .to = randomCell(random, level.grid),
                               .cost = randomChoice(random, {0.001, 0.25, 2.0, 40.0}),
                               .twoWay = randomBelow(random, 2) == 0});
    }
    for (int count = randomBelow(random, 3); count > 0; --count) {
        const Cell cell = randomCell(random, {.width = level.grid.width - 1, .height = level.grid.height});
        level.doors.push_back({.name = "door-" + std::to_string(count), .cells = {cell, cell + Cell{1, 0}}});
    }
    return level;
}

void addRandomFences(std::mt19937& random, Level& level, int runs) {
    const Topology topology = level.grid.topology;
    for (; runs > 0; --runs) {
        Fence fence{randomCell(random, level.grid), randomBelow(random, sideCount(topology)),
                    randomChoice(random, {Bar::Both, Bar::Entering})};
        for (int length = randomChoice(random, {1, 1, 3, 7}); length > 0 && level.grid.contains(fence.cell); --length) {
            level.fences.add(level.grid, fence);
            fence.cell = neighbour(topology, fence.cell, (fence.side + 1) % sideCount(topology));
        }
    }
}

int randomBelow(std::mt19937& random, int count) {
    return static_cast<int>(random() % static_cast<unsigned>(count));
}

Cell randomCell(std::mt19937& random, const GridShape& shape) {
    return {randomBelow(random, shape.width), randomBelow(random, shape.height)};
}

Cell randomStandingCell(std::mt19937& random, const Level& level) {
    const std::vector<Cell> cells = standingCells(level);
    return cells[randomBelow(random, static_cast<int>(cells.size()))];
}

} // namespace navkiln::test
