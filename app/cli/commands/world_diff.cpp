#include "core/check/world/world_diff.h"

#include "app/cli/commands/world_commands.h"
#include "app/cli/reports/report.h"
#include "core/formats/json_writer.h"
#include "core/formats/world/world_reader.h"
#include "core/parallel/parallel.h"
#include "core/text/wording.h"

namespace navkiln::cli {
namespace {

void writeReach(JsonWriter& json, const char* name, const ReachDifference& reach) {
    json.key(name)
        .beginObject()
        .member("levels", reach.levels)
        .member("markers", reach.markers)
        .member("portals", reach.portals);
    json.key("cells").beginObject();
    for (const auto& [level, count] : reach.cells) {
        json.member(level, count);
    }
    json.end().end();
}

void sayNames(const std::string& lead, const std::vector<std::string>& names) {
    if (!names.empty()) {
        std::cout << lead << printable(listText(names)).toStdString() << ".\n";
    }
}

void printReach(const char* heading, const ReachDifference& reach) {
    std::vector<std::string> ground;
    ground.reserve(reach.cells.size());
    for (const auto& [level, count] : reach.cells) {
        ground.push_back(counted(count, "cell") + " of " + level);
    }
    std::cout << (reach.empty() ? "" : heading);
    sayNames("  " + counted(reach.levels.size(), "level") + ": ", reach.levels);
    sayNames("  " + counted(reach.markers.size(), "marker") + ": ", reach.markers);
    sayNames("  " + counted(reach.portals.size(), "portal") + ": ", reach.portals);
    sayNames("  ground: ", ground);
}

} // namespace

Exit compareWorlds(const Arguments& arguments) {
    refuseForWorld(arguments, {"--output"});
    const WorldSearchOptions options{coreCount()};
    const World before = readWorld(arguments.path("OLD"), options);
    const WorldDiff diff = diffWorlds(before, readWorld(arguments.path("NEW"), options), options);
    const bool changesReach = !diff.lost.empty() || !diff.gained.empty();
    if (arguments.wantsJson()) {
        JsonWriter json;
        json.beginObject().member(
            "changed",
            changesReach || diff.removed.size() + diff.added.size() + diff.edited.size() + diff.newErrors.size() > 0);
        json.member("removed", diff.removed).member("added", diff.added).member("edited", diff.edited);
        writeReach(json, "no_longer_reachable", diff.lost);
        writeReach(json, "newly_reachable", diff.gained);
        json.member("new_errors", diff.newErrors).end();
        return Exit::Fine;
    }
    sayNames("Removed: ", diff.removed);
    sayNames("Added: ", diff.added);
    sayNames("Edited or moved: ", diff.edited);
    printReach("No longer reachable:\n", diff.lost);
    printReach("Newly reachable:\n", diff.gained);
    std::cout << (changesReach ? "" : "Of what both versions have, the start reaches the same.\n");
    for (const std::string& error : diff.newErrors) {
        std::cout << "New error: " << printable(error).toStdString() << '\n';
    }
    return Exit::Fine;
}

} // namespace navkiln::cli
