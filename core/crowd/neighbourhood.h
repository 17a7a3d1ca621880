#pragma once

#include "core/crowd/unit.h"

namespace navkiln {

/// Finds the units near a point. Its memory follows the number of units, not the size of the map.
class Neighbourhood {
public:
    /// What a unit can see of another.
    struct Body {
        Point position;
        Point velocity;
        Point wanted;
        std::uint32_t unit = 0;
        double rank = 0;
        bool isStuck = false;
        bool isGuard = false;

        bool overrules(const Body& other) const {
            return isGuard ||
                   (isStuck && !other.isGuard && (rank != other.rank ? rank < other.rank : unit < other.unit));
        }
    };

    /// Takes the units that are on the ground.
    void fill(std::span<const Unit> units, double range);

    /// In an order that keeps neighbours together in memory.
    std::span<const Body> bodies() const { return bodies_; }

    /// Calls `visit(body)` for the units in range that it gives way to. In a pile it stops early, to keep a step's time
    /// linear.
    template <typename Visit>
    void forEachNear(const Body& self, Visit visit) const {
        constexpr std::uint32_t mostInBin = 12;
        const std::uint32_t middle = binOf(self.position);
        for (const std::uint32_t row : {middle - stride_, middle, middle + stride_}) {
            for (const std::uint32_t bin : {(row - 1) & mask_, row & mask_, (row + 1) & mask_}) {
                const std::uint32_t end = std::min(starts_[bin + 1], starts_[bin] + mostInBin);
                for (std::uint32_t place = starts_[bin]; place < end; ++place) {
                    const Body& body = bodies_[place];
                    const Point offset = body.position - self.position;
                    if (dot(offset, offset) < range_ * range_ && &body != &self && !self.overrules(body)) {
                        visit(body);
                    }
                }
            }
        }
    }

private:
    /// Bins are `range` wide, and the plane is wrapped round onto them. No position is below -1.
    std::uint32_t binOf(Point position) const {
        const auto line = [this](double coordinate) { return static_cast<std::uint32_t>((coordinate + 1) / range_); };
        return (line(position.x) + line(position.y) * stride_) & mask_;
    }

    double range_ = 1;
    std::uint32_t mask_ = 0;
    std::uint32_t stride_ = 0;
    std::vector<std::uint32_t> starts_; ///< Each bin's first place in bodies_.
    std::vector<Body> bodies_;
};

} // namespace navkiln
