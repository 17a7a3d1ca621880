#include "core/bake/cost_breakdown.h"
#include "core/level/agent_grid.h"
#include "core/search/analyses/reach.h"
#include "core/search/analyses/regions.h"
#include "core/search/queries/path_finder.h"
#include "core/text/numbers.h"
#include "tests/support/random_level.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class RegionsTest : public QObject {
    Q_OBJECT

    template <typename Test>
    static void onRandomLevels(unsigned seed, Test test) {
        std::mt19937 random(seed);
        for (int round = 0; round < 36; ++round) {
            const Level level = randomLevel(random, everyTopology[round % everyTopology.size()]);
            test(level, referenceGraph(level), randomStandingCell(random, level), randomStandingCell(random, level));
        }
    }

    static Graph reversed(const Graph& graph) {
        Graph back;
        for (const auto& [from, steps] : graph) {
            back[from];
            for (const auto& [to, cost] : steps) {
                back[to][from] = cost;
            }
        }
        return back;
    }

private slots:
    void aRegionIsTheCellsThatReachEachOther() {
        onRandomLevels(1, [](const Level& level, const Graph& graph, Cell cell, Cell) {
            const Regions regions = connectedRegions(agentGrid(level));
            const auto there = referenceCosts(graph, {cell});
            const auto back = referenceCosts(reversed(graph), {cell});
            const std::uint32_t region = regions.regionOf[level.grid.offsetOf(cell)];
            forEachCell(level.grid, [&](Cell other, std::size_t offset) {
                QCOMPARE(regions.regionOf[offset] == region, there.contains(other) && back.contains(other));
            });
            QCOMPARE(regions.sizes[region], static_cast<std::size_t>(std::ranges::count(regions.regionOf, region)));
        });
    }

    void theRangeIsEveryCellWithinTheBudget() {
        onRandomLevels(2, [](const Level& level, const Graph& graph, Cell start, Cell) {
            constexpr double budget = 6;
            const CostGrid grid = agentGrid(level);
            std::map<Cell, double> visited;
            PathFinder(grid).visitWithin(start, budget, {}, [&](Cell cell, double cost) { visited[cell] = cost; });
            for (const auto& [cell, cost] : referenceCosts(reversed(graph), {start})) {
                QCOMPARE(visited.contains(cell), cost <= budget + 1e-9);
                QVERIFY(!visited.contains(cell) || sameCost(visited[cell], cost));
            }
        });
    }

    void coveredGroundIsEveryFootprint() {
        onRandomLevels(3, [](Level level, const Graph&, Cell, Cell) {
            ++level.agents[0].size;
            std::vector<std::uint8_t> expected(level.grid.cellCount());
            for (const auto& [place, steps] : referenceGraph(level)) {
                for (const Cell cell : footprint(level.grid.topology, place, level.agents[0].size)) {
                    expected[level.grid.offsetOf(cell)] = 1;
                }
            }
            QCOMPARE(coveredGround(agentGrid(level), level.agents[0].size), expected);
        });
    }

    void aBreakdownNamesTerrainsAndLinks() {
        Level level = levelFromRows({".==~#.."});
        level.links = {{.name = "hop", .from = {3, 0}, .to = {5, 0}, .cost = 4}};
        const CostGrid grid = agentGrid(level);
        std::string words;
        for (const CostShare& share :
             costBreakdown(level, level.agents[0], grid, PathFinder(grid).find({0, 0}, {6, 0}))) {
            words += share.source.name + " " + exactText(share.cost) + "/" + std::to_string(share.steps) + ", ";
        }
        QCOMPARE(words, "hop 4/1, mud 3/1, floor 1/1, road 1/2, ");
    }
};

NAVKILN_TEST_SUITE(RegionsTest)

} // namespace navkiln::test

#include "regions_test.moc"
