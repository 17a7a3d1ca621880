#pragma once

#include "core/search/kernels/tick_costs.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

// A label is one cell of a flow field: its cost in ticks, above four bits for its arrow. Labels compare as integers,
// so keeping the lower of two keeps the cheaper route and, between equals, the lower direction.

namespace navkiln {

constexpr unsigned arrowBits = 4;
constexpr unsigned arrowMask = (1U << arrowBits) - 1;

/// Whole ticks in 27 bits. Signed, because every processor can compare vectors of those.
struct NarrowLabels {
    using Label = std::int32_t;
    using Price = std::int32_t;
    static constexpr Label unreached = std::numeric_limits<Label>::max();
    static constexpr double tickLimit = unreached >> arrowBits;

    static double ticks(Label label) { return label >> arrowBits; }
    static Price price(double ticks) { return static_cast<Price>(ticks) << arrowBits; }
    /// The label, with no arrow yet, of a cell that pays the price to get to this one.
    static Label after(Label label, Price price) { return (label & ~Label{arrowMask}) + price; }
    static std::uint64_t bucket(Label label, int widthBits) { return label >> (arrowBits + widthBits); }
    static Label firstInBucket(std::uint64_t bucket, int widthBits) {
        return static_cast<Label>(bucket << (arrowBits + widthBits));
    }
    static Label lastInBucket(Label label, int widthBits) { return label | ((1 << (arrowBits + widthBits)) - 1); }
};

/// Whether every move has a narrow price. A sum of them may still overflow.
inline bool fitsNarrowLabels(const TickCosts& tickCosts) {
    return tickCosts.maxMove < NarrowLabels::tickLimit - 1 &&
           std::ranges::all_of(tickCosts.links, [](double ticks) { return ticks >= 1 && ticks == std::floor(ticks); });
}

/// Ticks as a double less its last four bits: exact up to 2^49, and within 2^-48 a step beyond that.
struct WideLabels {
    using Label = std::int64_t;
    using Price = double;
    static constexpr Label unreached = std::bit_cast<Label>(std::numeric_limits<double>::infinity()) | arrowMask;
    static constexpr double tickLimit = std::numeric_limits<double>::infinity();

    static double ticks(Label label) { return std::bit_cast<double>(label & ~Label{arrowMask}); }
    static Price price(double ticks) { return ticks; }
    /// Always more expensive than `label`, however small the price: that is why arrows never form a cycle.
    static Label after(Label label, Price price) {
        const Label rounded = (std::bit_cast<Label>(ticks(label) + price) + arrowMask / 2) & ~Label{arrowMask};
        return std::max(rounded, (label | arrowMask) + 1);
    }
    /// Not for `unreached`, which is in no bucket.
    static std::uint64_t bucket(Label label, int widthBits) {
        // Converting to a signed number is one instruction.
        return static_cast<std::int64_t>(ticks(label) * powerOfTwo(-widthBits));
    }
    static Label firstInBucket(std::uint64_t bucket, int widthBits) {
        return std::bit_cast<Label>(static_cast<double>(bucket) * powerOfTwo(widthBits));
    }
    static Label lastInBucket(Label label, int widthBits) {
        const double end =
            static_cast<double>(static_cast<std::int64_t>(bucket(label, widthBits)) + 1) * powerOfTwo(widthBits);
        return std::max(std::bit_cast<Label>(end) - 1, label) | arrowMask;
    }
    /// std::ldexp is a library call.
    static double powerOfTwo(int exponent) { return std::bit_cast<double>(Label{1023 + exponent} << 52); }
};

} // namespace navkiln
