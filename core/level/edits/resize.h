#pragma once

#include "core/level/edits/edits.h"

namespace navkiln {

/// Which part of the map stays put along one axis.
enum class Anchor { Start, Middle, End };

struct Resize {
    int width = 1;
    int height = 1;
    Anchor across = Anchor::Start;
    Anchor down = Anchor::Start;
    int fill = 0;              ///< The index of the new cells' terrain.
    std::optional<Cell> shift; ///< In place of what the anchors give.
};

/// What is added to every cell's position. Hex rows (columns, with flat tops) move by an even number, rounded towards
/// zero, because an odd one would give each cell other neighbours.
Cell resizeShift(const GridShape& grid, const Resize& resize);

struct ResizeLosses {
    std::vector<EntryRef> removed; ///< Those that fall off the map, and those that need them.
    std::vector<EntryRef> trimmed; ///< Areas, doors, fields and routes that lose some of their cells or markers.
};

/// What resizeLevel would cost, without touching a cell. Throws EditRefused when it would.
ResizeLosses resizeLosses(const Level& level, const Resize& resize);

/// Throws EditRefused for a size past the limits, which depend on the number of tile layers.
void resizeLevel(Level& level, const Resize& resize);

/// Adds `shift` to the position of every entry, even if that takes it off the map. For comparing versions.
void shiftPositions(Level& level, Cell shift);

} // namespace navkiln
