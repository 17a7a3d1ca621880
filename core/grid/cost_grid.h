#pragma once

#include "core/grid/footprint.h"
#include "core/grid/layout.h"
#include "core/grid/link_table.h"
#include "core/grid/topology.h"

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <span>
#include <vector>

namespace navkiln {

constexpr double blockedCost = std::numeric_limits<double>::infinity();

/// A link in one direction.
struct LinkEdge {
    Cell from;
    Cell to;
    double cost = 1;

    friend auto operator<=>(const LinkEdge&, const LinkEdge&) = default;
};

/// What a cost grid is made from.
struct Ground {
    GridShape shape;
    std::vector<std::uint8_t> terrain; ///< Row-major indices into terrainCosts.
    std::vector<double> terrainCosts;  ///< At most 255; blockedCost where the agent cannot go.
    std::vector<Cell> closedCells;
    std::vector<LinkEdge> jumps;
    int agentSize = 1;
};

/// Where one agent can stand, what it pays there and which steps it can take: the only home of the movement rules.
/// Immutable, so threads can share one.
class CostGrid {
public:
    explicit CostGrid(const Ground& ground);

    /// A grid over the classes() and moves() that another one had, which must outlive it. It trusts neither array, and
    /// is null when they are not those of a grid with this shape and these costs.
    static std::shared_ptr<const CostGrid> viewing(const GridShape& shape, std::span<const double> terrainCosts,
                                                   std::span<const std::uint8_t> classes,
                                                   std::span<const std::uint8_t> moves,
                                                   std::span<const LinkEdge> jumps);

    const GridShape& shape() const { return shape_; }

    /// False off the map.
    bool canStand(Cell cell) const { return costAt(cell) != blockedCost; }
    /// What the agent pays for each unit of length when it enters the cell; blockedCost where it cannot stand.
    double costAt(Cell cell) const {
        return shape_.contains(cell) ? classCosts_[classes_[layout_.indexOf(cell)]] : blockedCost;
    }
    /// Bit d is set when the step to neighbour(topology, cell, d) is legal. So is the step back, then.
    std::uint8_t movesFrom(Cell cell) const {
        return shape_.contains(cell) ? layout_.directions(moves_[layout_.indexOf(cell)]) : 0;
    }
    /// The same, less the diagonals that two straight steps can stand in for.
    unsigned essentialMovesFrom(Cell cell) const;
    /// The links that the agent can take, in the order given. A link from a cell to itself is left out.
    std::span<const LinkEdge> jumps() const { return jumps_; }
    /// Calls `visit(to, cost)` for every step and link out of the cell. For clarity; hot loops read the arrays.
    void forEachStep(Cell from, const std::function<void(Cell, double)>& visit) const;
    /// The cheapest step or link from one cell to another; blockedCost when there is none.
    double stepCost(Cell from, Cell to) const;
    /// Whether that is a link.
    bool takesLink(Cell from, Cell to) const;
    /// The sum of those over a walk.
    double costAlong(std::span<const Cell> walk) const;

    /// Every legal step has the same offset and cost as one of these few.
    std::span<const LinkEdge> sampleSteps() const { return sampleSteps_; }

    // The arrays for hot loops, indexed as layout() says.

    const Layout& layout() const { return layout_; }
    /// Each cell's place in classCosts(), which rise; blockedClass where the agent cannot stand.
    const std::uint8_t* classes() const { return classes_; }
    const std::array<double, 256>& classCosts() const { return classCosts_; }
    /// Each cell's legal moves, for Layout to decode.
    const std::uint8_t* moves() const { return moves_; }
    const LinkTable& linksOut() const { return linksOut_; }
    const LinkTable& linksIn() const { return linksIn_; }

private:
    struct Planes {
        std::vector<std::uint8_t> classes;
        std::vector<std::uint8_t> moves;
    };

    CostGrid(const GridShape& shape, std::span<const double> terrainCosts);
    double walkCost(Cell from, Cell to) const;
    std::vector<std::uint8_t> classify(const Ground& ground) const;
    bool hasSoundClasses() const;
    std::vector<std::uint8_t> findMoves() const;
    void findSampleSteps();
    void connect(std::span<const LinkEdge> jumps);

    GridShape shape_;
    Layout layout_;
    std::array<double, 256> classCosts_{};
    std::shared_ptr<const Planes> owned_; ///< Null for a view.
    const std::uint8_t* classes_ = nullptr;
    const std::uint8_t* moves_ = nullptr;
    std::vector<LinkEdge> sampleSteps_;
    std::vector<LinkEdge> jumps_;
    LinkTable linksOut_;
    LinkTable linksIn_;
};

} // namespace navkiln
