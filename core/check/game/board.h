#pragma once

#include "core/base/error.h"
#include "core/base/stop.h"
#include "core/level/agent_profile.h"

#include <bit>
#include <bitset>

namespace navkiln {

constexpr std::size_t maxGameItems = 256;

/// A set of keys and locked doors, by their indices in Board::items().
using Items = std::bitset<maxGameItems>;

/// The game is too large to decide. what() names the limit.
struct Undecided : Error {
    using Error::Error;
};

/// A level as a game of keys and doors: the graph of the zones that the agent could get to if it had every key.
class Board {
public:
    struct Item {
        EntryRef entry;
        std::string key;
        Cell at;
        bool spends = false;
        Items keys;     ///< The markers that give its key.
        Items spenders; ///< The doors that use its key up.

        bool isDoor() const { return entry.section == Section::Doors; }
    };

    /// A region of plain ground, the cells in a door, a key's cell or the goal.
    struct Zone {
        Items doors;
        Items keys;
        bool isGoal = false;
        bool isPlain = true;
        std::vector<std::uint32_t> next;
        std::vector<std::uint32_t> previous;
    };

    /// The agent before its first step. Nothing leads back to it: the start's own key is taken only by entering.
    static constexpr std::uint32_t startZone = 0;

    /// The locked doors that the profile leaves open, then their keys. Throws Undecided.
    static std::vector<Item> listItems(const Level& level, const AgentProfile& profile);

    /// `grid` is the profile's, and must outlive this. Throws Undecided and Stopped.
    Board(const Level& level, const AgentProfile& profile, const CostGrid& grid, Cell start, Cell goal, StopToken stop);

    const CostGrid& grid() const { return grid_; }
    CellIndex start() const { return start_; }
    const std::vector<Item>& items() const { return items_; }
    const std::vector<Zone>& zones() const { return zones_; }
    /// startZone for a cell that is in none.
    std::uint32_t zoneOf(CellIndex cell) const { return zoneOf_[cell]; }
    bool isPlain(CellIndex cell) const { return kindOf_[cell] == 0; }

    bool holdsKeyTo(const Items& done, std::size_t door) const {
        return (done & items_[door].keys).count() > (done & items_[door].spenders).count();
    }

    /// What is done once the agent has opened the zone's doors and taken its keys; absent if it cannot get in.
    std::optional<Items> enter(Items done, const Zone& zone) const;

    /// The zones that `from` leads to, by way of those that `canPass` lets in.
    std::vector<bool> flood(std::uint32_t from, const std::function<bool(const Zone&)>& canPass) const;

    /// Calls `visit(const Arc&)`. A locked door is a wall to the corner rule; so, to keep moves the same in every
    /// state, is an open one.
    template <typename Visit>
    void forEachMove(CellIndex from, Visit visit) const {
        const auto isFree = [&](CellIndex middle) {
            return isPlain(middle) || (kinds_[kindOf_[middle]].doors & ~kinds_[kindOf_[from]].doors).none();
        };
        grid_.forEachOut(from, [&](const Arc& arc) {
            if (!arc.isDiagonal || grid_.clearsCorner(from, arc.direction, isFree)) {
                visit(arc);
            }
        });
    }

private:
    void markCells(const Level& level, int agentSize, Cell goal);
    void findZones(StopToken stop);

    const CostGrid& grid_;
    CellIndex start_;
    std::vector<Item> items_;
    std::vector<Zone> kinds_; ///< What a cell can hold, with no edges. The first is plain ground.
    std::vector<std::uint32_t> kindOf_;
    std::vector<Zone> zones_;
    std::vector<std::uint32_t> zoneOf_;
};

} // namespace navkiln
