#include "core/formats/import/glyph_rows.h"

#include "core/formats/files.h"
#include "core/formats/text.h"

namespace navkiln {

std::string readRowsFile(const QString& path) {
    std::string text = readFile(path);
    if (text.find('\n') == std::string::npos) {
        std::ranges::replace(text, '\r', '\n');
    }
    return text;
}

std::vector<MapLine> typedLines(std::string_view text) {
    const Lines lines = splitLines(withoutByteOrderMark(text));
    requireCleanText(lines);
    std::vector<MapLine> typed;
    typed.reserve(lines.size());
    for (int index = 0; index < std::ssize(lines); ++index) {
        typed.push_back({index + 1, withoutLineEnd(lines[index])});
    }
    if (std::ranges::all_of(typed, &MapLine::isBlank)) {
        throw TextError(1, "the file is empty");
    }
    return typed;
}

std::vector<MapLine> filledLines(std::string_view text) {
    std::vector<MapLine> filled = typedLines(text);
    std::erase_if(filled, [](const MapLine& line) { return line.isBlank(); });
    for (MapLine& line : filled) {
        line.text = withoutTrailingBlanks(line.text);
    }
    return filled;
}

void layGlyphs(SourceMap& map, std::span<const MapLine> rows, bool padded,
               const std::function<Terrain(const std::string& glyph)>& suggest) {
    const int width = map.level.grid.width;
    FeatureLayer& featureLayer = map.addFeatureLayer();
    std::array<std::uint32_t, 256> narrow{};
    const auto featureOf = [&](std::string_view glyph, int line) {
        std::uint32_t& known = narrow[static_cast<unsigned char>(glyph.front())];
        if (known == 0 || glyph.size() > 1) {
            if (glyph == "\t") {
                throw TextError(line, "a tab is no cell; use spaces, or save a table as .tsv");
            }
            known = map.add({{FeatureKind::Values, std::string(glyph)}, {suggest(std::string(glyph))}});
        }
        return known;
    };
    std::vector<std::uint32_t> values;
    for (int y = 0; y < std::ssize(rows); ++y) {
        values.clear();
        for (std::string_view rest = rows[y].text; !rest.empty(); rest.remove_prefix(firstCharacter(rest).size())) {
            values.push_back(featureOf(firstCharacter(rest), rows[y].number));
        }
        if (padded && std::ssize(values) < width) {
            values.resize(width, featureOf(" ", 0));
        }
        if (std::ssize(values) != width) {
            throw TextError(rows[y].number, "row " + std::to_string(y) + " has " + counted(values.size(), "cell") +
                                                ", but the width is " + std::to_string(width));
        }
        featureLayer.features.write({0, y}, values);
    }
}

} // namespace navkiln
