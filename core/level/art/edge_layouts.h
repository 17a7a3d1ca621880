#pragma once

#include "core/level/art/edge_marks.h"

namespace navkiln {

/// A usual way to lay out the edges of one terrain on a sheet.
struct EdgeLayout {
    static constexpr int noTile = -1;

    const char* title;
    int columns;
    std::vector<int> masks; ///< Row by row: where each tile has the terrain, or noTile.

    int rows() const { return static_cast<int>(masks.size()) / columns; }
};

/// Of those with one size, the likeliest comes first.
std::span<const EdgeLayout> edgeLayouts();

} // namespace navkiln
