#pragma once

#include "core/level/art/terrain_color.h"
#include "core/level/level.h"

#include <QColor>

namespace navkiln {

/// Okabe and Ito's set, which readers with any common colour blindness can tell apart.
namespace ink {
constexpr QRgb orange = 0xFFE69F00;
constexpr QRgb sky = 0xFF56B4E9;
constexpr QRgb green = 0xFF009E73;
constexpr QRgb yellow = 0xFFF0E442;
constexpr QRgb blue = 0xFF0072B2;
constexpr QRgb vermilion = 0xFFD55E00;
constexpr QRgb pink = 0xFFCC79A7;
constexpr QRgb violet = 0xFF9B6BFF; ///< Not of that set.
constexpr QRgb outline = 0xFF14171C;
constexpr QRgb white = 0xFFFFFFFF;
} // namespace ink

/// One of a cycle of distinct colours, for routes and regions.
QRgb seriesColor(std::size_t index);

/// From pale yellow at 0 through red to deep violet at 1. It darkens steadily, so it reads without hue.
QRgb heatColor(double share);

/// Blue for cheap ground, near white at 1, orange to brown for expensive ground, and black where it is blocked.
QRgb costColor(double cost);

QRgb markerColor(MarkerKind kind);

constexpr QRgb withAlpha(QRgb color, int alpha) {
    return (color & 0xFFFFFFU) | static_cast<unsigned>(alpha) << 24U;
}

/// Scales all four channels by `factor` / 256.
constexpr QRgb scaledPixel(QRgb pixel, unsigned factor) {
    return ((pixel & 0xFF00FFU) * factor >> 8U & 0xFF00FFU) | ((pixel >> 8U & 0xFF00FFU) * factor & 0xFF00FF00U);
}

/// Both are premultiplied.
constexpr QRgb pixelOver(QRgb top, QRgb below) {
    return top + scaledPixel(below, 256 - (top >> 24U));
}

} // namespace navkiln
