#include "core/level/art/terrain_color.h"

namespace navkiln {

std::uint32_t terrainColor(const Terrain& terrain) {
    if (terrain.color) {
        return *terrain.color | 0xFF000000U;
    }
    constexpr std::array<std::pair<std::string_view, std::uint32_t>, 8> familiar{{{"floor", 0xFFB5C99A},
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
    const auto channel = [&](double turn) {
        return static_cast<std::uint32_t>(lightness + 28 * std::cos((hue / 360.0 - turn) * 2 * std::numbers::pi));
    };
    return 0xFF000000U | channel(0) << 16U | channel(1.0 / 3) << 8U | channel(2.0 / 3);
}

} // namespace navkiln
