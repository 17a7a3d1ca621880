#pragma once

#include "core/base/inlining.h"
#include "core/base/stop.h"
#include "core/check/game/items.h"

#include <map>
#include <optional>
#include <vector>

namespace navkiln {

/// Where one game begins and ends.
struct GameEnds {
    NodeId start = 0;
    std::vector<NodeId> goal;

    friend bool operator==(const GameEnds&, const GameEnds&) = default;
};

/// The cells of a map, flooded once for any number of games on it. A patch is cells that lead to each other and hold
/// the same locks, keys and goals. A gate is a patch with no cells.
class PatchMap {
public:
    struct Contents {
        Items locks; ///< Doors and abilities.
        Items keys;
        std::vector<std::uint32_t> goalOf; ///< The games that end here, rising.
        bool isGate = false;
    };
    struct Exit {
        std::uint32_t to = 0;
        bool isTwoWayStep = false;

        friend auto operator<=>(const Exit&, const Exit&) = default;
    };
    struct Patch {
        std::uint32_t contents = 0;
        std::vector<Exit> exits;
    };

    /// The patch of every cell that no start leads to.
    static constexpr std::uint32_t noPatch = 0;

    /// The grids and the items must outlive this. Throws Stopped.
    PatchMap(const JoinedGrids& grids, std::span<const GameItem> items, std::span<const GameEnds> games,
             StopToken stop);

    const JoinedGrids& grids() const { return grids_; }
    std::span<const GameItem> items() const { return items_; }
    const std::vector<Patch>& patches() const { return patches_; }
    const Contents& contentsOf(const Patch& patch) const { return contents_[patch.contents]; }
    std::uint32_t patchOf(NodeId node) const { return patchOf_[node]; }
    const Items& locksAt(NodeId node) const { return contents_[contentsAt_[node]].locks; }

    /// Calls `visit(to, cost, isTwoWayStep)`. A lock is a wall to the corner rule; so, to keep moves the same in every
    /// state, is an open one.
    template <typename Visit>
    NAVKILN_FLATTEN void forEachMove(NodeId from, Visit visit) const {
        const auto isFree = [&](NodeId middle) {
            return contentsAt_[middle] == 0 || (locksAt(middle) & ~locksAt(from)).none();
        };
        grids_.forEachMove(from, isFree, [&](NodeId to, double cost, bool isTwoWayStep) {
            if (to < grids_.firstGate() || grids_.endOf(to) != JoinedGrids::noNode) {
                visit(to, cost, isTwoWayStep);
            }
        });
    }

private:
    /// Gives the nodes what they held and whatever `add` adds.
    void mark(std::span<const NodeId> nodes, const std::function<void(Contents&)>& add);
    void flood(std::span<const GameEnds> games, StopToken stop);

    const JoinedGrids& grids_;
    std::span<const GameItem> items_;
    std::vector<Contents> contents_; ///< The first is plain ground.
    std::vector<std::uint32_t> contentsAt_;
    std::vector<Patch> patches_;
    std::vector<std::uint32_t> patchOf_;
};

} // namespace navkiln
