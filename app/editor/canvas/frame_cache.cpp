#include "app/editor/canvas/frame_cache.h"

#include <QElapsedTimer>
#include <QPainter>

#include <cstring>

namespace navkiln {
namespace {

constexpr int mostPixelsAtOnce = 600000;
constexpr int stripHeight = 64;
constexpr int stripMilliseconds = 4;

} // namespace

void FrameCache::outdate(CellRect cells) {
    outdated_ |= view_.boxOf(cells).adjusted(-2, -2, 2, 2).intersected(image_.rect()).toAlignedRect();
}

const QImage& FrameCache::update(QSize size, double pixelRatio, const Viewport& view, const Level& level,
                                 const MapLook& look, const Overlay* overlay) {
    if (image_.size() != size) {
        image_ = QImage(size, QImage::Format_RGB32);
        rough_ = {};
        outdateAll();
    }
    if (look != look_ || view.placed({}, 1) != view_.placed({}, 1)) {
        outdateAll();
    }
    const QRect map = view.boxOf(level.grid.bounds()).intersected(image_.rect()).toAlignedRect();
    const bool isLarge = map.width() * map.height() > mostPixelsAtOnce;
    const bool isStretched = view.zoom != view_.zoom && isLarge && outdated_.isEmpty();
    if (isStretched) {
        for (const QRect bare : stretchTo(view)) {
            renderer_.drawDraft(image_, bare, view, level, look, overlay);
        }
    } else if (view.zoom != view_.zoom) {
        outdateAll();
    } else if (view.offset != view_.offset) {
        scrollBy((view.offset - view_.offset).toPoint());
    }
    view_ = view;
    look_ = look;

    QElapsedTimer spent;
    spent.start();
    const auto draw = [&](const QRegion& region) {
        for (const QRect area : region) {
            renderer_.draw(image_, area, view, level, look, overlay);
        }
        rough_ -= region;
    };
    draw(std::exchange(outdated_, {}) | (isLarge ? QRegion() : rough_));
    while (!isStretched && !rough_.isEmpty() && spent.elapsed() < stripMilliseconds) {
        draw(rough_ & QRect(0, rough_.boundingRect().top(), size.width(), stripHeight));
    }
    image_.setDevicePixelRatio(pixelRatio);
    return image_;
}

QRegion FrameCache::stretchTo(const Viewport& view) {
    if (spare_.size() != image_.size()) {
        spare_ = QImage(image_.size(), QImage::Format_RGB32);
    }
    image_.swap(spare_);
    image_.setDevicePixelRatio(1);
    const QRect target =
        QRectF(view.toScreen(view_.toPlane({})), QSizeF(image_.size()) * view.zoom / view_.zoom).toRect();
    QPainter(&image_).drawImage(target, spare_);
    rough_ = image_.rect();
    return rough_ - target;
}

void FrameCache::scrollBy(QPoint pixels) {
    const QRect kept = image_.rect() & image_.rect().translated(pixels);
    for (int line = 0; line < kept.height(); ++line) {
        const int y = pixels.y() > 0 ? kept.bottom() - line : kept.top() + line;
        std::memmove(image_.scanLine(y) + kept.left() * sizeof(QRgb),
                     image_.constScanLine(y - pixels.y()) + (kept.left() - pixels.x()) * sizeof(QRgb),
                     kept.width() * sizeof(QRgb));
    }
    outdated_ = (outdated_.translated(pixels) & kept) | (QRegion(image_.rect()) - kept);
    rough_ = rough_.translated(pixels) & kept;
}

} // namespace navkiln
