#include "core/search/queries/compare.h"

#include "app/cli/commands/commands.h"
#include "app/cli/level_files.h"
#include "app/cli/output/table.h"
#include "app/cli/query.h"
#include "app/cli/sweep_report.h"
#include "core/base/wording.h"
#include "core/playtest/sweep.h"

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
    const Cell from = cellOf(arguments, "--from", level);
    const Cell to = cellOf(arguments, "--to", level);
    const CostGrid grid = gridOf(arguments, level);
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
