#pragma once

#include "core/level/cell_set.h"
#include "core/level/tiles.h"

namespace navkiln {

/// One of a grid's 8 (squares) or 12 (hexes) ways to face: mirrored left to right first, then turned clockwise.
struct Symmetry {
    int turns = 0;
    bool mirrored = false;

    static constexpr Symmetry flipAcross() { return {0, true}; }
    static constexpr Symmetry flipDown(Topology topology) { return {sideCount(topology) / 2, true}; }
    static Symmetry of(Topology topology, Tile tile);

    Symmetry then(Topology topology, Symmetry next) const;
    Symmetry inverse(Topology topology) const;
    /// Of an offset in axial coordinates.
    Cell apply(Topology topology, Cell offset) const;
    Tile apply(Topology topology, Tile tile) const;

    friend bool operator==(const Symmetry&, const Symmetry&) = default;
};

/// A rigid motion of a grid. It works in axial coordinates, so a shape on hexes keeps its form wherever it goes.
struct Motion {
    Topology topology = Topology::Square8;
    Symmetry turn;
    Cell shift;

    /// Turns about `from`, and carries it to `to`.
    static Motion taking(Topology topology, Cell from, Cell to, Symmetry turn = {});

    Cell operator()(Cell cell) const {
        return fromAxial(topology, turn.apply(topology, toAxial(topology, cell)) + shift);
    }
    CellSet operator()(const CellSet& cells) const;
    Motion then(const Motion& next) const;
    Motion inverse() const;
    bool isIdentity() const { return turn == Symmetry() && shift == Cell(); }
};

/// Turns a rectangle of cells about its middle, as nearly as the grid allows. A flip is its own undoing.
Motion turnInPlace(Topology topology, CellRect cells, Symmetry turn);

enum class Mirror { None, LeftRight, TopBottom, FourWays, HalfTurn };

/// Everywhere that mirror painting repeats a stroke. The stroke itself is last, so that it wins where they overlap.
std::vector<Motion> mirrorImages(const GridShape& grid, Mirror mirror);

} // namespace navkiln
