#pragma once

#include "core/level/level.h"

namespace navkiln {

/// Finds in one level what stands for another's terrains, tiles and layers, and adds what is missing when it is first
/// asked for. Each call throws EditRefused when the level has no room for that.
class AssetRemapper {
public:
    AssetRemapper(Level& level, const Level& source);

    /// The level's terrain of the same name or, if that has other art, a copy such as "road-2".
    std::uint8_t terrain(int original);
    /// The same picture, from a tileset with the same image and cut.
    Tile tile(Tile original);
    /// The index of the layer of the same name; -1 when there is none and it is not `needed`.
    int layer(int original, bool needed);

    /// With the class, layer and sprite that stand for its own.
    Marker marker(Marker original);

private:
    int tileset(int original);
    void remap(std::optional<TileSprite>& sprite);
    bool looksAlike(const Terrain& own, const Terrain& original) const;
    int matchingTerrain(const Terrain& original) const;

    Level& level_;
    const Level& source_;
    int ownTilesets_; ///< How many the level had at first.
    std::vector<int> terrains_;
    std::vector<int> tilesets_;
    std::vector<int> layers_;
};

} // namespace navkiln
