#include "core/playtest/crowd_run.h"
#include "tests/core/runtime/game.h"
#include "tests/support/random_level.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <random>

namespace navkiln::test {

class GameCrowdTest : public QObject {
    Q_OBJECT

    using Events = std::vector<std::tuple<api::UnitId, int, std::string>>;

    /// Steps until the crowd is empty, or for so many seconds, and takes out those that arrive.
    static Events run(api::Crowd& crowd, double seconds, double frame = 1.0 / 60) {
        Events events;
        for (int left = static_cast<int>(seconds / frame); left > 0 && crowd.read()->unit_count > 0; --left) {
            crowd.step(frame);
            const api::CrowdState state = *crowd.read();
            for (const navkiln_event& event : state.allEvents()) {
                events.emplace_back(event.unit, event.kind, event.link != nullptr ? event.link : "");
                if (event.kind == NAVKILN_UNIT_ARRIVED) {
                    crowd.remove(event.unit);
                }
            }
        }
        return events;
    }

    /// A river with a bridge on the straight way, and another further down.
    static Level twoBridges() {
        std::vector<std::string> rows(30, std::string(22, '.') + "####" + std::string(22, '.'));
        rows[8] = rows[9] = rows[22] = rows[23] = std::string(48, '.');
        Level level = levelFromRows(rows);
        level.markers = {{.name = "camp", .at = {1, 2}, .kind = MarkerKind::Spawn, .size = {10, 12}},
                         {.name = "keep", .at = {44, 4}, .kind = MarkerKind::Goal, .size = {2, 10}}};
        level.fields = {{"attack", {"keep"}}};
        return level;
    }

private slots:
    void aFieldThatWasNotFoundIsRefused() {
        const api::Level level = *api::Level::open(NAVKILN_SOURCE_DIR "/tests/fixtures/format-1.nav");
        api::Crowd crowd = *level.createCrowd();
        const api::Result<api::UnitId> unit = crowd.add(level.centreOf({0, 0}));
        QVERIFY(unit);
        QCOMPARE(crowd.follow(*unit, *level.field("typo")).code, NAVKILN_INVALID_ARGUMENT);
    }

    void aGamesUnitsWalkExactlyAsThePlaytestsDo() {
        for (const auto& [avoidance, routing] :
             {std::pair(Avoidance::Separation, Routing::Plain), std::pair(Avoidance::Orca, Routing::Plain),
              std::pair(Avoidance::Separation, Routing::Congestion)}) {
            CrowdRun playtest(twoBridges(), nullptr, {.units = 150, .avoidance = avoidance, .routing = routing});
            const Game game(twoBridges());
            const api::Level level = game.open();
            std::vector<navkiln_cell> goals;
            std::ranges::transform(playtest.crowd().goals(0), std::back_inserter(goals), toC);
            const api::Field field = *level.createQuery()->buildField(goals);
            const navkiln_crowd_options options{.size = sizeof options,
                                                .avoidance = static_cast<int>(avoidance),
                                                .avoids_congestion = static_cast<int>(routing)};
            api::Crowd crowd = *level.createCrowd(&options);
            for (const Unit& unit : playtest.crowd().units()) {
                crowd.follow(*crowd.add({unit.position.x, unit.position.y}), field);
            }
            for (int step = 0; step < 9 * crowdStepsInSecond; ++step) {
                playtest.crowd().step();
                crowd.step(crowdStep);
            }
            const api::CrowdState state = *crowd.read();
            QCOMPARE(state.unit_count, playtest.crowd().units().size());
            for (std::size_t index = 0; const Unit& unit : playtest.crowd().units()) {
                QVERIFY(unit.position == Point(state.positions[index].x, state.positions[index].y));
                ++index;
            }
        }
    }

    void routingAroundJamsSpreadsAnArmyOverBothBridges() {
        const auto march = [](Routing routing) {
            CrowdRun playtest(twoBridges(), nullptr, {.units = 500, .routing = routing});
            std::set<UnitId> onFarBridge;
            while (!playtest.crowd().units().empty() && playtest.crowd().seconds() < 200) {
                playtest.crowd().step();
                for (const Unit& unit : playtest.crowd().units()) {
                    if (unit.cell.x == 24 && unit.cell.y > 15) {
                        onFarBridge.insert(unit.id);
                    }
                }
            }
            return std::pair(onFarBridge.size(), playtest.crowd().seconds());
        };
        const auto [plainCount, plainSeconds] = march(Routing::Plain);
        const auto [count, seconds] = march(Routing::Congestion);
        QCOMPARE_LT(plainCount, 25U);
        QCOMPARE_GT(count, 125U);
        QCOMPARE_LT(count, 375U);
        QCOMPARE_LT(seconds, plainSeconds * 0.9);
    }

    void unitsOfEverySpeedArriveByFieldOrPathAtAnyFrameRate() {
        std::mt19937 random(1);
        for (int round = 0; round < 300; ++round) {
            const Level source = randomLevel(random, everyTopology[round % everyTopology.size()]);
            const Game game(source);
            const api::Level level = game.open();
            api::Query query = *level.createQuery();
            const navkiln_cell goal = toC(randomStandingCell(random, source));
            const api::Field field = *query.buildField({goal});
            const navkiln_crowd_options options{
                .size = sizeof options, .avoidance = round / 6 % 2, .avoids_congestion = round % 5 == 0 ? 1 : 0};
            api::Crowd crowd = *level.createCrowd(&options);
            for (int unit = 0; unit < 9; ++unit) {
                const navkiln_cell start = toC(randomStandingCell(random, source));
                if (const api::Result<api::Path> path = query.findPath(start, goal)) {
                    const api::UnitId id = *crowd.add(level.centreOf(start), randomChoice(random, {0.1, 0.0}),
                                                      randomChoice(random, {1.5, 3.0, 12.0, 100.0}));
                    QVERIFY(unit % 3 == 0   ? crowd.follow(id, field)
                            : unit % 3 == 1 ? crowd.followPath(id, path->walk())
                                            : crowd.followPath(id, {goal}));
                }
            }
            run(crowd, 400, randomChoice(random, {1.0 / 144, 1.0 / 30, 0.25}));
            QVERIFY2(crowd.read()->unit_count == 0, qPrintable(QString("round %1").arg(round)));
        }
    }

    void aUnitHasItsOwnSpeedAndRadiusInTheWorldsUnits() {
        const Game game(levelFromRows(std::vector<std::string>(9, std::string(40, '.'))));
        const navkiln_open_options options{sizeof options, 10};
        const api::Level level = *api::Level::openMemory(game.bytes.data(), game.bytes.size(), &options);
        api::Crowd crowd = *level.createCrowd();
        const api::UnitId runner = *crowd.add({5, 5}, 0, 50);
        const api::UnitId giant = *crowd.add({200, 55}, 12);
        const api::UnitId dwarf = *crowd.add({201, 55}, 2);
        crowd.followPath(runner, {navkiln_cell{39, 0}});
        crowd.step(4);
        QVERIFY(std::abs(crowd.unit(runner)->position.x - 205) < 5);
        QVERIFY(std::abs(crowd.read()->velocities[0].x - 50) < 0.01);
        const double gap = crowd.unit(dwarf)->position.x - crowd.unit(giant)->position.x;
        QCOMPARE_GT(gap, 14);
        QCOMPARE_LT(gap, 20);

        navkiln_unit slowed = *crowd.unit(runner);
        slowed.speed = 10;
        QVERIFY(crowd.setUnit(runner, slowed));
        crowd.step(2);
        QVERIFY(std::abs(crowd.read()->velocities[0].x - 10) < 0.01);
    }

    void idsAreStableAndNeverUsedTwice() {
        const Game game(levelFromRows({"....."}));
        api::Crowd crowd = *game.open().createCrowd();
        const std::array ids{*crowd.add({0.5, 0.5}), *crowd.add({2.5, 0.5}), *crowd.add({4.5, 0.5})};
        QVERIFY(crowd.remove(ids[1]));
        QCOMPARE(crowd.remove(ids[1]).message, "the crowd has no unit with the id 2");
        QCOMPARE(*crowd.add({1.5, 0.5}), 4U);
        QCOMPARE(crowd.unit(ids[2])->position.x, 4.5);
        const api::CrowdState state = *crowd.read();
        QCOMPARE(std::vector(state.ids, state.ids + state.unit_count), (std::vector<api::UnitId>{1, 3, 4}));
        QCOMPARE(crowd.add({9, 0.5}).code, NAVKILN_INVALID_ARGUMENT);
        QCOMPARE(crowd.step(std::nan("")).code, NAVKILN_INVALID_ARGUMENT);
        QCOMPARE(crowd.follow(1, *game.open().createQuery()->buildField({})).code, NAVKILN_INVALID_ARGUMENT);
    }

    void eventsTellOfLinksArrivalsAndWaysThatAreCut() {
        const Game game(levelFromRows({"..#....."}));
        api::Level level = game.open();
        level.setLink("rope", {1, 0}, {3, 0}, 3);
        level.setCells({navkiln_cell{5, 0}}, "wall");
        api::Crowd crowd = *level.createCrowd();
        const api::UnitId id = *crowd.add({0.5, 0.5});
        crowd.followPath(id, {navkiln_cell{7, 0}});
        QCOMPARE(run(crowd, 2), (Events{{id, NAVKILN_UNIT_STRANDED, ""}}));
        level.setCells({navkiln_cell{5, 0}}, "floor");
        QCOMPARE(run(crowd, 9), (Events{{id, NAVKILN_UNIT_ENTERED_LINK, "rope"},
                                        {id, NAVKILN_UNIT_LEFT_LINK, "rope"},
                                        {id, NAVKILN_UNIT_ARRIVED, ""}}));
    }

    void aUnitInALinkGetsOutThoughItsEntranceIsWalledUp() {
        const Game game(levelFromRows({"..#.."}));
        api::Level level = game.open();
        level.setLink("rope", {1, 0}, {3, 0}, 9);
        api::Crowd crowd = *level.createCrowd();
        const api::UnitId id = *crowd.add({1.5, 0.5});
        crowd.followPath(id, {navkiln_cell{4, 0}});
        QCOMPARE(run(crowd, 1), (Events{{id, NAVKILN_UNIT_ENTERED_LINK, "rope"}}));
        level.setCells({navkiln_cell{1, 0}}, "wall");
        QCOMPARE(run(crowd, 9), (Events{{id, NAVKILN_UNIT_LEFT_LINK, "rope"}, {id, NAVKILN_UNIT_ARRIVED, ""}}));
    }

    void unitsWaitAtANewWallUntilTheirFieldIsRepaired() {
        const Game game(levelFromRows({"........", "........", "........"}));
        api::Level level = game.open();
        api::Field field = *level.createQuery()->buildField({navkiln_cell{7, 0}});
        api::Crowd crowd = *level.createCrowd();
        const api::UnitId follower = *crowd.add({0.5, 0.5});
        const api::UnitId buried = *crowd.add({4.5, 1.5});
        crowd.follow(follower, field);
        level.setCells({navkiln_cell{4, 0}, navkiln_cell{4, 1}}, "wall");
        QCOMPARE(run(crowd, 5), (Events{{follower, NAVKILN_UNIT_STRANDED, ""}}));
        QCOMPARE(level.terrainAt(level.cellAt(crowd.unit(buried)->position)), "floor");
        field.repair();
        QCOMPARE(run(crowd, 9), (Events{{follower, NAVKILN_UNIT_ARRIVED, ""}}));
    }

    void aPathThatDoublesBackIsWalkedToItsTurn() {
        const Game game(levelFromRows({"......"}));
        api::Crowd crowd = *game.open().createCrowd();
        const api::UnitId id = *crowd.add({0.5, 0.5});
        crowd.followPath(
            id, {navkiln_cell{0, 0}, navkiln_cell{4, 0}, navkiln_cell{5, 0}, navkiln_cell{4, 0}, navkiln_cell{0, 0}});
        double farthest = 0;
        for (int frame = 0; frame < 300; ++frame) {
            crowd.step(1.0 / 30);
            farthest = std::max(farthest, crowd.unit(id)->position.x);
        }
        QCOMPARE_GT(farthest, 5);
        QCOMPARE_LT(crowd.unit(id)->position.x, 1);
    }
};

NAVKILN_TEST_SUITE(GameCrowdTest)

} // namespace navkiln::test

#include "game_crowd_test.moc"
