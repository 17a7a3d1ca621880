#pragma once

#include "core/formats/import/source_map.h"

namespace navkiln {

struct MapLine {
    int number;
    std::string_view text;
};

/// The lines that are not blank, without their trailing blanks. Throws TextError when there is none.
std::vector<MapLine> filledLines(std::string_view text);

/// Lays rows of glyphs on the map's grid, as features with the terrains that `suggest` gives. With `padded`, a short
/// row is filled up with spaces. Throws TextError.
void layGlyphs(SourceMap& map, std::span<const MapLine> rows, bool padded,
               const std::function<Terrain(const std::string& glyph)>& suggest);

} // namespace navkiln
