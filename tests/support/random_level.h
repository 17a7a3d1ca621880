#pragma once

#include "core/level/level.h"

#include <random>

namespace navkiln::test {

inline constexpr std::array everyTopology{Topology::Square4,  Topology::Square8, Topology::HexOddR,
                                          Topology::HexEvenR, Topology::HexOddQ, Topology::HexEvenQ};

/// A level drawn in `.` floor (cost 1), `=` road (0.5), `f` forest (2), `~` mud (3) and `#` wall, in that order.
Level levelFromRows(const std::vector<std::string>& rows, Topology topology = Topology::Square8);

/// A small level in the same terrains, where the one agent has somewhere to stand. The corner rule, the diagonal cost,
/// the agent's size and own costs, the fences, the links and the doors all vary. It has no markers.
Level randomLevel(std::mt19937& random, Topology topology);

/// Adds so many short runs of fences, of which about half are one-way.
void addRandomFences(std::mt19937& random, Level& level, int runs);

/// From 0 to count - 1, and the same with every standard library.
int randomBelow(std::mt19937& random, int count);

/// Anywhere on the map, blocked or not.
Cell randomCell(std::mt19937& random, const GridShape& shape);

/// Somewhere that the first agent can stand, with every door open. There must be such a place.
Cell randomStandingCell(std::mt19937& random, const Level& level);

template <typename Value>
Value randomChoice(std::mt19937& random, std::initializer_list<Value> values) {
    return values.begin()[randomBelow(random, static_cast<int>(values.size()))];
}

} // namespace navkiln::test
