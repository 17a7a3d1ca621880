#include "core/grid/steps.h"

#include "core/base/inlining.h"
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

/// Writes a byte of steps for each cell, from `stepsOf(index, offsets)` for a block of cells whose neighbours lie
/// alike.
template <typename StepsOf>
void writeSteps(GridShape shape, CellRect area, const std::uint8_t* classes, std::uint8_t* bytes, StepsOf stepsOf) {
    const Layout layout(shape);

    const auto onLine = [&](CellIndex index, int line) {
        constexpr ByteBlock shiftedBits = ByteBlock::filled(Layout::shiftedBit);
        return isShiftedLine(shape.topology, line) ? stepsOf(index, layout.offsets(Layout::shiftedBit)) | shiftedBits
                                                   : stepsOf(index, layout.offsets(0));
    };
    for (int y = area.top; y < area.bottom; ++y) {
        const CellIndex row = layout.indexOf({0, y});
        for (CellIndex index = row + area.left / Layout::block * Layout::block; index < row + area.right;
             index += Layout::block) {
            const ByteBlock steps =
                isFlatTop(shape.topology) ? onLine(index, 0).interleaved(onLine(index, 1)) : onLine(index, y);
            (steps & standable(classes + index)).store(bytes + index);
        }
    }
}

/// The loop is compiled for each kind of grid, so that it unrolls, and a map with no fences pays nothing for them.
template <bool HasFences, Topology Kind>
NAVKILN_FLATTEN void stepsOut(GridShape shape, CellRect area, const std::uint8_t* classes, const std::uint8_t* barred,
                              std::uint8_t* out) {
    constexpr int sides = sideCount(Kind);
    constexpr int directions = directionCount(Kind);
    writeSteps(shape, area, classes, out, [=](CellIndex index, const Offsets& offsets) {
        const auto unfenced = [&](CellIndex from, int side) {
            return HasFences ? ~hasBit(barred + from, side) : ByteBlock::filled(255);
        };
        ByteBlock steps{};
#pragma GCC unroll 6
        for (int side = 0; side < sides; ++side) {
            steps =
                steps | (standable(classes + index + offsets[side]) & unfenced(index, side) & directionBlocks[side]);
        }
#pragma GCC unroll 4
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

template <bool HasFences>
auto stepsOutFor(Topology topology) {
    using enum Topology;
    return isHex(topology)       ? stepsOut<HasFences, HexOddR>
           : topology == Square8 ? stepsOut<HasFences, Square8>
                                 : stepsOut<HasFences, Square4>;
}

} // namespace

void findStepsOut(GridShape shape, CellRect area, const std::uint8_t* classes, const std::uint8_t* barred,
                  std::uint8_t* out) {
    (barred != nullptr ? stepsOutFor<true> : stepsOutFor<false>)(shape.topology)(shape, area, classes, barred, out);
}

NAVKILN_FLATTEN void findStepsIn(GridShape shape, CellRect area, const std::uint8_t* classes, const std::uint8_t* out,
                                 std::uint8_t* in) {
    writeSteps(shape, area, classes, in, [=](CellIndex index, const Offsets& offsets) {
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
