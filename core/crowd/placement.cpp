#include "core/crowd/placement.h"

#include <queue>

#include <set>

namespace navkiln {
namespace {

/// Up to `count` cells that can be walked to from the start, the nearest as the crow flies first.
std::vector<Cell> groundAround(const CostGrid& grid, Cell start, std::span<const Cell> goals, std::size_t count,
                               std::set<Cell>& taken) {
    const Topology topology = grid.shape().topology;
    using Ranked = std::pair<double, Cell>;
    std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>> frontier;
    std::set<Cell> seen{start};
    std::vector<Cell> ground;
    for (frontier.emplace(0, start); !frontier.empty() && ground.size() < count;) {
        const Cell cell = frontier.top().second;
        frontier.pop();
        if (std::ranges::count(goals, cell) == 0 && taken.insert(cell).second) {
            ground.push_back(cell);
        }
        for (int direction = 0; direction < directionCount(topology); ++direction) {
            const Cell next = neighbour(topology, cell, direction);
            if ((grid.movesFrom(cell) >> direction & 1U) != 0 && seen.insert(next).second) {
                frontier.emplace(lengthOf(centreOf(topology, next) - centreOf(topology, start)), next);
            }
        }
    }
    return ground.empty() ? std::vector{start} : ground;
}

} // namespace

std::vector<Unit> placeUnits(const CostGrid& grid, std::span<const Cell> starts, std::span<const Cell> goals,
                             std::size_t count, double radius, std::mt19937& random) {
    // The standard distributions differ between libraries; the engine does not.
    const auto jitter = [&] { return (static_cast<double>(random() % 2001) - 1000) * 1e-4; };
    const double cellsEach = 7 * radius * radius;
    std::vector<Unit> units;
    std::set<Cell> taken;
    for (std::size_t index = 0; index < starts.size(); ++index) {
        const std::size_t share = (count - units.size()) / (starts.size() - index);
        const auto wanted = static_cast<std::size_t>(std::ceil(static_cast<double>(share) * cellsEach));
        const std::vector<Cell> ground = groundAround(grid, starts[index], goals, wanted, taken);
        for (std::size_t place = 0; place < share; ++place) {
            Unit& unit = units.emplace_back();
            unit.placeAt(grid.shape().topology, ground[place * ground.size() / share]);
            const double aside = place % 2 == 0 ? -0.18 : 0.18;
            unit.position = unit.position + Point{aside + jitter(), aside + jitter()};
        }
    }
    return units;
}

} // namespace navkiln
