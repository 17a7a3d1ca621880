#include "resources/painter/sheet.h"

#include "resources/painter/buildings.h"
#include "resources/painter/ground.h"
#include "resources/painter/props.h"
#include "resources/painter/side_art.h"

namespace navkiln::painter {
namespace {

/// Tiles are drawn this many times too large, then averaged down.
constexpr int oversampling = 2;

QSize tileSize(Topology topology) {
    const meadow::Sheet sheet = meadow::sheetFor(topology);
    return {sheet.tileWidth, sheet.tileHeight};
}

QImage blankImage(QSize size) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

QImage reduced(const QImage& oversampled) {
    return oversampled.scaled(oversampled.size() / oversampling, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

/// Runs `draw` on a Sketch whose origin is the centre of the image's first tile.
template <typename Draw>
void sketchOn(QImage& image, Topology topology, Draw draw) {
    const QSizeF size = tileSize(topology) * oversampling;
    const Point units = cellExtent(topology) * 32;
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(size.width() / 2, size.height() / 2);
    painter.scale(size.width() / units.x, size.height() / units.y);
    Sketch sketch(painter);
    draw(sketch);
}

/// Sets each pixel of one tile to `change(point, pixel)`.
template <typename Change>
void forEachPixel(QImage& image, Topology topology, Change change) {
    const Point extent = cellExtent(topology);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const Point point{((x + 0.5) / image.width() - 0.5) * extent.x,
                              ((y + 0.5) / image.height() - 0.5) * extent.y};
            image.setPixel(x, y, change(point, image.pixel(x, y)));
        }
    }
}

QImage groundTile(meadow::Ground ground, const TileShape& shape, int seed) {
    // Ground runs this far past a hexagon, in cells, so that scaled tiles leave no hairline between them.
    constexpr double bleed = 0.035;
    const Topology topology = shape.topology();
    QImage image = blankImage(tileSize(topology) * oversampling);
    forEachPixel(image, topology, [&](Point point, QRgb) { return groundColor(ground, shape, point, seed); });
    sketchOn(image, topology, [&](Sketch& sketch) { drawGroundCover(sketch, ground, shape, seed); });
    // Cut last, because through a soft rim the terrain underneath would show on the neighbour.
    image = reduced(image);
    forEachPixel(image, topology, [&](Point at, QRgb pixel) { return shape.insideCell(at) > -bleed ? pixel : 0; });
    return image;
}

/// The joined directions of each of a ground's tiles, in the sheet's order.
std::vector<unsigned> masksOf(meadow::Ground ground, Topology topology) {
    const unsigned all = isHex(topology) ? 63 : 255;
    std::vector<unsigned> masks;
    for (unsigned mask = 0; meadow::patternOf(ground) == ArtPattern::Blob && mask < all; ++mask) {
        if (isHex(topology) || blobMask(mask) == mask) {
            masks.push_back(mask);
        }
    }
    masks.resize(meadow::tileCount(ground, topology), all);
    return masks;
}

} // namespace

QImage paintSheet(Topology topology) {
    const QSize tile = tileSize(topology);
    QImage sheet = blankImage({tile.width() * meadow::columns, tile.height() * meadow::sheetRows(topology)});
    const auto place = [&](int index, const QImage& image) {
        QPainter(&sheet).drawImage(index % meadow::columns * tile.width(), index / meadow::columns * tile.height(),
                                   image);
    };

    for (int prop = 0; prop < meadow::propCount; ++prop) {
        QImage image = blankImage(tile * oversampling);
        sketchOn(image, topology, [&](Sketch& sketch) { drawProp(sketch, static_cast<meadow::Prop>(prop)); });
        place(prop, reduced(image));
    }
    for (std::size_t building = 0; !isHex(topology) && building < meadow::buildingTiles.size(); ++building) {
        const CellRect& tiles = meadow::buildingTiles[building];
        QImage image = blankImage(QSize(tiles.width(), tiles.height()) * tile.width() * oversampling);
        sketchOn(image, topology, [&](Sketch& sketch) {
            sketch.at({-16, -16}, 1, [&] { drawBuilding(sketch, static_cast<meadow::Building>(building)); });
        });
        place(tiles.top * meadow::columns + tiles.left, reduced(image));
    }
    for (int number = 0; number < meadow::groundCount; ++number) {
        const auto ground = static_cast<meadow::Ground>(number);
        int index = meadow::firstTile(ground, topology);
        for (const unsigned mask : masksOf(ground, topology)) {
            place(index, groundTile(ground, TileShape(topology, mask), index));
            ++index;
        }
    }
    for (int index = meadow::firstSideTile(topology); const auto art = meadow::sideTileAt(index, topology); ++index) {
        QImage image = blankImage(tile * oversampling);
        sketchOn(image, topology, [&](Sketch& sketch) { drawSideArt(sketch, topology, *art); });
        place(index, reduced(image));
    }
    return sheet;
}

} // namespace navkiln::painter
