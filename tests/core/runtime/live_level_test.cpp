#include "core/formats/files.h"
#include "core/level/agent_grid.h"
#include "core/runtime/file/nav_format.h"
#include "core/search/analyses/admissibility.h"
#include "core/search/queries/path_finder.h"
#include "tests/core/runtime/game.h"
#include "tests/support/random_level.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <random>

namespace navkiln::test {

class LiveLevelTest : public QObject {
    Q_OBJECT

    /// A level as the editor holds it, and as a game does, under the same edits.
    struct Twins {
        Twins(Level from, const Preparations& wanted)
            : level(std::move(from)), preparations(wanted), game(level, wanted), live(game.open()),
              query(*live.createQuery()) {}

        void editAtRandom(std::mt19937& random) {
            const Cell cell = randomCell(random, level.grid);
            const int kind = randomBelow(random, 10);
            if (kind < 6) {
                const int length = randomChoice(random, {1, 1, 1, 4, 40});
                paint(CellRect::spanning(cell, cell + (kind % 2 == 0 ? Cell{length - 1, 0} : Cell{0, length - 1})),
                      randomChoice(random, {0, 1, 3, 4, 4, 4}));
            } else if (kind < 8) {
                const Fence fence{cell, randomBelow(random, sideCount(level.grid.topology)),
                                  static_cast<Bar>(randomBelow(random, 4))};
                if (live.setFence(toC(cell), fence.side, static_cast<int>(fence.bar))) {
                    level.fences.set(level.grid, fence);
                }
            } else if (kind == 8 && !level.doors.empty()) {
                closed.assign(closed.empty() ? 1 : 0, level.doors[0].name);
                live.setDoor(level.doors[0].name.c_str(), !closed.empty());
            } else if (!level.links.empty() && randomBelow(random, 2) == 0) {
                live.removeLink(level.links.back().name.c_str());
                level.links.pop_back();
            } else {
                const Link& link = level.links.emplace_back(
                    Link{"z" + std::to_string(++linksMade + 1000), cell, randomCell(random, level.grid),
                         randomChoice(random, {0.3, 2.0, 50.0}), kind % 2 == 0});
                live.setLink(link.name.c_str(), toC(link.from), toC(link.to), link.cost, link.twoWay);
            }
        }

        void paint(CellRect area, int terrain) {
            std::vector<navkiln_cell> cells;
            forEachCell(area.intersected(level.grid.bounds()), [&](Cell cell) {
                level.cells.set(cell, static_cast<std::uint8_t>(terrain));
                cells.push_back(toC(cell));
            });
            live.setCells(cells, level.terrains[terrain].name.c_str());
        }

        Level level;
        Preparations preparations;
        Game game;
        api::Level live;
        api::Query query;
        std::vector<std::string> closed;
        int linksMade = 0;
    };

    static Preparations everyPreparation(const Level& level) {
        return isHex(level.grid.topology)
                   ? Preparations{Preparation::Exact, Preparation::Hierarchy}
                   : Preparations{Preparation::Exact, Preparation::Hierarchy, Preparation::NavMesh};
    }

    static void compareWithFresh(std::mt19937& random, Twins& twins, api::Field& field, Cell goal) {
        const CostGrid grid = agentGrid(twins.level, {}, twins.closed);
        const FlowField wanted(grid, std::array{goal});
        QVERIFY(field.repair());
        compareFields(field.get(), wanted);
        QVERIFY(sameCost(*twins.query.safeScale(), largestSafeScale(grid, Heuristic::Auto).scale));
        Preparations networks = twins.preparations;
        networks.erase(Preparation::Exact);
        const Prepared prepared(twins.level, {}, grid, networks);
        PathFinder finder(grid, prepared.preprocessing());
        for (int trial = 0; trial < 12; ++trial) {
            const Cell from = randomCell(random, twins.level.grid);
            const Cell to = trial % 2 == 0 ? goal : randomCell(random, twins.level.grid);
            const Path cheapest = finder.find(from, to);
            QCOMPARE(*twins.query.costAt(toC(from)), grid.costAt(from));
            QCOMPARE(static_cast<bool>(twins.query.reaches(toC(from), toC(to))), cheapest.found);
            QVERIFY(
                sameCost(twins.query.findPath(toC(from), toC(to))->cost, cheapest.found ? cheapest.cost : blockedCost));
            QCOMPARE(cellsOf(*twins.query.findPath(toC(from), toC(to), NAVKILN_HIERARCHY)),
                     finder.find(from, to, Algorithm::Hierarchy).cells);
            if (networks.contains(Preparation::NavMesh)) {
                QCOMPARE(cellsOf(*twins.query.findPath(toC(from), toC(to), NAVKILN_MESH)),
                         finder.find(from, to, Algorithm::NavMesh).cells);
            }
        }
    }

    static void editAndCompare(std::mt19937& random, const Level& level, int turns) {
        Twins twins(level, everyPreparation(level));
        const Cell goal = randomStandingCell(random, level);
        api::Field field = *twins.query.buildField({toC(goal)});
        api::Replanner replanner = *twins.live.createReplanner(toC(goal));
        api::Query laggard = *twins.live.createQuery();
        for (int turn = 0; turn < turns && !QTest::currentTestFailed(); ++turn) {
            if (turn % 4 == 1) { // It holds on to an old map, so another copy has to be made or caught up.
                laggard.beginPath(toC(goal), toC(goal));
            }
            for (int edits = randomChoice(random, {1, 1, 3, 9}); edits > 0; --edits) {
                twins.editAtRandom(random);
            }
            compareWithFresh(random, twins, field, goal);
            const navkiln_cell from = toC(randomCell(random, level.grid));
            QVERIFY(sameCost(replanner.replan(from)->cost, field.sampleCell(from).cost));
        }
    }

    static Level openField(int width, int height) {
        return levelFromRows(std::vector<std::string>(height, std::string(width, '.')));
    }

    struct Arena {
        static void* allocate(void* user, std::size_t bytes, std::size_t alignment) {
            auto& arena = *static_cast<Arena*>(user);
            if (arena.allowed-- == 0) {
                return nullptr;
            }
            arena.held += bytes;
            return ::operator new(bytes, std::align_val_t{alignment});
        }
        static void release(void* user, void* block, std::size_t bytes) {
            static_cast<Arena*>(user)->held -= bytes;
            ::operator delete(block, std::align_val_t{64});
        }

        std::size_t held = 0;
        int allowed = -1;
    };

private slots:
    void seededEditsAgreeWithALevelBuiltAfresh() {
        std::mt19937 random(1);
        for (int round = 0; round < 90 && !QTest::currentTestFailed(); ++round) {
            editAndCompare(random, randomLevel(random, everyTopology[round % everyTopology.size()]), 12);
        }
    }

    void theyDoAcrossTheTilesOfAMeshToo() {
        std::mt19937 random(2);
        for (const int size : {1, 2}) {
            Level level = openField(140, 133);
            level.agents[0].size = size;
            level.grid.corners = size == 1 ? Corners::Always : Corners::Never;
            forEachCell(level.grid.bounds(),
                        [&](Cell cell) { level.cells.set(cell, randomBelow(random, 30) == 0 ? 4 : 0); });
            editAndCompare(random, level, 14);
        }
    }

    void aQueryThatIsThousandsOfEditsBehindCatchesUp() {
        std::mt19937 random(3);
        Twins twins(openField(50, 40), {Preparation::Hierarchy, Preparation::NavMesh});
        api::Field field = *twins.query.buildField({navkiln_cell{25, 20}});
        for (int round = 0; round < 3; ++round) {
            for (int edit = 0; edit < 3000; ++edit) {
                const Cell cell = randomCell(random, twins.level.grid);
                twins.paint(CellRect::spanning(cell, cell), cell != Cell{25, 20} && edit % 3 == 0 ? 4 : 0);
            }
            compareWithFresh(random, twins, field, {25, 20});
        }
    }

    void aSlicedSearchFinishesOnTheMapThatItBeganOn() {
        Twins twins(openField(30, 3), {});
        twins.paint({0, 0, 1, 1}, 3);
        QVERIFY(twins.query.beginPath({0, 1}, {29, 1}));
        QCOMPARE(twins.query.continuePath(2).code, NAVKILN_IN_PROGRESS);
        twins.paint({15, 0, 16, 3}, 4);
        QCOMPARE(twins.query.reaches({0, 1}, {29, 1}).code, NAVKILN_NO_PATH);
        QCOMPARE(twins.query.continuePath(1000)->cost, 29);
    }

    void aBatchTakesHoldAtItsCommit() {
        Twins twins(openField(5, 1), {});
        QVERIFY(twins.live.together([&] {
            twins.live.together([&] { twins.paint({2, 0, 3, 1}, 4); });
            QVERIFY(twins.query.reaches({0, 0}, {4, 0}));
            QCOMPARE(twins.live.terrainAt({2, 0}), "floor");
        }));
        QVERIFY(!twins.query.reaches({0, 0}, {4, 0}));
        QCOMPARE(navkiln_commit_changes(twins.live.get()), NAVKILN_INVALID_ARGUMENT);
    }

    void undoingEveryChangeBringsBackThePreparedTables() {
        Level level = openField(60, 60);
        forEachCell(CellRect{0, 30, 58, 31}, [&](Cell cell) { level.cells.set(cell, 4); });
        Twins twins(level, {Preparation::Exact});
        const auto expanded = [&] { return twins.query.findPath({0, 28}, {0, 32})->expanded; };
        const std::size_t withJumps = expanded();
        twins.paint({5, 5, 6, 6}, 4);
        const std::size_t withLandmarks = expanded();
        twins.paint({5, 5, 6, 6}, 1);
        QCOMPARE_GT(expanded(), withLandmarks);
        QCOMPARE_GT(withLandmarks, withJumps);
        twins.paint({5, 5, 6, 6}, 0);
        QCOMPARE(expanded(), withJumps);
    }

    void aSaveRestoresEveryChangeAndUndoesTheRest() {
        std::mt19937 random(4);
        for (int round = 0; round < 30; ++round) {
            const Level level = randomLevel(random, everyTopology[round % everyTopology.size()]);
            Twins saver(level, everyPreparation(level));
            Twins loader(level, everyPreparation(level));
            for (int edit = 0; edit < 25; ++edit) {
                saver.editAtRandom(random);
                loader.editAtRandom(random);
            }
            const Cell goal = randomStandingCell(random, level);
            api::Field field = *loader.query.buildField({toC(goal)});
            const std::vector<std::uint8_t> saved = *saver.live.saveChanges();
            QVERIFY(loader.live.restoreChanges(saved));
            QCOMPARE(*loader.live.saveChanges(), saved);
            loader.level = saver.level;
            loader.closed = saver.closed;
            compareWithFresh(random, loader, field, goal);
        }
    }

    void aDamagedSaveOrAnotherLevelsChangesNothing() {
        Level level = openField(6, 5);
        level.doors = {{"gate", {{1, 1}}}};
        Twins twins(level, {});
        twins.paint({2, 2, 4, 3}, 3);
        twins.live.setDoor("gate", true);
        twins.live.setFence({0, 0}, 0, NAVKILN_BARS_BOTH);
        twins.live.setLink("rope", {0, 0}, {5, 4}, 2);
        const std::vector<std::uint8_t> saved = *twins.live.saveChanges();
        for (std::size_t at = 0; at < saved.size(); ++at) {
            std::vector<std::uint8_t> bytes = saved;
            bytes[at] ^= 1U << at % 8;
            QVERIFY(twins.live.restoreChanges(bytes).isError());
            QVERIFY(twins.live.restoreChanges({saved.data(), at}).isError());
            QCOMPARE(*twins.live.saveChanges(), saved);
            const std::uint32_t sum = nav::checksum(std::span(bytes).subspan(16));
            std::memcpy(&bytes[12], &sum, sizeof sum);
            twins.live.restoreChanges(bytes);
            QVERIFY(!twins.query.findPath({0, 0}, {5, 4}).isError());
            QVERIFY(twins.live.restoreChanges(saved));
        }
        QCOMPARE(Game(openField(6, 6)).open().restoreChanges(saved).code, NAVKILN_INVALID_ARGUMENT);
        QCOMPARE(Game(openField(6, 5)).open().restoreChanges(saved).message, "the level has no door named \"gate\"");
        std::size_t size = 0;
        QCOMPARE(navkiln_save_changes(twins.live.get(), &size, 1, &size), NAVKILN_INVALID_ARGUMENT);
        QCOMPARE(size, saved.size());
    }

    void aSaveOfFormatOneStillRestores() {
        api::Level level = *api::Level::open(NAVKILN_SOURCE_DIR "/tests/fixtures/format-1.nav");
        const std::string saved = readFile(NAVKILN_SOURCE_DIR "/tests/fixtures/changes-1.sav");
        QVERIFY(navkiln_restore_changes(level.get(), saved.data(), saved.size()) == NAVKILN_OK);
        QCOMPARE(level.terrainAt({0, 4}), "mud");
        QCOMPARE(level.door("gate")->closed, 1);
        QCOMPARE(level.fencesAt({0, 0}), 1U);
        QCOMPARE(level.link("rope")->cost, 2.5);
    }

    void theGamesAllocatorHoldsTheMapAndMayRunOut() {
        const std::string bytes = Game(openField(200, 200), {Preparation::Hierarchy, Preparation::NavMesh}).bytes;
        Arena arena;
        const navkiln_allocator allocator{sizeof allocator, Arena::allocate, Arena::release, &arena};
        QCOMPARE(api::setAllocator(&allocator).code, NAVKILN_OK);
        const auto restore = qScopeGuard([] { navkiln_set_allocator(nullptr); });
        int failures = 0;
        for (bool hasFailed = true; hasFailed; ++failures) {
            api::Level level = *api::Level::openMemory(bytes.data(), bytes.size());
            api::Query query = *level.createQuery();
            api::Field field = *query.buildField({navkiln_cell{0, 0}});
            const auto play = [&] {
                return std::array{level.setCells({navkiln_cell{1, 0}}, "wall").code,
                                  level.setFence({0, 0}, 1, NAVKILN_BARS_LEAVING).code,
                                  query.wouldReach({navkiln_cell{5, 5}}, {}, {}).code,
                                  query.findPath({9, 9}, {0, 0}, NAVKILN_MESH).code,
                                  query.findPath({9, 9}, {0, 0}, NAVKILN_HIERARCHY).code,
                                  field.repair().code};
            };
            arena.allowed = failures;
            hasFailed = std::ranges::count(play(), NAVKILN_OUT_OF_MEMORY) > 0;
            arena.allowed = -1;
            QCOMPARE(level.terrainAt({1, 0}) == std::string("wall"), *query.costAt({1, 0}) == blockedCost);
            QCOMPARE(play(), (std::array<navkiln_status, 6>{}));
            QCOMPARE(field.sampleCell({2, 0}).cost, 4);
            QCOMPARE(query.reaches({0, 0}, {9, 9}).code, NAVKILN_NO_PATH);
            QCOMPARE_GT(arena.held, 200U * 200 * 10);
            QCOMPARE(navkiln_set_allocator(nullptr), NAVKILN_INVALID_ARGUMENT);
        }
        QCOMPARE_GT(failures, 10);
        QCOMPARE(arena.held, 0U);
    }
};

NAVKILN_TEST_SUITE(LiveLevelTest)

} // namespace navkiln::test

#include "live_level_test.moc"
