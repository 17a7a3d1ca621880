#include "core/level/edits/asset_remapper.h"

#include "core/level/edits/new_entry.h"

namespace navkiln {
AssetRemapper::AssetRemapper(Level& level, const Level& source) : level_(level), source_(source) {
    for (const Terrain& lent : source.terrains) {
        terrains_.push_back(indexOfNamed(level.terrains, lent.name));
    }
    for (const Tileset& lent : source.tilesets) {
        int match = -1;
        for (int place = 0; place < std::ssize(level.tilesets); ++place) {
            if (level.tilesets[place].cut() == lent.cut() && (match < 0 || level.tilesets[place].name == lent.name)) {
                match = place;
            }
        }
        tilesets_.push_back(match);
    }
    for (const TileLayer& lent : source.tileLayers) {
        layers_.push_back(indexOfNamed(level.tileLayers, lent.name));
    }
}

std::uint8_t AssetRemapper::terrain(int lent) {
    if (terrains_[lent] < 0) {
        Terrain copy = source_.terrains[lent];
        copy.glyph = freeGlyph(level_, copy.glyph);
        addEntry(level_, Section::Terrains);
        // It is in place before its art is followed, since that may lead back to it.
        terrains_[lent] = static_cast<int>(level_.terrains.size()) - 1;
        level_.terrains.back() = copy;
        if (copy.art) {
            const int sheet = tileset(indexOfNamed(source_.tilesets, copy.art->tileset));
            copy.art->tileset = level_.tilesets[sheet].name;
            if (!copy.art->under.empty()) {
                terrain(indexOfNamed(source_.terrains, copy.art->under));
            }
            std::erase_if(copy.art->joins, [&](const std::string& name) { return !findNamed(level_.terrains, name); });
            level_.terrains[terrains_[lent]] = copy;
        }
    }
    return static_cast<std::uint8_t>(terrains_[lent]);
}

Tile AssetRemapper::tile(Tile lent) {
    return lent.empty() ? lent : Tile(tileset(lent.tileset()), lent.index(), lent.flips());
}

int AssetRemapper::layer(int lent, bool needed) {
    if (layers_[lent] < 0 && needed) {
        addEntry(level_, Section::TileLayers);
        level_.tileLayers.back().name = source_.tileLayers[lent].name;
        layers_[lent] = static_cast<int>(level_.tileLayers.size()) - 1;
    }
    return layers_[lent];
}

int AssetRemapper::tileset(int lent) {
    if (tilesets_[lent] < 0) {
        Tileset copy = source_.tilesets[lent];
        std::erase_if(copy.terrains, [&](const auto& carried) { return !findNamed(level_.terrains, carried.second); });
        requireRoom(level_, Section::Tilesets);
        copy.name = freeName(level_, Section::Tilesets, copy.name);
        level_.tilesets.push_back(std::move(copy));
        tilesets_[lent] = static_cast<int>(level_.tilesets.size()) - 1;
    }
    return tilesets_[lent];
}

} // namespace navkiln
