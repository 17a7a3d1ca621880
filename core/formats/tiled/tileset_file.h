#pragma once

#include "core/level/level.h"

#include <QString>

namespace navkiln {

/// One of Tiled's tilesets, read on its own.
struct TilesetFile {
    Tileset tileset;
    std::vector<Terrain> terrains; ///< Those that its tiles carry.
    std::vector<std::string> notes;
};

/// By its extension.
bool isTilesetFile(const QString& path);

/// A tile's collision becomes the terrain or the fences that it carries on the level's grid. Throws FileError.
TilesetFile readTilesetFile(const QString& path, const Level& level);

/// Adds the terrains that the level lacks too. Throws EditRefused.
EntryRef addTileset(Level& level, const TilesetFile& file);

} // namespace navkiln
