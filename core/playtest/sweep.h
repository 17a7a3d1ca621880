#pragma once

#include "core/base/stop.h"
#include "core/grid/cost_grid.h"
#include "core/level/level.h"

namespace navkiln {

using CellPair = std::pair<Cell, Cell>;

constexpr int maxSweepPairs = 10'000;
constexpr int defaultSweepPairs = 100;
constexpr double defaultTolerance = 0.05;
inline constexpr std::array sweptWeights{1.0, 1.1, 1.2, 1.35, 1.5, 1.75, 2.0, 2.5, 3.0, 4.0, 5.0};

/// The legs of the level's routes, then `count` seeded pairs of cells. Every one has a path on `grid`.
std::vector<CellPair> sweepQueries(const Level& level, const CostGrid& grid, int count, std::uint32_t seed,
                                   StopToken stop = {});

/// How one search did over all the queries. Shares are fractions: 0.05 is 5%.
struct SweepRow {
    double weight = 0; ///< 0 for Dijkstra.
    double cost = 0;
    std::size_t expanded = 0;
    double saved = 0; ///< Of the cells that A* expands at weight 1.
    double meanExcess = 0;
    double worstExcess = 0;
    CellPair worstQuery;
};

/// Dijkstra, then A* at each weight in place of the settings' own. Throws UnfitSearch and Stopped.
std::vector<SweepRow> sweepWeights(const CostGrid& grid, std::span<const CellPair> queries,
                                   const SearchSettings& settings, std::span<const double> weights,
                                   StopToken stop = {});

/// Which excess a tolerance limits.
enum class Excess { Mean, Worst };
template <>
struct Spelling<Excess> {
    static constexpr std::array names{"mean", "worst"};
};

/// The A* row within the tolerance that expands the fewest cells, and of those the lightest; null when none is within.
const SweepRow* bestRow(std::span<const SweepRow> rows, double tolerance, Excess excess);

/// The sweep as people read it, headings first.
std::vector<std::vector<std::string>> sweepTable(std::span<const SweepRow> rows);

} // namespace navkiln
