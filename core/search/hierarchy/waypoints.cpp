#include "core/search/hierarchy/waypoints.h"

namespace navkiln {
namespace {

/// A step from the cluster with the lower number into the other.
struct Crossing {
    std::array<Cell, 2> ends;
    double cost = 0;
    int opening = 0;  ///< Crossings side by side share one.
    double along = 0; ///< What it costs to walk here beside the border.
};

bool areSideBySide(const Crossing& a, const Crossing& b) {
    const auto isNear = [](Cell gap) { return std::abs(gap.x) + std::abs(gap.y) <= 1; };
    return isNear(a.ends[0] - b.ends[0]) && isNear(a.ends[1] - b.ends[1]);
}

std::vector<Crossing> crossingsBetween(const CostGrid& grid, CellRect first, CellRect second) {
    std::vector<Crossing> crossings;
    const CellRect edge = first.intersected(second.grown(1));
    for (int y = edge.top; y < edge.bottom; ++y) {
        for (int x = edge.left; x < edge.right; ++x) {
            for (unsigned left = grid.essentialMovesFrom({x, y}); left != 0; left &= left - 1) {
                if (const Cell to = neighbour(grid.shape().topology, {x, y}, std::countr_zero(left));
                    second.contains(to)) {
                    crossings.push_back({{Cell{x, y}, to}, grid.costAt({x, y}) + grid.costAt(to)});
                }
            }
        }
    }
    std::ranges::sort(crossings, {}, &Crossing::ends);
    for (std::size_t place = 1; place < crossings.size(); ++place) {
        const Crossing& last = crossings[place - 1];
        crossings[place].opening = last.opening + (areSideBySide(last, crossings[place]) ? 0 : 1);
        crossings[place].along = last.along + (last.cost + crossings[place].cost) / 2;
    }
    return crossings;
}

/// Spreads crossings evenly over each stretch of one cost, then drops those within `reach` of one that is no more
/// expensive. So a road always keeps its own.
std::vector<Crossing> thinnedOut(const std::vector<Crossing>& crossings, int reach) {
    std::vector<Crossing> proposed;
    for (auto first = crossings.begin(); first != crossings.end();) {
        const auto end = std::find_if(first, crossings.end(), [&](const Crossing& other) {
            return other.opening != first->opening || other.cost != first->cost;
        });
        const auto length = end - first;
        const auto count = (length - 1) / (2 * reach) + 1;
        for (int number = 0; number < count; ++number) {
            proposed.push_back(first[(2 * number + 1) * length / (2 * count)]);
        }
        first = end;
    }
    std::ranges::sort(proposed, {}, [](const Crossing& crossing) { return std::pair(crossing.cost, crossing.along); });
    std::vector<Crossing> kept;
    for (const Crossing& crossing : proposed) {
        if (std::ranges::none_of(kept, [&](const Crossing& other) {
                return other.opening == crossing.opening &&
                       std::abs(other.along - crossing.along) < reach * crossing.cost;
            })) {
            kept.push_back(crossing);
        }
    }
    return kept;
}

} // namespace

std::vector<Cell> chooseWaypoints(const CostGrid& grid, const Tiling& tiling, int cluster) {
    const CellRect box = tiling.boxOf(cluster);
    const int crossingsInCell = isHex(grid.shape().topology) ? 2 : 1;
    const int reach = std::max(2, tiling.side() / 8) * crossingsInCell;
    std::vector<Cell> waypoints;
    tiling.forEachIn(box.grown(1), [&](int other) {
        if (other != cluster) {
            const auto [first, second] = std::minmax(cluster, other);
            for (const Crossing& crossing :
                 thinnedOut(crossingsBetween(grid, tiling.boxOf(first), tiling.boxOf(second)), reach)) {
                waypoints.push_back(crossing.ends[cluster == first ? 0 : 1]);
            }
        }
    });
    for (int y = box.top; y < box.bottom && !grid.jumps().empty(); ++y) {
        for (int x = box.left; x < box.right; ++x) {
            if (const CellIndex cell = grid.layout().indexOf({x, y});
                grid.linksOut().has(cell) || grid.linksIn().has(cell)) {
                waypoints.push_back({x, y});
            }
        }
    }
    std::ranges::sort(waypoints);
    waypoints.erase(std::unique(waypoints.begin(), waypoints.end()), waypoints.end());
    return waypoints;
}

} // namespace navkiln
