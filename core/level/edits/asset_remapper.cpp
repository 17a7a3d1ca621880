#include "core/level/edits/asset_remapper.h"

#include "core/level/edits/new_entry.h"
#include "core/level/edits/tile_placing.h"

namespace navkiln {
AssetRemapper::AssetRemapper(Level& level, const Level& source)
    : level_(level), source_(source), ownTilesets_(static_cast<int>(level.tilesets.size())) {
    for (const Terrain& original : source.terrains) {
        terrains_.push_back(indexOfNamed(level.terrains, original.name));
    }
    for (const Tileset& original : source.tilesets) {
        int match = -1;
        for (int index = 0; index < std::ssize(level.tilesets); ++index) {
            if (level.tilesets[index].cut() == original.cut() &&
                (match < 0 || level.tilesets[index].name == original.name)) {
                match = index;
            }
        }
        tilesets_.push_back(match);
    }
    for (const TileLayer& original : source.tileLayers) {
        layers_.push_back(indexOfNamed(level.tileLayers, original.name));
    }
}

std::uint8_t AssetRemapper::terrain(int original) {
    if (terrains_[original] < 0) {
        Terrain copy = source_.terrains[original];
        copy.glyph = freeGlyph(level_, copy.glyph);
        addEntry(level_, Section::Terrains);
        // It is in place before its art is followed, since that may lead back to it.
        terrains_[original] = static_cast<int>(level_.terrains.size()) - 1;
        level_.terrains.back() = copy;
        if (copy.art) {
            const int sheet = tileset(indexOfNamed(source_.tilesets, copy.art->tileset));
            copy.art->tileset = level_.tilesets[sheet].name;
            if (!copy.art->under.empty()) {
                terrain(indexOfNamed(source_.terrains, copy.art->under));
            }
            std::erase_if(copy.art->joins, [&](const std::string& name) { return !findNamed(level_.terrains, name); });
            level_.terrains[terrains_[original]] = copy;
        }
    }
    return static_cast<std::uint8_t>(terrains_[original]);
}

Tile AssetRemapper::tile(Tile original) {
    if (original.empty()) {
        return original;
    }
    const int sheet = tileset(original.tileset());
    // A tileset that came along has lost its ties to the terrains that did not.
    if (const auto carried = carriedTerrain(source_, original); carried && sheet >= ownTilesets_) {
        const std::string name = level_.terrains[terrain(*carried)].name;
        level_.tilesets[sheet].terrains[original.index()] = name;
    }
    return {sheet, original.index(), original.flips()};
}

int AssetRemapper::layer(int original, bool needed) {
    if (layers_[original] < 0 && needed) {
        addEntry(level_, Section::TileLayers);
        level_.tileLayers.back().name = source_.tileLayers[original].name;
        layers_[original] = static_cast<int>(level_.tileLayers.size()) - 1;
    }
    return layers_[original];
}

int AssetRemapper::tileset(int original) {
    if (tilesets_[original] < 0) {
        Tileset copy = source_.tilesets[original];
        std::erase_if(copy.terrains, [&](const auto& carried) { return !findNamed(level_.terrains, carried.second); });
        requireRoom(level_, Section::Tilesets);
        copy.name = freeName(level_, Section::Tilesets, copy.name);
        level_.tilesets.push_back(std::move(copy));
        tilesets_[original] = static_cast<int>(level_.tilesets.size()) - 1;
    }
    return tilesets_[original];
}

} // namespace navkiln
