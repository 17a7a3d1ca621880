#include "core/level/edits/motion.h"

namespace navkiln {

Symmetry Symmetry::of(Topology topology, Tile tile) {
    const Symmetry transposed = isHex(topology) ? Symmetry{1} : Symmetry{3, true};
    const Symmetry turned = isHex(topology) ? Symmetry{2} : Symmetry{};
    Symmetry all;
    for (const auto& [flip, step] :
         {std::pair(Tile::Transposed, transposed), std::pair(Tile::Turned, turned),
          std::pair(Tile::Horizontal, flipAcross()), std::pair(Tile::Vertical, flipDown(topology))}) {
        all = (tile.flips() & flip) ? all.then(topology, step) : all;
    }
    return all;
}

Symmetry Symmetry::then(Topology topology, Symmetry next) const {
    const int circle = sideCount(topology);
    return {(next.turns + (next.mirrored ? circle - turns : turns)) % circle, mirrored != next.mirrored};
}

Symmetry Symmetry::inverse(Topology topology) const {
    return mirrored ? *this : Symmetry{(sideCount(topology) - turns) % sideCount(topology)};
}

Cell Symmetry::apply(Topology topology, Cell offset) const {
    if (mirrored) {
        offset = !isHex(topology)      ? Cell{-offset.x, offset.y}
                 : isFlatTop(topology) ? Cell{-offset.x, offset.x + offset.y}
                                       : Cell{-offset.x - offset.y, offset.y};
    }
    for (int turn = 0; turn < turns; ++turn) {
        offset = {-offset.y, offset.x + (isHex(topology) ? offset.y : 0)};
    }
    return offset;
}

Tile Symmetry::apply(Topology topology, Tile tile) const {
    if (tile.empty() || *this == Symmetry()) {
        return tile;
    }
    const Symmetry wanted = of(topology, tile).then(topology, *this);
    unsigned flips = 0;
    while (of(topology, Tile(0, 0, flips)) != wanted) {
        ++flips;
    }
    return {tile.tileset(), tile.index(), flips};
}

Motion Motion::taking(Topology topology, Cell from, Cell to, Symmetry turn) {
    return {topology, turn, toAxial(topology, to) - turn.apply(topology, toAxial(topology, from))};
}

CellSet Motion::operator()(const CellSet& cells) const {
    std::vector<CellRun> runs;
    const bool keepsRows = !isFlatTop(topology) && turn.turns % (sideCount(topology) / 2) == 0;
    for (const CellRun& run : cells.runs()) {
        for (int x = run.left; x < run.right; x = keepsRows ? run.right : x + 1) {
            const CellRect image =
                CellRect::spanning((*this)({x, run.y}), (*this)({keepsRows ? run.right - 1 : x, run.y}));
            if (!runs.empty() && runs.back().y == image.top && runs.back().right == image.left) {
                runs.back().right = image.right;
            } else {
                runs.push_back({image.top, image.left, image.right});
            }
        }
    }
    return CellSet(std::move(runs));
}

Motion Motion::then(const Motion& next) const {
    return {topology, turn.then(topology, next.turn), next.turn.apply(topology, shift) + next.shift};
}

Motion Motion::inverse() const {
    const Symmetry back = turn.inverse(topology);
    return {topology, back, Cell() - back.apply(topology, shift)};
}

Motion turnInPlace(Topology topology, CellRect cells, Symmetry turn) {
    // Hex lines alternate, so a flip across them must move each by an even number.
    const auto span = [](int length, bool isAcrossLines) {
        return length - 1 - (isAcrossLines ? (length - 1) % 2 : 0);
    };
    const Cell corner = cells.topLeft();
    const Cell far{span(cells.width(), isFlatTop(topology)),
                   span(cells.height(), isHex(topology) && !isFlatTop(topology))};
    if (turn == Symmetry::flipAcross()) {
        return Motion::taking(topology, corner, corner + Cell{far.x, 0}, turn);
    }
    if (turn == Symmetry::flipDown(topology)) {
        return Motion::taking(topology, corner, corner + Cell{0, far.y}, turn);
    }
    if (isHex(topology)) {
        const Cell middle = corner + Cell{cells.width() / 2, cells.height() / 2};
        return Motion::taking(topology, middle, middle, turn);
    }
    const CellRect turned = CellRect::spanning({}, turn.apply(topology, far));
    const Cell slack{(cells.width() - turned.width()) / 2, (cells.height() - turned.height()) / 2};
    return Motion::taking(topology, corner, corner + slack - turned.topLeft(), turn);
}

std::vector<Motion> mirrorImages(const GridShape& grid, Mirror mirror) {
    const Motion same{grid.topology};
    const Motion across = turnInPlace(grid.topology, grid.bounds(), Symmetry::flipAcross());
    const Motion down = turnInPlace(grid.topology, grid.bounds(), Symmetry::flipDown(grid.topology));
    switch (mirror) {
    case Mirror::LeftRight:
        return {across, same};
    case Mirror::TopBottom:
        return {down, same};
    case Mirror::FourWays:
        return {across.then(down), across, down, same};
    case Mirror::HalfTurn:
        return {across.then(down), same};
    case Mirror::None:
        break;
    }
    return {same};
}

} // namespace navkiln
