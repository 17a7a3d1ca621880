#pragma once

#include "core/crowd/avoidance.h"

namespace navkiln {

/// Moves units past walls and each other, for the editor's playtest and for games. Its owner says where each wants to
/// go. The same calls give the same positions, on any number of threads.
class CrowdSolver {
public:
    void setAvoidance(Avoidance avoidance) { avoidance_ = avoidance; }
    void setLoop(ParallelLoop loop) { loop_ = std::move(loop); }

    bool hasIdsLeft() const { return lastId_ < std::numeric_limits<UnitId>::max(); }
    /// Gives it its id.
    Unit& add(const Unit& unit);
    /// Null when there is no such unit.
    Unit* find(UnitId id);
    /// Call it after changing a unit's radius or pace.
    void noteNewParameters() { areExtremesKnown_ = false; }
    /// It stays among units() until the next tidy() or plan().
    void remove(Unit& unit);
    void tidy();

    /// In the order of their ids.
    std::span<Unit> units() { return units_; }
    std::span<const Unit> units() const { return units_; }

    /// In how many equal steps so many seconds must be taken, so that no unit outruns its steering.
    int stepsFor(double seconds);

    /// The first half of a step. Moves on the units that are in links, and calls `steer(unit)` for the others, on any
    /// thread.
    template <typename Steer>
    void plan(Topology topology, double seconds, Steer steer) {
        tidy();
        inChunks(loop_, units_.size(), [&](std::size_t index) {
            if (Unit& unit = units_[index]; !unit.transit) {
                steer(unit);
            } else if (unit.transit->elapsed += seconds; unit.transit->elapsed >= unit.transit->seconds) {
                unit.placeAt(topology, unit.transit->to);
            }
        });
    }

    /// The second half. Guards are avoided, but not moved.
    void move(const CostGrid& grid, double seconds);

private:
    void findExtremes();

    Avoidance avoidance_ = Avoidance::Separation;
    ParallelLoop loop_;
    LargeArray<Unit> units_;
    UnitId lastId_ = 0;
    bool hasRemoved_ = false;
    bool areExtremesKnown_ = false;
    double largestRadius_ = 0;
    double fastestPace_ = 1;
    Neighbourhood neighbourhood_;
    LargeArray<Point> velocities_; ///< By the unit's index: what avoiding the others has made of the one that it wants.
};

/// For after the map has changed: a unit that is walled in steps to the nearest free cell. True if it had to.
bool leaveWall(const CostGrid& grid, Unit& unit);

} // namespace navkiln
