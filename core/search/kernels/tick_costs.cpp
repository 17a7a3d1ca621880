#include "core/search/kernels/tick_costs.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace navkiln {
namespace {

/// With this many ticks in the cheapest step, rounding any step to a whole number moves it by at most 3e-8.
constexpr int fineBits = 24;
constexpr std::int64_t fineTicks = std::int64_t{1} << fineBits;

/// The denominator of the first continued fraction within a relative tolerance of the ratio, or else fineTicks.
std::int64_t denominatorOf(double ratio, double tolerance) {
    double before = 0;
    double denominator = 1;
    for (double rest = ratio; denominator < fineTicks;) {
        const double scaled = ratio * denominator;
        if (std::abs(scaled - std::round(scaled)) <= scaled * tolerance) {
            return static_cast<std::int64_t>(denominator);
        }
        if (rest == std::floor(rest)) {
            break;
        }
        rest = 1 / (rest - std::floor(rest));
        before = std::exchange(denominator, std::floor(rest) * denominator + before);
    }
    return fineTicks;
}

/// The least multiple of `parts` that also divides a cost of `ratio` times the cheapest into whole parts.
std::int64_t partsToFit(std::int64_t parts, double ratio) {
    return std::min(fineTicks, std::lcm(parts, denominatorOf(ratio, 1e-12)));
}

} // namespace

TickCosts::TickCosts(const CostGrid& grid) {
    std::array<bool, 256> entered{};
    double cheapest = grid.sampleSteps().empty() ? 1 : blockedCost;
    for (const StepSample& step : grid.sampleSteps()) {
        entered[step.costClass] = true;
        cheapest = std::min(cheapest, grid.classCosts()[step.costClass]);
    }

    // The coarsest tick that fits everything keeps a field within 32 bits.
    std::int64_t parts = 1;
    for (const StepSample& step : grid.sampleSteps()) {
        parts = partsToFit(parts, grid.classCosts()[step.costClass] / cheapest);
    }
    grid.forEachLinkEdge([&](const Move& edge) { parts = partsToFit(parts, edge.cost / cheapest); });
    const double length = grid.shape().topology == Topology::Square8 ? grid.shape().diagonalCost : 1;
    const auto lengthParts = static_cast<double>(denominatorOf(length, 5e-8));
    diagonalLength = std::round(length * lengthParts) / lengthParts;
    cheapestStep = std::min<double>(static_cast<double>(parts) * lengthParts, fineTicks);
    ticksPerCost = cheapestStep / cheapest;

    for (std::size_t index = 0; index < entered.size(); ++index) {
        if (entered[index]) {
            straight[index] = std::round(grid.classCosts()[index] * ticksPerCost);
            diagonal[index] = std::round(grid.classCosts()[index] * diagonalLength * ticksPerCost);
            maxStep = diagonal[index];
        }
    }
    maxMove = maxStep;
    for (const Move& edge : grid.linkTable().edges()) {
        maxMove = std::max(maxMove, links.emplace_back(grid.canTake(edge) ? ticksOf(edge.cost) : 1));
    }
}

double TickCosts::ticksOf(double cost) const {
    // Rounding to a fixed binary place keeps sums exact. What is too small to survive it is left as it is.
    const double ticks = cost * ticksPerCost;
    const double grain = std::ldexp(1, std::ilogb(cheapestStep) - fineBits);
    return ticks < grain * fineTicks / 4 ? ticks : std::round(ticks / grain) * grain;
}

} // namespace navkiln
