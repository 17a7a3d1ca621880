#include "app/cli/commands/commands.h"
#include "app/cli/commands/world_commands.h"
#include "app/cli/level_files.h"
#include "app/cli/output/table.h"
#include "app/cli/output/text_map.h"
#include "app/cli/query.h"
#include "core/bake/preparation.h"
#include "core/formats/import/movingai.h"
#include "core/search/smoothing/smoothing.h"
#include "core/text/numbers.h"

#include <QElapsedTimer>

#include <iostream>

namespace navkiln::cli {
namespace {

struct Method {
    Algorithm algorithm = Algorithm::Auto;
    SearchSettings search;
};

/// Refuses a setting that the algorithm would ignore, so that nobody measures something else than they think.
Algorithm algorithmOf(const Arguments& arguments) {
    const bool tuned = arguments.has("--heuristic") || arguments.has("--scale") || arguments.has("--weight");
    const Algorithm algorithm = arguments.choice("--algorithm", tuned ? Algorithm::AStar : Algorithm::Auto);
    for (const std::string option : {"--heuristic", "--scale", "--weight"}) {
        const bool read = algorithm == Algorithm::AStar || (algorithm == Algorithm::Greedy && option != "--weight");
        if (arguments.has(option) && !read) {
            throw UsageError("--algorithm " + nameOf(algorithm) + " ignores " + option + "; use astar");
        }
    }
    return algorithm;
}

/// A path without its cells, which would add up to a lot over a scenario.
struct Answer {
    bool found = false;
    double cost = blockedCost;
    std::size_t expanded = 0;
};

Answer answerOf(const Path& path) {
    return {path.found, path.found ? path.cost : blockedCost, path.expanded};
}

void writeAnswer(JsonWriter& json, const Answer& answer) {
    json.member("found", answer.found).member("cost", answer.cost).member("expanded", answer.expanded);
}

Exit answerOne(const Arguments& arguments, const Level& level, const Method& method) {
    const CostGrid grid = gridOf(arguments, level);
    const auto [from, to] = endsOf(arguments, level, grid);
    const Prepared prepared(level, arguments.text("--agent"), grid, neededFor(method.algorithm));
    const Path path = PathFinder(grid, prepared.preprocessing()).find(from, to, method.algorithm, method.search);
    const bool isTaut = method.algorithm == Algorithm::NavMesh;
    std::vector<std::uint32_t> waypoints = path.pointCells;
    if (!isTaut && arguments.has("--smooth")) {
        smoothWalk(grid, path, waypoints);
    }
    const std::vector<Point> points =
        isTaut ? path.points : waypointCentres(level.grid.topology, path.cells, waypoints);
    const double lineCost = !path.found ? blockedCost : isTaut ? path.cost : smoothedCost(grid, path, waypoints);
    if (arguments.wantsJson()) {
        JsonWriter json;
        writeAnswer(json.beginObject(), answerOf(path));
        if (isTaut || arguments.has("--smooth")) {
            json.member("points", points).member("waypoints", waypoints).member("line_cost", lineCost);
        }
        json.key("links").beginArray();
        for (const LinkUse& use : path.links) {
            json.beginObject().member("name", level.links[use.link].name).member("arrival", use.arrival).end();
        }
        json.end().member("cells", path.cells).end();
    } else if (path.found) {
        std::cout << "From " << cellText(from) << " to " << cellText(to) << ": cost " << roundedText(path.cost)
                  << " in " << counted(path.cells.size() - 1, "step") << ", with "
                  << counted(path.expanded, isTaut ? "point" : "cell") << " expanded.\n";
        printWalk(level, path.cells);
        if (!points.empty()) {
            printPoints(points);
            std::cout << "The terrain along them costs " << roundedText(lineCost) << ".\n";
        }
    } else {
        std::cout << noPathLine(grid, from, to) << '\n';
    }
    return path.found ? Exit::Fine : Exit::No;
}

struct ScenarioRun {
    std::vector<Answer> answers;
    double setupSeconds = 0;
    double seconds = 0;
};

ScenarioRun runScenario(const Arguments& arguments, const Level& level, const Method& method) {
    const std::vector<ScenarioQuery> queries = readScenario(arguments.path("--scenario"), level.grid);
    ScenarioRun run;
    run.answers.reserve(queries.size());
    QElapsedTimer timer;
    const auto elapsed = [&] { return static_cast<double>(timer.nsecsElapsed()) / 1e9; };

    timer.start();
    const CostGrid grid = gridOf(arguments, level);
    const bool pays = method.algorithm == Algorithm::Auto && ExactPreprocessing::paysFor(queries.size(), grid.shape());
    const Prepared prepared(level, arguments.text("--agent"), grid,
                            pays ? Preparations{Preparation::Exact} : neededFor(method.algorithm));
    PathFinder finder(grid, prepared.preprocessing());
    run.setupSeconds = elapsed();

    timer.start();
    for (const ScenarioQuery& query : queries) {
        finder.begin(query.start, query.goal, method.algorithm, method.search);
        run.answers.push_back(answerOf(*finder.advance(std::numeric_limits<std::size_t>::max())));
    }
    run.seconds = elapsed();
    return run;
}

void writeScenarioJson(const ScenarioRun& run) {
    JsonWriter json;
    json.beginObject().key("results").beginArray();
    for (const Answer& answer : run.answers) {
        writeAnswer(json.beginObject(), answer);
        json.end();
    }
    json.end().member("seconds", run.seconds).member("setup_seconds", run.setupSeconds).end();
}

void printScenario(const ScenarioRun& run) {
    std::size_t expanded = 0;
    for (const Answer& answer : run.answers) {
        expanded += answer.expanded;
    }
    printTable("lr", {{"queries", std::to_string(run.answers.size())},
                      {"with a path", std::to_string(std::ranges::count(run.answers, true, &Answer::found))},
                      {"cells expanded", std::to_string(expanded)},
                      {"set-up time", durationText(run.setupSeconds)},
                      {"query time", durationText(run.seconds)}});
}

Exit runPath(const Arguments& arguments) {
    if (const std::optional<World> world = worldOf(arguments)) {
        return findJourney(*world, arguments);
    }
    const Level level = readLevelOrMap(arguments).level;
    const bool scenario = arguments.has("--scenario");
    if (arguments.has("--from") == scenario || arguments.has("--to") == scenario) {
        throw UsageError("give either --from and --to, or --scenario");
    }
    if (scenario && arguments.has("--smooth")) {
        throw UsageError("--scenario prints no paths, so it cannot go with --smooth");
    }
    Method method{algorithmOf(arguments)};

    method.search = searchOf(arguments, level);
    method.search.weight = arguments.number("--weight", 0, maxWeight, method.search.weight);
    if (!scenario) {
        return answerOne(arguments, level, method);
    }
    const ScenarioRun run = runScenario(arguments, level, method);
    if (arguments.wantsJson()) {
        writeScenarioJson(run);
    } else {
        printScenario(run);
    }
    return Exit::Fine;
}

} // namespace

Command pathCommand() {
    return {.name = "path",
            .summary = "Find a path; exits 1 when there is none",
            .parameters = withMapParameters(queryParameters({
                {"--from", "PLACE", "The start: X,Y or a marker's name; in a world, LEVEL:PLACE"},
                {"--to", "PLACE", "The goal: X,Y or a marker's name"},
                {"--scenario", "FILE", "Answer and time the queries of a Moving AI .scen file instead"},
                {"--algorithm", "NAME", allNames<Algorithm>() + " (default: auto, or astar once it is tuned)"},
                {"--weight", "NUMBER", "How much A* trusts the heuristic (default: the level's)"},
                {"--smooth", "", "Also straighten the path where that costs no more"},
            })),
            .examples = {"village.yaml --from start --to exit",
                         "village.yaml --from 2,3 --to exit --agent cart --closed gate",
                         "village.yaml --from start --to exit --heuristic manhattan --scale 1 --weight 2",
                         "village.yaml --from start --to exit --algorithm navmesh",
                         "world.yaml --from town:3,4 --to cave:chest", "arena.yaml --scenario arena.map.scen"},
            .run = runPath};
}

} // namespace navkiln::cli
