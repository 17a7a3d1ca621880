#include "core/grid/cost_grid.h"

#include "core/grid/byte_block.h"

#include <atomic>
#include <utility>

namespace navkiln {
namespace {

/// Enough for a background job that falls behind a long stroke.
constexpr std::size_t mostAncestors = 32;

} // namespace

std::uint64_t CostGrid::newId() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

CostGrid::CostGrid(const GroundView& ground, std::uint64_t id)
    : shape_(ground.shape), layout_(shape_), agentSize_(ground.agentSize),
      classCosts_(classCostsOf(ground.terrainCosts)), moveKindsId_(id),
      links_(ground.links ? ground.links : std::make_shared<const LinkTable>()), ancestors_{{id}} {
    for (int direction = 0; direction < 8; ++direction) {
        lengths_[direction] = stepLength(shape_, direction);
    }
}

CostGrid::CostGrid(const GroundView& ground, GroundEdit edit) : CostGrid(ground, newId()) {
    const auto planes =
        std::make_shared<Planes>(Planes{Footing(ground, classCosts_, shape_.bounds()), CellBytes(layout_.size())});
    owned_ = planes;
    classes_ = planes->footing.classes.data();
    barred_ = planes->footing.barredSides();
    fences_ = barred_ != nullptr ? planes->footing.fences.data() : nullptr;
    NAVKILN_ASSERT(isPaddingBlocked());
    findStepsOut(shape_, shape_.bounds(), classes_, barred_, planes->stepsOut.data());
    steps_.fill(planes->stepsOut.data());
    if (hasFences()) {
        CellBytes stepsIn(layout_.size());
        findStepsIn(shape_, shape_.bounds(), classes_, steps(Way::Out), stepsIn.data());
        if (stepsIn != planes->stepsOut) {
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

std::shared_ptr<const CostGrid> CostGrid::viewing(const GroundView& ground, std::span<const std::uint8_t> classes,
                                                  std::span<const std::uint8_t> stepsOut) {
    CostGrid grid(ground, newId());
    grid.classes_ = classes.data();
    grid.steps_.fill(stepsOut.data());
    if (classes.size() != grid.layout_.size() || !grid.isPaddingBlocked()) {
        return nullptr;
    }
    CellBytes implied(classes.size());
    findStepsOut(grid.shape_, grid.shape_.bounds(), grid.classes_, nullptr, implied.data());
    if (!std::equal(stepsOut.begin(), stepsOut.end(), implied.begin(), implied.end())) {
        return nullptr;
    }
    grid.finish();
    return std::make_shared<const CostGrid>(std::move(grid));
}

CostGrid CostGrid::repriced(CellBytes classes, const ClassCosts& classCosts) const {
    CostGrid grid = *this;
    grid.repricedClasses_ = std::make_shared<const CellBytes>(std::move(classes));
    grid.classes_ = grid.repricedClasses_->data();
    grid.classCosts_ = classCosts;
    grid.moveKindsId_ = newId();
    grid.ancestors_ = {{grid.moveKindsId_}};
    grid.sampleSteps_.clear();
    grid.finish();
    return grid;
}

std::size_t CostGrid::bytes() const {
    return owned_ ? 2 * layout_.size() + owned_->stepsIn.size() + owned_->footing.fences.size() +
                        owned_->footing.barred.size()
                  : 0;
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
    CellIndex from = 0;
    for (int y = 0; y <= shape_.height; ++y) {
        const auto to = y < shape_.height ? layout_.indexOf({0, y}) : static_cast<CellIndex>(layout_.size());
        if (std::count(classes_ + from, classes_ + to, blockedClass) != to - from) {
            return false;
        }
        from = to + shape_.width;
    }
    return true;
}

void CostGrid::checkLinks() {
    hasLinks_ = std::ranges::any_of(links_->edges(), [&](const Move& edge) { return canTake(edge); });
}

void CostGrid::finish() {
    checkLinks();

    // The directions already sampled, for each class on an unshifted and on a shifted line.
    std::array<std::array<unsigned, 2>, 256> sampled{};
    const std::uint8_t* stepsIn = steps(Way::In);
    const auto sample = [&](CellIndex index) {
        unsigned& seen = sampled[classes_[index]][stepsIn[index] / Layout::shiftedBit];
        if ((layout_.directions(stepsIn[index]) & ~seen) != 0) {
            forEachStep<Way::In>(index, [&, to = layout_.cellOf(index)](const Arc& arc) {
                if ((seen >> arc.direction & 1U) == 0) {
                    sampleSteps_.push_back({{to + arc.offset, to, arc.cost}, arc.costClass});
                }
            });
            seen |= stepsIn[index];
        }
    };
    // The lowest and the highest class that still lack a kind of step. On most maps few do, after the first rows.
    ByteBlock lowest = ByteBlock::filled(0);
    ByteBlock highest = ByteBlock::filled(blockedClass - 1);
    const auto narrowClasses = [&] {
        const auto lacksKind = [&](int costClass) {
            const auto [unshifted, shifted] = sampled[costClass];
            return layout_.directions(static_cast<std::uint8_t>(
                       ~(isHex(shape_.topology) ? unshifted & shifted : unshifted | shifted))) != 0;
        };
        int first = 0;
        int last = classCount() - 1;
        for (; first < last && !lacksKind(first); ++first) {
        }
        for (; first < last && !lacksKind(last); --last) {
        }
        lowest = ByteBlock::filled(static_cast<std::uint8_t>(first));
        highest = ByteBlock::filled(static_cast<std::uint8_t>(last));
        return first < last || lacksKind(first);
    };
    const CellIndex end = layout_.indexOf({0, shape_.height});
    for (CellIndex start = layout_.indexOf({0, 0}); start < end; start += Layout::block) {
        const ByteBlock here = ByteBlock::load(&classes_[start]);
        if (!(~(here.larger(lowest).differs(here) | here.larger(highest).differs(highest))).any()) {
            continue;
        }
        // A cell just like one that came before it has nothing new. Two columns back suits flat-top hexes too.
        const auto unlike = [&](int back) {
            return ByteBlock::load(&classes_[start]).differs(ByteBlock::load(&classes_[start - back])) |
                   ByteBlock::load(&stepsIn[start]).differs(ByteBlock::load(&stepsIn[start - back]));
        };
        const ByteBlock novel = unlike(2) & unlike(layout_.stride());
        unsigned unseen = 0;
        for (CellIndex index = novel.any() ? start : start + Layout::block; index < start + Layout::block; ++index) {
            unseen |= stepsIn[index] & ~sampled[classes_[index]][stepsIn[index] / Layout::shiftedBit];
        }
        if (layout_.directions(static_cast<std::uint8_t>(unseen)) == 0) {
            continue;
        }
        for (int lane = 0; lane < Layout::block; ++lane) {
            sample(start + lane);
        }
        if (!narrowClasses()) {
            return;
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
