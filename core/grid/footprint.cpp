#include "core/grid/footprint.h"

#include "core/grid/byte_block.h"

namespace navkiln {
namespace {

/// The directions whose lines sweep out a footprint: a block is a line swept along another, and a hexagon is three
/// lines at 120° swept along each other. Every side lies across one of them.
std::vector<int> sweptDirections(Topology topology) {
    return isHex(topology) ? std::vector{0, 2, 4} : std::vector{0, 1};
}

/// Sets each cell of `to` from that cell of `from` and the one an axial `shift` away.
template <typename Combine>
void combineWithShifted(const std::uint8_t* from, std::uint8_t* to, const GridShape& shape, Cell shift,
                        Combine combine) {
    const Layout layout(shape);
    const auto shifted = [&](Cell cell) {
        const Cell step = fromAxial(shape.topology, toAxial(shape.topology, cell) + shift) - cell;
        return from + layout.indexOf({0, cell.y}) + step.y * layout.stride() + step.x;
    };
    for (int y = 0; y < shape.height; ++y) {
        const CellIndex row = layout.indexOf({0, y});
        const std::uint8_t* even = shifted({0, y});
        const std::uint8_t* odd = shifted({1, y});
        for (int x = 0; x < shape.width; x += Layout::block) {
            const ByteBlock other = ByteBlock::load(even + x).interleaved(ByteBlock::load(odd + x));
            combine(ByteBlock::load(from + row + x), other).store(to + row + x);
        }
    }
}

/// Combines the bytes under each footprint, whose line in the direction `shortened` is one cell less long.
template <typename Combine>
void sweep(CellBytes& plane, const GridShape& shape, int size, int shortened, Combine combine) {
    // Each line's window doubles with every pass. A window that leaves the map has already met the padding of the cost
    // classes and is blocked, so what it reads beyond does not matter; the margin only keeps those reads in the array.
    const std::size_t margin = static_cast<std::size_t>(size) * (Layout(shape).stride() + 1);
    CellBytes current(plane.size() + 2 * margin, blockedClass);
    std::ranges::copy(plane, current.data() + margin);
    CellBytes next = current;
    for (const int direction : sweptDirections(shape.topology)) {
        const Cell line = isHex(shape.topology) ? hexDirections[direction] : squareDirections[direction];
        const int length = direction == shortened ? size - 1 : size;
        for (int window = 1; window < length; window *= 2) {
            const int by = std::min(window, length - window);
            combineWithShifted(current.data() + margin, next.data() + margin, shape, {line.x * by, line.y * by},
                               combine);
            current.swap(next);
        }
    }
    std::copy_n(current.data() + margin, plane.size(), plane.begin());
}

constexpr auto takeLarger = [](ByteBlock one, ByteBlock other) { return one.larger(other); };

} // namespace

std::vector<Cell> footprint(Topology topology, Cell cell, int size) {
    std::vector<Cell> cells;
    const int first = isHex(topology) ? 1 - size : 0;
    forEachCell(CellRect{first, first, size, size}, [&](Cell offset) {
        if (!isHex(topology) || hexDistance(topology, cell, cell + offset) < size) {
            cells.push_back(cell + offset);
        }
    });
    return cells;
}

std::vector<Cell> positionsOver(Topology topology, std::span<const Cell> cells, int size) {
    std::vector<Cell> positions;
    for (const Cell cell : cells) {
        for (const Cell covered : footprint(topology, cell, size)) {
            positions.push_back(isHex(topology) ? covered : cell + (cell - covered));
        }
    }
    return positions;
}

void takeMaxInFootprint(CellBytes& plane, const GridShape& shape, int size) {
    if (size > 1) {
        sweep(plane, shape, size, -1, takeLarger);
    }
}

void uniteInFootprint(CellBytes& plane, const GridShape& shape, int size) {
    sweep(plane, shape, size, -1, [](ByteBlock one, ByteBlock other) { return one | other; });
}

void blockAstrideFences(CellBytes& classes, const std::uint8_t* fences, const GridShape& shape, int size) {
    const Layout layout(shape);
    for (const int side : sweptDirections(shape.topology)) {
        CellBytes astride(layout.size());
        forEachCell(shape.bounds(), [&](Cell cell) {
            if (const CellIndex index = layout.indexOf(cell); (fences[index] >> side & 1U) != 0) {
                const CellIndex beyond = layout.indexOf(neighbour(shape.topology, cell, side));
                astride[index] =
                    (fences[beyond] >> oppositeDirection(shape.topology, side) & 1U) != 0 ? blockedClass : 0;
            }
        });
        sweep(astride, shape, size, side, takeLarger);
        std::ranges::transform(classes, astride, classes.begin(), [](auto a, auto b) { return std::max(a, b); });
    }
}

} // namespace navkiln
