#include "app/render/tile_art.h"

#include "app/render/colors.h"
#include "app/render/viewport.h"
#include "core/level/terrain_art.h"

#include <QPainter>

namespace navkiln {
namespace {

/// Tiles this small are pixel art, which should stay sharp when magnified.
constexpr int largestPixelArt = 24;

Tileset cutOf(Tileset tileset) {
    tileset.name.clear();
    tileset.terrains.clear();
    return tileset;
}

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
    const auto same = [](const Sheet& sheet, const Tileset& tileset) { return sheet.source == cutOf(tileset); };
    if (hex_ == isHex(level.grid.topology) && std::ranges::equal(sheets_, level.tilesets, same)) {
        return;
    }
    hex_ = isHex(level.grid.topology);
    sprites_.clear();
    sheets_.clear();
    for (const Tileset& tileset : level.tilesets) {
        Sheet sheet{cutOf(tileset), TileSheet(tileset), {}};
        for (int index = 0; index < sheet.pixels.tileCount(); ++index) {
            // A hex tile's corners are empty, and are no part of how the cell looks.
            const QRect box = sheet.pixels.tileRect(index);
            const QPoint inset = hex_ ? QPoint(box.width() / 6, box.height() / 6) : QPoint();
            sheet.averages.push_back(
                averageOf(sheet.pixels.image(), {box.topLeft() + inset, box.bottomRight() - inset}));
        }
        sheets_.push_back(std::move(sheet));
    }
}

QImage TileArt::image(Tile tile, QSize size) const {
    QImage result = blankImage(size);
    QPainter painter(&result);
    const TileSheet& from = sheet(tile.tileset());
    const QRectF box(QPointF(-size.width() / 2.0, -size.height() / 2.0), size);
    painter.translate(box.bottomRight());
    if (tile.index() >= from.tileCount()) {
        const QRectF mark(box.topLeft() * 0.7, box.size() * 0.7);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(mark, QColor::fromRgba(qUnpremultiply(placeholderColor)));
        painter.setPen(QPen(Qt::white, size.width() / 16.0));
        painter.drawLines({QLineF(mark.topLeft(), mark.bottomRight()), QLineF(mark.topRight(), mark.bottomLeft())});
        return result;
    }
    QImage source = from.image().copy(from.tileRect(tile.index()));
    if (source.width() > size.width()) {
        source = source.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform, source.width() > largestPixelArt);
    painter.setTransform(flipTransform(tile.flips(), hex_), true);
    painter.drawImage(box, source);
    return result;
}

const Sprite& TileArt::sprite(Tile tile, QSize size, int opacity) {
    if (size != spriteSize_) {
        sprites_.clear();
        spriteSize_ = size;
    }
    const auto [found, isNew] = sprites_.try_emplace(static_cast<std::uint64_t>(opacity) << 32U | tile.bits());
    if (isNew && !tile.empty()) {
        QImage pixels = image(tile, size);
        if (opacity < 255) {
            for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(pixels.bits()), pixels.sizeInBytes() / 4)) {
                pixel = scaledPixel(pixel, opacity);
            }
        }
        found->second = Sprite(pixels);
    }
    return found->second;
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
    const auto [under, top] = TerrainTiler(level).inner(terrain);
    for (const Tile tile : {under, top}) {
        if (!tile.empty()) {
            painter.drawImage(view.boxOf({0, 0, 1, 1}), image(tile, view.cellSize().toSize()));
        }
    }
    return swatch;
}

} // namespace navkiln
