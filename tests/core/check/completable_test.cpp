#include "tests/core/check/findings.h"
#include "tests/core/check/naive_game.h"
#include "tests/support/random_level.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class CompletableTest : public QObject {
    Q_OBJECT

    static Finding verdictOn(const Level& level) {
        const std::vector<Finding> findings = checkLevel(level, {.showPasses = true});
        const auto found = std::ranges::find(findings, EntryRef{Section::Checks, "game"}, &Finding::entry);
        return found != findings.end() ? *found : Finding();
    }

private slots:
    void gamesOnOneMapShareAFloodAndKeepTheirOwnVerdicts() {
        std::mt19937 random(2);
        for (int round = 0; round < 150; ++round) {
            Level level = randomGame(random, round % 3 == 0 ? Topology::HexOddR : Topology::Square4);
            level.checks.clear();
            for (int number = 0; number < 6; ++number) {
                const std::string name = "game-" + std::to_string(number);
                level.markers.push_back({name, randomCell(random, level.grid)});
                level.checks.push_back(
                    {.name = name,
                     .expect = Expectation::Completable,
                     .from = level.markers[randomBelow(random, static_cast<int>(level.markers.size()))].name,
                     .to = name});
            }
            const auto ruleOf = [](const std::vector<Finding>& findings, const Check& check) {
                const auto found = std::ranges::find(findings, EntryRef{Section::Checks, check.name}, &Finding::entry);
                return found == findings.end() ? "" : found->rule;
            };
            const std::vector<Finding> together = checkLevel(level);
            for (const Check& check : level.checks) {
                Level alone = level;
                alone.checks = {check};
                QCOMPARE(ruleOf(together, check), ruleOf(checkLevel(alone), check));
            }
        }
    }

    void agreesWithPlayingEveryGame() {
        std::mt19937 random(1);
        std::map<std::string, int> seen;
        for (int round = 0; round < 900; ++round) {
            const Level level = randomGame(random, round % 3 == 0 ? Topology::HexOddR : Topology::Square4);
            const NaiveGame naive(level);
            const Finding finding = verdictOn(level);
            QVERIFY2(finding.rule == naive.verdict(), qPrintable(QString::number(round)));
            ++seen[finding.rule];
            if (finding.rule == "check-failed") {
                continue;
            }
            const std::vector<Cell>& steps = *findFact<std::vector<Cell>>(finding.data, "steps");
            const auto end = naive.play(steps);
            QVERIFY(end && (finding.rule == "softlock" ? naive.isLost(*end) : naive.isWon(*end)));
            QVERIFY(finding.rule != "softlock" ||
                    sameCost(walkCost(referenceGraph(level), steps), naive.cheapestLoss()));
        }
        QVERIFY(seen["softlock"] > 20 && seen["check-failed"] > 20 && seen["check-passed"] > 20);
    }

    void agreesWithPlayingAmongFencesAreasAndAbilities() {
        std::mt19937 random(3);
        std::map<std::string, int> seen;
        for (int round = 0; round < 900; ++round) {
            Level level = randomGame(random, round % 3 == 0 ? Topology::HexOddR : Topology::Square4);
            addRandomFences(random, level, randomBelow(random, 4));
            level.terrains[1].key = "raft";
            for (int count = randomBelow(random, 5); count > 0; --count) {
                if (const Cell cell = randomCell(random, level.grid); cell != level.markers[0].at) {
                    level.cells.set(cell, 1);
                }
            }
            for (Link& link : level.links) {
                link.key = randomChoice(random, {"", "raft"});
            }
            level.markers.push_back({.name = "raft",
                                     .at = randomCell(random, level.grid),
                                     .kind = MarkerKind::Key,
                                     .key = "raft",
                                     .size = {1 + randomBelow(random, 2), 1}});
            level.markers[1].size = {1 + randomBelow(random, 2), 1 + randomBelow(random, 2)};
            level.markers[1].reach = randomChoice(random, {MarkerReach::Inside, MarkerReach::Beside});
            const NaiveGame naive(level);
            if (naive.isWon({level.markers[0].at, 0})) {
                continue;
            }
            const Finding finding = verdictOn(level);
            QVERIFY2(finding.rule == naive.verdict(), qPrintable(QString::number(round) + finding.message.c_str()));
            if (++seen[finding.rule]; finding.rule != "check-failed") {
                const auto end = naive.play(*findFact<std::vector<Cell>>(finding.data, "steps"));
                QVERIFY2(end && (finding.rule == "softlock" ? naive.isLost(*end) : naive.isWon(*end)),
                         qPrintable(QString::number(round)));
            }
        }
        QVERIFY(seen["softlock"] > 20 && seen["check-failed"] > 20 && seen["check-passed"] > 20);
    }

    void anAbilityIsNamedInTheOrderAndInTheExplanation() {
        Level level = game({"r.S...G"});
        level.terrains[1].key = "r";
        level.cells.set({4, 0}, 1);
        const Finding pass = verdictOn(level);
        QCOMPARE(pass.rule, "check-passed");
        QVERIFY2(says(pass, "r0") && says(pass, "road"), pass.message.c_str());
        level.markers[2].at = {5, 0};
        const Finding failure = verdictOn(level);
        QCOMPARE(failure.rule, "check-failed");
        QVERIFY2(says(failure, "r0") && says(failure, "road"), failure.message.c_str());
    }

    void namesTheKeyBehindItsOwnDoorAndMovesIt() {
        const Level level = game({"S.A.a.G"});
        const Finding finding = verdictOn(level);
        QVERIFY(says(finding, R"(door "A2", whose key "a4" lies behind that same door)"));
        QCOMPARE(verdictOn(fixedBy(level, finding.fixes.at(0))).rule, "check-passed");
        QVERIFY(says(verdictOn(game({"a.B.S.A.bG"})),
                     R"("a0" lies behind door "B2", whose key "b8" lies behind door "A6" again)"));
        QVERIFY(says(verdictOn(game({"S.A.G"})), "no marker gives its key"));
        QVERIFY(says(verdictOn(game({"SaA.A.G"})), "the keys run out"));
    }

    void aWastedKeyIsASoftlock() {
        const Level level = game({".A.aS.A.G"});
        const Finding finding = verdictOn(level);
        QVERIFY(says(finding, R"(spending key "a" on door "A1" after 3 steps)"));
        QCOMPARE(verdictOn(fixedBy(level, finding.fixes.at(0))).rule, "check-passed");
    }

    void aPassGivesTheOrderWithoutDetours() {
        const Finding finding = verdictOn(game({".C.c.b.A.aS.B.G"}));
        QVERIFY(*findFact<std::vector<std::string>>(finding.data, "order") ==
                (std::vector<std::string>{"a9", "A7", "b5", "B12"}));
    }

    void aLockedDoorIsAWallToTheCornerRule() {
        Level level = game({"S#", "AG"}, Topology::Square8);
        level.grid.corners = Corners::One;
        QCOMPARE(verdictOn(level).rule, "check-failed");
        level.grid.corners = Corners::Always;
        QCOMPARE(verdictOn(level).rule, "check-passed");
    }

    void aLargeAgentOpensADoorThatItCovers() {
        Level level = game({"S.a...G.", "....A..."});
        level.agents[0].size = 2;
        QCOMPARE(verdictOn(level).rule, "check-passed");
        level.markers.pop_back();
        QCOMPARE(verdictOn(level).rule, "check-failed");
    }

    void pastTheLimitItIsUndecidedAndAnError() {
        std::string keys = "S";
        std::string doors = "#";
        for (int door = 0; door < 257; ++door) {
            keys += "..";
            doors += "A#";
        }
        const Finding finding = verdictOn(game({keys + "aG", doors + "##"}));
        QVERIFY(finding.severity == Severity::Error && says(finding, "undecided"));
    }
};

NAVKILN_TEST_SUITE(CompletableTest)

} // namespace navkiln::test

#include "completable_test.moc"
