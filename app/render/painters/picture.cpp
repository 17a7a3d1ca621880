#include "app/render/painters/picture.h"

#include "app/render/painters/entry_painter.h"
#include "app/render/painters/legend_painter.h"
#include "app/render/painters/overlay_painter.h"
#include "core/base/error.h"
#include "core/text/numbers.h"

#include <QtMath>

namespace navkiln {
namespace {

constexpr int legendGap = 10;

double cellPixelsFor(QSizeF mapInCells, const Level& level, const PictureOptions& options) {
    const double longestSide = std::max(mapInCells.width(), mapInCells.height());
    // Art looks best at a whole multiple of its own size.
    const double own = level.view.hasTileSize() ? pixelsInUnit(level.grid.topology, level.view).x : 32;
    const double wanted = own * std::ceil(24 / own);
    const double fitting = 4096 / longestSide;
    const double pixels = options.cellPixels > 0 ? options.cellPixels
                          : wanted <= fitting    ? wanted
                          : fitting >= 1         ? std::floor(fitting)
                                                 : fitting;
    if (pixels * longestSide > maxPictureSide) {
        throw Error("at " + roundedText(pixels) + " pixels a cell the picture would be over " +
                    std::to_string(maxPictureSide) + " pixels a side; this level allows " +
                    roundedText(std::floor(maxPictureSide / longestSide)));
    }
    return pixels;
}

} // namespace

QImage drawPicture(const Level& level, const PictureOptions& options) {
    Viewport view = Viewport::of(level);
    view.zoom = cellPixelsFor(view.boxOf(level.grid.bounds()).size(), level, options);
    const QRectF map = view.boxOf(level.grid.bounds());
    view.offset = (-map.topLeft()).toPoint();

    const std::optional<Overlay> overlay =
        options.ownOverlay ? options.ownOverlay : makeOverlay(level, options.overlay);
    const std::vector<RouteLine> routes = planRouteLines(level, options.routes);
    std::vector legends{overlay ? overlay->legend : Legend(), routeLegend(routes)};
    legends.insert(legends.end(), options.moreLegends.begin(), options.moreLegends.end());
    QFont font;
    font.setPixelSize(std::clamp(qRound(view.zoom * 0.45), 12, 18));
    QSizeF strip;
    for (const Legend& legend : legends) {
        if (const QRectF card = legendBox(font, {}, legend); options.legends && !card.isEmpty()) {
            strip = {std::max<double>(strip.width(), legendGap) + card.width() + legendGap,
                     std::max(strip.height(), card.height() + 2 * legendGap)};
        }
    }

    QImage image(qCeil(std::max(map.width(), strip.width())), qCeil(map.height() + std::max(0.0, strip.height())),
                 QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    MapRenderer().draw(image, image.rect(), view, level, options.look, overlay ? &*overlay : nullptr);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font);
    if (overlay) {
        drawOverlayMarks(painter, view, *overlay);
    }
    drawRouteLines(painter, view, routes);
    if (options.paintMore) {
        options.paintMore(painter, view);
    }
    if (options.entries) {
        EntryPainter entries;
        entries.setOverSprites(options.look.style == MapStyle::Art);
        entries.draw(painter, view, level);
    }
    if (options.legends) {
        drawLegends(painter, QPointF(legendGap, image.height() - legendGap), legends);
    }
    return image;
}

} // namespace navkiln
