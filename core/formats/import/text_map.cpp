#include "core/formats/files.h"
#include "core/formats/import/glyph_rows.h"
#include "core/formats/import/importers.h"
#include "core/formats/text.h"

namespace navkiln {
namespace {

std::size_t glyphCount(std::string_view text) {
    return std::ranges::count_if(text, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; });
}

} // namespace

SourceMap readTextMap(const QString& path, const SourceChoice& /*choice*/) {
    const std::string text = readFile(path);
    const std::vector<MapLine> rows = filledLines(text);
    std::map<std::size_t, std::size_t> rowsOfWidth;
    std::size_t rowsWithSpaces = 0;
    for (const MapLine& row : rows) {
        ++rowsOfWidth[glyphCount(row.text)];
        rowsWithSpaces += row.text.find(' ') != std::string_view::npos ? 1 : 0;
    }
    // Where the space is a glyph, editors trim it from the ends of rows. One row with spaces is likelier a title.
    const bool padded = rowsWithSpaces > 1;
    const auto commonest = std::ranges::max_element(
        rowsOfWidth, {}, [](const auto& count) { return std::pair(count.second, count.first); });
    SourceMap map;
    map.level.grid = importedGrid(static_cast<std::int64_t>(padded ? rowsOfWidth.rbegin()->first : commonest->first),
                                  std::ssize(rows));
    layGlyphs(map, rows, padded, [&](const std::string& glyph) {
        static const std::map<std::string, const char*> known{
            {"#", "wall"}, {".", "floor"}, {" ", "floor"}, {"S", "floor"}, {"G", "floor"}, {"~", "mud"}, {"=", "road"}};
        if (known.contains(glyph)) {
            return usualTerrain(known.at(glyph));
        }
        map.note("The glyph " + shown(glyph) +
                 " has no usual meaning; unless it is mapped, it is a terrain of cost 1.");
        return Terrain{"glyph-" + glyph, glyph};
    });
    for (int y = 0; y < std::ssize(rows); ++y) {
        const std::string_view row = rows[y].text;
        for (std::size_t at = row.find_first_of("SG"); at != std::string_view::npos;
             at = row.find_first_of("SG", at + 1)) {
            const Cell cell{static_cast<int>(glyphCount(row.substr(0, at))), y};
            map.addMarker(row[at] == 'S' ? Marker{"start", cell, MarkerKind::Spawn}
                                         : Marker{"exit", cell, MarkerKind::Goal});
        }
    }
    return map;
}

} // namespace navkiln
