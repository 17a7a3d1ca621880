#include "core/level/art/terrain_art.h"

#include "core/grid/scatter.h"

#include <utility>

namespace navkiln {

int highestTile(const TerrainArt& art, Topology topology) {
    const int lastOfPattern = art.tile + patternTileCount(art.pattern, topology) - 1;
    return art.variants.empty() ? lastOfPattern : std::max(lastOfPattern, std::ranges::max(art.variants));
}

TerrainTiler::TerrainTiler(const Level& level) : level_(level), looks_(level.terrains.size()) {
    for (std::size_t index = 0; index < looks_.size(); ++index) {
        const auto& art = level.terrains[index].art;
        if (!art) {
            continue;
        }
        Look& look = looks_[index];
        look.art = &*art;
        look.tileset = indexOfNamed(level.tilesets, art->tileset);
        look.under = indexOfNamed(level.terrains, art->under);
        look.lastTile = patternTileCount(art->pattern, level.grid.topology) - 1;
        look.joins.set(index);
        for (const std::string& other : art->joins) {
            look.joins.set(indexOfNamed(level.terrains, other));
        }
        const Tileset& tileset = level.tilesets[look.tileset];
        if (const auto ink =
                art->pattern == ArtPattern::Edges ? inkOfTerrain(tileset, level.terrains[index].name) : std::nullopt) {
            look.ink = *ink;
            if (look.edges.emplace(tileset, *ink).empty()) {
                look.edges.reset();
            }
        }
    }
}

TerrainTiler::Tiles TerrainTiler::at(Cell cell) const {
    const Look& look = looks_[level_.shownTerrain(cell)];
    if (look.edges && !isHex(level_.grid.topology)) {
        return chooseEdges(look, cell);
    }
    unsigned offset = 0;
    if (look.lastTile > 0) {
        const unsigned joined = joinedDirections(look, cell);
        offset = std::cmp_equal(look.lastTile, blobTiles.back()) ? blobTiles[joined] : joined & look.lastTile;
    }
    return choose(look, static_cast<int>(offset), scatterOf(cell));
}

TerrainTiler::Tiles TerrainTiler::inner(int terrain) const {
    return choose(looks_[terrain], looks_[terrain].lastTile, 0);
}

unsigned TerrainTiler::joinedDirections(const Look& look, Cell cell) const {
    const GridShape& grid = level_.grid;
    unsigned joined = 0;
    for (int direction = 0; direction < (isHex(grid.topology) ? 6 : 8); ++direction) {
        const Cell next = neighbour(grid.topology, cell, direction);
        const Cell onMap{std::clamp(next.x, 0, grid.width - 1), std::clamp(next.y, 0, grid.height - 1)};
        joined |= static_cast<unsigned>(look.joins[level_.cells.at(onMap)] || look.joins[level_.shownTerrain(onMap)])
                  << direction;
    }
    return joined;
}

int TerrainTiler::colorBeside(const Look& look, const Look& other) {
    return other.edges && other.tileset == look.tileset && other.ink.set == look.ink.set ? other.ink.color : 0;
}

TerrainTiler::Tiles TerrainTiler::chooseEdges(const Look& look, Cell cell) const {
    const GridShape& grid = level_.grid;
    unsigned joined = 0;
    int other = 0;
    for (unsigned place = 0; place < edgePlaces; ++place) {
        const Cell next = cell + edgeOffsets[place];
        const Cell onMap{std::clamp(next.x, 0, grid.width - 1), std::clamp(next.y, 0, grid.height - 1)};
        const int terrain = level_.shownTerrain(onMap);
        const int color = colorBeside(look, looks_[terrain]);
        if (look.joins[terrain] || look.joins[level_.cells.at(onMap)] || color > look.ink.color) {
            joined |= 1U << place;
        } else {
            other = std::max(other, color);
        }
    }
    const Quarters quarters = look.edges->choose(joined, other, scatterOf(cell));
    return {choose(look, 0, scatterOf(cell)).under, Tile(look.tileset, quarters.front()),
            std::ranges::count(quarters, quarters.front()) == 4 ? std::nullopt : std::optional(quarters)};
}

TerrainTiler::Tiles TerrainTiler::choose(const Look& look, int offset, unsigned scatter) const {
    const auto tileOf = [scatter](const Look& of, int at) {
        if (of.art == nullptr) {
            return Tile();
        }
        if (of.edges) {
            return Tile(of.tileset, of.edges->choose(255, 0, scatter).front());
        }
        const std::vector<int>& variants = of.art->variants;
        const std::size_t pick = at == of.lastTile ? scatter % (variants.size() + 1) : 0;
        return Tile(of.tileset, pick > 0 ? variants[pick - 1] : std::min(of.art->tile + at, maxTileIndex));
    };
    const Tile under = look.under < 0 ? Tile() : tileOf(looks_[look.under], looks_[look.under].lastTile);
    return {under, tileOf(look, offset)};
}

} // namespace navkiln
