#include "app/cli/sweep_report.h"

#include "app/cli/output/table.h"
#include "app/cli/query.h"
#include "core/formats/json_writer.h"
#include "core/formats/level_file.h"
#include "core/playtest/sweep.h"

#include <iostream>

namespace navkiln::cli {
namespace {

std::string algorithmName(std::span<const SweepRow> rows, const SweepRow& row) {
    return &row == rows.data() ? "dijkstra" : "astar";
}

void writeSweepJson(std::span<const SweepRow> rows, std::size_t queries, const SweepRow* best) {
    JsonWriter json;
    json.beginObject().member("queries", queries);
    json.member("best_weight", best != nullptr ? std::optional(best->weight) : std::nullopt).key("runs").beginArray();
    for (const SweepRow& row : rows) {
        json.beginObject().member("algorithm", algorithmName(rows, row)).member("weight", row.weight);
        json.member("cost", row.cost).member("expanded", row.expanded).member("saved", row.saved);
        json.member("mean_excess", row.meanExcess).member("worst_excess", row.worstExcess);
        json.member("worst_from", row.worstQuery.first).member("worst_to", row.worstQuery.second).end();
    }
    json.end().end();
}

void printSweepCsv(std::span<const SweepRow> rows) {
    printCsvRow({"algorithm", "weight", "cost", "expanded", "saved", "mean_excess", "worst_excess"});
    for (const SweepRow& row : rows) {
        printCsvRow({algorithmName(rows, row), exactText(row.weight), roundedText(row.cost, 6),
                     std::to_string(row.expanded), roundedText(row.saved, 6), roundedText(row.meanExcess, 6),
                     roundedText(row.worstExcess, 6)});
    }
}

} // namespace

std::vector<Parameter> sweepParameters() {
    return {{"--pairs", "N", "How many random pairs a sweep adds to the routes (default: 100)"},
            {"--seed", "K", "Chooses the pairs (default: 1)"},
            {"--tolerance", "PERCENT", "The excess cost that the best weight may have (default: 5)"},
            {"--excess", "WHICH", "What the tolerance limits: " + allNames<Excess>() + " (default: mean)"}};
}

Exit printSweep(const Arguments& arguments, const std::vector<double>& weights) {
    const int pairs = arguments.whole("--pairs", 0, maxSweepPairs, defaultSweepPairs);
    const double percent = arguments.number("--tolerance", 0, 1000, 100 * defaultTolerance);
    const Excess excess = arguments.choice("--excess", Excess::Mean);
    const Level level = readLevelFile(arguments.path("LEVEL")).level;
    const CostGrid grid = gridOf(arguments, level);

    const std::vector<CellPair> queries = sweepQueries(level, grid, pairs, arguments.seed());
    const std::vector<SweepRow> rows = sweepWeights(grid, queries, searchOf(arguments, level), weights);
    const SweepRow* best = queries.empty() ? nullptr : bestRow(rows, percent / 100, excess);
    if (arguments.wantsJson()) {
        writeSweepJson(rows, queries.size(), best);
    } else if (arguments.format() == "csv") {
        printSweepCsv(rows);
    } else if (queries.empty()) {
        std::cout << "There is nothing to compare: no route or pair of cells has a path.\n";
    } else {
        std::cout << "Over " << queries.size() << (queries.size() == 1 ? " query" : " queries") << ":\n\n";
        printTable("lrrrr", sweepTable(rows));
        std::cout << '\n'
                  << (best != nullptr ? "Weight " + exactText(best->weight) + " saves the most work"
                                      : "No weight stays")
                  << " within a " << nameOf(excess) << " excess of " << exactText(percent) << "%.\n";
    }
    return queries.empty() ? Exit::No : Exit::Fine;
}

} // namespace navkiln::cli
