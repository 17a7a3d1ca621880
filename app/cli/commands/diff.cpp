#include "app/cli/commands/commands.h"
#include "app/cli/commands/world_commands.h"
#include "app/cli/picture_file.h"
#include "app/cli/reports/report.h"
#include "app/render/painters/diff_painter.h"
#include "core/formats/json_writer.h"
#include "core/formats/old_version.h"
#include "core/formats/world/file_kinds.h"
#include "core/level/entries.h"
#include "core/text/numbers.h"
#include "core/text/wording.h"

#include <iostream>

namespace navkiln::cli {
namespace {

void writeCells(JsonWriter& json, const char* name, const CellSet& cells) {
    json.key(name).beginArray();
    cells.forEach([&](Cell cell) { json.value(cell); });
    json.end();
}

std::string barWord(Bar bar) {
    constexpr std::array words{"open", "one-way in", "one-way out", "fenced"};
    return words.at(static_cast<std::size_t>(bar));
}

void writeDiffJson(const LevelDiff& diff) {
    JsonWriter json;
    json.beginObject().member("changed", !diff.empty()).member("grid_changed", diff.oldGrid != diff.newGrid);
    json.member("shift", diff.shift.isCertain ? std::optional(diff.shift.by) : std::nullopt);
    json.member("cells_compared", diff.comparesCells());
    writeCells(json, "cells", diff.repainted);
    json.key("fences").beginArray();
    for (const Fence& fence : diff.fences) {
        json.beginObject()
            .member("cell", fence.cell)
            .member("side", sideName(diff.newGrid.topology, fence.side))
            .member("now", barWord(fence.bar))
            .end();
    }
    json.end().member("tiles", diff.tiles).key("terrains").beginArray();
    for (const LevelDiff::Repaint& repaint : diff.repaints) {
        json.beginObject().member("from", repaint.from).member("to", repaint.to).member("cells", repaint.cells).end();
    }
    json.end().key("entries").beginArray();
    for (const Difference& entry : diff.entries) {
        json.beginObject().member("section", std::string(entry.owner->name)).member("name", entry.name);
        json.member("change", nameOf(entry.how)).member("keys", keyNames(entry)).end();
    }
    json.end().key("reordered").beginArray();
    for (const Section section : diff.reordered) {
        json.value(nameOf(section));
    }
    json.end().member("costs_left_out", diff.tripsLeftOut).key("costs").beginArray();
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

void say(const std::string& line) {
    std::cout << printable(line).toStdString() << '\n';
}

template <typename Item, typename Line>
void sayFirst(const std::vector<Item>& items, Line line) {
    constexpr std::size_t mostSaid = 100;
    for (const Item& item : std::span(items).first(std::min(items.size(), mostSaid))) {
        say(line(item));
    }
    if (items.size() > mostSaid) {
        say("  and " + std::to_string(items.size() - mostSaid) + " more, which --format json lists.");
    }
}

void printMapChanges(const LevelDiff& diff) {
    if (gridText(diff.oldGrid) != gridText(diff.newGrid)) {
        say("The grid was " + gridText(diff.oldGrid) + ", and is " + gridText(diff.newGrid) + ".");
    }
    if (!diff.comparesCells()) {
        say("It is not certain on which sides the map was resized, so its cells and tiles are not compared.");
    } else if (!diff.shift.isCertain) {
        say("The whole map may have moved. Its cells are compared where they are.");
    } else if (diff.shift.by != Cell()) {
        say("The map's contents moved by " + cellText(diff.shift.by) + ".");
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
    if (!diff.fences.empty()) {
        say("Fences changed on " + counted(diff.fences.size(), "side") + ":");
    }
    sayFirst(diff.fences, [&](const Fence& fence) {
        return "  " + sideText(diff.newGrid.topology, fence) + " is now " + barWord(fence.bar);
    });
    if (diff.tiles > 0) {
        say(counted(diff.tiles, "tile") + " changed.");
    }
    if (diff.ground > 0) {
        say("The ground under " + counted(diff.ground, "tile") + " changed.");
    }
}

void printDiff(const LevelDiff& diff) {
    if (diff.empty()) {
        return say("Nothing has changed for the player.");
    }
    printMapChanges(diff);
    sayFirst(diff.entries, differenceText);
    for (const Section section : diff.reordered) {
        say("The order of `" + nameOf(section) + "` was changed.");
    }
    sayFirst(diff.trips, [](const LevelDiff::Trip& trip) {
        return (trip.isRoute ? "Route " + inQuotes(trip.name) : "From " + trip.name) + ": " + costChangeText(trip) +
               ".";
    });
    if (diff.tripsLeftOut > 0) {
        say("Costs were not compared for " + counted(diff.tripsLeftOut, "more way") + " from a spawn to a goal.");
    }
    const auto sayReach = [&](const char* lead, const CellSet& cells, const std::vector<std::string>& markers) {
        if (!cells.empty() || !markers.empty()) {
            say(lead + counted(cells.size(), "cell") + " of ground" +
                (markers.empty() ? "" : ", and " + nameList(markers)) + ".");
        }
    };
    sayReach("No longer reachable: ", diff.cutOff, diff.markersCutOff);
    sayReach("Newly reachable: ", diff.openedUp, diff.markersOpenedUp);
    sayFirst(diff.newErrors, [](const std::string& error) { return "New error: " + error; });
}

Exit runDiff(const Arguments& arguments) {
    if (kindOfFile(arguments.path("NEW")) == FileKind::World) {
        return compareWorlds(arguments);
    }

    const LevelFile current = readVersion(arguments.path("NEW"), nullptr);
    const LevelFile old = readVersion(arguments.path("OLD"), &current);
    if (old.definitions && current.definitions && old.definitions->path == current.definitions->path) {
        std::cerr << "note: Both versions are read with the shared definitions as they are now, so changes to those do "
                     "not show.\n";
    }
    const Level& after = current.level;
    const Level before = oldVersion(old, current);
    for (const LevelFile& file : {old, LevelFile{.path = old.path, .level = before}, current}) {
        requirePictureName(arguments, file);
    }
    const LevelDiff diff = diffLevels(before, after);
    writePicture(arguments, [&] { return diffPicture(after, diff); });
    arguments.wantsJson() ? writeDiffJson(diff) : printDiff(diff);
    return Exit::Fine;
}

} // namespace

Command diffCommand() {
    using Count = Parameter::Count;
    return {.name = "diff",
            .summary = "Say what a new version of a level or a world changes for the player",
            .parameters = {{"OLD", "", "The earlier version", Count::Required},
                           {"NEW", "", "The later version", Count::Required},
                           pictureParameter("the changes")},
            .examples = {"old.yaml village.yaml", "old.yaml village.yaml -o changes.png"},
            .run = runDiff};
}

} // namespace navkiln::cli
