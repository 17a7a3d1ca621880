#include "core/crowd/placement.h"

#include "core/search/kernels/best_first_search.h"

#include <set>

namespace navkiln {
namespace {

/// All the start's cells, and up to `count` with those that can be walked to and back, the nearest as the crow flies
/// first.
std::vector<Cell> groundAround(const CostGrid& grid, std::span<const Cell> start, const std::set<Cell>& goals,
                               std::size_t count, std::set<Cell>& taken, BestFirstSearch<ExactHeap>& search) {
    const Topology topology = grid.shape().topology;
    const Layout& layout = grid.layout();
    const Point middle = (centreOf(topology, start.front()) + centreOf(topology, start.back())) * 0.5;
    std::vector<Cell> ground;
    search.clear();
    for (const Cell cell : start) {
        search.open({0, 0, 0, layout.indexOf(cell)}, layout.indexOf(cell), 0);
    }
    std::size_t seen = 0;
    search.run({}, [&](CellIndex index, double /*g*/) {
        const Cell cell = layout.cellOf(index);
        if (!goals.contains(cell) && taken.insert(cell).second) {
            ground.push_back(cell);
        }
        grid.forEachStep<Way::Out>(index, [&](const Arc& arc) {
            if (const Cell next = cell + arc.offset; arc.isTwoWayStep && search.improves(arc.other, 0)) {
                search.open(
                    {lengthOf(centreOf(topology, next) - middle), 0, static_cast<std::uint32_t>(next.x), arc.other},
                    index, 0);
            }
        });
        return ++seen >= start.size() && ground.size() >= count;
    });
    return ground;
}

/// The starts take their ground in turns, so that of two that lie close, the first does not get all the nearest.
std::vector<std::vector<Cell>> groundOf(const CostGrid& grid, std::span<const std::vector<Cell>> starts,
                                        std::span<const Cell> goals, std::span<const std::size_t> counts) {
    const std::size_t turns = starts.size() > 1 ? 8 : 1;
    std::vector<std::vector<Cell>> grounds(starts.size());
    std::set<Cell> taken;
    const std::set<Cell> goalCells(goals.begin(), goals.end());
    BestFirstSearch<ExactHeap> search(grid.layout().size());
    for (std::size_t turn = 1; turn <= turns; ++turn) {
        for (std::size_t place = 0; place < starts.size(); ++place) {
            const std::size_t index = turn % 2 == 1 ? place : starts.size() - 1 - place;
            if (const std::size_t due = (counts[index] * turn + turns - 1) / turns; due > grounds[index].size()) {
                const std::vector<Cell> more =
                    groundAround(grid, starts[index], goalCells, due - grounds[index].size(), taken, search);
                grounds[index].insert(grounds[index].end(), more.begin(), more.end());
            }
        }
    }
    return grounds;
}

} // namespace

std::vector<Unit> placeUnits(const CostGrid& grid, std::span<const std::vector<Cell>> starts,
                             std::span<const Cell> goals, std::size_t count, double radius, std::mt19937& random) {
    // The standard distributions differ between libraries; the engine does not.
    const auto jitter = [&] { return (static_cast<double>(random() % 2001) - 1000) * 1e-4; };
    const double cellsEach = 7 * radius * radius;
    std::vector<std::size_t> shares(starts.size());
    std::vector<std::size_t> wanted(starts.size());
    for (std::size_t index = 0, left = count; index < starts.size(); left -= shares[index++]) {
        shares[index] = left / (starts.size() - index);
        wanted[index] = static_cast<std::size_t>(std::ceil(static_cast<double>(shares[index]) * cellsEach));
    }
    const std::vector<std::vector<Cell>> grounds = groundOf(grid, starts, goals, wanted);
    std::vector<Unit> units;
    for (std::size_t index = 0; index < starts.size(); ++index) {
        const std::size_t share = shares[index];
        std::vector<Cell> ground = grounds[index].empty() ? starts[index] : grounds[index];
        // Every so many cells of an area, in rows, could all be one column.
        for (std::size_t left = starts[index].size() > 1 ? ground.size() : 0; left > 1; --left) {
            std::swap(ground[left - 1], ground[random() % left]);
        }
        for (std::size_t number = 0; number < share; ++number) {
            Unit& unit = units.emplace_back();
            unit.origin = static_cast<std::uint32_t>(index);
            unit.placeAt(grid.shape().topology, ground[number * ground.size() / share]);
            const double aside = number % 2 == 0 ? -0.18 : 0.18;
            unit.position = unit.position + Point{aside + jitter(), aside + jitter()};
        }
    }
    return units;
}

} // namespace navkiln
