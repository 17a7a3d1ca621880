#include "core/search/prepared/landmarks.h"

#include "core/search/prepared/landmark_survey.h"
#include "core/search/prepared/outward_search.h"

namespace navkiln {
namespace {

/// Better landmarks save little on a small map, and on a huge one the candidates take too long to try.
std::size_t candidatesFor(const GridShape& shape) {
    const std::size_t pairs = std::min(shape.cellCount() / 2048 + Landmarks::count, 55'000'000 / shape.cellCount());
    return std::clamp<std::size_t>(2 * pairs, Landmarks::count, 96);
}

/// Searches from two cells at a time however many threads there are, so that those do not change the result.
class LandmarkFinder {
public:
    LandmarkFinder(const CostGrid& grid, LargeArray<Landmarks::Costs>& table, const ParallelLoop& loop, StopToken stop)
        : grid_(grid), table_(table), loop_(loop), stop_(stop), survey_(grid, stop) {}

    /// Returns the cost of a unit.
    double fillTable() {
        // From one end of the map, few costs are much above the highest. Capping those is safe.
        CellIndex end = 0;
        const LargeArray<double>* ticks = nullptr;
        runLoop(loop_, 2, [&](std::size_t task) {
            if (task == 0) {
                table_.assign(grid_.layout().size(), {});
            } else if (!survey_.sites().empty()) {
                end = farthestSite(searches_[0].from(survey_.sites()[0], stop_));
                ticks = &searches_[0].from(end, stop_);
            }
        });
        if (ticks == nullptr) {
            return 1;
        }
        std::vector candidates{end, farthestSite(*ticks)};
        ticksInUnit_ = 1.25 * std::max((*ticks)[candidates[1]], 1.0) / Landmarks::noWay;
        recordPair(
            [&](std::size_t one) { return take(one == 0 ? *ticks : searches_[1].from(candidates[1], stop_), one); });
        while (candidates.size() < candidatesFor(grid_.shape())) {
            const std::array pair = survey_.nextCandidates();
            recordPair(
                [&](std::size_t one) { return take(searches_[one].from(pair[one], stop_), candidates.size() + one); });
            candidates.insert(candidates.end(), pair.begin(), pair.end());
        }
        if (candidates.size() > Landmarks::count) {
            keepBestOf(candidates);
        }
        return ticksInUnit_ / tickCosts_.ticksPerCost;
    }

private:
    void recordPair(const std::function<std::vector<std::int16_t>(std::size_t)>& search) {
        std::array<std::vector<std::int16_t>, 2> costs;
        runLoop(loop_, 2, [&](std::size_t one) { costs[one] = search(one); });
        std::ranges::for_each(costs, [&](auto& known) { survey_.record(std::move(known)); });
    }

    CellIndex farthestSite(const LargeArray<double>& ticks) const {
        return std::ranges::max(survey_.sites(), {}, [&](CellIndex site) { return ticks[site]; });
    }

    /// Returns the costs to the sites, and fills that column of the table if it has one.
    std::vector<std::int16_t> take(const LargeArray<double>& ticks, std::size_t column) {
        const auto unitsAt = [&, unitsInTick = 1 / ticksInUnit_](std::size_t cell) {
            return static_cast<std::int16_t>(std::min<double>(ticks[cell] * unitsInTick, Landmarks::noWay));
        };
        for (std::size_t cell = 0; column < Landmarks::count && cell < table_.size(); ++cell) {
            table_[cell][column] = unitsAt(cell);
        }
        std::vector<std::int16_t> costs(survey_.sites().size());
        std::ranges::transform(survey_.sites(), costs.begin(), unitsAt);
        return costs;
    }

    /// The table holds the first candidates. Better ones take the columns of those that are not chosen.
    void keepBestOf(const std::vector<CellIndex>& candidates) {
        std::vector<std::size_t> chosen = survey_.best(Landmarks::count);
        std::vector<std::size_t> freed;
        for (std::size_t column = 0; column < Landmarks::count; ++column) {
            if (std::erase(chosen, column) == 0) {
                freed.push_back(column);
            }
        }
        runLoop(loop_, 2, [&](std::size_t one) {
            for (std::size_t at = one; at < chosen.size(); at += 2) {
                take(searches_[one].from(candidates[chosen[at]], stop_), freed[at]);
            }
        });
    }

    const CostGrid& grid_;
    LargeArray<Landmarks::Costs>& table_;
    const ParallelLoop& loop_;
    StopToken stop_;
    LandmarkSurvey survey_;
    TickCosts tickCosts_{grid_};
    std::array<OutwardSearch, 2> searches_{{{grid_, tickCosts_}, {grid_, tickCosts_}}};
    double ticksInUnit_ = 1;
};

} // namespace

Landmarks findLandmarks(const CostGrid& grid, LargeArray<Landmarks::Costs>& storage, const ParallelLoop& loop,
                        StopToken stop) {
    const double unit = LandmarkFinder(grid, storage, loop, stop).fillTable();
    return {unit, storage};
}

} // namespace navkiln
