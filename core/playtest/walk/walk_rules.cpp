#include "core/playtest/walk/walk_rules.h"

#include "core/check/game/obstruction.h"
#include "core/check/world/world_rules.h"
#include "core/level/agent_grid.h"
#include "core/level/agent_profile.h"
#include "core/level/entries.h"
#include "core/text/wording.h"

#include <iterator>

namespace navkiln {
namespace {

Area areaAt(const Level& level, const Destination& place) {
    return place.at ? Area::of(*place.at) : entryNamed(level.markers, "marker", place.marker).area();
}

} // namespace

WalkRules::WalkRules(std::shared_ptr<const Level> level, const WalkSetup& setup, StopToken stop)
    : levels_{{"", std::move(level)}}, hasGoal_(!setup.goals.empty()) {
    const Level& own = *levels_[0].second;
    const AgentProfile profile(own, setup.agent, setup.closed);
    const auto grid = std::make_shared<const CostGrid>(agentGrid(own, profile.agent, profile.closed));
    grids_.emplace(std::vector<JoinedLevel>{{.grid = grid, .gatedLinks = gatedLinksOf(own)}});
    for (const Destination& goal : setup.goals) {
        std::ranges::copy(nodesAt(*grids_, 0, placesOf(*grid, areaAt(own, goal)), false), std::back_inserter(goals_));
    }
    begin({0, startOf(*grid, areaAt(own, setup.from))}, std::array{GameLevel{&own, profile.closed}}, profile.agent,
          stop);
}

WalkRules::WalkRules(const World& world, WorldCache& cache, const WalkSetup& setup, StopToken stop)
    : hasGoal_(!setup.goals.empty()) {
    const WorldGrids grids(world, cache, setup.agent, setup.closed, {.stop = stop});
    grids_ = grids.joined();
    std::vector<GameLevel> levels;
    for (int index = 0; index < std::ssize(world.levels); ++index) {
        const WorldLevel& member = world.levels[index];
        levels_.emplace_back(member.name, member.level);
        levels.push_back({member.level.get(), grids.closedOn(index), member.name + ":"});
    }
    const auto require = [&](const Destination& place) {
        if (const auto fault = rules::faultAt(grids, place); fault && fault->reason != "blocked") {
            throw Error(fault->words);
        }
        return *grids.cellOf(place);
    };
    for (const Destination& goal : setup.goals) {
        const int level = require(goal).level;
        std::ranges::copy(nodesAt(*grids_, level, grids.placesOf(goal), false), std::back_inserter(goals_));
    }
    begin(require(setup.from), levels, grids.agent(), stop);
}

void WalkRules::begin(LevelCell start, std::span<const GameLevel> levels, const std::string& agent, StopToken stop) {
    if (!grids_->canStand(start)) {
        throw Error("agent " + inQuotes(agent) + " cannot stand on " + cellText(start.cell) +
                    ", where the walk begins");
    }
    std::ranges::sort(goals_);
    for (const GameLevel& each : levels) {
        closed_.emplace_back(each.closed.begin(), each.closed.end());
    }
    try {
        items_ = listGameItems(*grids_, levels);
    } catch (const Undecided& limit) {
        throw Error("the game cannot be walked, since " + std::string(limit.what()));
    }
    const std::array ends{GameEnds{grids_->nodeOf(start), goals_}};
    board_.emplace(map_.emplace(*grids_, items_, ends, stop), 0, ends[0].start);
    if (map_->locksAt(ends[0].start).any()) {
        throw Error("the walk begins on " + cellText(start.cell) +
                    ", inside a locked door or on ground that needs a key");
    }
}

int WalkRules::levelNamed(const std::string& name) const {
    const auto found = std::ranges::find_if(levels_, [&](const auto& level) { return level.first == name; });
    return found == levels_.end() ? -1 : static_cast<int>(found - levels_.begin());
}

std::vector<WalkMove> WalkRules::movesFrom(const WalkState& state) const {
    std::vector<WalkMove> moves;
    if (isGoal(state.node)) {
        return moves;
    }
    board_->forEachMove(state.node, [&](NodeId first, double cost, bool /*isTwoWayStep*/) {
        WalkMove& move = moves.emplace_back(WalkMove{{first}, {first, state.done, state.cost + cost}});
        while (const JoinedGrids::Gate* gate = grids_->gateAt(move.after.node)) {
            move.after.cost += gate->cost;
            move.after.node = move.nodes.emplace_back(gate->to);
        }
        nameMove(grids_->placeOf(state.node), cost, move);
        passLocks(move);
    });
    return moves;
}

void WalkRules::nameMove(LevelCell here, double cost, WalkMove& move) const {
    const Level& own = *level(here.level);
    if (const JoinedGrids::Gate* gate = grids_->gateAt(move.nodes.front()); gate != nullptr && !gate->isForced) {
        move.name =
            gate->link != noLink ? "link " + own.links[gate->link].name : "portal " + own.portals[gate->portal].name;
        return;
    }
    const LevelCell there = grids_->placeOf(move.nodes.front());
    for (const Seam& seam : grids_->seamsOf(here.level)) {
        if (seam.other == there.level && seam.cells.contains(here.cell) && here.cell + seam.shift == there.cell) {
            move.direction = seam.side;
            return;
        }
    }
    const CostGrid& grid = grids_->grid(here.level);
    grid.forEachOut(grid.layout().indexOf(here.cell), [&](const Arc& arc) {
        if (move.direction < 0 && here.cell + arc.offset == there.cell && arc.cost == cost) {
            move.direction = arc.direction;
            move.name = arc.isLink() ? "link " + own.links[arc.link].name : "";
        }
    });
}

void WalkRules::passLocks(WalkMove& move) const {
    for (const NodeId node : move.nodes) {
        const Board::Zone& zone = board_->zones()[board_->zoneOf(node)];
        if (const std::optional<Items> done = board_->enter(move.after.done, zone)) {
            move.after.done = *done;
            continue;
        }
        // Where each lock alone would open, one has spent the key of a later one, so the last is to blame.
        for (std::size_t lock = 0; lock < items_.size(); ++lock) {
            if (zone.locks[lock] && !move.after.done[lock]) {
                const GameItem& item = items_[lock];
                move.refusal = entryNoun(item.entry.section) + " " + inQuotes(item.entry.name) + " needs the key " +
                               inQuotes(item.key);
                if (!board_->holdsKeyTo(move.after.done, lock)) {
                    break;
                }
            }
        }
        return;
    }
}

std::string WalkRules::whyCannotStand(LevelCell place) const {
    const Level& own = *level(place.level);
    for (const Door& door : own.doors) {
        if (std::ranges::count(closed_[place.level], door.name) > 0 && std::ranges::count(door.cells, place.cell) > 0) {
            return "door " + inQuotes(door.name) + " is shut";
        }
    }
    return grids_->grid(place.level).agentSize() > 1
               ? "the agent does not fit on " + cellText(place.cell)
               : "the agent cannot stand on " + cellText(place.cell) + ", which is " + own.terrainAt(place.cell).name;
}

std::string WalkRules::obstacleAt(const WalkState& state, int direction) const {
    const auto [index, cell] = grids_->placeOf(state.node);
    const CostGrid& grid = grids_->grid(index);
    const Topology topology = grid.shape().topology;
    const Cell next = neighbour(topology, cell, direction);
    if (!grid.shape().contains(next)) {
        return "no way leads off the map here";
    }
    if (!grid.canStand(next)) {
        return whyCannotStand({index, next});
    }
    if (grid.canStep(cell, direction) &&
        grids_->endOf(grids_->entering(index, grid.layout().indexOf(next))) == JoinedGrids::noNode) {
        return "the portal on " + cellText(next) + " leads nowhere";
    }
    if (isDiagonal(topology, direction)) {
        return "the agent cannot cut that corner";
    }
    return grid.canStep(next, oppositeDirection(topology, direction)) ? "that ledge can only be crossed the other way"
                                                                      : "a fence is in the way";
}

std::map<std::string, int> WalkRules::keysHeld(const Items& done) const {
    std::map<std::string, int> counts;
    for (std::size_t index = 0; index < items_.size(); ++index) {
        if (done[index]) {
            counts[items_[index].key] += items_[index].isKey() ? 1 : items_[index].spends ? -1 : 0;
        }
    }
    std::erase_if(counts, [](const auto& held) { return held.second <= 0; });
    return counts;
}

std::vector<std::string> WalkRules::itemNames(int index, Section section, const Items& done, bool isDone) const {
    const std::string prefix = levelName(index).empty() ? "" : levelName(index) + ":";
    std::vector<std::string> names;
    for (std::size_t item = 0; item < items_.size(); ++item) {
        if (const EntryRef& entry = items_[item].entry;
            entry.section == section && done[item] == isDone && entry.name.starts_with(prefix)) {
            names.push_back(entry.name.substr(prefix.size()));
        }
    }
    return names;
}

std::vector<std::string> WalkRules::shutDoors(int index, const Items& done) const {
    std::vector<std::string> doors = itemNames(index, Section::Doors, done, false);
    doors.insert(doors.end(), closed_[index].begin(), closed_[index].end());
    return doors;
}

Level WalkRules::levelAsLeft(const WalkState& state) const {
    const int index = grids_->placeOf(state.node).level;
    const std::vector<std::string> taken = itemNames(index, Section::Markers, state.done, true);
    Level left = *level(index);
    std::erase_if(left.markers, [&](const Marker& marker) { return std::ranges::count(taken, marker.name) > 0; });
    left.fields.clear();
    left.routes.clear();
    left.checks.clear();
    return left;
}

std::vector<std::string> WalkRules::deedsOf(const WalkState& before, const WalkMove& move) const {
    Items abilities;
    std::vector<std::string> deeds;
    for (const NodeId node : move.nodes) {
        abilities |= map_->locksAt(node) & board_->abilities() & ~map_->locksAt(before.node);
        if (const JoinedGrids::Gate* gate = grids_->gateAt(node); gate != nullptr && gate->isForced) {
            deeds.push_back("take portal " + level(gate->at.level)->portals[gate->portal].name);
        }
    }
    if (!move.name.empty()) {
        deeds.insert(deeds.begin(), "take " + move.name);
    }
    for (std::size_t index = 0; index < items_.size(); ++index) {
        const GameItem& item = items_[index];
        if ((move.after.done[index] && !before.done[index]) ||
            (abilities[index] && item.entry.section == Section::Terrains)) {
            deeds.push_back(item.deedText() + (item.spends ? ", spending " + item.key : ""));
        }
    }
    return deeds;
}

WalkJudge::Verdict WalkJudge::judge(std::span<const WalkState> states, StopToken stop) try {
    const Board& board = rules_->board();
    if (!rules_->hasGoal() || rules_->isGoal(states.back().node)) {
        return {rules_->hasGoal() ? Outlook::Won : Outlook::NoGoal};
    }
    if (!couldWinWithLastingKeys(board, {})) {
        return {Outlook::Lost};
    }
    if (!solver_) {
        solver_.emplace(board, GameSolver::Options{.harmless = harmlessItems(board)});
    }
    solver_->setStop(stop);
    const auto canWin = [&](const WalkState& state) {
        return solver_->canWin({&state == states.data() ? Board::startZone : board.zoneOf(state.node), state.done});
    };
    if (canWin(states.back())) {
        return {Outlook::Winnable};
    }
    return {Outlook::Lost, static_cast<std::size_t>(std::ranges::partition_point(states, canWin) - states.begin())};
} catch (const Undecided&) {
    return {Outlook::Undecided};
}

} // namespace navkiln
