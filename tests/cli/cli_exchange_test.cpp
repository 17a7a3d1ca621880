#include "core/formats/export/exports.h"
#include "core/formats/level_file.h"
#include "core/level/agent_grid.h"
#include "core/level/edits/edits.h"
#include "tests/cli/shell.h"
#include "tests/support/source_folder.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace navkiln::test {

class CliExchangeTest : public QObject {
    Q_OBJECT

    static QString town(const QString& walls, const QString& objects, int width = 3) {
        return tmx(tmxTileset() + tmxLayer("walls", walls) + "<objectgroup>" + objects + "</objectgroup>",
                   QString("orientation='orthogonal' width='%1' height='2'").arg(width))
            .replace('\'', '"');
    }

    static void edit(const QString& path, const std::function<void(Level&)>& change) {
        const LevelFile file = readLevelFile(path);
        Level level = file.level;
        change(level);
        writeFile(path, "# Mine.\n" + levelText(level, nullptr, path, &file).text);
    }

    static Level throughTiled(const Level& level, const SourceFolder& folder) {
        for (const ExportedFile& file : tiledFiles(level, folder.path("out.tmx"))) {
            writeFile(file.path, file.bytes);
        }
        Level back = importLevel(folder.path("out.tmx")).level;
        back.source = level.source;
        return back;
    }

private slots:
    void reimportTakesTheArtistsWorkAndKeepsOurs() {
        const Shell shell;
        const QString objects =
            "<object name='door' x='8' y='8'/><object name='inn' x='40' y='8'/><object name='bin' x='40' y='24'/>";
        shell.write("art/town.tmx", town("0,1,0,0,0,0", objects + "<object name='cat' x='8' y='24'/>"));
        QCOMPARE(shell.run("import art/town.tmx -o town.yaml").status, 0);
        edit(shell.path("town.yaml"), [](Level& level) {
            renameEntry(level, {Section::Markers, "door"}, "front");
            renameEntry(level, {Section::Terrains, "wall"}, "brick");
            removeEntry(level, {Section::Markers, "bin"});
            findNamed(level.terrains, "floor")->cost = 2;
            level.markers.push_back({"own", {1, 1}});
            level.routes.push_back({"walk", {"front", "own", "inn"}});
        });
        shell.write("art/town.tmx", shell.read("art/town.tmx").replace("\n", "\r\n"));
        QVERIFY(!shell.run("check town.yaml").out.contains("source-changed"));

        shell.write("art/town.tmx", town("0,1,0,1,0,0,0,1",
                                         QString(objects)
                                             .replace("'inn'", "'pub'")
                                             .replace("y='8'/><object name='pub", "y='24'/><object name='pub"),
                                         4));
        QVERIFY(shell.run("check town.yaml").out.contains("[source-changed]"));
        QVERIFY(shell.run("reimport .").out.contains("\"inn\" is no longer in the source"));
        QVERIFY(!shell.run("check town.yaml").out.contains("source-changed") &&
                shell.read("town.yaml").startsWith("# Mine."));
        const Level level = readLevelFile(shell.path("town.yaml")).level;
        QCOMPARE(costsOf(level), "2 # 2 #|2 2 2 #");
        QVERIFY(level.terrainAt({3, 0}).name == "brick" && level.terrains.size() == 2 &&
                level.routes.at(0).via.size() == 3);
        QVERIFY(markerCell(level, "front") == Cell(0, 1) && markerCell(level, "own") == Cell(1, 1) &&
                markerCell(level, "pub") == Cell(2, 0));
        QCOMPARE(level.markers.size(), 4U);

        edit(shell.path("town.yaml"), [](Level& painted) { painted.cells.set({1, 0}, painted.cells.at({0, 0})); });
        QVERIFY(shell.run("reimport town.yaml").errors.contains("--force"));
        QCOMPARE(shell.run("reimport town.yaml --force").status, 0);
    }

    void reimportUndoesAMoveOnlyByForce() {
        const Shell shell;
        shell.write("town.tmx", town("0,0,0,0,0,0", "<object id='1' name='inn' x='8' y='8'/>"));
        QCOMPARE(shell.run("import town.tmx -o town.yaml").status, 0);
        edit(shell.path("town.yaml"), [](Level& level) { level.markers[0].at = {2, 1}; });
        const QString moved = shell.read("town.yaml");
        const Outcome refusal = shell.run("reimport town.yaml");
        QCOMPARE(refusal.status, 2);
        QVERIFY(refusal.errors.contains("the marker inn was moved here since the import; add --force"));
        QCOMPARE(shell.read("town.yaml"), moved);
        QVERIFY(shell.run("reimport town.yaml --force").out.contains("moved in Navkiln"));
        QVERIFY(markerCell(readLevelFile(shell.path("town.yaml")).level, "inn") == Cell(0, 0));
    }

    void anExportReplacesFilesBesideItOnlyByForce() {
        const Shell shell;
        shell.write("v.yaml", villageText());
        shell.write("v.terrains.png", "mine");
        QVERIFY(shell.run("export v.yaml -o v.tmx").errors.contains("v.terrains.png: the file exists"));
        QCOMPARE(shell.read("v.terrains.png"), "mine");
        QVERIFY(!QFile::exists(shell.path("v.tmx")));
        QCOMPARE(shell.run("export v.yaml -o v.tmx --force").status, 0);
        QVERIFY(!QImage(shell.path("v.terrains.png")).isNull());
        QVERIFY(QFile::remove(shell.path("v.tmx")));
        QCOMPARE(shell.run("export v.yaml -o v.tmx").status, 0);
    }

    void anExportNeverReplacesTheLevelsArt() {
        const Shell shell;
        shell.write("v.yaml", villageText() + "tilesets: {a: {images: {0: v.terrains.png}, tile_size: 8}}\n");
        shell.write("v.terrains.png", "art");
        for (const QString target : {"v.tmx", "v.terrains.png"}) {
            QVERIFY(shell.run("export v.yaml --force -o " + target).errors.contains("one of the level's tilesets"));
            QCOMPARE(shell.read("v.terrains.png"), "art");
        }
    }

    void aReadOnlyLevelOfTheFirstReleaseThatIsUpToDateReimports() {
        const Shell shell;
        for (const QString name : {"sentries-by-name.yaml", "sentries.tmx"}) {
            QVERIFY(QFile::copy(NAVKILN_SOURCE_DIR "/tests/fixtures/" + name, shell.path(name)));
        }
        QFile::setPermissions(shell.path("sentries-by-name.yaml"), QFile::ReadOwner);
        const Outcome outcome = shell.run("reimport sentries-by-name.yaml");
        QCOMPARE(outcome.errors, "");
        QVERIFY(outcome.out.contains("is read-only"));
    }

    void aTiledExportImportsAsTheSameLevel() {
        const SourceFolder folder;
        const QStringList names = QDir(":/levels").entryList();
        QVERIFY(names.size() >= 5);
        for (const QString& name : names) {
            Level level = readLevelFile(":/levels/" + name).level;
            level.markers[0].properties = parseProperties(R"({hp: 010, tag: "<a>\n", loot: [1, 2]})");
            QVERIFY2(throughTiled(level, folder) == level, qPrintable(name));
        }
        folder.writeImage("art.png", {64, 64}, 0xFF336699);
        for (const char* layout :
             {"'isometric'", "'staggered' staggeraxis='x' staggerindex='even'", "'hexagonal' hexsidelength='5'"}) {
            const Level level =
                folder
                    .imported("a.tmx", tmx(tmxTileset() + tmxLayer("walls", "0,2147483650,0,0,0,3", "offsety='3'") +
                                               "<objectgroup><object name='a' x='24' y='20'/></objectgroup>",
                                           "width='3' height='2' orientation=" + QString(layout)))
                    .level;
            QVERIFY2(level.markers.size() == 1 && throughTiled(level, folder) == level, layout);
        }
    }

    void exportsJsonWithTheBake() {
        const Shell shell;
        shell.write("v.yaml", villageText());
        QCOMPARE(shell.run("export v.yaml -o v.json").status, 0);
        const QJsonValue json = Outcome{.out = shell.read("v.json")}.json();
        QCOMPARE(json["routes"]["walk"]["cost"].toDouble(), 3.5);
        QCOMPARE(json["rows"], shell.run("info v.yaml --format json").json()["rows"]);
        QCOMPARE(json["fields"].toObject().begin()->toObject()["next"].toArray().size(), 3);
        QVERIFY(shell.run("export v.yaml -o v.json").errors.contains("--force"));
    }

    void importsEveryLevelOfAProjectIntoAFolder() {
        const Shell shell;
        const QString level = R"({"identifier": "%1", "pxWid": 32, "pxHei": 16})";
        shell.write("w.ldtk", "{\"levels\": [" + level.arg("A") + "," + level.arg("../B") + "]}");
        QVERIFY(shell.run("import w.ldtk -o w.yaml").errors.contains("--level"));
        QCOMPARE(shell.run("import w.ldtk -o out").status, 0);
        QCOMPARE(QDir(shell.path("out")).entryList(QDir::Files), (QStringList{"---B.yaml", "A.yaml"}));
    }
};

NAVKILN_TEST_SUITE(CliExchangeTest)

} // namespace navkiln::test

#include "cli_exchange_test.moc"
