#include "tests/bench/textbook_search.h"

#include "core/grid/heuristic.h"

#include <queue>

namespace navkiln::bench {

TextbookSearch::TextbookSearch(const Ground& ground)
    : topology_(ground.shape.topology), stride_(ground.shape.width + 2),
      cheapest_(std::ranges::min(ground.terrainCosts)),
      costs_(static_cast<std::size_t>(stride_) * (ground.shape.height + 2), blockedCost), totals_(costs_.size()),
      parents_(costs_.size()), stamps_(costs_.size()) {
    for (int y = 0; y < ground.shape.height; ++y) {
        for (int x = 0; x < ground.shape.width; ++x) {
            costs_[indexOf({x, y})] =
                static_cast<float>(ground.terrainCosts[ground.terrain[ground.shape.offsetOf({x, y})]]);
        }
    }
}

template <Topology Grid, bool IsField>
void TextbookSearch::search(Cell source, Cell target) {
    constexpr Heuristic heuristic = IsField ? Heuristic::Zero : isHex(Grid) ? Heuristic::Hex : Heuristic::Octile;
    const double diagonal = cheapest_ * (Grid == Topology::Square8 ? std::numbers::sqrt2 : 2);
    const int end = IsField ? -1 : indexOf(target);
    using Entry = std::pair<double, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
    stamp_ += 2;
    totals_[indexOf(source)] = 0;
    waiting.emplace(0, indexOf(source));
    while (!waiting.empty() && waiting.top().second != end) {
        const int here = waiting.top().second;
        waiting.pop();
        if (stamps_[here] > stamp_) {
            continue;
        }
        stamps_[here] = stamp_ + 1;
        const Cell cell{here % stride_ - 1, here / stride_ - 1};
        for (int direction = 0; direction < directionCount(Grid); ++direction) {
            const Cell next = neighbour(Grid, cell, direction);
            const int there = indexOf(next);
            const bool isCorner = isDiagonal(Grid, direction);
            if (stamps_[there] > stamp_ || costs_[there] == blockedCost ||
                (isCorner &&
                 (costs_[here + next.x - cell.x] == blockedCost || costs_[there - next.x + cell.x] == blockedCost))) {
                continue;
            }
            const double total = totals_[here] + (isCorner ? std::numbers::sqrt2 : 1) * costs_[IsField ? here : there];
            if (stamps_[there] < stamp_ || total < totals_[there]) {
                stamps_[there] = stamp_;
                totals_[there] = total;
                parents_[there] = here;
                waiting.emplace(total + measureDistance(heuristic, Grid, next, target, cheapest_, diagonal), there);
            }
        }
    }
}

template <bool IsField>
double TextbookSearch::costTo(Cell source, Cell target) {
    if (topology_ == Topology::Square8) {
        search<Topology::Square8, IsField>(source, target);
    } else if (topology_ == Topology::Square4) {
        search<Topology::Square4, IsField>(source, target);
    } else {
        search<Topology::HexOddR, IsField>(source, target);
    }
    return source == target || stamps_[indexOf(target)] >= stamp_ ? totals_[indexOf(target)] : blockedCost;
}

double TextbookSearch::field(Cell sample, Cell goal) {
    return costTo<true>(goal, sample);
}

double TextbookSearch::query(Cell start, Cell goal) {
    return costTo<false>(start, goal);
}

} // namespace navkiln::bench
