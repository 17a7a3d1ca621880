#include "core/grid/cost_grid.h"

#include "core/grid/byte_block.h"

#include <bit>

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
    for (int side = 0; side < 4; ++side) {
        // Diagonal 4 + n passes between sides n and n + 1.
        ByteBlock legal = standable(classes + offsets[4 + side]);
        const ByteBlock left = standable(classes + offsets[side]);
        const ByteBlock right = standable(classes + offsets[(side + 1) % 4]);
        if (corners != Corners::Always) {
            legal = legal & (corners == Corners::Never ? left & right : left | right);
        }
        moves = moves | (legal & directionBlocks[4 + side]);
    }
    return moves;
}

inline ByteBlock hexMoves(const std::uint8_t* classes, const Layout& layout, bool shifted) {
    const ByteBlock moves = sideMoves(classes, layout.offsets(shifted ? Layout::shiftedBit : 0), 6);
    constexpr ByteBlock shiftedBits = ByteBlock::filled(Layout::shiftedBit);
    return shifted ? moves | shiftedBits : moves;
}

} // namespace

CostGrid::CostGrid(const Ground& ground) : shape_(ground.shape), layout_(shape_) {
    classify(ground);
    takeDearestInFootprint(classes_, shape_, ground.agentSize);
    findMoves();
    findSampleSteps();
    connect(ground.jumps);
}

void CostGrid::classify(const Ground& ground) {
    std::vector<double> costs = ground.terrainCosts;
    std::ranges::sort(costs);
    costs.erase(std::unique(costs.begin(), costs.end()), costs.end());
    classCosts_.fill(blockedCost);
    std::ranges::copy(costs, classCosts_.begin());

    std::array<std::uint8_t, 256> classOf{};
    classOf.fill(blockedClass);
    for (std::size_t terrain = 0; terrain < ground.terrainCosts.size(); ++terrain) {
        if (const double cost = ground.terrainCosts[terrain]; cost != blockedCost) {
            classOf[terrain] = static_cast<std::uint8_t>(std::ranges::lower_bound(costs, cost) - costs.begin());
        }
    }

    classes_.assign(layout_.size(), blockedClass);
    for (int y = 0; y < shape_.height; ++y) {
        const std::uint8_t* row = ground.terrain.data() + shape_.offsetOf({0, y});
        std::transform(row, row + shape_.width, classes_.data() + layout_.indexOf({0, y}),
                       [&](std::uint8_t terrain) { return classOf[terrain]; });
    }
    for (const Cell cell : ground.closedCells) {
        if (shape_.contains(cell)) {
            classes_[layout_.indexOf(cell)] = blockedClass;
        }
    }
}

void CostGrid::findMoves() {
    moves_.resize(layout_.size());
    const GridShape shape = shape_; // Copies, which the byte stores below cannot be thought to change.
    const Layout layout = layout_;
    for (int y = 0; y < shape.height; ++y) {
        const std::uint8_t* row = classes_.data() + layout.indexOf({0, y});
        std::uint8_t* rowMoves = moves_.data() + layout.indexOf({0, y});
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
}

void CostGrid::findSampleSteps() {
    // The directions already sampled, for each class on an unshifted and on a shifted line.
    std::array<std::array<unsigned, 2>, 256> sampled{};
    const auto sample = [&](CellIndex index) {
        const std::uint8_t moves = moves_[index];
        unsigned& seen = sampled[classes_[index]][moves / Layout::shiftedBit];
        for (unsigned fresh = layout_.directions(moves) & ~seen; fresh != 0; fresh &= fresh - 1) {
            const int direction = std::countr_zero(fresh);
            const Cell to = layout_.cellOf(index);
            sampleSteps_.push_back(
                {to + layout_.steps(moves)[direction], to, stepLength(shape_, direction) * costAt(to)});
            seen |= 1U << direction;
        }
    };
    const CellIndex end = layout_.indexOf({0, shape_.height});
    for (CellIndex start = layout_.indexOf({0, 0}); start < end; start += Layout::block) {
        // A cell just like one that came before it has nothing new. Two columns back suits flat-top hexes too.
        const auto unlike = [&](int back) {
            return ByteBlock::load(&classes_[start]).differs(ByteBlock::load(&classes_[start - back])) |
                   ByteBlock::load(&moves_[start]).differs(ByteBlock::load(&moves_[start - back]));
        };
        const ByteBlock novel = unlike(2) & unlike(layout_.stride());
        if (novel.any()) {
            for (int lane = 0; lane < Layout::block; ++lane) {
                if (novel.bytes[lane] != 0) {
                    sample(start + lane);
                }
            }
        }
    }
}

void CostGrid::connect(std::span<const Jump> jumps) {
    std::vector<LinkTable::Entry> outgoing;
    std::vector<LinkTable::Entry> incoming;
    for (const Jump& jump : jumps) {
        if (jump.from != jump.to && canStand(jump.from) && canStand(jump.to)) {
            const auto number = static_cast<std::uint32_t>(jumps_.size());
            outgoing.push_back({layout_.indexOf(jump.from), layout_.indexOf(jump.to), number});
            incoming.push_back({layout_.indexOf(jump.to), layout_.indexOf(jump.from), number});
            jumps_.push_back(jump);
        }
    }
    linksOut_ = LinkTable(std::move(outgoing), layout_);
    linksIn_ = LinkTable(std::move(incoming), layout_);
}

void CostGrid::forEachStep(Cell from, const std::function<void(Cell, double)>& visit) const {
    if (!canStand(from)) {
        return;
    }
    for (unsigned left = movesFrom(from); left != 0; left &= left - 1) {
        const int direction = std::countr_zero(left);
        const Cell to = neighbour(shape_.topology, from, direction);
        visit(to, stepLength(shape_, direction) * costAt(to));
    }
    for (const LinkTable::Entry& link : linksOut_.at(layout_.indexOf(from))) {
        visit(jumps_[link.jump].to, jumps_[link.jump].cost);
    }
}

double CostGrid::walkCost(Cell from, Cell to) const {
    if (!shape_.contains(from)) {
        return blockedCost;
    }
    const std::uint8_t moves = moves_[layout_.indexOf(from)];
    for (unsigned left = layout_.directions(moves); left != 0; left &= left - 1) {
        if (const int direction = std::countr_zero(left); from + layout_.steps(moves)[direction] == to) {
            return stepLength(shape_, direction) * costAt(to);
        }
    }
    return blockedCost;
}

double CostGrid::stepCost(Cell from, Cell to) const {
    double cheapest = walkCost(from, to);
    if (shape_.contains(from)) {
        for (const LinkTable::Entry& link : linksOut_.at(layout_.indexOf(from))) {
            cheapest = jumps_[link.jump].to == to ? std::min(cheapest, jumps_[link.jump].cost) : cheapest;
        }
    }
    return cheapest;
}

bool CostGrid::takesLink(Cell from, Cell to) const {
    return !jumps_.empty() && stepCost(from, to) < walkCost(from, to);
}

} // namespace navkiln
