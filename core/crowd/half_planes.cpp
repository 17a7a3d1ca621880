#include "core/crowd/half_planes.h"

#include <optional>

namespace navkiln {
namespace {

/// Adds the half-planes one by one. When the best velocity so far breaks one, the new best lies on its border.
std::optional<Point> solveWithSlack(Point wanted, double topSpeed, std::span<const HalfPlane> planes, double slack) {
    const auto bound = [slack](const HalfPlane& plane) { return plane.least - (plane.firm ? 0 : slack); };
    Point best = limited(wanted, topSpeed);
    for (std::size_t index = 0; index < planes.size(); ++index) {
        const double least = bound(planes[index]);
        if (dot(best, planes[index].normal) >= least) {
            continue;
        }
        if (least > topSpeed) {
            return std::nullopt;
        }
        const Point foot = planes[index].normal * least;
        const Point along = rightOf(planes[index].normal);
        double high = std::sqrt(std::max(0.0, topSpeed * topSpeed - least * least));
        double low = -high;
        for (const HalfPlane& earlier : planes.first(index)) {
            const double slope = dot(along, earlier.normal);
            const double lack = bound(earlier) - dot(foot, earlier.normal);
            if (slope > 1e-9) {
                low = std::max(low, lack / slope);
            } else if (slope < -1e-9) {
                high = std::min(high, lack / slope);
            } else if (lack > 1e-9) {
                return std::nullopt;
            }
        }
        if (low > high) {
            return std::nullopt;
        }
        best = foot + along * std::clamp(dot(wanted, along), low, high);
    }
    return best;
}

} // namespace

Point nearestAllowed(Point wanted, double topSpeed, std::span<const HalfPlane> planes) {
    if (const auto exact = solveWithSlack(wanted, topSpeed, planes, 0)) {
        return *exact;
    }
    constexpr int halvings = 6;
    double tooLittle = 0;
    double enough = std::ranges::max(planes, {}, &HalfPlane::least).least; // It allows standing still.
    Point best;
    for (int round = 0; round < halvings; ++round) {
        const double slack = (tooLittle + enough) / 2;
        const auto found = solveWithSlack(wanted, topSpeed, planes, slack);
        (found ? enough : tooLittle) = slack;
        best = found.value_or(best);
    }
    return best;
}

} // namespace navkiln
