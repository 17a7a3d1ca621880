#pragma once

#include "core/base/stop.h"
#include "core/grid/cost_grid.h"
#include "core/grid/heuristic.h"

#include <optional>
#include <span>
#include <vector>

namespace navkiln {

/// The largest scale at which a heuristic is admissible and consistent for every goal.
struct SafeScale {
    double scale = blockedCost;   ///< Infinite when nothing limits it: no steps at all, or the zero heuristic.
    std::optional<Move> tightest; ///< A step or link that sets the limit; a step where both do.

    bool isLink() const { return tightest && tightest->isLink(); }
    /// Forgives the last digits, which differ between ways of writing the same number.
    bool allows(double candidate) const { return candidate <= scale * (1 + 1e-9); }
};

SafeScale largestSafeScale(const CostGrid& grid, Heuristic heuristic);

/// The scale that A* runs at: the one in the settings, else the largest safe one, or 1 where nothing limits that.
double scaleInUse(const CostGrid& grid, const SearchSettings& settings);

/// A query on which A* at weight 1 takes a more expensive route than the cheapest.
struct Witness {
    Cell from;
    Cell to;
    double cost = 0; ///< What A* with the given settings pays, weight included, so that `path` replays it.
    double optimal = 0;
};

/// Looks with bounded, repeatable effort: among the `preferred` cells (a level's markers) first, then around the
/// steps that the heuristic overestimates. Finding none proves nothing.
std::optional<Witness> findWitness(const CostGrid& grid, const SearchSettings& settings,
                                   std::span<const Cell> preferred, StopToken stop = {});

/// Where the heuristic goes wrong for one goal. The weight is left out.
struct GoalAudit {
    /// Row-major: h divided by the true cost where h overestimates, and 0 elsewhere.
    std::vector<float> overestimate;
    std::size_t overestimateCount = 0;
    /// Steps and links over which h falls by more than their cost: the nearest to the goal, up to `stepLimit`.
    std::vector<Move> inconsistentSteps;
    std::size_t inconsistentCount = 0;

    std::size_t bytes() const { return overestimate.size() * sizeof(float); }
};

GoalAudit auditGoal(const CostGrid& grid, const SearchSettings& settings, Cell goal, std::size_t stepLimit,
                    StopToken stop = {});

} // namespace navkiln
