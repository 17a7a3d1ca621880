#pragma once

#include "core/base/error.h"
#include "core/base/stop.h"
#include "core/level/agent_profile.h"

#include <bit>
#include <bitset>

namespace navkiln {

constexpr std::size_t maxGameItems = 256;

/// A set of keys and locked doors, by their places in Board::items().
using Items = std::bitset<maxGameItems>;

/// The game is too large to decide. what() names the limit.
struct Undecided : Error {
    using Error::Error;
};

/// A level as a game of keys and doors: the graph of the places that the agent could get to if it had every key.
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
    struct Place {
        Items doors;
        Items keys;
        bool isGoal = false;
        bool isPlain = true;
        std::vector<std::uint32_t> next;
        std::vector<std::uint32_t> previous;
    };

    /// The agent before its first step. Nothing leads back to it: the start's own key is taken only by entering.
    static constexpr std::uint32_t startPlace = 0;

    /// The locked doors that the profile leaves open, then their keys. Throws Undecided.
    static std::vector<Item> listItems(const Level& level, const AgentProfile& profile);

    /// `grid` is the profile's, and must outlive this. Throws Undecided and Stopped.
    Board(const Level& level, const AgentProfile& profile, const CostGrid& grid, Cell start, Cell goal, StopToken stop);

    const CostGrid& grid() const { return grid_; }
    CellIndex start() const { return start_; }
    const std::vector<Item>& items() const { return items_; }
    const std::vector<Place>& places() const { return places_; }
    /// startPlace for a cell that is in none.
    std::uint32_t placeOf(CellIndex cell) const { return placeOf_[cell]; }
    bool isPlain(CellIndex cell) const { return kindOf_[cell] == 0; }

    bool holdsKeyTo(const Items& done, std::size_t door) const {
        return (done & items_[door].keys).count() > (done & items_[door].spenders).count();
    }

    /// What is done once the agent has opened the place's doors and taken its keys; absent if it cannot get in.
    std::optional<Items> enter(Items done, const Place& place) const;

    /// The places that `from` leads to, by way of those that `canPass` lets in.
    std::vector<bool> flood(std::uint32_t from, const std::function<bool(const Place&)>& canPass) const;

    /// Calls `visit(to, cost, isLink)`. A locked door is a wall to the corner rule; so, to keep moves the same in every
    /// state, is an open one.
    template <typename Visit>
    void forEachMove(CellIndex from, Visit visit) const {
        const Layout& layout = grid_.layout();
        const std::uint8_t moves = grid_.moves()[from];
        for (unsigned left = layout.directions(moves); left != 0; left &= left - 1) {
            const int direction = std::countr_zero(left);
            const CellIndex to = from + layout.offsets(moves)[direction];
            if (!isDiagonal(grid_.shape().topology, direction) || !grazesDoor(from, direction)) {
                visit(to, stepLength(grid_.shape(), direction) * grid_.classCosts()[grid_.classes()[to]], false);
            }
        }
        for (const LinkTable::Entry& link : grid_.linksOut().at(from)) {
            visit(link.there, grid_.jumps()[link.jump].cost, true);
        }
    }

private:
    void markCells(const Level& level, int agentSize, Cell goal);
    void findPlaces(StopToken stop);
    bool grazesDoor(CellIndex from, int diagonal) const;

    const CostGrid& grid_;
    CellIndex start_;
    std::vector<Item> items_;
    std::vector<Place> kinds_; ///< What a cell can hold, with no edges. The first is plain ground.
    std::vector<std::uint32_t> kindOf_;
    std::vector<Place> places_;
    std::vector<std::uint32_t> placeOf_;
};

} // namespace navkiln
