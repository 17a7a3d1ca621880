#include "core/search/analyses/admissibility.h"
#include "core/search/queries/path_finder.h"

#include <random>
#include <unordered_map>

namespace navkiln {
namespace {

// Effort is counted in closed cells, not in time, so that every machine finds the same witness.
constexpr std::ptrdiff_t markerEffort = 150'000;
constexpr std::ptrdiff_t probingEffort = 150'000;
constexpr std::size_t mostMarkers = 12;
constexpr std::size_t goalsForEachStart = 64;

/// A more expensive route counts from the first ratio, which is far above rounding; the second is plain to see.
constexpr double realExcess = 1.0001;
constexpr double visibleExcess = 1.1;

class WitnessHunt {
public:
    WitnessHunt(const CostGrid& grid, const SearchSettings& settings, StopToken stop)
        : grid_(grid), settings_(settings), stop_(stop), finder_(grid) {}

    const std::optional<Witness>& best() const { return best_; }

    void tryMarkers(std::span<const Cell> markers) {
        effort_ = markerEffort;
        markers = markers.first(std::min(markers.size(), mostMarkers));
        for (const Cell from : markers) {
            for (const Cell to : markers) {
                if (from != to && !finished()) {
                    if (const Path cheapest = search(from, to, Algorithm::Auto, {}); cheapest.found) {
                        tryQuery(from, to, cheapest.cost);
                    }
                }
            }
        }
    }

    void probeAroundFaults() {
        effort_ = probingEffort;
        const std::vector<Move> faults = overestimatedMoves();
        for (unsigned round = 0; !faults.empty() && !finished(); ++round) {
            // Near and small first: a short witness is the easiest to understand.
            const int radius = 2 << round % 4;
            const Move& fault = faults[pick(faults.size())];
            const auto around = [&] { return static_cast<int>(pick(2 * radius + 1)) - radius; };
            const Cell start = fault.from + Cell{around(), around()};
            effort_ -= 4;
            if (grid_.canStand(start)) {
                probeFrom(start, 16 * radius * radius);
            }
        }
    }

private:
    /// The cheapest way to a cell from a probe's start.
    struct Reached {
        Cell cell;
        double cost = 0;
        std::size_t parent = 0; ///< An earlier index in the same list.
    };

    bool finished() const { return effort_ <= 0 || bestExcess_ >= visibleExcess; }
    /// The standard distributions differ between libraries; the engine does not.
    std::size_t pick(std::size_t count) { return random_() % count; }

    double estimate(Cell from, Cell to) const {
        return *settings_.scale * heuristicDistance(settings_.heuristic, grid_.shape(), from, to);
    }

    Path search(Cell from, Cell to, Algorithm algorithm, const SearchSettings& settings) {
        finder_.limitExpansions(markerEffort / 2);
        Path path = finder_.find(from, to, algorithm, settings, stop_);
        effort_ -= static_cast<std::ptrdiff_t>(path.expanded + path.cells.size());
        return path;
    }

    void tryQuery(Cell from, Cell to, double optimal) {
        const double unweighted = search(from, to, Algorithm::AStar, {settings_.heuristic, settings_.scale}).cost;
        if (unweighted <= optimal * bestExcess_) {
            return;
        }
        const double paid = settings_.weight == 1 ? unweighted : search(from, to, Algorithm::AStar, settings_).cost;
        const Path cheapest = search(from, to, Algorithm::Auto, {});
        if (const double excess = std::min(unweighted, paid) / optimal; cheapest.found && excess > bestExcess_) {
            bestExcess_ = excess;
            best_ = {from, to, paid, cheapest.cost};
        }
    }

    /// Of every kind that there is, and from all over the map.
    std::vector<Move> overestimatedMoves() {
        std::vector<Move> faults;
        const auto consider = [&](const Move& move) {
            if (estimate(move.from, move.to) > move.cost * realExcess) {
                faults.push_back(move);
            }
        };
        std::ranges::for_each(grid_.sampleSteps(), consider);
        grid_.forEachLinkEdge(consider);
        const GridShape& shape = grid_.shape();
        const std::size_t samples = std::min<std::size_t>(shape.cellCount() / 4, 2000);
        for (std::size_t sample = 0; sample < samples; ++sample) {
            const Cell from{static_cast<int>(pick(shape.width)), static_cast<int>(pick(shape.height))};
            grid_.forEachMoveFrom(from, consider);
        }
        return faults;
    }

    /// The cells nearest to the start, by one Dijkstra search.
    std::vector<Reached> nearestTo(Cell start, std::size_t count) {
        SearchTrace trace;
        finder_.limitExpansions(count);
        finder_.explore(start, stop_, trace);
        effort_ -= static_cast<std::ptrdiff_t>(2 * trace.closed.size());

        std::unordered_map<CellIndex, std::size_t> indices(2 * trace.closed.size());
        for (const Cell cell : trace.closed) {
            indices.emplace(grid_.layout().indexOf(cell), indices.size());
        }
        std::vector<Reached> tree(trace.closed.size());
        for (const SearchTrace::Opening& opening : trace.openings) {
            if (const auto index = indices.find(grid_.layout().indexOf(opening.cell)); index != indices.end()) {
                tree[index->second] = {opening.cell, opening.g, opening.step == 0 ? 0 : opening.step - 1};
            }
        }
        return tree;
    }

    /// A* never pays more than the highest f along a cheapest route, so most goals are ruled out without a search.
    bool couldMislead(const std::vector<Reached>& tree, const Reached& goal) {
        std::ptrdiff_t steps = 0;
        std::size_t index = goal.parent;
        for (; index != 0 && tree[index].cost + estimate(tree[index].cell, goal.cell) <= goal.cost * bestExcess_;
             ++steps) {
            index = tree[index].parent;
        }
        effort_ -= steps / 8;
        return index != 0;
    }

    void probeFrom(Cell start, std::size_t reach) {
        const std::vector<Reached> tree = nearestTo(start, reach);
        std::vector<const Reached*> goals;
        for (const Reached& goal : tree) {
            if (couldMislead(tree, goal)) {
                goals.push_back(&goal);
            }
        }
        const std::size_t stride = goals.size() / goalsForEachStart + 1;
        for (std::size_t index = pick(stride); index < goals.size() && !finished(); index += stride) {
            tryQuery(start, goals[index]->cell, goals[index]->cost);
        }
    }

    const CostGrid& grid_;
    SearchSettings settings_;
    StopToken stop_;
    PathFinder finder_;
    std::mt19937 random_;
    std::ptrdiff_t effort_ = 0;
    std::optional<Witness> best_;
    double bestExcess_ = realExcess;
};

} // namespace

std::optional<Witness> findWitness(const CostGrid& grid, const SearchSettings& settings,
                                   std::span<const Cell> preferred, StopToken stop) {
    if (!settings.scale || largestSafeScale(grid, settings.heuristic).allows(*settings.scale)) {
        return std::nullopt;
    }
    WitnessHunt hunt(grid, settings, stop);
    hunt.tryMarkers(preferred);
    if (!hunt.best()) {
        hunt.probeAroundFaults();
    }
    return hunt.best();
}

} // namespace navkiln
