#include "core/search/fields/flow_field.h"

#include "core/search/fields/field_search.h"

namespace navkiln {

FlowField::FlowField(const CostGrid& grid, std::span<const Cell> goals, StopToken stop)
    : shape_(grid.shape()), layout_(grid.layout()), goals_(goals.begin(), goals.end()) {
    const TickCosts tickCosts(grid);
    ticksPerCost_ = tickCosts.ticksPerCost;
    // Both kinds of label give the same field wherever the narrow ones last, so it is safe to try those first.
    if (!fitsNarrowLabels(tickCosts) || !fill<NarrowLabels>(narrow_, grid, tickCosts, stop)) {
        narrow_ = decltype(narrow_)();
        fill<WideLabels>(wide_, grid, tickCosts, stop);
    }
    chooseLinks(grid, tickCosts);
}

FlowField FlowField::withStoppingCosts(const CostGrid& grid, std::span<const Refuge> prices) {
    const TickCosts tickCosts(grid);
    FlowField field;
    field.shape_ = grid.shape();
    field.layout_ = grid.layout();
    field.ticksPerCost_ = tickCosts.ticksPerCost;
    field.wide_.resize(grid.layout().size());
    std::transform(
        grid.classes(), grid.classes() + grid.layout().size(), field.wide_.begin(),
        [](std::uint8_t costClass) { return costClass == blockedClass ? WideLabels::unreached : goalArrow; });
    // The search neither improves on the lowest label nor spreads it, so that keeps a shunned cell out of every way.
    constexpr WideLabels::Label shunned = 0;
    LargeArray<WideLabels::Label>& labels = field.wide_;
    const auto stopping = [&](const Refuge& refuge) {
        return WideLabels::after(0, std::round(refuge.price * tickCosts.ticksPerCost)) | goalArrow;
    };
    for (const Refuge& refuge : prices) {
        labels[refuge.cell] = refuge.isShunned ? shunned : stopping(refuge);
    }
    LargeArray<CellIndex> sources;
    for (const Refuge& refuge : prices) {
        if (!refuge.isShunned) {
            sources.push_back(refuge.cell);
        }
        grid.forEachOut(refuge.cell, [&](const Arc& arc) {
            if (labels[arc.other] == WideLabels::Label{goalArrow}) {
                sources.push_back(arc.other);
            }
        });
    }
    FieldSearch<WideLabels, true>(grid, tickCosts, labels.data()).spread(sources, {});

    std::vector<std::pair<CellIndex, WideLabels::Label>> waysOut;
    for (const Refuge& refuge : prices) {
        if (refuge.isShunned) {
            WideLabels::Label& best = waysOut.emplace_back(refuge.cell, stopping(refuge)).second;
            grid.forEachOut(refuge.cell, [&](const Arc& arc) {
                const WideLabels::Label offer = WideLabels::after(labels[arc.other], tickCosts.of(arc)) |
                                                (arc.isLink() ? linkArrow : arc.direction);
                best = labels[arc.other] != shunned ? std::min(best, offer) : best;
            });
        }
    }
    for (const auto& [cell, label] : waysOut) {
        labels[cell] = label;
    }
    field.chooseLinks(grid, tickCosts);
    return field;
}

template <typename Labels>
bool FlowField::fill(LargeArray<typename Labels::Label>& labels, const CostGrid& grid, const TickCosts& tickCosts,
                     StopToken stop) {
    labels.assign(layout_.size(), Labels::unreached);
    std::vector<CellIndex> sources;
    for (const Cell goal : goals_) {
        if (grid.canStand(goal)) {
            labels[sources.emplace_back(layout_.indexOf(goal))] = goalArrow;
        }
    }
    constexpr double farApart = 100;
    return tickCosts.maxStep > farApart * tickCosts.cheapestStep
               ? FieldSearch<Labels, true>(grid, tickCosts, labels.data()).spread(sources, stop)
               : FieldSearch<Labels, false>(grid, tickCosts, labels.data()).spread(sources, stop);
}

void FlowField::chooseLinks(const CostGrid& grid, const TickCosts& tickCosts) {
    const auto isTaken = [&]<typename Labels>(Labels, const auto& labels, CellIndex from, CellIndex to, double ticks) {
        return labels[to] != Labels::unreached &&
               labels[from] == (Labels::after(labels[to], Labels::price(ticks)) | linkArrow);
    };
    links_.clear();
    for (std::size_t index = 0; const Move& edge : grid.linkTable().edges()) {
        const CellIndex from = layout_.indexOf(edge.from);
        const CellIndex to = layout_.indexOf(edge.to);
        const double ticks = tickCosts.links[index++];
        if (wide_.empty() ? isTaken(NarrowLabels(), narrow_, from, to, ticks)
                          : isTaken(WideLabels(), wide_, from, to, ticks)) {
            links_.try_emplace(from, to);
        }
    }
}

void FlowField::readArrows(int y, std::uint8_t* arrows) const {
    const auto read = [&](const auto* row) {
        std::transform(row, row + shape_.width, arrows,
                       [](auto label) { return static_cast<std::uint8_t>(label & arrowMask); });
    };
    wide_.empty() ? read(&narrow_[layout_.indexOf({0, y})]) : read(&wide_[layout_.indexOf({0, y})]);
}

std::optional<Cell> FlowField::next(Cell cell) const {
    const std::uint8_t arrow = arrowAt(cell);
    if (arrow == linkArrow) {
        return layout_.cellOf(links_.at(layout_.indexOf(cell)));
    }
    return arrow < linkArrow ? std::optional(neighbour(shape_.topology, cell, arrow)) : std::nullopt;
}

} // namespace navkiln
