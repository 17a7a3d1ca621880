#include "app/render/colors.h"

#include <cmath>

namespace navkiln {
namespace {

QRgb alongRamp(std::span<const QRgb> stops, double share) {
    const double position = std::clamp(share, 0.0, 1.0) * static_cast<double>(stops.size() - 1);
    const std::size_t low = std::min(static_cast<std::size_t>(position), stops.size() - 2);
    const auto mix = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(stops[low]), channel(stops[low + 1]), position - static_cast<double>(low)));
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
