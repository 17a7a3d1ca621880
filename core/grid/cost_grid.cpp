#include "core/grid/cost_grid.h"

#include "core/grid/byte_block.h"

#include <atomic>
#include <utility>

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
    : shape_(ground.shape), layout_(shape_), agentSize_(ground.agentSize),
      links_(ground.links ? ground.links : std::make_shared<const LinkTable>()), ancestors_{{id}} {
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
    raiseFences(ground, *planes);
    classes_ = planes->classes.data();
    NAVKILN_ASSERT(isPaddingBlocked());
    planes->stepsOut = findStepsOut(shape_, classes_, barred_);
    steps_.fill(planes->stepsOut.data());
    if (hasFences()) {
        if (auto stepsIn = findStepsIn(shape_, classes_, steps(Way::Out)); stepsIn != planes->stepsOut) {
            planes->stepsIn = std::move(stepsIn);
            steps_[static_cast<int>(Way::In)] = planes->stepsIn.data();
        }
    }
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
        !std::ranges::equal(stepsOut, findStepsOut(grid.shape_, grid.classes_, nullptr))) {
        return nullptr;
    }
    grid.finish();
    return std::make_shared<const CostGrid>(std::move(grid));
}

void CostGrid::raiseFences(const Ground& ground, Planes& planes) {
    if (ground.fences.empty()) {
        return;
    }
    NAVKILN_ASSERT(ground.fences.size() == shape_.cellCount());
    std::vector<std::uint8_t> fences(layout_.size());
    for (int y = 0; y < shape_.height; ++y) {
        std::copy_n(&ground.fences[shape_.offsetOf({0, y})], shape_.width, &fences[layout_.indexOf({0, y})]);
    }
    // The map's outer sides bar no step.
    const CellRect all = shape_.bounds();
    for (const CellRect edge : {CellRect{0, 0, all.right, 1}, CellRect{0, all.bottom - 1, all.right, all.bottom},
                                CellRect{0, 0, 1, all.bottom}, CellRect{all.right - 1, 0, all.right, all.bottom}}) {
        forEachCell(edge, [&](Cell cell) {
            for (int side = 0; side < sideCount(shape_.topology); ++side) {
                fences[layout_.indexOf(cell)] &=
                    shape_.contains(neighbour(shape_.topology, cell, side)) ? 255 : ~(1U << side);
            }
        });
    }
    if (std::ranges::all_of(fences, [](std::uint8_t sides) { return sides == 0; })) {
        return;
    }
    planes.fences = std::move(fences);
    barred_ = fences_ = planes.fences.data();
    if (agentSize_ > 1) {
        blockAstrideFences(planes.classes, fences_, shape_, agentSize_);
        planes.barred = planes.fences;
        uniteInFootprint(planes.barred, shape_, agentSize_);
        barred_ = planes.barred.data();
    }
}

std::size_t CostGrid::bytes() const {
    return owned_ ? 2 * layout_.size() + owned_->stepsIn.size() + owned_->fences.size() + owned_->barred.size() : 0;
}

void CostGrid::forEachOneWayStep(const std::function<void(const Move&)>& visit) const {
    const std::uint8_t* out = steps(Way::Out);
    const std::uint8_t* in = steps(Way::In);
    for (CellIndex index = 0; out != in && std::cmp_less(index, layout_.size()); ++index) {
        if ((out[index] & ~in[index]) != 0) {
            forEachStep<Way::Out>(index, [&, from = layout_.cellOf(index)](const Arc& arc) {
                if (!arc.isTwoWayStep) {
                    visit({from, from + arc.offset, arc.cost});
                }
            });
        }
    }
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
