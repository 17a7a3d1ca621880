#include "core/balance/build_plan.h"
#include "core/balance/first_arrivals.h"
#include "core/level/agent_grid.h"
#include "core/search/fields/flow_field.h"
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

    /// Builds the walls, and searches the whole level again.
    static std::vector<double> costsWithWalls(Level level, std::span<const Cell> walls, const std::vector<Cell>& starts,
                                              const std::vector<Cell>& goals) {
        std::ranges::for_each(walls, [&](Cell cell) { level.cells.set(cell, wall); });
        const CostGrid grid = agentGrid(level);
        const FlowField field(grid, goals);
        std::vector<double> costs(starts.size());
        std::ranges::transform(starts, costs.begin(), [&](Cell start) { return field.costAt(start); });
        return costs;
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

    /// Tries in turn each cell that some way enters or brushes, since a cut must have one of them.
    static bool canCut(const Level& level, const std::vector<Cell>& starts, const std::vector<Cell>& goals,
                       std::set<Cell> kept, std::size_t walls) {
        const CostGrid grid = agentGrid(level);
        const FlowField field(grid, goals);
        const auto start = std::ranges::find_if(starts, [&](Cell cell) { return field.costAt(cell) != blockedCost; });
        if (start == starts.end() || walls == 0) {
            return start == starts.end();
        }
        for (Cell at = *start; field.costAt(at) > 0; at = field.at(at).next) {
            const Cell next = field.at(at).next;
            for (const Cell cell : {next, Cell(at.x, next.y), Cell(next.x, at.y)}) {
                Level walled = level;
                walled.cells.set(cell, wall);
                if (kept.insert(cell).second && canCut(walled, starts, goals, kept, walls - 1)) {
                    return true;
                }
            }
        }
        return false;
    }

private slots:
    void territoryMatchesASearchFromEachStart() {
        std::mt19937 random(1);
        std::size_t contested = 0;
        for (int round = 0; round < 48; ++round) {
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
        QVERIFY(contested > 100);
    }

    void theTableMatchesAPathFromEachSpawn() {
        std::mt19937 random(2);
        for (int round = 0; round < 24; ++round) {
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
            const std::vector<double> before = costsWithWalls(level, {}, starts, goals);
            forEachCell(level.grid.bounds(), [&](Cell cell) {
                const std::vector<double> after = costsWithWalls(level, {&cell, 1}, starts, goals);
                double extra = 0;
                for (std::size_t start = 0; start < starts.size(); ++start) {
                    extra = before[start] != blockedCost ? std::max(extra, after[start] - before[start]) : extra;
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
        for (int round = 0; round < 90; ++round) {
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
                QCOMPARE(std::ranges::min(costsWithWalls(level, cut.cells, starts, goals)), blockedCost);
                QVERIFY(std::ranges::none_of(cut.cells, [&](Cell cell) { return kept.contains(cell); }));
                QVERIFY2(!canCut(level, starts, goals, kept, std::min<std::size_t>(cut.cells.size() - 1, 2)),
                         qPrintable(QString::number(round)));
                kept.insert(cut.alternatives.begin(), cut.alternatives.end());
                ++seen;
            }
        }
        QVERIFY(seen > 30);
    }

    void aGateOfTwoCellsIsACut() {
        const Level level = levelFromRows({"......#......", ".............", ".............", "......#......"});
        const std::vector<Cut> cuts = narrowestCuts(agentGrid(level), std::array{Cell(0, 1)}, std::array{Cell(12, 1)});
        QVERIFY(cuts.at(0).cells == (std::vector<Cell>{{5, 1}, {5, 2}}));
        QVERIFY(std::ranges::is_permutation(cuts[0].alternatives,
                                            std::vector<Cell>{{5, 1}, {6, 1}, {7, 1}, {5, 2}, {6, 2}, {7, 2}}));
    }
};

NAVKILN_TEST_SUITE(BalanceTest)

} // namespace navkiln::test

#include "balance_test.moc"
