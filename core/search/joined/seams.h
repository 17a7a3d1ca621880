#pragma once

#include "core/grid/cell.h"

#include <optional>
#include <vector>

namespace navkiln {

/// Where a level lies in a world. Levels on different planes never touch.
struct LayoutPosition {
    Cell corner;
    int plane = 0;

    friend bool operator==(const LayoutPosition&, const LayoutPosition&) = default;
};

struct PlacedBox {
    std::optional<LayoutPosition> position; ///< Absent for a level that joins no other.
    Cell size;
};

/// Where a side of one square level touches another.
struct Seam {
    int other = 0;
    int side = 0;
    CellRect cells; ///< On its own level's rim.
    Cell shift;     ///< From each of those to the other level's cell beyond it.
};

/// By level.
std::vector<std::vector<Seam>> findSeams(std::span<const PlacedBox> levels);

} // namespace navkiln
