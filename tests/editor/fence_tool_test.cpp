#include "core/level/edits/new_level.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class FenceToolTest : public QObject {
    Q_OBJECT

    static void key(EditorDriver& editor, const char* name) {
        editor.view().setFocus();
        editor.press({name});
    }

    static void dragBetween(EditorDriver& editor, Point from, Point to, Qt::MouseButton button = Qt::LeftButton,
                            Qt::KeyboardModifiers modifiers = {}) {
        const Viewport& view = editor.view().viewport();
        QTest::mousePress(&editor.view(), button, modifiers, view.toScreen(from).toPoint());
        QTest::mouseRelease(&editor.view(), button, modifiers, view.toScreen(to).toPoint());
    }

    static std::string fencesOf(EditorDriver& editor) {
        std::string text;
        for (const Fence& fence : editor.level().fences.list(editor.level().grid)) {
            text += std::to_string(fence.cell.x) + "," + std::to_string(fence.cell.y) +
                    fenceSpelling(Topology::Square8, fence) + " ";
        }
        return text;
    }

private slots:
    void drawsLinesLedgesAndBoxes() {
        EditorDriver editor;
        editor.openLevel(newLevel(Topology::Square8, 8, 6));
        key(editor, "N");
        dragBetween(editor, {1.5, 1.1}, {3.9, 0.9});
        QCOMPARE(fencesOf(editor), "1,0:S 2,0:S 3,0:S ");
        dragBetween(editor, {2.5, 1}, {2.5, 1}, Qt::RightButton);
        QCOMPARE(fencesOf(editor), "1,0:S 3,0:S ");
        key(editor, "N");
        dragBetween(editor, {1.5, 1}, {1.5, 1});
        key(editor, "X");
        dragBetween(editor, {3.5, 1}, {3.5, 1});
        QCOMPARE(fencesOf(editor), "1,0>S 3,1>N ");
        key(editor, "E");
        editor.drag({{0, 0}, {7, 0}});
        QCOMPARE(fencesOf(editor), "");
        key(editor, "N");
        key(editor, "N");
        dragBetween(editor, {4.5, 3.5}, {5.5, 3.5}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(fencesOf(editor), "4,2:S 5,2:S 3,3:E 4,3:S 5,3:E 5,3:S ");
        key(editor, "Ctrl+Z");
        QCOMPARE(fencesOf(editor), "");
    }

    void aFenceShowsAtAnyZoom() {
        Level fenced = newLevel(Topology::Square8, 600, 600);
        const Level bare = fenced;
        fenced.fences.set(fenced.grid, {{301, 301}, 1});
        for (const double zoom : {1.0 / 16, 0.7, 2.0, 5.0, 40.0}) {
            Viewport view = Viewport::of(bare).placed({}, zoom);
            view.offset = QPointF(30, 30) - view.centre({301, 301});
            std::array<QImage, 2> images{QImage(60, 60, QImage::Format_RGB32), QImage(60, 60, QImage::Format_RGB32)};
            MapRenderer().draw(images[0], images[0].rect(), view, bare, {}, nullptr);
            MapRenderer().draw(images[1], images[1].rect(), view, fenced, {}, nullptr);
            QVERIFY2(images[0] != images[1], qPrintable(QString::number(zoom)));
        }
    }

    void anAreaIsDraggedOutResizedAndMoved() {
        EditorDriver editor;
        editor.openLevel(newLevel(Topology::Square8, 10, 8));
        key(editor, "M");
        editor.drag({{4, 3}, {2, 1}});
        QCOMPARE(editor.level().markers.at(0).box(), (CellRect{2, 1, 5, 4}));
        dragBetween(editor, {5, 4}, {7, 6});
        QCOMPARE(editor.level().markers.at(0).box(), (CellRect{2, 1, 7, 6}));
        dragBetween(editor, {2, 3.5}, {4, 7});
        QCOMPARE(editor.level().markers.at(0).box(), (CellRect{4, 1, 7, 6}));
        editor.drag({{5, 3}, {3, 4}});
        QCOMPARE(editor.level().markers.at(0).box(), (CellRect{2, 2, 5, 7}));
        key(editor, "Esc");
        editor.click({3, 3});
        QCOMPARE(editor.level().markers.size(), 2U);
    }
};

NAVKILN_TEST_SUITE(FenceToolTest)

} // namespace navkiln::test

#include "fence_tool_test.moc"
