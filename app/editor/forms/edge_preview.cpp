#include "app/editor/forms/edge_preview.h"

#include "app/render/map_renderer.h"
#include "app/render/text.h"
#include "core/level/art/edge_pieces.h"
#include "core/level/edits/edits.h"
#include "core/level/entries.h"

namespace navkiln {
namespace {

constexpr std::array<std::string_view, 7> previewRows{"..........", ".#####.#..", ".######...", ".##.#####.",
                                                      ".#####..#.", ".####..##.", ".........."};

/// Makes the colour stand for a terrain that it shows, and returns the index of that.
std::uint8_t showColor(Level& level, Tileset& tileset, EdgeInk ink) {
    EdgeColor& color = tileset.edgeSets[ink.set].colors[ink.color - 1];
    const Terrain* own = findNamed(level.terrains, color.terrain);
    const std::string under = own != nullptr && own->art ? own->art->under : "";
    color.terrain = freeName(level, Section::Terrains, "shown");
    level.terrains.push_back(
        {.name = color.terrain,
         .color = 0x7A808A,
         .art = TerrainArt{.tileset = tileset.name, .pattern = ArtPattern::Edges, .under = under}});
    return static_cast<std::uint8_t>(level.terrains.size() - 1);
}

} // namespace

QImage edgePreview(const Level& level, const std::string& tileset, EdgeInk ink, int width) {
    const GridShape grid{Topology::Square8, static_cast<int>(previewRows.front().size()), previewRows.size()};
    QImage image(width, width * grid.height / grid.width, QImage::Format_RGB32);
    image.fill(Qt::gray);
    if (level.terrains.size() + 2 > maxTerrains) {
        return image;
    }
    Level scene{.grid = grid, .terrains = level.terrains, .tilesets = level.tilesets};
    Tileset& sheet = *findNamed(scene.tilesets, tileset);
    const std::uint8_t shown = showColor(scene, sheet, ink);
    const int under = indexOfNamed(scene.terrains, scene.terrains[shown].art->under);
    scene.cells = {grid.width, grid.height,
                   ink.color > 1 ? showColor(scene, sheet, {ink.set, 1})
                                 : static_cast<std::uint8_t>(under >= 0 ? under : groundTerrain(level))};
    forEachCell(grid.bounds(), [&](Cell cell) {
        scene.cells.set(cell, previewRows[cell.y][cell.x] == '#' ? shown : scene.cells.at(cell));
    });
    MapRenderer().draw(image, image.rect(), Viewport::fitting(scene, image.rect()), scene, {}, nullptr);
    return image;
}

QString coverageText(const Tileset& tileset, EdgeInk ink) {
    const EdgePieces pieces(tileset, ink);
    if (pieces.empty()) {
        return "No tile shows it yet. Choose a layout and click its top left tile, or mark tiles one by one.";
    }
    const auto [whole, quartered, missing] = pieces.coverage();
    if (whole == 1 && tileset.edgeSets[ink.set].colors.size() > 1) {
        return "It has no edges of its own: the later colours of its set lie on it.";
    }
    return QString("Of the 47 shapes, %1 have a tile").arg(whole) +
           (quartered > 0 ? QString(" and %1 are put together from quarters").arg(quartered) : "") +
           (missing > 0
                ? QString(". %1 get the nearest piece, so look for unmarked inner corners or ends.").arg(missing)
                : ".");
}

} // namespace navkiln
