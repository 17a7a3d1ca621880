#include "core/check/policy.h"
#include "core/formats/level_file.h"
#include "core/level/agent_grid.h"
#include "core/level/edits/edits.h"
#include "core/search/analyses/choke_points.h"
#include "tests/core/check/findings.h"
#include "tests/support/random_level.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class ExplanationsTest : public QObject {
    Q_OBJECT

    static constexpr std::uint8_t wall = 4;

    static Level journey(Level level, Cell from, Cell to) {
        level.markers = {{.name = "in", .at = from, .kind = MarkerKind::Spawn},
                         {.name = "out", .at = to, .kind = MarkerKind::Goal}};
        level.checks = {{.name = "way", .from = "in", .to = "out"}};
        return level;
    }

    static bool hasPath(const Level& level) {
        return referenceCost(referenceGraph(level), level.markers[0].at, level.markers[1].at) != blockedCost;
    }

    static Level rubble(std::mt19937& random, int round, int wallsInTen) {
        Level level = levelFromRows(std::vector<std::string>(4, "....."),
                                    round % 2 == 0 ? Topology::Square8 : everyTopology[round / 2 % 6]);
        level.grid.corners = static_cast<Corners>(round % 3);
        forEachCell(level.grid, [&](Cell cell, std::size_t) {
            level.cells.set(cell, randomBelow(random, 10) < wallsInTen ? wall : 0);
        });
        level.links = {{"hop", randomCell(random, level.grid), randomCell(random, level.grid)}};
        return journey(level, {0, randomBelow(random, 4)}, {4, randomBelow(random, 4)});
    }

    static bool canBeOpenedWith(const Level& level, std::size_t cells, int firstOffset = 0) {
        for (int offset = firstOffset; cells > 0 && offset < 20; ++offset) {
            Level cleared = level;
            cleared.cells.set({offset % 5, offset / 5}, 0);
            if (cleared != level && canBeOpenedWith(cleared, cells - 1, offset + 1)) {
                return true;
            }
        }
        return hasPath(level);
    }

private slots:
    void manyFailuresTakeABoundedNumberOfSearches() {
        Level level = journey(levelFromRows(std::vector(512, std::string(256, '.') + '#' + std::string(255, '.'))),
                              {0, 0}, {511, 0});
        for (int number = 1; number < 200; ++number) {
            const std::string name = "spawn-" + std::to_string(number);
            level.markers.push_back({.name = name, .at = {0, number}, .kind = MarkerKind::Spawn});
            level.checks.push_back({.name = name, .from = name, .to = "out"});
        }
        const auto cache = std::make_shared<SearchCache>();
        std::map<std::string, int> reasons;
        for (const Finding& finding : checkLevel(level, {.cache = cache})) {
            if (finding.rule == "check-failed") {
                ++reasons[*findFact<std::string>(finding.data, "reason")];
            }
            if (finding.rule == "goal-unreachable") {
                QCOMPARE(findFact<std::vector<std::string>>(finding.data, "spawns")->size(), 200U);
            }
        }
        QCOMPARE(reasons["sealed"], 16);
        QCOMPARE(reasons["not-explained"], 184);
        QVERIFY(cache->searchesRun < 30);
    }

    void aCutListOfSpawnsSaysHowManyThereAre() {
        Level level = levelFromRows({".#."});
        for (int number = 0; number < 400; ++number) {
            level.markers.push_back({.name = "spawn-" + std::to_string(number), .kind = MarkerKind::Spawn});
            level.markers.push_back({.name = "goal-" + std::to_string(number), .at = {2, 0}, .kind = MarkerKind::Goal});
        }
        const std::vector<Finding> findings = findingsOf(level, "goal-unreachable");
        QCOMPARE(findings.size(), 400U);
        QVERIFY(says(findings.back(), "from 400 spawns"));
        QCOMPARE(*findFact<double>(findings.back().data, "spawn_count"), 400.0);
        QCOMPARE(findFact<std::vector<std::string>>(findings.back().data, "spawns")->size(), 250U);
    }

    void theCellsToClearAreTheFewestAndTheFixOpensTheWay() {
        std::mt19937 random(1);
        for (int round = 0; round < 120; ++round) {
            const Level level = rubble(random, round, 5);
            const std::vector<Finding> findings = findingsOf(level, "check-failed");
            QCOMPARE(findings.empty(), hasPath(level));
            for (const Finding& finding : findings) {
                QVERIFY(hasPath(fixedBy(level, finding.fixes.at(0))));
                QVERIFY2(!canBeOpenedWith(level, finding.culprits.size() - 1), qPrintable(QString::number(round)));
            }
        }
    }

    void theFixOpensTheWayForAnyAgent() {
        std::mt19937 random(2);
        int fixed = 0;
        for (int round = 0; round < 180; ++round) {
            Level level = randomLevel(random, everyTopology[round % 6]);
            level = journey(level, randomStandingCell(random, level), randomCell(random, level.grid));
            for (const Finding& finding : findingsOf(level, "goal-unreachable")) {
                QVERIFY(finding.fixes.empty() ? says(finding, "no room") : hasPath(fixedBy(level, finding.fixes[0])));
                fixed += static_cast<int>(finding.fixes.size());
            }
        }
        QVERIFY(fixed > 20);
    }

    void aLargeAgentIsShownTheGap() {
        Level level = journey(levelFromRows({"...#...", ".......", "...#...", "...#..."}), {0, 0}, {5, 2});
        level.agents[0].size = 2;
        const Finding finding = findingsOf(level, "check-failed").at(0);
        QVERIFY(says(finding, "does not fit the gap at [3, 1], and clearing 1 cell"));
        QCOMPARE(*findFact<std::string>(finding.data, "reason"), "too-large");
    }

    void overBudgetGivesTheCostByTerrain() {
        Level level = journey(levelFromRows({"..~~="}), {0, 0}, {4, 0});
        level.checks[0].maxCost = 5;
        const Finding finding = findingsOf(level, "check-failed").at(0);
        QVERIFY(says(finding, R"(pays 6 on "mud", 1 on "floor" and 0.5 on "road")"));
        QCOMPARE(finding.walk.cells.size(), 5U);
    }

    void chokePointsAreTheCellsWhoseBlockingCutsTheWay() {
        std::mt19937 random(3);
        std::size_t found = 0;
        for (int round = 0; round < 120; ++round) {
            const Level level = rubble(random, round, 3);
            const auto needed = chokePoints(agentGrid(level), level.markers[0].at, std::array{level.markers[1].at});
            found += needed.size();
            forEachCell(level.grid, [&](Cell cell, std::size_t) {
                Level blocked = level;
                blocked.cells.set(cell, wall);
                const bool isEnd = cell == level.markers[0].at || cell == level.markers[1].at;
                QCOMPARE(std::ranges::count(needed, cell) > 0, !isEnd && hasPath(level) && !hasPath(blocked));
            });
        }
        QVERIFY(found > 20);
    }

    void warnsWithNoSetUp() {
        Level level = journey(levelFromRows({"...#..#.#"}), {0, 0}, {2, 0});
        level.links = {{"drop", {1, 0}, {4, 0}}, {"bump", {1, 0}, {8, 0}}};
        level.doors = {{"gate", {{1, 0}}, "red"}};
        level.markers.push_back({"spare", {0, 0}, MarkerKind::Key, "blue"});
        std::vector<std::string> rules;
        std::ranges::transform(checkLevel(level), std::back_inserter(rules), &Finding::rule);
        QVERIFY(rules == (std::vector<std::string>{"one-way-trap", "link-blocked", "key-without-door",
                                                   "door-without-key", "island"}));
        QVERIFY(findingsOf(level, "island").at(0).cells == std::vector{Cell(7, 0)});
        QVERIFY(
            findingsOf(fixedBy(level, findingsOf(level, "one-way-trap").at(0).fixes.at(0)), "one-way-trap").empty());
    }

    void aLevelAcceptsOneFindingOrChangesARule() {
        Level level = journey(levelFromRows({"..#.#."}), {0, 0}, {1, 0});
        level.doors = {{"gate", {{1, 0}}, "red"}};
        acceptFinding(level, findingsOf(level, "island").at(0), "scenery");
        acceptFinding(level, findingsOf(level, "door-without-key").at(0), "a script gives it");
        setRuleSeverity(level, "island", RuleSeverity::Error, "none allowed");
        renameEntry(level, {Section::Doors, "gate"}, "a/b");
        QVERIFY(parseLevelFile(levelText(level, nullptr, "a.yaml", nullptr).text, "a.yaml").level == level);

        const std::vector<Finding> findings = checkLevel(level);
        QCOMPARE(findings.size(), 3U);
        QVERIFY(findings[0].severity == Severity::Error && findings[0].cells == std::vector{Cell(5, 0)});
        QVERIFY(findings[1].severity == Severity::Note && says(findings[2], "Accepted: scenery"));
        setRuleSeverity(level, "island", RuleSeverity::Off, {});
        QVERIFY(findingsOf(level, "island").empty());
        level.doors[0].key.clear();
        level.rules.push_back({"iland"});
        QVERIFY(findingsOf(level, "acceptance-unused").size() == 1 && findingsOf(level, "rule-unknown").size() == 1);
    }
};

NAVKILN_TEST_SUITE(ExplanationsTest)

} // namespace navkiln::test

#include "explanations_test.moc"
