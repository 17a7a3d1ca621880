#include "core/formats/definitions.h"
#include "core/formats/level_file.h"
#include "core/level/edits/new_level.h"
#include "tests/editor/panel_driver.h"
#include "tests/support/source_folder.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QPainter>

namespace navkiln::test {

class OwnArtTest : public QObject {
    Q_OBJECT

    static constexpr QRgb blue = 0xFF0000FF;
    static constexpr QRgb yellow = 0xFFFFFF00;

    /// Six tiles by three, of 16 pixels. The left nine are a blue pond with a yellow rim; the rest are yellow.
    static void writeSheet(const QString& path) {
        QImage image(96, 48, QImage::Format_RGB32);
        image.fill(yellow);
        QPainter(&image).fillRect(4, 4, 40, 40, blue);
        QVERIFY(image.save(path));
    }

    static SheetView* openWithSheet(EditorDriver& editor) {
        writeSheet(editor.pathOf("art.png"));
        editor.openLevel({.grid = {Topology::Square8, 10, 8},
                          .terrains = {{"sand", "."}, {"pond", "~"}},
                          .tilesets = {{"art", editor.pathOf("art.png").toStdString(), 16, 16}},
                          .tileLayers = {{.name = "top", .tiles = {10, 8}}},
                          .cells = {10, 8}});
        return raisePanel(editor, "tiles")->findChild<SheetView*>();
    }

    /// At a point of the plane.
    static QRgb colorAt(EditorDriver& editor, Point point) {
        editor.moveTo({9, 7});
        return editor.view().grab().toImage().pixel(editor.view().viewport().toScreen(point).toPoint());
    }

private slots:
    void aPickedBlockGivesATerrainEdgesEvenWhereItIsOneCellWide() {
        EditorDriver editor;
        SheetView* sheet = openWithSheet(editor);
        pickTiles(*sheet, 0, 14);
        chooseTerrain(*sheet, 1, "pond");
        editor.drag({{2, 2}, {6, 2}});
        for (const auto& [point, color] : {std::pair(Point{4.5, 2.5}, blue),
                                           {{4.99, 2.5}, blue},
                                           {{4.5, 2.1}, yellow},
                                           {{4.5, 2.9}, yellow},
                                           {{2.1, 2.5}, yellow}}) {
            QCOMPARE(colorAt(editor, point), color);
        }
    }

    void edgesAreMarkedInTheirDialogAndPaintedOnALayer() {
        EditorDriver editor;
        openWithSheet(editor);
        clickButton(editor.tab().panel("tiles"), "edges");
        auto* dialog = editor.find<QDialog>();
        editor.chooseFromMenu(editor.find<QToolButton>("add", dialog), "pond");
        auto* sheet = dialog->findChild<SheetView*>();
        const auto clickTile = [&](int tile, QPointF part, Qt::MouseButton button = Qt::LeftButton) {
            const QRectF box = sheet->boxOf(tile);
            QTest::mouseClick(sheet->viewport(), button, {}, (box.topLeft() + part * box.width()).toPoint());
        };
        const auto marks = [&] { return editor.level().tilesets[0].edgeSets.at(0).tiles; };
        clickTile(5, {0.9, 0.1});
        QTest::keyClick(sheet, Qt::Key_1);
        QCOMPARE(marks().at(5), (std::vector{0, 1, 0, 0, 0, 1, 0, 0}));
        clickTile(5, {0.5, 0.5}, Qt::RightButton);
        QVERIFY(marks().empty());

        const QImage before = editor.find<QLabel>("edge-preview")->pixmap().toImage();
        editor.pick("marked", "Layout: 3×3");
        clickTile(4, {0.5, 0.5});
        QVERIFY(editor.find<QLabel>("complaint", dialog)->text().contains("off the sheet"));
        clickTile(0, {0.5, 0.5});
        QCOMPARE(marks().size(), 9U);
        QVERIFY(editor.find<QLabel>("coverage")->text().contains("9 have a tile"));
        QVERIFY(editor.find<QLabel>("edge-preview")->pixmap().toImage() != before);
        editor.type("weight", "3");
        QCOMPARE(editor.level().tilesets[0].weights.at(0), 3);
        dialog->close();

        editor.pick("edges", "pond");
        editor.click({4, 4});
        QCOMPARE(editor.level().tileLayers[0].tiles.at({3, 3}), Tile(0, 0));
        QCOMPARE(editor.level().tileLayers[0].tiles.at({5, 5}), Tile(0, 14));
    }

    void addTilesetTakesTiledsFile() {
        EditorDriver editor;
        openWithSheet(editor);
        writeFile(
            editor.pathOf("more.tsx"),
            tmxTileset("<tile id='3'>" + tmxProperties({{"solid", "true"}}) + "</tile>", 1, "more").toStdString());
        clickButton(editor.tab().panel("tiles"), "add");
        auto* path = editor.find<QLineEdit>("image");
        QTest::keyClicks(path, "more.tsx");
        QVERIFY2(editor.find<QLabel>("summary")->text().contains("comes with 1 tile"),
                 qPrintable(editor.find<QLabel>("summary")->text()));
        QTest::keyClick(path, Qt::Key_Return);
        QCOMPARE(editor.level().tilesets.at(1).terrains.at(3), editor.level().terrains.at(2).name);
        QCOMPARE(editor.level().terrains[2].cost, blockedCost);
    }

    void anAnimatedTilePlaysUntilItIsStopped() {
        EditorDriver editor;
        SheetView* sheet = openWithSheet(editor);
        pickTiles(*sheet, 7, 9);
        QMenu* menu = openMenuOf(*sheet);
        menu->setActiveAction(menu->actions().back());
        QTest::keyClick(menu, Qt::Key_Return);
        pickTiles(*sheet, 7, 7);
        editor.click({2, 2});
        QTRY_COMPARE(colorAt(editor, {2.5, 2.5}), yellow);
        QTRY_COMPARE(colorAt(editor, {2.5, 2.5}), blue);
        editor.press({"Ctrl+Shift+M"});
        QVERIFY(!editor.open().choices().playsAnimations);
        QCOMPARE(colorAt(editor, {2.5, 2.5}), blue);
    }

    void aPictureLiesBetweenTheLayers() {
        EditorDriver editor;
        openWithSheet(editor);
        editor.open().document().edit("Add", [](Level& level) {
            level.pictures = {{.name = "pool", .image = level.tilesets[0].image, .corner = {16, 0}}};
            level.tileLayers[0].tiles.set({2, 1}, Tile(0, 5));
        });
        QCOMPARE(colorAt(editor, {1.5, 1.5}), blue);
        QCOMPARE(colorAt(editor, {2.5, 1.5}), yellow);
        editor.clickItem("contents", "pool");
        editor.pick("Above", "top");
        QCOMPARE(colorAt(editor, {2.5, 1.5}), blue);
    }

    void anObjectLayerCanLieUnderARoof() {
        EditorDriver editor;
        openWithSheet(editor);
        editor.open().document().edit("Add", [](Level& level) {
            level.objectLayers = {{"people"}};
            level.markers = {{.name = "ann", .at = {2, 1}, .layer = "people", .sprite = TileSprite{"art", 7}}};
            level.tileLayers[0].tiles.set({2, 1}, Tile(0, 5));
        });
        QCOMPARE(colorAt(editor, {2.5, 1.5}), blue);
        raisePanel(editor, "object-layers");
        editor.clickItem("object-layers", "people");
        editor.pick("Drawn under", "top");
        QCOMPARE(colorAt(editor, {2.5, 1.5}), yellow);
    }

    void aStampIsSavedWithTheLevelAndTakenUpAgain() {
        EditorDriver editor;
        const QString path = editor.openLevel(newLevel(Topology::Square8, 10, 8));
        editor.clickItem("terrains", "mud");
        editor.drag({{0, 0}, {1, 0}});
        editor.press({"R"});
        editor.drag({{0, 0}, {2, 1}});
        clickButton(raisePanel(editor, "stamps"), "add");
        editor.press({"Ctrl+S"});
        editor.press({"Ctrl+W"});
        editor.window().files().open(path);
        raisePanel(editor, "stamps");
        editor.clickItem("stamps", "stamp");
        editor.click({5, 4});
        QCOMPARE(editor.row(4), "....%%....");
    }

    void aSheetThatASharedTerrainTakesUpIsSharedToo() {
        EditorDriver editor;
        SheetView* sheet = openWithSheet(editor);
        editor.clickItem("terrains", "pond");
        QTest::keyClick(editor.find<QCheckBox>("Shared"), Qt::Key_Space);
        QVERIFY(!editor.level().tilesets[0].isShared);
        pickTiles(*sheet, 0, 14);
        chooseTerrain(*sheet, 1, "pond");
        QVERIFY(editor.level().tilesets[0].isShared);
    }

    void nothingButAnEditOfASharedEntryChangesTheDefinitions() {
        EditorDriver editor;
        const QString path = editor.pathOf("navkiln-definitions.yaml");
        const auto definitions = [](int cost) {
            return QString("navkiln_definitions: 1\nterrains: {floor: {glyph: '.', cost: 2}, mud: {glyph: m, cost: "
                           "%1}}\nagents: {hero: {costs: {floor: 9}}}\n"
                           "tilesets: {hexes: {image: 'builtin:meadow', tile_size: 32, fences: {1: ':NE'}}}\n")
                .arg(cost)
                .toStdString();
        };
        writeFile(path, definitions(3));
        editor.openText(corridorText().toStdString());
        editor.clickItem("terrains", "wall");
        editor.click({1, 0});
        writeFile(path, definitions(70));
        QTRY_COMPARE(findNamed(editor.level().terrains, "mud")->cost, 70);
        editor.press({"Ctrl+Z"});
        editor.press({"Ctrl+Z"});
        editor.click({2, 0});
        editor.press({"Ctrl+S"});
        QVERIFY(readFile(path) == definitions(70));
        QTRY_COMPARE(findNamed(editor.level().terrains, "mud")->cost, 70);

        editor.clickItem("terrains", "floor");
        editor.type("Name", "tiles");
        QVERIFY(editor.find<QLabel>("complaint")->text().contains("a shared entry uses it"));
        editor.window().findChild<QAction*>("share-definitions")->trigger();
        editor.press({"Ctrl+S"});
        QCOMPARE(findDefinitions(QFileInfo(path).dir())->entries.terrains.at(0).cost, 2);
        editor.press({"Ctrl+A"});
        editor.press({"Ctrl+C"});
        editor.press({"Ctrl+V"});
        QCOMPARE(editor.open().choices().material, Material::Stamp);
    }

    void aFolderOfLevelsBecomesAWorld() {
        EditorDriver editor;
        editor.openLevel(newLevel(Topology::Square8, 4, 4), "inn.yaml");
        editor.openLevel(newLevel(Topology::Square8, 4, 4), "yard.yaml");
        const OpenLevel& yard = editor.open();
        QString said;
        answerNextMessage(QMessageBox::Ok, &said);
        editor.window().findChild<QAction*>("folder-as-world")->trigger();
        QVERIFY2(said.contains("2 levels"), qPrintable(said));
        QTRY_COMPARE(yard.nameInWorld(), "yard");
    }

    void sharedDefinitionsReachOtherTabsAndNewLevels() {
        EditorDriver editor;
        openWithSheet(editor);
        editor.window().findChild<QAction*>("share-definitions")->trigger();
        editor.press({"Ctrl+S"});
        const QString first = editor.open().document().path();
        const OpenLevel& other = editor.open();
        onNextDialog([](QDialog& dialog) { dialog.accept(); });
        editor.press({"Ctrl+N"});
        QVERIFY(editor.level().terrains == other.level().terrains);

        editor.openLevel(editor.level(), "second.yaml");
        editor.clickItem("terrains", "pond");
        editor.type("Name", "lake");
        QVERIFY(editor.find<QLabel>("complaint")->text().contains("is shared"));
        editor.type("Cost", "6");
        editor.press({"Ctrl+S"});
        QCOMPARE(readLevelFile(first).level.terrains[1].cost, 6);
        QTRY_COMPARE(other.level().terrains[1].cost, 6);

        QTest::keyClick(editor.find<QCheckBox>("Shared"), Qt::Key_Space);
        editor.type("Cost", "2");
        editor.press({"Ctrl+S"});
        QCOMPARE(readLevelFile(first).level.terrains[1].cost, 6);
        QCOMPARE(readLevelFile(editor.pathOf("second.yaml")).level.terrains[1].cost, 2);
    }
};

NAVKILN_TEST_SUITE(OwnArtTest)

} // namespace navkiln::test

#include "own_art_test.moc"
