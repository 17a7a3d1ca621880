#include "core/search/admissibility.h"
#include "core/search/flow_field.h"
#include "core/search/path_finder.h"
#include "tests/bench/landscape.h"
#include "tests/bench/textbook_search.h"

#include <benchmark/benchmark.h>

#include <ctime>

namespace navkiln::bench {
namespace {

Ground landscapeFor(const benchmark::State& state, Topology topology = Topology::Square8) {
    return makeLandscape(topology, static_cast<int>(state.range(0)));
}

/// Times `ours`, and reports how many times longer `textbook` takes. They take turns, so that a busy machine slows both
/// alike. Each returns a cost, and the two must agree.
template <typename Ours, typename Textbook>
void race(benchmark::State& state, Ours ours, Textbook textbook) {
    double ourTime = 0;
    double textbookTime = 0;
    for ([[maybe_unused]] auto turn : state) {
        const std::clock_t began = std::clock();
        const double cost = ours();
        const std::clock_t halfway = std::clock();
        state.PauseTiming();
        const double expected = textbook();
        textbookTime += static_cast<double>(std::clock() - halfway);
        ourTime += static_cast<double>(halfway - began);
        state.ResumeTiming();
        if (std::abs(cost - expected) > 1e-6 * expected) {
            state.SkipWithError("the costs differ");
            break;
        }
    }
    state.counters["speedup"] = textbookTime / ourTime;
}

void raceFields(benchmark::State& state, const Ground& ground) {
    const CostGrid grid(ground);
    TextbookSearch textbook(ground);
    const std::vector<Cell> cells = roadCells(ground, 2);
    race(
        state, [&] { return FlowField(grid, std::span(cells).first(1)).costAt(cells[1]); },
        [&] { return textbook.field(cells[0], cells[1]); });
}

void field(benchmark::State& state) {
    raceFields(state, landscapeFor(state));
}

void fieldWithUnevenCosts(benchmark::State& state) {
    Ground ground = landscapeFor(state);
    ground.terrainCosts = {1.23456789, 2.34567891, 3.45678912, blockedCost, 0.56789123};
    raceFields(state, ground);
}

void fieldWithExtremeCosts(benchmark::State& state) {
    Ground ground = landscapeFor(state);
    ground.terrainCosts = {1, 300, 1000, blockedCost, 0.01};
    raceFields(state, ground);
}

void twentyQueries(benchmark::State& state) {
    const Ground ground = landscapeFor(state);
    const CostGrid grid(ground);
    PathFinder finder(grid);
    TextbookSearch textbook(ground);
    const std::vector<Cell> ends = roadCells(ground, 21);
    const auto sumOver = [&](auto query) {
        double sum = 0;
        for (std::size_t end = 1; end < ends.size(); ++end) {
            sum += query(ends[end - 1], ends[end]);
        }
        return sum;
    };
    race(
        state, [&] { return sumOver([&](Cell from, Cell to) { return finder.find(from, to).cost; }); },
        [&] { return sumOver([&](Cell from, Cell to) { return textbook.query(from, to); }); });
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

BENCHMARK(field)->Arg(1024)->Arg(2048)->Arg(4096)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK(fieldWithUnevenCosts)->Arg(1024)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK(fieldWithExtremeCosts)->Arg(1024)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK(twentyQueries)->Arg(1024)->Iterations(2)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(costGrid, square8, Topology::Square8, 1)->Arg(4096)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(costGrid, square8Size64, Topology::Square8, 64)->Arg(4096)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(costGrid, hexSize64, Topology::HexOddQ, 64)->Arg(4096)->Unit(benchmark::kMillisecond);
BENCHMARK(witness)->Arg(256)->Arg(4096)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace navkiln::bench
