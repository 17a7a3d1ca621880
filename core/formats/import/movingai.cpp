#include "core/formats/import/movingai.h"

#include "core/formats/files.h"
#include "core/formats/import/glyph_rows.h"
#include "core/formats/import/importers.h"
#include "core/formats/text.h"

#include <array>

namespace navkiln {
namespace {

/// `.`, `G`, `S` and `W` pass, and every other glyph blocks.
Terrain mapTerrain(std::string_view glyph) {
    static const std::vector<Terrain> known{{"ground", ".", 1, 0xB9C98A},
                                            {"grass", "G", 1, 0x8FB868},
                                            {"swamp", "S", 1, 0x7A8F62},
                                            {"wall", "@", blockedCost, 0x3A3D45},
                                            {"outside", "O", blockedCost, 0x23252B},
                                            {"trees", "T", blockedCost, 0x2F5D3A},
                                            {"water", "W", 1, 0x4A7FB5}};
    const auto found = std::ranges::find(known, glyph, &Terrain::glyph);
    return found != known.end() ? *found
                                : Terrain{"obstacle-" + std::string(glyph), std::string(glyph), blockedCost, 0x6B6258};
}

/// The benchmarks' water can be crossed, but not entered from land or left for it.
void fenceShores(SourceMap& map, std::span<const MapLine> rows) {
    const GridShape& grid = map.level.grid;
    const auto glyphAt = [&](Cell cell) { return map.feature(map.featureLayers.front().features.at(cell)).key.name; };
    const bool hasWater =
        std::ranges::any_of(rows, [](const MapLine& row) { return row.text.find('W') != std::string_view::npos; });
    forEachCell(hasWater ? grid.bounds() : CellRect(), [&](Cell cell) {
        for (int side = 0; glyphAt(cell) == "W" && side < sideCount(grid.topology); ++side) {
            const Cell beyond = neighbour(grid.topology, cell, side);
            if (grid.contains(beyond) && glyphAt(beyond) != "W" && mapTerrain(glyphAt(beyond)).cost != blockedCost) {
                map.level.fences.set(grid, {cell, side});
            }
        }
    });
    if (hasWater) {
        map.note("Water (W) can be crossed but not entered from land, so its shores are fences.");
    }
}

/// Reads the lines up to `map` into `grid`, and returns the rest.
std::span<const MapLine> readMapHeader(std::span<const MapLine> lines, GridShape& grid) {
    for (std::size_t index = 0; index < lines.size(); ++index) {
        auto [number, rest] = lines[index];
        const std::string_view word = takeWord(rest);
        if (sameIgnoringCase(word, "map")) {
            if (grid.width == 0 || grid.height == 0) {
                throw TextError(number, "`width` and `height` must both come before `map`");
            }
            return lines.subspan(index + 1);
        }
        if (const bool isWidth = sameIgnoringCase(word, "width"); isWidth || sameIgnoringCase(word, "height")) {
            const int side = parseInteger(trimmed(rest)).value_or(0);
            if (side < 1 || side > maxGridSide) {
                throw TextError(number, "the " + std::string(word) + " must be a whole number from 1 to " +
                                            std::to_string(maxGridSide) + ", not " + shown(trimmed(rest)));
            }
            (isWidth ? grid.width : grid.height) = side;
        } else if (!sameIgnoringCase(word, "type")) {
            throw TextError(number, "a Moving AI map starts with `type`, `height`, `width` and `map`, not " +
                                        shown(lines[index].text));
        }
    }
    throw TextError(lines.back().number, "the line `map` and the rows after it are missing");
}

ScenarioQuery readQuery(const MapLine& line, const GridShape& grid) {
    std::vector<std::string_view> words;
    for (std::string_view rest = line.text; !rest.empty();) {
        words.push_back(takeWord(rest));
    }
    if (words.size() < 9) {
        throw TextError(line.number, "a query has 9 columns (bucket, map, width, height, start x and y, goal x and y, "
                                     "length), but this line has " +
                                         std::to_string(words.size()));
    }
    // Counted from the end, since the map's name may hold spaces.
    std::array<int, 6> numbers{};
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const std::string_view word = words[words.size() - 7 + index];
        const auto number = parseInteger(word);
        if (!number) {
            throw TextError(line.number, "a size or a coordinate must be a whole number, not " + shown(word));
        }
        numbers[index] = *number;
    }
    const std::string levelSize = std::to_string(grid.width) + " by " + std::to_string(grid.height);
    if (numbers[0] != grid.width || numbers[1] != grid.height) {
        throw TextError(line.number, "the query is for a map of " + std::to_string(numbers[0]) + " by " +
                                         std::to_string(numbers[1]) + " cells, but the level is " + levelSize);
    }
    const ScenarioQuery query{{numbers[2], numbers[3]}, {numbers[4], numbers[5]}};
    for (const Cell cell : {query.start, query.goal}) {
        if (!grid.contains(cell)) {
            throw TextError(line.number, cellText(cell) + " is off the map, which is " + levelSize);
        }
    }
    return query;
}

} // namespace

SourceMap readMovingAiMap(const QString& path, const SourceChoice& /*choice*/) {
    const std::string text = readFile(path);
    const std::vector<MapLine> lines = filledLines(text);
    SourceMap map;
    const auto rows = readMapHeader(lines, map.level.grid);
    if (std::ssize(rows) != map.level.grid.height) {
        throw TextError(lines.back().number, "the map has " + counted(rows.size(), "row") + ", but its height is " +
                                                 std::to_string(map.level.grid.height));
    }
    layGlyphs(map, rows, false, mapTerrain);
    fenceShores(map, rows);
    return map;
}

std::vector<ScenarioQuery> readScenario(const QString& path, const GridShape& grid) try {
    const std::string text = readFile(path);
    std::vector<ScenarioQuery> queries;
    for (const MapLine& line : filledLines(text)) {
        if (std::string_view rest = line.text; !sameIgnoringCase(takeWord(rest), "version")) {
            queries.push_back(readQuery(line, grid));
        }
    }
    return queries;
} catch (const TextError& error) {
    throw FileError(path, error.line, error.what());
}

} // namespace navkiln
