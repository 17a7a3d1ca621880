#include "core/check/game/board.h"

#include <set>
#include <utility>

namespace navkiln {

Board::Board(const PatchMap& map, std::uint32_t game, NodeId start)
    : map_(map), game_(game), start_(start), zones_(1), zoneOfPatch_(map.patches().size()) {
    for (std::size_t index = 0; index < map.items().size(); ++index) {
        abilities_[index] = map.items()[index].isAbility();
    }
    std::vector<std::pair<std::uint32_t, std::uint32_t>> exits; // From a zone, to a patch.
    if (map.locksAt(start_).none()) {
        map.forEachMove(start_, [&](NodeId to, double /*cost*/, bool /*isTwoWayStep*/) {
            exits.emplace_back(startZone, map.patchOf(to));
        });
    }
    // Patches that only the goals of other games keep apart are one zone.
    const auto floodZone = [&](std::uint32_t first) {
        const auto number = static_cast<std::uint32_t>(zones_.size());
        const Zone& zone = zones_.emplace_back(zoneAround(first));
        zoneOfPatch_[first] = number;
        for (std::vector<std::uint32_t> waiting{first}; !waiting.empty() && !zone.isGoal;) {
            const PatchMap::Patch& patch = map.patches()[waiting.back()];
            waiting.pop_back();
            for (const PatchMap::Exit& exit : patch.exits) {
                const Zone beyond = zoneAround(exit.to);
                if (!exit.isTwoWayStep || beyond.isGoal || beyond.locks != zone.locks || beyond.keys != zone.keys) {
                    exits.emplace_back(number, exit.to);
                } else if (std::exchange(zoneOfPatch_[exit.to], number) != number) {
                    waiting.push_back(exit.to);
                }
            }
        }
    };
    std::set<std::pair<std::uint32_t, std::uint32_t>> edges;
    while (!exits.empty()) {
        const auto [from, patch] = exits.back();
        exits.pop_back();
        if (zoneOfPatch_[patch] == startZone) {
            floodZone(patch);
        }
        if (const std::uint32_t to = zoneOfPatch_[patch]; to != from && edges.emplace(from, to).second) {
            zones_[from].next.push_back(to);
            zones_[to].previous.push_back(from);
        }
    }
}

Board::Zone Board::zoneAround(std::uint32_t patch) const {
    const PatchMap::Contents& contents = map_.contentsOf(map_.patches()[patch]);
    const bool isGoal = std::ranges::binary_search(contents.goalOf, game_);
    return {contents.locks, contents.keys, isGoal, !isGoal && contents.locks.none() && contents.keys.none(),
            contents.isGate};
}

std::optional<Items> Board::enter(Items done, const Zone& zone) const {
    Items locked = zone.locks & ~done;
    for (std::size_t lock = 0; locked.any(); ++lock) {
        if (locked[lock]) {
            if (!holdsKeyTo(done, lock)) {
                return std::nullopt;
            }
            done[lock] = !abilities_[lock];
            locked.reset(lock);
        }
    }
    return done | zone.keys;
}

std::optional<Items> Board::tryMove(const Items& done, const Zone& zone) const {
    const std::optional<Items> entered = enter(done, zone);
    return entered && zone.isGate && !tryMove(*entered, zones_[zone.next.front()]) ? std::nullopt : entered;
}

std::vector<bool> Board::flood(std::uint32_t from, const std::function<bool(const Zone&)>& canPass) const {
    std::vector<bool> reached(zones_.size());
    reached[from] = true;
    for (std::vector<std::uint32_t> waiting{from}; !waiting.empty();) {
        const std::uint32_t zone = waiting.back();
        waiting.pop_back();
        for (const std::uint32_t next : zones_[zone].next) {
            if (!reached[next] && canPass(zones_[next])) {
                reached[next] = true;
                waiting.push_back(next);
            }
        }
    }
    return reached;
}

} // namespace navkiln
