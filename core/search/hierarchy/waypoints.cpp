#include "core/search/hierarchy/waypoints.h"

namespace navkiln {
namespace {

/// A step between two clusters.
struct Crossing {
    std::array<Cell, 2> ends; ///< The first is in the cluster with the lower number.
    unsigned ways = 0;        ///< Bit n is set when it can be taken from end n.
    double cost = 0;
    int opening = 0;  ///< Crossings side by side share one.
    double along = 0; ///< What it costs to walk here beside the border.
};

/// Whether either can stand in for the other.
bool areSideBySide(const CostGrid& grid, const Crossing& a, const Crossing& b) {
    const auto isJoined = [&](Cell one, Cell other) {
        bool found = one == other;
        grid.forEachStep<Way::Out>(grid.layout().indexOf(one), [&](const Arc& arc) {
            found = found || (one + arc.offset == other && arc.isTwoWayStep && arc.offset.x * arc.offset.y == 0);
        });
        return found;
    };
    return a.ways == b.ways && isJoined(a.ends[0], b.ends[0]) && isJoined(a.ends[1], b.ends[1]);
}

std::vector<Crossing> crossingsBetween(const CostGrid& grid, CellRect first, CellRect second) {
    std::vector<Crossing> crossings;
    forEachCell(first.intersected(second.grown(1)), [&](Cell here) {
        for (int direction = 0; direction < directionCount(grid.shape().topology); ++direction) {
            const Cell there = neighbour(grid.shape().topology, here, direction);
            if (second.contains(there)) {
                const int back = oppositeDirection(grid.shape().topology, direction);
                if (const unsigned ways =
                        (grid.needsStep(here, direction) ? 1 : 0) | (grid.needsStep(there, back) ? 2 : 0)) {
                    crossings.push_back({{here, there}, ways, grid.costAt(here) + grid.costAt(there)});
                }
            }
        }
    });
    std::ranges::sort(crossings, {}, &Crossing::ends);
    for (std::size_t index = 1; index < crossings.size(); ++index) {
        const Crossing& last = crossings[index - 1];
        crossings[index].opening = last.opening + (areSideBySide(grid, last, crossings[index]) ? 0 : 1);
        crossings[index].along = last.along + (last.cost + crossings[index].cost) / 2;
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
    if (grid.hasLinks()) {
        forEachCell(box, [&](Cell cell) {
            const auto take = [&](const Arc&) { waypoints.push_back(cell); };
            grid.forEachLink<Way::Out>(grid.layout().indexOf(cell), take);
            grid.forEachLink<Way::In>(grid.layout().indexOf(cell), take);
        });
    }
    std::ranges::sort(waypoints);
    waypoints.erase(std::unique(waypoints.begin(), waypoints.end()), waypoints.end());
    return waypoints;
}

} // namespace navkiln
