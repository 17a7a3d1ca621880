#include "resources/painter/texture.h"

#include <algorithm>
#include <cmath>

namespace navkiln::painter {
namespace {

double wrappedChance(int a, int b, int period, int seed) {
    return chance((a % period + period) % period, (b % period + period) % period, seed);
}

} // namespace

double chance(int a, int b, int c) {
    unsigned mixed = 0x9E3779B9U;
    for (const int part : {a, b, c}) {
        mixed = (mixed ^ static_cast<unsigned>(part)) * 0x85EBCA6BU;
        mixed = (mixed ^ mixed >> 13U) * 0xC2B2AE35U;
        mixed ^= mixed >> 16U;
    }
    return mixed / 4294967296.0;
}

double ramp(double from, double to, double value) {
    const double t = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

Point inSteps(const TileShape& shape, Point point) {
    const Point a = shape.step(0);
    const Point b = shape.step(1);
    return Point{point.x * b.y - point.y * b.x, a.x * point.y - a.y * point.x} * (1 / (a.x * b.y - a.y * b.x));
}

double noise(const TileShape& shape, Point point, int grain, int seed) {
    const Point at = inSteps(shape, point) * grain;
    const int a = static_cast<int>(std::floor(at.x));
    const int b = static_cast<int>(std::floor(at.y));
    const auto along = [&](int row) {
        return std::lerp(wrappedChance(a, row, grain, seed), wrappedChance(a + 1, row, grain, seed),
                         ramp(0, 1, at.x - a));
    };
    return std::lerp(along(b), along(b + 1), ramp(0, 1, at.y - b));
}

Stone stoneAt(const TileShape& shape, Point point, int grain, double irregularity) {
    const Point at = inSteps(shape, point) * grain;
    Stone stone;
    double nearest = 9;
    double second = 9;
    for (int around = 0; around < 9; ++around) {
        const int a = static_cast<int>(std::floor(at.x)) + around % 3 - 1;
        const int b = static_cast<int>(std::floor(at.y)) + around / 3 - 1;
        const auto shift = [&](int seed) { return 0.5 + (wrappedChance(a, b, grain, seed) - 0.5) * irregularity; };
        const Point centre = (shape.step(0) * (a + shift(1)) + shape.step(1) * (b + shift(2))) * (1.0 / grain);
        const double distance = lengthOf(point - centre);
        second = std::min(second, std::max(nearest, distance));
        if (distance < nearest) {
            nearest = distance;
            stone = {0, wrappedChance(a, b, grain, 3), centre};
        }
    }
    stone.fromJoint = (second - nearest) / 2;
    return stone;
}

} // namespace navkiln::painter
