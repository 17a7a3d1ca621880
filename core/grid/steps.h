#pragma once

#include "core/grid/layout.h"

// Which steps are legal.

namespace navkiln {

/// A diagonal has two detours, each of two straight steps. These are the sides that they set out by.
constexpr std::array<int, 2> sidesOfDiagonal(int diagonal) {
    return {diagonal - 4, (diagonal - 3) % 4};
}

/// Two straight steps that stand in for a diagonal, as flags of any width.
template <typename Flags>
struct Detour {
    Flags isUnfenced;
    Flags hasRoom; ///< The agent can stand on its middle cell.

    constexpr Flags isClear() const { return isUnfenced & hasRoom; }
};
template <typename Flags>
Detour(Flags, Flags) -> Detour<Flags>;

/// The corner rule.
template <typename Flags>
constexpr Flags cornerAllows(Corners corners, Detour<Flags> first, Detour<Flags> second) {
    return corners == Corners::Never ? first.isClear() & second.isClear()
           : corners == Corners::One ? first.isClear() | second.isClear()
                                     : first.isUnfenced | second.isUnfenced;
}

/// Whether a diagonal can be legal with neither detour clear, and so join cells that straight steps do not.
constexpr bool squeezesBetweenWalls(const GridShape& shape) {
    return shape.topology == Topology::Square8 && cornerAllows(shape.corners, Detour{1U, 0U}, Detour{1U, 0U}) != 0;
}

// The arrays are in the shape's Layout.

/// Writes the byte of steps out of each cell of an area, and of the rest of the blocks that its rows lie in. `barred`
/// has a bit for each side that the agent may not leave by; null for none.
void findStepsOut(GridShape shape, CellRect area, const std::uint8_t* classes, const std::uint8_t* barred,
                  std::uint8_t* out);

/// The same for the steps into each cell, from those.
void findStepsIn(GridShape shape, CellRect area, const std::uint8_t* classes, const std::uint8_t* out,
                 std::uint8_t* in);

} // namespace navkiln
