#pragma once

#include "core/search/joined/joined_grids.h"
#include "core/world/world.h"

#include <random>
#include <set>

namespace navkiln::test {

/// The levels are named a, b, c and so on, and the start is at [0, 0] of the first.
World worldOf(const std::vector<Level>& levels);

/// Four small square levels with fences, links and every kind of portal, of which three touch.
World randomWorld(std::mt19937& random);

/// A move of the first agent by the plainest reading of the rules. It shares no code with the product.
struct WorldMove {
    LevelCell to;
    double cost = 0;
    std::vector<LevelCell> entered; ///< The cell of a forced portal, if any, and then `to`.
    std::string key;                ///< Of its portal.
    bool isFromAnywhere = false;
};
using WorldMoves = std::map<LevelCell, std::vector<WorldMove>>;

/// For each place where the first agent can stand.
WorldMoves referenceMoves(const World& world);
/// To each place that can be reached.
std::map<LevelCell, double> referenceWorldCosts(const WorldMoves& moves, LevelCell start);

} // namespace navkiln::test
