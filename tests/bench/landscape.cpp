#include "tests/bench/landscape.h"

#include <cmath>
#include <random>

namespace navkiln::bench {
namespace {

enum Kind : std::uint8_t { Meadow, Woods, Marsh, Rock, Road };

/// Smooth noise from 0 to 1, with features about `period` cells across.
double noise(Cell cell, int period, std::uint32_t seed) {
    const auto corner = [&](int right, int down) {
        std::uint32_t bits = seed + (cell.x / period + right) * 0x9e3779b1U + (cell.y / period + down) * 0x85ebca6bU;
        bits = (bits ^ bits >> 15U) * 0x2c1b3c6dU;
        bits = (bits ^ bits >> 12U) * 0x297a2d39U;
        return (bits >> 8U) / 16777216.0;
    };
    const double across = static_cast<double>(cell.x % period) / period;
    const double down = static_cast<double>(cell.y % period) / period;
    return std::lerp(std::lerp(corner(0, 0), corner(1, 0), across), std::lerp(corner(0, 1), corner(1, 1), across),
                     down);
}

Kind wilderness(Cell cell, Relief relief) {
    if (relief == Relief::Rough && noise(cell, 1, 5) < 0.04) {
        return Rock;
    }
    const int shrink = relief == Relief::Rough ? 4 : 1;
    const double height = 0.7 * noise(cell, 40 / shrink, 1) + 0.3 * noise(cell, 9 / shrink, 2);
    const double damp = 0.7 * noise(cell, 56 / shrink, 3) + 0.3 * noise(cell, 11 / shrink, 4);
    return height > 0.7 ? Rock : height < 0.28 ? Marsh : damp > 0.6 ? Woods : Meadow;
}

} // namespace

Ground makeLandscape(Topology topology, int side, Relief relief) {
    Ground ground{.shape = {topology, side, side}, .terrainCosts = {1, 2, 3, blockedCost, 0.5}};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            ground.terrain.push_back(wilderness({x, y}, relief));
        }
    }
    for (int line = 64; line + 64 <= side; line += 128) {
        for (int along = 0; along < side; ++along) {
            const int across =
                line + static_cast<int>(40 * std::sin(along / (relief == Relief::Rough ? 45.0 : 70.0) + line));
            for (const int lane : {across, across + 1}) {
                ground.terrain[ground.shape.offsetOf({along, lane})] = Road;
                ground.terrain[ground.shape.offsetOf({lane, along})] = Road;
            }
        }
    }
    return ground;
}

std::vector<Cell> roadCells(const Ground& landscape, std::size_t count) {
    std::mt19937 random;
    std::vector<Cell> cells;
    while (cells.size() < count) {
        const Cell cell{static_cast<int>(random() % landscape.shape.width),
                        static_cast<int>(random() % landscape.shape.height)};
        if (landscape.terrain[landscape.shape.offsetOf(cell)] == Road) {
            cells.push_back(cell);
        }
    }
    return cells;
}

} // namespace navkiln::bench
