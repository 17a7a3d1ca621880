#pragma once

#include "core/grid/topology.h"

#include <optional>

namespace navkiln {

enum class Heuristic { Auto, Zero, Manhattan, Octile, Euclidean, Chebyshev, Hex };

template <>
struct Spelling<Heuristic> {
    static constexpr std::array names{"auto", "zero", "manhattan", "octile", "euclidean", "chebyshev", "hex"};
};

/// The game's own A*: h = scale × distance and f = g + weight × h.
struct SearchSettings {
    Heuristic heuristic = Heuristic::Auto;
    std::optional<double> scale; ///< Absent: the largest safe scale.
    double weight = 1;

    friend bool operator==(const SearchSettings&, const SearchSettings&) = default;
};

/// The heuristic itself or, for `auto`, the tightest that fits the grid.
Heuristic resolveHeuristic(Heuristic heuristic, const GridShape& shape);

/// False for `hex` on a square grid, where it has no meaning.
bool heuristicFits(Heuristic heuristic, Topology topology);

/// The unscaled distance.
double heuristicDistance(Heuristic heuristic, const GridShape& shape, Cell from, Cell to);

} // namespace navkiln
