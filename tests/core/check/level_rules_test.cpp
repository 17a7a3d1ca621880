#include "tests/core/check/findings.h"
#include "tests/support/random_level.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

namespace navkiln::test {
namespace {

/// The only way from "in" to "out" is four steps through the gate, too narrow for the cart.
Level gatedYard() {
    Level level = levelFromRows({"..#..", ".....", "..#.."});
    level.agents = {{.name = "scout"}, {.name = "cart", .size = 2}};
    level.markers = {{"in", {0, 1}, MarkerKind::Spawn}, {"out", {4, 1}, MarkerKind::Goal}};
    level.doors = {{"gate", {{2, 1}}}};
    return level;
}

std::vector<Finding> failuresOf(Check check) {
    Level level = gatedYard();
    check.name = "rule";
    check.from = "in";
    check.to = "out";
    level.checks = {check};
    return checkLevel(level);
}

class LevelRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aSoundLevelHasNoFindings() { QVERIFY(checkLevel(gatedYard()).empty()); }

    void aBlockedMarkerMovesToTheNearestFreeCell() {
        Level level = gatedYard();
        level.markers.push_back({"chest", {2, 0}});
        const Finding finding = findingsOf(level, "marker-blocked").at(0);
        QVERIFY(says(finding, R"("wall" is blocked)"));
        const Level fixed = fixedBy(level, finding.fixes.at(0));
        QVERIFY(fixed.markers[2].at == Cell(1, 0) && checkLevel(fixed).empty());
        QVERIFY(fixedBy(gatedYard(), finding.fixes[0]) == gatedYard()); // The marker has gone since.

        level.agents.push_back({.name = "ghost", .costs = {{"wall", 1}}});
        QVERIFY(checkLevel(level).empty());
    }

    void unreachableGoalsMatchANaiveSearch() {
        std::mt19937 random(3);
        int unreachable = 0;
        for (int round = 0; round < 150; ++round) {
            Level level = randomLevel(random, everyTopology[round % everyTopology.size()]);
            const Graph graph = referenceGraph(level);
            const Cell goal = randomStandingCell(random, level);
            level.markers = {{"goal", goal, MarkerKind::Goal}};
            std::vector<std::string> cutOff;
            for (const char* name : {"a", "b", "c"}) {
                level.markers.push_back({name, randomStandingCell(random, level), MarkerKind::Spawn});
                if (referenceCost(graph, level.markers.back().at, goal) == blockedCost) {
                    cutOff.emplace_back(name);
                }
            }
            const std::vector<Finding> findings = findingsOf(level, "goal-unreachable");
            QCOMPARE(findings.empty(), cutOff.empty());
            QVERIFY(cutOff.empty() || *findFact<std::vector<std::string>>(findings[0].data, "spawns") == cutOff);
            unreachable += cutOff.empty() ? 0 : 1;
        }
        QVERIFY(unreachable > 5);
    }

    void aOneWayLinkDoesNotLeadBack() {
        Level level = levelFromRows({".#."});
        level.links = {{"drop", {0, 0}, {2, 0}, 3}};
        level.markers = {{"top", {0, 0}}, {"bottom", {2, 0}}};
        level.routes = {{"down", {"top", "bottom"}}, {"round", {"top", "bottom"}, true}};
        const std::vector<Finding> findings = findingsOf(level, "route-blocked");
        QCOMPARE(findings.size(), 1U);
        QVERIFY(says(findings[0], R"("round")") && says(findings[0], R"(from "bottom" to "top")"));
    }

    void aFieldWithNoGoalToStandOnIsAnError() {
        Level level = gatedYard();
        level.fields = {{"walk", {"out"}}, {"drive", {"out"}, "cart"}};
        const std::vector<Finding> findings = findingsOf(level, "field-blocked");
        QCOMPARE(findings.size(), 1U);
        QVERIFY(findings[0].entry == EntryRef(Section::Fields, "drive"));
    }

    void aBakeIsMissedOnlyWhenThereIsSomethingToBake() {
        Level level = gatedYard();
        QCOMPARE(findingsOf(level, "bake-stale", BakeState::Stale).size(), 1U);
        level.fields = {{"home", {"out"}}};
        const Finding missing = findingsOf(level, "bake-missing").at(0);
        QVERIFY(missing.severity == Severity::Warning && !missing.fixes.at(0).apply);
        QVERIFY(checkLevel(level, {BakeState::Fresh}).empty());
    }

    void checksHoldOrSayWhyNot() {
        QVERIFY(failuresOf({.minCost = 4, .maxCost = 4}).empty());
        QVERIFY(failuresOf({.expect = Expectation::Unreachable, .closed = {"gate"}}).empty());
        QVERIFY(says(failuresOf({.maxCost = 3.9}).at(0), "cost of 4, above the max_cost of 3.9"));
        QVERIFY(says(failuresOf({.minCost = 5}).at(0), "below the min_cost of 5"));
        QVERIFY(says(failuresOf({.agent = "cart"}).at(0), R"(cannot stand on "out")"));
        QVERIFY(says(failuresOf({.closed = {"gate"}}).at(0), "has no path"));

        const Finding leak = failuresOf({.expect = Expectation::Unreachable}).at(0);
        QCOMPARE(leak.rule, "check-failed");
        QCOMPARE(*findFact<std::string>(leak.data, "check"), "rule");
        QCOMPARE(leak.cells.size(), 5U);
    }

    void errorsComeFirst() {
        Level level = gatedYard();
        level.doors[0].key = "lost";
        level.search.weight = 2;
        std::vector<Severity> order;
        for (const Finding& finding : checkLevel(level, {BakeState::Stale})) {
            order.push_back(finding.severity);
        }
        QVERIFY((order == std::vector{Severity::Error, Severity::Warning, Severity::Note}));
    }

    void stopsWhenAsked() {
        const std::atomic<bool> stop = true;
        QVERIFY_THROWS_EXCEPTION(Stopped, checkLevel(gatedYard(), {.stop = StopToken(stop)}));
    }
};

} // namespace

NAVKILN_TEST_SUITE(LevelRulesTest)

} // namespace navkiln::test

#include "level_rules_test.moc"
