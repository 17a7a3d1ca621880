#include "core/formats/import/import.h"
#include "core/formats/import/movingai.h"
#include "tests/core/formats/sample_level.h"
#include "tests/support/source_folder.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace navkiln::test {

class MovingAiTest : public QObject {
    Q_OBJECT

    QString saved(const std::string& text) {
        QString path = folder_.filePath("marsh.map");
        writeFile(path, text);
        return path;
    }

    QTemporaryDir folder_;
    const std::string map_ = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW?\n";
    const std::string scenario_ = "version 1\n0\tmy maps/marsh.map\t4\t2\t0\t0\t2\t1\t2.5\n";
    const GridShape grid_{Topology::Square8, 4, 2, Corners::Never};

private slots:
    void groundGrassAndSwampPassAndWaterIsFencedOff() {
        const Level level = importLevel(saved(map_)).level;
        QCOMPARE(level.name, "marsh");
        QCOMPARE(level.grid, grid_);
        for (int x = 0; x < 4; ++x) {
            QCOMPARE(level.terrainAt({x, 0}).cost, x < 3 ? 1 : blockedCost);
            QCOMPARE(level.terrainAt({x, 1}).cost, x == 2 ? 1 : blockedCost);
        }
        QCOMPARE(barredOf(level), "2,0>2,1 2,1>2,0");
        QCOMPARE(level.terrainAt({1, 1}).name, "trees");
        QVERIFY(parsedLevel(levelText(level, nullptr, "marsh.yaml", nullptr).text).level == level);
        const std::string typed = "\xEF\xBB\xBF" + respelt(respelt(map_, "\n", " \r\n\r\n"), "width ", "WIDTH\t");
        QVERIFY(importLevel(saved(typed)).level.cells == level.cells);
    }

    void mapOfAnotherSizeIsRefused() {
        const auto error = [&](const char* from, const char* to) {
            return fileErrorOf([&] { importLevel(saved(respelt(map_, from, to))); });
        };
        QVERIFY(error("OTW?", "OTW").contains(":6: row 1 has 3 cells"));
        QVERIFY(error("height 2", "height 3").contains("has 2 rows"));
        QVERIFY(error("width 4", "width 99999999999").contains(":3: the width must be a whole number from 1 to 8192"));
        QVERIFY(error("width 4\n", "").contains(":3: `width` and `height`"));
    }

    void readsQueries() {
        for (const std::string& text : {scenario_, "\xEF\xBB\xBF" + respelt(scenario_, "\n", " \r\n\r\n"),
                                        respelt(respelt(scenario_, "\t", "  "), "version 1", "Version 1.0")}) {
            const auto queries = readScenario(saved(text), grid_);
            QCOMPARE(queries.size(), 1U);
            QCOMPARE(queries[0].start, (Cell{0, 0}));
            QCOMPARE(queries[0].goal, (Cell{2, 1}));
        }
    }

    void queryThatDoesNotFitIsRefused() {
        const auto error = [&](const char* from, const char* to) {
            return fileErrorOf([&] { readScenario(saved(respelt(scenario_, from, to)), grid_); });
        };
        QVERIFY(error("\t4\t2", "\t5\t2").contains(":2: the query is for a map of 5 by 2"));
        QVERIFY(error("\t1\t2.5", "\t2\t2.5").contains(":2: [2, 2] is off the map"));
        QVERIFY(error("\t1\t2.5", "").contains(":2: a query has 9 columns"));
    }
};

NAVKILN_TEST_SUITE(MovingAiTest)

} // namespace navkiln::test

#include "movingai_test.moc"
