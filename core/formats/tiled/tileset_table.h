#pragma once

#include "core/formats/tiled/geometry.h"
#include "core/formats/tiled/project.h"

namespace navkiln::tiled {

/// A tileset as one map or template uses it.
struct TilesetEntry {
    std::uint32_t firstId = 1;
    Fields tileset;
    std::map<int, Fields> tiles;      ///< Those that have anything of their own.
    std::map<int, Fields> wangColors; ///< By tile, the colour that most of it has.
    int index = -1;                   ///< In the level.

    /// Empty for one that has nothing of its own.
    Fields tile(int id) const { return tiles.contains(id) ? tiles.at(id) : Fields({}, tileset.file()); }
    TileGeometry geometryOf(int id) const { return {tileset, tile(id)}; }
    /// Its own, over those of its class, of its Wang colour and of the tileset.
    QJsonObject propertiesOfTile(int id, const Project& project) const;
    Feature featureOf(int id, const Project& project) const;
};

/// One that is embedded in its user, or the file that it names. Throws FileError.
TilesetEntry readTilesetEntry(const Fields& reference, SourceMap& source);

/// A map's tilesets, by their global ids.
class TilesetTable {
public:
    /// Adds them to the source's level, but not the one that Navkiln exports its terrains as. Throws FileError.
    TilesetTable(const Fields& map, SourceMap& source);

    /// The one with the largest first id that is not above it. Throws FileError about `user`.
    const TilesetEntry& entryOf(std::uint32_t id, const Fields& user) const;
    const TilesetEntry& entryOf(Tile tile) const {
        return *std::ranges::find(entries_, tile.tileset(), &TilesetEntry::index);
    }
    /// `id` must name a tile.
    Tile tileOf(std::uint32_t id, const Fields& user) const;
    std::span<const TilesetEntry> entries() const { return entries_; }

private:
    std::vector<TilesetEntry> entries_;
};

} // namespace navkiln::tiled
