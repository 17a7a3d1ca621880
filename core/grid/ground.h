#pragma once

#include "core/grid/layout.h"
#include "core/grid/link_table.h"

#include <limits>
#include <memory>
#include <span>
#include <vector>

namespace navkiln {

constexpr double blockedCost = std::numeric_limits<double>::infinity();

/// A Ground whose arrays belong to someone else.
struct GroundView {
    GridShape shape;
    std::span<const std::uint8_t> terrain;
    std::span<const double> terrainCosts;
    std::span<const Cell> closedCells;
    std::shared_ptr<const LinkTable> links;
    int agentSize = 1;
    std::span<const std::uint8_t> fences;
};

/// What a cost grid is made from.
struct Ground {
    GridShape shape;
    std::vector<std::uint8_t> terrain; ///< Row-major indices into terrainCosts.
    std::vector<double> terrainCosts;  ///< At most 255; blockedCost where the agent cannot go.
    std::vector<Cell> closedCells;
    std::shared_ptr<const LinkTable> links; ///< May be null.
    int agentSize = 1;
    /// Row-major: bit d is set where a fence bars leaving by side d. Empty when none does, or the agent ignores them.
    std::vector<std::uint8_t> fences;

    GroundView view() const { return {shape, terrain, terrainCosts, closedCells, links, agentSize, fences}; }
};

/// The distinct costs of some terrains, rising, and then blockedCost. A cost's index here is its class.
using ClassCosts = std::array<double, 256>;

ClassCosts classCostsOf(std::span<const double> terrainCosts);

/// What the agent finds under it at each position of a window onto the ground, in the Layout of a map of that size.
struct Footing {
    /// The window's top left corner has even coordinates, so that hexes lie as on the map. What a position gets is
    /// right if its footprint is inside the window, clear of any edge that is not the map's.
    Footing(const GroundView& ground, const ClassCosts& classCosts, CellRect window);

    /// The sides that are barred for a whole footprint; null without fences.
    const std::uint8_t* barredSides() const {
        return fences.empty() ? nullptr : barred.empty() ? fences.data() : barred.data();
    }

    GridShape shape; ///< Of the window.
    CellBytes classes;
    CellBytes fences; ///< As in Ground. Empty when none stands between two cells.
    CellBytes barred; ///< Empty where it would repeat `fences`.
};

} // namespace navkiln
