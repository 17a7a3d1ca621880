#include "core/playtest/crowd_run.h"

#include "core/bake/route_plan.h"
#include "core/level/agent_grid.h"

namespace navkiln {
namespace {

Field fieldToFollow(const Level& level, const std::string& name) {
    if (!name.empty()) {
        return entryNamed(level.fields, "field", name);
    }
    Field field;
    for (const Marker& marker : level.markers) {
        if (marker.kind == MarkerKind::Goal) {
            field.goals.push_back(marker.name);
        }
    }
    if (field.goals.empty()) {
        throw NoCrowd("the crowd has nowhere to go: add a goal marker, or choose a field");
    }
    return field;
}

/// Each leg of a baked route ends where it first comes to its stop.
void learnLegs(PathCache& paths, std::span<const Cell> walk, std::span<const Cell> stops) {
    for (const Cell stop : stops.subspan(1)) {
        const auto end = std::ranges::find(walk, stop);
        if (end != walk.end()) {
            paths.learn({walk.begin(), end + 1});
            walk = {end, walk.end()};
        }
    }
}

} // namespace

CrowdRun::CrowdRun(Level level, const Bake* bake, const CrowdSetup& setup)
    : level_(std::move(level)), field_(fieldToFollow(level_, setup.field)),
      profile_(level_, field_.agent, field_.closed) {
    crowd_.emplace(gridFor(profile_), agent().size, setup.seed);
    crowd_->setAvoidance(setup.avoidance);
    crowd_->setRouting(setup.routing);
    const CostGrid& grid = crowd_->grid();
    const auto startsAt = [&](const std::vector<std::string>& names, const std::string& what, bool onlyFirst) {
        std::vector<std::vector<Cell>> starts;
        for (const std::string& name : names) {
            if (std::vector<Cell> places = placesOf(grid, entryNamed(level_.markers, "marker", name).area());
                places.empty()) {
                blockedStarts_.push_back(name);
            } else if (starts.empty() || !onlyFirst) {
                starts.push_back(std::move(places));
                cohortNames_.push_back(name);
            }
        }
        if (starts.empty()) {
            throw NoCrowd("the crowd needs " + what + " where " + profile_.description() + " can stand");
        }
        return starts;
    };
    const std::vector<Area> spawns = areasOfKind(level_, MarkerKind::Spawn);
    const std::vector<Area> goals = markerAreas(level_, field_.goals);
    const std::size_t opposed = setup.marching == Marching::Opposed ? setup.units / 2 : 0;
    const bool isSquad = setup.marching == Marching::Squad;
    const Stream outward{startsAt(namesOfKind(level_, MarkerKind::Spawn), "a spawn marker", isSquad),
                         positionsAt(grid, goals), setup.units - opposed, isSquad};
    crowd_->addStream(outward);
    if (opposed > 0) {
        crowd_->addStream({startsAt(field_.goals, "a goal", false), placesOf(grid, spawns), opposed});
    }
    if (setup.guards) {
        addGuards(bakeState(level_, bake) == BakeState::Fresh ? bake : nullptr);
    }
}

const Agent& CrowdRun::agent() const {
    return agentNamed(level_, profile_.agent);
}

void CrowdRun::addGuards(const Bake* bake) {
    for (const Route& route : level_.routes) {
        if (!route.loop) {
            continue;
        }
        const AgentProfile profile(level_, route.agent, route.closed);
        std::shared_ptr<PathCache>& paths = guardPaths_[profile];
        if (!paths) {
            paths = std::make_shared<PathCache>(gridFor(profile));
        }
        std::vector<Cell> stops = routeStopCells(level_, route, paths->grid());
        if (const BakedRoute* baked = bake != nullptr ? findNamed(bake->routes, route.name) : nullptr) {
            learnLegs(*paths, baked->cells, stops);
        }
        stops.pop_back();
        crowd_->addPatrol(std::move(stops), paths);
    }
}

std::vector<std::string> CrowdRun::closedFor(const AgentProfile& profile) const {
    std::vector<std::string> closed;
    for (const Door& door : level_.doors) {
        const auto set = doors_.find(door.name);
        if (set != doors_.end() ? set->second : std::ranges::binary_search(profile.closed, door.name)) {
            closed.push_back(door.name);
        }
    }
    return closed;
}

std::shared_ptr<const CostGrid> CrowdRun::gridFor(const AgentProfile& profile) const {
    return SearchContext(level_, {}, cache_).grid({level_, profile.agent, closedFor(profile)});
}

void CrowdRun::updateGrids() {
    cache_->noteEdit();
    for (const auto& [profile, paths] : guardPaths_) {
        paths->changeGrid(gridFor(profile));
    }
    crowd_->changeGrid(gridFor(profile_));
}

void CrowdRun::changeLevel(Level level) {
    level_ = std::move(level);
    updateGrids();
}

void CrowdRun::setDoor(const std::string& door, bool shut) {
    doors_[door] = shut;
    updateGrids();
}

PlanningWork CrowdRun::compareWork(StopToken stop) const {
    const CostGrid& grid = crowd_->grid();
    const std::vector<Cell>& goals = crowd_->goals(0);
    const FlowField field(grid, goals, stop);
    PlanningWork work;
    forEachCell(grid.shape(), [&](Cell cell, std::size_t) { work.field += field.costAt(cell) != blockedCost ? 1 : 0; });

    std::vector<Cell> starts;
    for (const Unit& unit : crowd_->units()) {
        if (unit.role != Unit::Role::Guard && unit.group == 0) {
            starts.push_back(unit.cell);
        }
    }
    // Fewer on a huge map, where one search can take a second.
    const std::size_t affordable = std::clamp<std::size_t>(4'000'000 / (work.field + 1), 1, 32);
    const std::size_t samples = std::min(starts.size(), affordable);
    PathFinder finder(grid);
    for (std::size_t sample = 0; sample < samples; ++sample) {
        const Cell start = starts[sample * starts.size() / samples];
        Cell goal = start;
        while (const auto next = field.next(goal)) {
            goal = *next;
        }
        goal = field.costAt(start) == blockedCost ? goals.front() : goal;
        work.searches += finder.find(start, goal, Algorithm::AStar, {}, stop).expanded;
    }
    work.searches = samples == 0 ? 0 : work.searches * starts.size() / samples;
    return work;
}

std::array<RoutingTrial, 2> compareRoutings(const Level& level, CrowdSetup setup, double seconds,
                                            const std::function<void(CrowdRun&)>& prepare, StopToken stop) {
    const auto trial = [&](Routing routing) {
        setup.routing = routing;
        CrowdRun run(level, nullptr, setup);
        prepare(run);
        Crowd& crowd = run.crowd();
        const auto isOnItsWay = [](const Unit& unit) { return unit.role != Unit::Role::Guard && !unit.stranded; };
        for (auto steps = std::lround(seconds * crowdStepsInSecond);
             steps > 0 && std::ranges::any_of(crowd.units(), isOnItsWay); --steps) {
            stop.throwIfRequested();
            crowd.step(stop);
        }
        return RoutingTrial{routing, crowd.everyone(), crowd.cohorts()};
    };
    return {trial(Routing::Plain), trial(Routing::Congestion)};
}

} // namespace navkiln
