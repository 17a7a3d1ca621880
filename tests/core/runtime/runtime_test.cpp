#include "core/formats/files.h"
#include "core/formats/level_file.h"
#include "core/grid/grid_change.h"
#include "core/level/agent_grid.h"
#include "core/runtime/file/nav_file.h"
#include "core/search/queries/path_finder.h"
#include "core/search/smoothing/smoothing.h"
#include "tests/core/runtime/game.h"
#include "tests/runtime/exercise.h"
#include "tests/support/allocations.h"
#include "tests/support/random_level.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <QDir>

#include <zlib.h>

namespace navkiln::test {

class RuntimeTest : public QObject {
    Q_OBJECT

    static QString fixture(const QString& name) { return NAVKILN_SOURCE_DIR "/tests/fixtures/" + name; }

    static void comparePaths(const runtime::QueryPtr& query, const Level& level, const CostGrid& grid,
                             std::mt19937& random) {
        for (int round = 0; round < 12; ++round) {
            const Cell from = randomCell(random, level.grid);
            const Cell to = randomCell(random, level.grid);
            const navkiln_path_options options{sizeof options, round % 2, 2, 1};
            const Path wanted = PathFinder(grid).find(from, to, round % 2 == 0 ? Algorithm::Auto : Algorithm::AStar,
                                                      {level.search.heuristic, level.search.scale, 2});
            navkiln_path path = NAVKILN_INIT(navkiln_path);
            navkiln_begin_path(query.get(), toC(from), toC(to), &options);
            const std::size_t slice = round % 3 == 0 ? SIZE_MAX : 7;
            std::size_t slices = 1;
            for (; navkiln_continue_path(query.get(), slice, &path) == NAVKILN_IN_PROGRESS; ++slices) {
            }
            std::vector<std::uint32_t> waypoints;
            smoothWalk(grid, wanted, waypoints);
            QVERIFY(cellsOf(path) == wanted.cells &&
                    std::ranges::equal(std::span(path.point_cells, path.point_count), waypoints));
            QVERIFY(wanted.found ? path.cost == wanted.cost && slices >= path.expanded / slice : slices == 1);
            QCOMPARE(navkiln_reaches(query.get(), toC(from), toC(to)) == NAVKILN_OK, wanted.found);
        }
    }

private slots:
    void answersAsTheEditorDoesOnEverySample() {
        std::mt19937 random(1);
        const QStringList names = QDir(":/levels").entryList();
        QVERIFY(!names.empty());
        for (const QString& name : names) {
            const LevelFile file = readLevelFile(":/levels/" + name);
            const Level& level = file.level;
            const Game game(level);
            for (const Field& field : level.fields) {
                const navkiln_field* baked = nullptr;
                navkiln_get_field(game.level.get(), field.name.c_str(), &baked);
                const CostGrid grid = agentGrid(level, field.agent, field.closed);
                compareFields(baked, FlowField(grid, placesOf(grid, markerAreas(level, field.goals))));
            }
            for (const BakedRoute& route : file.bake->routes) {
                navkiln_path path = NAVKILN_INIT(navkiln_path);
                navkiln_get_route(game.level.get(), route.name.c_str(), &path);
                QVERIFY(cellsOf(path) == route.cells && path.cost == route.cost);
            }
            for (const Agent& agent : level.agents) {
                comparePaths(runtime::createQuery(game.level, agent.name.c_str()), level, agentGrid(level, agent.name),
                             random);
            }
        }
    }

    void followsDoorsOnAnyLevel() {
        std::mt19937 random(2);
        for (int round = 0; round < 48; ++round) {
            const Level level = randomLevel(random, everyTopology[round % everyTopology.size()]);
            const Game game(level);
            const runtime::QueryPtr query = runtime::createQuery(game.level);
            for (const int closed : {0, 1, 0}) {
                std::vector<std::string> doors;
                for (const Door& door : level.doors) {
                    navkiln_set_door(game.level.get(), door.name.c_str(), closed);
                    doors.resize(doors.size() + closed, door.name);
                }
                const CostGrid grid = agentGrid(level, {}, doors);
                comparePaths(query, level, grid, random);
                const Cell cell = randomStandingCell(random, level);
                const navkiln_cell place = toC(cell);
                compareFields(runtime::buildField(query, &place).get(), FlowField(grid, std::span(&cell, 1)));
                navkiln_range range = NAVKILN_INIT(navkiln_range);
                navkiln_find_range(query.get(), place, 4, &range);
                QCOMPARE(range.count > 0, grid.canStand(cell));
                QVERIFY(range.count == 0 ||
                        sameCost(range.costs[range.count - 1],
                                 PathFinder(grid).find(cell, fromC(range.cells[range.count - 1])).cost));
            }
        }
    }

    void aPreparedFileFindsAsCheapAPathWithLessWork() {
        for (const char swamp : {'.', '~'}) {
            std::vector<std::string> rows(40, std::string(20, '.') + '#' + std::string(19, swamp));
            rows[3][20] = rows[37][20] = '.';
            Level level = levelFromRows(rows);
            level.doors = {{"gate", {{20, 3}}}};
            const std::array games{Game(level), Game(level, {Preparation::Exact})};
            for (const int closed : {0, 1, 0}) {
                std::array<navkiln_path, 2> paths{{NAVKILN_INIT(navkiln_path), NAVKILN_INIT(navkiln_path)}};
                for (const std::size_t game : {0, 1}) {
                    navkiln_set_door(games[game].level.get(), "gate", closed);
                    QCOMPARE(navkiln_find_path(runtime::createQuery(games[game].level).get(), {2, 15}, {38, 15},
                                               nullptr, &paths[game]),
                             NAVKILN_OK);
                }
                QVERIFY(sameCost(paths[0].cost, paths[1].cost) &&
                        (closed == 1 || paths[1].expanded < paths[0].expanded / 2));
            }
        }
    }

    void allocatesNothingOnceWarm() {
        const Game game(readLevelFile(":/levels/mill-valley.yaml").level);
        const runtime::QueryPtr query = runtime::createQuery(game.level);
        const auto play = [&] {
            navkiln_path path = NAVKILN_INIT(navkiln_path);
            navkiln_range range = NAVKILN_INIT(navkiln_range);
            navkiln_marker exit = NAVKILN_INIT(navkiln_marker);
            const navkiln_field* field = nullptr;
            navkiln_cell start{};
            int status = navkiln_get_marker(game.level.get(), "exit", &exit) |
                         navkiln_get_field(game.level.get(), "to-exit", &field) |
                         navkiln_nearest_standable(query.get(), {-3, 25}, 9, &start) |
                         navkiln_find_range(query.get(), start, 30, &range);
            for (const int method : {NAVKILN_EXACT, NAVKILN_WEIGHTED}) {
                const navkiln_path_options options{sizeof options, method, 0, 1};
                status |= navkiln_find_path(query.get(), start, exit.cell, &options, &path);
            }
            return status | navkiln_sample_point(field, path.points[0]).move;
        };
        QVERIFY(allocationsDuring(play) > 0);
        QCOMPARE(allocationsDuring(play), 0U);
        QCOMPARE(play(), 0);
    }

    void formatOneOfBothFilesStillOpens() {
        const LevelFile file = readLevelFile(fixture("format-1.yaml"));
        QVERIFY(bakeState(file.level, file.bake.get()) == BakeState::Fresh);
        QVERIFY(parseLevelFile(levelText(file.level, nullptr, file.path, nullptr).text, file.path).level == file.level);
        QVERIFY(file.level.tileLayers.at(0).tiles.at({7, 0}) == Tile(1, 3) &&
                file.level.source->origin == Cell(-2, 4) && file.level.accepted.size() == 2);

        const navkiln_open_options options{sizeof options, 10, {100, 200}};
        const runtime::LevelPtr level = runtime::openFile(fixture("format-1.nav").toUtf8().data(), &options);
        QVERIFY2(level, navkiln_error_message());
        navkiln_marker key = NAVKILN_INIT(navkiln_marker);
        navkiln_get_marker(level.get(), "red-key", &key);
        QVERIFY(key.kind == NAVKILN_KEY && key.position.x == 155 && key.position.y == 205 &&
                key.key == std::string("red"));
        QCOMPARE(navkiln_property(level.get(), NAVKILN_MARKER, "exit", "loot.0.item"), "gem");
        QCOMPARE(navkiln_property(level.get(), NAVKILN_LEVEL, nullptr, "music"), "bells");
        QCOMPARE(navkiln_terrain_at(level.get(), navkiln_cell_at(level.get(), {125, 215})), "mud");
        const navkiln_field* field = nullptr;
        navkiln_get_field(level.get(), "shut-out", &field);
        compareFields(field,
                      FlowField(agentGrid(file.level, {}, std::array{std::string("gate")}), std::array{Cell{11, 2}}));
        QCOMPARE(navkiln_sample_cell(field, {7, 0}).move, NAVKILN_TAKE_LINK);
        QCOMPARE(exercise(level), 0);
        const runtime::LevelPtr prepared = runtime::openFile(fixture("format-1-prepared.nav").toUtf8().data());
        QVERIFY(prepared && exercise(prepared) == 0);
    }

    void damageIsAnErrorAndNeverABadRead() {
        const std::string whole =
            Game(readLevelFile(fixture("format-1.yaml")).level, {Preparation::Hierarchy, Preparation::NavMesh}).bytes;
        const auto sum = static_cast<std::uint32_t>(
            crc32(0, reinterpret_cast<const Bytef*>(&whole[nav::headerBytes]), whole.size() - nav::headerBytes));
        QCOMPARE(std::memcmp(&sum, &whole[nav::checksumOffset], sizeof sum), 0);
        for (std::size_t at = 0; at < whole.size(); ++at) {
            std::string bytes = whole;
            bytes[at] = static_cast<char>(bytes[at] ^ 1 << at % 8);
            QVERIFY(!runtime::openMemory(whole.data(), at) && !runtime::openMemory(bytes.data(), bytes.size()));
            reseal(bytes);
            if (const runtime::LevelPtr level = runtime::openMemory(bytes.data(), bytes.size())) {
                QCOMPARE(exercise(level), 0);
            }
        }
    }

    void theChecksumIsZlibsAtEveryLength() {
        std::mt19937 random(5);
        std::vector<std::uint8_t> bytes(70'000);
        std::ranges::generate(bytes, [&] { return static_cast<std::uint8_t>(random()); });
        for (const std::size_t size : {0, 7, 18'783, 18'784, 18'785, 35'167, 35'168, 35'173, 69'999}) {
            QCOMPARE(nav::checksum(std::span(bytes).subspan(1, size)),
                     static_cast<std::uint32_t>(crc32(0, &bytes[1], size)));
        }
    }

    void paddedArraysThatDoNotFitAreRebuilt() {
        const std::string whole = readFile(fixture("format-1-prepared.nav"));
        nav::File original;
        QVERIFY(original.read({reinterpret_cast<const std::uint8_t*>(whole.data()), whole.size()}));
        const CostGrid& grid = *original.agents[0].grid;
        QVERIFY(original.agents[0].usesCache);
        std::string bytes = whole;
        std::fill_n(&bytes[reinterpret_cast<const char*>(grid.classes()) - whole.data()], grid.layout().size(), 0);
        reseal(bytes);
        nav::File rebuilt;
        QVERIFY(rebuilt.read({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()}));
        QVERIFY(!rebuilt.agents[0].usesCache);
        QVERIFY(GridChange(grid, *rebuilt.agents[0].grid).isNothing());
        QCOMPARE(exercise(runtime::openMemory(bytes.data(), bytes.size())), 0);
    }

    void falseLandmarksAreNoError() {
        const std::string whole = readFile(fixture("format-1-prepared.nav"));
        const std::size_t first = whole.find("GUID") + 32;
        std::mt19937 random(3);
        for (int round = 0; round < 200; ++round) {
            std::string bytes = whole;
            for (int count = 0; count < 60; ++count) {
                bytes[first + randomBelow(random, static_cast<int>(whole.find("HIER") - first))] =
                    static_cast<char>(random());
            }
            reseal(bytes);
            const runtime::LevelPtr level = runtime::openMemory(bytes.data(), bytes.size());
            QVERIFY(level && exercise(level) == 0);
        }
    }

    void skipsASectionThatItDoesNotKnowUnlessItIsEssential() {
        for (const char flags : {'\0', '\1'}) {
            std::string bytes = readFile(fixture("format-1.nav")) + "NEWS" + flags +
                                std::string("\0\0\0\x08\0\0\0\0\0\0\0", 11) + "contents";
            reseal(bytes);
            bytes.insert(0, 1, ' '); // And is not aligned.
            QCOMPARE(runtime::openMemory(&bytes[1], bytes.size() - 1) != nullptr, flags == 0);
        }
    }

    void mistakesGetAStatusAndAMessage() {
        navkiln_level* none = nullptr;
        QCOMPARE(navkiln_open_file("gone.nav", nullptr, &none), NAVKILN_CANNOT_READ);
        QVERIFY(QString(navkiln_error_message()).startsWith("gone.nav: "));
        QCOMPARE(navkiln_open_file(fixture("format-1.yaml").toUtf8().data(), nullptr, &none), NAVKILN_DAMAGED);
        const runtime::LevelPtr level = runtime::openFile(fixture("format-1.nav").toUtf8().data());
        QCOMPARE(navkiln_set_door(level.get(), "hatch", 1), NAVKILN_UNKNOWN_NAME);
        QCOMPARE(navkiln_error_message(), "the level has no door named \"hatch\"");
        navkiln_path path{};
        QCOMPARE(navkiln_get_route(level.get(), "patrol", &path), NAVKILN_INVALID_ARGUMENT);
        path.size = offsetof(navkiln_path, cells); // As an older header would have it.
        QVERIFY(navkiln_get_route(level.get(), "patrol", &path) == NAVKILN_OK && path.cost > 0 &&
                path.cells == nullptr);
        const runtime::QueryPtr query = runtime::createQuery(level);
        QCOMPARE(navkiln_continue_path(query.get(), 1, &path), NAVKILN_INVALID_ARGUMENT);
        QCOMPARE(navkiln_find_path(query.get(), {INT32_MIN, INT32_MAX}, {}, nullptr, &path), NAVKILN_NO_PATH);
        QCOMPARE(navkiln_find_path(nullptr, {}, {}, nullptr, &path), NAVKILN_INVALID_ARGUMENT);
    }
};

NAVKILN_TEST_SUITE(RuntimeTest)

} // namespace navkiln::test

#include "runtime_test.moc"
