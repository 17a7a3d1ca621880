#include "core/parallel/parallel.h"
#include "core/search/hierarchy/hierarchy.h"
#include "core/search/mesh/nav_mesh.h"
#include "core/search/queries/path_finder.h"
#include "core/search/queries/replanner.h"
#include "tests/bench/search_bench.h"
#include "tests/bench/textbook_search.h"
#include "tests/bench/trials.h"

#include <QDir>
#include <QElapsedTimer>

namespace navkiln::bench {
namespace {

/// For each method: milliseconds a query, times faster than the textbook, and mean and worst cost over the cheapest.
void compareMethods(benchmark::State& state, const Ground& ground, const std::vector<ScenarioQuery>& queries) {
    const CostGrid grid(ground);
    const auto cells = static_cast<double>(ground.shape.cellCount());
    const auto count = static_cast<double>(queries.size());
    std::optional<ExactPreprocessing> exact;
    std::optional<Hierarchy> hierarchy;
    std::optional<NavMesh> mesh;
    QElapsedTimer clock;
    clock.start();
    exact.emplace(grid, [](std::size_t tasks, const auto& work) { parallelFor(tasks, coreCount(), work); });
    state.counters["landmarks_build_s"] = static_cast<double>(clock.elapsed()) / 1000;
    state.counters["hierarchy_build_s"] = cpuSeconds([&] { hierarchy.emplace(grid); });
    state.counters["mesh_build_s"] = cpuSeconds([&] { mesh.emplace(grid, MeshSeams()); });
    state.counters["hierarchy_bytes"] = static_cast<double>(hierarchy->bytes()) / cells;
    state.counters["mesh_bytes"] = static_cast<double>(mesh->bytes()) / cells;
    double covered = 0;
    std::ranges::for_each(mesh->boxes(), [&](CellRect box) { covered += box.width() * box.height(); });
    state.counters["mesh_cells_a_polygon"] = covered / static_cast<double>(mesh->boxes().size());

    TextbookSearch textbook(ground);
    std::vector<double> cheapest;
    const double baseline = cpuSeconds([&] {
        std::ranges::transform(queries, std::back_inserter(cheapest),
                               [&](const ScenarioQuery& query) { return textbook.query(query.start, query.goal); });
    });
    state.SetIterationTime(baseline / count);
    const auto measure = [&](const std::string& name, Algorithm algorithm, const Preprocessing& preprocessing) {
        PathFinder finder(grid, preprocessing);
        finder.find(queries[0].start, queries[0].goal, algorithm);
        std::vector<double> ratios;
        const double seconds = cpuSeconds([&] {
            for (const auto& [start, goal] : queries) {
                const double cost = finder.find(start, goal, algorithm).cost;
                ratios.push_back(start == goal ? 1 : cost / cheapest[ratios.size()]);
            }
        });
        state.counters[name + "_ms"] = 1000 * seconds / count;
        state.counters[name + "_faster"] = baseline / seconds;
        state.counters[name + "_mean"] = std::reduce(ratios.begin(), ratios.end()) / count;
        state.counters[name + "_worst"] = std::ranges::max(ratios);
    };
    measure("exact", Algorithm::Auto, {});
    measure("landmarks", Algorithm::Auto, exact->preprocessing());
    measure("hierarchy", Algorithm::Hierarchy, {.hierarchy = &*hierarchy});
    measure("mesh", Algorithm::NavMesh, {.hierarchy = &*hierarchy, .mesh = &*mesh});
    measure("mesh_unguided", Algorithm::NavMesh, {.mesh = &*mesh});
}

/// Those that span half of the map or more.
std::vector<ScenarioQuery> longQueries(const Ground& ground, std::size_t count) {
    std::vector<ScenarioQuery> queries = roadQueries(ground, 10 * count);
    std::erase_if(queries, [&](const ScenarioQuery& query) {
        return std::hypot(query.start.x - query.goal.x, query.start.y - query.goal.y) < ground.shape.width / 2.0;
    });
    queries.resize(std::min(count, queries.size()));
    return queries;
}

void methods(benchmark::State& state) {
    const Ground ground = makeLandscape(Topology::Square8, static_cast<int>(state.range(0)));
    while (state.KeepRunning()) {
        compareMethods(state, ground, longQueries(ground, 20));
    }
}

void methodsOnMap(benchmark::State& state, const QString& scenario) {
    const Ground ground = movingAiGround(scenario.chopped(5));
    while (state.KeepRunning()) {
        compareMethods(state, ground, someQueries(scenario, ground.shape));
    }
}

/// A unit walks, and again and again a 3×3 wall falls on its path ten cells ahead. The figures are means.
void changes(benchmark::State& state) {
    Ground ground = makeLandscape(Topology::Square8, static_cast<int>(state.range(0)));
    const auto wall =
        static_cast<std::uint8_t>(std::ranges::max_element(ground.terrainCosts) - ground.terrainCosts.begin());
    const auto [start, goal] = longQueries(ground, 1).front();
    const CostGrid first(ground);
    Replanner replanner(first, goal);
    while (state.KeepRunning()) {
        Path path;
        state.counters["first_ms"] = 1000 * cpuSeconds([&] { path = replanner.replan(first, start); });
        std::map<std::string, double> sums;
        int walls = 0;
        for (; walls < 20 && path.cells.size() > 50; ++walls) {
            forEachCell(CellRect::spanning(path.cells[30], path.cells[30]).grown(1).intersected(ground.shape.bounds()),
                        [&](Cell cell) { ground.terrain[ground.shape.offsetOf(cell)] = wall; });
            const Cell unit = path.cells[20];
            const CostGrid grid(ground);
            sums["repair_ms"] += 1000 * cpuSeconds([&] { path = replanner.replan(grid, unit); });
            sums["repair_cells"] += static_cast<double>(path.expanded);
            sums["fresh_ms"] += 1000 * cpuSeconds([&] {
                                    sums["fresh_cells"] +=
                                        static_cast<double>(PathFinder(grid).find(unit, goal).expanded);
                                });
        }
        for (const auto& [name, sum] : sums) {
            state.counters[name] = sum / walls;
        }
        state.SetIterationTime(sums["repair_ms"] / walls / 1000);
    }
}

BENCHMARK(methods)->Arg(1024)->Arg(4096)->Apply(once);
BENCHMARK(changes)->Arg(1024)->Arg(4096)->Apply(once);

} // namespace

void addMethodsBenchmarks(const QString& folder) {
    for (const QFileInfo& scenario : QDir(folder).entryInfoList({"*.map.scen"})) {
        benchmark::RegisterBenchmark(qPrintable("methodsOnMap/" + scenario.baseName()), methodsOnMap,
                                     scenario.filePath())
            ->Apply(once);
    }
}

} // namespace navkiln::bench
