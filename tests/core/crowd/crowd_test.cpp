#include "core/crowd/half_planes.h"
#include "core/level/agent_grid.h"
#include "core/playtest/crowd_run.h"
#include "tests/support/random_level.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class CrowdTest : public QObject {
    Q_OBJECT

    static Level trip(Level level, Cell spawn, Cell goal) {
        level.markers = {{.name = "in", .at = spawn, .kind = MarkerKind::Spawn},
                         {.name = "out", .at = goal, .kind = MarkerKind::Goal}};
        return level;
    }

    /// Two rooms, and the door "gate" in the one gap between them.
    static Level twoRooms() {
        std::vector<std::string> rows(11, "............#............");
        rows[5][12] = '.';
        Level level = trip(levelFromRows(rows), {3, 5}, {22, 5});
        level.doors = {{.name = "gate", .cells = {{12, 5}}}};
        return level;
    }

    /// False as soon as a unit is in a wall.
    static bool runFor(Crowd& crowd, double seconds, const std::function<void()>& watch = {}) {
        for (const double end = crowd.seconds() + seconds; crowd.seconds() < end && !crowd.units().empty();) {
            crowd.step();
            for (const Unit& unit : crowd.units()) {
                if (!crowd.grid().canStand(cellAt(crowd.grid().shape().topology, unit.position))) {
                    return false;
                }
            }
            if (watch) {
                watch();
            }
        }
        return true;
    }

    static double closestPair(const Crowd& crowd) {
        double closest = blockedCost;
        for (const Unit& a : crowd.units()) {
            for (const Unit& b : crowd.units()) {
                closest = &a < &b ? std::min(closest, lengthOf(a.position - b.position)) : closest;
            }
        }
        return closest;
    }

private slots:
    void everyUnitWithARouteArrivesOnAnyLevel() {
        std::mt19937 random(1);
        for (int round = 0; round < 108; ++round) {
            Level level = randomLevel(random, everyTopology[round % everyTopology.size()]);
            const Cell spawn = randomStandingCell(random, level);
            const Cell goal = randomStandingCell(random, level);
            CrowdRun run(trip(level, spawn, goal), nullptr,
                         {.units = 12,
                          .marching = round % 18 < 6 ? Marching::Squad : Marching::Loose,
                          .avoidance = round % 36 < 18 ? Avoidance::Orca : Avoidance::Separation});
            const bool hasRoute = referenceCost(referenceGraph(level), spawn, goal) != blockedCost;
            QVERIFY(runFor(run.crowd(), hasRoute ? 400 : 1));
            QVERIFY2((hasRoute ? run.crowd().arrived() : run.crowd().stranded()) == 12,
                     qPrintable(QString::number(round)));
        }
    }

    void drainsThroughAOneCellDoor() {
        for (const Avoidance avoidance : {Avoidance::Separation, Avoidance::Orca}) {
            CrowdRun run(twoRooms(), nullptr, {.units = 150, .avoidance = avoidance});
            QVERIFY(runFor(run.crowd(), 90));
            QCOMPARE(run.crowd().arrived(), 150);
            const auto& delays = run.crowd().delays();
            const auto worst = static_cast<int>(std::ranges::max_element(delays) - delays.begin());
            QVERIFY2(worst % 25 >= 9 && worst % 25 <= 12 && std::abs(worst / 25 - 5) <= 2,
                     qPrintable(QString::number(worst)));
            QVERIFY(std::ranges::is_sorted(run.crowd().arrivals()) && run.crowd().arrivals()[2] == 0);
        }
    }

    void spawnsOnOneCellShareItsGroundAndABlockedOneIsNamed() {
        Level level = trip(levelFromRows(std::vector<std::string>(25, std::string(39, '.') + '#')), {12, 12}, {38, 12});
        level.markers.push_back({"twin", {12, 12}, MarkerKind::Spawn});
        level.markers.push_back({"walled", {39, 0}, MarkerKind::Spawn});
        const CrowdRun run(level, nullptr, {.units = 200});
        std::array<double, 2> distances{};
        for (const Unit& unit : run.crowd().units()) {
            distances.at(unit.origin) += lengthOf(unit.position - Point{12.5, 12.5});
        }
        QVERIFY(std::abs(distances[0] / distances[1] - 1) < 0.05);
        QCOMPARE(run.blockedStarts(), std::vector<std::string>{"walled"});
    }

    void opposedStreamsPassInACorridor() {
        for (std::uint32_t seed = 0; seed < 8; ++seed) {
            std::vector<std::string> rows(9, "........" + std::string(20, '#') + "........");
            std::fill_n(rows.begin() + 3, 2 + seed % 2, std::string(36, '.'));
            CrowdRun run(trip(levelFromRows(rows), {2, 4}, {33, 4}), nullptr,
                         {.units = 80, .seed = seed, .marching = Marching::Opposed, .avoidance = Avoidance::Orca});
            QVERIFY(runFor(run.crowd(), 60));
            QCOMPARE(run.crowd().arrived(), 80);
        }
    }

    void twoUnitsPassWithoutTouchingUnderOrca() {
        CrowdRun run(trip(levelFromRows(std::vector<std::string>(5, std::string(15, '.'))), {1, 2}, {13, 2}), nullptr,
                     {.units = 2, .marching = Marching::Opposed, .avoidance = Avoidance::Orca});
        double closest = blockedCost;
        runFor(run.crowd(), 8, [&] { closest = std::min(closest, closestPair(run.crowd())); });
        QCOMPARE(run.crowd().arrived(), 2);
        QVERIFY2(closest > 1.95 * run.crowd().radius() && closest < 2, qPrintable(QString::number(closest)));
    }

    void theAllowedVelocityIsTheNearestOne() {
        std::mt19937 random(4);
        const auto number = [&] { return (randomBelow(random, 2001) - 1000) / 1000.0; };
        for (int round = 0; round < 60; ++round) {
            std::vector<HalfPlane> planes(1 + round % 5);
            std::ranges::generate(planes, [&] { return HalfPlane{normalised({number(), number()}), number() - 0.5}; });
            const auto breach = [&](Point velocity) {
                double worst = 0;
                for (const HalfPlane& plane : planes) {
                    worst = std::max(worst, plane.least - dot(velocity, plane.normal));
                }
                return worst;
            };
            const Point wanted{number(), number()};
            const Point found = nearestAllowed(wanted, 1, planes);
            for (int sample = 0; sample < 1000; ++sample) {
                const Point other = limited({number(), number()}, 1);
                QVERIFY(breach(found) <= breach(other) + 0.01);
                QVERIFY(breach(other) > 0 || lengthOf(found - wanted) <= lengthOf(other - wanted) + 1e-9);
            }
        }
    }

    void mudSlowsAndRoadsSpeed() {
        const auto secondsOn = [](char glyph) {
            CrowdRun run(trip(levelFromRows({std::string(31, glyph)}), {0, 0}, {30, 0}), nullptr, {.units = 1});
            runFor(run.crowd(), 60);
            return run.crowd().seconds();
        };
        QVERIFY(std::abs(secondsOn('~') / secondsOn('.') - 3) < 0.1);
        QVERIFY(std::abs(secondsOn('=') / secondsOn('.') - 0.5) < 0.05);
    }

    void anUnreachableGoalIsSearchedOnceUntilTheMapChanges() {
        CrowdRun run(twoRooms(), nullptr, {.units = 30});
        run.setDoor("gate", true);
        QVERIFY(runFor(run.crowd(), 5));
        QCOMPARE(run.crowd().stranded(), 30);
        QCOMPARE(run.crowd().counts().fieldsBuilt, 1);
        run.setDoor("gate", false);
        QVERIFY(runFor(run.crowd(), 40));
        QCOMPARE(run.crowd().arrived(), 30);
        QCOMPARE(run.crowd().counts().fieldsBuilt, 2);
    }

    void replansOnlyForAChangeOnSomeonesWay() {
        Level level = twoRooms();
        CrowdRun run(level, nullptr, {.units = 4});
        const auto buildsAfterWallAt = [&](Cell cell) {
            level.cells.set(cell, 4);
            run.changeLevel(level);
            return runFor(run.crowd(), 0.2) ? run.crowd().counts().fieldsBuilt : 0;
        };
        runFor(run.crowd(), 0.2);
        QCOMPARE(buildsAfterWallAt({20, 0}), 1);
        QCOMPARE(buildsAfterWallAt({18, 5}), 2);
        QVERIFY(buildsAfterWallAt(run.crowd().units()[0].cell) != 0);
        QVERIFY(runFor(run.crowd(), 30));
        QCOMPARE(run.crowd().arrived(), 4);
    }

    void aKeptFieldIsAsGoodAsANewOne() {
        std::mt19937 random(5);
        std::size_t kept = 0;
        for (int round = 0; round < 90; ++round) {
            Level level = randomLevel(random, everyTopology[round % everyTopology.size()]);
            const Cell goal = randomStandingCell(random, level);
            SharedField shared({goal});
            PlanningCounts counts;
            for (int change = 0; change < 8; ++change) {
                const CostGrid before = agentGrid(level);
                level.cells.set(randomCell(random, level.grid), static_cast<std::uint8_t>(randomBelow(random, 5)));
                const CostGrid grid = agentGrid(level);
                shared.noteChange(grid, GridChange(before, grid));
                if (const Cell cell = randomCell(random, level.grid); grid.canStand(cell)) {
                    const std::size_t built = counts.fieldsBuilt;
                    const double cost = shared.from(cell, grid, counts, {}).costAt(cell);
                    QVERIFY2(sameCost(cost, referenceCost(referenceGraph(level), cell, goal)),
                             qPrintable(QString::number(round)));
                    kept += built == counts.fieldsBuilt ? 1 : 0;
                }
            }
        }
        QVERIFY(kept > 50);
    }

    void aSquadMarchesAbreastAndNarrowsAtAGap() {
        std::vector<std::string> rows(11, std::string(30, '.') + '#' + std::string(30, '.'));
        rows[5][30] = '.';
        CrowdRun run(trip(levelFromRows(rows), {3, 5}, {59, 5}), nullptr, {.units = 11, .marching = Marching::Squad});
        std::map<int, Point> extents; // By the leader's column.
        const auto measure = [&] {
            const auto& units = run.crowd().units();
            if (const auto leader = std::ranges::find(units, Unit::Role::Leader, &Unit::role); leader != units.end()) {
                const auto [left, right] =
                    std::ranges::minmax(units, {}, [](const Unit& unit) { return unit.position.x; });
                const auto [top, bottom] =
                    std::ranges::minmax(units, {}, [](const Unit& unit) { return unit.position.y; });
                extents[leader->cell.x] = {right.position.x - left.position.x, bottom.position.y - top.position.y};
            }
        };
        QVERIFY(runFor(run.crowd(), 90, measure));
        QCOMPARE(run.crowd().arrived(), 11);
        for (const int open : {22, 52}) {
            QVERIFY2(extents[open].y > 3 && extents[open].x < 2.2,
                     qPrintable(QString("%1 %2").arg(extents[open].x).arg(extents[open].y)));
        }
        QVERIFY(extents[33].x > 3);
    }

    void aGuardWalksItsBakedLoopAndWaitsAtAShutDoor() {
        Level level = twoRooms();
        level.routes = {{.name = "round", .via = {"in", "out"}, .loop = true}};
        const Bake bake = bakeLevel(level).bake;
        CrowdRun run(level, &bake, {.units = 0, .guards = true});
        std::vector<Cell> walked{{3, 5}};
        runFor(run.crowd(), 25, [&] {
            if (const Cell cell = run.crowd().units()[0].cell; cell != walked.back()) {
                walked.push_back(cell);
            }
        });
        walked.resize(bake.routes[0].cells.size());
        QVERIFY(walked == bake.routes[0].cells);
        QCOMPARE(run.crowd().counts().pathsSearched, 0);

        run.setDoor("gate", true);
        runFor(run.crowd(), 5);
        QVERIFY(run.crowd().units()[0].stranded);
        QCOMPARE(run.crowd().counts().pathsSearched, 1);
        run.setDoor("gate", false);
        runFor(run.crowd(), 1);
        QVERIFY(!run.crowd().units()[0].stranded);
    }

    void theSeedDecidesEverything() {
        const auto ending = [](std::uint32_t seed) {
            CrowdRun run(twoRooms(), nullptr, {.units = 40, .seed = seed, .avoidance = Avoidance::Orca});
            runFor(run.crowd(), 4);
            return run.crowd().units().back().position;
        };
        QVERIFY(ending(1) == ending(1) && ending(1) != ending(2));
    }
};

NAVKILN_TEST_SUITE(CrowdTest)

} // namespace navkiln::test

#include "crowd_test.moc"
