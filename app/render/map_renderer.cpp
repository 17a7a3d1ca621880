#include "app/render/map_renderer.h"

#include "app/render/cell_marks.h"
#include "app/render/cell_raster.h"
#include "app/render/colors.h"
#include "app/render/fence_marks.h"
#include "core/level/agent_grid.h"
#include "core/level/art/animation.h"
#include "core/level/art/terrain_art.h"
#include "core/search/kernels/prefetch.h"

#include <QPainter>
#include <QtMath>

namespace navkiln {
namespace {

constexpr double smallestLabel = 20;

/// Art is drawn while a cell has a few pixels, and there are few enough cells in the image to draw them in a frame.
bool showsArt(const Viewport& view, QSize image, const GridShape& grid) {
    constexpr double mostCells = 16000;
    const double cells = std::min<double>(image.width() / view.zoom, grid.width) *
                         std::min<double>(image.height() / view.zoom, grid.height);
    return view.zoom >= 16 || (view.zoom >= 4 && cells <= mostCells);
}

int opacityOf(const TileLayer& layer) {
    return layer.visible ? qRound(layer.opacity * 255) : 0;
}

/// Copies the given columns of row `y`. From afar a row crosses more chunks than the processor can follow by itself, so
/// the row that is likely to come next is fetched meanwhile.
template <typename T>
void gatherColumns(const SharedGrid<T>& grid, int y, int nextY, std::span<const int> columns, std::vector<T>& values) {
    constexpr int side = SharedGrid<T>::chunkSide;
    values.resize(columns.size());
    T* value = values.data();
    for (auto column = columns.begin(); column != columns.end();) {
        const int left = *column / side * side;
        const T* run = grid.run({left, y}).data();
        const T* nextRun = grid.run({left, nextY}).data();
        for (int offset = 0; offset < side; offset += 64 / sizeof(T)) {
            prefetch(nextRun + offset);
        }
        for (; column != columns.end() && *column < left + side; ++column) {
            *value++ = run[*column - left];
        }
    }
}

void shadeCells(const Sprite::Surface& surface, const Viewport& view, const GridShape& grid, const Overlay* overlay) {
    if (overlay == nullptr || overlay->grid != grid || std::ranges::max(overlay->palette) == 0) {
        return;
    }
    std::array<QRgb, 256> palette{};
    std::ranges::transform(overlay->palette, palette.begin(), [](QRgb color) { return qPremultiply(color); });
    blendCells(surface, view, grid, [&](int y, std::span<const int> columns, QRgb* colors) {
        const std::uint8_t* shades = &overlay->shades[grid.offsetOf({0, y})];
        std::ranges::transform(columns, colors, [&](int x) { return palette[shades[x]]; });
    });
}

/// Blocked ground is red, and ground that does not cost 1 has the colour of its cost. Any other terrain that would not
/// show has its own colour, except the first, which most maps are made of.
void tintCollision(const Sprite::Surface& surface, const Viewport& view, const Level& level, const MapLook& look) {
    if (!look.collision || look.style != MapStyle::Art) {
        return;
    }
    const Agent& agent = agentNamed(level, look.agent);
    std::array<QRgb, 256> tints{};
    for (std::size_t index = 0; index < level.terrains.size(); ++index) {
        const Terrain& terrain = level.terrains[index];
        const double cost = agent.costOf(terrain);
        tints[index] =
            qPremultiply(cost == blockedCost ? withAlpha(0xE0242E, 115)
                         : cost != 1         ? withAlpha(costColor(cost), 130)
                                             : withAlpha(terrainColor(terrain), index > 0 && !terrain.art ? 130 : 0));
    }
    blendCells(surface, view, level.grid,
               [&, cells = std::vector<std::uint8_t>()](int y, std::span<const int> columns, QRgb* colors) mutable {
                   gatherColumns(level.cells, y, y, columns, cells);
                   std::ranges::transform(cells, colors, [&](std::uint8_t terrain) { return tints[terrain]; });
               });
}

} // namespace

struct MapRenderer::Frame {
    Sprite::Surface surface;
    const Viewport& view;
    const Level& level;
    const MapLook& look;

    Tile shown(Tile tile) const { return frameAt(level, tile, look.time); }

    /// From the back to the front, and `overhang` cells further out. With flat tops, a row's shifted cells are in
    /// front.
    template <typename Visit>
    void forEachCell(Visit visit, int overhang = 0) const {
        const CellRect reach = view.cellsIn(surface.clip).grown(overhang).intersected(level.grid.bounds());
        const int stride = isFlatTop(view.topology) ? 2 : 1;
        const int first = stride == 2 && isShiftedLine(view.topology, reach.left) ? 1 : 0;
        for (int y = reach.top; y < reach.bottom; ++y) {
            for (int pass = 0; pass < stride; ++pass) {
                for (int x = reach.left + (first ^ pass); x < reach.right; x += stride) {
                    visit(Cell{x, y});
                }
            }
        }
    }
};

void MapRenderer::draw(QImage& target, QRect area, const Viewport& view, const Level& level, const MapLook& look,
                       const Overlay* overlay) {
    art_.use(level);
    if (overlay != nullptr && overlay->grid != level.grid) {
        overlay = nullptr;
    }
    const Frame frame{{target, area}, view, level, look};
    const bool withSprites = look.style == MapStyle::Art && showsArt(view, target.size(), level.grid);
    drawFlatCells(frame, look.style == MapStyle::Art && !withSprites);
    if (withSprites) {
        drawTerrainArt(frame);
    }
    if (look.style == MapStyle::Art) {
        drawLayers(frame, target, withSprites);
    } else {
        drawPlayer(frame);
    }
    tintCollision(frame.surface, view, level, look);
    shadeCells(frame.surface, view, level.grid, overlay);
    if (look.grid) {
        drawGridLines(frame.surface, view, level.grid);
    }
    if (look.fences) {
        drawFences(frame.surface, view, level);
    }
    if (overlay != nullptr && !overlay->arrows.empty()) {
        drawArrows(frame.surface, view, *overlay);
    } else if ((look.style == MapStyle::Costs || look.collision) && view.zoom >= smallestLabel) {
        drawCostLabels(frame);
    }
}

MapStyle MapRenderer::fittingStyle(const Level& level) {
    art_.use(level);
    std::size_t missing = 0;
    for (int tileset = 0; tileset < std::ssize(level.tilesets); ++tileset) {
        missing += art_.sheet(tileset).tileCount() == 0 ? 1 : 0;
    }
    return 2 * missing > level.tilesets.size() ? MapStyle::Terrain : MapStyle::Art;
}

void MapRenderer::drawDraft(QImage& target, QRect area, const Viewport& view, const Level& level, const MapLook& look,
                            const Overlay* overlay) {
    art_.use(level);
    QImage half((area.width() + 1) / 2, (area.height() + 1) / 2, QImage::Format_RGB32);
    const Viewport halved = view.placed((view.offset - area.topLeft()) / 2, view.zoom / 2);
    const Frame frame{{half, half.rect()}, halved, level, look};
    drawFlatCells(frame, look.style == MapStyle::Art);
    tintCollision(frame.surface, halved, level, look);
    shadeCells(frame.surface, halved, level.grid, overlay);
    QPainter painter(&target);
    painter.drawImage(area, half);
}

void MapRenderer::drawFlatCells(const Frame& frame, bool withTiles) {
    const Level& level = frame.level;
    const Agent& agent = agentNamed(level, frame.look.agent);
    const TerrainTiler tiler(level);
    std::array<QRgb, 256> terrains{};
    for (std::size_t index = 0; index < level.terrains.size(); ++index) {
        const Terrain& terrain = level.terrains[index];
        terrains[index] =
            frame.look.style == MapStyle::Costs ? costColor(agent.costOf(terrain)) : terrainColor(terrain);
        const TerrainTiler::Tiles inner = tiler.inner(static_cast<int>(index));
        for (const Tile tile : {inner.under, inner.top}) {
            if (frame.look.style == MapStyle::Art && !tile.empty()) {
                terrains[index] = pixelOver(art_.averageColor(tile), terrains[index]);
            }
        }
    }
    const auto colorRow = [&, cells = std::vector<std::uint8_t>(),
                           tiles = std::vector<Tile>()](int y, std::span<const int> columns, QRgb* colors) mutable {
        const double rowsInPixel =
            1 / (frame.view.zoom * (isFlatTop(level.grid.topology) || !isHex(level.grid.topology) ? 1 : hexPitch));
        const int nextY = std::min(y + std::max(1, qRound(rowsInPixel)), level.grid.height - 1);
        gatherColumns(level.cells, y, nextY, columns, cells);
        if (frame.look.style == MapStyle::Art && !level.ground.empty()) {
            std::ranges::transform(columns, cells.begin(), [&](int x) { return level.shownTerrain({x, y}); });
        }
        std::ranges::transform(cells, colors, [&](std::uint8_t terrain) { return terrains[terrain]; });
        for (const TileLayer& layer : level.tileLayers) {
            if (const unsigned opacity = opacityOf(layer); withTiles && opacity > 0) {
                gatherColumns(layer.tiles, y, nextY, columns, tiles);
                art_.tint(tiles, opacity, colors);
            }
        }
    };
    fillCells(frame.surface, frame.view, level.grid, colorRow, frame.look.background);
}

void MapRenderer::drawTerrainArt(const Frame& frame) {
    const TerrainTiler tiler(frame.level);
    // Hex tiles overlap a little, so all that lies under is drawn before anything on top.
    std::vector<std::pair<const Sprite*, QPointF>> tops;
    frame.forEachCell(
        [&](Cell cell) {
            const auto [under, top, quarters] = tiler.at(cell);
            const auto& [sprite, offset] = quarters ? art_.placed(top.tileset(), *quarters, frame.view)
                                                    : art_.placed(frame.shown(top), frame.view);
            const QPointF centre = frame.view.centre(cell);
            if (under.empty() || sprite.isOpaque()) {
                sprite.drawCentred(frame.surface, centre + offset);
            } else {
                const TileArt::Placed& below = art_.placed(frame.shown(under), frame.view);
                below.sprite.drawCentred(frame.surface, centre + below.offset);
                tops.emplace_back(&sprite, centre + offset);
            }
        },
        artOverhang(frame.level));
    for (const auto& [sprite, centre] : tops) {
        sprite->drawCentred(frame.surface, centre);
    }
}

void MapRenderer::drawLayers(const Frame& frame, QImage& target, bool withTiles) {
    const Level& level = frame.level;
    // A second image on the same pixels, so that the painter counts in those whatever the target's pixel ratio is.
    QImage pixels(reinterpret_cast<uchar*>(frame.surface.pixels), target.width(), target.height(),
                  target.bytesPerLine(), target.format());
    std::optional<QPainter> painter;
    if (hasSprites(level)) {
        painter.emplace(&pixels).setClipRect(frame.surface.clip);
    }
    // From afar the tiles are already there, and a picture that belongs under them would hide them.
    const auto drawPictures = [&](const std::string& above, bool isTop) {
        if (painter && (withTiles || isTop)) {
            sprites_.drawPictures(*painter, frame.view, level, art_, above, frame.look.time);
        }
    };
    const auto drawMarkers = [&](const std::string& below) {
        if (painter && (below.empty() || std::ranges::count(level.objectLayers, below, &ObjectLayer::below) > 0)) {
            SpritePainter::drawMarkers(*painter, frame.view, level, art_, below, frame.look.time);
        }
    };
    const auto roof = std::ranges::find_if(level.tileLayers, &TileLayer::abovePlayer);
    drawPictures({}, level.tileLayers.empty());
    for (const TileLayer& layer : level.tileLayers) {
        drawMarkers(layer.name);
        if (roof != level.tileLayers.end() && &layer == &*roof) {
            drawPlayer(frame);
        }
        if (withTiles && opacityOf(layer) > 0) {
            drawTileLayer(frame, layer);
        }
        drawPictures(layer.name, &layer == &level.tileLayers.back());
    }
    drawMarkers({});
    if (roof == level.tileLayers.end()) {
        drawPlayer(frame);
    }
}

void MapRenderer::drawPlayer(const Frame& frame) const {
    if (player_) {
        player_->first.drawCentred(frame.surface, player_->second);
    }
}

void MapRenderer::drawTileLayer(const Frame& frame, const TileLayer& layer) {
    const View& view = frame.level.view;
    const double scale = view.hasTileSize() ? frame.view.zoom / pixelsInUnit(frame.view.topology, view).x : 0;
    const QPointF shift = QPointF(layer.offset.x, layer.offset.y) * scale;
    const int opacity = opacityOf(layer);
    frame.forEachCell(
        [&](Cell cell) {
            if (const Tile tile = layer.tiles.at(cell); !tile.empty()) {
                const auto& [sprite, offset] = art_.placed(frame.shown(tile), frame.view, opacity);
                sprite.drawCentred(frame.surface, frame.view.centre(cell) + offset + shift);
            }
        },
        artOverhang(frame.level));
}

void MapRenderer::drawCostLabels(const Frame& frame) {
    if (std::exchange(labelZoom_, frame.view.zoom) != frame.view.zoom) {
        costLabels_.clear();
    }
    const Agent& agent = agentNamed(frame.level, frame.look.agent);
    const Sprite none;
    std::vector<const Sprite*> labels;
    for (const Terrain& terrain : frame.level.terrains) {
        const double cost = agent.costOf(terrain);
        const auto [label, isNew] = costLabels_.try_emplace(cost);
        if (isNew && cost != blockedCost) {
            label->second = costLabel(cost, frame.view.zoom);
        }
        labels.push_back(cost == 1 && frame.look.style != MapStyle::Costs ? &none : &label->second);
    }
    frame.forEachCell(
        [&](Cell cell) { labels[frame.level.cells.at(cell)]->drawCentred(frame.surface, frame.view.centre(cell)); });
}

} // namespace navkiln
