#include "core/level/art/edge_marks.h"

namespace navkiln {

unsigned maskOf(std::span<const int> marks, int color) {
    unsigned mask = 0;
    for (unsigned place = 0; place < marks.size(); ++place) {
        mask |= (marks[place] == color ? 1U : 0U) << place;
    }
    return mask;
}

unsigned placesUsedBy(const EdgeSet& set, int color) {
    unsigned used = 0;
    for (const auto& [tile, marks] : set.tiles) {
        used |= maskOf(marks, color);
    }
    return ((used & edgeSides) != 0 ? edgeSides : 0) | ((used & edgeCorners) != 0 ? edgeCorners : 0);
}

bool isPieceOf(const EdgeSet& set, std::span<const int> marks, int color) {
    return set.colors.size() == 1 || maskOf(marks, color) != 0;
}

int weightedTile(const Tileset& tileset, std::span<const int> tiles, unsigned scatter) {
    const auto weightOf = [&](int tile) {
        const auto own = tileset.weights.find(tile);
        return own == tileset.weights.end() ? 1 : own->second;
    };
    double total = 0;
    std::ranges::for_each(tiles, [&](int tile) { total += weightOf(tile); });
    constexpr unsigned steps = 1U << 16U;
    double left = total * (scatter % steps) / steps;
    for (const int tile : tiles) {
        left -= weightOf(tile);
        if (left < 0) {
            return tile;
        }
    }
    return tiles.front();
}

bool hasInk(const Tileset* tileset, EdgeInk ink) {
    return tileset != nullptr && ink.color > 0 && ink.set < std::ssize(tileset->edgeSets) &&
           ink.color <= std::ssize(tileset->edgeSets[ink.set].colors);
}

std::optional<EdgeInk> inkOfTerrain(const Tileset& tileset, std::string_view terrain) {
    for (int set = 0; set < std::ssize(tileset.edgeSets); ++set) {
        const std::vector<EdgeColor>& colors = tileset.edgeSets[set].colors;
        if (const auto found = std::ranges::find(colors, terrain, &EdgeColor::terrain); found != colors.end()) {
            return EdgeInk{set, static_cast<int>(found - colors.begin()) + 1};
        }
    }
    return std::nullopt;
}

} // namespace navkiln
