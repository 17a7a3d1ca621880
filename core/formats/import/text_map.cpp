#include "core/formats/import/glyph_rows.h"
#include "core/formats/import/importers.h"
#include "core/formats/text.h"

namespace navkiln {
namespace {

std::size_t glyphCount(std::string_view text) {
    return std::ranges::count_if(text, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; });
}

/// Tells the spaces and blank lines that are floor from those that are only layout.
class TextLayout {
public:
    explicit TextLayout(std::string_view text) : lines_(typedLines(text)) {
        std::map<std::size_t, std::size_t> typedWidths;
        std::map<std::size_t, std::size_t> visibleWidths;
        std::size_t rowsWithSpaces = 0;
        for (MapLine& line : lines_) {
            const std::string_view visible = withoutTrailingBlanks(line.text);
            line.text = line.text.find('\t', visible.size()) == std::string_view::npos ? line.text : visible;
            if (!line.text.empty()) {
                ++typedWidths[glyphCount(line.text)];
            }
            if (!visible.empty()) {
                ++visibleWidths[glyphCount(visible)];
            }
            rowsWithSpaces += line.text.find(' ') != std::string_view::npos ? 1 : 0;
            hasInnerSpaces_ = hasInnerSpaces_ || visible.find(' ') != std::string_view::npos;
        }
        const bool spacesAreFloor = hasInnerSpaces_ || text.find('.') == std::string_view::npos;
        // Editors trim spaces from the ends of rows. One row with spaces is likelier a title.
        const bool keepsSpaces = visibleWidths.size() == 1
                                     ? typedWidths.size() == 1 && spacesAreFloor
                                     : typedWidths.size() == 1 || (spacesAreFloor && rowsWithSpaces > 1);
        const auto commonest = std::ranges::max_element(
            visibleWidths, {}, [](const auto& count) { return std::pair(count.second, count.first); });
        width = keepsSpaces ? typedWidths.rbegin()->first : commonest->first;
        isPadded = keepsSpaces || visibleWidths.size() == 1;
    }

    /// Notes whatever it adds or leaves out.
    std::vector<MapLine> rows(SourceMap& map) const {
        const auto isFilled = [](const MapLine& line) { return !line.isBlank(); };
        const int first = std::ranges::find_if(lines_, isFilled)->number;
        const int last = std::find_if(lines_.rbegin(), lines_.rend(), isFilled)->number;
        const auto areRows = [](const MapLine& above, const MapLine& below) {
            return !above.text.empty() && !below.text.empty();
        };
        const bool isDoubleSpaced =
            std::ranges::count_if(lines_, isFilled) > 2 && std::ranges::adjacent_find(lines_, areRows) == lines_.end();
        std::vector<MapLine> kept;
        for (MapLine line : lines_) {
            const bool isInside = line.number > first && line.number < last;
            const bool isFloor =
                line.text.size() == width || (hasInnerSpaces_ && (!line.text.empty() || (isInside && !isDoubleSpaced)));
            if (isFilled(line) || isFloor) {
                kept.push_back(fitted(line, map));
            } else if (isInside || hasInnerSpaces_) {
                map.note("Blank lines are left out. For a row of floor, type a glyph or a space for each cell.");
            }
        }
        return kept;
    }

    std::size_t width = 0;
    bool isPadded = false; ///< Short rows are filled with spaces.

private:
    MapLine fitted(MapLine line, SourceMap& map) const {
        const std::size_t count = glyphCount(line.text);
        if (count < width) {
            map.note("Short or empty rows are filled with spaces, which are floor unless they are mapped.");
        } else if (count > width) {
            map.note("Spaces after the last column are left out.");
            line.text.remove_suffix(
                std::min(count - width, line.text.size() - withoutTrailingBlanks(line.text).size()));
        }
        return line;
    }

    std::vector<MapLine> lines_;
    bool hasInnerSpaces_ = false;
};

} // namespace

SourceMap readTextMap(const QString& path, const SourceChoice& /*choice*/) {
    const std::string text = readRowsFile(path);
    const TextLayout layout(text);
    SourceMap map;
    const std::vector<MapLine> rows = layout.rows(map);
    map.level.grid = importedGrid(static_cast<std::int64_t>(layout.width), std::ssize(rows));
    layGlyphs(map, rows, layout.isPadded, [&](const std::string& glyph) {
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
