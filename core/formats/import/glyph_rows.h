#pragma once

#include "core/formats/mapping/source_map.h"

namespace navkiln {

struct MapLine {
    int number;
    std::string_view text;

    bool isBlank() const { return text.find_first_not_of(" \t") == std::string_view::npos; }
};

/// A file of rows, also when they end in carriage returns alone, as in Excel's "CSV (Macintosh)". Throws FileError.
std::string readRowsFile(const QString& path);

/// Every line, without its ending. Throws TextError when all are blank.
std::vector<MapLine> typedLines(std::string_view text);

/// The lines that are not blank, without their trailing blanks. Throws TextError when there is none.
std::vector<MapLine> filledLines(std::string_view text);

/// Lays rows of glyphs on the map's grid, as features with the terrains that `suggest` gives. With `padded`, a short
/// row is filled up with spaces. Throws TextError.
void layGlyphs(SourceMap& map, std::span<const MapLine> rows, bool padded,
               const std::function<Terrain(const std::string& glyph)>& suggest);

} // namespace navkiln
