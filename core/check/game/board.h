#pragma once

#include "core/check/game/patch_map.h"

#include <functional>
#include <optional>

namespace navkiln {

/// A level or a world as a game of keys and doors: the graph of the zones that the agent could get to if it had every
/// key.
class Board {
public:
    /// A region of plain ground, the cells in a door or on a terrain that needs a key, a gate, a key's places or
    /// the goal.
    struct Zone {
        Items locks;
        Items keys;
        bool isGoal = false;
        bool isPlain = true;
        bool isGate = false; ///< It has no cells, and one way on.
        std::vector<std::uint32_t> next;
        std::vector<std::uint32_t> previous;
    };

    /// The agent before its first step. Nothing leads back to it: the start's own key is taken only by entering.
    static constexpr std::uint32_t startZone = 0;

    /// The game at that index of those that the map was made for. The map must outlive this.
    Board(const PatchMap& map, std::uint32_t game, NodeId start);

    const JoinedGrids& grids() const { return map_.grids(); }
    NodeId start() const { return start_; }
    std::span<const GameItem> items() const { return map_.items(); }
    const std::vector<Zone>& zones() const { return zones_; }
    /// startZone for a cell that is in none.
    std::uint32_t zoneOf(NodeId node) const { return zoneOfPatch_[map_.patchOf(node)]; }

    /// Whether entering the zone can open a door, take a key or end the game.
    bool isEventful(std::uint32_t zone) const {
        return zones_[zone].isGoal || ((zones_[zone].locks & ~abilities_) | zones_[zone].keys).any();
    }
    /// They are never among the items that are done, since their key is asked for each time.
    const Items& abilities() const { return abilities_; }

    bool holdsKeyTo(const Items& done, std::size_t lock) const {
        return (done & items()[lock].keys).count() > (done & items()[lock].spenders).count();
    }

    /// What is done once the agent has opened the zone's doors and taken its keys; absent if it cannot get in.
    std::optional<Items> enter(Items done, const Zone& zone) const;
    /// The same, but also absent for a gate that leads to a lock: nobody is left halfway.
    std::optional<Items> tryMove(const Items& done, const Zone& zone) const;

    /// The zones that `from` leads to, by way of those that `canPass` lets in.
    std::vector<bool> flood(std::uint32_t from, const std::function<bool(const Zone&)>& canPass) const;

    /// As PatchMap::forEachMove().
    template <typename Visit>
    void forEachMove(NodeId from, Visit visit) const {
        map_.forEachMove(from, visit);
    }

private:
    /// With no edges.
    Zone zoneAround(std::uint32_t patch) const;

    const PatchMap& map_;
    std::uint32_t game_;
    NodeId start_;
    Items abilities_;
    std::vector<Zone> zones_;
    std::vector<std::uint32_t> zoneOfPatch_;
};

} // namespace navkiln
