#pragma once

#include "core/base/error.h"
#include "core/grid/cost_grid.h"
#include "core/grid/plane.h"

#include <cstdint>
#include <vector>

namespace navkiln {

/// A link that a path takes.
struct LinkUse {
    std::uint32_t arrival = 0; ///< The index in the path's cells of its far end.
    LinkId link = 0;

    friend bool operator==(const LinkUse&, const LinkUse&) = default;
};

struct Path {
    bool found = false;
    double cost = 0;
    std::vector<Cell> cells;               ///< Every cell, both ends included.
    std::vector<LinkUse> links;            ///< In order.
    std::size_t expanded = 0;              ///< Closed cells, the goal included.
    std::vector<Point> points;             ///< Only of a path across a mesh: where to go straight between.
    std::vector<std::uint32_t> pointCells; ///< Each point's index in `cells`.

    void append(const Move& move) {
        if (move.isLink()) {
            links.push_back({static_cast<std::uint32_t>(cells.size()), move.link});
        }
        cells.push_back(move.to);
        cost += move.cost;
    }

    /// For a search that finds only `cells`: sets the cost and the links from the cheapest move between each two.
    void price(const CostGrid& grid);
    /// The link by which it comes to the cell at that index, or noLink.
    LinkId linkInto(std::size_t index) const;

    /// Keeps its memory.
    void clear() {
        found = false;
        cost = 0;
        cells.clear();
        links.clear();
        expanded = 0;
        points.clear();
        pointCells.clear();
    }
};

/// An algorithm or heuristic that does not fit the grid. what() says why.
struct UnfitSearch : Error {
    using Error::Error;
};

} // namespace navkiln
