#include "core/bake/preparation.h"
#include "core/level/agent_grid.h"
#include "core/search/mesh/mesh_search.h"
#include "core/search/queries/replanner.h"
#include "core/search/smoothing/sight_line.h"
#include "tests/support/random_level.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class LargeWorldsTest : public QObject {
    Q_OBJECT

    /// A random level with more of the same ground, so that it has many clusters.
    static Level widerLevel(std::mt19937& random, Topology topology) {
        Level level = randomLevel(random, topology);
        std::vector<std::string> rows(level.grid.height + randomBelow(random, 24),
                                      std::string(level.grid.width + randomBelow(random, 30), '.'));
        const Level wide = levelFromRows(rows, topology);
        const Level small = std::exchange(level, wide);
        level.grid.corners = small.grid.corners;
        level.grid.diagonalCost = small.grid.diagonalCost;
        std::tie(level.agents, level.links, level.doors) = std::tie(small.agents, small.links, small.doors);
        forEachCell(level.grid, [&](Cell cell, std::size_t) {
            level.cells.set(cell, small.cells.at({cell.x % small.grid.width, cell.y % small.grid.height}));
        });
        addRandomFences(random, level, small.fences.empty() ? 0 : 30);
        return level;
    }

    /// Paints a dab or a fence, shuts or opens a door, or moves a link.
    static void change(std::mt19937& random, Level& level, std::vector<std::string>& closed) {
        const int kind = randomBelow(random, 6);
        if (kind == 0 && !level.doors.empty()) {
            closed.assign(closed.empty() ? 1 : 0, level.doors[0].name);
        } else if (kind == 1 && !level.links.empty()) {
            level.links[0].to = randomCell(random, level.grid);
        } else if (kind == 2) {
            addRandomFences(random, level, 1);
        } else {
            const Cell cell = randomCell(random, level.grid);
            const auto terrain = static_cast<std::uint8_t>(randomBelow(random, 5));
            forEachCell(CellRect::spanning(cell, cell).grown(kind % 2).intersected(level.grid.bounds()),
                        [&](Cell painted) { level.cells.set(painted, terrain); });
        }
    }

    static void checkOutline(const NavMesh& mesh, NavMesh::Polygon polygon) {
        const std::vector<Cell> outline = mesh.outlineOf(polygon);
        int twiceArea = 0;
        for (std::size_t place = 0; place < outline.size(); ++place) {
            const Cell at = outline[place];
            const Cell edge = outline[(place + 1) % outline.size()] - at;
            twiceArea += at.y * edge.x - at.x * edge.y;
            // Convex: no vertex is outside any edge.
            QVERIFY(std::ranges::all_of(
                outline, [&](Cell other) { return edge.y * (other.x - at.x) >= edge.x * (other.y - at.y); }));
        }
        QCOMPARE(twiceArea, 2 * mesh.boxes()[polygon].width() * mesh.boxes()[polygon].height());
    }

    /// Slices find the same path as one call, and none does more than it was allowed.
    static void checkSlices(PathFinder& finder, Cell start, Cell goal, Algorithm algorithm) {
        const Path whole = finder.find(start, goal, algorithm);
        finder.begin(start, goal, algorithm, {});
        std::size_t slices = 1;
        for (; finder.advance(5) == nullptr; ++slices) {
        }
        const Path& path = *finder.advance(0);
        QVERIFY(path.found == whole.found && path.cells == whole.cells && path.points == whole.points);
        QCOMPARE(path.expanded, whole.expanded);
        QCOMPARE_GE(5 * slices, whole.expanded);
    }

private slots:
    void aRepairedPathIsAsCheapAsAFreshOne() {
        std::mt19937 random(1);
        int found = 0;
        for (int round = 0; round < 60; ++round) {
            Level level = randomLevel(random, everyTopology[round % everyTopology.size()]);
            std::vector<std::string> closed;
            const Cell goal = randomStandingCell(random, level);
            Cell start = randomStandingCell(random, level);
            Replanner replanner(agentGrid(level), goal);
            for (int turn = 0; turn < 14; ++turn) {
                const Graph graph = referenceGraph(level, {}, closed);
                const Path& path = replanner.replan(agentGrid(level, {}, closed), start);
                QVERIFY(sameCost(path.found ? path.cost : blockedCost, referenceCost(graph, start, goal)));
                QVERIFY(!path.found || (sameCost(walkCost(graph, path.cells), path.cost) &&
                                        path.cells.front() == start && path.cells.back() == goal));
                found += path.found ? 1 : 0;
                start = path.cells.size() > 2 && turn % 5 != 4 ? path.cells[1] : randomCell(random, level.grid);
                change(random, level, closed);
            }
        }
        QVERIFY(found > 200);
    }

    void aRepairNearTheUnitIsFarLessWorkThanAFreshSearch() {
        std::vector<std::string> rows(80, std::string(80, 'f'));
        rows[0][0] = '=';
        Level level = levelFromRows(rows);
        Replanner replanner(agentGrid(level), {75, 40});
        replanner.replan(agentGrid(level), {4, 40});
        level.cells.set({7, 40}, 4);
        const CostGrid grid = agentGrid(level);
        QVERIFY(replanner.replan(grid, {5, 40}).expanded * 20 <
                PathFinder(grid).find({5, 40}, {75, 40}, Algorithm::AStar).expanded);
    }

    void theHierarchyFindsAPathExactlyWhenThereIsOne() {
        std::mt19937 random(2);
        std::vector<double> ratios;
        for (int round = 0; round < 48; ++round) {
            const Level level = widerLevel(random, everyTopology[round % everyTopology.size()]);
            const CostGrid grid = agentGrid(level);
            const Graph graph = referenceGraph(level);
            const Hierarchy hierarchy(grid);
            PathFinder finder(grid, {.hierarchy = &hierarchy});
            const Cell goal = randomStandingCell(random, level);
            const std::map<Cell, double> costs = referenceCosts(graph, {goal});
            for (int query = 0; query < 20; ++query) {
                const Cell start = randomCell(random, level.grid);
                const Path path = finder.find(start, goal, Algorithm::Hierarchy);
                QCOMPARE(path.found, costs.contains(start));
                if (path.found && start != goal) {
                    QVERIFY(path.cells.front() == start && path.cells.back() == goal &&
                            sameCost(walkCost(graph, path.cells), path.cost));
                    ratios.push_back(path.cost / costs.at(start));
                    finder.beginStops(start, goal);
                    const Path stops = *finder.advance(SIZE_MAX);
                    double walked = 0;
                    for (std::size_t leg = 1; leg < stops.cells.size(); ++leg) {
                        walked += finder.find(stops.cells[leg - 1], stops.cells[leg]).cost;
                    }
                    QVERIFY(stops.cells.front() == start && stops.cells.back() == goal &&
                            walked <= stops.cost * 1.0001);
                }
            }
        }
        QVERIFY(ratios.size() > 200 &&
                std::reduce(ratios.begin(), ratios.end()) < 1.02 * static_cast<double>(ratios.size()));
    }

    void anEditRebuildsOnlyItsClustersAndGivesTheSameNetwork() {
        std::mt19937 random(3);
        for (int round = 0; round < 18; ++round) {
            Level level = widerLevel(random, everyTopology[round % everyTopology.size()]);
            level.links.resize(round % 2 == 0 ? 0 : level.links.size());
            std::vector<std::string> closed;
            Hierarchy kept(agentGrid(level));
            for (int turn = 0; turn < 10; ++turn) {
                change(random, level, closed);
                const Hierarchy fresh(agentGrid(level, {}, closed));
                kept = Hierarchy(fresh.grid(), kept);
                QVERIFY(!level.links.empty() || !level.doors.empty() || kept.rebuilt().size() <= 4);
                for (int number = 0; number < fresh.tiling().count(); ++number) {
                    const Cluster& wanted = fresh.cluster(number);
                    const Cluster& got = kept.cluster(number);
                    QVERIFY(got.waypoints == wanted.waypoints && got.costs == wanted.costs &&
                            got.exits == wanted.exits);
                }
            }
        }
    }

    void theMeshIsConvexAndCoversWhereTheAgentStandsOnce() {
        std::mt19937 random(4);
        for (int round = 0; round < 40; ++round) {
            const Level level = widerLevel(random, everyTopology[round % 2]);
            const Graph graph = referenceGraph(level);
            const Graph behindDoor = level.doors.empty() ? graph : referenceGraph(level, {}, {level.doors[0].name});
            const NavMesh mesh = levelMesh(level, {}, agentGrid(level));
            std::set<Cell> covered;
            for (NavMesh::Polygon polygon = 0; polygon < mesh.boxes().size(); ++polygon) {
                checkOutline(mesh, polygon);
                const Cell first = mesh.boxes()[polygon].topLeft();
                forEachCell(mesh.boxes()[polygon], [&](Cell cell) {
                    QVERIFY(covered.insert(cell).second && graph.contains(cell) && mesh.polygonAt(cell) == polygon);
                    QVERIFY(mesh.grid().costAt(cell) == mesh.costOf(polygon) &&
                            behindDoor.contains(cell) == behindDoor.contains(first));
                    QVERIFY(level.agents[0].size > 1 || level.cells.at(cell) == level.cells.at(first));
                });
            }
            QCOMPARE(covered.size(), graph.size());
        }
    }

    void aMeshPathExistsWhenAGridPathDoesAndTouchesNoWall() {
        std::mt19937 random(5);
        for (int round = 0; round < 80; ++round) {
            const Level level = widerLevel(random, everyTopology[round % 2]);
            const CostGrid grid = agentGrid(level);
            const NavMesh mesh = levelMesh(level, {}, grid);
            PathFinder finder(grid, {.mesh = &mesh});
            for (int query = 0; query < 20; ++query) {
                const auto somewhereIn = [&](Cell cell) {
                    return Point{cell.x + (1 + randomBelow(random, 9)) / 10.0,
                                 cell.y + (1 + randomBelow(random, 9)) / 10.0};
                };
                const std::array ends{randomStandingCell(random, level), randomStandingCell(random, level)};
                const std::array points{somewhereIn(ends[0]), somewhereIn(ends[1])};
                finder.beginTaut(points[0], points[1],
                                 randomChoice(random, {leastClearance, usualClearance, mostClearance}));
                const Path& path = *finder.advance(SIZE_MAX);
                QCOMPARE(path.found, PathFinder(grid).find(ends[0], ends[1]).found);
                QVERIFY(!path.found || (path.points.front() == points[0] && path.points.back() == points[1] &&
                                        std::isfinite(path.cost)));
                Path walked{.cells = path.cells};
                walked.price(grid);
                QVERIFY(std::isfinite(walked.cost));
            }
        }
    }

    void hierarchyAndMeshQueriesCanBeSliced() {
        std::mt19937 random(6);
        for (int round = 0; round < 20; ++round) {
            const Level level = widerLevel(random, everyTopology[round % 2]);
            const CostGrid grid = agentGrid(level);
            const Prepared prepared(level, {}, grid, {Preparation::Hierarchy, Preparation::NavMesh});
            PathFinder finder(grid, prepared.preprocessing());
            for (int query = 0; query < 10; ++query) {
                checkSlices(finder, randomStandingCell(random, level), randomStandingCell(random, level),
                            query % 2 == 0 ? Algorithm::Hierarchy : Algorithm::NavMesh);
            }
        }
    }

    void theHierarchyGuidesALongMeshQueryToNearlyTheSamePath() {
        std::mt19937 random(7);
        std::vector<std::string> rows(90, std::string(600, '.'));
        for (int dab = 0; dab < 3000; ++dab) {
            const char glyph = randomChoice(random, {'#', 'f', '='});
            rows[randomBelow(random, 90)].replace(10 + randomBelow(random, 570), 4, 4, glyph);
        }
        const Level level = levelFromRows(rows);
        const CostGrid grid = agentGrid(level);
        const Prepared prepared(level, {}, grid, {Preparation::NavMesh});
        PathFinder guided(grid, prepared.preprocessing());
        PathFinder alone(grid, {.mesh = prepared.preprocessing().mesh});
        for (int query = 0; query < 4; ++query) {
            const Cell start{0, randomBelow(random, 90)};
            const Cell goal{599, randomBelow(random, 90)};
            const Path path = guided.find(start, goal, Algorithm::NavMesh);
            const Path wanted = alone.find(start, goal, Algorithm::NavMesh);
            QVERIFY(path.found && path.cells.front() == start && path.cells.back() == goal);
            QCOMPARE_LT(path.cost, 1.02 * wanted.cost);
            QCOMPARE_NE(path.expanded, wanted.expanded);
            checkSlices(guided, start, goal, Algorithm::NavMesh);
        }
    }

    void theFunnelPullsAPathTautRoundACorner() {
        const Level level = levelFromRows({"......", "......", "####..", "......", "......"});
        const CostGrid grid = agentGrid(level);
        const NavMesh mesh = levelMesh(level, {}, grid);
        PathFinder finder(grid, {.mesh = &mesh});
        finder.beginTaut({1, 1}, {1, 4}, 0.25);
        const Path& path = *finder.advance(SIZE_MAX);
        QCOMPARE(path.points.size(), 4U);
        QVERIFY(path.points[1] == Point(4.25, 1.75) && path.points[2] == Point(4.25, 3.25));
        QVERIFY(sameCost(path.cost, 1.5 + 2 * std::hypot(3.25, 0.75)));
    }
};

NAVKILN_TEST_SUITE(LargeWorldsTest)

} // namespace navkiln::test

#include "large_worlds_test.moc"
