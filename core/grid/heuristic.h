#pragma once

#include "core/grid/topology.h"

#include <cmath>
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

/// The heuristic itself or, for `auto`, the tightest that fits the grid. Where `diagonal_cost` is not 1, √2 or 2, that
/// is octile with the grid's own diagonal, which has no other name and stays `auto`.
Heuristic resolveHeuristic(Heuristic heuristic, const GridShape& shape);

/// False for `hex` on a square grid, where it has no meaning.
bool heuristicFits(Heuristic heuristic, Topology topology);

/// The length that a resolved heuristic of the octile family gives a diagonal step.
double assumedDiagonal(Heuristic heuristic, const GridShape& shape);

/// The distance by a resolved heuristic, in any unit: `straight` and `diagonal` are what it counts for one step.
inline double measureDistance(Heuristic heuristic, Topology topology, Cell from, Cell to, double straight,
                              double diagonal) {
    const int across = std::abs(from.x - to.x);
    const int down = std::abs(from.y - to.y);
    switch (heuristic) {
    case Heuristic::Zero:
        return 0;
    case Heuristic::Hex:
        return straight * hexDistance(topology, from, to);
    case Heuristic::Euclidean:
        return straight * std::sqrt(static_cast<double>(across) * across + static_cast<double>(down) * down);
    default:
        return straight * std::abs(across - down) + diagonal * std::min(across, down);
    }
}

/// The unscaled distance.
double heuristicDistance(Heuristic heuristic, const GridShape& shape, Cell from, Cell to);

/// The tightest heuristic for a grid, at some scale.
class GridEstimate {
public:
    GridEstimate(const GridShape& shape, double scale)
        : heuristic_(resolveHeuristic(Heuristic::Auto, shape)), topology_(shape.topology), straight_(scale),
          diagonal_(scale * assumedDiagonal(heuristic_, shape)) {}

    double operator()(Cell from, Cell to) const {
        return measureDistance(heuristic_, topology_, from, to, straight_, diagonal_);
    }
    Heuristic heuristic() const { return heuristic_; }
    double scale() const { return straight_; }

private:
    Heuristic heuristic_;
    Topology topology_;
    double straight_;
    double diagonal_;
};

} // namespace navkiln
