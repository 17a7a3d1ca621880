#include "resources/painter/ground.h"
#include "resources/painter/texture.h"

#include <algorithm>
#include <cmath>

namespace navkiln::painter {
namespace {

/// 1 where the value is above 0, with a soft rim.
double within(double value) {
    return ramp(-0.008, 0.008, value);
}

/// 1 on lines of this half width that lie a whole number of periods from 0.
double stripes(double value, double period, double halfWidth) {
    return within(halfWidth - std::abs(std::remainder(value, period)));
}

/// Builds up the colour of one point in coats, like watercolour.
class Wash {
public:
    Wash(const TileShape& shape, Point point, int seed) : shape_(shape), point_(point), seed_(seed) {}

    QRgb color() const {
        const auto byte = [this](int channel) { return static_cast<int>(std::lround(channels_[channel])); };
        return qRgba(byte(0), byte(1), byte(2), byte(3));
    }

    void grass() {
        coat(0x9cc173, 1);
        coat(0xabcb7e, 0.4 * ramp(0.45, 0.9, mottle(4)));
        coat(0x8cb568, 0.35 * ramp(0.5, 0.9, mottle(9)));
    }

    void road() {
        const double depth = lane(0.07) + wobble(0.03);
        const double inside = within(depth);
        const Stone stone = stoneAt(shape_, point_, 4, 0.65);
        const double top = inside * ramp(0.004, 0.03, std::min(stone.fromJoint, depth - 0.02));
        coat(0x6f9152, 0.5 * ramp(-0.06, 0, depth));
        coat(0xb1a997, inside);
        coat(0xd0cabd, top);
        coat(0xe6e1d5, top * stone.tone * 0.8);
        coat(0x9a9484, top * 0.3 * ramp(0, 0.14, dot(point_ - stone.centre, {0.5, 0.85})));
    }

    void track() {
        const double depth = lane(0.1) + wobble(0.08);
        coat(0x84a85e, 0.6 * ramp(-0.07, 0, depth));
        coat(0xc6aa74, within(depth));
        coat(0xdcc48f, ramp(0.01, 0.13, depth));
        coat(0xe6d2a3, 0.5 * ramp(0.1, 0.22, depth) * mottle(5));
        coat(0xb99d6b, 0.5 * within(depth) * ramp(0.8, 0.95, mottle(15)));
    }

    void mud() {
        const double depth = patch(0.1) + wobble(0.12);
        coat(0x8b9c5c, 0.8 * ramp(-0.07, 0, depth));
        coat(0x87704f, within(depth));
        coat(0x9c8260, ramp(0.01, 0.12, depth));
        coat(0x8b7253, 0.6 * within(depth) * ramp(0.45, 0.85, mottle(6)));
        coat(0xad9470, 0.5 * within(depth) * ramp(0.7, 0.95, mottle(11)));
    }

    void forest() {
        const double depth = patch(0.07) + wobble(0.08);
        coat(0x6f9f5c, 0.8 * ramp(-0.04, 0.06, depth));
        coat(0x467d54, ramp(0.04, 0.26, depth));
    }

    void water() {
        const double depth = patch(0.08) + wobble(0.05);
        coat(0x84a85e, 0.6 * ramp(-0.05, 0, depth));
        coat(0xe0d2a2, within(depth));
        coat(0xc2b88e, ramp(0.03, 0.08, depth));
        coat(0xdcf0ec, within(depth - 0.075));
        coat(0x8ccbd8, ramp(0.085, 0.125, depth));
        coat(0x62a9d0, ramp(0.11, 0.31, depth));
        coat(0x70b4d7, 0.4 * ramp(0.15, 0.3, depth) * ramp(0.5, 0.9, mottle(4)));
    }

    void wall() {
        const auto depthAt = [this](Point at) {
            return hex() ? 0.28 - shape_.fromSpine(at) : shape_.depth(at, 0.12) - 0.02;
        };
        const double foot = depthAt(point_);
        // The top is the part that is also wall a little further south; the rest is the face that we look at.
        const double top = std::min(foot, depthAt(point_ + Point{0, hex() ? 0.14 : 0.28}));
        const double course = std::floor(point_.y * 8);
        const double mortar =
            std::max(stripes(point_.y, 0.125, 0.012), stripes(point_.x + course * 0.125, 0.25, 0.012));
        const Stone stone = stoneAt(shape_, point_, 4, 0.25);
        const bool merlon = stripes(point_.x, 0.25, 0.075) + stripes(point_.y, 0.25, 0.075) > 0.9;
        coat(0x2f3a38, 0.35 * ramp(-0.03, 0, foot));
        coat(0x4b4f5c, within(foot));
        coat(0x6c7180, within(foot - 0.025) * (1 - 0.7 * mortar));
        coat(0x5d6270, within(top));
        coat(merlon ? 0xc3c6cc : 0x9b9fab, within(top - 0.025));
        coat(0x717685, within(top - 0.125));
        coat(0x8d92a0, ramp(0.13, 0.2, top) * (0.4 + (0.3 + 0.3 * stone.tone) * ramp(0, 0.025, stone.fromJoint)));
    }

    void rock() {
        const double depth = patch(0.08) + wobble(0.1);
        coat(0x8fa56c, 0.8 * ramp(-0.05, 0, depth));
        coat(0xa5a285, within(depth));
        coat(0x938c7f, ramp(0.02, 0.25, depth));
    }

    void bridge() {
        const double depth = hex() ? 0.3 - shape_.fromSpine(point_) : shape_.depth(point_, 0.1) - 0.06;
        const Point river = shape_.openAxis();
        const double across = dot(point_, {-river.y, river.x});
        const int plank = static_cast<int>(std::floor(std::abs(across) * 6));
        coat(0x2d5876, 0.45 * ramp(-0.07, 0, depth));
        coat(0xc79c66, within(depth));
        coat(0xd9b37c, within(depth) * chance(plank, across > 0));
        coat(0x96703f, within(depth) * 0.8 * stripes(across, 1.0 / 6, 0.013));
        coat(0x6f4e30, within(depth) * (1 - 0.75 * ramp(0.1, 0.12, depth)) * ramp(0.2, 0.12, depth));
        coat(0xa87b4b, within(depth - 0.022) * within(0.085 - depth));
    }

    void paving() {
        const Stone stone = stoneAt(shape_, point_, 2, hex() ? 0.4 : 0);
        const bool own = shape_.insideCell(stone.centre) > 0.2 && !hex();
        const double tone = own ? chance(static_cast<int>(stone.tone * 999), seed_) : stone.tone;
        const double top = ramp(0.004, 0.028, stone.fromJoint);
        coat(0xaaa69c, 1);
        coat(0xc0bcb2, top);
        coat(0xcecabf, top * tone);
        coat(0xa9ab98, 0.25 * ramp(0.6, 0.9, mottle(6)));
    }

    void sand() {
        const double depth = patch(0.08) + wobble(0.1);
        coat(0xe5d6a4, ramp(-0.03, 0.05, depth));
        coat(0xd5c28c, 0.5 * ramp(0, 0.1, depth) * ramp(0.55, 0.9, mottle(8)));
    }

    void farmland() {
        const double depth = hex() ? patch(0.09) : shape_.depth(point_, 0.25) - 0.06;
        const double row = inSteps(shape_, point_).y + 0.125;
        const double crop = within(depth - 0.05) * stripes(row, 0.25, 0.055 + 0.05 * mottle(12));
        coat(0x84a85e, 0.6 * ramp(-0.05, 0, depth));
        coat(0xbb9a5c, within(depth));
        coat(0xd9bb62, crop);
        coat(0xecd684, crop * stripes(row + 0.025, 0.25, 0.03) * mottle(16));
    }

private:
    bool hex() const { return isHex(shape_.topology()); }

    void coat(QRgb rgb, double opacity) {
        const std::array paint{qRed(rgb), qGreen(rgb), qBlue(rgb), 255};
        for (std::size_t channel = 0; channel < paint.size(); ++channel) {
            channels_[channel] += (paint[channel] - channels_[channel]) * opacity;
        }
    }

    double mottle(int grain) const {
        return std::lerp(noise(shape_, point_, grain, 0), noise(shape_, point_, grain, seed_ + 1),
                         ramp(0, 0.12, shape_.insideCell(point_)));
    }

    double wobble(double size) const {
        return size * (0.65 * noise(shape_, point_, 3, 5) + 0.35 * noise(shape_, point_, 8, 6) - 0.5);
    }

    /// The depth inside an area, whose edge is this far in from its cells' borders.
    double patch(double inset) const {
        const double depth = shape_.depth(point_, 1);
        return (hex() ? std::lerp(depth, 0.34 - shape_.fromSpine(point_), 0.4) + 0.02 : depth) - inset;
    }

    /// The same for something long, which must keep its width from hex to hex.
    double lane(double inset) const { return hex() ? 0.24 - shape_.fromSpine(point_) : patch(inset); }

    const TileShape& shape_;
    Point point_;
    int seed_;
    std::array<double, 4> channels_{};
};

} // namespace

QRgb groundColor(meadow::Ground ground, const TileShape& shape, Point point, int seed) {
    constexpr std::array<void (Wash::*)(), meadow::groundCount> recipes{
        &Wash::grass, &Wash::road,   &Wash::track,  &Wash::mud,  &Wash::forest,   &Wash::water, &Wash::wall,
        &Wash::rock,  &Wash::bridge, &Wash::paving, &Wash::sand, &Wash::farmland, &Wash::grass};
    Wash wash(shape, point, seed);
    (wash.*recipes[static_cast<int>(ground)])();
    return wash.color();
}

} // namespace navkiln::painter
