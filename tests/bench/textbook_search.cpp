#include "tests/bench/textbook_search.h"

#include <queue>

namespace navkiln::bench {

TextbookSearch::TextbookSearch(const Ground& ground)
    : stride_(ground.shape.width + 2), cheapest_(std::ranges::min(ground.terrainCosts)),
      costs_(static_cast<std::size_t>(stride_) * (ground.shape.height + 2), blockedCost), totals_(costs_.size()),
      parents_(costs_.size()), stamps_(costs_.size()) {
    for (int y = 0; y < ground.shape.height; ++y) {
        for (int x = 0; x < ground.shape.width; ++x) {
            costs_[indexOf({x, y})] =
                static_cast<float>(ground.terrainCosts[ground.terrain[ground.shape.offsetOf({x, y})]]);
        }
    }
}

template <bool Backwards, typename Estimate>
void TextbookSearch::search(int source, int target, Estimate estimate) {
    using Entry = std::pair<double, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
    stamp_ += 2;
    totals_[source] = 0;
    waiting.emplace(0, source);
    while (!waiting.empty() && waiting.top().second != target) {
        const int here = waiting.top().second;
        waiting.pop();
        if (stamps_[here] > stamp_) {
            continue;
        }
        stamps_[here] = stamp_ + 1;
        for (const Cell step : squareDirections) {
            const int there = here + step.y * stride_ + step.x;
            if (stamps_[there] > stamp_ || costs_[there] == blockedCost || costs_[here + step.x] == blockedCost ||
                costs_[there - step.x] == blockedCost) {
                continue;
            }
            const double length = step.x * step.y == 0 ? 1 : std::numbers::sqrt2;
            const double total = totals_[here] + length * costs_[Backwards ? here : there];
            if (stamps_[there] < stamp_ || total < totals_[there]) {
                stamps_[there] = stamp_;
                totals_[there] = total;
                parents_[there] = here;
                waiting.emplace(total + estimate(there), there);
            }
        }
    }
}

double TextbookSearch::field(Cell goal, Cell sample) {
    search<true>(indexOf(goal), -1, [](int) { return 0.0; });
    return totals_[indexOf(sample)];
}

double TextbookSearch::query(Cell start, Cell goal) {
    search<false>(indexOf(start), indexOf(goal), [&](int index) {
        const int across = std::abs(index % stride_ - 1 - goal.x);
        const int down = std::abs(index / stride_ - 1 - goal.y);
        return cheapest_ * (std::abs(across - down) + std::numbers::sqrt2 * std::min(across, down));
    });
    return totals_[indexOf(goal)];
}

} // namespace navkiln::bench
