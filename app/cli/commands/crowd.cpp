#include "app/cli/commands/commands.h"
#include "app/cli/level_files.h"
#include "app/cli/output/table.h"
#include "app/cli/output/text_map.h"
#include "core/base/wording.h"
#include "core/level/agent_grid.h"
#include "core/playtest/crowd_run.h"

#include <iostream>

namespace navkiln::cli {
namespace {

constexpr double longestRun = 3600;

struct Jam {
    Cell cell;
    double seconds;
};

std::vector<Jam> worstJams(const Crowd& crowd) {
    constexpr std::size_t mostListed = 5;
    std::vector<Jam> jams;
    forEachCell(crowd.grid().shape(), [&](Cell cell, std::size_t offset) {
        if (crowd.delays()[offset] >= 1) {
            jams.push_back({cell, crowd.delays()[offset]});
        }
    });
    std::ranges::stable_sort(jams, std::greater<>(), &Jam::seconds);
    jams.resize(std::min(jams.size(), mostListed));
    return jams;
}

std::vector<Point> positionsOf(const Crowd& crowd, bool guards) {
    std::vector<Point> positions;
    for (const Unit& unit : crowd.units()) {
        if ((unit.role == Unit::Role::Guard) == guards) {
            positions.push_back(unit.position);
        }
    }
    return positions;
}

void writeCrowdJson(const Crowd& crowd, int units, const PlanningWork& work) {
    JsonWriter json;
    json.beginObject().member("units", units).member("arrived", crowd.arrived()).member("stranded", crowd.stranded());
    json.member("positions", positionsOf(crowd, false)).member("guards", positionsOf(crowd, true));
    json.member("arrivals", crowd.arrivals()).key("jams").beginArray();
    for (const Jam& jam : worstJams(crowd)) {
        json.beginObject().member("cell", jam.cell).member("seconds", jam.seconds).end();
    }
    json.end()
        .member("fields_built", crowd.counts().fieldsBuilt)
        .member("paths_searched", crowd.counts().pathsSearched);
    json.member("field_work", work.field).member("astar_work", work.searches).end();
}

void printCrowd(const Level& level, const Crowd& crowd, int units, const PlanningWork& work) {
    std::cout << "After " << roundedText(crowd.seconds(), 1) << " s, " << crowd.arrived() << " of "
              << counted(units, "unit") << " had arrived and " << crowd.stranded() << " had no route.\n"
              << "One field settled " << counted(work.field, "cell") << "; an A* for each unit would expand about "
              << work.searches << ".\n";
    std::vector<TableRow> rows{{"worst jams", "seconds lost"}};
    for (const Jam& jam : worstJams(crowd)) {
        rows.push_back({cellText(jam.cell), roundedText(jam.seconds, 0)});
    }
    if (rows.size() > 1) {
        std::cout << '\n';
        printTable("lr", rows);
    }
    std::map<Cell, std::string> marks;
    for (const Unit& unit : crowd.units()) {
        marks[unit.cell] = unit.role == Unit::Role::Guard ? "@" : "o";
    }
    if (!marks.empty()) {
        printMap(level, [&](Cell cell) { return marks.contains(cell) ? marks[cell] : ""; }, "o units, @ a guard");
    }
}

Exit runCrowd(const Arguments& arguments) {
    CrowdSetup setup{.field = arguments.text("--field"), .guards = arguments.has("--guards")};
    setup.units = arguments.whole("--units", 0, maxUnits, setup.units);
    setup.seed = arguments.seed();
    setup.marching = arguments.choice("--marching", setup.marching);
    setup.avoidance = arguments.choice("--avoidance", setup.avoidance);
    setup.routing = arguments.choice("--routing", setup.routing);
    const auto steps = std::lround(arguments.number("--seconds", 0, longestRun, 60) * crowdStepsInSecond);

    const LevelFile file = readLevelFile(arguments.path("LEVEL"));
    if (setup.field.empty() && !file.level.fields.empty()) {
        setup.field = file.level.fields.front().name;
    }
    CrowdRun run(file.level, file.bake.get(), setup);
    for (const std::string& door : arguments.list("--closed")) {
        requireEntry(file.level, {Section::Doors, door});
        run.setDoor(door, true);
    }
    const PlanningWork work = run.compareWork();
    for (long step = 0; step < steps; ++step) {
        run.crowd().step();
    }
    if (arguments.wantsJson()) {
        writeCrowdJson(run.crowd(), setup.units, work);
    } else {
        printCrowd(file.level, run.crowd(), setup.units, work);
    }
    return Exit::Fine;
}

} // namespace

Command crowdCommand() {
    return {.name = "crowd",
            .summary = "Send units from the spawn markers along a flow field",
            .parameters = {levelParameter(),
                           {"--field", "NAME", "The field to follow (default: the first, or the goal markers)"},
                           {"--units", "N", "How many units (default: 200)"},
                           {"--seconds", "S", "How long to simulate (default: 60)"},
                           {"--seed", "K", "Decides where the units start (default: 1)"},
                           {"--avoidance", "NAME", allNames<Avoidance>() + " (default: separation)"},
                           {"--routing", "NAME", allNames<Routing>() + " (default: plain)"},
                           {"--marching", "NAME", allNames<Marching>() + " (default: loose)"},
                           {"--closed", "DOOR", "Shut a door; repeat it for several", Parameter::Count::Any},
                           {"--guards", "", "Put a guard on each looped route"}},
            .examples = {"village.yaml --field to-exit --units 500 --seconds 30",
                         "village.yaml --avoidance orca --marching opposed --seed 7 --format json"},
            .run = runCrowd};
}

} // namespace navkiln::cli
