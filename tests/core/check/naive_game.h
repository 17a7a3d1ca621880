#pragma once

#include "tests/support/random_level.h"
#include "tests/support/reference.h"

#include <set>
#include <utility>

namespace navkiln::test {

/// The rules of keys and doors cell by cell, with every state spelt out.
class NaiveGame {
public:
    /// The cell, and a bit for each marker taken and then each door opened.
    using State = std::pair<Cell, unsigned>;

    explicit NaiveGame(const Level& level)
        : level_(level), graph_(referenceGraph(level)), ends_(referencePlaces(level, graph_, level.markers[1])) {
        Level unlinked = level;
        unlinked.links.clear();
        steps_ = referenceGraph(unlinked);
        std::map<State, std::vector<State>> before;
        for (std::set<std::pair<double, State>> waiting{{0, start()}}; !waiting.empty();) {
            const auto [cost, state] = waiting.extract(waiting.begin()).value();
            for (const auto& [cell, price] :
                 costs_.emplace(state, cost).second ? graph_.at(state.first) : Graph::mapped_type()) {
                if (const auto next = step(state, cell)) {
                    waiting.emplace(cost + price, *next);
                    before[*next].push_back(state);
                }
            }
        }
        std::vector<State> waiting;
        for (const auto& [state, cost] : costs_) {
            waiting.insert(waiting.end(), isWon(state) ? 1 : 0, state);
        }
        for (std::size_t at = 0; at < waiting.size(); ++at) {
            if (const State state = waiting[at]; winnable_.insert(state).second) {
                waiting.insert(waiting.end(), before[state].begin(), before[state].end());
            }
        }
    }

    std::string verdict() const {
        return winnable_.empty() ? "check-failed" : winnable_.size() < costs_.size() ? "softlock" : "check-passed";
    }
    bool isWon(const State& state) const { return std::ranges::count(ends_, state.first) > 0; }
    bool isLost(const State& state) const { return !winnable_.contains(state); }

    double cheapestLoss() const {
        double least = blockedCost;
        for (const auto& [state, cost] : costs_) {
            least = isLost(state) ? std::min(least, cost) : least;
        }
        return least;
    }

    /// Absent when a step is not allowed.
    std::optional<State> play(const std::vector<Cell>& cells) const {
        std::optional<State> state = start();
        for (std::size_t index = 1; state && index < cells.size(); ++index) {
            state = graph_.at(state->first).contains(cells[index]) ? step(*state, cells[index]) : std::nullopt;
        }
        return state;
    }

private:
    State start() const { return {level_.markers[0].at, 0}; }

    bool hasAbilities(const State& state, Cell cell) const {
        const auto holds = [&](const std::string& name) {
            for (std::size_t key = 2; key < level_.markers.size(); ++key) {
                if ((state.second >> key & 1U) != 0 && level_.markers[key].key == name) {
                    return true;
                }
            }
            return name.empty();
        };
        const auto isOpenLink = [&](const Link& link) {
            return link.from == state.first && link.to == cell && holds(link.key);
        };
        return holds(level_.terrainAt(cell).key) &&
               (steps_.at(state.first).contains(cell) || std::ranges::any_of(level_.links, isOpenLink));
    }

    std::optional<State> step(const State& state, Cell cell) const {
        unsigned done = state.second;
        const auto doorBit = [&](std::size_t door) { return 1U << (level_.markers.size() + door); };
        for (std::size_t door = 0; door < level_.doors.size(); ++door) {
            if (std::ranges::count(level_.doors[door].cells, cell) == 0 || (done & doorBit(door)) != 0) {
                continue;
            }
            int held = 0;
            for (std::size_t key = 0; key < level_.markers.size(); ++key) {
                held += (done >> key & 1U) != 0 && level_.markers[key].key == level_.doors[door].key ? 1 : 0;
            }
            for (std::size_t other = 0; other < level_.doors.size(); ++other) {
                held -= (done & doorBit(other)) != 0 && level_.doors[other].spendsKey &&
                                level_.doors[other].key == level_.doors[door].key
                            ? 1
                            : 0;
            }
            if (held <= 0) {
                return std::nullopt;
            }
            done |= doorBit(door);
        }
        for (std::size_t key = 2; key < level_.markers.size(); ++key) {
            done |= level_.markers[key].box().contains(cell) ? 1U << key : 0;
        }
        return isWon(state) || !hasAbilities(state, cell) ? std::nullopt : std::optional(State(cell, done));
    }

    const Level& level_;
    Graph graph_;
    Graph steps_; ///< Without the links.
    std::vector<Cell> ends_;
    std::map<State, double> costs_;
    std::set<State> winnable_;
};

/// S and G are the ends. A small letter is a key, and its capital is a door that spends it.
inline Level game(std::vector<std::string> rows, Topology topology = Topology::Square4) {
    Level drawn{.markers = {{.name = "in"}, {.name = "out"}}};
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            const char glyph = std::exchange(rows[y][x], rows[y][x] == '#' ? '#' : '.');
            const std::string name = glyph + std::to_string(x + 1000 * y);
            if (glyph == 'S' || glyph == 'G') {
                drawn.markers[glyph == 'G' ? 1 : 0].at = {x, y};
            } else if (glyph >= 'a') {
                drawn.markers.push_back({name, {x, y}, MarkerKind::Key, {glyph}});
            } else if (glyph >= 'A') {
                drawn.doors.push_back({name, {{x, y}}, {static_cast<char>(glyph - 'A' + 'a')}, true});
            }
        }
    }
    Level level = levelFromRows(rows, topology);
    level.markers = drawn.markers;
    level.doors = drawn.doors;
    level.checks = {{.name = "game", .expect = Expectation::Completable, .from = "in", .to = "out"}};
    return level;
}

inline Level randomGame(std::mt19937& random, Topology topology) {
    std::vector<std::string> rows{"..#..#..", "..#..#..", "########", "..#..#..", "..#..#.."};
    std::vector<Cell> gaps{{2, 0}, {5, 1}, {2, 4}, {5, 3}, {0, 2}, {4, 2}, {7, 2}};
    for (const Cell gap : gaps) {
        rows[gap.y][gap.x] = randomChoice(random, {'#', '.', '.', 'A', 'A', 'B', 'C'});
    }
    const auto floorCell = [&] {
        for (;;) {
            if (const Cell cell{randomBelow(random, 8), randomBelow(random, 5)}; rows[cell.y][cell.x] == '.') {
                return cell;
            }
        }
    };
    for (const char glyph : {'S', 'G', 'a', randomChoice(random, {'a', 'b'}), randomChoice(random, {'a', 'b', 'c'})}) {
        const Cell cell = floorCell();
        rows[cell.y][cell.x] = glyph;
    }
    Level level = game(rows, topology);
    for (Door& door : level.doors) {
        door.spendsKey = randomBelow(random, 2) == 0;
    }
    for (int count = randomBelow(random, 3); count > 0; --count) {
        level.links.push_back({std::to_string(count), randomCell(random, level.grid), randomCell(random, level.grid)});
    }
    return level;
}

} // namespace navkiln::test
