#include "core/crowd/steering.h"

#include "core/crowd/walls.h"

namespace navkiln {
namespace {

/// How near to the centre of a goal, or of the start of a link, counts as being there.
constexpr double closeEnough = 0.42;

/// The direction to head in on the way to the next cell. A body cannot graze a wall's corner, as the corner rule may
/// let a step. Absent for a diagonal between two walls.
std::optional<int> roundCorner(const CostGrid& grid, Cell cell, int direction) {
    if (!isDiagonal(grid.shape().topology, direction) || isInTheOpen(grid, cell) ||
        grid.isCornerOpen(cell, direction)) {
        return direction;
    }
    const std::optional<Cell> middle = grid.detourOf(cell, direction);
    const auto [first, second] = sidesOfDiagonal(direction);
    return middle ? std::optional(*middle == cell + squareDirections[first] ? first : second) : std::nullopt;
}

/// One side for a straight step, and two for a diagonal.
std::uint8_t sidesTowards(Topology topology, int direction) {
    const auto [first, second] =
        isDiagonal(topology, direction) ? sidesOfDiagonal(direction) : std::array{direction, direction};
    return static_cast<std::uint8_t>(1U << first | 1U << second);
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

void follow(const CostGrid& grid, const Signpost& signpost, double seconds, Unit& unit) {
    const Topology topology = grid.shape().topology;
    const std::uint8_t arrow = signpost.arrow;
    const Point offCentre = unit.position - centreOf(topology, unit.cell);
    const double cost = grid.costAt(unit.cell);
    unit.headedSides = 0;
    const bool isOpen = arrow == linkArrow  ? grid.moveBetween(unit.cell, signpost.next).cost != blockedCost
                        : arrow < linkArrow ? grid.canStep(unit.cell, arrow)
                                            : cost != blockedCost;
    unit.stranded = arrow == FlowField::unreachableArrow || !isOpen;
    if (unit.stranded) {
        unit.wanted = {};
        return;
    }

    unit.toGo = signpost.cost;

    unit.patience -= seconds;
    if (unit.toGo < unit.leastToGo) {
        constexpr double cellsOfPatience = 4;
        unit.leastToGo = unit.toGo;
        unit.furthest = unit.cell;
        unit.patience = cellsOfPatience / unit.topSpeed(grid);
    }

    Point way = offCentre * -1;
    if (arrow != goalArrow) {
        if (const auto direction = arrow == linkArrow ? std::nullopt : roundCorner(grid, unit.cell, arrow)) {
            const Point target = centreOf(topology, neighbour(topology, unit.cell, *direction));
            unit.headedSides = sidesTowards(topology, *direction);
            // Keeping some of its distance from the centre line lets a crowd flow abreast, and not in single file.
            constexpr double laneKeeping = 0.6;
            const Point justBeyond = (target - centreOf(topology, unit.cell)) * 0.6;
            way = isFencedFromFlank(grid, unit.cell, arrow) ? justBeyond - offCentre
                                                            : target + offCentre * laneKeeping - unit.position;
        } else if (lengthOf(offCentre) < closeEnough) {
            const Move move = grid.moveBetween(unit.cell, signpost.next);
            unit.transit = {.to = move.to, .seconds = secondsInLink(move.cost) / unit.pace, .link = move.link};
        }
    }
    constexpr double slowingCells = 2;
    const double arrival = std::min(1.0, 0.6 + 0.4 * unit.toGo / cost / slowingCells);
    unit.wanted = normalised(way) * (unit.topSpeed(grid) * arrival);
}

bool hasArrived(Topology topology, const Signpost& signpost, const Unit& unit) {
    return signpost.arrow == goalArrow && lengthOf(unit.position - centreOf(topology, unit.cell)) < closeEnough;
}

} // namespace navkiln
