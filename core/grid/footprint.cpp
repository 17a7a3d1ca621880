#include "core/grid/footprint.h"

#include "core/grid/byte_block.h"

namespace navkiln {
namespace {

/// Sets each cell of `to` to the larger of that cell of `from` and the one an axial `shift` away.
void takeLargerOfShifted(const std::uint8_t* from, std::uint8_t* to, const GridShape& shape, Cell shift) {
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
            ByteBlock::load(from + row + x).larger(other).store(to + row + x);
        }
    }
}

} // namespace

std::vector<Cell> footprint(Topology topology, Cell cell, int size) {
    std::vector<Cell> cells;
    const int first = isHex(topology) ? 1 - size : 0;
    for (int y = first; y < size; ++y) {
        for (int x = first; x < size; ++x) {
            const Cell covered = cell + Cell{x, y};
            if (!isHex(topology) || hexDistance(topology, cell, covered) < size) {
                cells.push_back(covered);
            }
        }
    }
    return cells;
}

void takeMaxInFootprint(std::vector<std::uint8_t>& classes, const GridShape& shape, int size) {
    if (size <= 1) {
        return;
    }
    // A block is a line swept along another; a hexagon is three lines at 120° swept along each other. Each line's
    // window doubles with every pass. A window that leaves the map has already met the padding and is blocked, so what
    // it reads beyond does not matter, and the margin only keeps those reads inside the array.
    const std::vector<Cell> lines = isHex(shape.topology)
                                        ? std::vector{hexDirections[0], hexDirections[2], hexDirections[4]}
                                        : std::vector{squareDirections[0], squareDirections[1]};
    const std::size_t margin = static_cast<std::size_t>(size) * (Layout(shape).stride() + 1);
    std::vector<std::uint8_t> current(classes.size() + 2 * margin, blockedClass);
    std::vector<std::uint8_t> next = current;
    std::ranges::copy(classes, current.data() + margin);
    for (const Cell line : lines) {
        for (int window = 1; window < size; window *= 2) {
            const int by = std::min(window, size - window);
            takeLargerOfShifted(current.data() + margin, next.data() + margin, shape, {line.x * by, line.y * by});
            current.swap(next);
        }
    }
    std::copy_n(current.data() + margin, classes.size(), classes.begin());
}

} // namespace navkiln
