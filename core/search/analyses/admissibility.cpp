#include "core/search/analyses/admissibility.h"

#include "core/search/fields/flow_field.h"

#include <queue>

#include <tuple>

namespace navkiln {
namespace {

/// Keeps the steps nearest to the goal, however many it is shown.
class NearestSteps {
public:
    explicit NearestSteps(std::size_t limit) : limit_(limit) {}

    void offer(double distance, const Move& step) {
        const Ranked ranked{distance, step};
        if (kept_.size() < limit_) {
            kept_.push(ranked);
        } else if (limit_ > 0 && ranked < kept_.top()) {
            kept_.pop();
            kept_.push(ranked);
        }
    }

    /// The nearest first.
    std::vector<Move> take() {
        std::vector<Move> steps(kept_.size());
        for (; !kept_.empty(); kept_.pop()) {
            steps[kept_.size() - 1] = kept_.top().second;
        }
        return steps;
    }

private:
    using Ranked = std::pair<double, Move>;

    std::size_t limit_;
    std::priority_queue<Ranked> kept_;
};

} // namespace

SafeScale largestSafeScale(const CostGrid& grid, Heuristic heuristic) {
    SafeScale safe;
    const auto tighten = [&](const Move& move) {
        const double distance = heuristicDistance(heuristic, grid.shape(), move.from, move.to);
        // Rounding must not make a diagonal or a link the cause where a plain step sets the same limit.
        if (distance > 0 && move.cost / distance < safe.scale * (1 - 1e-12)) {
            safe = {move.cost / distance, move};
        }
    };
    for (const bool straight : {true, false}) {
        for (const Move& step : grid.sampleSteps()) {
            if ((step.from.x == step.to.x || step.from.y == step.to.y) == straight) {
                tighten(step);
            }
        }
    }
    grid.forEachLinkEdge(tighten);
    return safe;
}

double scaleInUse(const CostGrid& grid, const SearchSettings& settings) {
    const double scale = settings.scale ? *settings.scale : largestSafeScale(grid, settings.heuristic).scale;
    return scale == blockedCost ? 1 : scale;
}

GoalAudit auditGoal(const CostGrid& grid, const SearchSettings& settings, Cell goal, std::size_t stepLimit,
                    StopToken stop) {
    const GridShape& shape = grid.shape();
    GoalAudit audit{.overestimate = std::vector<float>(shape.cellCount())};
    const double scale = scaleInUse(grid, settings);
    const SafeScale safe = largestSafeScale(grid, settings.heuristic);
    if (!grid.canStand(goal) || safe.allows(scale)) {
        return audit;
    }

    const FlowField field(grid, std::span(&goal, 1), stop);
    const Heuristic heuristic = resolveHeuristic(settings.heuristic, shape);
    const double diagonal = assumedDiagonal(heuristic, shape);
    const auto distance = [&](Cell cell) {
        return measureDistance(heuristic, shape.topology, cell, goal, 1, diagonal);
    };
    NearestSteps nearest(stepLimit);
    const auto auditMove = [&](const Move& move, double fromDistance) {
        if (scale * (fromDistance - distance(move.to)) > move.cost * (1 + 1e-9)) {
            ++audit.inconsistentCount;
            nearest.offer(fromDistance, move);
        }
    };

    for (int y = 0; y < shape.height; ++y) {
        stop.throwIfRequested();
        for (int x = 0; x < shape.width; ++x) {
            const Cell cell{x, y};
            const double left = distance(cell);
            // The margin is above the field's own rounding.
            if (const double cost = field.costAt(cell); scale * left > cost * (1 + 2e-7)) {
                const double ratio = std::min<double>(scale * left / cost, std::numeric_limits<float>::max());
                audit.overestimate[shape.offsetOf(cell)] = static_cast<float>(ratio);
                ++audit.overestimateCount;
            }
            grid.forEachMoveFrom(cell, [&](const Move& move) { auditMove(move, left); });
        }
    }
    audit.inconsistentSteps = nearest.take();
    return audit;
}

} // namespace navkiln
