#include "app/render/map_renderer.h"

#include "app/render/cell_marks.h"
#include "app/render/cell_raster.h"
#include "app/render/colors.h"
#include "core/level/agent_grid.h"
#include "core/level/terrain_art.h"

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

/// Calls `visit(place, value)` for the given columns of one row, a chunk at a time.
template <typename T, typename Visit>
void forColumns(const SharedGrid<T>& grid, int y, std::span<const int> columns, Visit visit) {
    for (std::size_t place = 0; place < columns.size();) {
        const int left = columns[place];
        const std::span<const T> run = grid.run({left, y});
        for (const int right = left + static_cast<int>(run.size()); place < columns.size() && columns[place] < right;
             ++place) {
            visit(place, run[columns[place] - left]);
        }
    }
}

std::array<QRgb, 256> premultiplied(std::array<QRgb, 256> palette) {
    std::ranges::transform(palette, palette.begin(), [](QRgb color) { return qPremultiply(color); });
    return palette;
}

} // namespace

struct MapRenderer::Frame {
    Sprite::Surface surface;
    const Viewport& view;
    const Level& level;
    const MapLook& look;
    CellRect cells;
    QSize tileSize;

    template <typename Visit>
    void forEachCell(Visit visit) const {
        for (int y = cells.top; y < cells.bottom; ++y) {
            for (int x = cells.left; x < cells.right; ++x) {
                visit(Cell{x, y});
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
    const QSizeF cellSize = view.cellSize();
    const Frame frame{{target, area},
                      view,
                      level,
                      look,
                      view.cellsIn(area).intersected(level.grid.bounds()),
                      QSize(qCeil(cellSize.width() - 1e-6), qCeil(cellSize.height() - 1e-6))};
    if (look.style == MapStyle::Art && showsArt(view, target.size(), level.grid)) {
        drawFlatCells(frame, false, nullptr);
        drawTerrainArt(frame);
        drawTileLayers(frame);
        if (overlay != nullptr) {
            const std::array palette = premultiplied(overlay->palette);
            blendCells(frame.surface, view, level.grid, [&](int y, std::span<const int> columns, QRgb* colors) {
                const std::uint8_t* shades = &overlay->shades[level.grid.offsetOf({0, y})];
                std::ranges::transform(columns, colors, [&](int x) { return palette[shades[x]]; });
            });
        }
    } else {
        drawFlatCells(frame, look.style == MapStyle::Art, overlay);
    }
    if (look.grid) {
        drawGridLines(frame.surface, view, level.grid);
    }
    if (overlay != nullptr && !overlay->arrows.empty()) {
        drawArrows(frame.surface, view, *overlay);
    } else if (look.style == MapStyle::Costs && view.zoom >= smallestLabel) {
        drawCostLabels(frame);
    }
}

void MapRenderer::drawFlatCells(const Frame& frame, bool withTiles, const Overlay* overlay) {
    const Level& level = frame.level;
    const Agent& agent = agentNamed(level, frame.look.agent);
    const TerrainTiler tiler(level);
    std::array<QRgb, 256> terrains{};
    for (std::size_t index = 0; index < level.terrains.size(); ++index) {
        const Terrain& terrain = level.terrains[index];
        terrains[index] =
            frame.look.style == MapStyle::Costs ? costColor(agent.costOf(terrain)) : terrainColor(terrain);
        const auto [under, top] = tiler.inner(static_cast<int>(index));
        for (const Tile tile : {under, top}) {
            if (frame.look.style == MapStyle::Art && !tile.empty()) {
                terrains[index] = pixelOver(art_.averageColor(tile), terrains[index]);
            }
        }
    }
    const std::array palette = premultiplied(overlay != nullptr ? overlay->palette : std::array<QRgb, 256>{});
    const auto colorRow = [&](int y, std::span<const int> columns, QRgb* colors) {
        forColumns(level.cells, y, columns,
                   [&](std::size_t place, std::uint8_t terrain) { colors[place] = terrains[terrain]; });
        for (const TileLayer& layer : level.tileLayers) {
            if (const unsigned opacity = opacityOf(layer); withTiles && opacity > 0) {
                forColumns(layer.tiles, y, columns, [&](std::size_t place, Tile tile) {
                    if (!tile.empty()) {
                        colors[place] = pixelOver(scaledPixel(art_.averageColor(tile), opacity + 1), colors[place]);
                    }
                });
            }
        }
        if (overlay != nullptr) {
            const std::uint8_t* shades = &overlay->shades[level.grid.offsetOf({0, y})];
            std::transform(columns.begin(), columns.end(), colors, colors,
                           [&](int x, QRgb below) { return pixelOver(palette[shades[x]], below); });
        }
    };
    fillCells(frame.surface, frame.view, level.grid, colorRow, frame.look.background);
}

void MapRenderer::drawTerrainArt(const Frame& frame) {
    const TerrainTiler tiler(frame.level);
    // Hex tiles overlap a little, so all that lies under is drawn before anything on top.
    std::vector<std::pair<const Sprite*, QPointF>> tops;
    frame.forEachCell([&](Cell cell) {
        const auto [under, top] = tiler.at(cell);
        const Sprite& sprite = art_.sprite(top, frame.tileSize);
        const QPointF centre = frame.view.centre(cell);
        if (under.empty() || sprite.isOpaque()) {
            sprite.drawCentred(frame.surface, centre);
        } else {
            art_.sprite(under, frame.tileSize).drawCentred(frame.surface, centre);
            tops.emplace_back(&sprite, centre);
        }
    });
    for (const auto& [sprite, centre] : tops) {
        sprite->drawCentred(frame.surface, centre);
    }
}

void MapRenderer::drawTileLayers(const Frame& frame) {
    for (const TileLayer& layer : frame.level.tileLayers) {
        if (const int opacity = opacityOf(layer); opacity > 0) {
            frame.forEachCell([&](Cell cell) {
                if (const Tile tile = layer.tiles.at(cell); !tile.empty()) {
                    art_.sprite(tile, frame.tileSize, opacity).drawCentred(frame.surface, frame.view.centre(cell));
                }
            });
        }
    }
}

void MapRenderer::drawCostLabels(const Frame& frame) {
    if (std::exchange(labelZoom_, frame.view.zoom) != frame.view.zoom) {
        costLabels_.clear();
    }
    const Agent& agent = agentNamed(frame.level, frame.look.agent);
    std::vector<const Sprite*> labels;
    for (const Terrain& terrain : frame.level.terrains) {
        const double cost = agent.costOf(terrain);
        const auto [label, isNew] = costLabels_.try_emplace(cost);
        if (isNew && cost != blockedCost) {
            label->second = costLabel(cost, frame.view.zoom);
        }
        labels.push_back(&label->second);
    }
    frame.forEachCell(
        [&](Cell cell) { labels[frame.level.cells.at(cell)]->drawCentred(frame.surface, frame.view.centre(cell)); });
}

} // namespace navkiln
