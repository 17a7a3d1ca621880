#pragma once

#include "core/level/art/edge_marks.h"

namespace navkiln {

/// The tiles whose NE, SE, SW and NW quarters make one picture.
using Quarters = std::array<int, 4>;

/// Draws any shape of a terrain with the tiles of one colour of an edge set. A shape that has no tile is put together
/// from quarters of the others. The tileset must outlive it.
class EdgePieces {
public:
    EdgePieces(const Tileset& tileset, EdgeInk ink);

    bool empty() const { return pieces_.empty(); }
    /// `joined` has the places beyond which the terrain goes on. `other` is the colour of what lies beyond the rest,
    /// or 0. Must not be empty().
    Quarters choose(unsigned joined, int other, unsigned scatter) const;

    /// Of the 47 shapes, how many have a tile, how many are made of quarters, and how many get a piece that does not
    /// fit.
    struct Coverage {
        int whole = 0;
        int quartered = 0;
        int missing = 0;
    };
    Coverage coverage() const;

private:
    struct Piece {
        int tile;
        unsigned shape;
        int other;
    };

    unsigned shapeOf(unsigned joined) const;
    /// The tiles that differ least from the shape in some places. Returns in how many they do.
    int nearest(unsigned shape, unsigned places, int other, std::vector<int>& tiles) const;

    const Tileset& tileset_;
    unsigned used_;
    std::vector<Piece> pieces_;
};

} // namespace navkiln
