#include "core/check/check_level.h"
#include "core/formats/export/exporters.h"
#include "core/formats/level_file.h"
#include "core/formats/merge/level_merge.h"
#include "core/level/edits/edits.h"
#include "core/level/edits/object_edits.h"
#include "core/level/edits/resize.h"
#include "core/level/edits/stamp.h"
#include "tests/core/formats/sample_level.h"
#include "tests/core/runtime/game.h"
#include "tests/support/source_folder.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace navkiln::test {

class ObjectsTest : public QObject {
    Q_OBJECT

    const std::string text_ = R"(navkiln: 1
grid: {topology: square4, width: 8, height: 4}
terrains: {floor: {glyph: "."}}
tilesets: {props: {image: "builtin:meadow", tile_size: [32, 32]}}
classes:
  chest:
    sprite: {tileset: props, tile: 28}
    fields:
      gold: {type: number, default: 10, min: 0}
      locked: flag
      loot: {type: choice, list: true, choices: [gem, map]}
      tint: color
      note: text
      drop: cell
      guards: {type: object, list: true}
      opens: door
object_layers: {things: {locked: false, properties: {depth: 2}}}
markers:
  box: {at: [1, 1], class: chest, layer: things, properties: {loot: [gem, map], drop: [2, 1], guards: [ann, bo], opens: gate}}
  ann: {at: [2, 2]}
  bo: {at: [7, 3]}
doors: {gate: {cells: [[0, 0]]}}
cells: ["........", "........", "........", "........"]
tile_layers: {floor: {properties: {wet: true}}}
)";

    Level level() const { return parsedLevel(text_).level; }

    static QString valueOf(const Level& level, const std::string& marker, const std::string& field) {
        const ClassField& described = *findNamed(level.classes[0].fields, field);
        return QString::fromStdString(valueText(described, fieldValue(*findNamed(level.markers, marker), described)));
    }

    static QString findingsOf(const Level& level) {
        QStringList found;
        for (const Finding& finding : checkLevel(level, {})) {
            found << (finding.rule.starts_with("object-")
                          ? QStringList(QString::fromStdString(finding.rule + ": " + finding.message))
                          : QStringList());
        }
        return found.join('\n');
    }

    static QString exported(const Level& level, const QString& path) {
        exportLevel({.level = level, .path = path, .mayReplace = [](const QStringList&) { return true; }});
        return QString::fromStdString(readFile(path));
    }

private slots:
    void aWrongValueIsAFinding_data() {
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("words");
        for (const auto& [value, words] : {std::pair("gold: lots", "not a number"),
                                           {"gold: -1", "below the least of 0"},
                                           {"locked: 1", "true or false"},
                                           {"loot: gem", "must be a list"},
                                           {"loot: [axe]", "the choices are"},
                                           {"tint: red", "not a colour"},
                                           {"drop: [8, 0]", "off the map"},
                                           {"drop: 3", "must be a cell"},
                                           {"guards: [cy]", "no such marker"},
                                           {"opens: ann", "no such door"},
                                           {"note: [a]", "must be one text"},
                                           {"glod: 3", "object-field-unknown"}}) {
            QTest::newRow(value) << value << words;
        }
    }

    void aWrongValueIsAFinding() {
        QFETCH(QString, value);
        QFETCH(QString, words);
        Level broken = level();
        QCOMPARE(findingsOf(broken), "");
        broken.markers[0].properties = parseProperties(value.toStdString());
        QVERIFY2(findingsOf(broken).contains(words), qPrintable(findingsOf(broken)));
    }

    void aWrongDefaultIsAnErrorAtItsLine() {
        const QString error = fileErrorOf([&] { parsedLevel(respelt(text_, "default: 10", "default: -4")); });
        QVERIFY2(error.contains(":9: ") && error.contains("\"gold\", whose default is -4"), qPrintable(error));
    }

    void referencesAndCellsFollowEdits() {
        Level edited = level();
        renameEntry(edited, {Section::Markers, "ann"}, "null");
        renameEntry(edited, {Section::Doors, "gate"}, "hatch");
        resizeLevel(edited, {.width = 8, .height = 4, .shift = Cell{1, 0}});
        edited = parsedLevel(levelText(edited, nullptr, "harbour.yaml", nullptr).text).level;
        QCOMPARE(valueOf(edited, "box", "guards"), "null");
        QCOMPARE(valueOf(edited, "box", "opens"), "hatch");
        QCOMPARE(valueOf(edited, "box", "drop"), "3, 1");
        removeEntry(edited, {Section::Doors, "hatch"});
        renameClassField(edited, "chest", 2, "contents");
        QCOMPARE(valueOf(edited, "box", "contents"), "gem; map");
        QCOMPARE(findingsOf(edited), "");
    }

    void aCopiedRegionsReferencesLeadToTheCopies() {
        Level edited = level();
        const Stamp stamp = takeStampWithEntries(edited, CellSet(CellRect{0, 0, 3, 3}));
        const Motion placement = Motion::taking(Topology::Square4, {}, {4, 0});
        QCOMPARE(pressEntries(edited, stamp, placement), (std::vector<std::string>{"box-2", "ann-2"}));
        QCOMPARE(valueOf(edited, "box-2", "guards"), "ann-2; bo");
        QCOMPARE(valueOf(edited, "box-2", "opens"), "gate-2");
        QCOMPARE(valueOf(edited, "box-2", "drop"), "6, 1");

        Level other{.grid = edited.grid, .terrains = edited.terrains, .cells = edited.cells};
        pressEntries(other, stamp, placement);
        QCOMPARE(valueOf(other, "box", "guards"), "ann");
        QVERIFY(parsedLevel(levelText(other, nullptr, "harbour.yaml", nullptr).text).level == other);
    }

    void aMergeThatWouldLeaveAReferenceDanglingConflicts() {
        const Level base = parsedLevel(respelt(text_, "[ann, bo]", "[ann]")).level;
        Level ours = base;
        removeEntry(ours, {Section::Markers, "bo"});
        QCOMPARE(mergeLevels(base, ours, level(), QDir()).conflicts.size(), 1U);
    }

    void aClassNamedAfterAKindTakesNoOtherMarker() {
        const SourceFolder folder;
        Level named = level();
        renameEntry(named, {Section::Classes, "chest"}, "point");
        exported(named, folder.path("a.tmx"));
        const Level back = importLevel(folder.path("a.tmx"), {}).level;
        QCOMPARE(findNamed(back.markers, "ann")->className, "");
    }

    void theGameGetsEveryField() {
        const Game game(level());
        const navkiln_level* opened = game.level.get();
        QCOMPARE(navkiln_marker_class(opened, "box"), "chest");
        QCOMPARE(navkiln_marker_layer(opened, "box"), "things");
        QCOMPARE(navkiln_marker_class(opened, "ann"), "");
        QVERIFY(navkiln_marker_class(opened, "nobody") == nullptr);
        QCOMPARE(navkiln_property(opened, NAVKILN_MARKER, "box", "gold"), "10");
        QCOMPARE(navkiln_property(opened, NAVKILN_MARKER, "box", "loot.1"), "map");
        QCOMPARE(navkiln_entry_name(opened, NAVKILN_OBJECT_LAYER, 0), "things");
        QCOMPARE(navkiln_property(opened, NAVKILN_OBJECT_LAYER, "things", "depth"), "2");
        QCOMPARE(navkiln_property(opened, NAVKILN_TILE_LAYER, "floor", "wet"), "true");
    }

    void theJsonHasTypedFields() {
        const SourceFolder folder;
        const QJsonValue json = QJsonDocument::fromJson(exported(level(), folder.path("a.json")).toUtf8()).object();
        QCOMPARE(json["markers"]["box"]["class"], "chest");
        QCOMPARE(json["markers"]["box"]["properties"]["gold"], 10);
        QCOMPARE(json["markers"]["box"]["properties"]["locked"], false);
        QCOMPARE(json["markers"]["box"]["properties"]["drop"], (QJsonArray{2, 1}));
        QCOMPARE(json["classes"]["chest"]["fields"]["gold"]["min"], 0);
        QCOMPARE(json["object_layers"]["things"]["properties"]["depth"], 2);
        QCOMPARE(json["tile_layers"]["floor"]["properties"]["wet"], true);
    }

    void theyGoToTiledAndComeBack() {
        const SourceFolder folder;
        QString map = exported(level(), folder.path("a.tmx"));
        for (const char* part : {R"(name="box" type="chest" gid="29" x="32" y="64")",
                                 R"(name="gold" type="int" value="10")", R"(name="loot" value="gem; map")",
                                 R"(name="things")", R"(name="depth" type="int")", R"(name="wet" type="bool")"}) {
            QVERIFY2(map.contains(part), part);
        }
        const Level back = importLevel(folder.path("a.tmx"), {}).level;
        QVERIFY(*findNamed(back.markers, "box") == level().markers[0]);
        QVERIFY(back.classes == level().classes);
        QVERIFY(back.objectLayers == level().objectLayers);

        map.replace(R"(value="gem; map")", R"(value="map")").replace(R"(gid="29" x="32")", R"(gid="29" x="96")");
        const Level edited = importLevel(folder.writeBytes("a.tmx", map.toStdString()), {}).level;
        QCOMPARE(findNamed(edited.markers, "box")->at, (Cell{3, 1}));
        QCOMPARE(valueOf(edited, "box", "loot"), "map");
        QCOMPARE(findingsOf(edited), "");
    }
};

NAVKILN_TEST_SUITE(ObjectsTest)

} // namespace navkiln::test

#include "objects_test.moc"
