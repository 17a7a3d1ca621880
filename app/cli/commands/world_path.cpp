#include "app/cli/commands/world_commands.h"
#include "app/cli/output/table.h"
#include "core/check/world/world_rules.h"
#include "core/formats/json_writer.h"
#include "core/parallel/parallel.h"
#include "core/search/queries/path_finder.h"
#include "core/text/numbers.h"
#include "core/text/wording.h"

namespace navkiln::cli {
namespace {

Destination placeOf(const WorldGrids& grids, const Arguments& arguments, const std::string& option) {
    const std::optional<Destination> place =
        arguments.has(option) ? parsePlace(grids.world(), arguments.text(option)) : grids.world().start;
    if (!place) {
        throw UsageError("in a world, " + option + " takes LEVEL:MARKER or LEVEL:X,Y, not " +
                         inQuotes(arguments.text(option)));
    }
    grids.world().levelNamed(place->level);
    if (const auto fault = rules::faultAt(grids, *place); fault && fault->reason != "blocked") {
        throw UsageError(option + ": " + fault->words);
    }
    return *place;
}

std::optional<std::string> portalOf(const World& world, const Leg& leg) {
    return leg.portal >= 0 ? std::optional(world.levels[leg.level].level->portals[leg.portal].name) : std::nullopt;
}

void writeJourney(const World& world, const Journey& journey) {
    JsonWriter json;
    json.beginObject()
        .member("found", journey.found())
        .member("cost", journey.cost)
        .member("expanded", journey.expanded);
    std::vector<Cell> cells;
    json.key("legs").beginArray();
    for (const Leg& leg : journey.legs) {
        json.beginObject().member("level", world.levels[leg.level].name).member("cost", leg.cost);
        json.member("portal", portalOf(world, leg)).member("cells", leg.cells).end();
        cells.insert(cells.end(), leg.cells.begin(), leg.cells.end());
    }
    json.end().member("cells", cells).end();
}

void printJourney(const World& world, const Journey& journey) {
    std::vector<TableRow> rows{{"level", "from", "to", "steps", "cost", "then"}};
    for (const Leg& leg : journey.legs) {
        rows.push_back({world.levels[leg.level].name, cellText(leg.cells.front()), cellText(leg.cells.back()),
                        std::to_string(leg.cells.size() - 1), roundedText(leg.cost),
                        leg.portal >= 0                ? "portal " + *portalOf(world, leg)
                        : &leg == &journey.legs.back() ? ""
                                                       : "across the edge"});
    }
    printTable("lllrrl", rows);
}

} // namespace

Exit findJourney(const World& world, const Arguments& arguments) {
    refuseForWorld(arguments, {"--scenario", "--smooth", "--weight", "--heuristic", "--scale"});
    if (const Algorithm algorithm = arguments.choice("--algorithm", Algorithm::Auto);
        algorithm != Algorithm::Auto && algorithm != Algorithm::Dijkstra) {
        throw UsageError("a path across a world is always exact, so --algorithm can only be auto or dijkstra");
    }
    if (!arguments.has("--to")) {
        throw UsageError("give --to; without --from, the path begins at the world's start");
    }
    WorldCache cache;
    const WorldGrids grids(world, cache, arguments.text("--agent"), arguments.list("--closed"), {coreCount()});
    const Destination from = placeOf(grids, arguments, "--from");
    const Destination to = placeOf(grids, arguments, "--to");
    const Journey journey =
        JourneyFinder(grids.joined()).find(*grids.cellOf(from), grids.cellOf(to)->level, grids.placesOf(to));
    if (const std::string caveat = rules::sizeCaveat(world, grids.agent()); !caveat.empty()) {
        std::cerr << world.file << ": note: " << caveat << '\n';
    }
    if (arguments.wantsJson()) {
        writeJourney(world, journey);
    } else if (journey.found()) {
        std::cout << "From " << placeText(from) << " to " << placeText(to) << ": cost " << roundedText(journey.cost)
                  << " in " << counted(journey.legs.size(), "leg") << ".\n\n";
        printJourney(world, journey);
    } else {
        const auto fault = rules::faultAt(grids, from) ? rules::faultAt(grids, from) : rules::faultAt(grids, to);
        std::cout << "No path from " << placeText(from) << " to " << placeText(to) << (fault ? ": " + fault->words : "")
                  << ".\n";
    }
    return journey.found() ? Exit::Fine : Exit::No;
}

} // namespace navkiln::cli
