#include "core/grid/steps.h"

#include "core/grid/byte_block.h"

namespace navkiln {
namespace {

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

/// The moves across a side, for a block of cells whose neighbours all lie at these offsets.
inline ByteBlock sideMoves(const std::uint8_t* classes, const std::array<CellIndex, 8>& offsets, int sides) {
    ByteBlock moves{};
    for (int direction = 0; direction < sides; ++direction) {
        moves = moves | (standable(classes + offsets[direction]) & directionBlocks[direction]);
    }
    return moves;
}

inline ByteBlock diagonalMoves(const std::uint8_t* classes, const std::array<CellIndex, 8>& offsets, Corners corners) {
    ByteBlock moves{};
    for (int diagonal = 4; diagonal < 8; ++diagonal) {
        const auto [first, second] = sidesOfDiagonal(diagonal);
        const ByteBlock allowed = cornerAllows(corners, standable(classes + offsets[first]),
                                               standable(classes + offsets[second]), ByteBlock::filled(255));
        moves = moves | (allowed & standable(classes + offsets[diagonal]) & directionBlocks[diagonal]);
    }
    return moves;
}

inline ByteBlock hexMoves(const std::uint8_t* classes, const Layout& layout, bool shifted) {
    const ByteBlock moves = sideMoves(classes, layout.offsets(shifted ? Layout::shiftedBit : 0), 6);
    constexpr ByteBlock shiftedBits = ByteBlock::filled(Layout::shiftedBit);
    return shifted ? moves | shiftedBits : moves;
}

} // namespace

std::vector<std::uint8_t> findSteps(GridShape shape, const std::uint8_t* classes) {
    const Layout layout(shape);
    std::vector<std::uint8_t> all(layout.size());
    for (int y = 0; y < shape.height; ++y) {
        const std::uint8_t* row = classes + layout.indexOf({0, y});
        std::uint8_t* rowMoves = all.data() + layout.indexOf({0, y});
        for (int x = 0; x < shape.width; x += Layout::block) {
            ByteBlock moves;
            if (isFlatTop(shape.topology)) {
                moves = hexMoves(row + x, layout, isShiftedLine(shape.topology, 0))
                            .interleaved(hexMoves(row + x, layout, isShiftedLine(shape.topology, 1)));
            } else if (isHex(shape.topology)) {
                moves = hexMoves(row + x, layout, isShiftedLine(shape.topology, y));
            } else {
                moves = sideMoves(row + x, layout.offsets(0), 4);
                if (shape.topology == Topology::Square8) {
                    moves = moves | diagonalMoves(row + x, layout.offsets(0), shape.corners);
                }
            }
            (moves & standable(row + x)).store(rowMoves + x);
        }
    }
    return all;
}

} // namespace navkiln
