#include "tests/bench/search_bench.h"

#include "core/level/fences.h"
#include "core/search/analyses/admissibility.h"
#include "core/search/fields/flow_field.h"
#include "core/search/kernels/instructions.h"
#include "core/search/queries/path_finder.h"
#include "tests/bench/peers.h"
#include "tests/bench/textbook_search.h"
#include "tests/bench/trials.h"

#include <QDir>

#include <benchmark/benchmark.h>

#include <random>

namespace navkiln::bench {
namespace {

struct Racer {
    std::string name;
    PeerSearch search;
    double tolerance = 1e-6;
};

Ground landscapeFor(const benchmark::State& state, Topology topology = Topology::Square8,
                    Relief relief = Relief::Gentle) {
    return makeLandscape(topology, static_cast<int>(state.range(0)), relief);
}

/// Each racer's CPU time for all the queries. They take turns, so that a busy machine slows all alike, and must agree
/// with the first on the costs.
std::vector<double> timeRacers(benchmark::State& state, std::span<const ScenarioQuery> queries, std::size_t inTurn,
                               const std::vector<Racer>& racers) {
    std::vector<double> seconds(racers.size());
    for (std::size_t done = 0; done < queries.size(); done += inTurn) {
        std::vector<double> sums(racers.size());
        for (std::size_t racer = 0; racer < racers.size(); ++racer) {
            seconds[racer] += cpuSeconds([&] {
                for (const auto& [start, goal] : queries.subspan(done, std::min(inTurn, queries.size() - done))) {
                    sums[racer] += racers[racer].search(start, goal);
                }
            });
            if (std::abs(sums[racer] - sums[0]) > racers[racer].tolerance * sums[0]) {
                state.SkipWithError((racers[racer].name + " finds other costs").c_str());
            }
        }
    }
    return seconds;
}

/// The time is the second racer's, for one query. Each counter says how many times faster than the first a racer is.
void race(benchmark::State& state, std::span<const ScenarioQuery> queries, std::size_t inTurn,
          const std::vector<Racer>& racers) {
    while (state.KeepRunning()) {
        const std::vector<double> seconds = timeRacers(state, queries, inTurn, racers);
        state.SetIterationTime(seconds[1] / static_cast<double>(queries.size()));
        for (std::size_t racer = 1; racer < racers.size(); ++racer) {
            state.counters[racers[racer].name] = seconds[0] / seconds[racer];
        }
    }
}

Racer fieldRacer(const std::string& name, const CostGrid& grid, Instructions form) {
    return {name, [&grid, form](Cell start, Cell goal) {
                limitInstructions(form);
                const double cost = FlowField(grid, std::array{goal}).costAt(start);
                limitInstructions(bestInstructions());
                return cost;
            }};
}

Racer queryRacer(const std::string& name, const CostGrid& grid, const Preprocessing& preprocessing) {
    return {name, [finder = std::make_shared<PathFinder>(grid, preprocessing)](Cell start, Cell goal) {
                // As a game asks, with no copy of the path.
                finder->begin(start, goal, Algorithm::Auto, {});
                return finder->advance(SIZE_MAX)->cost;
            }};
}

void raceFields(benchmark::State& state, const Ground& ground, bool withPeers) {
    const CostGrid grid(ground);
    TextbookSearch textbook(ground);
    std::vector<Racer> racers{{"textbook", std::bind_front(&TextbookSearch::field, &textbook)},
                              fieldRacer("navkiln", grid, bestInstructions()),
                              fieldRacer("portable", grid, Instructions::Portable)};
    if (withPeers) {
        racers.push_back({"boost", boostField(grid)});
        racers.push_back({"libtcod", tcodField(grid), 0.01});
    }
    race(state, roadQueries(ground, 5), 1, racers);
}

void field(benchmark::State& state, Topology topology, Relief relief = Relief::Gentle) {
    raceFields(state, landscapeFor(state, topology, relief), topology == Topology::Square8 && state.range(0) <= 1024);
}

void fieldWithCosts(benchmark::State& state, const std::vector<double>& costs) {
    Ground ground = landscapeFor(state);
    ground.terrainCosts = costs;
    raceFields(state, ground, false);
}

/// `slower` is the time of a field with fences on one side in twenty, half of them one-way, over that of one with none.
void fieldWithFences(benchmark::State& state, Topology topology) {
    Ground ground = landscapeFor(state, topology);
    const CostGrid open(ground);
    std::mt19937 random(1);
    FenceLayer fences;
    forEachCell(ground.shape, [&](Cell cell, std::size_t) {
        for (int side = 0; side < sideCount(topology) / 2; ++side) {
            constexpr std::array kinds{Bar::Both, Bar::Both, Bar::Leaving, Bar::Entering};
            if (const std::size_t draw = random() % 80; draw < kinds.size()) {
                fences.set(ground.shape, {cell, side, kinds.at(draw)});
            }
        }
    });
    ground.fences = fences.barredExits();
    const CostGrid fenced(ground);
    while (state.KeepRunning()) {
        std::array<double, 2> seconds{};
        for (const Cell goal : roadCells(ground, 10)) {
            seconds[0] += cpuSeconds([&] { benchmark::DoNotOptimize(FlowField(open, std::array{goal})); });
            seconds[1] += cpuSeconds([&] { benchmark::DoNotOptimize(FlowField(fenced, std::array{goal})); });
        }
        state.SetIterationTime(seconds[1] / 10);
        state.counters["slower"] = seconds[1] / seconds[0];
    }
}

void query(benchmark::State& state, Topology topology, Relief relief = Relief::Gentle) {
    const Ground ground = landscapeFor(state, topology, relief);
    const CostGrid grid(ground);
    TextbookSearch textbook(ground);
    std::optional<ExactPreprocessing> prepared;
    state.counters["prepare_s"] = cpuSeconds([&] { prepared.emplace(grid); });
    std::vector<Racer> racers{{"textbook", std::bind_front(&TextbookSearch::query, &textbook)},
                              queryRacer("navkiln", grid, {}),
                              queryRacer("prepared", grid, prepared ? prepared->preprocessing() : Preprocessing())};
    if (topology == Topology::Square8) {
        racers.push_back({"boost", boostQuery(grid)});
        racers.push_back({"libtcod", tcodQuery(grid), 0.01});
    }
    race(state, roadQueries(ground, 40), 10, racers);
}

void movingAi(benchmark::State& state, const QString& folder) {
    while (state.KeepRunning()) {
        const QFileInfoList scenarios = QDir(folder).entryInfoList({"*.map.scen"});
        double logSum = 0;
        for (const QFileInfo& scenario : scenarios) {
            const Ground ground = movingAiGround(scenario.filePath().chopped(5));
            const CostGrid grid(ground);
            const ExactPreprocessing prepared(grid);
            TextbookSearch textbook(ground);
            const std::vector<ScenarioQuery> queries = someQueries(scenario.filePath(), ground.shape);
            const std::vector<double> seconds =
                timeRacers(state, queries, 100,
                           {{"textbook", std::bind_front(&TextbookSearch::query, &textbook)},
                            queryRacer("prepared", grid, prepared.preprocessing())});
            logSum += std::log(state.counters[scenario.baseName().toStdString()] = seconds[0] / seconds[1]);
        }
        if (scenarios.empty()) {
            state.SkipWithError("the folder has no .map.scen file");
            return;
        }
        state.counters["geometric_mean"] = std::exp(logSum / static_cast<double>(scenarios.size()));
    }
}

/// The time is the median repair's after a 3×3 dab of any terrain, anywhere.
void repair(benchmark::State& state) {
    Ground ground = landscapeFor(state);
    CostGrid grid(ground);
    const std::vector<Cell> goals = roadCells(ground, 1);
    FlowField flow(grid, goals);
    std::mt19937 random(1);
    while (state.KeepRunning()) {
        std::vector<double> seconds;
        while (seconds.size() < 101) {
            const Cell corner{static_cast<int>(random() % (ground.shape.width - 2)),
                              static_cast<int>(random() % (ground.shape.height - 2))};
            const auto terrain = static_cast<std::uint8_t>(random() % ground.terrainCosts.size());
            if (ground.terrain[ground.shape.offsetOf(corner)] != terrain) {
                for (int row = 0; row < 3; ++row) {
                    std::fill_n(&ground.terrain[ground.shape.offsetOf(corner + Cell{0, row})], 3, terrain);
                }
                const CostGrid before = std::exchange(grid, CostGrid(ground));
                seconds.push_back(cpuSeconds([&] { flow.repair(before, grid); }));
            }
        }
        std::ranges::sort(seconds);
        state.SetIterationTime(seconds[50]);
        state.counters["p90_ms"] = 1000 * seconds[90];
        state.counters["cheaper"] = cpuSeconds([&] { flow = FlowField(grid, goals); }) / seconds[50];
    }
}

void costGrid(benchmark::State& state, Topology topology, int agentSize) {
    Ground ground = landscapeFor(state, topology);
    ground.agentSize = agentSize;
    for ([[maybe_unused]] auto turn : state) {
        benchmark::DoNotOptimize(CostGrid(ground));
    }
}

/// A scale that is barely too high has few witnesses, so the hunt spends all of its effort.
void witness(benchmark::State& state) {
    const Ground ground = landscapeFor(state);
    const CostGrid grid(ground);
    const std::vector<Cell> markers = roadCells(ground, 8);
    for ([[maybe_unused]] auto turn : state) {
        benchmark::DoNotOptimize(findWitness(grid, {Heuristic::Octile, 0.5005}, markers));
    }
}

BENCHMARK_CAPTURE(field, square8, Topology::Square8)->Arg(1024)->Arg(2048)->Arg(4096)->Apply(once);
BENCHMARK_CAPTURE(field, rough, Topology::Square8, Relief::Rough)->Arg(1024)->Arg(2048)->Apply(once);
BENCHMARK_CAPTURE(field, square4, Topology::Square4)->Arg(1024)->Apply(once);
BENCHMARK_CAPTURE(field, hex, Topology::HexOddR)->Arg(1024)->Apply(once);
BENCHMARK_CAPTURE(fieldWithCosts, uneven, {1.23456789, 2.34567891, 3.45678912, blockedCost, 0.56789123})
    ->Arg(1024)
    ->Apply(once);
BENCHMARK_CAPTURE(fieldWithCosts, extreme, {1, 300, 1000, blockedCost, 0.01})->Arg(1024)->Apply(once);
BENCHMARK_CAPTURE(fieldWithFences, square8, Topology::Square8)->Arg(1024)->Apply(once);
BENCHMARK_CAPTURE(fieldWithFences, hex, Topology::HexOddR)->Arg(1024)->Apply(once);
BENCHMARK_CAPTURE(query, square8, Topology::Square8)->Arg(1024)->Apply(once);
BENCHMARK_CAPTURE(query, rough, Topology::Square8, Relief::Rough)->Arg(1024)->Apply(once);
BENCHMARK_CAPTURE(query, square4, Topology::Square4)->Arg(1024)->Apply(once);
BENCHMARK_CAPTURE(query, hex, Topology::HexOddR)->Arg(1024)->Apply(once);
BENCHMARK(repair)->Arg(2048)->Apply(once);
BENCHMARK_CAPTURE(costGrid, square8, Topology::Square8, 1)->Arg(4096)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(costGrid, square8Size64, Topology::Square8, 64)->Arg(4096)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(costGrid, hexSize64, Topology::HexOddQ, 64)->Arg(4096)->Unit(benchmark::kMillisecond);
BENCHMARK(witness)->Arg(256)->Arg(4096)->Unit(benchmark::kMillisecond);

} // namespace

void addMovingAiBenchmark(const QString& folder) {
    addMethodsBenchmarks(folder);
    benchmark::RegisterBenchmark("movingAi", movingAi, folder)->Iterations(1)->Unit(benchmark::kSecond);
}

} // namespace navkiln::bench
