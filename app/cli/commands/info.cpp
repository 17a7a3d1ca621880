#include "app/cli/commands/commands.h"
#include "app/cli/commands/world_commands.h"
#include "app/cli/level_files.h"
#include "app/cli/output/table.h"
#include "app/cli/output/text_map.h"
#include "core/formats/export/exports.h"
#include "core/level/entries.h"
#include "core/text/numbers.h"
#include "core/text/wording.h"

#include <iostream>

namespace navkiln::cli {
namespace {

constexpr std::array listedSections{Section::Agents, Section::Doors,  Section::Links, Section::Portals,
                                    Section::Fields, Section::Routes, Section::Checks};

std::vector<std::size_t> cellsByTerrain(const Level& level) {
    std::vector<std::size_t> counts(level.terrains.size());
    for (const std::uint8_t terrain : level.cells.flattened()) {
        ++counts[terrain];
    }
    return counts;
}

std::size_t filledCount(const TileLayer& layer) {
    return std::ranges::count_if(layer.tiles.flattened(), [](Tile tile) { return !tile.empty(); });
}

void writeInfoJson(const Level& level, BakeState state) {
    JsonWriter json;
    json.beginObject().member("name", level.name).member("topology", nameOf(level.grid.topology));
    json.member("width", level.grid.width).member("height", level.grid.height).member("baked", nameOf(state));

    const std::vector<std::size_t> counts = cellsByTerrain(level);
    std::size_t blocked = 0;
    json.key("terrains").beginObject();
    for (std::size_t index = 0; index < counts.size(); ++index) {
        const Terrain& terrain = level.terrains[index];
        json.key(terrain.name).beginObject().member("glyph", terrain.glyph).member("cost", terrain.cost);
        json.member("cells", counts[index]).end();
        blocked += terrain.cost == blockedCost ? counts[index] : 0;
    }
    json.end().member("blocked", blocked).key("markers").beginObject();
    for (const Marker& marker : level.markers) {
        json.member(marker.name, marker.at);
    }
    json.end();
    for (const Section section : listedSections) {
        json.member(nameOf(section), entryNames(level, section));
    }
    writeBarred(json, level);
    json.key("tile_layers").beginArray();
    for (const TileLayer& layer : level.tileLayers) {
        json.beginObject().member("name", layer.name).member("filled", filledCount(layer)).end();
    }
    writeRows(json.end(), level);
    json.end();
}

void printSummary(const Level& level, BakeState state) {
    const SearchSettings& search = level.search;
    std::vector<TableRow> rows{
        {"grid", nameOf(level.grid.topology) + ", " + std::to_string(level.grid.width) + " × " +
                     std::to_string(level.grid.height)},
        {"search", nameOf(search.heuristic) + ", scale " + (search.scale ? exactText(*search.scale) : "auto") +
                       ", weight " + exactText(search.weight)},
    };
    std::vector sections(listedSections.begin(), listedSections.end());
    sections.push_back(Section::TileLayers);
    for (const Section section : sections) {
        if (const std::vector<std::string> names = entryNames(level, section); !names.empty()) {
            rows.push_back({nameOf(section), listText(names)});
        }
    }
    if (const std::vector<Fence> fences = level.fences.list(level.grid); !fences.empty()) {
        const auto oneWay = std::ssize(fences) - std::ranges::count(fences, Bar::Both, &Fence::bar);
        rows.push_back({"fences", counted(fences.size(), "side") + ", " + std::to_string(oneWay) +
                                      " of them one-way; the map below does not show them"});
    }
    rows.push_back({"baked", nameOf(state)});
    printTable("ll", rows);
}

void printTerrains(const Level& level) {
    const std::vector<std::size_t> counts = cellsByTerrain(level);
    std::vector<TableRow> rows{{"terrain", "glyph", "cost", "cells"}};
    for (std::size_t index = 0; index < counts.size(); ++index) {
        const Terrain& terrain = level.terrains[index];
        rows.push_back({terrain.name, terrain.glyph, terrain.cost == blockedCost ? "blocked" : exactText(terrain.cost),
                        std::to_string(counts[index])});
    }
    std::cout << '\n';
    printTable("llrr", rows);
}

/// Nothing for one cell that is reached from inside.
std::string extentText(const Marker& marker) {
    const std::string size =
        marker.size == Cell{1, 1} ? "" : std::to_string(marker.size.x) + " × " + std::to_string(marker.size.y);
    return marker.reach == MarkerReach::Inside ? size
                                               : size + (size.empty() ? "" : ", ") + "reach " + nameOf(marker.reach);
}

void printMarkers(const Level& level) {
    if (level.markers.empty()) {
        return;
    }
    std::vector<TableRow> rows{{"marker", "kind", "at", ""}};
    for (const Marker& marker : level.markers) {
        rows.push_back({marker.name, nameOf(marker.kind), cellText(marker.at), extentText(marker)});
    }
    std::cout << '\n';
    printTable("llll", rows);
}

Exit runInfo(const Arguments& arguments) {
    if (const std::optional<World> world = worldOf(arguments)) {
        return describeWorld(*world, arguments);
    }
    const LevelFile file = readLevelOrMap(arguments);
    const Level& level = file.level;
    const BakeState state = bakeState(level, file.bake.get());
    if (arguments.wantsJson()) {
        writeInfoJson(level, state);
        return Exit::Fine;
    }
    std::cout << (level.name.empty() ? arguments.text("LEVEL") : level.name) << "\n\n";
    printSummary(level, state);
    printTerrains(level);
    printMarkers(level);
    const auto mark = [&](Cell cell) {
        return std::ranges::find(level.markers, cell, &Marker::at) == level.markers.end() ? "" : "●";
    };
    printMap(level, mark, level.markers.empty() ? "" : "● marker");
    return Exit::Fine;
}

} // namespace

Command infoCommand() {
    return {.name = "info",
            .summary = "Describe a level, a map or a world",
            .parameters = withMapParameters({levelParameter()}),
            .examples = {"village.yaml", "village.yaml --format json"},
            .run = runInfo};
}

} // namespace navkiln::cli
