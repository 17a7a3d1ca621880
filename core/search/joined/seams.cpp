#include "core/search/joined/seams.h"

#include "core/grid/topology.h"

#include <map>
#include <tuple>

namespace navkiln {

std::vector<std::vector<Seam>> findSeams(std::span<const PlacedBox> levels) {
    const auto boxOf = [&](int level) {
        const Cell corner = levels[level].position.value_or(LayoutPosition()).corner;
        return CellRect{corner.x, corner.y, corner.x + levels[level].size.x, corner.y + levels[level].size.y};
    };
    const auto lineOf = [&](int level, int side) {
        const CellRect box = boxOf(level);
        return std::array{box.right, box.bottom, box.left, box.top}[side];
    };
    std::map<std::tuple<int, int, int>, std::vector<int>> onLine; // By plane, side and coordinate.
    for (int level = 0; level < std::ssize(levels); ++level) {
        for (int side = 0; levels[level].position && side < 4; ++side) {
            onLine[{levels[level].position->plane, side, lineOf(level, side)}].push_back(level);
        }
    }
    std::vector<std::vector<Seam>> seams(levels.size());
    for (const auto& [line, touching] : onLine) {
        const auto [plane, side, coordinate] = line;
        const auto facing = onLine.find({plane, oppositeDirection(Topology::Square4, side), coordinate});
        for (const int level : facing != onLine.end() ? std::span(touching) : std::span<const int>()) {
            for (const int other : facing->second) {
                const Cell shift = boxOf(level).topLeft() - boxOf(other).topLeft() + squareDirections[side];
                const Cell size = levels[other].size;
                const CellRect cells = CellRect{-shift.x, -shift.y, size.x - shift.x, size.y - shift.y}.intersected(
                    {0, 0, levels[level].size.x, levels[level].size.y});
                if (!cells.empty()) {
                    seams[level].push_back({other, side, cells, shift});
                }
            }
        }
    }
    return seams;
}

} // namespace navkiln
