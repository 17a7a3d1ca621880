#include "core/search/queries/compare.h"

#include "app/cli/commands/commands.h"
#include "app/cli/level_files.h"
#include "app/cli/output/table.h"
#include "app/cli/query.h"
#include "core/formats/json_writer.h"
#include "core/formats/level_file.h"
#include "core/playtest/sweep.h"
#include "core/text/numbers.h"

#include <QStringList>

#include <iostream>

namespace navkiln::cli {
namespace {

const std::string defaultWeights = "1,1.5,2,5";

std::vector<double> weightsOf(const Arguments& arguments) {
    const QString list =
        QString::fromStdString(arguments.has("--weights") ? arguments.text("--weights") : defaultWeights);
    std::vector<double> weights;
    for (const QString& word : list.split(',')) {
        weights.push_back(numberInRange("--weights", word.trimmed().toStdString(), 0, maxWeight));
    }
    return weights;
}

void writeRunsJson(const std::vector<ComparedRun>& runs) {
    JsonWriter json;
    json.beginObject().key("runs").beginArray();
    for (const ComparedRun& run : runs) {
        json.beginObject().member("algorithm", nameOf(run.algorithm)).member("weight", run.weight);
        json.member("found", run.path.found).member("cost", run.path.found ? run.path.cost : blockedCost);
        json.member("expanded", run.path.expanded).end();
    }
    json.end().end();
}

void printRunsCsv(const std::vector<ComparedRun>& runs) {
    printCsvRow({"algorithm", "weight", "cost", "expanded"});
    for (const ComparedRun& run : runs) {
        printCsvRow({nameOf(run.algorithm), exactText(run.weight), run.path.found ? roundedText(run.path.cost, 6) : "",
                     std::to_string(run.path.expanded)});
    }
}

void printRuns(const std::vector<ComparedRun>& runs) {
    const Path& best = runs.front().path;
    std::vector<TableRow> rows{{"search", "cost", "extra cost", "expanded", "of Dijkstra's"}};
    for (const ComparedRun& run : runs) {
        const std::string extra = roundedText(best.cost > 0 ? 100 * (run.path.cost / best.cost - 1) : 0, 2);
        const double share = 100.0 * static_cast<double>(run.path.expanded) / static_cast<double>(best.expanded);
        rows.push_back({run.algorithm == Algorithm::Dijkstra ? "Dijkstra" : "A* at weight " + exactText(run.weight),
                        QString::number(run.path.cost, 'f', 3).toStdString(), extra == "0" ? "none" : "+" + extra + "%",
                        std::to_string(run.path.expanded), QString::number(share, 'f', 1).toStdString() + "%"});
    }
    std::cout << "From " << cellText(best.cells.front()) << " to " << cellText(best.cells.back()) << ":\n\n";
    printTable("lrrrr", rows);
}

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

/// The options that only a sweep reads.
std::vector<Parameter> sweepParameters() {
    return {{"--pairs", "N", "How many random pairs a sweep adds to the routes (default: 100)"},
            {"--seed", "K", "Chooses the pairs (default: 1)"},
            {"--tolerance", "PERCENT", "The excess cost that the best weight may have (default: 5)"},
            {"--excess", "WHICH", "What the tolerance limits: " + allNames<Excess>() + " (default: mean)"}};
}

/// With no start: every weight over the level's routes and a sample of pairs.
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

Exit runCompare(const Arguments& arguments) {
    if (arguments.has("--from") != arguments.has("--to")) {
        throw UsageError("give both --from and --to, or neither for a sweep over the level");
    }
    if (!arguments.has("--from")) {
        return printSweep(arguments, arguments.has("--weights")
                                         ? weightsOf(arguments)
                                         : std::vector(sweptWeights.begin(), sweptWeights.end()));
    }
    for (const Parameter& parameter : sweepParameters()) {
        if (arguments.has(parameter.names)) {
            throw UsageError(parameter.names + " is for a sweep, so it cannot go with --from");
        }
    }
    const std::vector<double> weights = weightsOf(arguments);
    const Level level = readLevelFile(arguments.path("LEVEL")).level;
    const CostGrid grid = gridOf(arguments, level);
    const auto [from, to] = endsOf(arguments, level, grid);
    const std::vector<ComparedRun> runs = compareWeights(grid, from, to, searchOf(arguments, level), weights);
    const bool found = runs.front().path.found;
    if (arguments.wantsJson()) {
        writeRunsJson(runs);
    } else if (arguments.format() == "csv") {
        printRunsCsv(runs);
    } else if (found) {
        printRuns(runs);
    } else {
        std::cout << noPathLine(grid, from, to) << '\n';
    }
    return found ? Exit::Fine : Exit::No;
}

} // namespace

Command compareCommand() {
    std::vector<Parameter> own{
        {"--from", "PLACE", "The start: X,Y or a marker's name. Without it, sweep the whole level"},
        {"--to", "PLACE", "The goal: X,Y or a marker's name"},
        {"--weights", "LIST", "The weights for A* (default: " + defaultWeights + ", and more for a sweep)"}};
    std::ranges::copy(sweepParameters(), std::back_inserter(own));
    return {.name = "compare",
            .summary = "Compare Dijkstra with A* at several weights; exits 1 when there is no path",
            .parameters = queryParameters(own),
            .examples = {"village.yaml --from start --to exit", "village.yaml --from 2,4 --to 28,6 --weights 1,1.2,3",
                         "village.yaml --tolerance 2 --excess worst", "village.yaml --pairs 1000 --format csv"},
            .formats = {"text", "json", "csv"},
            .run = runCompare};
}

} // namespace navkiln::cli
