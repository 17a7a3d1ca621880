#pragma once

#include "core/base/error.h"
#include "core/base/stop.h"
#include "core/level/agent_profile.h"

#include <bitset>
#include <map>
#include <optional>
#include <vector>

namespace navkiln {

constexpr std::size_t maxGameItems = 256;

/// A set of keys and locked doors, by their indices in the list of a game's items.
using Items = std::bitset<maxGameItems>;

/// The game is too large to decide. what() names the limit.
struct Undecided : Error {
    using Error::Error;
};

/// A key to take, a door to open, or an ability: a terrain or a link that the agent can use only while it holds a key.
struct GameItem {
    EntryRef entry;
    std::string key;
    Cell at;
    std::vector<Cell> cells; ///< A door's own, or the places of a key.
    std::uint32_t index = 0; ///< Of a terrain or a link, in the level.
    bool spends = false;
    Items keys;     ///< The markers that give its key.
    Items spenders; ///< The doors that use its key up.

    bool isKey() const { return entry.section == Section::Markers; }
    bool isAbility() const { return entry.section == Section::Terrains || entry.section == Section::Links; }
};

/// The locked doors that the profile leaves open, the abilities, and then their keys. `grid` is the profile's. Throws
/// Undecided.
std::vector<GameItem> listGameItems(const Level& level, const AgentProfile& profile, const CostGrid& grid);

/// Where one game begins and ends.
struct GameEnds {
    Cell start;
    std::vector<Cell> goal;

    friend bool operator==(const GameEnds&, const GameEnds&) = default;
};

/// The cells of a map, flooded once for any number of games on it. A patch is cells that lead to each other and hold
/// the same locks, keys and goals. A link that needs a key is a patch with no cells.
class PatchMap {
public:
    struct Contents {
        Items locks; ///< Doors and abilities.
        Items keys;
        std::vector<std::uint32_t> goalOf; ///< The games that end here, rising.
        bool isLink = false;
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

    /// The grid and the items must outlive this. Throws Stopped.
    PatchMap(const CostGrid& grid, const SharedGrid<std::uint8_t>& terrain, std::span<const GameItem> items,
             std::span<const GameEnds> games, StopToken stop);

    const CostGrid& grid() const { return grid_; }
    std::span<const GameItem> items() const { return items_; }
    const std::vector<Patch>& patches() const { return patches_; }
    const Contents& contentsOf(const Patch& patch) const { return contents_[patch.contents]; }
    std::uint32_t patchOf(CellIndex cell) const { return patchOf_[cell]; }
    /// Absent unless the move is a link that needs a key.
    std::optional<std::uint32_t> patchOfLink(const Arc& arc) const {
        const auto found = arc.isLink() ? patchOfEdge_.find(arc.edge) : patchOfEdge_.end();
        return found != patchOfEdge_.end() ? std::optional(found->second) : std::nullopt;
    }
    const Items& locksAt(CellIndex cell) const { return contents_[contentsAt_[cell]].locks; }

    /// Calls `visit(const Arc&)`. A lock is a wall to the corner rule; so, to keep moves the same in every
    /// state, is an open one.
    template <typename Visit>
    void forEachMove(CellIndex from, Visit visit) const {
        const auto isFree = [&](CellIndex middle) {
            return contentsAt_[middle] == 0 || (locksAt(middle) & ~locksAt(from)).none();
        };
        grid_.forEachOut(from, [&](const Arc& arc) {
            if (!arc.isDiagonal || grid_.clearsCorner(from, arc.direction, isFree)) {
                visit(arc);
            }
        });
    }

private:
    /// Gives the cells, where the agent can stand, what they held and whatever `add` adds.
    void mark(std::span<const Cell> cells, const std::function<void(Contents&)>& add);
    void markTerrain(const SharedGrid<std::uint8_t>& terrain, std::size_t item);
    void flood(std::span<const GameEnds> games, StopToken stop);

    const CostGrid& grid_;
    std::span<const GameItem> items_;
    std::vector<Contents> contents_; ///< The first is plain ground.
    std::vector<std::uint32_t> contentsAt_;
    std::vector<Patch> patches_;
    std::vector<std::uint32_t> patchOf_;
    std::map<LinkId, std::uint32_t> contentsOfLink_;
    std::map<std::uint32_t, std::uint32_t> patchOfEdge_;
};

} // namespace navkiln
