#include "core/grid/steps.h"

#include "core/grid/byte_block.h"

namespace navkiln {
namespace {

using Offsets = std::array<CellIndex, 8>;

/// All ones where the agent can stand.
inline ByteBlock standable(const std::uint8_t* classes) {
    constexpr ByteBlock blocked = ByteBlock::filled(blockedClass);
    return ByteBlock::load(classes).differs(blocked);
}

constexpr std::array<ByteBlock, 8> directionBlocks = [] {
    std::array<ByteBlock, 8> blocks{};
    for (unsigned direction = 0; direction < blocks.size(); ++direction) {
        blocks[direction] = ByteBlock::filled(static_cast<std::uint8_t>(1U << direction));
    }
    return blocks;
}();

/// All ones where the bit for the direction is set.
inline ByteBlock hasBit(const std::uint8_t* bytes, int direction) {
    return (ByteBlock::load(bytes) & directionBlocks[direction]).differs({});
}

/// A byte of steps for each cell, from `stepsOf(index, offsets)` for a block of cells whose neighbours lie alike.
template <typename StepsOf>
std::vector<std::uint8_t> planeOfSteps(GridShape shape, const std::uint8_t* classes, StepsOf stepsOf) {
    const Layout layout(shape);
    std::vector<std::uint8_t> plane(layout.size());
    const auto onLine = [&](CellIndex index, int line) {
        constexpr ByteBlock shiftedBits = ByteBlock::filled(Layout::shiftedBit);
        return isShiftedLine(shape.topology, line) ? stepsOf(index, layout.offsets(Layout::shiftedBit)) | shiftedBits
                                                   : stepsOf(index, layout.offsets(0));
    };
    std::uint8_t* bytes = plane.data();
    for (int y = 0; y < shape.height; ++y) {
        const CellIndex row = layout.indexOf({0, y});
        for (CellIndex index = row; index < row + shape.width; index += Layout::block) {
            const ByteBlock steps =
                isFlatTop(shape.topology) ? onLine(index, 0).interleaved(onLine(index, 1)) : onLine(index, y);
            (steps & standable(classes + index)).store(bytes + index);
        }
    }
    return plane;
}

/// The loop is compiled twice, so that a map with no fences pays nothing for them.
template <bool HasFences>
std::vector<std::uint8_t> stepsOut(GridShape shape, const std::uint8_t* classes, const std::uint8_t* barred) {
    const int sides = sideCount(shape.topology);
    const int directions = directionCount(shape.topology);
    return planeOfSteps(shape, classes, [=](CellIndex index, const Offsets& offsets) {
        const auto unfenced = [&](CellIndex from, int side) {
            return HasFences ? ~hasBit(barred + from, side) : ByteBlock::filled(255);
        };
        ByteBlock steps{};
        for (int side = 0; side < sides; ++side) {
            steps =
                steps | (standable(classes + index + offsets[side]) & unfenced(index, side) & directionBlocks[side]);
        }
        for (int diagonal = sides; diagonal < directions; ++diagonal) {
            const auto detour = [&](int side, int next) {
                const CellIndex middle = index + offsets[side];
                return Detour{unfenced(index, side) & unfenced(middle, next), standable(classes + middle)};
            };
            const auto [first, second] = sidesOfDiagonal(diagonal);
            const ByteBlock allowed = cornerAllows(shape.corners, detour(first, second), detour(second, first));
            steps = steps | (allowed & standable(classes + index + offsets[diagonal]) & directionBlocks[diagonal]);
        }
        return steps;
    });
}

} // namespace

std::vector<std::uint8_t> findStepsOut(GridShape shape, const std::uint8_t* classes, const std::uint8_t* barred) {
    return barred != nullptr ? stepsOut<true>(shape, classes, barred) : stepsOut<false>(shape, classes, barred);
}

std::vector<std::uint8_t> findStepsIn(GridShape shape, const std::uint8_t* classes, const std::uint8_t* out) {
    return planeOfSteps(shape, classes, [=](CellIndex index, const Offsets& offsets) {
        ByteBlock steps{};
        for (int direction = 0; direction < directionCount(shape.topology); ++direction) {
            const ByteBlock comes =
                hasBit(out + index + offsets[direction], oppositeDirection(shape.topology, direction));
            steps = steps | (comes & directionBlocks[direction]);
        }
        return steps;
    });
}

} // namespace navkiln
