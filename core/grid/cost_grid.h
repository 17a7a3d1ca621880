#pragma once

#include "core/grid/footprint.h"
#include "core/grid/ground.h"
#include "core/grid/link_table.h"
#include "core/grid/steps.h"

#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace navkiln {

class CostGrid;

/// Says that a ground is that of an earlier grid, but for its links and the cells of `area`.
struct GroundEdit {
    const CostGrid* earlier = nullptr;
    CellRect area;
};

/// Out of a cell, or into it. The moves of the two need not mirror each other.
enum class Way { Out, In };

/// A move as a search meets it at one of its ends. Loops over these are inlined, so what is not read costs nothing.
struct Arc {
    CellIndex other = 0; ///< The other end.
    Cell offset;         ///< To the other end.
    double cost = 0;
    int direction = -1; ///< Of a step's other end.
    bool isDiagonal = false;
    bool isTwoWayStep = false;  ///< It is a step, and the step back is legal too.
    std::uint8_t costClass = 0; ///< Of the cell that a step enters.
    LinkId link = noLink;
    std::uint32_t edge = 0; ///< A link's index in LinkTable::edges().

    bool isLink() const { return link != noLink; }
};

/// One kind of step that a grid has.
struct StepSample : Move {
    std::uint8_t costClass = 0; ///< Of the cell that it enters.
};

/// Where one agent can stand, what it pays there and which moves it can make: the only home of the movement rules.
/// Cheap to copy. It is immutable, so threads can share one, unless it is that of a LiveGrid.
class CostGrid {
public:
    explicit CostGrid(const GroundView& ground, GroundEdit edit = {});
    explicit CostGrid(const Ground& ground, GroundEdit edit = {}) : CostGrid(ground.view(), edit) {}
    /// A grid over the classes() and steps that another one had, which must outlive it. It trusts neither array, and is
    /// null when they are not those of a grid with the ground's shape and costs. The ground's cells are not read,
    /// and it must have no fences.
    static std::shared_ptr<const CostGrid> viewing(const GroundView& ground, std::span<const std::uint8_t> classes,
                                                   std::span<const std::uint8_t> stepsOut);

    /// The same moves at other costs. The plane of classes must block just the cells that this grid does.
    CostGrid repriced(CellBytes classes, const ClassCosts& classCosts) const;

    const GridShape& shape() const { return shape_; }
    const Layout& layout() const { return layout_; }
    int agentSize() const { return agentSize_; }
    std::size_t bytes() const;

    /// False off the map.
    bool canStand(Cell cell) const { return costAt(cell) != blockedCost; }
    /// What the agent pays for each unit of length when it enters the cell; blockedCost where it cannot stand.
    double costAt(Cell cell) const {
        return shape_.contains(cell) ? classCosts_[classes_[layout_.indexOf(cell)]] : blockedCost;
    }

    // These call `visit(const Arc&)`: for steps by direction, and then for links in the table's order.
    template <Way Which, typename Visit>
    void forEachStep(CellIndex cell, Visit&& visit) const;
    template <Way Which, typename Visit>
    void forEachLink(CellIndex cell, Visit&& visit) const;
    template <typename Visit>
    void forEachOut(CellIndex cell, Visit visit) const {
        forEachStep<Way::Out>(cell, visit);
        forEachLink<Way::Out>(cell, visit);
    }
    template <typename Visit>
    void forEachIn(CellIndex cell, Visit visit) const {
        forEachStep<Way::In>(cell, visit);
        forEachLink<Way::In>(cell, visit);
    }

    /// Calls `visit(const Move&)` for each move out of a cell, which may be off the map.
    template <typename Visit>
    void forEachMoveFrom(Cell from, Visit visit) const {
        if (canStand(from)) {
            forEachOut(layout_.indexOf(from),
                       [&](const Arc& arc) { visit(Move{from, from + arc.offset, arc.cost, arc.link}); });
        }
    }
    /// The cheapest move between two cells; of equals, the first. Its cost is blockedCost when there is none.
    Move moveBetween(Cell from, Cell to) const;
    bool canStep(Cell from, int direction) const {
        return shape_.contains(from) && (steps_[0][layout_.indexOf(from)] >> direction & 1U) != 0;
    }

    /// Whether any fence stands between two cells of the map, for this agent.
    bool hasFences() const { return fences_ != nullptr; }
    /// Whether a fence bars leaving one cell of the map by a side.
    bool isFenced(Cell cell, int side) const {
        return hasFences() && (fences_[layout_.indexOf(cell)] >> side & 1U) != 0;
    }
    /// Whether one bars that step for any cell of an agent that stands there, walls aside.
    bool isBarred(CellIndex from, int side) const { return hasFences() && (barred_[from] >> side & 1U) != 0; }
    /// Calls `visit(const Move&)` for each step that cannot be taken back.
    void forEachOneWayStep(const std::function<void(const Move&)>& visit) const;
    bool canStepBothWays(Cell from, int direction) const {
        return canStep(from, direction) && (steps(Way::In)[layout_.indexOf(from)] >> direction & 1U) != 0;
    }

    /// The middle cell of two straight steps that can stand in for a diagonal; the one in its row, if that will do.
    std::optional<Cell> detourOf(Cell from, int diagonal) const;
    /// Whether both detours of a diagonal are legal, so that a body can cut straight across.
    bool isCornerOpen(Cell from, int diagonal) const {
        const auto [first, second] = sidesOfDiagonal(diagonal);
        return canStepTwice(from, first, second) && canStepTwice(from, second, first);
    }
    /// Whether a step is legal, and no detour can stand in for it.
    bool needsStep(Cell from, int direction) const {
        return canStep(from, direction) && !(isDiagonal(shape_.topology, direction) && detourOf(from, direction));
    }
    /// Whether the corner rule would allow a diagonal if the agent could stand at both its ends, and every cell for
    /// which `isFree(index)` is false were a wall.
    template <typename IsFree>
    bool clearsCorner(CellIndex from, int diagonal, IsFree isFree) const {
        const auto detour = [&](int side, int next) {
            const CellIndex middle = from + layout_.offsets(0)[side];
            return Detour<unsigned>{!isBarred(from, side) && !isBarred(middle, next),
                                    classes_[middle] != blockedClass && isFree(middle)};
        };
        const auto [first, second] = sidesOfDiagonal(diagonal);
        return cornerAllows(shape_.corners, detour(first, second), detour(second, first)) != 0;
    }

    /// The same for a diagonal that is legal, which is far quicker where both cells beside it are free.
    template <typename IsFree>
    bool stillClearsCorner(CellIndex from, int diagonal, IsFree isFree) const {
        const auto [first, second] = sidesOfDiagonal(diagonal);
        return (isFree(from + layout_.offsets(0)[first]) && isFree(from + layout_.offsets(0)[second])) ||
               clearsCorner(from, diagonal, isFree);
    }

    /// All the level's links, whether or not this agent can take them.
    const LinkTable& linkTable() const { return *links_; }
    bool canTake(const Move& link) const { return canStand(link.from) && canStand(link.to); }
    /// Whether it can take any.
    bool hasLinks() const { return hasLinks_; }
    /// Calls `visit(const Move&)` for each edge that it can take.
    template <typename Visit>
    void forEachLinkEdge(Visit visit) const {
        for (const Move& edge : links_->edges()) {
            if (canTake(edge)) {
                visit(edge);
            }
        }
    }
    /// Every legal step has the same offset and cost as one of these few. Those of a LiveGrid need not be on the map.
    std::span<const StepSample> sampleSteps() const { return sampleSteps_; }
    /// Grids with the same id have the same kinds of step, and can take the same links.
    std::uint64_t moveKindsId() const { return moveKindsId_; }

    /// Around the cells that may differ from those of another grid, as far as the edits between the two are known.
    CellRect editedSince(const CostGrid& earlier) const;

    // The arrays in layout(), for the SIMD and jump kernels and for files.
    /// Each cell's index in classCosts(), which rise; blockedClass where the agent cannot stand.
    const std::uint8_t* classes() const { return classes_; }
    const ClassCosts& classCosts() const { return classCosts_; }
    /// How many of those are finite.
    int classCount() const {
        return static_cast<int>(std::ranges::lower_bound(classCosts_, blockedCost) - classCosts_.begin());
    }
    /// What isBarred() reads; null without fences.
    const std::uint8_t* barred() const { return barred_; }
    /// Bit d is set when the step to the neighbour in direction d is legal or, inwards, the step from it.
    const std::uint8_t* steps(Way way) const { return steps_[static_cast<int>(way)]; }

private:
    friend class LiveGrid;

    struct Planes {
        Footing footing;
        CellBytes stepsOut;
        CellBytes stepsIn; ///< Empty where it would repeat `stepsOut`.
    };
    struct Ancestor {
        std::uint64_t id = 0;
        CellRect edited;
    };

    static std::uint64_t newId();
    /// With no arrays yet.
    CostGrid(const GroundView& ground, std::uint64_t id);
    bool canStepTwice(Cell from, int side, int next) const {
        return canStep(from, side) && canStep(from + squareDirections[side], next);
    }

    bool isPaddingBlocked() const;
    void checkLinks();
    void finish();

    GridShape shape_;
    Layout layout_;
    int agentSize_;
    ClassCosts classCosts_{};
    std::array<double, 8> lengths_{};     ///< Of a step in each direction.
    std::shared_ptr<const Planes> owned_; ///< Null for a view.
    const std::uint8_t* classes_ = nullptr;
    std::array<const std::uint8_t*, 2> steps_{}; ///< By Way. One array serves both while every step can be taken back.
    const std::uint8_t* fences_ = nullptr;       ///< As in Ground.
    const std::uint8_t* barred_ = nullptr;       ///< The same for a whole footprint.
    std::vector<StepSample> sampleSteps_;
    std::uint64_t moveKindsId_;
    std::shared_ptr<const CellBytes> repricedClasses_;
    std::shared_ptr<const LinkTable> links_;
    bool hasLinks_ = false;
    std::vector<Ancestor> ancestors_; ///< This grid and its copies, then the latest grids that it was edited from.
};

template <Way Which, typename Visit>
inline void CostGrid::forEachStep(CellIndex cell, Visit&& visit) const {
    NAVKILN_ASSERT(layout_.holds(cell));
    const std::uint8_t legal = steps(Which)[cell];
    const std::uint8_t back = steps(Which == Way::Out ? Way::In : Way::Out)[cell];
    const int sides = sideCount(shape_.topology);
    for (unsigned left = layout_.directions(legal); left != 0; left &= left - 1) {
        const int direction = std::countr_zero(left);
        const CellIndex other = cell + layout_.offsets(legal)[direction];
        NAVKILN_ASSERT(layout_.holds(other) && classes_[other] != blockedClass);
        const std::uint8_t entered = classes_[Which == Way::Out ? other : cell];
        visit(Arc{other, layout_.steps(legal)[direction], lengths_[direction] * classCosts_[entered], direction,
                  direction >= sides, (back >> direction & 1U) != 0, entered});
    }
}

template <Way Which, typename Visit>
inline void CostGrid::forEachLink(CellIndex cell, Visit&& visit) const {
    if (!hasLinks_) {
        return;
    }
    for (const LinkTable::End& end : Which == Way::Out ? links_->leaving(cell) : links_->entering(cell)) {
        if (classes_[cell] != blockedClass && classes_[end.there] != blockedClass) {
            const Move& edge = links_->edges()[end.edge];
            visit(Arc{.other = end.there,
                      .offset = Which == Way::Out ? edge.to - edge.from : edge.from - edge.to,
                      .cost = edge.cost,
                      .link = edge.link,
                      .edge = end.edge});
        }
    }
}

} // namespace navkiln
