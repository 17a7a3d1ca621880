#pragma once

#include "core/formats/import/json_fields.h"
#include "core/formats/mapping/source_map.h"

namespace navkiln::tiled {

/// What `cost`, `terrain`, `collides` and `solid` say; absent when they say nothing. `owner` is for messages.
std::optional<Terrain> terrainByProperties(const QJsonObject& properties, const Fields& owner);

/// A map's tilesets, by their global ids.
class TilesetTable {
public:
    /// Adds them to the source's level, but not the one that Navkiln exports its terrains as. Throws FileError.
    TilesetTable(const Fields& map, SourceMap& source);

    struct Entry {
        std::uint32_t firstId = 1;
        Fields tileset;
        std::map<int, Fields> tiles; ///< Those that have anything of their own.
        int index = -1;              ///< In the level.
    };

    /// The one with the largest first id that is not above it. Throws FileError about `user`.
    const Entry& entryOf(std::uint32_t id, const Fields& user) const;
    /// `id` must name a tile.
    Tile tileOf(std::uint32_t id, const Fields& user) const;

    /// By its properties or its collision shapes.
    std::optional<Terrain> terrainOf(std::uint32_t id, const Fields& user) const;
    std::optional<Terrain> terrainOf(Tile tile) const;

private:
    std::vector<Entry> entries_;
};

/// One that is embedded in its user, or the file that it names. Throws FileError.
TilesetTable::Entry readTilesetEntry(const Fields& reference, SourceMap& source);

} // namespace navkiln::tiled
