#include "core/search/queries/path_finder.h"

#include "core/search/analyses/admissibility.h"
#include "core/search/hierarchy/hierarchy_search.h"
#include "core/search/mesh/mesh_search.h"
#include "core/search/prepared/jump_search.h"
#include "core/search/queries/bucket_search.h"
#include "core/search/queries/heap_search.h"

namespace navkiln {
namespace {

struct NoListener {
    void opened(Cell /*cell*/, Cell /*parent*/, double /*g*/) const {}
    void closed(Cell /*cell*/, double /*g*/) const {}
};

struct TraceListener {
    SearchTrace& trace;
    double ticksPerCost;

    void opened(Cell cell, Cell parent, double g) const { trace.open(cell, parent, g / ticksPerCost); }
    void closed(Cell cell, double /*g*/) const { trace.close(cell); }
};

struct VisitListener {
    const std::function<void(Cell, double)>& visit;
    double ticksPerCost;

    void opened(Cell /*cell*/, Cell /*parent*/, double /*g*/) const {}
    void closed(Cell cell, double g) const { visit(cell, g / ticksPerCost); }
};

} // namespace

struct PathFinder::Workspace {
    /// `MeshGuide` is the hierarchy, finding the walk that a long search of the mesh keeps near.
    /// `HeapTrial` is the heap, for as long as it seems to head straight for the goal. That spares a short query, or
    /// one across open ground, the buckets' memory and their habit of expanding every cell that ties.
    enum class Stage { Over, Heap, HeapTrial, Buckets, Jumps, Hierarchy, MeshGuide, Mesh };

    Workspace(const CostGrid& searched, const Preprocessing& prepared) : grid(searched), tickCosts(searched) {
        use(prepared);
    }

    void follow(const CostGrid& next) {
        stage = Stage::Over;
        if (next.moveKindsId() != grid.moveKindsId()) {
            tickCosts = TickCosts(next);
            isNarrow = fitsNarrowLabels(tickCosts);
            safeScales = {};
            if (buckets && isNarrow) {
                buckets->reprice();
            }
        }
        grid = next;
    }

    /// Jumps are only ever given for the one grid that their table was made on, so their search needs no new prices.
    void use(const Preprocessing& prepared) {
        stage = Stage::Over;
        preprocessing = prepared;
        if (!preprocessing.jumps.empty() && !jumps) {
            jumps.emplace(grid, tickCosts, preprocessing);
        } else if (preprocessing.jumps.empty() && !preprocessing.landmarks.costs.empty() && isNarrow && !buckets) {
            buckets.emplace(grid, tickCosts, preprocessing.landmarks);
        }
    }

    void beginHierarchy(Cell start, Cell goal, HierarchySearch::Detail detail, SearchTrace* trace) {
        stage = Stage::Over;
        path.clear();
        if (preprocessing.hierarchy == nullptr) {
            throwOrAbort(UnfitSearch("no hierarchy has been prepared for this level"));
        }
        (clusters ? *clusters : clusters.emplace(grid)).use(*preprocessing.hierarchy, scaleFor({}));
        if (grid.canStand(start) && grid.canStand(goal)) {
            clusters->begin(start, goal, detail, trace);
            stage = Stage::Hierarchy;
        }
    }

    void beginMesh(const MeshRequest& request) {
        stage = Stage::Over;
        path.clear();
        if (preprocessing.mesh == nullptr) {
            throwOrAbort(UnfitSearch(isHex(grid.shape().topology) ? whyNoMesh(grid.shape())
                                                                  : "no navmesh has been prepared for this level"));
        }
        polygons.use(*preprocessing.mesh);
        meshRequest = request;
        const Cell start = cellAt(grid.shape().topology, request.start);
        const Cell goal = cellAt(grid.shape().topology, request.goal);
        if (!grid.canStand(start) || !grid.canStand(goal)) {
            return;
        }
        if (preprocessing.hierarchy != nullptr && meshNeedsGuide(CellRect::spanning(start, goal))) {
            beginHierarchy(start, goal, HierarchySearch::Detail::Cells, nullptr);
            stage = Stage::MeshGuide;
        } else {
            polygons.begin(request, {});
            stage = Stage::Mesh;
        }
    }

    /// False for an algorithm that searches the cells themselves.
    bool beginNetwork(Cell start, Cell goal, Algorithm algorithm, SearchTrace* trace) {
        if (algorithm != Algorithm::Hierarchy && algorithm != Algorithm::NavMesh) {
            return false;
        }
        plan(start, goal, Algorithm::Auto, {}, trace);
        const Topology topology = grid.shape().topology;
        algorithm == Algorithm::NavMesh
            ? beginMesh({centreOf(topology, start), centreOf(topology, goal), usualClearance, trace})
            : beginHierarchy(start, goal, HierarchySearch::Detail::Cells, trace);
        return true;
    }

    void advanceNetworkTo(std::size_t expanded, StopToken stop) {
        if (stage == Stage::MeshGuide && clusters->advance(expanded, path, stop)) {
            stage = path.found ? Stage::Mesh : Stage::Over;
            polygons.begin(meshRequest, path.cells);
            const std::size_t soFar = path.expanded;
            path.clear();
            path.expanded = soFar;
        }
        if ((stage == Stage::Hierarchy && clusters->advance(expanded, path, stop)) ||
            (stage == Stage::Mesh && polygons.advance(expanded, path, stop))) {
            stage = Stage::Over;
        }
    }

    double scaleFor(const SearchSettings& settings) {
        if (settings.scale) {
            return *settings.scale;
        }
        std::optional<double>& known = safeScales[static_cast<std::size_t>(settings.heuristic)];
        if (!known) {
            known = scaleInUse(grid, settings);
        }
        return *known;
    }

    Ranking rank(Cell start, Cell goal, Heuristic heuristic, double factor, bool greedy) const {
        // Where the heuristic and the grid agree on a diagonal, they must agree on its ticks too.
        const GridShape& shape = grid.shape();
        double diagonal = assumedDiagonal(heuristic, shape);
        if (shape.topology == Topology::Square8 && diagonal == shape.diagonalCost) {
            diagonal = tickCosts.diagonalLength;
        }
        const double straight = tickCosts.ticksOf(factor);
        return {.topology = shape.topology,
                .start = start,
                .goal = goal,
                .heuristic = heuristic,
                .straight = straight,
                .diagonal = diagonal == 2 ? 2 * straight : tickCosts.ticksOf(factor * diagonal),
                .gShare = greedy ? 0.0 : 1.0};
    }

    /// Absent when the agent cannot stand at one of the ends.
    std::optional<Ranking> plan(Cell start, Cell goal, Algorithm algorithm, const SearchSettings& settings,
                                SearchTrace* trace) {
        const SearchSettings used = algorithm == Algorithm::Dijkstra ? SearchSettings{Heuristic::Zero, 0}
                                    : isExact(algorithm)             ? SearchSettings{}
                                                                     : settings;
        if (const std::string refusal = algorithm == Algorithm::Jps ? whyNoJumpPoints(grid) : ""; !refusal.empty()) {
            throwOrAbort(UnfitSearch(refusal));
        }
        if (!heuristicFits(used.heuristic, grid.shape().topology)) {
            throwOrAbort(UnfitSearch("the " + nameOf(used.heuristic) + " heuristic needs a hex grid, and this one is " +
                                     nameOf(grid.shape().topology)));
        }
        const Heuristic heuristic = resolveHeuristic(used.heuristic, grid.shape());
        const double scale = scaleFor(used);
        if (trace != nullptr) {
            *trace = {.heuristic = heuristic,
                      .scale = scale,
                      .weight = used.weight,
                      .greedy = algorithm == Algorithm::Greedy,
                      .limit = trace->limit};
        }
        if (!grid.canStand(start) || !grid.canStand(goal)) {
            return std::nullopt;
        }
        Ranking ranking = rank(start, goal, heuristic, scale * used.weight, algorithm == Algorithm::Greedy);
        ranking.jumps = algorithm == Algorithm::Jps;
        return ranking;
    }

    Ranking rankWithoutGoal(Cell start) const {
        const Cell inPadding{-1, -1};
        return rank(start, inPadding, Heuristic::Zero, 0, false);
    }

    template <typename Listener>
    void searchHeap(const Ranking& ranking, StopToken stop, const Listener listener) {
        stage = Stage::Over;
        path.clear();
        heap.begin(ranking, listener);
        heap.advance(expansionLimit, path, stop, listener);
    }

    void begin(Cell start, Cell goal, Algorithm algorithm, const SearchSettings& settings) {
        stage = Stage::Over;
        path.clear();
        if (algorithm == Algorithm::Auto && jumps && !preprocessing.jumps.empty()) {
            if (grid.canStand(start) && grid.canStand(goal)) {
                jumps->begin(start, goal);
                stage = Stage::Jumps;
            }
            return;
        }
        const std::optional<Ranking> ranking = plan(start, goal, algorithm, settings, nullptr);
        if (!ranking) {
            return;
        }
        inProgress = *ranking;
        const bool canUseBuckets = algorithm == Algorithm::Auto && isNarrow;
        if (canUseBuckets && landmarksShowDetour(start, goal)) {
            beginBuckets();
        } else {
            heap.begin(inProgress, NoListener{});
            stage = canUseBuckets ? Stage::HeapTrial : Stage::Heap;
        }
    }

    /// Whether they know the way to cost more than the heuristic says, so that the heap would not head straight there.
    bool landmarksShowDetour(Cell start, Cell goal) const {
        const Landmarks& landmarks = preprocessing.landmarks;
        return !landmarks.costs.empty() && Landmarks::bound(landmarks.costs[grid.layout().indexOf(start)],
                                                            landmarks.costs[grid.layout().indexOf(goal)]) *
                                                   landmarks.ticksInUnit(tickCosts.ticksPerCost) >
                                               inProgress.distance(start, goal);
    }

    void beginBuckets() {
        (buckets ? *buckets : buckets.emplace(grid, tickCosts, preprocessing.landmarks)).begin(inProgress);
        stage = Stage::Buckets;
    }

    /// Works until the search is over, or has expanded this many cells since it began.
    void advanceTo(std::size_t expanded, StopToken stop) {
        advanceNetworkTo(expanded, stop);
        if (stage == Stage::HeapTrial) {
            const Cell gap = inProgress.goal - inProgress.start;
            const std::size_t patience = 128 + std::abs(gap.x) + std::abs(gap.y);
            if (heap.advance(std::min(expanded, patience) - path.expanded, path, stop, NoListener{})) {
                stage = Stage::Over;
            } else if (path.expanded == patience) {
                beginBuckets();
            }
        }
        if (stage == Stage::Buckets && buckets) {
            const BucketSearch::Progress progress = buckets->advance(expanded - path.expanded, path, stop);
            if (progress == BucketSearch::Progress::GaveUp) {
                heap.begin(inProgress, NoListener{});
                stage = Stage::Heap;
            } else if (progress == BucketSearch::Progress::Done) {
                stage = Stage::Over;
            }
        }
        if ((stage == Stage::Heap && heap.advance(expanded - path.expanded, path, stop, NoListener{})) ||
            (stage == Stage::Jumps && jumps && jumps->advance(expanded - path.expanded, path, stop))) {
            stage = Stage::Over;
        }
    }

    CostGrid grid;
    Preprocessing preprocessing;
    TickCosts tickCosts;
    bool isNarrow = fitsNarrowLabels(tickCosts);
    std::array<std::optional<double>, Spelling<Heuristic>::names.size()> safeScales;
    std::size_t expansionLimit = std::numeric_limits<std::size_t>::max();

    HeapSearch heap{grid, tickCosts};
    std::optional<BucketSearch> buckets;
    std::optional<JumpSearch> jumps;
    std::optional<HierarchySearch> clusters;
    MeshSearch polygons;
    MeshRequest meshRequest;
    Stage stage = Stage::Over;
    Ranking inProgress;
    Path path;
};

PathFinder::PathFinder(const CostGrid& grid, const Preprocessing& preprocessing)
    : workspace_(std::make_unique<Workspace>(grid, preprocessing)) {}

PathFinder::~PathFinder() = default;

void PathFinder::follow(const CostGrid& grid) {
    workspace_->follow(grid);
}

void PathFinder::use(const Preprocessing& preprocessing) {
    workspace_->use(preprocessing);
}

double PathFinder::scaleFor(const SearchSettings& settings) {
    return workspace_->scaleFor(settings);
}

void PathFinder::limitExpansions(std::size_t limit) {
    workspace_->expansionLimit = limit;
}

void PathFinder::explore(Cell start, StopToken stop, SearchTrace& trace) {
    trace = {};
    if (workspace_->grid.canStand(start)) {
        workspace_->searchHeap(workspace_->rankWithoutGoal(start), stop,
                               TraceListener{trace, workspace_->tickCosts.ticksPerCost});
    }
}

void PathFinder::visitWithin(Cell start, double budget, StopToken stop,
                             const std::function<void(Cell, double)>& visit) {
    if (workspace_->grid.canStand(start)) {
        Ranking ranking = workspace_->rankWithoutGoal(start);
        // A cell that costs exactly the budget is in range, however its steps were rounded.
        ranking.gLimit = budget * workspace_->tickCosts.ticksPerCost * (1 + 5e-7);
        workspace_->searchHeap(ranking, stop, VisitListener{visit, workspace_->tickCosts.ticksPerCost});
    }
}

Path PathFinder::find(Cell start, Cell goal, Algorithm algorithm, const SearchSettings& settings, StopToken stop,
                      SearchTrace* trace) {
    if (workspace_->beginNetwork(start, goal, algorithm, trace)) {
        workspace_->advanceTo(std::numeric_limits<std::size_t>::max(), stop);
    } else if (trace == nullptr) {
        workspace_->begin(start, goal, algorithm, settings);
        workspace_->advanceTo(workspace_->expansionLimit, stop);
    } else if (const std::optional<Ranking> ranking = workspace_->plan(start, goal, algorithm, settings, trace)) {
        workspace_->searchHeap(*ranking, stop, TraceListener{*trace, workspace_->tickCosts.ticksPerCost});
    } else {
        return {};
    }
    return workspace_->path;
}

void PathFinder::begin(Cell start, Cell goal, Algorithm algorithm, const SearchSettings& settings) {
    if (!workspace_->beginNetwork(start, goal, algorithm, nullptr)) {
        workspace_->begin(start, goal, algorithm, settings);
    }
}

void PathFinder::beginStops(Cell start, Cell goal) {
    workspace_->beginHierarchy(start, goal, HierarchySearch::Detail::Stops, nullptr);
}

void PathFinder::beginTaut(Point start, Point goal, double clearance) {
    workspace_->beginMesh({start, goal, clearance});
}

const Path* PathFinder::advance(std::size_t expansions) {
    const std::size_t done = workspace_->path.expanded;
    workspace_->advanceTo(done + std::min(expansions, std::numeric_limits<std::size_t>::max() - done), {});
    return workspace_->stage == Workspace::Stage::Over ? &workspace_->path : nullptr;
}

} // namespace navkiln
