#include "core/balance/territory.h"

#include "core/search/kernels/best_first_search.h"

namespace navkiln {
namespace {

class Claims {
public:
    Claims(const CostGrid& grid, std::span<const Cell> starts, StopToken stop)
        : grid_(grid), owners_(grid.layout().size(), Territory::unreached), first_(grid.layout().size()),
          second_(grid.layout().size()) {
        first_.clear();
        second_.clear();
        for (std::int32_t index = 0; index < std::ssize(starts); ++index) {
            if (!grid.canStand(starts[index])) {
                continue;
            }
            const CellIndex cell = grid.layout().indexOf(starts[index]);
            offer(owners_[cell] == Territory::unreached ? first_ : second_, cell, 0);
            owners_[cell] = index;
        }
        findFirst(stop);
        findSecond(stop);
    }

    std::int32_t ownerOf(CellIndex cell, double margin) const {
        constexpr double slack = 1 + 1e-9; // Costs that tie on paper are contested, however they were rounded.
        return second_.isClosed(cell) && second_.costOf(cell) <= first_.costOf(cell) * (1 + margin) * slack
                   ? Territory::contested
                   : owners_[cell];
    }

private:
    using Search = BestFirstSearch<ExactHeap>;

    static bool offer(Search& search, CellIndex cell, double cost) {
        const bool improves = search.improves(cell, cost);
        if (improves) {
            search.open({cost, 0, 0, cell}, cell, cost);
        }
        return improves;
    }

    void findFirst(StopToken stop) {
        first_.run(stop, [this](CellIndex cell, double cost) {
            grid_.forEachOut(cell, [&](const Arc& arc) {
                if (offer(first_, arc.other, cost + arc.cost)) {
                    owners_[arc.other] = owners_[cell];
                }
            });
            return false;
        });
    }

    /// The runner-up last enters a territory from a cell that it or another rival owns, and then stays inside.
    void findSecond(StopToken stop) {
        for (CellIndex cell = 0; cell < std::ssize(owners_); ++cell) {
            if (owners_[cell] != Territory::unreached) {
                grid_.forEachOut(cell, [&](const Arc& arc) {
                    if (owners_[arc.other] != owners_[cell]) {
                        offer(second_, arc.other, first_.costOf(cell) + arc.cost);
                    }
                });
            }
        }
        second_.run(stop, [this](CellIndex cell, double cost) {
            grid_.forEachOut(cell, [&](const Arc& arc) {
                if (owners_[arc.other] == owners_[cell]) {
                    offer(second_, arc.other, cost + arc.cost);
                }
            });
            return false;
        });
    }

    const CostGrid& grid_;
    std::vector<std::int32_t> owners_; ///< By CellIndex.
    Search first_;
    Search second_;
};

} // namespace

Territory territoryOf(const CostGrid& grid, std::span<const Cell> starts, double margin, StopToken stop) {
    const Claims claims(grid, starts, stop);
    Territory territory{std::vector<std::int32_t>(grid.shape().cellCount()), std::vector<std::size_t>(starts.size())};
    forEachCell(grid.shape(), [&](Cell cell, std::size_t offset) {
        const std::int32_t owner = territory.owners[offset] = claims.ownerOf(grid.layout().indexOf(cell), margin);
        if (owner != Territory::unreached) {
            ++(owner == Territory::contested ? territory.contestedSize : territory.sizes[owner]);
        }
    });
    return territory;
}

} // namespace navkiln
