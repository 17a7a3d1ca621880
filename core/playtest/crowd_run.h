#pragma once

#include "core/bake/bake.h"
#include "core/bake/search_context.h"
#include "core/base/error.h"
#include "core/crowd/crowd.h"
#include "core/level/agent_profile.h"

namespace navkiln {

enum class Marching { Loose, Squad, Opposed };
template <>
struct Spelling<Marching> {
    static constexpr std::array names{"loose", "squad", "opposed"};
};

struct CrowdSetup {
    std::string field; ///< Empty: the first agent heads for the goal markers.
    int units = 200;
    std::uint32_t seed = 1;
    Marching marching = Marching::Loose; ///< When opposed, half of the units go from the goals to the spawns.
    Avoidance avoidance = Avoidance::Separation;
    bool guards = false;
    Routing routing = Routing::Plain;
};

/// The level lacks what a crowd needs. what() says what to add.
struct NoCrowd : Error {
    using Error::Error;
};

/// Cells settled or expanded to give every unit its way.
struct PlanningWork {
    std::size_t field = 0;
    std::size_t searches = 0; ///< One A* for each unit, scaled up from an even sample of at most 32.
};

/// A crowd on a level: its spawns, one of its fields, its looped routes and its doors.
class CrowdRun {
public:
    /// Guards take their walks from `bake` if it is fresh. It may be null. Throws NoCrowd and UnknownName.
    CrowdRun(Level level, const Bake* bake, const CrowdSetup& setup);

    Crowd& crowd() { return *crowd_; }
    const Crowd& crowd() const { return *crowd_; }
    const Agent& agent() const;
    /// The marker that each of the crowd's cohorts set out from.
    const std::vector<std::string>& cohortNames() const { return cohortNames_; }
    /// The markers that no unit sets out from, since the agent cannot stand there.
    const std::vector<std::string>& blockedStarts() const { return blockedStarts_; }

    /// The same shape of map, with the same agents.
    void changeLevel(Level level);
    /// For everyone, whatever the field or a route says.
    void setDoor(const std::string& door, bool shut);
    std::vector<std::string> shutDoors() const { return closedFor(profile_); }

    /// For the first stream's units, where they are now. Throws Stopped.
    PlanningWork compareWork(StopToken stop = {}) const;

private:
    void addGuards(const Bake* bake);
    std::vector<std::string> closedFor(const AgentProfile& profile) const;
    std::shared_ptr<const CostGrid> gridFor(const AgentProfile& profile) const;
    void updateGrids();

    Level level_;
    std::shared_ptr<SearchCache> cache_ = std::make_shared<SearchCache>();
    Field field_;
    AgentProfile profile_;
    std::map<std::string, bool> doors_;
    std::optional<Crowd> crowd_;
    std::vector<std::string> cohortNames_;
    std::vector<std::string> blockedStarts_;
    std::map<AgentProfile, std::shared_ptr<PathCache>> guardPaths_;
};

/// How one crowd fared with one routing.
struct RoutingTrial {
    Routing routing = Routing::Plain;
    Cohort everyone;
    std::vector<Cohort> cohorts;
};

/// Runs the crowd with plain routing and then around congestion, each until nobody is on the way or the seconds are up.
/// `prepare` may shut doors and move the goal first. Throws as CrowdRun does, and Stopped.
std::array<RoutingTrial, 2> compareRoutings(const Level& level, CrowdSetup setup, double seconds,
                                            const std::function<void(CrowdRun&)>& prepare, StopToken stop = {});

} // namespace navkiln
