#include "app/editor/world/portal_dialog.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/source_folder.h"
#include "tests/support/suite.h"

#include <QInputDialog>
#include <QTextDocumentFragment>

namespace navkiln::test {

class WorldEditingTest : public QObject {
    Q_OBJECT

    static WorldTab& worldTab(EditorDriver& editor) { return *editor.window().workspace().world(); }
    static const World& worldIn(EditorDriver& editor) { return worldTab(editor).open().world(); }

    static void openIsle(EditorDriver& editor) {
        for (const QFileInfo& file : QDir(NAVKILN_SOURCE_DIR "/levels/lantern-isle").entryInfoList(QDir::Files)) {
            writeFile(editor.pathOf(file.fileName()), readFile(file.filePath()));
        }
        editor.window().files().open(editor.pathOf("world.yaml"));
        editor.settle();
    }

    static QPoint pointOf(EditorDriver& editor, const std::string& level) {
        editor.window().workspace().setCurrentWidget(&worldTab(editor));
        editor.settle();
        worldTab(editor).view().repaint();
        return worldTab(editor).view().boxOf(level).center().toPoint();
    }

    static void openByDoubleClick(EditorDriver& editor, const std::string& level) {
        QTest::mouseDClick(&worldTab(editor).view(), Qt::LeftButton, {}, pointOf(editor, level));
        editor.settle();
    }

    static QStringList problemsShown(EditorDriver& editor) {
        editor.settle();
        QStringList rules;
        for (const FindingRow* row : editor.window().findChildren<FindingRow*>()) {
            if (row->isVisible()) {
                rules << QTextDocumentFragment::fromHtml(row->toolTip()).toPlainText();
            }
        }
        rules.sort();
        return rules;
    }

private slots:
    void problemsFollowUnsavedPaint() {
        EditorDriver editor;
        openIsle(editor);
        QCOMPARE(problemsShown(editor), QStringList{"check-passed"});
        takePicture(editor.window(), "world");
        openByDoubleClick(editor, "mine");
        editor.clickItem("terrains", "rock");
        editor.drag({{13, 4}, {14, 4}});
        QCOMPARE(problemsShown(editor), (QStringList{"check-failed", "island", "marker-unreachable"}));
        QCOMPARE(editor.find<QToolButton>("status-problems")->text(), "3 problems");

        QTest::mouseClick(editor.find<QWidget>("world-problem"), Qt::LeftButton);
        QCOMPARE(editor.open().nameInWorld(), "headland");
        answerNextMessage(QMessageBox::Discard);
        editor.window().files().close(*editor.window().workspace().tabOf(editor.pathOf("mine.yaml")));
        QCOMPARE(problemsShown(editor), QStringList{"check-passed"});
    }

    void aBrokenPortalShowsWithWhatItCutsOff() {
        EditorDriver editor;
        openIsle(editor);
        const QString path = editor.pathOf("headland.yaml");
        writeFile(path, QString::fromStdString(readFile(path))
                            .replace("level: mine, marker: entrance", "level: mine, marker: shaft")
                            .toStdString());
        QTRY_VERIFY(problemsShown(editor).contains("portal-broken"));
        QVERIFY(problemsShown(editor).contains("level-unreachable") && problemsShown(editor).contains("check-failed"));
        takePicture(editor.window(), "world-faults");
    }

    void aDraggedLevelIsPlacedAndSnaps() {
        EditorDriver editor;
        openIsle(editor);
        const std::string before = readFile(editor.pathOf("world.yaml"));
        WorldView& view = worldTab(editor).view();
        const auto dragBy = [&](QPoint pixels) {
            const QPoint from = pointOf(editor, "headland");
            QTest::mousePress(&view, Qt::LeftButton, {}, from);
            QTest::mouseMove(&view, from + pixels);
            QTest::mouseRelease(&view, Qt::LeftButton, {}, from + pixels);
        };
        dragBy({120, 0});
        QVERIFY(problemsShown(editor).contains("level-unreachable"));
        QVERIFY(editor.window().isWindowModified());
        dragBy({-116, 3});
        QCOMPARE(problemsShown(editor), QStringList{"check-passed"});
        editor.press({"Ctrl+Z"});
        editor.press({"Ctrl+S"});
        QVERIFY(readWorld(editor.pathOf("world.yaml")).levels[1].position->corner.x > 24);
        editor.press({"Ctrl+Z"});
        answerNextMessage(QMessageBox::Save);
        editor.press({"Ctrl+W"});
        QCOMPARE(readFile(editor.pathOf("world.yaml")), before);
        QCOMPARE(editor.window().workspace().count(), 0);
    }

    void thePortalToolMakesBothWaysAndFollowsThem() {
        EditorDriver editor;
        openIsle(editor);
        openByDoubleClick(editor, "harbour");
        editor.press({"O"});
        onNextDialog([](QDialog& dialog) {
            dialog.findChild<QComboBox*>("level")->setCurrentText("mine");
            auto* preview = dialog.findChild<ImportPreview*>();
            QTest::mouseClick(preview, Qt::LeftButton, {}, preview->viewport().centre({15, 8}).toPoint());
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.drag({{14, 13}, {15, 13}});
        QTRY_COMPARE(editor.level().portals.size(), 1U);
        QVERIFY(editor.level().portals[0].to == (Destination{"mine", Cell{15, 8}}));

        editor.click({14, 13}, Qt::RightButton);
        QTRY_COMPARE(editor.open().nameInWorld(), "mine");
        QVERIFY(editor.level().portals.at(1).to == (Destination{"harbour", Cell{15, 13}}));
        QVERIFY(editor.tab().document().isModified());

        editor.press({"Ctrl+Alt+S"});
        QVERIFY(!editor.tab().document().isModified());
        QCOMPARE(readLevelFile(editor.pathOf("harbour.yaml")).level.portals.size(), 1U);
    }

    void theStartAndTheGoalArePickedOnTheMap() {
        EditorDriver editor;
        openIsle(editor);
        const auto click = [&](const QString& name) {
            QTest::mouseClick(editor.find<QAbstractButton>(name), Qt::LeftButton);
            editor.settle();
        };
        click("world-no-goal");
        QTRY_COMPARE(worldIn(editor).checks.size(), 1U);
        onNextDialog([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        click("world-goal");
        QTRY_COMPARE(worldIn(editor).checks.size(), 2U);
        QCOMPARE(worldIn(editor).checks[1].check.expect, Expectation::Completable);
        QCOMPARE(editor.find<QPushButton>("world-goal")->text(), "lighthouse:lamp");

        onNextDialog([](QDialog& dialog) {
            dialog.findChild<QComboBox*>("level")->setCurrentText("mine");
            auto* preview = dialog.findChild<ImportPreview*>();
            QTest::mouseClick(preview, Qt::LeftButton, {}, preview->viewport().centre({15, 8}).toPoint());
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        click("world-start");
        QTest::keyClick(editor.find<QCheckBox>("world-joined"), Qt::Key_Space);
        QTRY_VERIFY(!worldIn(editor).isJoined);
        QVERIFY(worldIn(editor).start == (Destination{"mine", Cell{15, 8}}));
    }

    void theWorldIsExportedAndWalkedFromItsTab() {
        EditorDriver editor;
        openIsle(editor);
        onNextDialog([](QDialog& folder) {
            folder.accept();
            onNextDialog([](QDialog& preparations) { preparations.accept(); });
        });
        editor.press({"Ctrl+E"});
        QCOMPARE(QDir(editor.pathOf(".")).entryList({"*.nav"}).size(), std::ssize(worldIn(editor).levels));

        editor.window().findChild<QAction*>("show-walk")->trigger();
        QVERIFY(editor.window().workspace().current() != nullptr);
        QCOMPARE(editor.open().nameInWorld(), "harbour");
        QVERIFY(editor.open().choices().playtesting);
    }

    void renamingAMarkerUpdatesWhatLeadsToIt() {
        EditorDriver editor;
        openIsle(editor);
        openByDoubleClick(editor, "lighthouse");
        for (const auto& [from, to] : {std::pair("entrance", "hall"), {"lamp", "beacon"}}) {
            editor.clickItem("contents", from);
            editor.type("Name", to);
            editor.settle();
        }
        QTRY_COMPARE(worldIn(editor).checks[0].to.marker, "beacon");
        QCOMPARE(worldIn(editor).levels[1].level->portals[1].to.marker, "hall");
        QCOMPARE(problemsShown(editor), QStringList{"check-passed"});
        editor.press({"Ctrl+Z"});
        QTRY_COMPARE(worldIn(editor).checks[0].to.marker, "lamp");
    }

    void renamingALevelRenamesItsFile() {
        EditorDriver editor;
        openIsle(editor);
        openByDoubleClick(editor, "lighthouse");
        QTest::mouseClick(&worldTab(editor).view(), Qt::RightButton, {}, pointOf(editor, "lighthouse"));
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        onNextDialog([](QDialog& dialog) {
            qobject_cast<QInputDialog*>(&dialog)->setTextValue("tower");
            dialog.accept();
        });
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(1)).center());
        QCOMPARE(problemsShown(editor), QStringList{"check-passed"});
        QCOMPARE(worldIn(editor).levels.back().name, "tower");
        QVERIFY(QFile::exists(editor.pathOf("tower.yaml")) && !QFile::exists(editor.pathOf("lighthouse.yaml")));
    }

    void aMapInPlaceIsViewedAndReloaded() {
        const SourceFolder folder;
        folder.write("rules.yaml", warpMapping);
        const QString map = folder.write("maps/town.tmx", tmxWithWarp("inn"));
        EditorDriver editor;
        editor.window().files().open(folder.write("world.yaml",
                                                  "navkiln_world: 1\nlevels: 'maps/*.tmx'\nstart: town:0,0\nmapping: "
                                                  "rules.yaml\nrules: {map-reading: off}\n"));
        QCOMPARE(problemsShown(editor), QStringList{"portal-broken"});
        QTest::mouseClick(editor.find<QWidget>("world-problem"), Qt::LeftButton);
        editor.settle();
        const Level before = editor.level();
        for (const char* key : {"B", "D", "M", "N", "S", "Del", "Ctrl+S", "Ctrl+B", "3"}) {
            editor.press({key});
            editor.drag({{2, 0}, {0, 1}});
        }
        QVERIFY(editor.level() == before);
        QVERIFY(!editor.tab().document().isModified());
        QTRY_VERIFY(editor.open().answers().overlay() != nullptr);

        folder.write("maps/inn.tmx", tmxWithWarp("town"));
        QTRY_COMPARE(problemsShown(editor), QStringList());
        folder.write("maps/town.tmx", tmxWithWarp("barn"));
        QTRY_COMPARE(editor.level().portals.at(0).to.level, "barn");
        QCOMPARE(QDir(QFileInfo(map).path()).entryList(QDir::Files).size(), 2);

        onNextDialog([](QDialog& dialog) {
            qobject_cast<QInputDialog*>(&dialog)->setTextValue("Not built yet");
            dialog.accept();
        });
        editor.settle();
        editor.chooseFromMenu(editor.find<QToolButton>({}, editor.find<QWidget>("world-problem")),
                              "Accept this finding…");
        QTRY_COMPARE(worldIn(editor).accepted.size(), 1U);
        QCOMPARE(worldIn(editor).accepted[0].acceptance.about->name, "door");
    }
};

NAVKILN_TEST_SUITE(WorldEditingTest)

} // namespace navkiln::test

#include "world_editing_test.moc"
