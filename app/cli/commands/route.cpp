#include "app/cli/commands/commands.h"
#include "app/cli/level_files.h"
#include "app/cli/output/text_map.h"
#include "app/cli/query.h"
#include "core/formats/export/exports.h"
#include "core/search/smoothing/smoothing.h"
#include "core/text/numbers.h"

#include <iostream>

namespace navkiln::cli {
namespace {

Exit runRoute(const Arguments& arguments) {
    const LevelFile file = readLevelFile(arguments.path("LEVEL"));
    const Route& route = entryNamed(file.level.routes, "route", arguments.text("NAME"));
    if (!confirmFreshBake(file, arguments)) {
        return Exit::No;
    }
    const BakedRoute& baked = entryNamed(file.bake->routes, "baked route", route.name);
    const std::vector<Point> points = waypointCentres(file.level.grid.topology, baked.cells, baked.waypoints);
    if (arguments.wantsJson()) {
        JsonWriter json;
        writeRoute(json.beginObject(), file.level.grid.topology, baked);
        json.end();
    } else {
        std::cout << "Route " << inQuotes(route.name) << (route.loop ? " loops" : " runs") << " through "
                  << nameList(route.via) << ": cost " << roundedText(baked.cost) << " in "
                  << counted(baked.cells.size() - 1, "step") << ".\n";
        printWalk(file.level, baked.cells);
        if (route.smooth) {
            printPoints(points);
        }
    }
    return Exit::Fine;
}

} // namespace

Command routeCommand() {
    return {.name = "route",
            .summary = "Show a baked route; exits 1 unless the bake is fresh",
            .parameters = {levelParameter(), {"NAME", "", "One of the level's routes", Parameter::Count::Required}},
            .examples = {"village.yaml patrol", "village.yaml patrol --format json"},
            .run = runRoute};
}

} // namespace navkiln::cli
