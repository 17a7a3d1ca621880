#include "app/render/tile_art.h"

#include "app/render/colors.h"
#include "core/level/art/terrain_art.h"

#include <QPainter>
#include <QtMath>

#include <utility>

namespace navkiln {
namespace {

/// Tiles this small are pixel art, which should stay sharp when magnified.
constexpr int largestPixelArt = 24;

QRgb averageOf(const QImage& image, QRect area) {
    std::array<std::uint64_t, 4> sums{};
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (const QRgb pixel :
             std::span(reinterpret_cast<const QRgb*>(image.constScanLine(y)) + area.left(), area.width())) {
            for (std::size_t channel = 0; channel < sums.size(); ++channel) {
                sums[channel] += pixel >> (8 * channel) & 255U;
            }
        }
    }
    QRgb average = 0;
    for (std::size_t channel = 0; channel < sums.size(); ++channel) {
        average |= static_cast<QRgb>(sums[channel] / (static_cast<std::uint64_t>(area.width()) * area.height()))
                   << (8 * channel);
    }
    return average;
}

QTransform flipTransform(unsigned flips, bool hex) {
    QTransform transform;
    transform.scale((flips & Tile::Horizontal) ? -1 : 1, (flips & Tile::Vertical) ? -1 : 1);
    if (hex) {
        return transform.rotate(((flips & Tile::Transposed) ? 60 : 0) + ((flips & Tile::Turned) ? 120 : 0));
    }
    return (flips & Tile::Transposed) ? QTransform(0, 1, 1, 0, 0, 0) * transform : transform;
}

} // namespace

void TileArt::use(const Level& level) {
    const auto same = [](const auto& sheet, const Tileset& tileset) { return sheet->source == tileset.cut(); };
    if (hex_ == isHex(level.grid.topology) && view_ == level.view &&
        std::ranges::equal(sheets_, level.tilesets, same)) {
        return;
    }
    hex_ = isHex(level.grid.topology);
    view_ = level.view;
    sprites_.clear();
    quartered_.clear();
    sheets_.clear();
    for (const Tileset& tileset : level.tilesets) {
        sheets_.push_back(sheetOf(tileset));
    }
}

std::shared_ptr<const TileArt::Sheet> TileArt::sheetOf(const Tileset& tileset) {
    const bool hasCorners = !hex_ && !view_.isometric;
    const auto isSame = [&, cut = tileset.cut()](const auto& known) {
        return known->source == cut && known->hasCorners == hasCorners;
    };
    if (const auto known = std::ranges::find_if(kept_, isSame); known != kept_.end()) {
        return *known;
    }
    Sheet sheet{tileset.cut(), TileSheet(tileset), hasCorners};
    for (int index = 0; index < sheet.pixels.tileCount(); ++index) {
        // A hex tile's corners are empty, and are no part of how the cell looks.
        const QImage pixels = sheet.pixels.tile(index);
        const QMargins corners =
            !hasCorners ? QMargins(1, 0, 1, 0) * (pixels.width() / 6) + QMargins(0, 1, 0, 1) * (pixels.height() / 6)
                        : QMargins();
        sheet.averages.push_back(pixels.isNull() ? placeholderColor : averageOf(pixels, pixels.rect() - corners));
    }
    auto read = std::make_shared<const Sheet>(std::move(sheet));
    constexpr std::size_t mostKept = 400;
    if (keepsSheets_ && kept_.size() < mostKept) {
        kept_.push_back(read);
    }
    return read;
}

QImage TileArt::image(Tile tile, QSize size) const {
    QImage result = blankImage(size);
    QPainter painter(&result);
    QImage source = sheet(tile.tileset()).tile(tile.index());
    const QRectF box(QPointF(-size.width() / 2.0, -size.height() / 2.0), size);
    painter.translate(box.bottomRight());
    if (source.isNull()) {
        const QRectF mark(box.topLeft() * 0.7, box.size() * 0.7);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(mark, QColor::fromRgba(qUnpremultiply(placeholderColor)));
        painter.setPen(QPen(Qt::white, size.width() / 16.0));
        painter.drawLines({QLineF(mark.topLeft(), mark.bottomRight()), QLineF(mark.topRight(), mark.bottomLeft())});
        return result;
    }
    const QTransform flip = flipTransform(tile.flips(), hex_ && !view_.isometric);
    const bool isTransposed = flip.m11() == 0;
    if (const QSize upright = isTransposed ? size.transposed() : size; source.width() > upright.width()) {
        source = source.scaled(upright, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform, source.width() > largestPixelArt && !view_.hasTileSize());
    painter.setTransform(flip, true);
    painter.drawImage(isTransposed ? flip.mapRect(box) : box, source);
    return result;
}

const TileArt::Placed& TileArt::placed(Tile tile, const Viewport& view, int opacity) {
    if (std::exchange(spriteZoom_, view.zoom) != view.zoom) {
        sprites_.clear();
        quartered_.clear();
    }
    const auto [found, isNew] = sprites_.try_emplace(static_cast<std::uint64_t>(opacity) << 32U | tile.bits());
    if (!isNew || tile.empty()) {
        return found->second;
    }
    QSizeF size = view.cellSize();
    if (view_.hasTileSize()) {
        const double scale = view.zoom / pixelsInUnit(view.topology, view_).x;
        const Tileset& tileset = sheets_[tile.tileset()]->source;
        const QSizeF cell(view_.tileWidth, view_.tileHeight);
        const QSizeF own = sheet(tile.tileset()).tile(tile.index()).size();
        const bool isTransposed = (tile.flips() & Tile::Transposed) != 0 && (!hex_ || view_.isometric);
        size = tileset.stretched || own.isEmpty() ? cell : isTransposed ? own.transposed() : own;
        found->second.offset = (QPointF(size.width() - cell.width(), cell.height() - size.height()) / 2 +
                                QPointF(tileset.offset.x, tileset.offset.y)) *
                               scale;
        size *= scale;
    }
    constexpr int largestSide = 4096;
    QImage pixels = image(tile, QSize(qCeil(size.width() - 1e-6), qCeil(size.height() - 1e-6))
                                    .boundedTo({largestSide, largestSide})
                                    .expandedTo({1, 1}));
    if (opacity < 255) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(pixels.bits()), pixels.sizeInBytes() / 4)) {
            pixel = scaledPixel(pixel, opacity);
        }
    }
    found->second.sprite = Sprite(pixels);
    return found->second;
}

const TileArt::Placed& TileArt::placed(int tileset, const Quarters& quarters, const Viewport& view) {
    const Placed& first = placed(Tile(tileset, quarters.front()), view);
    const auto [found, isNew] = quartered_.try_emplace({tileset, quarters});
    if (isNew) {
        const QSize size = first.sprite.size();
        found->second = {
            Sprite(joinedQuarters(quarters, size, [&](int tile) { return image(Tile(tileset, tile), size); })),
            first.offset};
    }
    return found->second;
}

int artOverhang(const Level& level) {
    const View& view = level.view;
    int pixels = 0;
    for (const Tileset& tileset : level.tilesets) {
        const int beyond = std::max(tileset.tileWidth, tileset.tileHeight) - std::min(view.tileWidth, view.tileHeight);
        pixels =
            std::max(pixels, std::max(beyond, 0) + std::max(std::abs(tileset.offset.x), std::abs(tileset.offset.y)));
    }
    int shift = 0;
    for (const TileLayer& layer : level.tileLayers) {
        shift = std::max({shift, std::abs(layer.offset.x), std::abs(layer.offset.y)});
    }
    // Lines of hexes and diamonds can be half a cell apart.
    return view.hasTileSize() ? qCeil(2.0 * (pixels + shift) / std::min(view.tileWidth, view.tileHeight)) : 0;
}

void TileArt::tint(std::span<const Tile> tiles, unsigned opacity, QRgb* colors) const {
    for (const Tile tile : tiles) {
        if (!tile.empty()) {
            *colors = pixelOver(scaledPixel(averageColor(tile), opacity + 1), *colors);
        }
        ++colors;
    }
}

QImage TileArt::terrainSwatch(const Level& level, int terrain, int side) const {
    QImage swatch = blankImage({side, side});
    QPainter painter(&swatch);
    const Topology topology = level.grid.topology;
    const Point extent = cellExtent(topology);
    Viewport view{topology, {}, side / std::max(extent.x, extent.y)};
    view.offset = QRectF(swatch.rect()).center() - view.centre({0, 0});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(terrainColor(level.terrains[terrain])));
    if (hex_) {
        painter.drawPolygon(view.outline({0, 0}));
    } else {
        painter.drawRoundedRect(swatch.rect(), side / 7.0, side / 7.0);
    }
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    const TerrainTiler::Tiles inner = TerrainTiler(level).inner(terrain);
    for (const Tile tile : {inner.under, inner.top}) {
        if (!tile.empty()) {
            painter.drawImage(view.boxOf({0, 0, 1, 1}), image(tile, view.cellSize().toSize()));
        }
    }
    return swatch;
}

} // namespace navkiln
