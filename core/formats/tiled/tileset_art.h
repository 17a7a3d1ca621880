#pragma once

#include "core/formats/tiled/element.h"
#include "core/formats/tiled/tileset_table.h"

// A tileset's terrain sets, probabilities and animations.

namespace navkiln::tiled {

/// Throws FileError.
void readTilesetArt(const TilesetEntry& entry, Tileset& tileset, SourceMap& source);

void writeTilesetArt(const Tileset& tileset, Element& element);

} // namespace navkiln::tiled
