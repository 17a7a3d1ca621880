#pragma once

#include "core/grid/cost_grid.h"
#include "core/search/joined/seams.h"
#include "core/search/kernels/node_table.h"

#include <map>

namespace navkiln {

/// A cell of one of several levels.
struct LevelCell {
    int level = 0;
    Cell cell;

    friend auto operator<=>(const LevelCell&, const LevelCell&) = default;
};

struct PortalSpec {
    std::vector<Cell> cells;
    std::optional<LevelCell> to; ///< Absent when its level or marker is missing.
    double cost = 1;
    bool isForced = false;
    bool isAnywhere = false;
    std::vector<Cell> arrivals; ///< On the level of `to`, for each of `cells`. Empty when all lead to `to`.
};

/// A crossing of a level's outer side that a fence bars.
struct RimBar {
    Cell cell;
    int side = 0;
    Way way = Way::Out;

    friend auto operator<=>(const RimBar&, const RimBar&) = default;
};

/// A level of a world, as one agent meets it.
struct JoinedLevel {
    std::shared_ptr<const CostGrid> grid;
    std::vector<PortalSpec> portals;
    std::optional<LayoutPosition> position; ///< Absent unless its edges are joined.
    std::vector<RimBar> rimBars;            ///< Sorted.
    std::vector<LinkId> gatedLinks;         ///< Sorted: those that need a gate, since they have a key.
};

/// The levels of a world as one graph: the only home of the rules for portals and joined edges. Its nodes are the cells
/// of all the grids, and then the gates. A gate lies halfway through a portal or a gated link, so that a search can
/// tell which was taken, and a lock can sit on it.
class JoinedGrids {
public:
    static constexpr NodeId noNode = -1;

    struct Gate {
        LevelCell at;         ///< The cell of a portal that is forced or has arrivals. Otherwise only its level counts.
        NodeId to = noNode;   ///< noNode for a portal that does not work.
        double cost = 0;      ///< What is left to pay.
        int portal = -1;      ///< Among its level's.
        LinkId link = noLink; ///< In place of a portal.
        bool isForced = false;
    };

    /// Their cells must number less than 2^30 in all.
    explicit JoinedGrids(std::vector<JoinedLevel> levels);

    int levelCount() const { return static_cast<int>(parts_.size()); }
    const JoinedLevel& level(int index) const { return parts_[index].level; }
    const CostGrid& grid(int level) const { return *parts_[level].level.grid; }
    std::span<const Seam> seamsOf(int level) const { return parts_[level].seams; }

    /// Whether any step leads out across it.
    bool isOpen(int level, const Seam& seam) const;

    std::size_t nodeCount() const { return firstGate() + gates_.size(); }
    bool canStand(LevelCell place) const { return grid(place.level).canStand(place.cell); }
    NodeId nodeOf(LevelCell place) const {
        return firsts_[place.level] + grid(place.level).layout().indexOf(place.cell);
    }
    /// A gate's is its `at`.
    LevelCell placeOf(NodeId node) const;

    NodeId firstGate() const { return firsts_.back(); }
    std::span<const Gate> gates() const { return gates_; }
    /// Null for a cell.
    const Gate* gateAt(NodeId node) const { return node >= firstGate() ? &gates_[node - firstGate()] : nullptr; }
    /// The cell at which a move to the node ends, once it has passed any gates; noNode if it is no move at all.
    NodeId endOf(NodeId node) const;
    /// Where a step or link onto a cell leads: to the cell, or to the gate of a forced portal.
    NodeId entering(int level, CellIndex cell) const {
        const Part& part = parts_[level];
        return part.isForced.empty() || !part.isForced[cell] ? firsts_[level] + cell : part.forcedGates.at(cell);
    }

    /// Calls `visit(to, cost, isTwoWayStep)`, for moves into gates that lead nowhere too. To the corner rule, a cell
    /// for which `isFree(node)` is false is a wall.
    template <typename IsFree, typename Visit>
    void forEachMove(NodeId from, IsFree isFree, Visit visit) const;

    /// Calls `visit(from, to)` for the moves of a level that are no step or link on its own grid, and no forced portal.
    /// `from` is absent for a portal from anywhere.
    void forEachCrossing(int level, const std::function<void(std::optional<Cell>, NodeId)>& visit) const;

private:
    struct Part {
        JoinedLevel level;
        std::vector<Seam> seams;
        std::vector<bool> isForced; ///< By CellIndex; empty when none is.
        std::map<CellIndex, NodeId> forcedGates;
        std::multimap<CellIndex, NodeId> portalGates;
        std::vector<NodeId> anywhereGates;
        std::map<std::uint32_t, NodeId> linkGates; ///< By edge.
    };

    int levelOf(NodeId cell) const {
        return static_cast<int>(std::ranges::upper_bound(firsts_, cell) - firsts_.begin()) - 1;
    }
    NodeId addGate(const Gate& gate);
    void addPortals(int level);
    /// Absent when that step cannot be taken.
    std::optional<LevelCell> across(int level, const Seam& seam, Cell from) const;
    bool isBarred(LevelCell place, int side, Way way) const {
        return std::ranges::binary_search(parts_[place.level].level.rimBars, RimBar{place.cell, side, way});
    }

    std::vector<Part> parts_;
    std::vector<NodeId> firsts_{0}; ///< Of each level, and then of the gates.
    std::vector<Gate> gates_;
};

template <typename IsFree, typename Visit>
inline void JoinedGrids::forEachMove(NodeId from, IsFree isFree, Visit visit) const {
    if (const Gate* gate = gateAt(from)) {
        if (gate->to != noNode) {
            visit(gate->to, gate->cost, false);
        }
        return;
    }
    const int index = levelOf(from);
    const Part& part = parts_[index];
    const CostGrid& costs = *part.level.grid;
    const NodeId first = firsts_[index];
    const CellIndex cell = from - first;
    const bool canReturn = entering(index, cell) == from;
    const auto passGate = [&](NodeId gate) { visit(gate, gateAt(gate)->cost, false); };
    costs.forEachOut(cell, [&](const Arc& arc) {
        if (arc.isLink() && part.linkGates.contains(arc.edge)) {
            passGate(part.linkGates.at(arc.edge));
        } else if (!arc.isDiagonal || costs.stillClearsCorner(cell, arc.direction, [&](CellIndex middle) {
                       return isFree(first + middle);
                   })) {
            const NodeId to = entering(index, arc.other);
            visit(to, arc.cost, arc.isTwoWayStep && canReturn && to < firstGate());
        }
    });
    for (auto [gate, end] = part.portalGates.equal_range(cell); gate != end; ++gate) {
        passGate(gate->second);
    }
    std::ranges::for_each(part.anywhereGates, passGate);
    const Cell here = part.seams.empty() ? Cell() : costs.layout().cellOf(cell);
    for (const Seam& seam : part.seams) {
        if (const auto there = seam.cells.contains(here) ? across(index, seam, here) : std::nullopt) {
            const NodeId to = entering(there->level, grid(there->level).layout().indexOf(there->cell));
            visit(to, grid(there->level).costAt(there->cell),
                  canReturn && to < firstGate() && !isBarred({index, here}, seam.side, Way::In) &&
                      !isBarred(*there, oppositeDirection(Topology::Square4, seam.side), Way::Out));
        }
    }
}

} // namespace navkiln
