#include "core/level/edits/new_level.h"
#include "core/level/edits/object_edits.h"
#include "tests/editor/panel_driver.h"
#include "tests/support/suite.h"

#include <QCheckBox>
#include <QTreeWidget>

namespace navkiln::test {

class ObjectEditingTest : public QObject {
    Q_OBJECT

    using Names = std::vector<std::string>;

    /// Chests at [1, 1], [3, 1] and [5, 4].
    static Level vault() {
        Level level = newLevel(Topology::Square8, 12, 8);
        level.classes = {{.name = "chest",
                          .color = 0xFF00FF,
                          .fields = {{"gold", FieldType::Number}, {"next", FieldType::Object}, {"note"}}}};
        for (const Cell cell : {Cell{1, 1}, {3, 1}, {5, 4}}) {
            addObject(level, "chest", {}, cell);
        }
        return level;
    }

    static QString valuesOf(EditorDriver& editor, int field) {
        QStringList values;
        for (const Marker& marker : editor.level().markers) {
            const ClassField& described = editor.level().classes[0].fields[field];
            values << QString::fromStdString(valueText(described, fieldValue(marker, described)));
        }
        return values.join(' ');
    }

    static QRgb pixelAt(EditorDriver& editor, QPoint pixel) {
        editor.moveTo({11, 7});
        return editor.view().grab().toImage().pixel(pixel);
    }

private slots:
    void aClassIsMadeFromATileAndPlacedFromThePalette() {
        EditorDriver editor;
        editor.openLevel(newLevel(Topology::Square8, 12, 8));
        const QRgb grass = pixelAt(editor, editor.pixelOf({4, 4}));
        pickTiles(*raisePanel(editor, "tiles")->findChild<SheetView*>(), 19, 19);
        clickButton(raisePanel(editor, "objects"), "add");
        editor.type("Name", "crate");
        editor.pick("Reach", "beside");
        editor.chooseFromMenu(editor.find<QToolButton>("add-field"), "Number");
        editor.type("Field name", "gold");
        editor.type("Default", "5");
        editor.type("Most", "50");
        editor.chooseFromMenu(editor.find<QToolButton>("add-field"), "Choice");
        editor.type("Choices", "wood, iron");
        editor.chooseFromMenu(editor.find<QToolButton>("add-field"), "Flag");

        editor.click({4, 4});
        const Marker& placed = editor.level().markers.at(0);
        QCOMPARE(placed.name, "crate");
        QCOMPARE(placed.reach, MarkerReach::Beside);
        QCOMPARE(editor.find<QLineEdit>("gold")->text(), "5");
        editor.type("gold", "51");
        QVERIFY(editor.find<QLabel>("complaint")->text().contains("above the most of 50"));
        editor.type("gold", "20");
        editor.pick("choice", "iron");
        QTest::keyClick(editor.find<QCheckBox>("flag"), Qt::Key_Space);
        QCOMPARE(valuesOf(editor, 0) + valuesOf(editor, 1) + valuesOf(editor, 2), "20irontrue");
        editor.view().setFocus();
        editor.press({"Esc"});
        const QRgb crate = pixelAt(editor, editor.pixelOf({4, 4}));
        QVERIFY(crate != grass && qRed(crate) > qBlue(crate) + 30 && qRed(crate) > qGreen(crate));
    }

    void aReferenceIsAnArrow() {
        EditorDriver editor;
        editor.openLevel(vault());
        editor.press({"S"});
        editor.click({1, 1});
        QVERIFY(pixelAt(editor, editor.pixelOf({2, 1})) != 0xFFFF00FF);
        editor.pick("next", "chest-2");
        const QRgb between = pixelAt(editor, editor.pixelOf({2, 1}));
        QVERIFY(qRed(between) > 200 && qGreen(between) < 60);
    }

    void severalAreSelectedMovedAndEditedTogether() {
        EditorDriver editor;
        editor.openLevel(vault());
        const Choices& choices = editor.open().choices();
        editor.press({"S"});
        editor.drag({{0, 0}, {4, 2}});
        QCOMPARE(choices.objects, (Names{"chest", "chest-2"}));
        editor.click({5, 4}, Qt::LeftButton, Qt::ShiftModifier);
        editor.click({1, 1}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(choices.objects, (Names{"chest-2", "chest-3"}));
        editor.drag({{3, 1}, {4, 2}});
        QCOMPARE(editor.level().markers[2].at, (Cell{6, 5}));
        editor.type("gold", "7");
        QCOMPARE(valuesOf(editor, 0), "0 7 7");

        editor.press({"Ctrl+D"});
        QCOMPARE(choices.objects, (Names{"chest-4", "chest-5"}));
        QCOMPARE(editor.level().markers[4].at, (Cell{7, 6}));
        editor.press({"Ctrl+X"});
        QCOMPARE(editor.level().markers.size(), 3U);
        editor.moveTo({9, 2});
        editor.press({"Ctrl+V"});
        QCOMPARE(editor.level().markers.at(3).at, (Cell{8, 1}));
        QCOMPARE(valuesOf(editor, 0), "0 7 7 7 7");
        editor.press({"Del"});
        QCOMPARE(editor.level().markers.size(), 3U);
    }

    void theListSelectsSeveralAndFindsClassesAndValues() {
        EditorDriver editor;
        Level level = vault();
        level.markers[0].name = "first";
        setFieldValue(level, level.markers[1], level.classes[0].fields[2], {Property::Kind::Quoted, "", "cursed"});
        editor.openLevel(level);
        editor.clickItem("contents", "first");
        auto* tree = editor.tab().panel("contents")->findChild<QTreeWidget*>();
        QTest::keyClick(tree, Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(editor.open().choices().objects, (Names{"first", "chest-2"}));
        const QTreeWidgetItem* markers = tree->currentItem()->parent();
        editor.type("filter", "CURSED");
        QVERIFY(markers->child(0)->isHidden() && !markers->child(1)->isHidden());
        editor.type("filter", "chest");
        QVERIFY(!markers->child(0)->isHidden());
    }

    void aLayerHidesAndLocksItsObjects() {
        EditorDriver editor;
        editor.openLevel(vault());
        clickButton(raisePanel(editor, "object-layers"), "add");
        raisePanel(editor, "objects");
        editor.clickItem("objects", "chest");
        editor.click({8, 2});
        QCOMPARE(editor.level().markers.back().layer, "objects");
        auto* layers = editor.tab().panel("object-layers")->findChild<QTreeWidget*>();
        const auto toggle = [&](int column) {
            QTest::mouseClick(layers->viewport(), Qt::LeftButton, {},
                              layers->visualRect(layers->model()->index(0, column)).center());
        };
        toggle(2);
        editor.click({9, 5});
        QCOMPARE(editor.level().markers.size(), 4U);
        editor.view().setFocus();
        editor.press({"S"});
        editor.drag({{8, 2}, {8, 3}});
        QCOMPARE(editor.level().markers.back().at, (Cell{8, 2}));
        const QRgb shown = pixelAt(editor, editor.pixelOf({8, 2}));
        toggle(1);
        QVERIFY(pixelAt(editor, editor.pixelOf({8, 2})) != shown);
    }

    void aCopiedRegionBringsItsObjectsAndFences() {
        EditorDriver editor;
        Level level = vault();
        level.fences.set(level.grid, {{1, 1}, 0});
        editor.openLevel(level);
        editor.press({"R"});
        editor.drag({{0, 0}, {2, 2}});
        editor.press({"Ctrl+C"});
        editor.press({"Ctrl+V"});
        editor.click({9, 5});
        QCOMPARE(editor.level().markers.size(), 4U);
        QCOMPARE(editor.level().markers.back().at, (Cell{9, 5}));
        QCOMPARE(editor.level().fences.at({9, 5}, 0), Bar::Both);
        editor.press({"Ctrl+Z"});
        QVERIFY(editor.level() == level);
    }
};

NAVKILN_TEST_SUITE(ObjectEditingTest)

} // namespace navkiln::test

#include "object_editing_test.moc"
