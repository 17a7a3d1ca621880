#include "app/editor/forms/resize_preview.h"

#include "app/render/colors.h"
#include "app/render/painters/picture.h"

#include <QPainter>

namespace navkiln {
namespace {

constexpr double pictureSide = 512;

/// Upright, so that the map's columns and rows run as the dialog's words say.
QImage pictureOf(Level level) {
    PictureOptions options{
        .entries = false, .legends = false, .cellPixels = pictureSide / std::max(level.grid.width, level.grid.height)};
    options.look.style = level.view.isometric ? MapStyle::Terrain : MapStyle::Art;
    level.view.isometric = false;
    return drawPicture(level, options);
}

} // namespace

ResizePreview::ResizePreview(const Level& level) : map_(pictureOf(level)) {
    setObjectName("resize-preview");
    setMinimumSize(280, 220);
}

void ResizePreview::showResize(const Level& level, const Resize& resize) {
    const Cell shift = resizeShift(level.grid, resize);
    old_ = QRectF(shift.x, shift.y, level.grid.width, level.grid.height);
    resized_ = QRectF(0, 0, resize.width, resize.height);
    fill_ = QColor(terrainColor(level.terrains[resize.fill]));
    update();
}

void ResizePreview::paintEvent(QPaintEvent* /*event*/) {
    constexpr double margin = 16;
    const QRectF both = old_.united(resized_);
    const double scale = std::min((width() - margin) / both.width(), (height() - margin) / both.height());
    QPainter painter(this);
    painter.fillRect(rect(), palette().dark());
    painter.translate(QRectF(rect()).center());
    painter.scale(scale, scale);
    painter.translate(-both.center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setOpacity(0.3);
    painter.drawImage(old_, map_);
    painter.setOpacity(1);
    painter.fillRect(resized_, fill_);
    painter.setClipRect(resized_);
    painter.drawImage(old_, map_);
    painter.setClipping(false);
    painter.setPen(QPen(QColor::fromRgba(withAlpha(ink::outline, 150)), 0, Qt::DashLine));
    painter.drawRect(old_);
    painter.setPen(QPen(QColor(ink::yellow), 2 / scale));
    painter.drawRect(resized_);
}

} // namespace navkiln
