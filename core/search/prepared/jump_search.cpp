#include "core/search/prepared/jump_search.h"

#include "core/search/kernels/instructions.h"
#include "core/search/kernels/prefetch.h"

#include <bit>

namespace navkiln {
namespace {

constexpr std::uint64_t noCost = ~std::uint64_t{0};

constexpr int signOf(int value) {
    return int{value > 0} - int{value < 0};
}

/// A cheapest way across open ground.
struct Dogleg {
    explicit Dogleg(Cell gap)
        : diagonal{signOf(gap.x), signOf(gap.y)},
          straight(std::abs(gap.x) > std::abs(gap.y) ? Cell{diagonal.x, 0} : Cell{0, diagonal.y}),
          diagonalSteps(std::min(std::abs(gap.x), std::abs(gap.y))),
          straightSteps(std::abs(std::abs(gap.x) - std::abs(gap.y))) {}

    Cell diagonal;
    Cell straight;
    int diagonalSteps;
    int straightSteps;
};

constexpr std::array<int, 9> directionsByStep = [] {
    std::array<int, 9> directions{};
    for (int direction = 0; direction < 8; ++direction) {
        directions[3 * squareDirections[direction].y + squareDirections[direction].x + 4] = direction;
    }
    return directions;
}();

} // namespace

JumpSearch::JumpSearch(const CostGrid& grid, const TickCosts& tickCosts, const Preprocessing& preprocessing)
    : grid_(grid), preprocessing_(preprocessing), scanner_(grid),
      straight_(static_cast<std::int64_t>(tickCosts.cheapestStep)),
      diagonal_(static_cast<std::int64_t>(tickCosts.maxStep)),
      ticksInUnit_(preprocessing.landmarks.ticksInUnit(tickCosts.ticksPerCost)), points_(4096),
      pointAt_(grid.layout().size()), landings_(1024) {
    static_assert((maxGridSide + 3) * (maxGridSide + 2 * Layout::block) < 1 << indexBits);
    queue_.makeRoomFor(points_.size());
    for (int direction = 0; direction < 8; ++direction) {
        const Cell step = squareDirections[direction];
        const std::int64_t ticks = direction < 4 ? straight_ : diagonal_;
        strides_[direction] = {static_cast<std::uint64_t>((ticks << indexBits) + grid.layout().offsets(0)[direction]),
                               static_cast<std::uint32_t>(step.y * 65536 + step.x)};
    }
}

JumpSearch::Ray JumpSearch::rayAt(Cell cell) const {
    return {static_cast<std::uint64_t>(grid_.layout().indexOf(cell)),
            static_cast<std::uint32_t>(cell.y * 65536 + cell.x), JumpScanner::noArrival};
}

inline JumpSearch::Ray JumpSearch::moved(Ray ray, int direction, int steps) const {
    return {ray.costAndIndex + static_cast<std::uint64_t>(steps) * strides_[direction].costAndIndex,
            ray.rowAndColumn + static_cast<std::uint32_t>(steps) * strides_[direction].rowAndColumn,
            ray.parentAndDirection};
}

void JumpSearch::begin(Cell start, Cell goal) {
    // A landmark narrows a search far better from behind its goal than from behind its start.
    const Landmarks::Costs& atStart = preprocessing_.landmarks.costs[grid_.layout().indexOf(start)];
    const Landmarks::Costs& atGoal = preprocessing_.landmarks.costs[grid_.layout().indexOf(goal)];
    isBackwards_ = Landmarks::bound(atStart, atGoal) > Landmarks::bound(atGoal, atStart);
    if (isBackwards_) {
        std::swap(start, goal);
    }
    goal_ = rayAt(goal);
    points_[0] = rayAt(start);
    pointAt_[points_[0].index()] = 0;
    pointCount_ = 1;
    goalCosts_ = preprocessing_.landmarks.costs[goal_.index()];
    const Dogleg direct(goal - start);
    const std::int64_t least = direct.straightSteps * straight_ + direct.diagonalSteps * diagonal_;
    // A bucket is a quarter of a step wide, or less.
    queue_.clear(least, static_cast<int>(std::bit_width(static_cast<std::uint64_t>(straight_ / 8))));
    wave_[0] = 0;
    uncounted_ = waveSize_ = 1;
    if (isStraightAhead(start, goal)) {
        goal_.costAndIndex += static_cast<std::uint64_t>(least) << indexBits;
        waveSize_ = 0;
    } else {
        goal_.costAndIndex |= noCost << indexBits;
    }
}

/// Whether nothing stands on the dogleg between them, which spares a query in the open any search.
bool JumpSearch::isStraightAhead(Cell from, Cell to) const {
    CellIndex index = grid_.layout().indexOf(from);
    const auto walk = [&](Cell step, int steps) {
        const int direction = directionsByStep[3 * step.y + step.x + 4];
        while (steps > 0) {
            const int free = std::min(steps, std::abs(preprocessing_.jumps[index][direction]));
            if (free == 0) {
                return false;
            }
            index += free * grid_.layout().offsets(0)[direction];
            steps -= free;
        }
        return true;
    };
    const Dogleg way(to - from);
    return walk(way.diagonal, way.diagonalSteps) && walk(way.straight, way.straightSteps);
}

bool JumpSearch::advance(std::size_t expansions, Path& path, StopToken stop) {
    runWithBestInstructions([&]<Instructions> {
        while (uncounted_ > 0 && expansions > 0) {
            stop.throwIfRequested();
            const std::size_t counted = std::min(expansions, uncounted_);
            path.expanded += counted;
            expansions -= counted;
            uncounted_ -= counted;
            if (uncounted_ == 0) {
                expandWave();
                takeWave();
            }
        }
        if (uncounted_ == 0 && goal_.costAndIndex < noCost << indexBits) {
            tracePath(path);
        }
    });
    return uncounted_ == 0;
}

void JumpSearch::takeWave() {
    std::size_t size = 0;
    const std::int64_t best = goal_.g();
    while (size == 0 && queue_.hasKeyBelow(best)) {
        queue_.take(maxWave, [&](std::uint32_t point, std::int64_t estimate) {
            wave_[size] = point;
            size += static_cast<std::size_t>(estimate < best) & (pointAt_[points_[point].index()] == point ? 1U : 0U);
        });
    }
    uncounted_ = waveSize_ = size;
}

void JumpSearch::expandWave() {

    Ray* straight = landings_.data();
    Ray* diagonal = diagonals_.data();
    for (const std::uint32_t number : std::span(wave_).first(waveSize_)) {
        const Ray point = points_[number];
        for (unsigned left = scanner_.onwardDirections(point.index(), point.direction()); left != 0; left &= left - 1) {
            const int direction = std::countr_zero(left);
            *straight = *diagonal = point.turned(number, direction);
            straight += 1 - direction / 4;
            diagonal += direction / 4;
        }
    }
    // Each jump waits for the one before, but where they are short the next cells can be fetched ahead.
    for (const Ray ray : std::span(diagonals_.data(), diagonal)) {
        for (int steps = 1; steps <= 3; ++steps) {
            prefetch(preprocessing_.jumps.data() + ray.index() + steps * grid_.layout().offsets(0)[ray.direction()]);
        }
    }
    const Lines lines{preprocessing_.jumps.data(), preprocessing_.landmarks.costs.data(), pointAt_.data(), goal_};
    Ray* landed = landings_.data();
    for (const Ray ray : std::span(landings_.data(), straight)) {
        landed = followStraight(lines, ray, ray.direction(), landed);
    }
    Ray* kept = diagonals_.data();
    for (const Ray ray : std::span(diagonals_.data(), diagonal)) {
        kept = followDiagonal(lines, ray, kept);
    }
    // The diagonals advance in turns, and fan out from each point that they pass.
    while (kept != diagonals_.data()) {
        const std::span<Ray> left(diagonals_.data(), kept);
        if (const auto count = static_cast<std::size_t>(landed - landings_.data());
            count + 2 * left.size() > landings_.size()) {
            landings_.resize(2 * landings_.size());
            landed = landings_.data() + count;
        }
        kept = diagonals_.data();
        for (const Ray ray : left) {
            landed = followStraight(lines, ray, ray.direction() - 4, landed);
            landed = followStraight(lines, ray, (ray.direction() - 3) & 3, landed);
            kept = followDiagonal(lines, ray, kept);
        }
    }
    reach({landings_.data(), landed});
}

inline JumpSearch::Ray* JumpSearch::followDiagonal(const Lines& lines, Ray from, Ray* end) {
    const int direction = from.direction();
    const CellIndex offset = grid_.layout().offsets(0)[direction];
    const int jump = lines.jumps[from.index()][direction];
    // The goal may lie on a line that fans out where this one meets its row or column.
    const Cell step = squareDirections[direction];
    const Cell gap = lines.goal.cell() - from.cell();
    const int abreast = std::min(gap.x * step.x, gap.y * step.y);
    const bool meetsGoal = static_cast<unsigned>(abreast - 1) < static_cast<unsigned>(std::abs(jump));
    const int steps = meetsGoal ? abreast : jump & ~(jump >> 31);
    const Ray ray = moved(from, direction, steps);
    prefetch(lines.jumps + ray.index());
    prefetch(lines.jumps + ray.index() + 3 * offset);
    const std::uint8_t* moves = grid_.steps(Way::Out);
    if ((ray.rowAndColumn == lines.goal.rowAndColumn ||
         (grid_.shape().corners != Corners::Never &&
          scanner_.forcedTurns(moves[ray.index() - offset], moves[ray.index()], direction) != 0)) &&
        steps > 0) {
        reach({&ray, 1});
        return end;
    }
    *end = ray;
    return end + (steps > 0 ? 1 : 0);
}

inline JumpSearch::Ray* JumpSearch::followStraight(const Lines& lines, Ray from, int direction, Ray* end) const {
    int steps = lines.jumps[from.index()][direction];
    // Rows for the directions 0 and 2, and columns for the others.
    if (((from.rowAndColumn ^ lines.goal.rowAndColumn) << (direction & 1) * 16) >> 16U == 0) [[unlikely]] {
        const Cell gap = lines.goal.cell() - from.cell();
        const int ahead = gap.x * squareDirections[direction].x + gap.y * squareDirections[direction].y;
        steps = ahead > 0 && ahead <= std::abs(steps) ? ahead : steps;
    }
    *end = moved(from, direction, steps).turned(from.parent(), direction);
    const CellIndex soon = end->index() & -int{steps > 0};
    prefetch(lines.pointAt + soon);
    prefetch(lines.costs + soon);
    return end + (steps > 0 ? 1 : 0);
}

void JumpSearch::reach(std::span<const Ray> landings) {
    if (pointCount_ + landings.size() >= points_.size()) {
        points_.resize(2 * (pointCount_ + landings.size()));
        queue_.makeRoomFor(points_.size());
    }
    Ray* points = points_.data();
    std::uint32_t count = pointCount_;
    for (const Ray landing : landings) {
        std::uint32_t& at = pointAt_[landing.index()];
        const std::uint32_t before = at;
        const Ray known = points[before];
        const auto isCheaper = static_cast<std::uint32_t>(before >= count) |
                               static_cast<std::uint32_t>(known.index() != landing.index()) |
                               static_cast<std::uint32_t>(landing.costAndIndex < known.costAndIndex);
        points[count] = landing;
        at = before + ((count - before) & -isCheaper);
        count += isCheaper;
    }

    const Cell goal = goal_.cell();
    const Landmarks::Costs goalCosts = goalCosts_;
    for (std::uint32_t number = pointCount_; number < count; ++number) {
        const Ray point = points[number];
        prefetch(&preprocessing_.jumps[point.index()]);
        prefetch(grid_.steps(Way::Out) + point.index());

        if (point.index() == goal_.index()) [[unlikely]] {
            goal_ = point;
        }
        const int across = std::abs(point.cell().x - goal.x);
        const int down = std::abs(point.cell().y - goal.y);
        const int units = Landmarks::boundBothWays(preprocessing_.landmarks.costs[point.index()], goalCosts);
        queue_.push(number, point.g() + std::max(straight_ * (across + down) +
                                                     (diagonal_ - 2 * straight_) * std::min(across, down),
                                                 static_cast<std::int64_t>(units * ticksInUnit_)));
    }
    pointCount_ = count;
}

/// From its parent, a point lies along a diagonal and then a straight line.
void JumpSearch::tracePath(Path& path) const {
    const auto forEachLeg = [&](auto visit) {
        for (Ray point = goal_; point.index() != points_[0].index(); point = points_[point.parent()]) {
            visit(Dogleg(points_[point.parent()].cell() - point.cell()));
        }
    };
    int straightSteps = 0;
    int diagonalSteps = 0;
    forEachLeg([&](const Dogleg& leg) {
        straightSteps += leg.straightSteps;
        diagonalSteps += leg.diagonalSteps;
    });
    path.cells.resize(1 + straightSteps + diagonalSteps);
    const std::ptrdiff_t onwards = isBackwards_ ? 1 : -1;
    Cell* next = isBackwards_ ? &path.cells.front() : &path.cells.back();
    Cell cell = *next = goal_.cell();
    const auto walk = [&](Cell step, int steps) {
        for (; steps > 0; --steps) {
            *(next += onwards) = cell = cell + step;
        }
    };
    forEachLeg([&](const Dogleg& leg) {
        walk(leg.straight, leg.straightSteps);
        walk(leg.diagonal, leg.diagonalSteps);
    });
    path.found = true;
    path.cost = (straightSteps + diagonalSteps * grid_.shape().diagonalCost) * grid_.costAt(goal_.cell());
}

} // namespace navkiln
