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

CostGrid::CostGrid(const GridShape& shape, std::span<const double> terrainCosts) : shape_(shape), layout_(shape_) {
    std::vector<double> costs(terrainCosts.begin(), terrainCosts.end());
    std::ranges::sort(costs);
    costs.erase(std::unique(costs.begin(), costs.end()), costs.end());
    classCosts_.fill(blockedCost);
    std::ranges::copy(costs, classCosts_.begin());
}

CostGrid::CostGrid(const Ground& ground) : CostGrid(ground.shape, ground.terrainCosts) {
    const auto planes = std::make_shared<Planes>(Planes{classify(ground)});
    owned_ = planes;
    takeMaxInFootprint(planes->classes, shape_, ground.agentSize);
    classes_ = planes->classes.data();
    planes->moves = findMoves();
    moves_ = planes->moves.data();
    findSampleSteps();
    connect(ground.jumps);
}

std::shared_ptr<const CostGrid> CostGrid::viewing(const GridShape& shape, std::span<const double> terrainCosts,
                                                  std::span<const std::uint8_t> classes,
                                                  std::span<const std::uint8_t> moves,
                                                  std::span<const LinkEdge> jumps) {
    CostGrid grid(shape, terrainCosts);
    grid.classes_ = classes.data();
    grid.moves_ = moves.data();
    if (classes.size() != grid.layout_.size() || !grid.hasSoundClasses() ||
        !std::ranges::equal(moves, grid.findMoves())) {
        return nullptr;
    }
    grid.findSampleSteps();
    grid.connect(jumps);
    return std::make_shared<const CostGrid>(std::move(grid));
}

bool CostGrid::hasSoundClasses() const {
    // The padding is blocked exactly when the map's own cells account for all that are not.
    std::size_t open = 0;
    forEachCell(shape_, [&](Cell cell, std::size_t) { open += canStand(cell) ? 1 : 0; });
    return open + std::count(classes_, classes_ + layout_.size(), blockedClass) == layout_.size();
}

std::vector<std::uint8_t> CostGrid::classify(const Ground& ground) const {
    std::array<std::uint8_t, 256> classOf{};
    classOf.fill(blockedClass);
    for (std::size_t terrain = 0; terrain < ground.terrainCosts.size(); ++terrain) {
        if (const double cost = ground.terrainCosts[terrain]; cost != blockedCost) {
            classOf[terrain] =
                static_cast<std::uint8_t>(std::ranges::lower_bound(classCosts_, cost) - classCosts_.begin());
        }
    }

    std::vector<std::uint8_t> classes(layout_.size(), blockedClass);
    for (int y = 0; y < shape_.height; ++y) {
        const std::uint8_t* row = ground.terrain.data() + shape_.offsetOf({0, y});
        std::transform(row, row + shape_.width, classes.data() + layout_.indexOf({0, y}),
                       [&](std::uint8_t terrain) { return classOf[terrain]; });
    }
    for (const Cell cell : ground.closedCells) {
        if (shape_.contains(cell)) {
            classes[layout_.indexOf(cell)] = blockedClass;
        }
    }
    return classes;
}

std::vector<std::uint8_t> CostGrid::findMoves() const {
    std::vector<std::uint8_t> all(layout_.size());
    const GridShape shape = shape_; // Copies, which the byte stores below cannot be thought to change.
    const Layout layout = layout_;
    for (int y = 0; y < shape.height; ++y) {
        const std::uint8_t* row = classes_ + layout.indexOf({0, y});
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

void CostGrid::connect(std::span<const LinkEdge> jumps) {
    std::vector<LinkTable::Entry> outgoing;
    std::vector<LinkTable::Entry> incoming;
    for (const LinkEdge& jump : jumps) {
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

double CostGrid::costAlong(std::span<const Cell> walk) const {
    double cost = 0;
    for (std::size_t step = 1; step < walk.size(); ++step) {
        cost += stepCost(walk[step - 1], walk[step]);
    }
    return cost;
}

unsigned CostGrid::essentialMovesFrom(Cell cell) const {
    const unsigned moves = movesFrom(cell);
    if (shape_.topology != Topology::Square8) {
        return moves;
    }
    // Diagonal 4 + n passes between sides n and n + 1.
    const unsigned sides = moves & 15U;
    return moves & ~((sides | sides >> 1U | (sides & 1U) << 3U) << 4U);
}

} // namespace navkiln
