#include "core/level/edits/edge_edits.h"

#include "core/grid/scatter.h"
#include "core/level/edits/edits.h"
#include "core/level/edits/motion.h"
#include "core/level/edits/painting.h"
#include "core/level/edits/tile_placing.h"
#include "core/level/entries.h"

#include <climits>

namespace navkiln {
namespace {

void requireSquares(const Level& level) {
    if (isHex(level.grid.topology)) {
        throw EditRefused("Edge sets are for square grids. On hexes, use the pattern `sides`.");
    }
}

class EdgeBrush {
public:
    EdgeBrush(const Level& level, const CellSet& cells, int layer, int tileset, EdgeInk ink)
        : level_(level), cells_(cells), tiles_(level.tileLayers[layer].tiles), tileset_(tileset),
          set_(level.tilesets[tileset].edgeSets[ink.set]), color_(ink.color), used_(placesUsedBy(set_, color_)) {}

    /// Absent when the cell keeps its tile.
    std::optional<Tile> tileFor(Cell cell) {
        const Marks old = marksAt(cell);
        Marks wanted = old;
        const unsigned mask = used_ == edgeCorners ? cornersPainted(cell) : shapeAround(cell);
        for (unsigned place = 0; place < edgePlaces; ++place) {
            const bool losesIt = used_ != edgeCorners && wanted[place] == color_;
            wanted[place] = (mask >> place & 1U) != 0 ? color_ : losesIt ? unknown : wanted[place];
        }
        if (!cells_.contains(cell) && (mask == 0 || wanted == old)) {
            return std::nullopt;
        }
        const auto [known, isNew] = fitting_.try_emplace(wanted);
        if (isNew) {
            known->second = bestFits(wanted);
        }
        return known->second.empty() ? std::nullopt
                                     : std::optional(Tile(tileset_, weightedTile(level_.tilesets[tileset_],
                                                                                 known->second, scatterOf(cell))));
    }

private:
    using Marks = std::array<int, edgePlaces>;
    /// Any colour but the one that is painted.
    static constexpr int unknown = -1;

    const std::vector<int>* marksOf(Tile tile) const {
        const auto found = tile.tileset() == tileset_ ? set_.tiles.find(tile.index()) : set_.tiles.end();
        return found == set_.tiles.end() ? nullptr : &found->second;
    }

    Marks marksAt(Cell cell) const {
        const Tile tile = tiles_.at(cell);
        Marks marks{};
        marks.fill(tile.empty() ? 0 : unknown);
        const std::vector<int>* own = marksOf(tile);
        for (int place = 0; own != nullptr && place < edgePlaces; ++place) {
            const Cell turned = Symmetry::of(Topology::Square8, tile).apply(Topology::Square8, edgeOffsets[place]);
            marks[std::ranges::find(edgeOffsets, turned) - edgeOffsets.begin()] = (*own)[place];
        }
        return marks;
    }

    /// A painted cell gives its four corners to every tile that shares one.
    unsigned cornersPainted(Cell cell) const {
        unsigned near = cells_.contains(cell) ? 255 : 0;
        for (unsigned place = 0; place < edgePlaces; ++place) {
            near |= (cells_.contains(cell + edgeOffsets[place]) ? 1U : 0U) << place;
        }
        return (near | turnedMask(near & edgeSides, 1) | turnedMask(near & edgeSides, 7)) & edgeCorners;
    }

    bool isPiece(Cell cell) const {
        const std::vector<int>* marks = level_.grid.contains(cell) ? marksOf(tiles_.at(cell)) : nullptr;
        return cells_.contains(cell) || (marks != nullptr && isPieceOf(set_, *marks, color_));
    }

    /// A road or a blob joins the neighbours that are one too.
    unsigned shapeAround(Cell cell) const {
        unsigned joined = 0;
        for (unsigned place = 0; isPiece(cell) && place < edgePlaces; ++place) {
            joined |= (isPiece(cell + edgeOffsets[place]) ? 1U : 0U) << place;
        }
        return edgeShape(joined) & used_;
    }

    std::vector<int> bestFits(const Marks& wanted) const {
        std::vector<int> tiles;
        int least = INT_MAX;
        for (const auto& [tile, marks] : set_.tiles) {
            int misfit = isPieceOf(set_, marks, color_) ? 0 : 1000;
            for (unsigned place = 0; place < edgePlaces; ++place) {
                const bool isWrong = (marks[place] == color_) != (wanted[place] == color_);
                misfit += isWrong ? edgePlaces : wanted[place] != unknown && marks[place] != wanted[place] ? 1 : 0;
            }
            if (misfit < least) {
                least = misfit;
                tiles.clear();
            }
            tiles.resize(tiles.size() + (misfit == least ? 1 : 0), tile);
        }
        return tiles;
    }

    const Level& level_;
    const CellSet& cells_;
    SharedGrid<Tile> tiles_; ///< As they were before the stroke.
    int tileset_;
    const EdgeSet& set_;
    int color_;
    unsigned used_;
    std::map<Marks, std::vector<int>> fitting_;
};

CellSet withNeighbours(const CellSet& cells) {
    std::vector<CellRun> runs;
    for (const CellRun& run : cells.runs()) {
        for (int y = run.y - 1; y <= run.y + 1; ++y) {
            runs.push_back({y, run.left - 1, run.right + 1});
        }
    }
    return CellSet(std::move(runs));
}

} // namespace

EdgeInk useEdgesAsArt(Level& level, const std::string& terrain, const std::string& tileset, std::optional<int> set) {
    requireSquares(level);
    Tileset& sheet = *findNamed(level.tilesets, tileset);
    Terrain& shown = *findNamed(level.terrains, terrain);
    if (!inkOfTerrain(sheet, terrain)) {
        if (!set) {
            sheet.edgeSets.push_back({freeNameAmong(sheet.edgeSets, terrain)});
        }
        std::vector<EdgeColor>& colors = (set ? sheet.edgeSets[*set] : sheet.edgeSets.back()).colors;
        if (colors.size() == maxTerrains) {
            throw EditRefused("An edge set can have at most " + std::to_string(maxTerrains) + " colours.");
        }
        colors.push_back({freeNameAmong(colors, terrain), terrain});
    }
    const Terrain& below = level.terrains[groundTerrain(level)];
    const TerrainArt old =
        shown.art.value_or(TerrainArt{.under = below.art && below.name != terrain ? below.name : ""});
    shown.art = {.tileset = tileset, .pattern = ArtPattern::Edges, .under = old.under, .joins = old.joins};
    return *inkOfTerrain(sheet, terrain);
}

void markEdges(Tileset& tileset, EdgeInk ink, int tile, unsigned places) {
    auto& tiles = tileset.edgeSets[ink.set].tiles;
    std::vector<int>& marks = tiles.try_emplace(tile, edgePlaces).first->second;
    for (unsigned place = 0; place < edgePlaces; ++place) {
        marks[place] = (places >> place & 1U) != 0 ? ink.color : marks[place];
    }
    if (std::ranges::max(marks) == 0 && ink.color == 0) {
        tiles.erase(tile);
    }
}

void markLayout(Tileset& tileset, EdgeInk ink, const EdgeLayout& layout, int first, int columns, int tileCount) {
    const auto tileAt = [&](int index) { return first + index / layout.columns * columns + index % layout.columns; };
    const int count = static_cast<int>(layout.masks.size());
    if (first % columns + layout.columns > columns || tileAt(count - 1) >= std::min(tileCount, maxTileIndex + 1)) {
        throw EditRefused("That layout would run off the sheet. Click its top left tile.");
    }
    for (int index = 0; index < count; ++index) {
        if (const int mask = layout.masks[index]; mask != EdgeLayout::noTile) {
            markEdges(tileset, {ink.set, 0}, tileAt(index), 255);
            markEdges(tileset, ink, tileAt(index), mask);
        }
    }
}

std::string layerWithEdges(const Level& level, const std::string& tileset, int set) {
    const int sheet = indexOfNamed(level.tilesets, tileset);
    const auto& marked = level.tilesets[sheet].edgeSets[set].tiles;
    std::string name;
    std::size_t most = 0;
    for (const TileLayer& layer : level.tileLayers) {
        std::size_t count = 0;
        forEachCell(isEditable(layer) ? level.grid.bounds() : CellRect(), [&](Cell cell) {
            const Tile tile = layer.tiles.at(cell);
            count += tile.tileset() == sheet && marked.contains(tile.index()) ? 1 : 0;
        });
        name = count > most ? layer.name : name;
        most = std::max(most, count);
    }
    return name;
}

void paintEdges(Level& level, const CellSet& cells, const std::string& layer, const std::string& tileset, EdgeInk ink,
                int ground) {
    requireSquares(level);
    requireEditableLayer(level, layer);
    const int layerIndex = indexOfNamed(level.tileLayers, layer);
    const int sheet = indexOfNamed(level.tilesets, tileset);
    const CellSet onMap = cells.clipped(level.grid.bounds());
    EdgeBrush brush(level, onMap, layerIndex, sheet, ink);
    withNeighbours(onMap).clipped(level.grid.bounds()).forEach([&](Cell cell) {
        if (const std::optional<Tile> tile = brush.tileFor(cell)) {
            placeTile(level, layerIndex, cell, *tile, ground);
        }
    });
    if (const std::string& terrain = level.tilesets[sheet].edgeSets[ink.set].colors[ink.color - 1].terrain;
        !terrain.empty()) {
        paintTerrain(level, onMap, indexOfNamed(level.terrains, terrain));
    }
}

} // namespace navkiln
