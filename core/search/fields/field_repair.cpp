#include "core/grid/grid_changes.h"
#include "core/search/fields/field_search.h"
#include "core/search/fields/flow_field.h"

namespace navkiln {
namespace {

/// With more than this share of the cells to redo, starting again is quicker.
constexpr std::size_t repairableShare = 8;

} // namespace

bool FlowField::repair(const CostGrid& before, const CostGrid& after, StopToken stop) {
    const TickCosts tickCosts(after);
    std::optional<std::vector<CellIndex>> changed;
    if (tickCosts.ticksPerCost == ticksPerCost_) {
        changed = cellsChangedBetween(before, after);
    }
    const bool isRepaired =
        changed && (wide_.empty() ? fitsNarrowLabels(tickCosts) &&
                                        mend<NarrowLabels>(narrow_, *changed, before, after, tickCosts, stop)
                                  : mend<WideLabels>(wide_, *changed, before, after, tickCosts, stop));
    if (isRepaired) {
        chooseLinks(after, tickCosts);
    } else {
        *this = FlowField(after, goals_, stop);
    }
    return isRepaired;
}

template <typename Labels>
bool FlowField::mend(LargeArray<typename Labels::Label>& labels, std::vector<CellIndex>& forgotten,
                     const CostGrid& before, const CostGrid& after, const TickCosts& tickCosts, StopToken stop) {
    const auto forEachAdjacent = [&](const CostGrid& grid, CellIndex cell, auto visit) {
        const std::uint8_t moves = grid.moves()[cell];
        for (unsigned left = layout_.directions(moves); left != 0; left &= left - 1) {
            visit(cell + layout_.offsets(moves)[std::countr_zero(left)], std::countr_zero(left));
        }
    };
    const auto forgetIfItHas = [&](CellIndex cell, int arrow) {
        if (static_cast<int>(labels[cell] & arrowMask) == arrow) {
            labels[cell] = Labels::unreached;
            forgotten.push_back(cell);
        }
    };

    // Forget every cell whose arrows lead through a changed one. The rest keep routes that still cost the same.
    std::ranges::for_each(forgotten, [&](CellIndex cell) { labels[cell] = Labels::unreached; });
    const std::size_t most = forgotten.size() + std::max<std::size_t>(layout_.size() / repairableShare, 4096);
    for (std::size_t place = 0; place < forgotten.size(); ++place) {
        const CellIndex cell = forgotten[place];
        forEachAdjacent(before, cell, [&](CellIndex next, int direction) {
            forgetIfItHas(next, oppositeDirection(shape_.topology, direction));
        });
        for (const LinkTable::Entry& link : before.linksIn().at(cell)) {
            forgetIfItHas(link.there, linkArrow);
        }
        if (forgotten.size() > most) {
            return false;
        }
    }

    std::vector<CellIndex> sources;
    const auto spreadFrom = [&](CellIndex cell, int /*direction*/) {
        if (labels[cell] != Labels::unreached) {
            sources.push_back(cell);
        }
    };
    for (const CellIndex cell : forgotten) {
        forEachAdjacent(after, cell, spreadFrom);
        for (const LinkTable::Entry& link : after.linksOut().at(cell)) {
            spreadFrom(link.there, linkArrow);
        }
    }
    for (const Cell goal : goals_) {
        if (after.canStand(goal) && labels[layout_.indexOf(goal)] == Labels::unreached) {
            labels[sources.emplace_back(layout_.indexOf(goal))] = goalArrow;
        }
    }
    return FieldSearch<Labels, true>(after, tickCosts, labels.data()).spread(sources, stop);
}

} // namespace navkiln
