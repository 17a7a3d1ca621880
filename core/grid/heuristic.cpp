#include "core/grid/heuristic.h"

namespace navkiln {

Heuristic resolveHeuristic(Heuristic heuristic, const GridShape& shape) {
    if (heuristic != Heuristic::Auto) {
        return heuristic;
    }
    if (isHex(shape.topology)) {
        return Heuristic::Hex;
    }
    if (shape.topology == Topology::Square4) {
        return Heuristic::Manhattan;
    }
    for (const Heuristic named : {Heuristic::Octile, Heuristic::Chebyshev, Heuristic::Manhattan}) {
        if (assumedDiagonal(named, shape) == shape.diagonalCost) {
            return named;
        }
    }
    return Heuristic::Auto;
}

bool heuristicFits(Heuristic heuristic, Topology topology) {
    return heuristic != Heuristic::Hex || isHex(topology);
}

double assumedDiagonal(Heuristic heuristic, const GridShape& shape) {
    switch (heuristic) {
    case Heuristic::Chebyshev:
        return 1;
    case Heuristic::Manhattan:
        return 2;
    case Heuristic::Auto:
        return shape.diagonalCost;
    default:
        return std::numbers::sqrt2;
    }
}

double heuristicDistance(Heuristic heuristic, const GridShape& shape, Cell from, Cell to) {
    const Heuristic resolved = resolveHeuristic(heuristic, shape);
    return measureDistance(resolved, shape.topology, from, to, 1, assumedDiagonal(resolved, shape));
}

} // namespace navkiln
