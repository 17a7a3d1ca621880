#include "core/level/art/edge_pieces.h"

#include <bit>
#include <climits>
#include <tuple>

namespace navkiln {
namespace {

/// A quarter's corner and the two sides next to it.
constexpr unsigned quarterPlaces(unsigned quarter) {
    return turnedMask(7, 2 * quarter);
}

} // namespace

EdgePieces::EdgePieces(const Tileset& tileset, EdgeInk ink)
    : tileset_(tileset), used_(placesUsedBy(tileset.edgeSets[ink.set], ink.color)) {
    const EdgeSet& set = tileset.edgeSets[ink.set];
    for (const auto& [tile, marks] : set.tiles) {
        unsigned mask = maskOf(marks, ink.color);
        int other = 0;
        std::ranges::for_each(marks, [&](int color) { other = color == ink.color ? other : std::max(other, color); });
        // Where two colours meet, the later one has the edge. In a set of corners, a tile with none is only background.
        if (other > ink.color || !isPieceOf(set, marks, ink.color) || (mask == 0 && used_ == edgeCorners)) {
            continue;
        }
        if (used_ == edgeCorners) {
            mask |= turnedMask(mask, 1) | turnedMask(mask, 7);
        }
        pieces_.push_back({tile, shapeOf(mask), other});
    }
}

unsigned EdgePieces::shapeOf(unsigned joined) const {
    return edgeShape(used_ == edgeSides ? joined | edgeCorners : joined);
}

int EdgePieces::nearest(unsigned shape, unsigned places, int other, std::vector<int>& tiles) const {
    std::tuple<int, bool, int> best{INT_MAX, false, 0};
    for (const Piece& piece : pieces_) {
        const unsigned wrong = piece.shape ^ shape;
        // An edge where there should be none shows more than one that is missing.
        const int misfit = std::popcount(wrong & places) + std::popcount(wrong & places & shape);
        const bool hasEdge = (piece.shape & places) != places;
        const std::tuple rank(misfit, hasEdge && piece.other != other, std::popcount(wrong));
        if (rank < best) {
            best = rank;
            tiles.clear();
        }
        tiles.resize(tiles.size() + (rank == best ? 1 : 0), piece.tile);
    }
    return std::get<0>(best);
}

Quarters EdgePieces::choose(unsigned joined, int other, unsigned scatter) const {
    const unsigned shape = shapeOf(joined);
    std::vector<int> tiles;
    const bool fits = nearest(shape, 255, other, tiles) == 0;
    Quarters quarters{};
    quarters.fill(weightedTile(tileset_, tiles, scatter));
    for (unsigned quarter = 0; !fits && quarter < quarters.size(); ++quarter) {
        nearest(shape, quarterPlaces(quarter), other, tiles);
        quarters[quarter] = weightedTile(tileset_, tiles, 0);
    }
    return quarters;
}

EdgePieces::Coverage EdgePieces::coverage() const {
    Coverage found;
    std::vector<int> tiles;
    for (unsigned joined = 0; joined < 256; ++joined) {
        const auto fits = [&](unsigned places) { return nearest(shapeOf(joined), places, 0, tiles) == 0; };
        const bool hasQuarters = std::ranges::all_of(std::array{0U, 1U, 2U, 3U}, fits, quarterPlaces);
        (fits(255)     ? found.whole
         : hasQuarters ? found.quartered
                       : found.missing) += edgeShape(joined) == joined ? 1 : 0;
    }
    return found;
}

} // namespace navkiln
