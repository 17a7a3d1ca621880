#include "core/search/field_search.h"
#include "core/search/flow_field.h"

#include <cstring>

namespace navkiln {
namespace {

/// With more than this share of the cells to redo, starting again is quicker.
constexpr std::size_t repairableShare = 8;

/// The cells whose cost, steps or links may differ between two grids of one shape; absent when there are too many.
std::optional<std::vector<CellIndex>> cellsChangedBetween(const CostGrid& before, const CostGrid& after) {
    const Layout& layout = after.layout();
    const GridShape& shape = after.shape();
    const bool isNumberedAlike = before.classCosts() == after.classCosts();
    std::vector<CellIndex> changed;
    for (int y = 0; y < shape.height; ++y) {
        const CellIndex row = layout.indexOf({0, y});
        if (isNumberedAlike && std::memcmp(before.classes() + row, after.classes() + row, shape.width) == 0) {
            continue;
        }
        for (int x = 0; x < shape.width; ++x) {
            if (before.costAt({x, y}) != after.costAt({x, y})) {
                changed.push_back(row + x);
                for (int direction = 0; direction < directionCount(shape.topology); ++direction) {
                    changed.push_back(layout.indexOf(neighbour(shape.topology, {x, y}, direction)));
                }
            }
        }
        if (changed.size() > layout.size()) {
            return std::nullopt;
        }
    }
    if (!std::ranges::equal(before.jumps(), after.jumps())) {
        for (const CostGrid* grid : {&before, &after}) {
            std::ranges::transform(grid->jumps(), std::back_inserter(changed),
                                   [&](const Jump& jump) { return layout.indexOf(jump.from); });
        }
    }
    return changed;
}

} // namespace

bool FlowField::repair(const CostGrid& before, const CostGrid& after, StopToken stop) {
    const Tariff tariff(after);
    std::optional<std::vector<CellIndex>> changed;
    if (after.shape() == shape_ && tariff.ticksPerCost == ticksPerCost_) {
        changed = cellsChangedBetween(before, after);
    }
    const bool isRepaired =
        changed &&
        (wide_.empty() ? fitsNarrowLabels(tariff) && mend<NarrowLabels>(narrow_, *changed, before, after, tariff, stop)
                       : mend<WideLabels>(wide_, *changed, before, after, tariff, stop));
    if (isRepaired) {
        chooseLinks(after, tariff);
    } else {
        *this = FlowField(after, goals_, stop);
    }
    return isRepaired;
}

template <typename Labels>
bool FlowField::mend(LargeArray<typename Labels::Label>& labels, std::vector<CellIndex>& forgotten,
                     const CostGrid& before, const CostGrid& after, const Tariff& tariff, StopToken stop) {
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
    return FieldSearch<Labels, true>(after, tariff, labels.data()).spread(sources, stop);
}

} // namespace navkiln
