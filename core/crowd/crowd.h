#pragma once

#include "core/crowd/congestion.h"
#include "core/crowd/formation.h"
#include "core/crowd/guard.h"
#include "core/crowd/solver.h"

#include <random>

namespace navkiln {

constexpr int maxUnits = 100'000;

/// Units that share their starts and one flow field.
struct Stream {
    std::vector<std::vector<Cell>> starts; ///< The places of each: at least one start, with at least one.
    std::vector<Cell> goals;
    std::size_t units = 0;
    bool inFormation = false;
};

/// The units that set out from one start.
struct Cohort {
    std::size_t units = 0;
    std::size_t arrived = 0;
    double totalSeconds = 0; ///< Of those that have arrived.
    double lastSeconds = 0;
    std::vector<std::size_t> arrivals{0}; ///< After each whole second, from 0.

    double meanSeconds() const { return arrived == 0 ? blockedCost : totalSeconds / static_cast<double>(arrived); }
};

/// The playtest's units, which cross a map at a fixed time step. The same calls and seed give the same positions.
class Crowd {
public:
    Crowd(std::shared_ptr<const CostGrid> grid, int agentSize, std::uint32_t seed);

    void addStream(const Stream& stream);
    /// One guard, who starts on the first stop. `paths` may be on another agent's grid, and is its owner's to change.
    void addPatrol(std::vector<Cell> stops, std::shared_ptr<PathCache> paths);

    void setAvoidance(Avoidance avoidance) { solver_.setAvoidance(avoidance); }
    void setRouting(Routing routing) { routing_ = routing; }
    void setGoals(std::size_t stream, std::vector<Cell> goals);
    /// The same shape of map with other walls and costs. A unit that is walled in steps to the nearest free cell.
    void changeGrid(std::shared_ptr<const CostGrid> grid);

    /// Advances by crowdStep. Throws Stopped, and is then of no more use.
    void step(StopToken stop = {});

    const CostGrid& grid() const { return *grid_; }
    double radius() const { return radius_; }
    double seconds() const { return static_cast<double>(steps_) / crowdStepsInSecond; }
    const std::vector<Cell>& goals(std::size_t stream) const { return flows_[stream].field.goals(); }

    /// Those that have not arrived, and the guards.
    std::span<const Unit> units() const { return solver_.units(); }
    std::size_t arrived() const { return everyone_.arrived; }
    /// Guards are not counted.
    std::size_t stranded() const;
    /// How many had arrived after each whole second, from 0.
    const std::vector<std::size_t>& arrivals() const { return everyone_.arrivals; }
    const Cohort& everyone() const { return everyone_; }
    /// For each start of each stream.
    const std::vector<Cohort>& cohorts() const { return cohorts_; }
    /// Row-major: the seconds that units have lost in each cell to being held up.
    const std::vector<float>& delays() const { return delays_; }
    const PlanningCounts& counts() const { return counts_; }

private:
    struct Flow {
        SharedField field;
        std::optional<Formation> formation;
        std::optional<FlowField> aroundJams; ///< Followed in place of `field` while there is one.
    };

    const FlowField& fieldAt(const Unit& unit, StopToken stop);
    void plan(Unit& unit, StopToken stop);
    void formUp(std::size_t stream, StopToken stop);
    void routeAroundJams(StopToken stop);
    void keepOnGround(Unit& unit);

    std::shared_ptr<const CostGrid> grid_;
    double radius_;
    std::mt19937 random_;
    CrowdSolver solver_;
    Routing routing_ = Routing::Plain;
    Congestion congestion_;
    std::vector<Flow> flows_;
    std::vector<Guard> guards_;

    std::size_t steps_ = 0;
    Cohort everyone_;
    std::vector<Cohort> cohorts_;
    std::vector<float> delays_;
    PlanningCounts counts_;
    std::size_t fieldsSeen_ = 0; ///< Progress on an older field says nothing about a new one.
};

} // namespace navkiln
