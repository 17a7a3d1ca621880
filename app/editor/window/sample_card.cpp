#include "app/editor/window/sample_card.h"

#include "app/editor/style/widgets.h"
#include "app/render/map_renderer.h"
#include "app/render/text.h"

#include <QPainter>
#include <QPainterPath>

namespace navkiln {
namespace {

constexpr QSize cardPicture(248, 156);
constexpr int cardCaptionHeight = 50;

/// Fills `size` with the middle of the level. It is drawn large and scaled down, so that its art shows.
QImage thumbnail(const Level& level, QSize size) {
    const QRectF box = Viewport::of(level).boxOf(level.grid.bounds()).adjusted(0.6, 0.6, -0.6, -0.6);
    QImage large(size * 3, QImage::Format_RGB32);
    const double zoom = std::ceil(std::max(large.width() / box.width(), large.height() / box.height()));
    const Viewport view =
        Viewport::of(level).placed((QRectF(large.rect()).center() - box.center() * zoom).toPoint(), zoom);
    MapRenderer().draw(large, large.rect(), view, level, {}, nullptr);
    return large.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace

SampleCard::SampleCard(const Level& level) : level_(level) {
    setText(plainCaption(navkiln::text(level.name)));
    setFixedSize(cardPicture + QSize(0, cardCaptionHeight));
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
}

void SampleCard::paintEvent(QPaintEvent* /*event*/) {
    if (const QSize pixels = cardPicture * devicePixelRatioF(); picture_.size() != pixels) {
        picture_ = thumbnail(level_, pixels);
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 7, 7);
    painter.fillPath(outline, palette().window());
    painter.setClipPath(outline);
    painter.drawImage(QRect({}, cardPicture), picture_);
    painter.setClipping(false);
    painter.strokePath(outline, QPen(palette().color(underMouse() || hasFocus() ? QPalette::Link : QPalette::Mid), 2));

    const QRect caption = rect().adjusted(12, cardPicture.height() + 8, -12, -9);
    const GridShape& grid = level_.grid;
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(
        caption, Qt::AlignBottom,
        QString("%1 × %2 %3").arg(grid.width).arg(grid.height).arg(isHex(grid.topology) ? "hexes" : "squares"));
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(caption, Qt::AlignTop, navkiln::text(level_.name));
}

} // namespace navkiln
