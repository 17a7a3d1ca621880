// Many threads on one level, while its door opens and shuts. Usage: navkiln_threads format-1.nav
#include "core/runtime/include/navkiln/runtime.hpp"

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
    std::printf("%d faults\n", faults.load());
    return faults == 0 ? 0 : 1;
}
