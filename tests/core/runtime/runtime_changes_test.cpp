#include "core/level/agent_grid.h"
#include "tests/core/runtime/game.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class RuntimeChangesTest : public QObject {
    Q_OBJECT

    static bool isRight(const navkiln_field* field, const CostGrid& grid, const FlowField& wanted) {
        bool isAlike = true;
        forEachCell(grid.shape(), [&](Cell cell, std::size_t) {
            const navkiln_sample sample = navkiln_sample_cell(field, toC(cell));
            isAlike = isAlike && sameCost(sample.cost, wanted.costAt(cell)) &&
                      (sample.move >= NAVKILN_ARRIVED ||
                       sameCost(sample.cost,
                                grid.moveBetween(cell, fromC(sample.next)).cost + wanted.costAt(fromC(sample.next))));
        });
        return isAlike;
    }

    static void compareMethods(const Game& game, const Level& level, const CostGrid& grid,
                               const Preparations& preparations, Cell from, Cell to) {
        const Prepared prepared(level, {}, grid, preparations);
        PathFinder finder(grid, prepared.preprocessing());
        const runtime::QueryPtr query = runtime::createQuery(game.level);
        navkiln_path path = NAVKILN_INIT(navkiln_path);
        const Path cheapest = finder.find(from, to);
        navkiln_find_path(query.get(), toC(from), toC(to), nullptr, &path);
        QVERIFY(sameCost(path.cost, cheapest.found ? cheapest.cost : blockedCost));
        for (const auto& [method, algorithm] :
             {std::pair(NAVKILN_HIERARCHY, Algorithm::Hierarchy), std::pair(NAVKILN_MESH, Algorithm::NavMesh)}) {
            const navkiln_path_options options{sizeof options, method};
            const navkiln_status status = navkiln_find_path(query.get(), toC(from), toC(to), &options, &path);
            const bool isPrepared = std::ranges::includes(preparations, neededFor(algorithm));
            QCOMPARE(status, !isPrepared ? NAVKILN_UNSUPPORTED : cheapest.found ? NAVKILN_OK : NAVKILN_NO_PATH);
            QVERIFY(!isPrepared || cellsOf(path) == finder.find(from, to, algorithm).cells);
        }
    }

    static Level corridors() {
        Level level = levelFromRows({".......", ".#####.", ".#...#.", ".#####.", "~~~~~~~"});
        level.markers = {{.name = "a", .at = {0, 2}}, {.name = "b", .at = {6, 2}}};
        level.doors = {{"top", {{3, 0}}}};
        level.routes = {{.name = "over", .via = {"a", "b"}}, {.name = "under", .via = {"a", "b"}, .closed = {"top"}}};
        return level;
    }

    /// As a game whose positions are floats does it.
    static bool arrives(const navkiln_field* field, const Game& game, navkiln_point at, double stride) {
        for (int step = 0; step < 100000; ++step) {
            const navkiln_sample sample = navkiln_sample_point(field, at);
            if (sample.move >= NAVKILN_ARRIVED) {
                return sample.move == NAVKILN_ARRIVED;
            }
            at = sample.move == NAVKILN_TAKE_LINK
                     ? navkiln_centre_of(game.level.get(), sample.next)
                     : navkiln_point{static_cast<float>(at.x + sample.direction.x * stride),
                                     static_cast<float>(at.y + sample.direction.y * stride)};
        }
        return false;
    }

private slots:
    void aTowerKeepsPreparedPathsQuickAndARoadKeepsThemExact() {
        std::vector<std::string> rows(40, std::string(40, '.'));
        rows[20].replace(0, 38, std::string(38, '#'));
        const auto pathAfter = [&](const Preparations& preparations, navkiln_cell cell, const char* terrain) {
            const Game game(levelFromRows(rows), preparations);
            navkiln_set_cells(game.level.get(), &cell, 1, terrain);
            navkiln_path path = NAVKILN_INIT(navkiln_path);
            navkiln_find_path(runtime::createQuery(game.level).get(), {0, 18}, {0, 22}, nullptr, &path);
            return std::pair(path.expanded, path.cost);
        };
        QCOMPARE_LT(pathAfter({Preparation::Exact}, {5, 5}, "wall").first, pathAfter({}, {5, 5}, "wall").first);
        QVERIFY(sameCost(pathAfter({Preparation::Exact}, {0, 20}, "road").second, 3.5));
    }

    void repairingAnUnchangedBakedFieldChangesNoCost() {
        Level level = corridors();
        level.terrains[0].cost = 1.1;
        level.fields = {{"home", {"a"}}};
        const Game game(level);
        const navkiln_field* field = nullptr;
        navkiln_get_field(game.level.get(), "home", &field);
        const double before = navkiln_sample_cell(field, {6, 2}).cost;
        QCOMPARE(navkiln_repair_baked_field(game.level.get(), "home"), NAVKILN_OK);
        QVERIFY(navkiln_sample_cell(field, {6, 2}).cost == before);
    }

    void aUnitThatFollowsTheFieldArrivesFromAnyPoint() {
        std::mt19937 random(4);
        for (int round = 0; round < 120; ++round) {
            Level level = randomLevel(random, round % 3 == 0 ? everyTopology[round / 3 % 6] : Topology::Square8);
            level.markers = {{"goal", randomStandingCell(random, level)}};
            level.fields = {{"home", {"goal"}}};
            const Game game(level);
            const navkiln_field* field = nullptr;
            navkiln_get_field(game.level.get(), "home", &field);
            for (int unit = 0; unit < 60; ++unit) {
                // In eighths, so that some start on a side or a corner.
                const navkiln_point centre = navkiln_centre_of(game.level.get(), toC(randomCell(random, level.grid)));
                const navkiln_point at{centre.x + (randomBelow(random, 8) - 4) / 8.0,
                                       centre.y + (randomBelow(random, 8) - 4) / 8.0};
                const bool hasWay = navkiln_sample_point(field, at).move != NAVKILN_STRANDED;
                QVERIFY2(!hasWay || arrives(field, game, at, randomChoice(random, {0.05, 0.125, 0.45})),
                         qPrintable(QString("round %1 from %2, %3").arg(round).arg(at.x).arg(at.y)));
            }
        }
    }

    void soDoesOneThatStartsOnASideOrACorner() {
        std::mt19937 random(5);
        for (int round = 0; round < 60; ++round) {
            Level level = randomLevel(random, round % 2 == 0 ? everyTopology[2 + round / 2 % 4] : Topology::Square8);
            level.grid.corners = round % 4 == 1 ? Corners::One : round % 4 == 3 ? Corners::Always : Corners::Never;
            addRandomFences(random, level, 20);
            level.agents[0].size = 1;
            level.markers = {{"goal", randomStandingCell(random, level)}};
            level.fields = {{"home", {"goal"}}};
            const Game game(level);
            const navkiln_field* field = nullptr;
            navkiln_get_field(game.level.get(), "home", &field);
            forEachCell(CellRect{0, 0, 2 * level.grid.width, 2 * level.grid.height}, [&](Cell halves) {
                const navkiln_point at{halves.x / 2.0, halves.y / 2.0};
                QVERIFY2(navkiln_sample_point(field, at).move == NAVKILN_STRANDED || arrives(field, game, at, 0.1),
                         qPrintable(QString("round %1 from %2, %3").arg(round).arg(at.x).arg(at.y)));
            });
        }
    }

    void everyAnswerFollowsChangedCellsAndDoors() {
        std::mt19937 random(1);
        std::map<navkiln_status, int> verdicts;
        for (int round = 0; round < 36; ++round) {
            Level level = randomLevel(random, everyTopology[round % everyTopology.size()]);
            const Cell goal = randomStandingCell(random, level);
            level.markers = {{.name = "goal", .at = goal}};
            level.fields = {{.name = "home", .goals = {"goal"}}};
            Preparations preparations{Preparation::Exact, Preparation::Hierarchy};
            if (!isHex(level.grid.topology)) {
                preparations.insert(Preparation::NavMesh);
            }
            const Game game(level, preparations);
            const runtime::ReplannerPtr replanner = runtime::createReplanner(game.level, toC(goal));
            const navkiln_field* field = nullptr;
            navkiln_get_field(game.level.get(), "home", &field);
            std::vector<std::string> closed;
            for (int turn = 0; turn < 9; ++turn) {
                const CostGrid grid = agentGrid(level, {}, closed);
                const FlowField wanted(grid, std::array{goal});
                const navkiln_status verdict = navkiln_check_field(field);
                QCOMPARE(verdict, isRight(field, grid, wanted) ? NAVKILN_OK : NAVKILN_OUTDATED);
                ++verdicts[verdict];
                if (turn % 3 == 2) {
                    QCOMPARE(navkiln_repair_baked_field(game.level.get(), "home"), NAVKILN_OK);
                    compareFields(field, wanted);
                }
                const Cell cell = randomCell(random, level.grid);
                compareMethods(game, level, grid, preparations, cell, goal);
                navkiln_path path = NAVKILN_INIT(navkiln_path);
                navkiln_replan(replanner.get(), toC(cell), &path);
                QVERIFY(sameCost(path.cost, wanted.costAt(cell)));

                level.cells.set(cell, static_cast<std::uint8_t>(randomBelow(random, 5)));
                navkiln_set_cells(game.level.get(), std::array{toC(cell)}.data(), 1,
                                  level.terrainAt(cell).name.c_str());
                QCOMPARE(navkiln_terrain_at(game.level.get(), toC(cell)), level.terrainAt(cell).name.c_str());
                if (turn == 4 && !level.doors.empty()) {
                    navkiln_set_door(game.level.get(), closed.emplace_back(level.doors[0].name).c_str(), 1);
                }
            }
        }
        QVERIFY(verdicts[NAVKILN_OK] > 50 && verdicts[NAVKILN_OUTDATED] > 50);
    }

    void aRouteIsOutdatedWhenItIsBlockedOrBeaten() {
        const Game game(corridors());
        const auto outdated = [&] {
            return std::pair(navkiln_check_route(game.level.get(), "over") == NAVKILN_OUTDATED,
                             navkiln_check_route(game.level.get(), "under") == NAVKILN_OUTDATED);
        };
        const auto dig = [&](navkiln_cell cell) { return navkiln_set_cells(game.level.get(), &cell, 1, "floor"); };
        navkiln_set_door(game.level.get(), "top", 1);
        QCOMPARE(outdated(), std::pair(true, false));
        navkiln_set_door(game.level.get(), "top", 0);
        dig({1, 2});
        QCOMPARE(outdated(), std::pair(false, false));
        dig({5, 2});
        QCOMPARE(outdated(), std::pair(true, true));
        QCOMPARE(dig({7, 0}), NAVKILN_INVALID_ARGUMENT);
    }

    void aMeshPathRunsBetweenPositionsInTheWorld() {
        const Game game(corridors(), {Preparation::NavMesh});
        const navkiln_open_options options{sizeof options, 10, {100, 0}};
        const runtime::LevelPtr level = runtime::openMemory(game.bytes.data(), game.bytes.size(), &options);
        const runtime::QueryPtr query = runtime::createQuery(level);
        navkiln_path path = NAVKILN_INIT(navkiln_path);
        QCOMPARE(navkiln_find_mesh_path(query.get(), {104, 22}, {166, 22}, 2.5, &path), NAVKILN_OK);
        QVERIFY(path.point_count == 4 && path.points[0].x == 104 && path.points[1].x == 107.5 &&
                path.points[1].y == 7.5);
        QCOMPARE(navkiln_find_mesh_path(query.get(), {104, 22}, {135, 25}, 0, &path), NAVKILN_NO_PATH);
        QCOMPARE(navkiln_find_mesh_path(query.get(), {104, 22}, {166, 22}, 5, &path), NAVKILN_INVALID_ARGUMENT);
    }
};

NAVKILN_TEST_SUITE(RuntimeChangesTest)

} // namespace navkiln::test

#include "runtime_changes_test.moc"
