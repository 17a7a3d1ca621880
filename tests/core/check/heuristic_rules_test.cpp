#include "core/check/scale_advice.h"
#include "core/text/numbers.h"
#include "tests/core/check/findings.h"
#include "tests/support/random_level.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

namespace navkiln::test {
namespace {

constexpr const char* inadmissible = "heuristic-inadmissible";

Level besideARoad(Heuristic heuristic, double scale) {
    Level level = levelFromRows({"..........", "..........", "=========="});
    level.search = {heuristic, scale};
    return level;
}

double naiveSafeScale(const Level& level, const Agent& agent) {
    double scale = blockedCost;
    for (const auto& [from, steps] : referenceGraph(level, agent.name)) {
        for (const auto& [to, cost] : steps) {
            scale = std::min(scale, cost / referenceDistance(level.search.heuristic, level.grid, from, to));
        }
    }
    return scale;
}

class HeuristicRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aRoadIsNamedWithAWitnessAndAFix() {
        const Level level = besideARoad(Heuristic::Octile, 1);
        const Finding finding = findingsOf(level, inadmissible).at(0);
        QVERIFY(says(finding, R"("road" at 0.5 is the cheapest terrain, so the largest safe scale is 0.5, not 1)"));
        QVERIFY(says(finding, "A* pays"));
        const auto& witness = *findFact<std::vector<Fact>>(finding.data, "witness");
        const double optimal =
            referenceCost(referenceGraph(level), *findFact<Cell>(witness, "from"), *findFact<Cell>(witness, "to"));
        QVERIFY(sameCost(*findFact<double>(witness, "optimal"), optimal));
        QVERIFY(*findFact<double>(witness, "cost") > optimal);
        QCOMPARE(finding.fixes.size(), 2U);
        QCOMPARE(finding.fixes[0].label, "Set the scale to 0.5");
    }

    void namesEveryCauseThatHolds() {
        Level level = besideARoad(Heuristic::Manhattan, 0.5);
        Finding finding = findingsOf(level, inadmissible).at(0);
        QVERIFY(says(finding, "manhattan counts a diagonal of length 1.414 as 2") && !says(finding, "road"));
        QCOMPARE(finding.fixes.at(2).label, "Use octile at scale 0.5");

        level.search.scale = 1;
        level.links = {{"portal", {0, 0}, {9, 0}, 1}, {"stairs", {0, 0}, {2, 0}, 5}};
        finding = findingsOf(level, inadmissible).at(0);
        QVERIFY(says(finding, "road") && says(finding, "diagonal") && says(finding, R"("portal" is a shortcut)"));
        QVERIFY(!says(finding, "stairs"));

        level = levelFromRows({"...", "...", "..."}, Topology::HexOddR);
        level.search = {Heuristic::Euclidean, 1};
        QVERIFY(says(findingsOf(level, inadmissible).at(0), "euclidean is made for squares"));
    }

    void aLargeAgentPaysForTheCostliestTerrainUnderIt() {
        Level level = besideARoad(Heuristic::Octile, 2);
        level.agents[0].size = 2;
        QVERIFY(says(findingsOf(level, inadmissible).at(0), R"("floor" at 1 is the cheapest)"));
    }

    void verdictsMatchANaiveSearchAndEveryFixWorksForEveryAgent() {
        std::mt19937 random(5);
        int flagged = 0;
        for (int round = 0; round < 150; ++round) {
            Level level = randomLevel(random, everyTopology[round % everyTopology.size()]);
            level.agents.push_back({.name = "skater", .costs = {{"mud", randomChoice(random, {0.3, 0.7, 3.0})}}});
            level.search = {randomChoice(random, {Heuristic::Manhattan, Heuristic::Octile, Heuristic::Euclidean}),
                            randomChoice(random, {0.1, 0.3, 0.5, 1.0})};
            const std::vector<Finding> findings = findingsOf(level, inadmissible);
            auto finding = findings.begin();
            for (const Agent& agent : level.agents) {
                const double safe = naiveSafeScale(level, agent);
                if (*level.search.scale <= safe * (1 + 1e-9)) {
                    continue;
                }
                QVERIFY(finding != findings.end() && !says(*finding, ": ,"));
                QCOMPARE(*findFact<std::string>(finding->data, "agent"), agent.name);
                QVERIFY(sameCost(*findFact<double>(finding->data, "max_scale"), safe));
                for (const Fix& fix : finding->fixes) {
                    QVERIFY2(findingsOf(fixedBy(level, fix), inadmissible).empty(), fix.label.c_str());
                }
                ++finding;
                ++flagged;
            }
            QVERIFY(finding == findings.end());
        }
        QVERIFY(flagged > 50);
    }

    void scalesAreRoundedDown() {
        QCOMPARE(exactText(readableScale(0.35355)), "0.353");
        QCOMPARE(exactText(readableScale(0.3 * std::sqrt(2) / std::sqrt(2))), "0.3");
        QCOMPARE(exactText(readableScale(0.00012399)), "0.000123");
        QCOMPARE(exactText(readableScale(707.9)), "707");
    }

    void anUnpaintedCheapTerrainIsANoteUntilItIsPainted() {
        Level level = levelFromRows({"...", "..."});
        level.search = {Heuristic::Octile, 1};
        const std::vector<Finding> findings = checkLevel(level);
        QCOMPARE(findings.size(), 1U);
        QVERIFY(findings[0].rule == "unpainted-terrain" && findings[0].severity == Severity::Note);
        QVERIFY(findings[0].entry == EntryRef(Section::Terrains, "road"));
        QVERIFY(checkLevel(fixedBy(level, findings[0].fixes.at(0))).empty());

        level.cells.set({1, 1}, static_cast<std::uint8_t>(indexOfNamed(level.terrains, "road")));
        QVERIFY(findingsOf(level, "unpainted-terrain").empty());
        QCOMPARE(findingsOf(level, inadmissible).size(), 1U);
    }

    void aWeightStatesItsBound() {
        Level level = besideARoad(Heuristic::Octile, 0.5);
        QVERIFY(checkLevel(level).empty());
        level.search.weight = 1.5;
        QVERIFY(says(findingsOf(level, "search-weighted").at(0), "up to 1.5 times"));
        level.search.scale = 1;
        QVERIFY(says(findingsOf(level, "search-weighted").at(0), "up to 3 times"));
    }

    void hexHasNoMeaningOnSquares() {
        const Level level = besideARoad(Heuristic::Hex, 0.5);
        QVERIFY(checkLevel(fixedBy(level, findingsOf(level, "heuristic-unfit").at(0).fixes.at(0))).empty());
    }
};

} // namespace

NAVKILN_TEST_SUITE(HeuristicRulesTest)

} // namespace navkiln::test

#include "heuristic_rules_test.moc"
