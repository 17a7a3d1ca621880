#pragma once

#include "core/grid/cost_grid.h"

namespace navkiln {

/// A cap keeps a polygon's neighbours few, and lets a cell's polygon be found with no table.
constexpr int largestPolygonSide = 32;

/// Where polygons part, beside where the cost changes.
struct MeshSeams {
    MeshSeams() = default;
    template <typename Doors>
    MeshSeams(std::span<const std::uint8_t> terrains, const Doors& allDoors, int size)
        : terrain(terrains), agentSize(size) {
        for (const auto& door : allDoors) {
            doors.emplace_back(door.cells);
        }
    }

    std::span<const std::uint8_t> terrain; ///< Row-major.
    std::vector<std::span<const Cell>> doors;
    int agentSize = 1;
};

/// Covers exactly the cells of an area where the agent can stand, in the row-major order of the top left corners.
std::vector<CellRect> coverWithRectangles(const CostGrid& grid, const MeshSeams& seams, CellRect area);

/// Whether rectangles on the map are such a cover of all of it, each of one cost and with no fence inside.
bool isExactCover(const CostGrid& grid, std::span<const CellRect> boxes);

} // namespace navkiln
