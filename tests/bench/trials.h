#pragma once

#include "core/formats/import/import.h"
#include "core/formats/import/movingai.h"
#include "tests/bench/landscape.h"

#include <benchmark/benchmark.h>

#include <ctime>
#include <random>

// What the benchmarks of searches share.

namespace navkiln::bench {

inline std::vector<ScenarioQuery> roadQueries(const Ground& ground, std::size_t count) {
    const std::vector<Cell> ends = roadCells(ground, 2 * count);
    std::vector<ScenarioQuery> queries;
    for (std::size_t end = 0; end < ends.size(); end += 2) {
        queries.push_back({ends[end], ends[end + 1]});
    }
    return queries;
}

inline Ground movingAiGround(const QString& path) {
    const Level level = importLevel(path).level;
    Ground ground{level.grid, level.cells.flattened()};
    std::ranges::transform(level.terrains, std::back_inserter(ground.terrainCosts), &Terrain::cost);
    return ground;
}

inline std::vector<ScenarioQuery> someQueries(const QString& scenario, const GridShape& shape) {
    std::vector<ScenarioQuery> queries;
    std::ranges::sample(readScenario(scenario, shape), std::back_inserter(queries), 100, std::mt19937(1));
    return queries;
}

template <typename Work>
double cpuSeconds(Work work) {
    const std::clock_t began = std::clock();
    work();
    return static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
}

inline void once(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);
}

} // namespace navkiln::bench
