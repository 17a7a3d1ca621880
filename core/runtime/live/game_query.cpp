#include "core/runtime/live/game_query.h"

#include "core/search/analyses/nearest.h"
#include "core/search/smoothing/smoothing.h"

namespace navkiln::runtime {

PathFinder& FollowingFinder::on(const Lease& map) {
    if (!finder_) {
        finder_.emplace(map->grid());
    } else if (revision_ != map->revision()) {
        finder_->follow(map->grid());
    }
    revision_ = map->revision();
    finder_->use(map.preprocessing());
    return *finder_;
}

QueryCosts& GameQuery::newCosts() {
    newCosts_.closedCells.clear();
    newCosts_.terrainCosts.clear();
    newCosts_.extraCosts.clear();
    return newCosts_;
}

void GameQuery::useNewCosts() {
    endSearch();
    ground_.swapCosts(newCosts_);
}

void GameQuery::endSearch() {
    stage_ = Stage::Idle;
    map_ = {};
}

void GameQuery::takeMap(const Method& method) {
    endSearch();
    map_ = maps_.lease(method.algorithm);
    finder_ = &following_.on(map_);
    smooths_ = method.smooths;
    if (hasCosts()) {
        ground_.follow(map_->ground(), map_->revision());
    }
}

bool GameQuery::mayReach(Cell from, Cell to) {
    // Of a query's costs, only those of terrains can open a way.
    return !ground_.costs().terrainCosts.empty() || map_->reach().reaches(from, to, reachScratch_);
}

void GameQuery::startFlexible(Cell from, const Method& method) {
    const SearchSettings& settings = method.settings;
    const Heuristic heuristic = resolveHeuristic(settings.heuristic, map_->grid().shape());
    const double scale = finder_->scaleFor(settings);
    FlexibleSearch::Request request{
        .starts = {&from, 1}, .goals = goals_, .heuristic = heuristic, .scale = scale * settings.weight};
    if (hasCosts()) {
        request.scale = settings.scale.value_or(ground_.safeScale(scale, heuristic)) * settings.weight;
        flexible_.begin(ground_, request);
    } else {
        flexible_.begin(map_->grid(), request);
    }
    stage_ = Stage::Flexible;
}

void GameQuery::startPath(Cell from, Cell to, const Method& method) {
    if (!mayReach(from, to)) {
        stage_ = Stage::Unreachable;
    } else if (hasCosts()) {
        goals_.assign(1, to);
        startFlexible(from, method);
        stage_ = flexible_.hasGoal() ? stage_ : Stage::Unreachable;
    } else {
        method.onlyStops ? finder_->beginStops(from, to) : finder_->begin(from, to, method.algorithm, method.settings);
        stage_ = Stage::Tuned;
    }
}

void GameQuery::beginPath(Cell from, Cell to, const Method& method) {
    takeMap(method);
    startPath(from, to, method);
}

void GameQuery::beginPathToAny(Cell from, const navkiln_cell* goals, std::size_t count, const Method& method) {
    takeMap(method);
    givenGoals_.clear();
    appendCells(goals, count, givenGoals_);
    goals_ = givenGoals_;
    if (ground_.costs().terrainCosts.empty()) {
        map_->reach().withReachOf(from, reachScratch_,
                                  [&](auto isReached) { std::erase_if(goals_, std::not_fn(isReached)); });
    }
    startFlexible(from, method);
    stage_ = flexible_.hasGoal() ? stage_ : Stage::Unreachable;
}

void GameQuery::beginTautPath(Point from, Point to, double clearance) {
    takeMap({.algorithm = Algorithm::NavMesh});
    const Topology topology = map_->grid().shape().topology;
    const bool isReached = mayReach(cellAt(topology, from), cellAt(topology, to));
    if (isReached) {
        finder_->beginTaut(from, to, clearance);
    }
    stage_ = isReached ? Stage::Tuned : Stage::Unreachable;
}

navkiln_status GameQuery::findPathTowards(Cell from, Cell to, const Method& method, navkiln_path& path) {
    takeMap(method);
    const GridShape& shape = map_->grid().shape();
    std::optional<Cell> nearest;
    if (hasCosts()) {
        goals_.assign(1, to);
        startFlexible(from, method);
        const Path& found = *flexible_.advance(SIZE_MAX);
        if (found.expanded > 0) {
            nearest = nearestWhere(shape, to, blockedCost, [&](Cell cell) { return flexible_.isClosed(cell); });
        }
        finish(nearest ? flexible_.pathTo(*nearest) : found, path);
    } else {
        map_->reach().withReachOf(from, reachScratch_, [&](auto isReached) {
            nearest = isReached(from) ? nearestWhere(shape, to, blockedCost, std::cref(isReached)) : std::nullopt;
        });
        startPath(from, nearest.value_or(to), method);
        nearest = continuePath(SIZE_MAX, path) == NAVKILN_OK ? nearest : std::nullopt;
    }
    return !nearest ? NAVKILN_NO_PATH : nearest == to ? NAVKILN_OK : NAVKILN_PARTIAL;
}

navkiln_status GameQuery::continuePath(std::size_t expansions, navkiln_path& path) {
    const Stage stage = std::exchange(stage_, Stage::Idle);
    if (stage == Stage::Unreachable) {
        return finish({}, path);
    }
    if (const Path* found = stage == Stage::Tuned ? finder_->advance(expansions) : flexible_.advance(expansions)) {
        return finish(*found, path);
    }
    stage_ = stage;
    return NAVKILN_IN_PROGRESS;
}

void GameQuery::smooth(const Path& found) {
    if (!hasCosts()) {
        return smoothWalk(map_->grid(), found, path_.waypoints);
    }
    // A straight line would not pay the extra costs that the search went round.
    const CostGrid& grid = ground_.lazy().grid();
    ground_.lazy().prepare(boundsOf(found.cells).grown(1));
    smoothWalk(
        grid, found,
        [&](Cell cell) { return grid.shape().contains(cell) && ground_.extraCostAt(grid.layout().indexOf(cell)) > 0; },
        path_.waypoints);
}

navkiln_status GameQuery::finish(const Path& found, navkiln_path& path) {
    if (found.found) {
        if (smooths_) {
            smooth(found);
        }
        found.points.empty() ? path_.fill(level_.placement(), found.cells, smooths_)
                             : path_.fillTaut(level_.placement(), found);
        path = path_.view(found.cost, found.expanded);
    }
    endSearch();
    return found.found ? NAVKILN_OK : NAVKILN_NO_PATH;
}

navkiln_range GameQuery::findRange(Cell from, double budget) {
    takeMap({});
    const FlexibleSearch::Request request{.starts = {&from, 1}, .budget = budget};
    hasCosts() ? flexible_.begin(ground_, request) : flexible_.begin(map_->grid(), request);
    flexible_.advance(SIZE_MAX);

    const std::span closed = flexible_.closed();
    rangeCells_.resize(closed.size());
    rangeCosts_.resize(closed.size());
    rangePrevious_.resize(closed.size());
    rangeIndices_.resize(closed.size());
    for (std::uint32_t index = 0; index < closed.size(); ++index) {
        rangeCells_[index] = toC(map_->grid().layout().cellOf(closed[index]));
        rangeCosts_[index] = flexible_.costOf(closed[index]);
        rangeIndices_[index] = {closed[index], index};
    }
    std::ranges::sort(rangeIndices_);
    std::ranges::transform(closed, rangePrevious_.begin(), [&](CellIndex cell) {
        return std::ranges::lower_bound(rangeIndices_, std::pair(flexible_.parentOf(cell), 0U))->second;
    });
    endSearch();
    return {0, rangeCells_.data(), rangeCosts_.data(), closed.size(), rangePrevious_.data()};
}

std::optional<RayHit> GameQuery::castRay(Point from, Point to) {
    if (!hasCosts()) {
        return navkiln::castRay(maps_.lease()->grid(), from, to, [](Cell) {});
    }
    takeMap({});
    const std::optional hit =
        navkiln::castRay(ground_.lazy().grid(), from, to, [&](Cell cell) { ground_.lazy().prepare(cell); });
    endSearch();
    return hit;
}

} // namespace navkiln::runtime
