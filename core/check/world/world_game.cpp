#include "core/check/game/play.h"
#include "core/check/rules/rules.h"
#include "core/check/world/world_rules.h"
#include "core/text/wording.h"

#include <set>

namespace navkiln::rules {
namespace {

/// Adds the order in which the world opens up: the levels that need no key, and those that each round of keys adds.
void tellStages(Finding& finding, const World& world, const Board& board) {
    const JoinedGrids& grids = board.grids();
    std::set<std::pair<std::uint32_t, int>> levelsOfZones;
    for (int level = 0; level < grids.levelCount(); ++level) {
        std::uint32_t last = Board::startZone;
        forEachCell(grids.grid(level).shape().bounds(), [&](Cell cell) {
            if (const std::uint32_t zone = board.zoneOf(grids.nodeOf({level, cell}));
                zone != Board::startZone && zone != std::exchange(last, zone)) {
                levelsOfZones.emplace(zone, level);
            }
        });
    }
    std::vector<Fact> facts;
    std::vector<bool> isOpen(world.levels.size());
    Items told;
    for (const Stage& stage : openingStages(board)) {
        std::set<std::string> opened;
        for (const auto& [zone, level] : levelsOfZones) {
            if (stage.zones[zone] && !isOpen[level]) {
                isOpen[level] = true;
                opened.insert(world.levels[level].name);
            }
        }
        if (opened.empty()) {
            continue;
        }
        std::vector<std::string> keys;
        for (std::size_t item = 0; item < board.items().size(); ++item) {
            if (stage.keys[item] && !told[item] && std::ranges::count(keys, board.items()[item].key) == 0) {
                keys.push_back(board.items()[item].key);
            }
        }
        told = stage.keys;
        const std::vector<std::string> levels(opened.begin(), opened.end());
        finding.message += keys.empty() ? " Open from the start: " : " Then with " + nameList(keys) + ": ";
        finding.message += nameList(levels) + ".";
        facts.push_back({std::to_string(facts.size() + 1), std::vector<Fact>{{"keys", keys}, {"levels", levels}}});
    }
    finding.data.push_back({"stages", facts});
}

/// The picture shows the last leg.
void showWalk(Finding& finding, const World& world, const JoinedGrids& grids, const Playthrough& played) {
    const std::vector<Leg> legs = legsOf(grids, played.nodes);
    finding.data.insert(finding.data.end(), {{"steps", played.walk.cells}, {"legs", legFacts(world, legs)}});
    finding.scene = {legs.back().level};
    finding.walk.cells = legs.back().cells;
    const std::size_t before = played.walk.cells.size() - legs.back().cells.size();
    for (const Walk::Event& event : played.walk.events) {
        if (event.step >= before) {
            finding.walk.events.push_back({event.step - before, event.label});
        }
    }
}

Finding lostWorld(const WorldGrids& grids, const WorldCheck& entry, std::span<const GameItem> items,
                  const Playthrough& played) {
    const World& world = grids.world();
    const LevelCell end = grids.joined().placeOf(played.nodes.back());
    const std::string& level = world.levels[end.level].name;
    std::string deed = "going to " + cellText(end.cell) + " on " + inQuotes(level);
    const JoinedGrids::Gate* gate = played.nodes.size() > 1 ? grids.joined().gateAt(played.nodes.end()[-2]) : nullptr;
    if (const GameItem* door = spenderAtEnd(played, items)) {
        deed = "spending key " + inQuotes(door->key) + " on door " + inQuotes(door->entry.name);
    } else if (gate != nullptr && gate->portal >= 0) {
        const WorldLevel& from = world.levels[gate->at.level];
        deed = "taking portal " + inQuotes(from.level->portals[gate->portal].name) + " from " + inQuotes(from.name) +
               " to " + inQuotes(level);
    }
    Finding finding = aboutCheck(entry.check, "softlock",
                                 "can be finished, but also lost: " + deed + " after " +
                                     counted(played.walk.cells.size() - 1, "step") + " leaves no way to " +
                                     inQuotes(placeText(entry.to)) + ".");
    showWalk(finding, world, grids.joined(), played);
    finding.data.push_back({"level", level});
    finding.scene->cells = {end.cell};
    return finding;
}

Finding wonWorld(const WorldGrids& grids, const WorldCheck& entry, std::span<const GameItem> items,
                 const std::optional<Playthrough>& played) {
    Finding finding = aboutCheck(entry.check, "check-passed", "holds, and cannot be lost.");
    finding.severity = Severity::Note;
    if (played) {
        std::vector<std::string> deeds;
        std::vector<std::string> order;
        for (const std::size_t item : played->order) {
            deeds.push_back(items[item].deedText());
            order.push_back(items[item].entry.name);
        }
        deeds.push_back("go to " + placeText(entry.to));
        finding.message += " To win: " + listText(deeds) + ".";
        finding.data.push_back({"order", order});
        showWalk(finding, grids.world(), grids.joined(), *played);
    }
    return finding;
}

Finding lockedWorld(const WorldCheck& entry, std::span<const GameItem> items, const std::optional<Lockout>& lockout) {
    Finding finding = aboutCheck(entry.check, "check-failed",
                                 "fails: the keys do not lead to " + inQuotes(placeText(entry.to)) + ".");
    Explanation told =
        lockout ? explainLockout(items, *lockout)
                : Explanation{"starts-in-door", "it starts inside a locked door, or on ground that needs a key"};
    finding.explain({.reason = told.reason, .words = told.words, .data = told.data});
    if (lockout && !lockout->chain.empty()) {
        const LevelCell lock = items[lockout->chain.back()].at;
        finding.scene = {lock.level, {lock.cell}};
    }
    return finding;
}

} // namespace

Finding playWorld(const WorldGrids& grids, const WorldCheck& entry, LevelCell start) try {
    const World& world = grids.world();
    const JoinedGrids& joined = grids.joined();
    const std::array ends{GameEnds{joined.nodeOf(start),
                                   nodesAt(joined, grids.cellOf(entry.to)->level, grids.placesOf(entry.to), false)}};
    if (std::ranges::count(ends[0].goal, ends[0].start) > 0) {
        return wonWorld(grids, entry, {}, std::nullopt);
    }
    std::vector<GameLevel> levels;
    levels.reserve(world.levels.size());
    for (int level = 0; level < std::ssize(world.levels); ++level) {
        levels.push_back({world.levels[level].level.get(), grids.closedOn(level), world.levels[level].name + ":"});
    }
    const std::vector<GameItem> items = listGameItems(joined, levels);
    const PatchMap map(joined, items, ends, grids.options().stop);
    const Board board(map, 0, ends[0].start);
    GameVerdict verdict = playGame(board, !items.empty(), grids.options().stop);
    if (verdict.kind == GameVerdict::Kind::TooLarge) {
        throw Undecided(verdict.limit);
    }
    if (verdict.played) {
        labelEvents(*verdict.played, items);
    }
    if (verdict.kind == GameVerdict::Kind::CanBeLost) {
        return lostWorld(grids, entry, items, *verdict.played);
    }
    Finding finding = verdict.kind == GameVerdict::Kind::Sound ? wonWorld(grids, entry, items, verdict.played)
                                                               : lockedWorld(entry, items, verdict.lockout);
    tellStages(finding, world, board);
    return finding;
} catch (const Undecided& limit) {
    Finding finding = aboutCheck(entry.check, "check-failed", "is undecided: " + std::string(limit.what()) + ".");
    finding.data.push_back({"reason", "undecided"});
    return finding;
}

} // namespace navkiln::rules
