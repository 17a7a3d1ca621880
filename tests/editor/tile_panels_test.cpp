#include "app/editor/forms/sheet_view.h"
#include "core/level/edits/new_level.h"
#include "core/level/entries.h"
#include "tests/editor/editor_driver.h"
#include "tests/editor/panel_driver.h"
#include "tests/support/suite.h"

#include <QDockWidget>
#include <QFileDialog>
#include <QSlider>
#include <QSpinBox>

namespace navkiln::test {

class TilePanelsTest : public QObject {
    Q_OBJECT

    using Names = std::vector<std::string>;

    static Level meadow() { return newLevel(Topology::Square8, 8, 6); }

    /// 3 × 2 tiles of 8 pixels, with a margin of 1 and a spacing of 2.
    static void writeSheet(const QString& path) {
        QImage image(30, 20, QImage::Format_RGB32);
        image.fill(Qt::red);
        QVERIFY(image.save(path));
    }

private slots:
    void aBlockIsPickedByMouseAndKeyboard() {
        EditorDriver editor;
        editor.openLevel(meadow());
        editor.press({"M"});
        auto* sheet = raisePanel(editor, "tiles")->findChild<SheetView*>();
        const Choices& choices = editor.open().choices();
        pickTiles(*sheet, 18, 1);
        QVERIFY((choices.tiles == TileBlock{"meadow", 2, {1, 2, 17, 18}}));
        QCOMPARE(choices.material, Material::Tiles);
        QCOMPARE(choices.tool, "brush");
        QVERIFY(editor.tab().panel("terrains")->findChild<QTreeWidget*>()->selectedItems().isEmpty());
        QTest::keyClick(sheet, Qt::Key_Down);
        QTest::keyClick(sheet, Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY((choices.tiles == TileBlock{"meadow", 2, {17, 18}}));

        editor.open().choose(&Choices::tiles, {"meadow", 1, {655}});
        QVERIFY(sheet->viewport()->rect().contains(sheet->boxOf(655).center().toPoint()));
        raisePanel(editor, "terrains");
        editor.clickItem("terrains", "grass");
        QCOMPARE(choices.material, Material::Terrain);
    }

    void pickedTilesCarryATerrainOrBecomeItsArt() {
        EditorDriver editor;
        editor.openLevel(meadow());
        auto* sheet = raisePanel(editor, "tiles")->findChild<SheetView*>();
        pickTiles(*sheet, 0, 1);
        chooseTerrain(*sheet, 0, "forest");
        QCOMPARE(editor.level().tilesets[0].terrains.at(1), "forest");
        QCOMPARE(editor.find<QLabel>("picked")->text(), "2 tiles · paints forest");
        chooseTerrain(*sheet, 0, "No terrain");
        QVERIFY(editor.level() == meadow());
        chooseTerrain(*sheet, 1, "forest");
        QVERIFY((editor.level().terrains[3].art == TerrainArt{"meadow", 0, ArtPattern::Plain, {1}, "grass", {}}));
    }

    void pickedTilesGetANewTerrainInOneStep() {
        EditorDriver editor;
        editor.openLevel(meadow());
        auto* sheet = raisePanel(editor, "tiles")->findChild<SheetView*>();
        pickTiles(*sheet, 0, 1);
        onNextDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("name"), "thorns");
            dialog.findChild<QLineEdit*>("cost")->setText("4");
            dialog.accept();
        });
        chooseTerrain(*sheet, 0, "New terrain…");
        QCOMPARE(editor.level().tilesets[0].terrains.at(1), "thorns");
        QCOMPARE(editor.level().terrains.back().cost, 4.0);
        editor.press({"Ctrl+Z"});
        QVERIFY(editor.level() == meadow());
    }

    void tyingATileToATerrainOffersToUpdatePlacedOnes() {
        for (const auto answer : {QMessageBox::Yes, QMessageBox::No}) {
            EditorDriver editor;
            editor.openLevel(meadow());
            auto* sheet = raisePanel(editor, "tiles")->findChild<SheetView*>();
            pickTiles(*sheet, 1, 1);
            editor.drag({{1, 1}, {3, 1}});
            QString said;
            answerNextMessage(answer, &said);
            chooseTerrain(*sheet, 0, "obstacle");
            QVERIFY2(said.contains("3 cells"), qPrintable(said));
            QCOMPARE(editor.level().terrainAt({2, 1}).name, answer == QMessageBox::Yes ? "obstacle" : "grass");
            QCOMPARE(editor.level().terrainAt({4, 1}).name, "grass");
        }
    }

    void aLockedDoorShowsAKeyhole() {
        EditorDriver editor;
        Level level = meadow();
        level.doors = {{"plain", {{1, 2}}}, {"locked", {{5, 2}}, "brass"}};
        editor.openLevel(level);
        editor.settle();
        const QImage shown = editor.view().grab().toImage();
        QVERIFY(qGray(shown.pixel(editor.pixelOf({5, 2}))) < qGray(shown.pixel(editor.pixelOf({1, 2}))) / 2);
    }

    void aNewLevelStartsLikeTheOneInFront() {
        EditorDriver editor;
        editor.openLevel(newLevel(Topology::HexOddR, 9, 7));
        const GridShape grid = editor.level().grid;
        onNextDialog([](QDialog& dialog) { dialog.accept(); });
        editor.press({"Ctrl+N"});
        QCOMPARE(editor.window().workspace().count(), 2);
        QVERIFY(editor.level().grid == grid);
    }

    void theDesignersOwnSheetIsShownFirst() {
        EditorDriver editor;
        writeSheet(editor.pathOf("cave.png"));
        Level level = meadow();
        level.tilesets.push_back(
            {.name = "cave", .image = editor.pathOf("cave.png").toStdString(), .tileWidth = 8, .tileHeight = 8});
        editor.openLevel(level);
        QCOMPARE(raisePanel(editor, "tiles")->findChild<QComboBox*>("tileset")->currentText(), "cave");
    }

    void aSheetsGapsAreGuessed() {
        EditorDriver editor;
        editor.openLevel(meadow());
        QImage image(265, 199, QImage::Format_RGB32);
        image.fill(Qt::red);
        QVERIFY(image.save(editor.pathOf("dunes.png")));
        clickButton(raisePanel(editor, "tiles"), "add");
        QTest::keyClicks(editor.find<QLineEdit>("image"), "dunes.png");
        QCOMPARE(editor.find<QSpinBox>("margin")->value(), 1);
        QCOMPARE(editor.find<QLabel>("summary")->text(), "48 tiles in 8 columns.");
        QTest::keyClick(editor.find<QSpinBox>("spacing"), Qt::Key_Down);
        QVERIFY(editor.find<QLabel>("summary")->text().contains("8 px at the right and 6 px at the bottom"));
    }

    void aSheetIsCutAddedAndRemoved() {
        EditorDriver editor;
        const QString path = editor.openLevel(meadow());
        writeSheet(editor.pathOf("cave.png"));
        QWidget* panel = raisePanel(editor, "tiles");
        clickButton(panel, "add");
        QTest::keyClicks(editor.find<QLineEdit>("image"), "cave.png");
        QVERIFY(editor.find<QLabel>("summary")->text().contains("smaller than one tile"));
        for (const auto& [box, pixels] :
             {std::pair("tile-width", "8"), {"tile-height", "8"}, {"margin", "1"}, {"spacing", "2"}}) {
            QTest::keyClick(editor.find<QWidget>(box), Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(editor.find<QWidget>(box), pixels);
        }
        QCOMPARE(editor.find<QLabel>("summary")->text(), "6 tiles in 3 columns.");
        QTest::keyClick(editor.find<QDialog>(), Qt::Key_Return);
        pickTiles(*panel->findChild<SheetView*>(), 5, 5);
        QVERIFY((editor.open().choices().tiles == TileBlock{"cave", 1, {5}}));
        editor.press({"Ctrl+S"});
        QVERIFY(QByteArray::fromStdString(readFile(path))
                    .contains(R"(cave: {image: "cave.png", tile_size: [8, 8], margin: 1, spacing: 2})"));
        clickButton(panel, "remove");
        QVERIFY(editor.level() == meadow());
    }

    void aMissingImageIsReportedAndRelinked() {
        EditorDriver editor;
        Level level = meadow();
        level.tilesets.push_back({"cave", editor.pathOf("gone.png").toStdString(), 8, 8, 1, 2, {}});
        level.tileLayers[0].tiles.set({2, 3}, Tile(1, 6));
        const QString path = editor.openLevel(level);
        QVERIFY(editor.problem("image-missing") != nullptr);
        writeSheet(editor.pathOf("found.png"));
        editor.clickItem("contents", "cave");
        QTest::mouseClick(editor.find<QPushButton>("Browse…"), Qt::LeftButton);
        auto* file = editor.find<QLineEdit>("fileNameEdit");
        file->setText("found.png");
        QTest::keyClick(file, Qt::Key_Return);
        QCOMPARE(editor.find<QLineEdit>("Image")->text(), "found.png");
        QVERIFY(editor.problem("image-missing") == nullptr);
        QVERIFY(editor.problem("tile-missing")->finding().cells == std::vector({Cell{2, 3}}));
        editor.press({"Ctrl+S"});
        QVERIFY(readLevelFile(path).level.tileLayers == level.tileLayers);
        editor.type("Tile width", "4");
        QVERIFY(editor.problem("tile-missing") == nullptr);
    }

    void layersAreAddedOrderedHiddenAndFaded() {
        EditorDriver editor;
        editor.openLevel(meadow());
        QWidget* panel = raisePanel(editor, "layers");
        auto* list = panel->findChild<QTreeWidget*>();
        const auto at = [&](int row, int column) {
            return list->visualRect(list->model()->index(row, column)).center();
        };
        const auto names = [&] { return entryNames(editor.level(), Section::TileLayers); };
        const QUndoStack& steps = editor.open().document().undoStack();
        clickButton(panel, "add");
        QCOMPARE(editor.open().choices().layer, "layer");
        QCOMPARE(list->topLevelItem(0)->text(0), "layer");
        dragAcross(list->viewport(), {at(0, 0), at(1, 0)});
        QCOMPARE(names(), Names({"layer", "decor"}));
        QTest::keyClick(list, Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(names(), Names({"decor", "layer"}));

        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, at(0, 1));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, at(1, 2));
        QVERIFY(!editor.level().tileLayers[1].visible && editor.level().tileLayers[0].locked);

        const int before = steps.count();
        auto* slider = panel->findChild<QSlider*>();
        const QPoint middle = slider->rect().center();
        dragAcross(slider, {{slider->width() - 7, middle.y()}, middle + QPoint(20, 0), middle});
        QVERIFY(std::abs(editor.level().tileLayers[0].opacity - 0.5) < 0.1);
        QCOMPARE(steps.count(), before + 1);

        QTest::keyClick(list, Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(names(), Names({"decor", "decor-2", "layer"}));
        for (int left = 3; left > 0; --left) {
            clickButton(panel, "remove");
        }
        QVERIFY(names().empty() && !slider->isEnabled());
    }

    void reorderingTerrainsKeepsTheMap() {
        EditorDriver editor;
        editor.openLevel(meadow());
        editor.clickItem("terrains", "grass");
        clickButton(editor.tab().panel("terrains"), "down");
        QCOMPARE(editor.level().terrains[1].name, "grass");
        QCOMPARE(editor.row(0), "........");
    }
};

NAVKILN_TEST_SUITE(TilePanelsTest)

} // namespace navkiln::test

#include "tile_panels_test.moc"
