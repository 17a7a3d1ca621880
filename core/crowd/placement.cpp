#include "core/crowd/placement.h"

#include "core/search/kernels/best_first_search.h"

#include <set>

namespace navkiln {
namespace {

/// Up to `count` cells that can be walked to from the start, the nearest as the crow flies first.
std::vector<Cell> groundAround(const CostGrid& grid, Cell start, std::span<const Cell> goals, std::size_t count,
                               std::set<Cell>& taken, BestFirstSearch<ExactHeap>& search) {
    const GridShape& shape = grid.shape();
    const auto entryOf = [&](Cell cell) {
        return OpenEntry(lengthOf(centreOf(shape.topology, cell) - centreOf(shape.topology, start)), 0, cell.x,
                         grid.layout().indexOf(cell));
    };
    std::vector<Cell> ground;
    search.begin(entryOf(start));
    search.run({}, [&](CellIndex index, double /*g*/) {
        const Cell cell = grid.layout().cellOf(index);
        if (ground.size() < count && std::ranges::count(goals, cell) == 0 && taken.insert(cell).second) {
            ground.push_back(cell);
        }
        grid.forEachStep<Way::Out>(index, [&](const Arc& arc) {
            if (search.improves(arc.other, 0)) {
                search.open(entryOf(cell + arc.offset), index, 0);
            }
        });
        return ground.size() == count;
    });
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
    BestFirstSearch<ExactHeap> search(grid.layout().size());
    for (std::size_t index = 0; index < starts.size(); ++index) {
        const std::size_t share = (count - units.size()) / (starts.size() - index);
        const auto wanted = static_cast<std::size_t>(std::ceil(static_cast<double>(share) * cellsEach));
        const std::vector<Cell> ground = groundAround(grid, starts[index], goals, wanted, taken, search);
        for (std::size_t number = 0; number < share; ++number) {
            Unit& unit = units.emplace_back();
            unit.placeAt(grid.shape().topology, ground[number * ground.size() / share]);
            const double aside = number % 2 == 0 ? -0.18 : 0.18;
            unit.position = unit.position + Point{aside + jitter(), aside + jitter()};
        }
    }
    return units;
}

} // namespace navkiln
