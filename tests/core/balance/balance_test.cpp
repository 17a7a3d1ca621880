#include "core/balance/build_plan.h"
#include "core/balance/first_arrivals.h"
#include "core/level/agent_grid.h"
#include "tests/support/random_level.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <set>

namespace navkiln::test {

class BalanceTest : public QObject {
    Q_OBJECT

    static constexpr std::uint8_t wall = 4;

    static std::vector<Cell> someCells(std::mt19937& random, const Level& level, int most) {
        std::vector<Cell> cells(1 + randomBelow(random, most));
        std::ranges::generate(cells, [&] { return randomStandingCell(random, level); });
        return cells;
    }

    static Graph reversed(const Graph& graph) {
        Graph back;
        for (const auto& [from, moves] : graph) {
            back[from];
            for (const auto& [to, cost] : moves) {
                back[to][from] = cost;
            }
        }
        return back;
    }

    static double costIn(const std::map<Cell, double>& costs, Cell cell) {
        return costs.contains(cell) ? costs.at(cell) : blockedCost;
    }

    static std::map<Cell, double> costsWithWalls(Level level, std::span<const Cell> walls, std::vector<Cell> goals) {
        level.agents[0].costs.erase("wall");
        std::ranges::for_each(walls, [&](Cell cell) { level.cells.set(cell, wall); });
        const Graph graph = referenceGraph(level);
        std::erase_if(goals, [&](Cell goal) { return !graph.contains(goal); });
        return referenceCosts(graph, goals);
    }

    static Level walledLevel(std::mt19937& random, int round) {
        Level level = randomLevel(random, everyTopology[round % everyTopology.size()]);
        level.agents[0].costs.erase("wall");
        return level;
    }

    /// The ends, and the open ground near them.
    static std::set<Cell> uncuttable(Level level, const std::vector<Cell>& ends) {
        level.links.clear();
        const Graph steps = referenceGraph(level);
        const auto sidesOf = [&](Cell cell, bool open) {
            std::vector<Cell> found;
            for (int side = 0; side < sideCount(level.grid.topology); ++side) {
                const Cell next = neighbour(level.grid.topology, cell, side);
                if (level.grid.contains(next) &&
                    open == (steps.at(cell).contains(next) && steps.at(next).contains(cell))) {
                    found.push_back(next);
                }
            }
            return found;
        };
        std::set<Cell> kept(ends.begin(), ends.end());
        for (int ring = 0; ring < openGroundSteps; ++ring) {
            for (const Cell cell : std::set(kept)) {
                std::ranges::copy_if(sidesOf(cell, true), std::inserter(kept, kept.end()),
                                     [&](Cell next) { return sidesOf(next, false).empty(); });
            }
        }
        return kept;
    }

    /// Tries each cell of some way in turn, since a cut must have one of them.
    static bool canCut(const Level& level, const std::vector<Cell>& starts, const std::vector<Cell>& goals,
                       const std::set<Cell>& kept, std::size_t walls) {
        const Graph graph = referenceGraph(level);
        const std::map<Cell, double> costs = referenceCosts(graph, goals);
        const auto start = std::ranges::find_if(starts, [&](Cell cell) { return costs.contains(cell); });
        if (start == starts.end() || walls == 0) {
            return start == starts.end();
        }
        const auto costBy = [&](const auto& move) { return move.second + costIn(costs, move.first); };
        for (Cell cell = *start; costs.at(cell) > 0;
             cell = std::ranges::min_element(graph.at(cell), {}, costBy)->first) {
            Level walled = level;
            walled.cells.set(cell, wall);
            if (!kept.contains(cell) && canCut(walled, starts, goals, kept, walls - 1)) {
                return true;
            }
        }
        return false;
    }

private slots:
    void territoryMatchesASearchFromEachStart() {
        std::mt19937 random(1);
        std::size_t contested = 0;
        for (int round = 0; round < 120; ++round) {
            const Level level = randomLevel(random, everyTopology[round % everyTopology.size()]);
            const std::vector<Cell> starts = someCells(random, level, 4);
            const Graph back = reversed(referenceGraph(level));
            std::vector<std::map<Cell, double>> costs(starts.size());
            std::ranges::transform(starts, costs.begin(), [&](Cell start) { return referenceCosts(back, {start}); });
            const Territory territory = territoryOf(agentGrid(level), starts);
            forEachCell(level.grid, [&](Cell cell, std::size_t offset) {
                std::vector<std::pair<double, int>> order{{blockedCost, -1}};
                for (int side = 0; side < std::ssize(starts); ++side) {
                    order.emplace_back(costIn(costs[side], cell), side);
                }
                std::ranges::sort(order);
                const double limit = order[0].first * (1 + defaultContestMargin);
                const int owner = order[0].first == blockedCost          ? Territory::unreached
                                  : order[1].first <= limit * (1 + 1e-9) ? Territory::contested
                                                                         : order[0].second;
                QVERIFY2(territory.owners[offset] == owner || sameCost(order[1].first, limit),
                         qPrintable(QString::number(round)));
            });
            contested += territory.contestedSize;
        }
        QVERIFY(contested > 200);
    }

    void theTableMatchesAPathFromEachSpawn() {
        std::mt19937 random(2);
        for (int round = 0; round < 60; ++round) {
            Level level = randomLevel(random, everyTopology[round % everyTopology.size()]);
            level.classes = {{.name = "chest"}, {.name = "unused"}};
            for (const char* name : {"red", "blue", "exit", "near", "far"}) {
                level.markers.push_back({name, randomStandingCell(random, level)});
            }
            level.markers[0].kind = level.markers[1].kind = MarkerKind::Spawn;
            level.markers[2].kind = MarkerKind::Goal;
            level.markers[3].className = level.markers[4].className = "chest";
            SearchContext context(level);
            const CostTable table = costTable(context, {level, {}});
            const Graph graph = referenceGraph(level);
            QVERIFY(table.rows.size() == 2 && table.rows[1].target == Target("chest", true));
            for (const int side : {0, 1}) {
                const auto costTo = [&](int marker) {
                    return referenceCost(graph, level.markers[side].at, level.markers[marker].at);
                };
                QVERIFY(sameCost(table.rows[0].costs[side], costTo(2)));
                QVERIFY(sameCost(table.rows[1].costs[side], std::min(costTo(3), costTo(4))));
            }
        }
    }

    void detoursMatchBuildingOnEachCell() {
        std::mt19937 random(3);
        std::array<int, 2> seen{};
        for (int round = 0; round < 48; ++round) {
            const Level level = walledLevel(random, round);
            const std::vector<Cell> starts = someCells(random, level, 2);
            const std::vector<Cell> goals = someCells(random, level, 2);
            const Detours detours = findDetours(agentGrid(level), starts, goals);
            const std::map<Cell, double> before = costsWithWalls(level, {}, goals);
            forEachCell(level.grid.bounds(), [&](Cell cell) {
                const std::map<Cell, double> after = costsWithWalls(level, {&cell, 1}, goals);
                double extra = 0;
                for (const Cell start : starts) {
                    extra = before.contains(start) ? std::max(extra, costIn(after, start) - before.at(start)) : extra;
                }
                const auto site = std::ranges::find(detours.cells, cell, &BuildSite::cell);
                const double found = site == detours.cells.end() ? 0 : site->extra;
                QVERIFY2(
                    sameCost(found + 100, extra + 100),
                    qPrintable(
                        QString("%1 at %2: %3, not %4").arg(round).arg(cellText(cell).c_str()).arg(found).arg(extra)));
                seen[extra == blockedCost ? 1 : 0] += extra > 1e-6 ? 1 : 0;
            });
        }
        QVERIFY(seen[0] > 50 && seen[1] > 50);
    }

    void eachCutPartsTheEndsAndNoFewerCellsWould() {
        std::mt19937 random(4);
        int seen = 0;
        for (int round = 0; round < 150; ++round) {
            Level level = walledLevel(random, round);
            level.agents[0].size = 1;
            const std::vector<Cell> starts = someCells(random, level, 2);
            const std::vector<Cell> goals = someCells(random, level, 1);
            std::vector<Cell> ends = starts;
            ends.push_back(goals[0]);
            std::set<Cell> kept = uncuttable(level, ends);
            const std::vector<Cut> cuts = narrowestCuts(agentGrid(level), starts, goals);
            QVERIFY2(!cuts.empty() || canCut(level, starts, goals, kept, 0) || !canCut(level, starts, goals, kept, 2),
                     qPrintable(QString::number(round)));
            for (const Cut& cut : cuts) {
                const std::map<Cell, double> after = costsWithWalls(level, cut.cells, goals);
                QVERIFY(std::ranges::none_of(starts, [&](Cell start) { return after.contains(start); }));
                QVERIFY(std::ranges::none_of(cut.cells, [&](Cell cell) { return kept.contains(cell); }));
                QVERIFY2(!canCut(level, starts, goals, kept, std::min<std::size_t>(cut.cells.size() - 1, 2)),
                         qPrintable(QString::number(round)));
                kept.insert(cut.alternatives.begin(), cut.alternatives.end());
                ++seen;
            }
        }
        QVERIFY(seen > 50);
    }

    void aGateOfTwoCellsIsACut() {
        const Level level = levelFromRows({"......#......", ".............", ".............", "......#......"});
        const std::vector<Cut> cuts = narrowestCuts(agentGrid(level), std::array{Cell(0, 1)}, std::array{Cell(12, 1)});
        QVERIFY(cuts.at(0).cells == (std::vector<Cell>{{6, 1}, {6, 2}}));
    }
};

NAVKILN_TEST_SUITE(BalanceTest)

} // namespace navkiln::test

#include "balance_test.moc"
