#include "core/level/edits/resize.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

#include <QFileDialog>

namespace navkiln::test {

class EditingTest : public QObject {
    Q_OBJECT

    static Level yard() { return levelFromRows({"....#...", "....#...", "....#...", "....#..."}); }

private slots:
    void aStrokeIsOneUndoStepAndEscapeCancelsIt() {
        EditorDriver editor;
        editor.openLevel(yard());
        editor.clickItem("terrains", "road");
        editor.drag({{0, 0}, {3, 0}, {7, 0}});
        QCOMPARE(editor.row(0), "========");
        editor.press({"Ctrl+Z"});
        QVERIFY(editor.level() == yard());
        editor.press({"Ctrl+Shift+Z"});
        QCOMPARE(editor.row(0), "========");

        QTest::mousePress(&editor.view(), Qt::LeftButton, {}, editor.pixelOf({0, 2}));
        QCOMPARE(editor.row(2), "=...#...");
        editor.press({"Esc"});
        editor.moveTo({2, 2}, Qt::LeftButton);
        QTest::mouseRelease(&editor.view(), Qt::LeftButton, {}, editor.pixelOf({2, 2}));
        QCOMPARE(editor.row(2), "....#...");
    }

    void fillStopsAtOtherTerrain() {
        EditorDriver editor;
        editor.openLevel(yard());
        editor.clickItem("terrains", "mud");
        editor.view().setFocus();
        editor.press({"F"});
        editor.click({1, 1});
        QCOMPARE(editor.row(3), "~~~~#...");
    }

    void markersFieldsAndRoutesAreMadeInTheWindow() {
        EditorDriver editor;
        const QString path = editor.openLevel(yard());
        editor.press({"M"});
        editor.pick("marker-kind", "spawn");
        editor.click({0, 0});
        editor.pick("marker-kind", "goal");
        editor.click({7, 3});
        QVERIFY(editor.problem("goal-unreachable") != nullptr);
        editor.drag({{7, 3}, {3, 0}});
        QVERIFY(editor.problem("goal-unreachable") == nullptr);

        auto* add = editor.tab().panel("contents")->findChild<QToolButton*>("add");
        editor.chooseFromMenu(add, "Field");
        editor.chooseFromMenu(add, "Route");
        editor.clickItem("contents", "goal");
        editor.type("Name", "gate");
        QTest::mouseClick(editor.find<QPushButton>("fix", editor.problem("bake-missing")), Qt::LeftButton);
        editor.settle();
        const LevelFile saved = readLevelFile(path);
        QCOMPARE(saved.level.fields.at(0).goals, std::vector<std::string>{"gate"});
        QCOMPARE(saved.bake->routes.at(0).cost, 3.0);
    }

    void aBadValueIsExplainedAndChangesNothing() {
        EditorDriver editor;
        editor.openLevel(yard());
        editor.clickItem("terrains", "road");
        editor.type("Cost", "0,25");
        QVERIFY(editor.find<QLabel>("complaint")->text().contains("point"));
        QVERIFY(editor.level() == yard());
        editor.type("Cost", "0.25");
        QCOMPARE(editor.level().terrains[1].cost, 0.25);
        QVERIFY(editor.find<QLabel>("complaint") == nullptr);
    }

    void aBrokenFileGetsADialog() {
        EditorDriver editor;
        QString said;
        answerNextMessage(QMessageBox::Ok, &said);
        editor.openText("navkiln: 1\nmarker: {}\n");
        QVERIFY2(said.contains("level.yaml:2: "), qPrintable(said));
        QCOMPARE(editor.window().workspace().count(), 0);
    }

    void aFailedSaveIsReportedAndKeepsTheWork() {
        EditorDriver editor;
        const QString path = editor.openLevel(yard());
        const std::string before = readFile(path);
        QFile::setPermissions(path, QFile::ReadOwner);
        editor.click({4, 1});
        QString said;
        answerNextMessage(QMessageBox::Ok, &said);
        editor.press({"Ctrl+S"});
        QVERIFY2(said.contains("read-only"), qPrintable(said));
        QCOMPARE(readFile(path), before);
        QVERIFY(editor.window().isWindowModified());
    }

    void aRouteWithNoPathFailsTheBake() {
        Level level = yard();
        level.markers = {{.name = "here", .at = {0, 0}}, {.name = "there", .at = {7, 0}}};
        level.routes = {{.name = "errand", .via = {"here", "there"}}};
        EditorDriver editor;
        const QString path = editor.openLevel(level);
        QString said;
        answerNextMessage(QMessageBox::Ok, &said);
        editor.press({"Ctrl+B"});
        QTRY_VERIFY(said.contains("errand"));
        QVERIFY(readLevelFile(path).bake == nullptr);
    }

    void aNewHexLevelIsPaintedAndSaved() {
        EditorDriver editor;
        onNextDialog([](QDialog& dialog) {
            QTest::keyClick(dialog.findChild<QComboBox*>(), Qt::Key_End);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.press({"Ctrl+N"});
        editor.clickItem("terrains", "mud");
        editor.click({5, 6});
        onNextDialog([&](QDialog& dialog) {
            auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
            name->setText(editor.pathOf("marsh"));
            QTest::keyClick(name, Qt::Key_Return);
        });
        editor.press({"Ctrl+S"});
        const Level saved = readLevelFile(editor.pathOf("marsh.yaml")).level;
        QCOMPARE(saved.grid.topology, Topology::HexEvenQ);
        QCOMPARE(saved.terrainAt({5, 6}).name, "mud");
    }

    void aFrameThatWasScrolledAndPatchedEqualsAFreshOne_data() {
        QTest::addColumn<double>("zoom");
        QTest::newRow("squares") << 24.0;
        QTest::newRow("squares from afar") << 2.0;
    }

    void aFrameThatWasScrolledAndPatchedEqualsAFreshOne() {
        QFETCH(double, zoom);
        Level level = readLevelFile(":/levels/mill-valley.yaml").level;
        resizeLevel(level, {700, 500});
        const QSize size(1201, 801);
        const Overlay overlay = *makeOverlay(level, {.kind = "arrows"});
        FrameCache cache;
        Viewport view{level.grid.topology, {}, zoom};
        const auto settled = [&] {
            while (true) {
                if (const QImage& image = cache.update(size, 1, view, level, {}, &overlay); cache.isExact()) {
                    return image;
                }
            }
        };
        for (const QPoint pan : {QPoint(), QPoint(-37, -11), QPoint(5, -90), QPoint(20, 33)}) {
            view.offset += pan;
            view.zoom = pan.x() == 5 ? zoom * 2 : zoom;
            settled();
            level.cells.set({20 + pan.x() / 5, 12}, 4);
            cache.outdate(CellRect::spanning({20 + pan.x() / 5, 12}, {20 + pan.x() / 5, 12}).grown(2));
            QImage fresh(size, QImage::Format_RGB32);
            MapRenderer().draw(fresh, fresh.rect(), view, level, {}, &overlay);
            QVERIFY(settled() == fresh);
        }
    }

    void theWheelZoomsAtThePointerAndTheMiddleButtonPans() {
        EditorDriver editor;
        editor.openSample("border-marches.yaml");
        const Viewport fitted = editor.view().viewport();
        const QPoint anchor = editor.pixelOf({5, 5});
        QWheelEvent wheel(anchor, editor.view().mapToGlobal(anchor), {}, {0, 360}, {}, Qt::ControlModifier,
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&editor.view(), &wheel);
        QVERIFY(editor.view().viewport().zoom > fitted.zoom * 1.5);
        QVERIFY((editor.pixelOf({5, 5}) - anchor).manhattanLength() <= 3);

        const QPoint target = editor.pixelOf({7, 8});
        QTest::mousePress(&editor.view(), Qt::MiddleButton, {}, editor.pixelOf({5, 5}));
        editor.moveTo({7, 8}, Qt::MiddleButton);
        QTest::mouseRelease(&editor.view(), Qt::MiddleButton, {}, target);
        QVERIFY((editor.pixelOf({5, 5}) - target).manhattanLength() <= 2);
        editor.press({"Ctrl+/"});
        QVERIFY(editor.view().viewport() == fitted);
        QVERIFY(!editor.window().isWindowModified());
    }
};

NAVKILN_TEST_SUITE(EditingTest)

} // namespace navkiln::test

#include "editing_test.moc"
