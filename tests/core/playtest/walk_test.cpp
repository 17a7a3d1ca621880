#include "core/playtest/walk/walk_setups.h"
#include "tests/core/check/findings.h"
#include "tests/core/check/naive_game.h"
#include "tests/support/random_world.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class WalkTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const WalkRules> rulesOf(const Level& level) {
        return std::make_shared<const WalkRules>(std::make_shared<const Level>(level), setupOf(level.checks[0]));
    }

    static std::vector<WalkMove> openMoves(const PlayerWalk& walk) {
        std::vector<WalkMove> moves = walk.rules().movesFrom(walk.state());
        std::erase_if(moves, [](const WalkMove& move) { return !move.refusal.empty(); });
        return moves;
    }

    static Level trickyGame(std::mt19937& random, int round) {
        Level level = randomGame(random, round % 3 == 0 ? Topology::HexOddR : Topology::Square4);
        addRandomFences(random, level, randomBelow(random, 4));
        level.terrains[1].key = "raft";
        if (const Cell cell = randomCell(random, level.grid); cell != level.markers[0].at) {
            level.cells.set(cell, 1);
        }
        for (Link& link : level.links) {
            link.key = randomChoice(random, {"", "raft"});
        }
        level.markers.push_back(
            {.name = "raft", .at = randomCell(random, level.grid), .kind = MarkerKind::Key, .key = "raft"});
        return level;
    }

private slots:
    void movesAndVerdictsMatchPlayingEveryGame() {
        std::mt19937 random(1);
        std::map<Outlook, int> seen;
        for (int round = 0; round < 250; ++round) {
            const Level level = trickyGame(random, round);
            const NaiveGame naive(level);
            const Graph graph = referenceGraph(level);
            PlayerWalk walk(rulesOf(level));
            WalkJudge judge(rulesOf(level));
            std::vector<Cell> cells{walk.place().cell};
            std::size_t firstLost = 0;
            for (int step = 0; step < 40; ++step) {
                const NaiveGame::State state = naive.play(cells).value();
                firstLost = naive.isLost(state) ? firstLost : walk.position() + 1;
                const WalkJudge::Verdict verdict = judge.judge(walk.states());
                QCOMPARE(verdict.outlook, naive.isWon(state)    ? Outlook::Won
                                          : naive.isLost(state) ? Outlook::Lost
                                                                : Outlook::Winnable);
                QVERIFY(verdict.outlook != Outlook::Lost || verdict.firstLost == firstLost);
                ++seen[verdict.outlook];

                std::set<Cell> allowed;
                for (const auto& [next, cost] : graph.at(cells.back())) {
                    cells.push_back(next);
                    if (naive.play(cells)) {
                        allowed.insert(next);
                    }
                    cells.pop_back();
                }
                const std::vector<WalkMove> moves = openMoves(walk);
                std::set<Cell> offered;
                std::ranges::transform(moves, std::inserter(offered, offered.end()), [&](const WalkMove& move) {
                    return walk.rules().grids().placeOf(move.after.node).cell;
                });
                allowed.erase(cells.back());
                offered.erase(cells.back());
                QVERIFY2(offered == allowed, qPrintable(QString::number(round)));
                if (moves.empty()) {
                    break;
                }
                walk.make(moves[randomBelow(random, static_cast<int>(moves.size()))]);
                cells.push_back(walk.place().cell);
            }
        }
        QVERIFY(seen[Outlook::Won] > 10 && seen[Outlook::Lost] > 100 && seen[Outlook::Winnable] > 100);
    }

    void movesThroughAWorldMatchThePlainRules() {
        std::mt19937 random(2);
        int crossings = 0;
        for (int round = 0; round < 60; ++round) {
            const World world = randomWorld(random);
            const WorldMoves reference = referenceMoves(world);
            const LevelCell start =
                std::next(reference.begin(), randomBelow(random, static_cast<int>(reference.size())))->first;
            WorldCache cache;
            PlayerWalk walk(std::make_shared<const WalkRules>(
                world, cache, WalkSetup{.from = {world.levels[start.level].name, start.cell}}));
            for (std::vector<WalkMove> moves = openMoves(walk); !moves.empty() && walk.position() < 60;
                 moves = openMoves(walk)) {
                std::map<LevelCell, double> wanted;
                std::map<LevelCell, double> offered;
                const auto note = [](auto& costs, LevelCell to, double cost) {
                    costs[to] = std::min(cost, costs.contains(to) ? costs[to] : blockedCost);
                };
                std::ranges::for_each(reference.at(walk.place()),
                                      [&](const WorldMove& move) { note(wanted, move.to, move.cost); });
                std::ranges::for_each(moves, [&](const WalkMove& move) {
                    note(offered, walk.rules().grids().placeOf(move.after.node), move.after.cost - walk.state().cost);
                });
                QVERIFY(std::ranges::equal(wanted, offered, [](const auto& a, const auto& b) {
                    return a.first == b.first && sameCost(a.second, b.second);
                }));
                const int level = walk.place().level;
                walk.make(moves[randomBelow(random, static_cast<int>(moves.size()))]);
                crossings += walk.place().level != level ? 1 : 0;
            }
            PlayerWalk again = walk;
            QVERIFY(again.retrace(walk.footsteps()) && again.footsteps() == walk.footsteps());
        }
        QVERIFY(crossings > 50);
    }

    void aClickTakesTheCheapestWay() {
        std::mt19937 random(3);
        for (int round = 0; round < 120; ++round) {
            const Level level = randomLevel(random, everyTopology[round % everyTopology.size()]);
            const Cell from = randomStandingCell(random, level);
            const Cell to = randomStandingCell(random, level);
            const PlayerWalk walk(std::make_shared<const WalkRules>(std::make_shared<const Level>(level),
                                                                    WalkSetup{.from = {.at = from}}));
            const auto way = walk.wayTo(to);
            QVERIFY(sameCost(!way           ? blockedCost
                             : way->empty() ? 0
                                            : way->back().after.cost,
                             referenceCost(referenceGraph(level), from, to)));
        }
    }

    void aKeyIsSpentOnlyOnPurpose() {
        PlayerWalk walk(rulesOf(game({".A.aS.A.G"})));
        QCOMPARE(walk.stepToward({1, 0}), std::nullopt);
        QCOMPARE(walk.stepToward({1, 0}).value(), R"(door "A6" needs the key "a")");
        QVERIFY(walk.retrace(std::vector<Footstep>{{"", {4, 0}}, {"", {3, 0}}}));
        QCOMPARE(walk.rules().keysHeld(walk.state().done).at("a"), 1);
        QVERIFY(!walk.wayTo({0, 0}) && walk.wayTo({1, 0}));
    }

    void aRefusalNamesItsCause() {
        const auto level = std::make_shared<const Level>(game({"#.A.aS.A.G"}));
        PlayerWalk walk(rulesOf(*level));
        QCOMPARE(walk.whyNoWayTo({0, 0}), "the agent cannot stand on [0, 0], which is wall");
        QCOMPARE(walk.whyNoWayTo({1, 0}), "no open way leads to [1, 0]");
        QCOMPARE(walk.stepToward({-1, 0}), std::nullopt);
        QVERIFY(walk.whyNoWayTo({1, 0}).ends_with("to spend a key, go to its door first"));
        PlayerWalk shut(
            std::make_shared<const WalkRules>(level, WalkSetup{.closed = {"A7"}, .from = {.at = Cell(6, 0)}}));
        QCOMPARE(shut.stepToward({1, 0}).value(), R"(door "A7" is shut)");
    }

    void aSoftlockCanBeTakenOver() {
        const Level level = game({".A.aS.A.G"});
        PlayerWalk walk(rulesOf(level));
        QVERIFY(walk.retrace(recordedWalk(findingsOf(level, "softlock").at(0)).value().footsteps));
        WalkJudge judge(rulesOf(level));
        QCOMPARE(judge.judge(walk.states()).firstLost, 3U);
        walk.seek(2);
        for (int step = 0; step < 6; ++step) {
            QCOMPARE(walk.stepToward({1, 0}), std::nullopt);
        }
        QCOMPARE(judge.judge(walk.states()).outlook, Outlook::Won);
        QCOMPARE(walk.state().cost, 8.0);
    }
};

NAVKILN_TEST_SUITE(WalkTest)

} // namespace navkiln::test

#include "walk_test.moc"
