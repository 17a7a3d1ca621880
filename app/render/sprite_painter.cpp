#include "app/render/sprite_painter.h"

#include "core/level/art/animation.h"
#include "core/level/objects.h"

#include <QImageReader>

namespace navkiln {
namespace {

/// Pixels on screen for one of the art's. With no tile size, a tile of `tileset` fills a cell.
double artScale(const Viewport& view, const Level& level, const Tileset* tileset) {
    return level.view.hasTileSize()
               ? view.zoom / pixelsInUnit(view.topology, level.view).x
               : view.cellSize().width() / (tileset != nullptr ? tileset->tileWidth : usualTilePixels);
}

QSizeF shownSize(const TileSprite& sprite, QSize own) {
    return sprite.size == Pixels() ? own : QSize(sprite.size.x, sprite.size.y);
}

/// Enough to tell whether it is in view, without making its picture.
QSize likelySize(const Tileset& tileset, const TileSprite& sprite) {
    return {tileset.tileWidth * sprite.block.x, tileset.tileHeight * sprite.block.y};
}

bool mayShow(const QPainter& painter, QRectF box) {
    const double reach = box.width() + box.height();
    return box.adjusted(-reach, -reach, reach, reach).intersects(painter.clipBoundingRect());
}

void drawSprite(QPainter& painter, QRectF box, const QImage& image, const TileSprite& sprite) {
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, box.width() < image.width());
    painter.translate(box.bottomLeft());
    painter.rotate(sprite.rotation);
    painter.translate(box.width() / 2, -box.height() / 2);
    painter.scale(sprite.flipsAcross ? -1 : 1, sprite.flipsDown ? -1 : 1);
    painter.drawImage(box.translated(-box.center()), image);
    painter.restore();
}

void drawRepeated(QPainter& painter, QRectF box, const QImage& image, const Picture& picture, QRectF map) {
    const QRectF area(picture.repeatsAcross ? map.left() : box.left(), picture.repeatsDown ? map.top() : box.top(),
                      picture.repeatsAcross ? map.width() : box.width(),
                      picture.repeatsDown ? map.height() : box.height());
    QBrush brush(image);
    brush.setTransform(QTransform::fromTranslate(box.left(), box.top())
                           .scale(box.width() / image.width(), box.height() / image.height()));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, box.width() < image.width());
    painter.fillRect(area & painter.clipBoundingRect(), brush);
}

/// Before it is rotated. `pixels` is the sprite's own size.
QRectF spriteBox(const Viewport& view, const Level& level, const Marker& marker, const TileSprite& sprite,
                 QSize pixels) {
    const double scale = artScale(view, level, findNamed(level.tilesets, sprite.tileset));
    const QSizeF size = shownSize(sprite, pixels) * scale;
    const QPointF last = view.centre(marker.at + marker.size - Cell{1, 1});
    const QPointF foot((view.centre(marker.at).x() + last.x()) / 2, last.y() + view.cellSize().height() / 2);
    return {foot + QPointF(sprite.offset.x, sprite.offset.y) * scale - QPointF(size.width() / 2, size.height()), size};
}

} // namespace

bool hasSprites(const Level& level) {
    const auto hasOne = [](const auto& entry) { return entry.sprite.has_value(); };
    return !level.pictures.empty() || std::ranges::any_of(level.classes, hasOne) ||
           std::ranges::any_of(level.markers, hasOne);
}

QImage spriteImage(const Level& level, const TileArt& art, const TileSprite& sprite, std::int64_t time) {
    const int index = indexOfNamed(level.tilesets, sprite.tileset);
    const Tileset& tileset = level.tilesets[index];
    const QSize size(tileset.tileWidth, tileset.tileHeight);
    const auto tileAt = [&](Cell part) {
        const int tile = std::min(sprite.tile + part.y * art.sheet(index).columns() + part.x, maxTileIndex);
        const QImage pixels = art.sheet(index).tile(frameAt(level, Tile(index, tile), time).index());
        return pixels.isNull() ? art.image(Tile(index, tile), size.boundedTo({256, 256})) : pixels;
    };
    constexpr int largestBlock = 4096;
    if (const QSize whole = likelySize(tileset, sprite);
        sprite.block == Cell{1, 1} || std::max(whole.width(), whole.height()) > largestBlock) {
        return tileAt({});
    }
    QImage image = blankImage(likelySize(tileset, sprite));
    QPainter painter(&image);
    forEachCell(CellRect{0, 0, sprite.block.x, sprite.block.y},
                [&](Cell part) { painter.drawImage(part.x * size.width(), part.y * size.height(), tileAt(part)); });
    painter.end();
    return image;
}

void SpritePainter::drawPictures(QPainter& painter, const Viewport& view, const Level& level, const TileArt& art,
                                 const std::string& above, std::int64_t time) {
    const double scale = artScale(view, level, level.tilesets.empty() ? nullptr : level.tilesets.data());
    const QPointF origin = view.centre({}) - QPointF(view.cellSize().width(), view.cellSize().height()) / 2;
    for (const Picture& picture : level.pictures) {
        if (!picture.visible || picture.above != above) {
            continue;
        }
        const QPointF corner = origin + QPointF(picture.corner.x, picture.corner.y) * scale;
        painter.setOpacity(picture.opacity);
        if (!picture.sprite) {
            if (const QImage& image = imageOf(picture.image); !image.isNull()) {
                drawRepeated(painter, {corner, QSizeF(image.size()) * scale}, image, picture,
                             view.boxOf(level.grid.bounds()));
            }
        } else if (const TileSprite& sprite = *picture.sprite;
                   mayShow(painter,
                           {corner, shownSize(sprite, likelySize(*findNamed(level.tilesets, sprite.tileset), sprite)) *
                                        scale})) {
            const QImage image = spriteImage(level, art, sprite, time);
            drawSprite(painter, {corner, shownSize(sprite, image.size()) * scale}, image, sprite);
        }
    }
    painter.setOpacity(1);
}

void SpritePainter::drawMarkers(QPainter& painter, const Viewport& view, const Level& level, const TileArt& art,
                                const std::string& below, std::int64_t time) {
    const auto isHere = [&](const Marker& marker) {
        const ObjectLayer* layer = findNamed(level.objectLayers, marker.layer);
        return layer == nullptr ? below.empty() : layer->visible && layer->below == below;
    };
    std::multimap<double, const Marker*> byFoot;
    for (const Marker& marker : level.markers) {
        if (const TileSprite* sprite = spriteOf(level, marker); sprite != nullptr && isHere(marker)) {
            const QRectF box = spriteBox(view, level, marker, *sprite,
                                         likelySize(*findNamed(level.tilesets, sprite->tileset), *sprite));
            if (mayShow(painter, box)) {
                byFoot.emplace(box.bottom(), &marker);
            }
        }
    }
    for (const auto& [foot, marker] : byFoot) {
        const TileSprite& sprite = *spriteOf(level, *marker);
        const QImage image = spriteImage(level, art, sprite, time);
        drawSprite(painter, spriteBox(view, level, *marker, sprite, image.size()), image, sprite);
    }
}

const QImage& SpritePainter::imageOf(const std::string& path) {
    const auto [found, isNew] = images_.try_emplace(path);
    if (isNew) {
        found->second =
            QImageReader(QString::fromStdString(path)).read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    }
    return found->second;
}

} // namespace navkiln
