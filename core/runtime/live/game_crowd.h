#pragma once

#include "core/crowd/congestion.h"
#include "core/crowd/path_follower.h"
#include "core/crowd/solver.h"
#include "core/runtime/live/game_field.h"
#include "core/runtime/live/game_query.h"

#include <unordered_map>

namespace navkiln::runtime {

/// The solver on a game's level: what each unit follows, and what has happened to it.
class GameCrowd {
public:
    /// The level must outlive it.
    GameCrowd(const LiveLevel& level, std::size_t agent, Routing routing)
        : level_(level), agent_(agent), routing_(routing) {}

    const LiveLevel& level() const { return level_; }
    std::size_t agent() const { return agent_; }
    CrowdSolver& solver() { return solver_; }

    /// The position is on the map.
    void place(Unit& unit, Point position);
    void remove(Unit& unit);

    void stop(Unit& unit);
    void follow(Unit& unit, const GameField& field);
    /// At least one cell.
    void follow(Unit& unit, std::span<const Cell> cells);

    void advance(double seconds);
    /// Of the last advance().
    std::span<const navkiln_event> events() const { return events_; }

private:
    // A unit's group is one of these, or firstField plus an index in `guides_`.
    static constexpr std::uint32_t standing = 0;
    static constexpr std::uint32_t onPath = 1;
    static constexpr std::uint32_t firstField = 2;

    struct Guide {
        const GameField* field = nullptr;
        std::size_t followers = 0;
        std::uint64_t revision = 0;
        std::optional<FlowField> aroundJams; ///< Followed in place of `field` while there is one.

        Signpost at(Cell cell) const { return aroundJams ? aroundJams->at(cell) : field->at(cell); }
    };

    /// What steering a unit led to, for the part of a step that runs on one thread.
    enum class Outcome : std::uint8_t { Nothing, NeedsWay, Arrived, Stranded, EnteredTransit };

    void takeUpChanges(const Lease& map);
    void measureAgain();
    void step(const Lease& map, double seconds);
    Outcome steer(const CostGrid& grid, double seconds, Unit& unit);
    void report(const Lease& map, double seconds, Unit& unit, Outcome outcome);
    void reportLinksLeft();
    void routeAroundJams(const CostGrid& grid);

    const LiveLevel& level_;
    std::size_t agent_;
    Routing routing_;
    CrowdSolver solver_;
    Version version_ = 0;
    std::vector<Guide> guides_;
    std::unordered_map<UnitId, PathFollower> paths_;
    std::map<UnitId, const char*> inLinks_;
    Congestion congestion_;
    FollowingFinder finder_;
    RegionGraph::Scratch reachScratch_;
    LargeArray<Outcome> outcomes_; ///< By the unit's index.
    std::vector<navkiln_event> events_;
};

} // namespace navkiln::runtime
