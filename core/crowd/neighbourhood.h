#pragma once

#include "core/crowd/chunks.h"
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
        double rank = 0;
        double radius = 0;
        float agility = 1; ///< How much quicker than usual it turns.
        std::uint32_t unit = 0;
        bool isStuck = false;
        bool isGuard = false;

        bool overrules(const Body& other) const {
            return isGuard ||
                   (isStuck && !other.isGuard && (rank != other.rank ? rank < other.rank : unit < other.unit));
        }
    };

    static constexpr std::uint32_t mostInRow = 16;
    static constexpr std::uint32_t mostNear = 3 * mostInRow;

    /// Takes the units that are on the ground.
    void fill(std::span<const Unit> units, double range, const ParallelLoop& loop);

    /// In an order that keeps neighbours together in memory.
    std::span<const Body> bodies() const { return bodies_; }

    /// Calls `visit(body)` for the units in range that it gives way to. In a pile it stops early, to keep a step's time
    /// linear.
    template <typename Visit>
    void forEachNear(const Body& self, Visit visit) const {

        // Whether a body is in range cannot be predicted, so they are first gathered without a branch.
        std::array<const Body*, mostNear> near;
        std::size_t count = 0;
        const std::uint32_t middle = binOf(self.position);
        for (const std::uint32_t row : {middle - stride_, middle, middle + stride_}) {
            const std::uint32_t first = starts_[(row - 1) & mask_];
            const std::uint32_t end = starts_[(row + 2) & mask_];
            const auto size = static_cast<std::uint32_t>(bodies_.size());
            const std::uint32_t inRow = ((row - 1) & mask_) < ((row + 2) & mask_) ? end - first : end + size - first;
            // In a pile each unit looks at another part of it.
            const std::uint32_t skipped = inRow > mostInRow ? self.unit % (inRow - mostInRow + 1) : 0;
            for (std::uint32_t index = first + skipped; index < first + skipped + std::min(inRow, mostInRow); ++index) {
                near[count] = &bodies_[index < size ? index : index - size];
                const Point offset = near[count]->position - self.position;
                count += static_cast<std::size_t>(dot(offset, offset) < range_ * range_) &
                         static_cast<std::size_t>(near[count] != &self);
            }
        }
        for (const Body* body : std::span(near).first(count)) {
            if (!self.overrules(*body)) {
                visit(*body);
            }
        }
    }

private:
    /// Bins are `range` wide, and the plane is wrapped round onto them. No position is below -1.
    std::uint32_t binOf(Point position) const {
        const auto line = [this](double coordinate) {
            return static_cast<std::uint32_t>((coordinate + 1) * binsInCell_);
        };
        return (line(position.x) + line(position.y) * stride_) & mask_;
    }

    double range_ = 1;
    double binsInCell_ = 1;
    std::uint32_t mask_ = 0;
    std::uint32_t stride_ = 0;
    LargeArray<std::uint32_t> starts_; ///< Each bin's first index in bodies_.
    LargeArray<Body> bodies_;
    LargeArray<std::uint32_t> slots_; ///< By unit: its bin, and then its index in bodies_.
};

} // namespace navkiln
