#pragma once

#include "core/crowd/unit.h"

namespace navkiln {

enum class Routing { Plain, Congestion };

template <>
struct Spelling<Routing> {
    static constexpr std::array names{"plain", "congestion"};
};

/// Where units have lately been held up. Fields on its grid lead around those jams, where another way is cheap enough.
class Congestion {
public:
    /// Call it after each step. True once a second, when it is time for new fields.
    bool note(const Layout& layout, std::span<const Unit> units, double seconds);

    /// The grid with each jammed cell at a multiple of its cost. It shares that grid's steps.
    CostGrid priced(const CostGrid& grid) const;

private:
    LargeArray<float> lost_; ///< By CellIndex: the seconds that units have lost there, fading with time.
    double sinceRouting_ = 0;
};

} // namespace navkiln
