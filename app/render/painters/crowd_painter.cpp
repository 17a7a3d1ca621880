#include "app/render/painters/crowd_painter.h"

#include "app/render/colors.h"
#include "app/render/text.h"

#include <QPainter>

namespace navkiln {

void CrowdPainter::makeSprites(double pixels) {
    pixels_ = pixels;
    constexpr std::array<QRgb, LookCount> colors{ink::sky, ink::orange, 0xFF9AA0AA, ink::white, ink::yellow};
    for (int look = 0; look < LookCount; ++look) {
        const double radius = look >= Leader ? std::max(pixels * 1.3, 4.0) : pixels;
        const int side = 2 * static_cast<int>(std::ceil(radius)) + 2;
        sprites_[look] = paintedSprite(QSizeF(side, side), [&](QPainter& painter) {
            painter.scale(radius, radius);
            painter.setPen(QPen(QColor(ink::outline), std::min(0.35, 1.3 / radius)));
            painter.setBrush(QColor(colors[look]));
            if (look == Guard) {
                painter.drawPolygon(QPolygonF({{-0.85, -0.9}, {0.85, -0.9}, {0.85, 0.3}, {0, 1}, {-0.85, 0.3}}));
            } else {
                painter.drawEllipse(QPointF(), 0.95, 0.95);
            }
            if (look == Stranded) {
                painter.drawLine(QLineF(-0.5, 0, 0.5, 0));
            }
        });
    }
}

void CrowdPainter::draw(QImage& target, const Viewport& view, std::span<const Unit> units, double radius,
                        int agentSize) {
    if (const double pixels = std::clamp(radius * view.zoom, 1.5, 400.0); pixels != pixels_) {
        makeSprites(pixels);
    }
    const Sprite::Surface surface(target, target.rect());
    // On squares a large agent's cell is its top left one.
    const double toMiddle = isHex(view.topology) ? 0 : (agentSize - 1) / 2.0;
    for (const Unit& unit : units) {
        Point position = unit.position;
        if (unit.transit) {
            const double share = std::min(1.0, unit.transit->elapsed / unit.transit->seconds);
            position = position + (centreOf(view.topology, unit.transit->to) - position) * share;
        }
        const Look look = unit.role == Unit::Role::Guard    ? Guard
                          : unit.stranded                   ? Stranded
                          : unit.role == Unit::Role::Leader ? Leader
                          : unit.group == 0                 ? Walker
                                                            : Opposed;
        sprites_[look].drawCentred(surface,
                                   view.toScreen(look == Guard ? position : position + Point{toMiddle, toMiddle}));
    }
}

QString arrivalText(const Cohort& cohort) {
    return QString("%1 of %2").arg(cohort.arrived).arg(cohort.units) +
           (cohort.arrived > 0 ? ", " + numberText(cohort.meanSeconds(), 1) + " s" : QString());
}

QString routingTitle(Routing routing) {
    return routing == Routing::Plain ? "Cheapest way" : "Around jams";
}

Overlay congestionOverlay(const Crowd& crowd) {
    constexpr int shadeCount = 63;
    const auto colorAt = [](double share) { return heatColor(0.1 + 0.8 * share); };
    Overlay overlay(crowd.grid().shape());
    for (int shade = 1; shade <= shadeCount; ++shade) {
        const double share = static_cast<double>(shade) / shadeCount;
        overlay.palette[shade] = withAlpha(colorAt(share), static_cast<int>(std::min(60 + 420 * share, 225.0)));
    }
    const float worst = std::max(5.0F, std::ranges::max(crowd.delays()));
    std::ranges::transform(crowd.delays(), overlay.shades.begin(),
                           [&](float seconds) { return static_cast<std::uint8_t>(seconds / worst * shadeCount); });
    overlay.legend = {.title = "Time lost in jams",
                      .ramp = {colorAt(0), colorAt(0.25), colorAt(0.5), colorAt(0.75), colorAt(1)},
                      .low = "0",
                      .high = numberText(worst, 0) + " s lost"};
    return overlay;
}

} // namespace navkiln
