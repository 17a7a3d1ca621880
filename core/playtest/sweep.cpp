#include "core/playtest/sweep.h"

#include "core/bake/route_plan.h"
#include "core/level/agent_grid.h"
#include "core/parallel/parallel.h"
#include "core/search/analyses/regions.h"
#include "core/search/queries/path_finder.h"
#include "core/text/numbers.h"

#include <random>

namespace navkiln {
namespace {

/// Cells drawn evenly from those that have another in their region, grouped by region.
std::map<std::uint32_t, std::vector<Cell>> sampleGround(const GridShape& shape, const Regions& regions,
                                                        std::size_t count, std::mt19937& random) {
    std::size_t left = 0;
    for (const std::size_t size : regions.sizes) {
        left += size > 1 ? size : 0;
    }
    std::map<std::uint32_t, std::vector<Cell>> sample;
    forEachCell(shape, [&](Cell cell, std::size_t offset) {
        const std::uint32_t region = regions.regionOf[offset];
        if (region != Regions::none && regions.sizes[region] > 1 && random() % left-- < count) {
            sample[region].push_back(cell);
            --count;
        }
    });
    std::erase_if(sample, [](const auto& group) { return group.second.size() < 2; });
    return sample;
}

std::string percentText(double share) {
    return roundedText(100 * share, 2) + "%";
}

} // namespace

std::vector<CellPair> sweepQueries(const Level& level, const CostGrid& grid, int count, std::uint32_t seed,
                                   StopToken stop) {
    std::vector<CellPair> queries;
    PathFinder finder(grid);
    for (const Route& route : level.routes) {
        const std::vector<Cell> stops = routeStopCells(level, route, grid, stop);
        for (std::size_t leg = 1; leg < stops.size(); ++leg) {
            if (stops[leg - 1] != stops[leg] &&
                finder.find(stops[leg - 1], stops[leg], Algorithm::Auto, {}, stop).found) {
                queries.emplace_back(stops[leg - 1], stops[leg]);
            }
        }
    }

    std::mt19937 random(seed); // The standard distributions differ between libraries; the engine does not.
    const auto groups = sampleGround(grid.shape(), connectedRegions(grid, stop), 4 * count + 4096, random);
    std::vector<std::pair<const std::vector<Cell>*, std::size_t>> starts;
    for (const auto& [region, cells] : groups) {
        for (std::size_t place = 0; place < cells.size(); ++place) {
            starts.emplace_back(&cells, place);
        }
    }
    for (int made = 0; made < count && !starts.empty(); ++made) {
        const auto [cells, place] = starts[random() % starts.size()];
        queries.emplace_back((*cells)[place], (*cells)[(place + 1 + random() % (cells->size() - 1)) % cells->size()]);
    }
    return queries;
}

std::vector<SweepRow> sweepWeights(const CostGrid& grid, std::span<const CellPair> queries,
                                   const SearchSettings& settings, std::span<const double> weights, StopToken stop) {
    // Dijkstra, the weights, and weight 1 to measure them by.
    std::vector<SweepRow> rows(weights.size() + 2);
    std::vector<std::vector<double>> costs(rows.size());
    parallelFor(rows.size(), coreCount(), [&](std::size_t index) {
        SweepRow& row = rows[index];
        row.weight = index == 0 ? 0 : index <= weights.size() ? weights[index - 1] : 1;
        PathFinder finder(grid);
        for (const auto& [start, goal] : queries) {
            const Path path = finder.find(start, goal, index == 0 ? Algorithm::Dijkstra : Algorithm::AStar,
                                          {settings.heuristic, settings.scale, row.weight}, stop);
            costs[index].push_back(path.cost);
            row.cost += path.cost;
            row.expanded += path.expanded;
        }
    });
    const auto plainWork = static_cast<double>(rows.back().expanded);
    rows.pop_back();

    for (std::size_t index = 0; index < rows.size() && !queries.empty(); ++index) {
        SweepRow& row = rows[index];
        row.saved = 1 - static_cast<double>(row.expanded) / plainWork;
        row.worstQuery = queries.front();
        for (std::size_t query = 0; query < queries.size(); ++query) {
            const double excess = excessOver(costs[0][query], costs[index][query]);
            row.meanExcess += excess / static_cast<double>(queries.size());
            if (excess > row.worstExcess) {
                row.worstExcess = excess;
                row.worstQuery = queries[query];
            }
        }
    }
    return rows;
}

const SweepRow* bestRow(std::span<const SweepRow> rows, double tolerance, Excess excess) {
    const SweepRow* best = nullptr;
    for (const SweepRow& row : rows.subspan(1)) {
        if ((excess == Excess::Mean ? row.meanExcess : row.worstExcess) <= tolerance &&
            (best == nullptr || std::pair(row.expanded, row.weight) < std::pair(best->expanded, best->weight))) {
            best = &row;
        }
    }
    return best;
}

std::vector<std::vector<std::string>> sweepTable(std::span<const SweepRow> rows) {
    std::vector<std::vector<std::string>> table{{"Weight", "Cells seen", "Work saved", "Extra, mean", "Extra, worst"}};
    for (const SweepRow& row : rows) {
        const bool isDijkstra = &row == rows.data();
        table.push_back({isDijkstra ? "Dijkstra" : exactText(row.weight), std::to_string(row.expanded),
                         isDijkstra ? "" : percentText(row.saved), percentText(row.meanExcess),
                         percentText(row.worstExcess)});
    }
    return table;
}

} // namespace navkiln
