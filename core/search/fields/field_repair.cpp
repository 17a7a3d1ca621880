#include "core/search/fields/field_search.h"
#include "core/search/fields/flow_field.h"

namespace navkiln {
namespace {

/// With more than this share of the cells to redo, starting again is quicker.
constexpr std::size_t repairableShare = 8;

} // namespace

bool FlowField::repair(const CostGrid& after, GridChange change, StopToken stop) {
    const TickCosts tickCosts(after);

    const bool isRepaired = !change.isEverything && tickCosts.ticksPerCost == ticksPerCost_ &&
                            (wide_.empty() ? fitsNarrowLabels(tickCosts) &&
                                                 mend<NarrowLabels>(narrow_, change.cells, after, tickCosts, stop)
                                           : mend<WideLabels>(wide_, change.cells, after, tickCosts, stop));
    if (isRepaired) {
        chooseLinks(after, tickCosts);
    } else {
        *this = FlowField(after, goals_, stop);
    }
    return isRepaired;
}

template <typename Labels>
bool FlowField::mend(LargeArray<typename Labels::Label>& labels, std::vector<CellIndex>& forgotten,
                     const CostGrid& after, const TickCosts& tickCosts, StopToken stop) {
    const auto forgetIfItHas = [&](CellIndex cell, int arrow) {
        if (static_cast<int>(labels[cell] & arrowMask) == arrow) {
            labels[cell] = Labels::unreached;
            forgotten.push_back(cell);
        }
    };

    // Forget every cell whose arrows lead through a changed one. The rest keep routes that still cost the same.
    // Both ends of a move that has gone are changed cells, so the moves that are left lead to all the others.
    std::ranges::for_each(forgotten, [&](CellIndex cell) { labels[cell] = Labels::unreached; });
    const std::size_t most = forgotten.size() + std::max<std::size_t>(layout_.size() / repairableShare, 4096);
    for (std::size_t at = 0; at < forgotten.size(); ++at) {
        after.forEachIn(forgotten[at], [&](const Arc& arc) {
            forgetIfItHas(arc.other, arc.isLink() ? linkArrow : oppositeDirection(shape_.topology, arc.direction));
        });
        if (forgotten.size() > most) {
            return false;
        }
    }

    std::vector<CellIndex> sources;
    for (const CellIndex cell : forgotten) {
        after.forEachOut(cell, [&](const Arc& arc) {
            if (labels[arc.other] != Labels::unreached) {
                sources.push_back(arc.other);
            }
        });
    }
    for (const Cell goal : goals_) {
        if (after.canStand(goal) && labels[layout_.indexOf(goal)] == Labels::unreached) {
            labels[sources.emplace_back(layout_.indexOf(goal))] = goalArrow;
        }
    }
    return FieldSearch<Labels, true>(after, tickCosts, labels.data()).spread(sources, stop);
}

} // namespace navkiln
