#include "core/formats/export/exports.h"
#include "core/formats/files.h"
#include "core/parallel/parallel.h"
#include "core/runtime/include/navkiln/runtime.hpp"
#include "tests/bench/benched_editor.h"
#include "tests/bench/trials.h"

#include <QTemporaryDir>

// The runtime as a game calls it.

namespace navkiln::bench {
namespace {

/// The generated landscape with one baked field, and no art.
std::string landscapeNav(int side, const Preparations& preparations) {
    Level level = landscapeLevel(Topology::Square8, side);
    level.tileLayers.clear();
    return navBytes(level, bakeLevel(level).bake, preparations);
}

template <typename Work>
double microsecondsOf(Work work) {
    return 1000 * millisecondsOf(work);
}

/// Microseconds, for towers along the baked route. A short path leads from four cells before a tower to four after it.
void towers(benchmark::State& state) {
    const std::string bytes =
        landscapeNav(static_cast<int>(state.range(0)), {Preparation::Hierarchy, Preparation::NavMesh});
    api::Level level = *api::Level::openMemory(bytes.data(), bytes.size());
    api::Query query = *level.createQuery();
    const api::Span<api::Cell> route = level.route("trip")->walk();
    const api::Cell start = route[0];
    const api::Cell goal = route[route.size() - 1];
    state.counters["first_change_ms"] = millisecondsOf([&] {
        level.setCells({start}, "mud");
        query.reaches(start, goal);
    });
    std::map<std::string, std::vector<double>> times;
    std::mt19937 random(1);
    for ([[maybe_unused]] auto turn : state) {
        const api::Cell* site = route.data() + 5 + random() % (route.size() - 10);
        const char* terrain = level.terrainAt(*site);
        times["would_reach"].push_back(microsecondsOf([&] { query.wouldReach({*site}, {start}, goal); }));
        times["path_with_costs"].push_back(microsecondsOf([&] {
            query.setCosts({.walls = {*site}});
            query.findPath(site[-4], site[4]);
            query.setCosts({});
        }));
        times["tower"].push_back(microsecondsOf([&] {
            level.setCells({*site}, "rock");
            query.reaches(start, goal);
            query.findPath(site[-4], site[4]);
        }));
        state.SetIterationTime(times["tower"].back() / 1e6);
        level.setCells({*site}, terrain);
    }
    for (int turn = 0; turn < 41; ++turn) {
        const api::Cell* site = route.data() + 5 + random() % (route.size() - 10);
        level.setCells({*site}, "rock");
        times["then_hierarchy"].push_back(
            microsecondsOf([&] { query.findPath(site[-4], site[4], NAVKILN_HIERARCHY); }));
        times["then_mesh"].push_back(microsecondsOf([&] { query.findPath(site[-4], site[4], NAVKILN_MESH); }));
    }
    for (const auto& [name, all] : times) {
        reportTimes(state, name, all);
    }
}

/// Microseconds for a whole call that turns a cell anywhere to rock, and for the whole call that then repairs a field.
void setCells(benchmark::State& state) {
    const std::string bytes = landscapeNav(static_cast<int>(state.range(0)), {});
    api::Level level = *api::Level::openMemory(bytes.data(), bytes.size());
    api::Query query = *level.createQuery();
    const api::Cell exit = level.marker("exit")->cell;
    api::Field field = *query.buildField({exit});
    std::map<std::string, std::vector<double>> times;
    std::uint64_t seed = 0;
    for ([[maybe_unused]] auto turn : state) {
        const api::Cell site = *query.randomCell(exit, ++seed);
        times["call"].push_back(microsecondsOf([&] { level.setCells({site}, "rock"); }));
        times["then_field"].push_back(microsecondsOf([&] { field.repair(); }));
        state.SetIterationTime((times["call"].back() + times["then_field"].back()) / 1e6);
    }
    for (const auto& [name, all] : times) {
        reportTimes(state, name, all);
    }
}

/// From a file that the system has cached.
void opening(benchmark::State& state) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("level.nav");
    writeFile(path, landscapeNav(4096, {}));
    std::vector<double> times;
    for ([[maybe_unused]] auto turn : state) {
        times.push_back(millisecondsOf([&] { api::Level::open(path.toUtf8().data()); }));
    }
    reportTimes(state, "open_ms", times);
    state.counters["MiB"] = static_cast<double>(QFileInfo(path).size() >> 20);
}

void runOnAllCores(void* /*user*/, std::size_t count, void (*task)(void*, std::size_t), void* context) {
    parallelFor(count, coreCount(), [&](std::size_t index) { task(context, index); });
}

/// Milliseconds to step 50,000 units by 1/30 s and read them. They march on 256² for ten seconds first, so that they
/// are jostling on the roads.
void army(benchmark::State& state, bool usesAllCores) {
    const std::string bytes = landscapeNav(256, {});
    const api::Level level = *api::Level::openMemory(bytes.data(), bytes.size());
    const api::Field field = *level.field("to-exit");
    api::Query query = *level.createQuery();
    const navkiln_crowd_options options{sizeof options, NAVKILN_SEPARATION, usesAllCores ? runOnAllCores : nullptr};
    api::Crowd crowd = *level.createCrowd(&options);
    for (std::uint64_t seed = 0; seed < 50'000; ++seed) {
        crowd.follow(*crowd.add(level.centreOf(*query.randomCell(level.marker("exit")->cell, seed))), field);
    }
    crowd.step(10);
    std::vector<double> times;
    for ([[maybe_unused]] auto turn : state) {
        times.push_back(millisecondsOf([&] {
            crowd.step(1.0 / 30);
            crowd.read();
        }));
    }
    reportTimes(state, "step_ms", times);
}

BENCHMARK(towers)->Arg(256)->Arg(1024)->Arg(4096)->Iterations(1000)->UseManualTime()->Unit(benchmark::kMicrosecond);
BENCHMARK(setCells)->Arg(256)->Arg(1024)->Arg(4096)->Iterations(101)->UseManualTime()->Unit(benchmark::kMicrosecond);
BENCHMARK(opening)->Iterations(9)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(army, one_core, false)->Iterations(200)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(army, all_cores, true)->Iterations(200)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace navkiln::bench
