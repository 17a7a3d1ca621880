#include "core/search/hierarchy/cluster_costs.h"

#include <bit>

namespace navkiln {
namespace {

/// Sweeps a box until nothing improves, for several starts at once. The loops over them compile to vector instructions,
/// which makes this several times as fast as a search from each.
class Sweeper {
public:
    static constexpr std::size_t width = 8;
    using Costs = std::array<float, width>;

    Sweeper(const CostGrid& grid, CellRect box) : grid_(grid), box_(box), stride_(box.width() + 2) {}

    void spreadFrom(std::span<const Cell> starts) {
        costs_.assign(static_cast<std::size_t>(stride_) * (box_.height() + 2), unreached);
        isDue_.assign(costs_.size(), 0);
        for (std::size_t lane = 0; lane < starts.size(); ++lane) {
            costs_[slotOf(starts[lane])][lane] = 0;
            markAround(slotOf(starts[lane]));
        }
        for (int turn = 0; sweep(turn % 2 == 0, turn % 4 == 0 || turn % 4 == 3); ++turn) {
        }
    }

    const Costs& at(Cell cell) const { return costs_[slotOf(cell)]; }

private:
    static constexpr Costs unreached = [] {
        Costs costs{};
        costs.fill(std::numeric_limits<float>::infinity());
        return costs;
    }();

    int slotOf(Cell cell) const { return (cell.y - box_.top + 1) * stride_ + cell.x - box_.left + 1; }

    void markAround(int slot) {
        for (const int row : {slot - stride_, slot, slot + stride_}) {
            std::fill_n(&isDue_[row - 1], 3, 1);
        }
    }

    bool sweep(bool downwards, bool rightwards) {
        bool improved = false;
        for (int row = 0; row < box_.height(); ++row) {
            for (int column = 0; column < box_.width(); ++column) {
                const Cell cell{rightwards ? box_.left + column : box_.right - 1 - column,
                                downwards ? box_.top + row : box_.bottom - 1 - row};
                if (const int slot = slotOf(cell); isDue_[slot] != 0) {
                    if (improve(grid_.layout().indexOf(cell), slot)) {
                        markAround(slot);
                        improved = true;
                    }
                    isDue_[slot] = 0;
                }
            }
        }
        return improved;
    }

    /// False for a gain that may be only rounding, which is not worth another sweep.
    bool improve(CellIndex cell, int slot) {
        const Costs old = costs_[slot];
        Costs best = old;
        grid_.forEachStep<Way::In>(cell, [&](const Arc& arc) {
            const Costs from = costs_[slot + arc.offset.y * stride_ + arc.offset.x];
            const auto price = static_cast<float>(arc.cost);
            for (std::size_t lane = 0; lane < width; ++lane) {
                const float offer = from[lane] + price;
                best[lane] = offer < best[lane] ? offer : best[lane];
            }
        });
        costs_[slot] = best;
        unsigned gains = 0;
        for (std::size_t lane = 0; lane < width; ++lane) {
            gains |= best[lane] < old[lane] * 0.99999F ? ~0U : 0U;
        }
        return gains != 0;
    }

    const CostGrid& grid_;
    CellRect box_;
    int stride_;
    std::vector<Costs> costs_; ///< With a border that stays unreached.
    std::vector<std::uint8_t> isDue_;
};

} // namespace

std::vector<float> costsWithin(const CostGrid& grid, CellRect box, std::span<const Cell> cells) {
    std::vector<float> costs(cells.size() * cells.size());
    Sweeper sweeper(grid, box);
    for (std::size_t first = 0; first < cells.size(); first += Sweeper::width) {
        const std::span starts = cells.subspan(first, std::min(Sweeper::width, cells.size() - first));
        sweeper.spreadFrom(starts);
        for (std::size_t lane = 0; lane < starts.size(); ++lane) {
            for (std::size_t to = 0; to < cells.size(); ++to) {
                costs[(first + lane) * cells.size() + to] = sweeper.at(cells[to])[lane];
            }
        }
    }
    return costs;
}

} // namespace navkiln
