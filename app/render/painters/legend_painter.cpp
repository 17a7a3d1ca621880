#include "app/render/painters/legend_painter.h"

#include "app/render/colors.h"
#include "app/render/shapes.h"

namespace navkiln {
namespace {

constexpr double cardPadding = 9;
constexpr double narrowestCard = 150;
constexpr double widestCard = 290;
constexpr double keyIndent = 18;
constexpr double rampHeight = 10;

QFont boldOf(QFont font) {
    font.setBold(true);
    return font;
}

double lineHeight(const QFont& font) {
    return QFontMetricsF(font).height() + 3;
}

double textWidth(const QFont& font, const Legend& legend) {
    const QFontMetricsF metrics(font);
    double width = std::max({narrowestCard, QFontMetricsF(boldOf(font)).horizontalAdvance(legend.title),
                             std::min(metrics.horizontalAdvance(legend.note), widestCard * 0.8)});
    for (const Legend::Key& key : legend.keys) {
        width = std::max(width, keyIndent + metrics.horizontalAdvance(key.label));
    }
    return std::min(width + 2, widestCard);
}

} // namespace

QRectF legendBox(const QFont& font, QPointF corner, const Legend& legend) {
    if (legend.title.isEmpty()) {
        return {};
    }
    const double width = textWidth(font, legend);
    const double line = lineHeight(font);
    double height = 2 * cardPadding + line * static_cast<double>(1 + legend.keys.size());
    if (!legend.ramp.empty()) {
        height += rampHeight + line + 2;
    }
    if (!legend.note.isEmpty()) {
        height += QFontMetricsF(font).boundingRect({0, 0, width, 0}, Qt::TextWordWrap, legend.note).height() + 2;
    }
    return {corner.x(), corner.y() - height, width + 2 * cardPadding, height};
}

void drawLegend(QPainter& painter, QPointF corner, const Legend& legend) {
    const QFont font = painter.font();
    const QRectF card = legendBox(font, corner, legend);
    if (card.isEmpty()) {
        return;
    }
    const double width = card.width() - 2 * cardPadding;
    const double line = lineHeight(font);

    painter.save();
    painter.setPen(QColor(255, 255, 255, 40));
    painter.setBrush(QColor::fromRgba(withAlpha(ink::outline, 225)));
    painter.drawRoundedRect(card, 6, 6);
    QRectF row(card.topLeft() + QPointF(cardPadding, cardPadding), QSizeF(width, line));
    const auto write = [&](const QString& text, double indent, Qt::Alignment alignment) {
        const QString fitted = QFontMetricsF(painter.font()).elidedText(text, Qt::ElideMiddle, width - indent);
        painter.drawText(row.adjusted(indent, 0, 0, 0), static_cast<int>(alignment | Qt::AlignVCenter), fitted);
    };
    painter.setPen(Qt::white);
    painter.setFont(boldOf(font));
    write(legend.title, 0, Qt::AlignLeft);
    painter.setFont(font);
    row.translate(0, line);
    if (!legend.ramp.empty()) {
        QLinearGradient gradient(row.topLeft(), row.topRight());
        for (std::size_t stop = 0; stop < legend.ramp.size(); ++stop) {
            gradient.setColorAt(static_cast<double>(stop) / static_cast<double>(legend.ramp.size() - 1),
                                QColor(legend.ramp[stop]));
        }
        painter.fillRect(QRectF(row.left(), row.top() + 2, width, rampHeight), gradient);
        row.translate(0, rampHeight + 2);
        write(legend.low, 0, Qt::AlignLeft);
        write(legend.high, 0, Qt::AlignRight);
        row.translate(0, line);
    }
    for (const Legend::Key& key : legend.keys) {
        painter.setPen(QColor(255, 255, 255, 110));
        painter.setBrush(QColor(key.color));
        painter.drawRoundedRect(QRectF(row.left(), row.center().y() - 5.5, 11, 11), 2, 2);
        painter.setPen(Qt::white);
        write(key.label, keyIndent, Qt::AlignLeft);
        row.translate(0, line);
    }
    painter.setPen(QColor(0xFFC3C9D4));
    painter.drawText(QRectF(row.topLeft() + QPointF(0, 2), QSizeF(width, card.bottom() - row.top())), Qt::TextWordWrap,
                     legend.note);
    painter.restore();
}

void drawLegends(QPainter& painter, QPointF corner, std::span<const Legend> legends, std::optional<QPointF> pointer) {
    for (const Legend& legend : legends) {
        const QRectF card = legendBox(painter.font(), corner, legend);
        painter.setOpacity(pointer && card.contains(*pointer) ? 0.2 : 1);
        drawLegend(painter, corner, legend);
        corner.rx() += card.isEmpty() ? 0 : card.width() + 10;
    }
    painter.setOpacity(1);
}

} // namespace navkiln
