#pragma once

#include "app/editor/document/latest_job.h"
#include "app/render/overlay.h"
#include "core/playtest/crowd_run.h"

namespace navkiln {

/// One moment of a crowd, ready to draw.
struct CrowdFrame {
    std::vector<Unit> units;
    double radius = 0;
    int agentSize = 1;
    double seconds = 0;
    std::size_t arrived = 0;
    std::size_t stranded = 0;
    std::vector<Cohort> cohorts;
    std::vector<std::string> cohortNames;
    std::vector<std::string> blockedStarts;
    PlanningCounts counts;
    PlanningWork work;
    std::vector<Cell> goals;
    std::vector<std::string> shutDoors;
    std::shared_ptr<const Overlay> congestion;
    QString obstacle; ///< Why there is no crowd.
};

/// Runs a crowd in the background, since a new field on a large map takes longer than a frame.
class CrowdPlayer : public QObject {
    Q_OBJECT

public:
    CrowdPlayer();

    void restart(const Level& level, std::shared_ptr<const Bake> bake, const CrowdSetup& setup);
    void changeLevel(const Level& level);
    void moveGoal(Cell goal);
    void setDoor(const std::string& door, bool shut);
    void setAvoidance(Avoidance avoidance);

    /// Time that the simulation cannot keep up with is dropped.
    void advance(double seconds);

    const CrowdFrame& frame() const { return frame_; }
    bool isBusy() const { return job_.isBusy(); }

signals:
    void frameChanged();

private:
    /// Only the one running job touches it.
    struct Stage;
    struct Orders {
        std::optional<Level> level;
        std::optional<Cell> goal;
        std::map<std::string, bool> doors;
        std::optional<Avoidance> avoidance;
        int steps = 0;
    };

    Orders& orders();
    void dispatch();

    std::shared_ptr<Stage> stage_;
    std::optional<Orders> orders_;
    double secondsDue_ = 0;
    CrowdFrame frame_;
    LatestJob job_;
};

} // namespace navkiln
