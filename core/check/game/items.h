#pragma once

#include "core/base/error.h"
#include "core/level/level.h"
#include "core/search/joined/joined_grids.h"

#include <bitset>

namespace navkiln {

constexpr std::size_t maxGameItems = 256;

/// A set of keys and locked doors, by their indices in the list of a game's items.
using Items = std::bitset<maxGameItems>;

/// The game is too large to decide. what() names the limit.
struct Undecided : Error {
    using Error::Error;
};

/// A key to take, a door to open, or an ability: a terrain, link or portal that the agent can use only while it holds a
/// key.
struct GameItem {
    /// All the cells of a level that have one terrain.
    struct Ground {
        int level = 0;
        SharedGrid<std::uint8_t> cells;
        std::size_t terrain = 0;
    };

    EntryRef entry; ///< In a world, its name is `LEVEL:NAME`, except for a terrain's.
    std::string key;
    LevelCell at;
    std::vector<NodeId> nodes;  ///< Where it takes effect.
    std::vector<Ground> ground; ///< For a terrain, in place of those.
    bool spends = false;
    Items keys;     ///< The markers that give its key.
    Items spenders; ///< The doors that use its key up.

    bool isKey() const { return entry.section == Section::Markers; }
    bool isAbility() const { return !isKey() && entry.section != Section::Doors; }
    /// "open gate", "take red-key", "cross water with raft".
    std::string deedText() const;
};

struct GameLevel {
    const Level* level = nullptr;
    std::vector<std::string> closed; ///< Sorted.
    std::string prefix;              ///< For the names of its items.
};

/// The locked doors that are not closed, the abilities, and then their keys. Throws Undecided.
std::vector<GameItem> listGameItems(const JoinedGrids& grids, std::span<const GameLevel> levels);

/// Those of the cells where the agent can stand. `withGates` adds the gates of the forced portals on them.
std::vector<NodeId> nodesAt(const JoinedGrids& grids, int level, std::span<const Cell> cells, bool withGates = true);

} // namespace navkiln
