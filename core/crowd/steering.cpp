#include "core/crowd/steering.h"

namespace navkiln {
namespace {

/// How near to the centre of a goal, or of the start of a link, counts as being there.
constexpr double closeEnough = 0.42;

/// The cell to head for on the way to the next. A body cannot graze a wall's corner, as the corner rule may let a step.
/// Absent for a diagonal between two walls.
std::optional<Cell> roundCorner(const CostGrid& grid, Cell cell, int direction) {
    const Topology topology = grid.shape().topology;
    return !isDiagonal(topology, direction) || grid.isCornerOpen(cell, direction) ? neighbour(topology, cell, direction)
                                                                                  : grid.detourOf(cell, direction);
}

/// One side for a straight step, and two for a diagonal.
std::uint8_t sidesTowards(Topology topology, Cell cell, Cell target) {
    const Point heading = normalised(centreOf(topology, target) - centreOf(topology, cell));
    unsigned sides = 0;
    for (int side = 0; side < sideCount(topology); ++side) {
        sides |= dot(heading, sideNormal(topology, side)) > 0.6 ? 1U << side : 0;
    }
    return static_cast<std::uint8_t>(sides);
}

/// Between hexes, a unit off the centre line may clip a third. With a fence on its far side, it would be sent back for
/// ever.
bool isFencedFromFlank(const CostGrid& grid, Cell cell, int side) {
    const Topology topology = grid.shape().topology;
    const auto isCutOff = [&](int turn) {
        const Cell flank = neighbour(topology, cell, (side + turn) % 6);
        return grid.canStand(flank) && !grid.canStepBothWays(flank, (side + 6 - turn) % 6);
    };
    return isHex(topology) && grid.hasFences() && (isCutOff(1) || isCutOff(5));
}

} // namespace

void followField(const CostGrid& grid, const FlowField& field, Unit& unit) {
    const Topology topology = grid.shape().topology;
    const std::uint8_t arrow = field.arrowAt(unit.cell);
    const Point offCentre = unit.position - centreOf(topology, unit.cell);
    const double cost = grid.costAt(unit.cell);
    unit.headedSides = 0;
    unit.stranded = arrow == FlowField::unreachableArrow;
    if (unit.stranded) {
        unit.wanted = {};
        return;
    }

    unit.toGo = field.costAt(unit.cell);
    unit.patience -= crowdStep;
    if (unit.toGo < unit.leastToGo) {
        constexpr double cellsOfPatience = 4;
        unit.leastToGo = unit.toGo;
        unit.patience = cellsOfPatience / speedOn(cost);
    }

    Point way = offCentre * -1;
    if (const std::optional<Cell> next = field.next(unit.cell)) {
        if (const auto target = arrow == linkArrow ? std::nullopt : roundCorner(grid, unit.cell, arrow)) {
            unit.headedSides = sidesTowards(topology, unit.cell, *target);
            // Keeping some of its distance from the centre line lets a crowd flow abreast, and not in single file.
            constexpr double laneKeeping = 0.6;
            const Point justBeyond = (centreOf(topology, *target) - centreOf(topology, unit.cell)) * 0.6;
            way = isFencedFromFlank(grid, unit.cell, arrow)
                      ? justBeyond - offCentre
                      : centreOf(topology, *target) + offCentre * laneKeeping - unit.position;
        } else if (lengthOf(offCentre) < closeEnough) {
            unit.transit = {*next, secondsInLink(grid.moveBetween(unit.cell, *next).cost)};
        }
    }
    constexpr double slowingCells = 2;
    const double arrival = std::min(1.0, 0.6 + 0.4 * unit.toGo / cost / slowingCells);
    unit.wanted = normalised(way) * (speedOn(cost) * arrival);
}

bool hasArrived(const FlowField& field, const Unit& unit) {
    return field.arrowAt(unit.cell) == goalArrow &&
           lengthOf(unit.position - centreOf(field.shape().topology, unit.cell)) < closeEnough;
}

} // namespace navkiln
