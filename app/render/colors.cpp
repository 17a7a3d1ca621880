#include "app/render/colors.h"

#include <cmath>

namespace navkiln {
namespace {

QRgb alongRamp(std::span<const QRgb> stops, double share) {
    const double place = std::clamp(share, 0.0, 1.0) * static_cast<double>(stops.size() - 1);
    const std::size_t low = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    const auto mix = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(stops[low]), channel(stops[low + 1]), place - static_cast<double>(low)));
    };
    return qRgb(mix(qRed), mix(qGreen), mix(qBlue));
}

} // namespace

QRgb seriesColor(std::size_t index) {
    constexpr std::array colors{ink::yellow, ink::sky, ink::pink, ink::orange, ink::green, ink::blue, ink::vermilion};
    return colors[index % colors.size()];
}

QRgb heatColor(double share) {
    constexpr std::array<QRgb, 6> stops{0xFFFFF6B8, 0xFFFDC46B, 0xFFF27E55, 0xFFC4426F, 0xFF74257F, 0xFF261452};
    return alongRamp(stops, share);
}

QRgb terrainColor(const Terrain& terrain) {
    if (terrain.color) {
        return withAlpha(*terrain.color, 255);
    }
    constexpr std::array<std::pair<std::string_view, QRgb>, 8> familiar{{{"floor", 0xFFB5C99A},
                                                                         {"grass", 0xFF8DB866},
                                                                         {"road", 0xFFE3D2A2},
                                                                         {"mud", 0xFF86613F},
                                                                         {"forest", 0xFF3F7A48},
                                                                         {"water", 0xFF4F93C6},
                                                                         {"sand", 0xFFE8D9A0},
                                                                         {"wall", 0xFF464B56}}};
    for (const auto& [word, color] : familiar) {
        if (sameIgnoringCase(terrain.name, word)) {
            return color;
        }
    }
    unsigned hue = 0;
    for (const char letter : terrain.name) {
        hue = (hue * 131 + static_cast<unsigned char>(letter) * 47U) % 360;
    }
    const int lightness = terrain.cost == blockedCost ? 70 : terrain.cost > 1 ? 120 : 175;
    return QColor::fromHsl(static_cast<int>(hue), 80, lightness).rgb();
}

QRgb costColor(double cost) {
    constexpr std::array<QRgb, 7> stops{0xFF2F7FBF, 0xFF9CCBEA, 0xFFF2F0E8, 0xFFFBCB86,
                                        0xFFE88A3C, 0xFFB04E1B, 0xFF6B2B10};
    return cost == blockedCost ? 0xFF23262C : alongRamp(stops, (std::log2(cost) + 2) / 6);
}

QRgb markerColor(MarkerKind kind) {
    constexpr std::array colors{ink::white, ink::sky, ink::vermilion, ink::yellow};
    return colors[static_cast<std::size_t>(kind)];
}

} // namespace navkiln
