#include "core/level/edits/asset_remapper.h"

#include "core/level/art/edge_marks.h"
#include "core/level/edits/fence_edits.h"
#include "core/level/edits/new_entry.h"
#include "core/level/edits/tile_placing.h"

namespace navkiln {
namespace {

/// Makes one colour of a set stand for the terrain. The set is added unless the tileset has it, with that colour free.
void takeEdges(Tileset& tileset, EdgeSet set, int color, const std::string& terrain) {
    EdgeSet* own = findNamed(tileset.edgeSets, set.name);
    if (own == nullptr || own->tiles != set.tiles || std::ssize(own->colors) < color ||
        !own->colors[color - 1].terrain.empty()) {
        set.name = freeNameAmong(tileset.edgeSets, set.name);
        std::ranges::for_each(set.colors, [](EdgeColor& each) { each.terrain.clear(); });
        own = &tileset.edgeSets.emplace_back(std::move(set));
    }
    own->colors[color - 1].terrain = terrain;
}

} // namespace

AssetRemapper::AssetRemapper(Level& level, const Level& source)
    : level_(level), source_(source), ownTilesets_(static_cast<int>(level.tilesets.size())) {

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
    for (const Terrain& original : source.terrains) {
        terrains_.push_back(matchingTerrain(original));
    }
    for (const TileLayer& original : source.tileLayers) {
        layers_.push_back(indexOfNamed(level.tileLayers, original.name));
    }
}

bool AssetRemapper::looksAlike(const Terrain& own, const Terrain& original) const {
    if (!own.art || !original.art) {
        return !original.art;
    }
    return findNamed(level_.tilesets, own.art->tileset)->cut() ==
               findNamed(source_.tilesets, original.art->tileset)->cut() &&
           own.art->pattern == original.art->pattern && own.art->tile == original.art->tile;
}

int AssetRemapper::matchingTerrain(const Terrain& original) const {
    std::string name = original.name;
    for (int number = 2; const Terrain* own = findNamed(level_.terrains, name); ++number) {
        if (looksAlike(*own, original)) {
            return static_cast<int>(own - level_.terrains.data());
        }
        name = original.name + "-" + std::to_string(number);
    }
    return -1;
}

std::uint8_t AssetRemapper::terrain(int original) {
    if (terrains_[original] < 0) {
        Terrain copy = source_.terrains[original];
        copy.glyph = freeGlyph(level_, copy.glyph);
        copy.name = freeName(level_, Section::Terrains, copy.name);
        copy.isShared = false;
        addEntry(level_, Section::Terrains);
        // It is in place before its art is followed, since that may lead back to it.
        terrains_[original] = static_cast<int>(level_.terrains.size()) - 1;
        level_.terrains.back() = copy;
        if (copy.art) {
            const int sheet = tileset(indexOfNamed(source_.tilesets, copy.art->tileset));
            copy.art->tileset = level_.tilesets[sheet].name;
            if (!copy.art->under.empty()) {
                const int under = terrain(indexOfNamed(source_.terrains, copy.art->under));
                copy.art->under = level_.terrains[under].name;
            }
            const Tileset& from = *findNamed(source_.tilesets, source_.terrains[original].art->tileset);
            if (const auto ink = inkOfTerrain(from, source_.terrains[original].name);
                ink && copy.art->pattern == ArtPattern::Edges) {
                takeEdges(level_.tilesets[sheet], from.edgeSets[ink->set], ink->color, copy.name);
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

void AssetRemapper::remap(std::optional<TileSprite>& sprite) {
    if (sprite) {
        const int sheet = tileset(indexOfNamed(source_.tilesets, sprite->tileset));
        sprite->tileset = level_.tilesets[sheet].name;
    }
}

Marker AssetRemapper::marker(Marker original) {
    remap(original.sprite);
    if (!original.className.empty() && findNamed(level_.classes, original.className) == nullptr) {
        ObjectClass copy = *findNamed(source_.classes, original.className);
        remap(copy.sprite);
        copy.isShared = false;
        level_.classes.push_back(std::move(copy));
    }
    if (!original.layer.empty() && findNamed(level_.objectLayers, original.layer) == nullptr) {
        level_.objectLayers.push_back({original.layer});
    }
    return original;
}

int AssetRemapper::tileset(int original) {
    if (tilesets_[original] < 0) {
        Tileset copy = source_.tilesets[original];
        std::erase_if(copy.terrains, [&](const auto& carried) { return !findNamed(level_.terrains, carried.second); });
        for (EdgeSet& set : copy.edgeSets) {
            std::ranges::for_each(set.colors, [](EdgeColor& color) { color.terrain.clear(); });
        }
        copy.isShared = false;
        dropUnfitFences(copy, level_.grid.topology);
        requireRoom(level_, Section::Tilesets);
        copy.name = freeName(level_, Section::Tilesets, copy.name);
        level_.tilesets.push_back(std::move(copy));
        tilesets_[original] = static_cast<int>(level_.tilesets.size()) - 1;
    }
    return tilesets_[original];
}

} // namespace navkiln
