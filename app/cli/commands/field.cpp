#include "app/cli/commands/commands.h"
#include "app/cli/level_files.h"
#include "app/cli/output/table.h"
#include "app/cli/output/text_map.h"
#include "app/cli/query.h"
#include "core/bake/field_codec.h"
#include "core/formats/export/exports.h"
#include "core/level/agent_profile.h"
#include "core/text/numbers.h"

#include <iostream>

namespace navkiln::cli {
namespace {

void printField(const Level& level, const Field& field, const DecodedField& flow) {
    std::size_t reaching = 0;
    Cell farthest;
    double costliest = -1;
    forEachCell(level.grid.bounds(), [&](Cell cell) {
        if (const double cost = flow.costAt(cell); cost != blockedCost) {
            ++reaching;
            farthest = cost > costliest ? cell : farthest;
            costliest = std::max(costliest, cost);
        }
    });
    std::cout << "Field " << inQuotes(field.name) << " leads "
              << AgentProfile(level, field.agent, field.closed).description() << " to " << nameList(field.goals)
              << ".\n\n";
    printTable("ll", {{"reaches a goal", std::to_string(reaching) + " of " + counted(level.grid.cellCount(), "cell")},
                      {"most expensive start", cellText(farthest) + " at " + roundedText(costliest)}});
    const auto mark = [&](Cell cell) -> std::string {
        const auto next = flow.next(cell);
        return next ? arrowText(level.grid.topology, cell, *next) : flow.costAt(cell) == 0 ? "◎" : "";
    };
    if (!printMap(level, mark, "◎ goal   » takes a link")) {
        std::cout << "\nThe level is too large to draw here; --format json gives every cell.\n";
    }
}

Exit runField(const Arguments& arguments) {
    const LevelFile file = readLevelFile(arguments.path("LEVEL"));
    const Field& field = entryNamed(file.level.fields, "field", arguments.text("NAME"));
    if (!confirmFreshBake(file, arguments)) {
        return Exit::No;
    }
    const DecodedField flow(entryNamed(file.bake->fields, "baked field", field.name).data, file.level.grid);
    if (arguments.wantsJson()) {
        JsonWriter json;
        writeField(json.beginObject(), flow);
        json.end();
    } else {
        printField(file.level, field, flow);
    }
    return Exit::Fine;
}

} // namespace

Command fieldCommand() {
    return {.name = "field",
            .summary = "Show a baked flow field; exits 1 unless the bake is fresh",
            .parameters = {levelParameter(), {"NAME", "", "One of the level's fields", Parameter::Count::Required}},
            .examples = {"village.yaml to-exit", "village.yaml to-exit --format json"},
            .run = runField};
}

} // namespace navkiln::cli
