#pragma once

#include "core/grid/cost_grid.h"

#include <span>
#include <vector>

namespace navkiln {

/// The cells that a marker covers, and how an agent gets to it.
struct Area {
    CellRect box;
    bool isReachedFromBeside = false;

    static constexpr Area of(Cell cell) { return {CellRect::spanning(cell, cell)}; }
    /// Whether its top left cell is the only place that it can have.
    constexpr bool isOneCell() const { return *this == of(box.topLeft()); }

    friend constexpr bool operator==(const Area&, const Area&) = default;
};

/// The cells that are places of the areas wherever the agent can stand on them, area by area and row by row.
std::vector<Cell> positionsAt(const CostGrid& grid, std::span<const Area> areas);

/// Those where it can.
std::vector<Cell> placesOf(const CostGrid& grid, std::span<const Area> areas);
std::vector<Cell> placesOf(const CostGrid& grid, const Area& area);

/// Where a path from the area begins: the place nearest to its middle, and of equals the first. Its top left cell when
/// it has no place.
Cell startOf(const CostGrid& grid, const Area& area);

} // namespace navkiln
