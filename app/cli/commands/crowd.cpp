#include "app/cli/commands/commands.h"
#include "app/cli/level_files.h"
#include "app/cli/output/table.h"
#include "app/cli/output/text_map.h"
#include "app/cli/picture_file.h"
#include "app/render/painters/crowd_painter.h"
#include "app/render/painters/picture.h"
#include "app/render/text.h"
#include "core/level/agent_grid.h"
#include "core/playtest/crowd_run.h"
#include "core/text/numbers.h"
#include "core/text/wording.h"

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

void writeCohort(JsonWriter& json, const Cohort& cohort) {
    json.member("units", cohort.units).member("arrived", cohort.arrived).member("mean_seconds", cohort.meanSeconds());
    json.member("last_seconds", cohort.arrived > 0 ? cohort.lastSeconds : blockedCost)
        .member("arrivals", cohort.arrivals);
}

void writeCohorts(JsonWriter& json, const CrowdRun& run, const std::vector<Cohort>& cohorts) {
    json.key("spawns").beginArray();
    for (std::size_t index = 0; index < cohorts.size(); ++index) {
        writeCohort(json.beginObject().member("name", run.cohortNames()[index]), cohorts[index]);
        json.end();
    }
    json.end();
}

TableRow cohortRow(const std::string& name, const Cohort& cohort) {
    const auto time = [&](double seconds) { return cohort.arrived > 0 ? roundedText(seconds, 1) + " s" : ""; };
    return {name, std::to_string(cohort.arrived) + " of " + std::to_string(cohort.units), time(cohort.meanSeconds()),
            time(cohort.lastSeconds)};
}

void printArrivals(const CrowdRun& run, std::span<const RoutingTrial> trials) {
    std::vector<TableRow> rows{{"from", "arrived", "on average", "the last"}};
    const auto addCohorts = [&](const std::vector<Cohort>& cohorts, const std::string& indent) {
        for (std::size_t index = 0; index < cohorts.size(); ++index) {
            rows.push_back(cohortRow(indent + run.cohortNames()[index], cohorts[index]));
        }
    };
    if (trials.empty()) {
        addCohorts(run.crowd().cohorts(), "");
    }
    for (const RoutingTrial& trial : trials) {
        rows.push_back(cohortRow("all, with " + nameOf(trial.routing) + " routing", trial.everyone));
        addCohorts(trial.cohorts, "  ");
    }
    std::cout << '\n';
    printTable("lrrr", rows);
    for (const std::string& name : run.blockedStarts()) {
        std::cout << "No unit sets out from " << inQuotes(name) << ", where the agent cannot stand.\n";
    }
}

QImage crowdPicture(const Level& level, const CrowdRun& run, std::span<const RoutingTrial> trials) {
    constexpr std::size_t mostListed = 7;
    const Crowd& crowd = run.crowd();
    PictureOptions options{.ownOverlay = congestionOverlay(crowd)};
    const auto addCard = [&](const QString& title, const std::vector<Cohort>& cohorts) {
        Legend& legend = options.moreLegends.emplace_back(Legend{title});
        for (std::size_t index = 0; index < std::min(cohorts.size(), mostListed); ++index) {
            legend.keys.push_back(
                {sideColor(index), text(run.cohortNames()[index]) + ": " + arrivalText(cohorts[index])});
        }
    };
    addCard("Arrived in " + numberText(crowd.seconds(), 1) + " s", crowd.cohorts());
    for (const RoutingTrial& trial : trials) {
        addCard(routingTitle(trial.routing), trial.cohorts);
    }
    options.paintMore = [&](QPainter& painter, const Viewport& view) {
        QImage units(painter.window().size(), QImage::Format_ARGB32_Premultiplied);
        units.fill(Qt::transparent);
        CrowdPainter().draw(units, view, crowd.units(), crowd.radius(), run.agent().size);
        painter.drawImage(0, 0, units);
    };
    return drawPicture(level, options);
}

void writeCrowdJson(const CrowdRun& run, int units, const PlanningWork& work, std::span<const RoutingTrial> trials) {
    const Crowd& crowd = run.crowd();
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
    json.member("field_work", work.field).member("astar_work", work.searches);
    writeCohorts(json, run, crowd.cohorts());
    json.member("blocked_starts", run.blockedStarts());
    json.key("routings").beginArray();
    for (const RoutingTrial& trial : trials) {
        writeCohort(json.beginObject().member("routing", nameOf(trial.routing)), trial.everyone);
        writeCohorts(json, run, trial.cohorts);
        json.end();
    }
    json.end().end();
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
    const double seconds = arguments.number("--seconds", 0, longestRun, 60);
    const auto steps = std::lround(seconds * crowdStepsInSecond);

    const LevelFile file = readLevelFile(arguments.path("LEVEL"));
    if (setup.field.empty() && !file.level.fields.empty()) {
        setup.field = file.level.fields.front().name;
    }
    requirePictureName(arguments, file);
    const auto shutDoors = [&](CrowdRun& run) {
        for (const std::string& door : arguments.list("--closed")) {
            requireEntry(file.level, {Section::Doors, door});
            run.setDoor(door, true);
        }
    };
    CrowdRun run(file.level, file.bake.get(), setup);
    shutDoors(run);
    const PlanningWork work = run.compareWork();
    for (long step = 0; step < steps; ++step) {
        run.crowd().step();
    }
    std::vector<RoutingTrial> trials;
    if (arguments.has("--compare")) {
        std::ranges::move(compareRoutings(file.level, setup, seconds, shutDoors), std::back_inserter(trials));
    }
    writePicture(arguments, [&] { return crowdPicture(file.level, run, trials); });
    if (arguments.wantsJson()) {
        writeCrowdJson(run, setup.units, work, trials);
    } else {
        printCrowd(file.level, run.crowd(), setup.units, work);
        printArrivals(run, trials);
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
                           {"--guards", "", "Put a guard on each looped route"},
                           {"--compare", "", "Also run it with each routing, and compare the arrivals"},
                           pictureParameter("the crowd and its jams")},
            .examples = {"village.yaml --field to-exit --units 500 --seconds 30",
                         "village.yaml --avoidance orca --marching opposed --seed 7 --format json"},
            .run = runCrowd};
}

} // namespace navkiln::cli
