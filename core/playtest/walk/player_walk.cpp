#include "core/playtest/walk/player_walk.h"

#include "core/grid/plane.h"
#include "core/search/kernels/best_first_search.h"

namespace navkiln {
namespace {

constexpr const char* alreadyWon = "the game is won already";

/// The best first.
std::vector<int> directionsToward(Topology topology, Cell cell, Cell heading) {
    const Point wanted = normalised({static_cast<double>(heading.x), static_cast<double>(heading.y)});
    // On squares, one arrow key never means a diagonal.
    const double leastFit = isHex(topology) ? 0.6 : heading.x != 0 && heading.y != 0 ? 0.7 : 0.9;
    std::vector<std::tuple<double, bool, int>> fits;
    for (int direction = 0; direction < directionCount(topology); ++direction) {
        const Cell next = neighbour(topology, cell, direction);
        if (const double fit = dot(wanted, normalised(centreOf(topology, next) - centreOf(topology, cell)));
            fit > leastFit) {
            fits.emplace_back(-std::round(100 * fit), next - cell != heading, direction);
        }
    }
    std::ranges::sort(fits);
    std::vector<int> directions(fits.size());
    std::ranges::transform(fits, directions.begin(), [](const auto& fit) { return std::get<int>(fit); });
    return directions;
}

} // namespace

void PlayerWalk::make(WalkMove move) {
    moves_.resize(position_);
    states_.resize(++position_);
    states_.push_back(moves_.emplace_back(std::move(move)).after);
}

std::optional<std::string> PlayerWalk::makeWhere(const std::function<bool(const WalkMove&)>& test,
                                                 std::string otherwise) {
    std::vector<WalkMove> moves = rules_->movesFrom(state());
    std::erase_if(moves, std::not_fn(test));
    if (moves.empty()) {
        return rules_->isGoal(state().node) ? alreadyWon : std::move(otherwise);
    }
    const auto best = std::ranges::min_element(
        moves, {}, [](const WalkMove& move) { return std::pair(!move.refusal.empty(), move.after.cost); });
    if (!best->refusal.empty()) {
        return best->refusal;
    }
    make(*best);
    return std::nullopt;
}

std::optional<std::string> PlayerWalk::step(int direction) {
    return makeWhere([&](const WalkMove& move) { return move.direction == direction; },
                     rules_->obstacleAt(state(), direction));
}

std::optional<std::string> PlayerWalk::stepToward(Cell heading, bool slides) {
    std::optional<std::string> firstRefusal;
    for (const int direction : directionsToward(rules_->level(place().level)->grid.topology, place().cell, heading)) {
        std::optional<std::string> refusal = step(direction);
        if (!refusal || !slides) {
            return refusal;
        }
        firstRefusal = firstRefusal.value_or(*refusal);
    }
    return firstRefusal;
}

std::optional<std::string> PlayerWalk::use(const std::string& name) {
    return makeWhere([&](const WalkMove& move) { return !move.name.empty() && (name.empty() || move.name == name); },
                     "no " + (name.empty() ? "link or portal" : name) + " can be taken from " + cellText(place().cell));
}

std::optional<std::vector<WalkMove>> PlayerWalk::wayTo(Cell cell, StopToken stop) const {
    const JoinedGrids& grids = rules_->grids();
    const Board& board = rules_->board();
    const int level = place().level;
    if (!grids.canStand({level, cell})) {
        return std::nullopt;
    }
    const NodeId target = grids.entering(level, grids.grid(level).layout().indexOf(cell));
    const auto mayPass = [&](NodeId node) {
        const JoinedGrids::Gate* gate = grids.gateAt(node);
        const std::optional<Items> done = board.enter(state().done, board.zones()[board.zoneOf(node)]);
        if (!done || node == target) {
            return done.has_value();
        }
        for (std::size_t item = 0; *done != state().done && item < board.items().size(); ++item) {
            if ((*done)[item] && !state().done[item] && board.items()[item].spends) {
                return false;
            }
        }
        return !rules_->isGoal(node) && (gate != nullptr ? gate->link != noLink : grids.placeOf(node).level == level);
    };
    BestFirstSearch<ExactHeap> search(grids.nodeCount());
    search.begin({0, 0, 0, state().node});
    const auto end = search.run(stop, [&](NodeId node, double here) {
        board.forEachMove(node, [&](NodeId to, double cost, bool /*isTwoWayStep*/) {
            if (search.improves(to, here + cost) && mayPass(to)) {
                search.open({here + cost, 0, 0, to}, node, here + cost);
            }
        });
        return node == target;
    });
    if (!end) {
        return std::nullopt;
    }
    std::vector<NodeId> nodes;
    search.traceTo(*end, nodes);
    PlayerWalk trial(rules_);
    trial.states_ = {state()};
    for (std::size_t index = 1; index < nodes.size(); index += trial.moves_.back().nodes.size()) {
        if (trial.makeWhere([&](const WalkMove& move) { return move.nodes.front() == nodes[index]; }, {})) {
            return std::nullopt;
        }
    }
    return std::move(trial.moves_);
}

std::string PlayerWalk::whyNoWayTo(Cell cell) const {
    if (rules_->isGoal(state().node)) {
        return alreadyWon;
    }
    if (!rules_->grids().canStand({place().level, cell})) {
        return rules_->whyCannotStand({place().level, cell});
    }
    bool canSpend = false;
    for (std::size_t item = 0; item < rules_->board().items().size(); ++item) {
        canSpend = canSpend || (rules_->board().items()[item].spends && !state().done[item] &&
                                rules_->board().holdsKeyTo(state().done, item));
    }
    return "no open way leads to " + cellText(cell) + (canSpend ? "; to spend a key, go to its door first" : "");
}

std::vector<Footstep> PlayerWalk::footstepsOf(std::span<const NodeId> nodes) const {
    std::vector<Footstep> footsteps;
    for (const NodeId node : nodes) {
        if (const JoinedGrids::Gate* gate = rules_->grids().gateAt(node); gate == nullptr || gate->isForced) {
            const LevelCell place = rules_->grids().placeOf(node);
            footsteps.push_back({rules_->levelName(place.level), place.cell});
        }
    }
    return footsteps;
}

std::vector<Footstep> PlayerWalk::footsteps() const {
    std::vector<NodeId> nodes{states_.front().node};
    for (const WalkMove& move : moves_) {
        nodes.insert(nodes.end(), move.nodes.begin(), move.nodes.end());
    }
    return footstepsOf(nodes);
}

std::size_t PlayerWalk::positionAt(std::size_t footstep) const {
    std::size_t position = 0;
    for (std::size_t passed = 0; position < moves_.size(); ++position) {
        passed += footstepsOf(moves_[position].nodes).size();
        if (passed > footstep) {
            break;
        }
    }
    return position;
}

bool PlayerWalk::retrace(std::span<const Footstep> footsteps) {
    *this = PlayerWalk(rules_);
    if (footsteps.empty() || footsteps.front() != this->footsteps().front()) {
        return footsteps.size() <= 1;
    }
    // A portal that arrives on a forced one does not set it off, and a step does, so footsteps can be read in two ways.
    struct Arrival {
        std::size_t from;
        WalkMove move;
    };
    std::vector<std::optional<Arrival>> arrivals(footsteps.size());
    arrivals[0] = {0, {.after = state()}};
    std::size_t furthest = 0;
    for (std::size_t at = 0; at <= furthest; ++at) {
        for (WalkMove& move : arrivals[at] ? rules_->movesFrom(arrivals[at]->move.after) : std::vector<WalkMove>()) {
            const std::vector<Footstep> made = footstepsOf(move.nodes);
            const std::size_t end = at + made.size();
            if (move.refusal.empty() && end < footsteps.size() &&
                std::ranges::equal(made, footsteps.subspan(at + 1, made.size())) &&
                (!arrivals[end] || move.after.cost < arrivals[end]->move.after.cost)) {
                arrivals[end] = {at, std::move(move)};
                furthest = std::max(furthest, end);
            }
        }
    }
    std::vector<WalkMove> moves;
    for (std::size_t at = furthest; at > 0; at = arrivals[at]->from) {
        moves.push_back(std::move(arrivals[at]->move));
    }
    std::for_each(moves.rbegin(), moves.rend(), [this](WalkMove& move) { make(std::move(move)); });
    return furthest + 1 == footsteps.size();
}

} // namespace navkiln
