#include "core/runtime/file/nav_checks.h"

#include "core/grid/byte_block.h"
#include "core/search/fields/field_arrows.h"

#include <algorithm>
#include <utility>

namespace navkiln::nav {
namespace {

/// Absent for an arrow that the field cannot have.
std::optional<Cell> targetOf(const Field& field, const GridShape& shape, Cell cell) {
    const std::uint8_t arrow = field.arrows[shape.offsetOf(cell)];
    if (std::cmp_less(arrow, directionCount(shape.topology))) {
        return neighbour(shape.topology, cell, arrow);
    }
    const auto link = field.links.find(cell);
    return arrow == linkArrow && link != field.links.end() ? std::optional(link->second) : std::nullopt;
}

bool leadsDownhill(const Field& field, const GridShape& shape, Cell cell) {
    const std::size_t offset = shape.offsetOf(cell);
    if (const std::uint8_t arrow = field.arrows[offset]; arrow == storedNoArrow || arrow == goalArrow) {
        return arrow == storedNoArrow ? field.costs[offset] > std::numeric_limits<float>::max()
                                      : field.costs[offset] >= 0;
    }
    const std::optional<Cell> next = targetOf(field, shape, cell);
    return next && shape.contains(*next) && field.costs[shape.offsetOf(*next)] < field.costs[offset];
}

/// Calls `visit(x)` for each x below `count`, in runs of a fixed length, which compile to vector code.
template <typename Visit>
void forEachInRuns(int count, Visit visit) {
    int x = 0;
    for (; x + Layout::block <= count; x += Layout::block) {
        for (int lane = 0; lane < Layout::block; ++lane) {
            visit(x + lane);
        }
    }
    for (; x < count; ++x) {
        visit(x);
    }
}

/// By the parity of a cell's column, and by its arrow: the offset of the cell that it leads to. 0 for what is no step.
using Strides = std::array<std::array<std::ptrdiff_t, 256>, 2>;

/// For an even number of a row's cells that have all their neighbours. It has no branches, and is false if they hold a
/// goal or a link.
bool isPlainlyDownhill(const std::uint8_t* arrows, const float* costs, int count, const Strides& strides) {
    // A stranded cell must cost infinitely much, so that no arrow can lead down to it.
    int plain = 0;
    forEachInRuns(count, [&](int x) {
        plain += static_cast<int>(arrows[x] == storedNoArrow) &
                 static_cast<int>(costs[x] > std::numeric_limits<float>::max());
    });
    for (int x = 0; x < count; x += 2) {
        plain += static_cast<int>(costs[x + strides[0][arrows[x]]] < costs[x]) +
                 static_cast<int>(costs[x + 1 + strides[1][arrows[x + 1]]] < costs[x + 1]);
    }
    return plain == count;
}

/// Whether every arrow leads to a lower cost, which proves that its chain ends, in one pass in the order of memory.
bool isAllDownhill(const Field& field, const GridShape& shape) {
    std::array<Strides, 2> strides{};
    forEachCell(CellRect{1, 0, 3, 2}, [&](Cell cell) {
        for (int direction = 0; direction < directionCount(shape.topology); ++direction) {
            const Cell step = neighbour(shape.topology, cell, direction) - cell;
            strides[cell.y][cell.x - 1][direction] = step.y * shape.width + step.x;
        }
    });
    const int inner = (shape.width - 2) / 2 * 2;
    for (int y = 0; y < shape.height; ++y) {
        const std::size_t first = shape.offsetOf({1, y});
        const bool isPlain = inner > 0 && y > 0 && y < shape.height - 1 &&
                             isPlainlyDownhill(&field.arrows[first], &field.costs[first], inner, strides[y % 2]);
        for (int x = 0; x < shape.width; x += isPlain && x == 0 ? inner + 1 : 1) {
            if (!leadsDownhill(field, shape, {x, y})) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

std::uint8_t highestOf(std::span<const std::uint8_t> bytes) {
    ByteBlock highest{};
    for (; bytes.size() >= highest.bytes.size(); bytes = bytes.subspan(highest.bytes.size())) {
        highest = highest.larger(ByteBlock::load(bytes.data()));
    }
    return std::max(std::ranges::max(highest.bytes), bytes.empty() ? std::uint8_t{0} : std::ranges::max(bytes));
}

bool regionsFit(const CostGrid& grid, std::span<const std::uint32_t> regionOf, std::size_t regionCount) {
    const GridShape& shape = grid.shape();
    const auto count = static_cast<std::uint32_t>(regionCount);
    const auto classCount = static_cast<std::uint8_t>(grid.classCount());
    unsigned faults = 0;
    for (int y = 0; y < shape.height; ++y) {
        const std::uint8_t* classes = grid.classes() + grid.layout().indexOf({0, y});
        const std::uint32_t* regions = &regionOf[shape.offsetOf({0, y})];
        forEachInRuns(shape.width, [&](int x) {
            const auto isOpen = static_cast<unsigned>(classes[x] != blockedClass);
            faults |= (isOpen ^ static_cast<unsigned>(regions[x] < count)) |
                      (isOpen ^ static_cast<unsigned>(classes[x] < classCount));
        });
    }
    return faults == 0;
}

const char* faultOf(const Field& field, const GridShape& shape) {
    if (isAllDownhill(field, shape)) {
        return nullptr;
    }
    // A move can be too cheap for a float to show, so the chains themselves decide.
    enum Mark : std::uint8_t { Unseen, OnChain, Sound };
    LargeArray<Mark> marks(shape.cellCount());
    std::vector<std::size_t> chain;
    for (std::size_t first = 0; first < marks.size(); ++first) {
        std::size_t offset = first;
        for (chain.clear(); marks[offset] == Unseen && field.arrows[offset] != storedNoArrow;) {
            if (const bool isInRange = field.costs[offset] >= 0; !isInRange) {
                return "a cost out of range";
            }
            if (field.arrows[offset] == goalArrow) {
                marks[offset] = Sound;
                break;
            }
            const std::optional<Cell> next = targetOf(
                field, shape, {static_cast<int>(offset % shape.width), static_cast<int>(offset / shape.width)});
            if (!next || !shape.contains(*next)) {
                return next ? "an arrow off the map" : "an unknown arrow";
            }
            marks[chain.emplace_back(offset)] = OnChain;
            offset = shape.offsetOf(*next);
        }
        if (!chain.empty() && marks[offset] != Sound) {
            return "arrows that lead to no goal";
        }
        std::ranges::for_each(chain, [&](std::size_t sound) { marks[sound] = Sound; });
    }
    return nullptr;
}

} // namespace navkiln::nav
