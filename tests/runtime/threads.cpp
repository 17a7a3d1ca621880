// Many threads on one level, while it changes. Usage: navkiln_threads format-1.nav
#include "core/runtime/include/navkiln/runtime.hpp"
#include "tests/runtime/random_game.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <cstdio>
#include <thread>
#include <vector>

namespace {

using namespace navkiln::runtime;

constexpr navkiln_cell start{0, 0};
constexpr navkiln_cell finish{11, 2};

double slicedCost(const QueryPtr& query) {
    navkiln_path path = NAVKILN_INIT(navkiln_path);
    navkiln_begin_path(query.get(), start, finish, nullptr);
    while (navkiln_continue_path(query.get(), 5, &path) == NAVKILN_IN_PROGRESS) {
    }
    return path.cost;
}

/// Readers hold maps of several ages while a writer makes seeded changes. After each burst, they must all agree with a
/// new level.
int faultsAmongRandomChanges(int topology) {
    namespace api = navkiln::api;
    navkiln::test::Dice dice(topology);
    const navkiln::test::GameMap map(dice, topology, topology % 3);
    api::Level level = map.build();
    std::atomic<int> faults = 0;
    for (int burst = 0; burst < 4; ++burst) {
        std::atomic<bool> isSettled = false;
        api::Level fresh;
        const auto read = [&](int seed) {
            navkiln::test::Dice own(seed);
            api::Query query = *level.createQuery();
            api::Field field = *query.buildField({api::Cell{20, 15}});
            while (!isSettled) {
                const api::Cell from = map.anyCell(own);
                faults += query.wouldReach({map.anyCell(own)}, {from}, {20, 15}).isError() || field.repair().isError()
                              ? 1
                              : 0;
                query.beginPath(from, map.anyCell(own));
                while (query.continuePath(20).code == NAVKILN_IN_PROGRESS) {
                    std::this_thread::yield();
                }
            }
            api::Query reference = *fresh.createQuery();
            field.repair();
            for (int trial = 0; trial < 30; ++trial) {
                const api::Cell from = map.anyCell(own);
                const double wanted = reference.findPath(from, {20, 15})->cost;
                for (const double cost : {query.findPath(from, {20, 15})->cost, field.sampleCell(from).cost}) {
                    faults += cost == wanted || std::abs(cost - wanted) < 1e-4 ? 0 : 1;
                }
            }
        };
        std::array readers{std::thread(read, burst), std::thread(read, burst + 10), std::thread(read, burst + 20)};
        for (int change = 0; change < 60; ++change) {
            level.together([&] {
                map.changeAtRandom(dice, level);
                map.changeAtRandom(dice, level);
            });
            level.createQuery()->reaches({0, 0}, {20, 15});
            std::this_thread::yield();
        }
        fresh = map.copyOf(level);
        isSettled = true;
        std::ranges::for_each(readers, &std::thread::join);
    }
    return faults;
}

void runOnTwoThreads(void* /*user*/, std::size_t count, void (*task)(void*, std::size_t), void* context) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            task(context, count - 1 - index);
        }
    };
    std::thread helper(work);
    work();
    helper.join();
}

std::vector<double> crowdAfterASecond(bool usesThreads) {
    navkiln::test::Dice dice(1);
    const navkiln::test::GameMap map(dice, NAVKILN_SQUARE8, NAVKILN_CORNERS_NEVER);
    const navkiln::api::Level level = map.build();
    const navkiln::api::Field field = *level.createQuery()->buildField({navkiln_cell{20, 15}, navkiln_cell{21, 15}});
    const navkiln_crowd_options options{sizeof options, NAVKILN_SEPARATION, usesThreads ? runOnTwoThreads : nullptr};
    navkiln::api::Crowd crowd = *level.createCrowd(&options);
    for (int unit = 0; unit < 2500; ++unit) {
        const navkiln::api::UnitId id = *crowd.add(level.centreOf(map.anyCell(dice)));
        unit % 9 == 0 ? crowd.followPath(id, {map.anyCell(dice)}) : crowd.follow(id, field);
    }
    crowd.step(1);
    std::vector<double> numbers;
    const navkiln::api::CrowdState state = *crowd.read();
    for (const navkiln_point position : state.allPositions()) {
        numbers.insert(numbers.end(), {position.x, position.y});
    }
    return numbers;
}

} // namespace

int main(int argc, char** argv) {
    const LevelPtr level = openFile(argc > 1 ? argv[1] : "");
    const navkiln_field* baked = nullptr;
    if (!level || navkiln_get_field(level.get(), "to-exit", &baked) != NAVKILN_OK) {
        std::puts(navkiln_error_message());
        return 1;
    }
    std::array<double, 2> costs{};
    for (const int closed : {1, 0}) {
        navkiln_set_door(level.get(), "gate", closed);
        costs[closed] = slicedCost(createQuery(level));
    }

    std::atomic<int> faults = costs[0] < costs[1] && std::isfinite(costs[1]) ? 0 : 1;
    const auto expectAmong = [&](double cost, double one, double other) {
        faults += std::min(std::abs(cost - one), std::abs(cost - other)) < 1e-5 ? 0 : 1;
    };
    const auto work = [&](int number) {
        const QueryPtr query = createQuery(level);
        const ReplannerPtr replanner = createReplanner(level, finish);
        for (int round = 0; round < 400; ++round) {
            if (number < 2) {
                navkiln_set_door(level.get(), "gate", round % 2);
                const navkiln_cell offTheWay{0, 4};
                navkiln_set_cells(level.get(), &offTheWay, 1, round % 3 == 0 ? "mud" : "floor");
            }
            navkiln_path path = NAVKILN_INIT(navkiln_path);
            faults += navkiln_replan(replanner.get(), start, &path) + (navkiln_check_field(baked) < 0 ? 1 : 0);
            expectAmong(path.cost, costs[0], costs[1]);
            navkiln_range range = NAVKILN_INIT(navkiln_range);
            faults += navkiln_reaches(query.get(), start, finish) + navkiln_find_range(query.get(), start, 3, &range);
            expectAmong(slicedCost(query), costs[0], costs[1]);
            expectAmong(navkiln_sample_cell(buildField(query, &finish).get(), start).cost, costs[0], costs[1]);
            expectAmong(navkiln_sample_cell(baked, start).cost, costs[0], costs[0]);
        }
    };
    std::vector<std::thread> threads(8);
    for (int number = 0; std::thread & thread : threads) {
        thread = std::thread(work, number++);
    }
    std::ranges::for_each(threads, &std::thread::join);
    for (int topology = NAVKILN_SQUARE4; topology <= NAVKILN_HEX_ODD_Q; ++topology) {
        faults += faultsAmongRandomChanges(topology);
    }
    faults += crowdAfterASecond(true) == crowdAfterASecond(false) ? 0 : 1;
    std::printf("%d faults\n", faults.load());
    return faults == 0 ? 0 : 1;
}
