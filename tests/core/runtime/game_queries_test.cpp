#include "core/formats/level_file.h"
#include "core/grid/wire_values.h"
#include "core/level/agent_grid.h"
#include "core/search/analyses/admissibility.h"
#include "core/search/smoothing/sight_line.h"
#include "tests/core/runtime/game.h"
#include "tests/runtime/exercise.h"
#include "tests/support/random_level.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <QFileInfo>

#include <random>

namespace navkiln::test {

class GameQueriesTest : public QObject {
    Q_OBJECT

    /// Calls `check(random, level, query)` on levels of every kind.
    template <typename Check>
    static void onRandomLevels(unsigned seed, Check check) {
        std::mt19937 random(seed);
        for (int round = 0; round < 36 && !QTest::currentTestFailed(); ++round) {
            const Level level = randomLevel(random, everyTopology[round % everyTopology.size()]);
            const Game game(level);
            api::Query query = *game.open().createQuery();
            for (int trial = 0; trial < 5; ++trial) {
                check(random, level, query);
            }
        }
    }

    /// Sets costs at random, and returns the graph that they should give.
    static Graph withRandomCosts(std::mt19937& random, Level level, api::Query& query) {
        api::Costs costs;
        std::vector<std::string> closed{"walls"};
        if (!level.doors.empty() && randomBelow(random, 2) == 0) {
            closed.push_back(level.doors[0].name);
        }
        level.doors.push_back({"walls", {randomCell(random, level.grid), randomCell(random, level.grid)}});
        std::ranges::transform(level.doors.back().cells, std::back_inserter(costs.walls), toC);
        std::transform(closed.begin() + 1, closed.end(), std::back_inserter(costs.closedDoors),
                       [](const std::string& name) { return name.c_str(); });
        for (int count = randomBelow(random, 3); count > 0; --count) {
            const Terrain& terrain = level.terrains[randomBelow(random, 5)];
            costs.terrains.push_back({terrain.name.c_str(), level.agents[0].costs[terrain.name] =
                                                                randomChoice(random, {0.1, 4.0, blockedCost})});
        }
        Graph graph = referenceGraph(level, {}, closed);
        for (int count = randomBelow(random, 20); count > 0; --count) {
            const Cell cell = randomCell(random, level.grid);
            costs.addExtra(toC(cell), 2.5);
            for (auto& [from, moves] : graph) {
                if (const auto move = moves.find(cell); move != moves.end()) {
                    move->second += 2.5;
                }
            }
        }
        query.setCosts(costs);
        return graph;
    }

    static Graph maybeWithCosts(std::mt19937& random, const Level& level, api::Query& query) {
        query.setCosts({});
        return randomBelow(random, 2) == 0 ? referenceGraph(level) : withRandomCosts(random, level, query);
    }

    static std::map<Cell, double> costsFrom(const Graph& graph, Cell start) {
        Graph reversed;
        for (const auto& [from, moves] : graph) {
            reversed[from];
            for (const auto& [to, cost] : moves) {
                reversed[to][from] = cost;
            }
        }
        return referenceCosts(reversed, {start});
    }

    static double between(const Level& level, Cell one, Cell other) {
        return lengthOf(centreOf(level.grid.topology, one) - centreOf(level.grid.topology, other));
    }

private slots:
    void aQuerysCostsGiveThePathsOfALevelChangedSo() {
        onRandomLevels(1, [](std::mt19937& random, const Level& level, api::Query& query) {
            const Graph graph = withRandomCosts(random, level, query);
            for (int trial = 0; trial < 4; ++trial) {
                const Cell from = randomCell(random, level.grid);
                const Cell to = randomCell(random, level.grid);
                query.beginPath(toC(from), toC(to), {NAVKILN_EXACT, true});
                api::Result<api::Path> path = query.continuePath(7);
                while (path.code == NAVKILN_IN_PROGRESS) {
                    path = query.continuePath(7);
                }
                QVERIFY(sameCost(path->cost, referenceCost(graph, from, to)));
                QVERIFY(!path || sameCost(walkCost(graph, cellsOf(*path)), path->cost));
            }
        });
    }

    void costsStayWithTheirQueryAndFollowTheLevel() {
        const Game game(levelFromRows({".....", ".....", "....."}), {Preparation::Hierarchy});
        api::Level level = game.open();
        api::Query wary = *level.createQuery();
        api::Costs costs;
        costs.addExtra({2, 1}, 10);
        costs.addExtra({2, 0}, 10);
        QVERIFY(wary.setCosts(costs));
        const api::Path path = *wary.findPath({0, 1}, {4, 1}, {NAVKILN_EXACT, true});
        QVERIFY(std::ranges::any_of(path.line(), [](navkiln_point point) { return point.y == 2.5; }));
        QCOMPARE(level.createQuery()->findPath({0, 1}, {4, 1})->cost, 4);
        level.setCells({navkiln_cell{2, 2}}, "wall");
        QCOMPARE(wary.findPath({0, 1}, {4, 1})->cost, 14);
        QCOMPARE(wary.findPath({0, 1}, {4, 1}, NAVKILN_HIERARCHY).code, NAVKILN_UNSUPPORTED);
        costs.addExtra({0, 0}, -1);
        QCOMPARE(wary.setCosts(costs).code, NAVKILN_INVALID_ARGUMENT);
        QCOMPARE(wary.findPath({0, 1}, {4, 1})->cost, 14);
    }

    void thePathToAnyGoalIsTheCheapestOfAll() {
        onRandomLevels(2, [](std::mt19937& random, const Level& level, api::Query& query) {
            const Graph graph = maybeWithCosts(random, level, query);
            const Cell from = randomCell(random, level.grid);
            const std::map<Cell, double> costs = costsFrom(graph, from);
            std::vector<navkiln_cell> goals(randomChoice(random, {0, 1, 3, 40}));
            double cheapest = blockedCost;
            for (navkiln_cell& goal : goals) {
                goal = toC(randomCell(random, level.grid));
                cheapest = costs.contains(fromC(goal)) ? std::min(cheapest, costs.at(fromC(goal))) : cheapest;
            }
            std::size_t chosen = 0;
            const api::Result<api::Path> path = query.findPathToAny(toC(from), goals, {}, &chosen);
            QVERIFY(sameCost(path->cost, cheapest));
            QVERIFY(!path || cellsOf(*path).back() == fromC(goals[chosen]));
        });
    }

    void theGoalsMayBeTheQuerysOwnLastPath() {
        const Game game(levelFromRows({"........", "........", "........"}));
        api::Query query = *game.open().createQuery();
        std::size_t chosen = 0;
        QVERIFY(query.findPathToAny({5, 2}, query.findPath({0, 0}, {7, 0})->walk(), {}, &chosen));
        QCOMPARE(chosen, 5U);
    }

    void aPartialPathEndsAsNearAsCanBe() {
        onRandomLevels(3, [](std::mt19937& random, const Level& level, api::Query& query) {
            const Graph graph = maybeWithCosts(random, level, query);
            const Cell from = randomCell(random, level.grid);
            const Cell to = randomCell(random, level.grid) + Cell{randomChoice(random, {0, 0, -30, 1 << 26}), 0};
            const std::map<Cell, double> costs = costsFrom(graph, from);
            const api::Result<api::Path> path = query.findPathTowards(toC(from), toC(to));
            QCOMPARE(path.code, costs.empty() ? NAVKILN_NO_PATH : costs.contains(to) ? NAVKILN_OK : NAVKILN_PARTIAL);
            for (const auto& [cell, cost] : costs) {
                QCOMPARE_LE(between(level, cellsOf(*path).back(), to), between(level, cell, to) + 1e-6);
            }
            QVERIFY(costs.empty() || sameCost(path->cost, costs.at(cellsOf(*path).back())));
        });
    }

    void aRangeHasTheWayToEachCell() {
        onRandomLevels(4, [](std::mt19937& random, const Level& level, api::Query& query) {
            const Graph graph = maybeWithCosts(random, level, query);
            const Cell from = randomCell(random, level.grid);
            std::map<Cell, double> costs = costsFrom(graph, from);
            std::erase_if(costs, [](const auto& entry) { return entry.second > 6.001; });
            const navkiln_range range = *query.findRange(toC(from), 6.001);
            QCOMPARE(range.count, costs.size());
            for (std::size_t index = 1; index < range.count; ++index) {
                const std::uint32_t previous = range.previous[index];
                QVERIFY(sameCost(range.costs[index], costs.at(fromC(range.cells[index]))));
                QVERIFY(sameCost(range.costs[index],
                                 range.costs[previous] +
                                     graph.at(fromC(range.cells[previous])).at(fromC(range.cells[index]))));
            }
        });
    }

    void askingAboutAWallAnswersForItAndChangesNothing() {
        int cuts = 0;
        onRandomLevels(5, [&](std::mt19937& random, const Level& level, api::Query& query) {
            Level walled = level;
            walled.doors = {{"walls", {}}};
            std::vector<navkiln_cell> walls;
            std::vector<navkiln_cell> starts;
            for (int count = 0; count < 6; ++count) {
                walls.push_back(toC(walled.doors[0].cells.emplace_back(randomCell(random, level.grid))));
                starts.push_back(toC(randomCell(random, level.grid)));
            }
            const Cell goal = randomStandingCell(random, level);
            const auto before = referenceCosts(referenceGraph(level), {goal});
            const auto after = referenceCosts(referenceGraph(walled, {}, {"walls"}), {goal});
            std::array<std::uint8_t, 6> reaches{};
            const bool doAllReach = static_cast<bool>(query.wouldReach(walls, starts, toC(goal), reaches.data()));
            QCOMPARE(doAllReach, std::ranges::count(reaches, 0) == 0);
            for (std::size_t index = 0; index < starts.size(); ++index) {
                QCOMPARE(reaches[index] == 1, after.contains(fromC(starts[index])));
                QCOMPARE(static_cast<bool>(query.reaches(starts[index], toC(goal))),
                         before.contains(fromC(starts[index])));
                cuts += before.contains(fromC(starts[index])) && reaches[index] == 0 ? 1 : 0;
            }
        });
        QCOMPARE_GT(cuts, 20);
    }

    void randomCellsAreReachableNearAndEvenlySpread() {
        std::vector<std::string> rows(200, std::string(200, '.'));
        rows[0][3] = rows[1][3] = '#';
        rows[2].replace(0, 4, "####");
        const Game game(levelFromRows(rows));
        api::Query query = *game.open().createQuery();
        for (const auto& [radius, cells] : {std::pair(blockedCost, 6), std::pair(1.0, 3)}) {
            std::map<Cell, int> counts;
            for (std::uint64_t seed = 0; seed < 300; ++seed) {
                ++counts[fromC(*query.randomCell({0, 0}, seed, radius))];
            }
            QCOMPARE(std::ssize(counts), cells);
            for (const auto& [cell, count] : counts) {
                QCOMPARE_GT(count, 180 / cells);
            }
        }
        QCOMPARE(query.randomCell({3, 0}, 1).code, NAVKILN_NO_PATH);
    }

    void aFleeingUnitLeavesADeadEndUnlessTheThreatBlocksIt() {
        const Game game(levelFromRows(
            {"......................", "###.##################", "###.##################", "......................"}));
        api::Level level = game.open();
        api::Query query = *level.createQuery();
        const auto endOf = [](const api::Field& field, navkiln_cell cell) {
            while (field.sampleCell(cell).move == NAVKILN_STEP) {
                cell = field.sampleCell(cell).next;
            }
            return std::pair(fromC(cell), field.sampleCell(cell).cost);
        };
        api::Field field = *query.buildFleeField({navkiln_cell{4, 0}}, 16);
        QCOMPARE(endOf(field, {6, 0}), std::pair(Cell(20, 0), 0.0));
        QCOMPARE(endOf(field, {2, 0}), std::pair(Cell(15, 3), 0.0));
        level.setCells({navkiln_cell{3, 1}}, "wall");
        QCOMPARE(field.check().code, NAVKILN_OUTDATED);
        QVERIFY(field.repair());
        QCOMPARE(endOf(field, {3, 0}), std::pair(Cell(0, 0), 18.0));
        QCOMPARE(endOf(field, {4, 0}), std::pair(Cell(20, 0), 0.0));
    }

    void aRayIsClearJustWhenALineHasACost() {
        onRandomLevels(6, [](std::mt19937& random, const Level& level, api::Query& query) {
            const CostGrid grid = agentGrid(level);
            const Point from = centreOf(level.grid.topology, randomStandingCell(random, level));
            const Point to = centreOf(level.grid.topology, randomCell(random, level.grid));
            const api::Result<navkiln_hit> hit = query.castRay({from.x, from.y}, {to.x, to.y});
            QCOMPARE(static_cast<bool>(hit), lineCost(grid, from, to) != blockedCost);
            QVERIFY(hit || lineCost(grid, from, from + normalised(to - from) * (hit->distance - 1e-3)) != blockedCost);
            QVERIFY(hit || lineCost(grid, from, from + normalised(to - from) * (hit->distance + 1e-3)) == blockedCost);
        });
    }

    void aRayStopsAtALedgeFromBelowOnly() {
        const Game game(levelFromRows({"....#."}));
        api::Level level = game.open();
        level.setFence({1, 0}, 0, NAVKILN_BARS_ENTERING);
        api::Query query = *level.createQuery();
        QVERIFY(query.castRay({0.5, 0.5}, {3.5, 0.5}));
        const navkiln_hit hit = *query.castRay({3.5, 0.5}, {0.5, 0.5});
        QCOMPARE(std::tuple(fromC(hit.cell), hit.side, hit.point.x, hit.distance), std::tuple(Cell(2, 0), 2, 2.0, 1.5));
        QCOMPARE(query.castRay({0.5, 0.5}, {5.5, 0.5})->distance, 3.5);
        QCOMPARE(query.castRay({4.5, 0.5}, {5.5, 0.5})->side, -1);
        query.setCosts({.terrains = {{"wall", 1}}});
        QVERIFY(query.castRay({0.5, 0.5}, {5.5, 0.5}));
        QCOMPARE(query.castRay({0.5, 0.5}, {1e300, 0.5})->distance, 5.5);
        QCOMPARE(query.castRay({0.5, 0.5}, {blockedCost, 0.5}).code, NAVKILN_INVALID_ARGUMENT);
    }

    void aLevelFromArraysIsLikeAnExportedOne() {
        onRandomLevels(7, [](std::mt19937& random, const Level& level, api::Query& exported) {
            const Agent& first = level.agents[0];
            std::vector<navkiln_terrain> terrains;
            std::vector<double> costs;
            for (const Terrain& terrain : level.terrains) {
                terrains.push_back({terrain.name.c_str(), terrain.cost});
                costs.push_back(first.costOf(terrain));
            }
            const std::vector<std::uint8_t> cells = level.cells.flattened();
            const std::vector<std::uint8_t> fences = level.fences.barredExits();
            const navkiln_agent agent{sizeof agent, first.size, "hero", costs.data(), first.ignoresFences ? 1 : 0};
            api::Level made =
                *api::Level::create({sizeof(navkiln_map), level.grid.width, level.grid.height,
                                     static_cast<int32_t>(toWire(level.grid.topology)), cells.data(),
                                     fences.empty() ? nullptr : fences.data(), terrains.data(), terrains.size(), &agent,
                                     1, nullptr, 0, level.grid.diagonalCost, toWire(level.grid.corners)});
            for (const Link& link : level.links) {
                made.setLink(link.name.c_str(), toC(link.from), toC(link.to), link.cost, link.twoWay);
            }
            api::Query query = *made.createQuery("hero");
            const navkiln_cell from = toC(randomStandingCell(random, level));
            const navkiln_cell to = toC(randomStandingCell(random, level));
            QVERIFY(sameCost(query.findPath(from, to)->cost, exported.findPath(from, to)->cost));
            QVERIFY(sameCost(*query.safeScale(NAVKILN_EUCLIDEAN),
                             largestSafeScale(agentGrid(level), Heuristic::Euclidean).scale));
        });
    }

    void arraysThatMakeNoLevelAreRefusedWithTheCause() {
        const std::array<std::uint8_t, 3> cells{0, 0, 1};
        const std::array<navkiln_terrain, 2> terrains{{{"grass", 1}, {"mud", 3}}};
        const navkiln_cell middle{1, 0};
        const navkiln_door door{sizeof door, 1, "gate", &middle, 1};
        const navkiln_map sound{.size = sizeof sound,
                                .width = 3,
                                .height = 1,
                                .cells = cells.data(),
                                .terrains = terrains.data(),
                                .terrain_count = 2,
                                .doors = &door,
                                .door_count = 1};
        QCOMPARE(api::Level::create(sound)->createQuery("default")->reaches({0, 0}, {2, 0}).code, NAVKILN_NO_PATH);
        const auto refusal = [&](auto change) {
            navkiln_map map = sound;
            change(map);
            return api::Level::create(map).message;
        };
        const std::array<navkiln_terrain, 2> twins{{{"mud", 1}, {"mud", 3}}};
        const std::array<navkiln_terrain, 2> free{{{"grass", 0}, {"mud", 3}}};
        QCOMPARE(refusal([](navkiln_map& map) { map.terrain_count = 1; }), "a cell's index is past the last terrain");
        QCOMPARE(refusal([](navkiln_map& map) { map.width = 9000; }),
                 "the width and the height must be from 1 to 8192");
        QCOMPARE(refusal([](navkiln_map& map) { map.width = 1; }), "a cell is off the map, so nothing was changed");
        QCOMPARE(refusal([](navkiln_map& map) { map.corners = 1LL << 32; }),
                 "the topology or the corner rule is unknown");
        QCOMPARE(refusal([&](navkiln_map& map) { map.terrains = twins.data(); }),
                 "more than one terrain is named \"mud\"");
        QCOMPARE(refusal([&](navkiln_map& map) { map.terrains = free.data(); }),
                 "a terrain's cost must be from 0.01 to 1000, or infinite");
    }

    void aGameCanReadBackWhatTheDesignerMade() {
        const Level level = readLevelFile(NAVKILN_SOURCE_DIR "/tests/fixtures/format-1.yaml").level;
        const Game game(level);
        api::Level opened = game.open();
        const Tile tile = level.tileLayers[0].tiles.at({7, 0});
        const std::uint32_t bits = opened.tileLayer(level.tileLayers[0].name.c_str())->tiles[7];
        QCOMPARE(std::tuple(bits & 0xFFFFFU, bits >> 20U & 15U), std::tuple(3U, tile.flips()));
        const Tileset& tileset = level.tilesets[tile.tileset()];
        QCOMPARE(opened.names(NAVKILN_TILESET).at((bits >> 24U) - 1), tileset.name);
        QCOMPARE(opened.tileset(tileset.name.c_str())->tile_width, tileset.tileWidth);
        QCOMPARE(opened.tileset(tileset.name.c_str())->image,
                 QFileInfo(QString::fromStdString(tileset.image)).fileName());
        QCOMPARE(opened.agent(level.agents.back().name.c_str())->cells_across, level.agents.back().size);
        QCOMPARE(opened.agent()->costs[1], level.agents[0].costOf(level.terrains[1]));
        QCOMPARE(opened.propertyKeys(NAVKILN_LEVEL, nullptr).at(0), "music");
        QVERIFY(std::ranges::count(opened.propertyKeys(NAVKILN_MARKER, "exit"), std::string("loot.0.item")) == 1);

        QCOMPARE(fromC(opened.door("gate")->cells[0]), level.doors[0].cells[0]);
        opened.setDoor("gate", true);
        QCOMPARE(opened.door("gate")->closed, 1);
        const Link& link = level.links[0];
        QCOMPARE(fromC(opened.link(link.name.c_str())->to), link.to);
        QVERIFY(opened.removeLink(link.name.c_str()));
        QCOMPARE(opened.link(link.name.c_str()).code, NAVKILN_UNKNOWN_NAME);
        QCOMPARE(opened.names(NAVKILN_LINK).size(), level.links.size() - 1);
        QCOMPARE(opened.removeLink("never").code, NAVKILN_UNKNOWN_NAME);
    }

    void aMeshFromBeforeTilesIsCoveredAgain() {
        std::string bytes = Game(levelFromRows({"#" + std::string(129, '.')}), {Preparation::NavMesh}).bytes;
        // The last two rectangles part at the tile's border, x = 128. An older export let the first reach across it.
        const std::size_t last = bytes.find("MESH") + 20 + 4 * 16;
        QCOMPARE(static_cast<std::uint8_t>(bytes[last]), 128);
        bytes[last - 8] = static_cast<char>(128);
        bytes[last] = static_cast<char>(129);
        reseal(bytes);
        api::Query query = *api::Level::openMemory(bytes.data(), bytes.size())->createQuery();
        QVERIFY(sameCost(query.findPath({1, 0}, {129, 0}, NAVKILN_MESH)->cost, 128));
    }
};

NAVKILN_TEST_SUITE(GameQueriesTest)

} // namespace navkiln::test

#include "game_queries_test.moc"
