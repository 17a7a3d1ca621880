#include "core/formats/export/exporters.h"
#include "core/formats/level_file.h"
#include "core/level/edits/edits.h"
#include "core/level/edits/resize.h"
#include "tests/support/source_folder.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class TiledExportTest : public QObject {
    Q_OBJECT

    SourceFolder folder_;
    Level town_;
    std::vector<std::string> notes_;

    QString exported(const Level& level, const QString& name = "out/town.tmx") {
        notes_.clear();
        QDir().mkpath(QFileInfo(folder_.path(name)).path());
        exportLevel({.level = level,
                     .path = folder_.path(name),
                     .mayReplace = [](const QStringList&) { return true; },
                     .notes = &notes_});
        return QString::fromStdString(readFile(folder_.path(name))).replace('"', '\'');
    }

    Level importedAgain(const QString& text, const QString& name = "out/town.tmx") const {
        return folder_.imported(name, text).level;
    }

private slots:
    void init() {
        folder_.writeImage("art.png", {64, 64}, 0xFF336699);
        folder_.write("art.tsx", "<tileset name='art' tilewidth='16' tileheight='16' tilecount='16' columns='4'><image "
                                 "source='art.png' width='64' height='64'/><tile id='1'>" +
                                     tmxProperties({{"solid", "true"}}) + "</tile></tileset>");
        town_ = folder_
                    .imported("town.tmx",
                              tmx("<tileset firstgid='1' source='art.tsx'/><group id='9' name='Low'>" +
                                  tmxLayer("ground", "1,2,1,1,1,1", "id='4' width='3' height='2' parallaxx='2'") +
                                  "</group><imagelayer id='5' name='sky'/><objectgroup id='6' name='people'>"
                                  "<object id='3' name='Ann' class='npc' x='4' y='20' width='8' height='8'><properties>"
                                  "<property name='age' type='int' value='31'/></properties></object>"
                                  "<object id='3' name='Bo' x='40' y='8'><point/></object></objectgroup>"))
                    .level;
    }

    void aMapGoesBackAsItWas() {
        const QString text = exported(town_);
        for (const char* part :
             {"source='../art.tsx'", "<group id='9' name='Low'>", "parallaxx='2'", "<imagelayer id='5' name='sky'",
              "id='3' name='Ann' class='npc' x='4' y='20' width='8'", "id='3' name='Bo'", "type='int' value='31'",
              "nextlayerid='10'", "nextobjectid='4'"}) {
            QVERIFY2(text.contains(part), part);
        }
        QVERIFY(!text.contains("name='Navkiln"));
        QVERIFY(notes_.empty());
    }

    void editsGoWithIt_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("XML") << "out/town.tmx";
        QTest::newRow("JSON") << "out/town.tmj";
    }
    void editsGoWithIt() {
        QFETCH(QString, name);
        Level level = town_;
        level.cells.set({2, 1}, indexOfNamed(level.terrains, "wall"));
        level.fences.add(level.grid, {{0, 0}, 1, Bar::Entering});
        level.tileLayers[0].tiles.set({0, 0}, Tile(0, 5));
        findNamed(level.markers, "Ann")->at = {1, 1};
        level.markers.push_back({"start", {0, 0}, MarkerKind::Spawn});
        level.portals.push_back({"out", {{2, 0}}, {"inn", std::nullopt, "door"}});
        exported(level, name);
        QCOMPARE(notes_.size(), 1U);

        const Level back = importLevel(folder_.path(name)).level;
        QCOMPARE(costsOf(back), "1 # 1|1 1 #");
        QCOMPARE(barredOf(back), barredOf(level));
        QVERIFY(back.tileLayers.at(0).tiles.at({0, 0}) == Tile(0, 5));
        QVERIFY(findNamed(back.markers, "Ann")->at == (Cell{1, 1}));
        QCOMPARE(findNamed(back.markers, "Ann")->object->id, "3");
        QVERIFY(findNamed(back.markers, "start")->kind == MarkerKind::Spawn);
        QVERIFY(back.portals == level.portals);
    }

    void objectsFollowAResize() {
        Level level = town_;
        resizeLevel(level, {5, 3, Anchor::End, Anchor::End, indexOfNamed(level.terrains, "floor")});
        const QString text = exported(level);
        QVERIFY(text.contains("name='Ann' class='npc' x='36' y='36'"));
        QCOMPARE(costsOf(importedAgain(text)), costsOf(level));
    }

    void aSourceThatHasChangedIsNotOverwritten() {
        folder_.writeBytes("town.tmx", readFile(folder_.path("town.tmx")) + "<!-- newer -->");
        QVERIFY_THROWS_EXCEPTION(FileError, exported(town_));
    }

    void editsInTiledTakeEffect() {
        Level level = folder_.imported("own.txt", "S~.\n..G").level;
        findNamed(level.markers, "start")->properties = parseProperties("lives: 3");
        QString text = exported(level);
        QVERIFY(text.contains("tilecount=") && text.contains("columns="));
        QVERIFY(text.contains("name='lives' type='int' value='3'"));
        text.replace("name='lives' type='int' value='3'", "name='lives' type='int' value='5'")
            .replace(QRegularExpression("(name='cost' type='\\w+' value=)'3'"), "\\1'7'")
            .replace("type='goal'", "type='spawn'")
            .replace("</map>",
                     "<objectgroup name='Collision'><object y='32' width='32' height='32'/></objectgroup></map>");
        const Level back = importedAgain(text);
        QCOMPARE(costsOf(back), "1 7 1|# 1 1");
        QCOMPARE(propertiesText(findNamed(back.markers, "start")->properties), "lives: 5\n");
        QVERIFY(findNamed(back.markers, "exit")->kind == MarkerKind::Spawn);
    }
};

NAVKILN_TEST_SUITE(TiledExportTest)

} // namespace navkiln::test

#include "tiled_export_test.moc"
