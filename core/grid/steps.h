#pragma once

#include "core/grid/layout.h"

#include <vector>

// Which steps are legal.

namespace navkiln {

/// A diagonal has two detours, each of two straight steps. These are the sides that they set out by.
constexpr std::array<int, 2> sidesOfDiagonal(int diagonal) {
    return {diagonal - 4, (diagonal - 3) % 4};
}

/// The corner rule, for flags of any width. A detour is clear when the agent can stand on its middle cell.
template <typename Flags>
constexpr Flags cornerAllows(Corners corners, Flags firstIsClear, Flags secondIsClear, Flags always) {
    return corners == Corners::Never ? firstIsClear & secondIsClear
           : corners == Corners::One ? firstIsClear | secondIsClear
                                     : always;
}

/// Whether a diagonal can be legal with neither detour clear, and so join cells that straight steps do not.
constexpr bool squeezesBetweenWalls(const GridShape& shape) {
    return shape.topology == Topology::Square8 && cornerAllows<unsigned>(shape.corners, 0, 0, 1) != 0;
}

/// The byte of steps out of each cell, from the cost classes. Both arrays are in the shape's Layout.
std::vector<std::uint8_t> findSteps(GridShape shape, const std::uint8_t* classes);

} // namespace navkiln
