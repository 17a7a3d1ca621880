#include "app/editor/playtest/chart.h"

#include "app/render/text.h"

#include <QPainter>

namespace navkiln {
namespace {

/// Whole multiples of 1, 2 or 5 times a power of ten, which cover a range.
struct Ticks {
    Ticks(double low, double high, int most) {
        const double least = (high - low) / std::max(most, 1);
        const double power = std::pow(10, std::floor(std::log10(least)));
        step = power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
        first = static_cast<int>(std::floor(low / step));
        last = static_cast<int>(std::ceil(high / step));
    }

    double step;
    int first;
    int last;
};

} // namespace

void Chart::setContent(Content content) {
    content_ = std::move(content);
    update();
}

QTransform Chart::paintAxes(QPainter& painter) const {
    QRectF values(0, 0, content_.across.atLeast, content_.up.atLeast);
    for (const Line& line : content_.lines) {
        values |= line.points.boundingRect();
    }
    const double row = fontMetrics().height();
    const Ticks up(values.top(), values.bottom(), static_cast<int>((height() - 4 * row) / (1.8 * row)));
    const Ticks across(values.left(), values.right(), width() / 60);
    const auto label = [](double value, const Axis& axis) { return numberText(value) + axis.unit; };
    const double left = fontMetrics().horizontalAdvance(label(up.last * up.step, content_.up) + "0") + 10;
    const QRectF plot =
        QRectF(rect()).adjusted(left, 2 * row, -22, (content_.across.title.isEmpty() ? -1.5 : -2.5) * row);

    QTransform toPixels = QTransform::fromTranslate(plot.left(), plot.bottom());
    toPixels.scale(plot.width() / ((across.last - across.first) * across.step),
                   -plot.height() / ((up.last - up.first) * up.step));
    toPixels.translate(-across.first * across.step, -up.first * up.step);

    const QColor quiet = palette().color(QPalette::PlaceholderText);
    const auto rule = [&](QLineF line, QRectF box, int alignment, const QString& words) {
        painter.setPen(QColor(quiet.red(), quiet.green(), quiet.blue(), 55));
        painter.drawLine(line.toLine());
        painter.setPen(quiet);
        painter.drawText(box, alignment, words);
    };
    for (int tick = up.first; tick <= up.last; ++tick) {
        const double y = toPixels.map(QPointF(0, tick * up.step)).y();
        rule({plot.left(), y, plot.right(), y}, {0, y - row / 2, left - 6, row}, Qt::AlignRight,
             label(tick * up.step, content_.up));
    }
    for (int tick = across.first; tick <= across.last; ++tick) {
        const double x = toPixels.map(QPointF(tick * across.step, 0)).x();
        rule({x, plot.top(), x, plot.bottom()}, {x - 40, plot.bottom() + 3, 80, row}, Qt::AlignHCenter,
             label(tick * across.step, content_.across));
    }
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(QRectF(8, 4, width(), row), content_.up.title);
    painter.drawText(QRectF(plot.left(), height() - row - 3, plot.width(), row), Qt::AlignHCenter,
                     content_.across.title);
    return toPixels;
}

void Chart::paintKeys(QPainter& painter) const {
    const double middle = 4 + fontMetrics().height() / 2.0;
    double x = 32 + fontMetrics().horizontalAdvance(content_.up.title);
    for (const Line& line : content_.lines) {
        if (!line.name.isEmpty()) {
            painter.setPen(QPen(QColor(line.color), 2, line.dashed ? Qt::DashLine : Qt::SolidLine));
            painter.drawLine(QLineF(x, middle, x + 18, middle));
            painter.setPen(palette().color(QPalette::Text));
            painter.drawText(QRectF(x + 24, 4, width(), 2 * middle), line.name);
            x += 40 + fontMetrics().horizontalAdvance(line.name);
        }
    }
}

void Chart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const QTransform toPixels = paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintKeys(painter);

    QRegion taken;
    for (const Line& line : content_.lines) {
        const QPolygonF pixels = toPixels.map(line.points);
        painter.setPen(QPen(QColor(line.color), line.dashed ? 1.5 : 2, line.dashed ? Qt::DashLine : Qt::SolidLine));
        painter.drawPolyline(pixels);
        painter.setBrush(QColor(line.color));
        for (int index = 0; index < line.tags.size(); ++index) {
            painter.setPen(Qt::NoPen);
            painter.drawEllipse(pixels[index], 3.5, 3.5);
            const QSize size = fontMetrics().size(Qt::TextSingleLine, line.tags[index]);
            const QRect box(pixels[index].toPoint() - QPoint(size.width() + 2, size.height() + 3), size);
            if (!taken.intersects(box)) {
                taken += box.adjusted(-3, 0, 3, 0);
                painter.setPen(palette().color(QPalette::Text));
                painter.drawText(box, line.tags[index]);
            }
        }
    }
    if (content_.ringed) {
        painter.setPen(QPen(palette().color(QPalette::Text), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(toPixels.map(*content_.ringed), 7, 7);
    }
}

} // namespace navkiln
