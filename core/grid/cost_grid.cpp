#include "core/grid/cost_grid.h"

#include "core/grid/byte_block.h"

#include <atomic>

namespace navkiln {
namespace {

/// Enough for a background job that falls behind a long stroke.
constexpr std::size_t mostAncestors = 32;

std::uint64_t newGridId() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

} // namespace

CostGrid::CostGrid(const Ground& ground, std::uint64_t id)
    : shape_(ground.shape), layout_(shape_), links_(ground.links ? ground.links : std::make_shared<const LinkTable>()),
      ancestors_{{id}} {
    for (int direction = 0; direction < 8; ++direction) {
        lengths_[direction] = stepLength(shape_, direction);
    }
    std::vector<double> costs = ground.terrainCosts;
    std::ranges::sort(costs);
    costs.erase(std::unique(costs.begin(), costs.end()), costs.end());
    classCosts_.fill(blockedCost);
    std::ranges::copy(costs, classCosts_.begin());
}

CostGrid::CostGrid(const Ground& ground, GroundEdit edit) : CostGrid(ground, newGridId()) {
    NAVKILN_ASSERT(ground.terrain.size() == shape_.cellCount());
    const auto planes = std::make_shared<Planes>(Planes{classify(ground)});
    owned_ = planes;
    takeMaxInFootprint(planes->classes, shape_, ground.agentSize);
    classes_ = planes->classes.data();
    NAVKILN_ASSERT(isPaddingBlocked());
    planes->stepsOut = findSteps(shape_, classes_);
    steps_.fill(planes->stepsOut.data());
    finish();

    const CellRect edited = edit.area.empty() ? CellRect() : edit.area.grown(ground.agentSize - 1);
    for (std::size_t at = 0; edit.earlier != nullptr && at < std::min(edit.earlier->ancestors_.size(), mostAncestors);
         ++at) {
        const Ancestor& ancestor = edit.earlier->ancestors_[at];
        ancestors_.push_back({ancestor.id, ancestor.edited.united(edited)});
    }
}

std::shared_ptr<const CostGrid> CostGrid::viewing(const Ground& ground, std::span<const std::uint8_t> classes,
                                                  std::span<const std::uint8_t> stepsOut) {
    CostGrid grid(ground, newGridId());
    grid.classes_ = classes.data();
    grid.steps_.fill(stepsOut.data());
    if (classes.size() != grid.layout_.size() || !grid.isPaddingBlocked() ||
        !std::ranges::equal(stepsOut, findSteps(grid.shape_, grid.classes_))) {
        return nullptr;
    }
    grid.finish();
    return std::make_shared<const CostGrid>(std::move(grid));
}

bool CostGrid::isPaddingBlocked() const {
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

void CostGrid::finish() {
    hasLinks_ = std::ranges::any_of(links_->edges(), [&](const Move& edge) { return canTake(edge); });

    // The directions already sampled, for each class on an unshifted and on a shifted line.
    std::array<std::array<unsigned, 2>, 256> sampled{};
    const std::uint8_t* stepsIn = steps(Way::In);
    const auto sample = [&](CellIndex index) {
        unsigned& seen = sampled[classes_[index]][stepsIn[index] / Layout::shiftedBit];
        if ((layout_.directions(stepsIn[index]) & ~seen) != 0) {
            forEachStep<Way::In>(index, [&, to = layout_.cellOf(index)](const Arc& arc) {
                if ((seen >> arc.direction & 1U) == 0) {
                    sampleSteps_.push_back({to + arc.offset, to, arc.cost});
                }
            });
            seen |= stepsIn[index];
        }
    };
    const CellIndex end = layout_.indexOf({0, shape_.height});
    for (CellIndex start = layout_.indexOf({0, 0}); start < end; start += Layout::block) {
        // A cell just like one that came before it has nothing new. Two columns back suits flat-top hexes too.
        const auto unlike = [&](int back) {
            return ByteBlock::load(&classes_[start]).differs(ByteBlock::load(&classes_[start - back])) |
                   ByteBlock::load(&stepsIn[start]).differs(ByteBlock::load(&stepsIn[start - back]));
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

Move CostGrid::moveBetween(Cell from, Cell to) const {
    Move cheapest{from, to, blockedCost};
    forEachMoveFrom(from,
                    [&](const Move& move) { cheapest = move.to == to && move.cost < cheapest.cost ? move : cheapest; });
    return cheapest;
}

std::optional<Cell> CostGrid::detourOf(Cell from, int diagonal) const {
    auto [first, second] = sidesOfDiagonal(diagonal);
    if (squareDirections[first].y != 0) {
        std::swap(first, second);
    }
    if (canStepTwice(from, first, second)) {
        return from + squareDirections[first];
    }
    return canStepTwice(from, second, first) ? std::optional(from + squareDirections[second]) : std::nullopt;
}

CellRect CostGrid::editedSince(const CostGrid& earlier) const {
    const auto found = std::ranges::find(ancestors_, earlier.ancestors_.front().id, &Ancestor::id);
    return found == ancestors_.end() ? shape_.bounds() : found->edited.intersected(shape_.bounds());
}

} // namespace navkiln
