#include "app/cli/commands/commands.h"
#include "app/cli/output/headless_gui.h"
#include "app/cli/reports/report.h"
#include "app/render/painters/picture.h"
#include "core/base/wording.h"
#include "core/formats/images/png.h"
#include "core/formats/json_writer.h"
#include "core/formats/level_file.h"
#include "core/level/entries.h"

#include <iostream>

namespace navkiln::cli {
namespace {

void writeCells(JsonWriter& json, const char* name, const CellSet& cells) {
    json.key(name).beginArray();
    cells.forEach([&](Cell cell) { json.value(cell); });
    json.end();
}

void writeDiffJson(const LevelDiff& diff) {
    JsonWriter json;
    json.beginObject().member("changed", !diff.empty()).member("grid_changed", diff.oldGrid != diff.newGrid);
    writeCells(json, "cells", diff.repainted);
    json.member("tiles", diff.tiles).key("terrains").beginArray();
    for (const LevelDiff::Repaint& repaint : diff.repaints) {
        json.beginObject().member("from", repaint.from).member("to", repaint.to).member("cells", repaint.cells).end();
    }
    json.end().key("entries").beginArray();
    for (const auto& [entry, how] : diff.entries) {
        json.beginObject()
            .member("section", nameOf(entry.section))
            .member("name", entry.name)
            .member("change", how)
            .end();
    }
    json.end().key("costs").beginArray();
    for (const LevelDiff::Trip& trip : diff.trips) {
        json.beginObject().member("name", trip.name).member("route", trip.isRoute);
        json.member("old", trip.before).member("new", trip.after).end();
    }
    json.end().member("unreachable_markers", diff.markersCutOff).member("reachable_markers", diff.markersOpenedUp);
    writeCells(json, "unreachable_cells", diff.cutOff);
    writeCells(json, "reachable_cells", diff.openedUp);
    json.member("new_errors", diff.newErrors).end();
}

std::string gridText(const GridShape& grid) {
    return std::to_string(grid.width) + " × " + std::to_string(grid.height) + " " + nameOf(grid.topology) +
           (grid.topology == Topology::Square8
                ? " (corners " + nameOf(grid.corners) + ", diagonal " + roundedText(grid.diagonalCost) + ")"
                : "");
}

void printDiff(const LevelDiff& diff) {
    const auto say = [](const std::string& line) { std::cout << printable(line).toStdString() << '\n'; };
    if (diff.empty()) {
        return say("Nothing has changed for the player.");
    }
    if (diff.oldGrid != diff.newGrid) {
        say("The grid was " + gridText(diff.oldGrid) + ", and is " + gridText(diff.newGrid) + ".");
    }
    if (!diff.repainted.empty()) {
        const CellRect box = diff.repainted.bounds();
        say(counted(diff.repainted.size(), "cell") + " repainted " +
            (diff.repainted.size() == 1 ? "at " : "between " + cellText(box.topLeft()) + " and ") +
            cellText({box.right - 1, box.bottom - 1}) + ":");
    }
    for (const LevelDiff::Repaint& repaint : diff.repaints) {
        say("  " + std::to_string(repaint.cells) + " from " + repaint.from + " to " + repaint.to);
    }
    if (diff.tiles > 0) {
        say(counted(diff.tiles, "tile") + " changed.");
    }
    for (const auto& [entry, how] : diff.entries) {
        say("The " + entryNoun(entry.section) + (entry.name.empty() ? "" : " " + inQuotes(entry.name)) + " was " + how +
            ".");
    }
    for (const LevelDiff::Trip& trip : diff.trips) {
        say((trip.isRoute ? "Route " + inQuotes(trip.name) : "From " + trip.name) + ": " + costChangeText(trip) + ".");
    }
    const auto sayReach = [&](const char* lead, const CellSet& cells, const std::vector<std::string>& markers) {
        if (!cells.empty() || !markers.empty()) {
            say(lead + counted(cells.size(), "cell") + " of ground" +
                (markers.empty() ? "" : ", and " + nameList(markers)) + ".");
        }
    };
    sayReach("No longer reachable: ", diff.cutOff, diff.markersCutOff);
    sayReach("Newly reachable: ", diff.openedUp, diff.markersOpenedUp);
    for (const std::string& error : diff.newErrors) {
        say("New error: " + error);
    }
}

Exit runDiff(const Arguments& arguments) {
    if (arguments.has("--output") && !arguments.path("--output").endsWith(".png", Qt::CaseInsensitive)) {
        throw UsageError("--output must name a .png file");
    }
    const Level before = readLevelFile(arguments.path("OLD")).level;
    const Level after = readLevelFile(arguments.path("NEW")).level;
    const LevelDiff diff = diffLevels(before, after);
    if (arguments.has("--output")) {
        const HeadlessGui gui;
        writeFile(arguments.path("--output"), encodePng(diffPicture(after, diff)));
    }
    arguments.wantsJson() ? writeDiffJson(diff) : printDiff(diff);
    return Exit::Fine;
}

} // namespace

Command diffCommand() {
    using Count = Parameter::Count;
    return {.name = "diff",
            .summary = "Say what a new version of a level changes for the player",
            .parameters = {{"OLD", "", "The earlier version", Count::Required},
                           {"NEW", "", "The later version", Count::Required},
                           {"-o,--output", "FILE", "Also draw the changes as FILE.png"}},
            .examples = {"old.yaml village.yaml", "old.yaml village.yaml -o changes.png"},
            .run = runDiff};
}

} // namespace navkiln::cli
