#include "core/bake/bake.h"
#include "core/bake/field_codec.h"
#include "core/parallel/parallel.h"
#include "tests/support/random_level.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace navkiln::test {
namespace {

/// Two rooms joined by a gate, with a field and a patrol.
Level twoRooms() {
    Level level = levelFromRows({"..#..", ".....", "..#.."});
    level.markers = {{"a", {0, 0}}, {"b", {4, 0}}, {"c", {4, 2}}, {"wall", {2, 0}}};
    level.doors = {{"gate", {{2, 1}}}};
    level.fields = {{"home", {"a"}}};
    level.routes = {{.name = "patrol", .via = {"a", "b", "c"}, .loop = true}};
    return level;
}

std::optional<BakeFailure> failureOf(const Level& level, int jobs = 1) {
    try {
        bakeLevel(level, {.jobs = jobs});
        return std::nullopt;
    } catch (const BakeFailure& failure) {
        return failure;
    }
}

void expectExactField(const Level& level, const BakedField& baked, const Graph& graph, const std::vector<Cell>& goals) {
    const DecodedField field(baked.data, level.grid);
    const std::map<Cell, double> costs = referenceCosts(graph, goals);
    for (int y = 0; y < level.grid.height; ++y) {
        for (int x = 0; x < level.grid.width; ++x) {
            const Cell cell{x, y};
            const double cost = costs.contains(cell) ? costs.at(cell) : blockedCost;
            QVERIFY(sameCost(field.costAt(cell), cost));
            const auto next = field.next(cell);
            QCOMPARE(next.has_value(), cost > 0 && cost != blockedCost);
            QVERIFY(!next || sameCost(graph.at(cell).at(*next) + costs.at(*next), cost));
        }
    }
}

class BakeTest : public QObject {
    Q_OBJECT

private slots:
    void fieldsDecodeToExactCostsAndOptimalArrows() {
        std::mt19937 random(11);
        for (int round = 0; round < 120; ++round) {
            Level level = randomLevel(random, everyTopology[round % everyTopology.size()]);
            const std::vector<Cell> goals{randomStandingCell(random, level), randomCell(random, level.grid)};
            level.markers = {{"a", goals[0]}, {"b", goals[1]}};
            level.fields = {{"home", {"a", "b"}}};
            expectExactField(level, bakeLevel(level).bake.fields.at(0), referenceGraph(level), goals);
        }
    }

    void eachFieldUsesItsOwnAgentAndDoors() {
        Level level = twoRooms();
        level.agents.push_back({.name = "slow", .costs = {{"floor", 3}}});
        level.fields = {{"open", {"a"}}, {"shut", {"a"}, "", {"gate"}}, {"slow", {"a"}, "slow"}, {"twin", {"b"}}};
        const BakeResult result = bakeLevel(level, {.jobs = 3});
        QCOMPARE(result.fieldSeconds.size(), level.fields.size());
        for (const Field& field : level.fields) {
            expectExactField(level, *findNamed(result.bake.fields, field.name),
                             referenceGraph(level, field.agent, field.closed),
                             {findNamed(level.markers, field.goals[0])->at});
        }
        QVERIFY(result.bake == bakeLevel(level, {.jobs = 1}).bake);
        std::ranges::reverse(level.fields);
        QVERIFY(result.bake == bakeLevel(level, {.jobs = 8}).bake);
    }

    void aLoopPassesEveryStopAndComesBack() {
        const Level level = twoRooms();
        const Graph graph = referenceGraph(level);
        const BakedRoute route = bakeLevel(level).bake.routes.at(0);
        QVERIFY(route.cells.front() == Cell(0, 0) && route.cells.back() == Cell(0, 0));
        QVERIFY(std::ranges::find(route.cells, Cell(4, 0)) < std::ranges::find(route.cells, Cell(4, 2)));
        QVERIFY(sameCost(walkCost(graph, route.cells), route.cost));
        QVERIFY(sameCost(route.cost, referenceCost(graph, {0, 0}, {4, 0}) + 2 + referenceCost(graph, {4, 2}, {0, 0})));
    }

    void aRouteWithNoPathNamesItsLeg() {
        Level level = twoRooms();
        level.routes.push_back({.name = "home", .via = {"b", "c", "a"}, .closed = {"gate"}});
        for (const int jobs : {1, 4}) {
            const auto failure = failureOf(level, jobs);
            QVERIFY(failure && failure->entry == EntryRef(Section::Routes, "home"));
            QVERIFY(QString(failure->what()).contains(R"("gate" closed has no path from "c" to "a")"));
        }
    }

    void aFieldNeedsOneGoalToStandOn() {
        Level level = twoRooms();
        level.fields[0].goals = {"wall", "a"};
        QVERIFY(!failureOf(level));
        level.fields[0].goals = {"wall"};
        const auto failure = failureOf(level);
        QVERIFY(failure && failure->entry == EntryRef(Section::Fields, "home"));
    }

    void reportsProgressAndStops() {
        std::vector<std::pair<int, int>> reports;
        bakeLevel(twoRooms(), {.jobs = 2, .progress = [&](int done, int total) { reports.emplace_back(done, total); }});
        QVERIFY((reports == std::vector<std::pair<int, int>>{{0, 2}, {1, 2}, {2, 2}}));

        std::atomic<bool> stop = false;
        const BakeOptions options{1, StopToken(stop), [&](int done, int /*total*/) { stop = done == 1; }};
        QVERIFY_THROWS_EXCEPTION(Stopped, bakeLevel(twoRooms(), options));
    }

    void parallelForVisitsEachIndexOnceAndRethrowsTheLowest() {
        std::vector<int> visits(500);
        parallelFor(visits.size(), 4, [&](std::size_t index) { ++visits[index]; });
        QCOMPARE(std::ranges::count(visits, 1), 500);

        const auto failFromSeven = [](std::size_t index) {
            if (index == 7) {
                QTest::qSleep(20);
                throw std::range_error("the first");
            }
            if (index > 7) {
                throw std::logic_error("a later one");
            }
        };
        QVERIFY_THROWS_EXCEPTION(std::range_error, parallelFor(100, 4, failFromSeven));
    }

    void nestedLoopsShareTheirThreads() {
        constexpr int jobs = 3;
        for (const int outerCount : {1, 2, 7}) {
            std::mutex mutex;
            std::condition_variable changed;
            int running = 0;
            int most = 0;
            int calls = 0;
            const auto work = [&](std::size_t) {
                std::unique_lock lock(mutex);
                most = std::max(most, ++running);
                changed.notify_all();
                // The first call leaves room for a helper to join it; the limit only keeps a failure from hanging.
                if (calls++ == 0) {
                    changed.wait_for(lock, std::chrono::seconds(30), [&] { return most > 1; });
                }
                lock.unlock();
                std::this_thread::yield();
                lock.lock();
                --running;
            };
            parallelFor(outerCount, jobs, [&](std::size_t) { parallelFor(200, jobs, work); });
            QCOMPARE(calls, outerCount * 200);
            QCOMPARE_GT(most, 1);
            QCOMPARE_LE(most, jobs);
        }
    }
};

} // namespace

NAVKILN_TEST_SUITE(BakeTest)

} // namespace navkiln::test

#include "bake_test.moc"
