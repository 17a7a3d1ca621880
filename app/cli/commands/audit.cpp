#include "app/cli/commands/commands.h"
#include "app/cli/level_files.h"
#include "app/cli/output/table.h"
#include "app/cli/output/text_map.h"
#include "app/cli/query.h"
#include "core/search/analyses/admissibility.h"
#include "core/text/numbers.h"

#include <iostream>

namespace navkiln::cli {
namespace {

void writeAuditJson(const GridShape& shape, const GoalAudit& audit) {
    JsonWriter json;
    json.beginObject().member("overestimate_count", audit.overestimateCount).key("overestimates").beginArray();
    forEachCell(shape, [&](Cell cell, std::size_t offset) {
        if (const double ratio = audit.overestimate[offset]; ratio > 0) {
            json.beginObject().member("cell", cell).member("ratio", ratio).end();
        }
    });
    json.end().member("inconsistent_count", audit.inconsistentCount).key("inconsistent_steps").beginArray();
    for (const Move& step : audit.inconsistentSteps) {
        json.beginObject().member("from", step.from).member("to", step.to).member("cost", step.cost).end();
    }
    json.end().end();
}

void printAudit(const Level& level, Cell goal, const GoalAudit& audit) {
    std::cout << "Towards " << cellText(goal) << ", the heuristic overestimates at "
              << counted(audit.overestimateCount, "cell");
    if (audit.overestimateCount > 0) {
        std::cout << " (up to " << roundedText(std::ranges::max(audit.overestimate), 3) << " times the true cost)";
    }
    std::cout << " and is inconsistent over " << counted(audit.inconsistentCount, "step") << ".\n";
    if (audit.overestimateCount > 0) {
        const auto mark = [&](Cell cell) {
            return cell == goal ? "◎" : audit.overestimate[level.grid.offsetOf(cell)] > 0 ? "▲" : "";
        };
        printMap(level, mark, "◎ goal   ▲ overestimated");
    }
    if (!audit.inconsistentSteps.empty()) {
        std::vector<TableRow> rows{{"from", "to", "cost"}};
        for (const Move& step : audit.inconsistentSteps) {
            rows.push_back({cellText(step.from), cellText(step.to), roundedText(step.cost)});
        }
        std::cout << "\nThe estimate falls by more than the cost over these steps, the nearest to the goal first:\n";
        printTable("llr", rows);
    }
}

Exit runAudit(const Arguments& arguments) {
    constexpr int mostSteps = 1'000'000;
    const int stepLimit = arguments.whole("--steps", 0, mostSteps, arguments.wantsJson() ? 1000 : 10);
    const Level level = readLevelFile(arguments.path("LEVEL")).level;
    const CostGrid grid = gridOf(arguments, level);
    const Cell goal = startOf(grid, areaOf(arguments, "--goal", level));
    if (!grid.canStand(goal)) {
        throw UsageError("the agent cannot stand on the goal " + cellText(goal) + ", so there is nothing to audit");
    }
    const GoalAudit audit = auditGoal(grid, searchOf(arguments, level), goal, stepLimit);
    if (arguments.wantsJson()) {
        writeAuditJson(level.grid, audit);
    } else {
        printAudit(level, goal, audit);
    }
    return audit.overestimateCount + audit.inconsistentCount == 0 ? Exit::Fine : Exit::No;
}

} // namespace

Command auditCommand() {
    return {.name = "audit",
            .summary = "Show where the heuristic is wrong for one goal; exits 1 if anywhere",
            .parameters = queryParameters({
                {"--goal", "PLACE", "X,Y or a marker's name", Parameter::Count::Required},
                {"--steps", "N", "How many inconsistent steps to list (default: 10, or 1000 in JSON)"},
            }),
            .examples = {"village.yaml --goal exit", "village.yaml --goal 40,12 --heuristic manhattan --scale 1"},
            .run = runAudit};
}

} // namespace navkiln::cli
