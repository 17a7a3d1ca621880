#include "app/editor/document/open_world.h"
#include "app/editor/playtest/walk_page.h"
#include "core/level/edits/edits.h"
#include "tests/core/check/naive_game.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class WalkPageTest : public QObject {
    Q_OBJECT

    static const WalkPlayer& playerOf(EditorDriver& editor) {
        const WalkPlayer& player = editor.find<WalkPage>()->player();
        std::ignore = QTest::qWaitFor([&] { return !player.isBusy(); }, 20000);
        return player;
    }

    static QString said(EditorDriver& editor, const QString& label) {
        playerOf(editor);
        return editor.find<QLabel>(label)->text();
    }

    /// Presses the key that makes each step of a finding's walk.
    static void playByKeyboard(EditorDriver& editor, const Finding& finding) {
        const std::vector<Footstep> footsteps = recordedWalk(finding).value().footsteps;
        const WalkPlayer& player = playerOf(editor);
        constexpr std::array<std::array<Qt::Key, 3>, 3> keys{{{Qt::Key_Home, Qt::Key_Up, Qt::Key_PageUp},
                                                              {Qt::Key_Left, Qt::Key_Return, Qt::Key_Right},
                                                              {Qt::Key_End, Qt::Key_Down, Qt::Key_PageDown}}};
        for (std::size_t made = 1; made < footsteps.size();) {
            const Cell step = footsteps[made].cell - footsteps[made - 1].cell;
            const bool isStep =
                footsteps[made].level == footsteps[made - 1].level && std::abs(step.x) <= 1 && std::abs(step.y) <= 1;
            const CellRect map = player.walk()->rules().level(player.walk()->place().level)->grid.bounds();
            const bool crossesEdge =
                footsteps[made].level != footsteps[made - 1].level && std::abs(step.x) == map.width() - 1;
            editor.press({isStep        ? keys.at(step.y + 1).at(step.x + 1)
                          : crossesEdge ? keys[1][step.x < 0 ? 2 : 0]
                                        : Qt::Key_Return});
            const std::vector<Footstep> walked = player.walk()->footsteps();
            QVERIFY2(walked.size() > made && walked.back() == footsteps.at(walked.size() - 1),
                     qPrintable(QString::number(made) + player.news()));
            made = walked.size();
        }
    }

private slots:
    void theCryptIsWonByKeyboard() {
        EditorDriver editor;
        editor.openSample("sunken-crypt.yaml");
        editor.press({"F6"});
        QCOMPARE(said(editor, "walk-outlook"), "The game can still be won");
        playByKeyboard(editor, editor.problem("check-passed")->finding());
        QCOMPARE(said(editor, "walk-outlook"), "You have won");
        QVERIFY(said(editor, "walk-keys").contains("brass, gold"));
        takePicture(editor.tab(), "walk");
    }

    void theIsleIsWonThroughItsPortals() {
        EditorDriver editor;
        for (const QFileInfo& file : QDir(NAVKILN_SOURCE_DIR "/levels/lantern-isle").entryInfoList(QDir::Files)) {
            writeFile(editor.pathOf(file.fileName()), readFile(file.filePath()));
        }
        for (const char* name : {"world.yaml", "harbour.yaml"}) {
            editor.window().files().open(editor.pathOf(name));
            editor.settle();
        }
        editor.press({"F6"});
        const std::vector<WorldFinding> findings = editor.open().world()->checked()->findings;
        playByKeyboard(editor, std::ranges::find(findings, "check-passed", [](const WorldFinding& found) {
                                   return found.finding.rule;
                               })->finding);
        QCOMPARE(said(editor, "walk-outlook"), "You have won");
        QVERIFY(said(editor, "walk-cost").startsWith("In lighthouse"));
    }

    void aLostGameIsToldAndCanBeWoundBack() {
        EditorDriver editor;
        editor.openLevel(game({".A.aS.A.G"}));
        editor.chooseFromMenu(editor.find<QToolButton>("more", editor.problem("softlock")), "Take over this walk");
        QCOMPARE(said(editor, "walk-outlook"), "No way to win since move 3");
        editor.press({"Left"});
        QTest::mouseClick(editor.find<QPushButton>("walk-rescue"), Qt::LeftButton);
        QCOMPARE(said(editor, "walk-outlook"), "The game can still be won");
        QCOMPARE(said(editor, "walk-keys"), "Keys: a");
        editor.press({"Backspace"});
        editor.press({"Backspace"});
        QCOMPARE(said(editor, "walk-keys"), "Keys: none");
        editor.press({"Right"});
        editor.press({"Right"});
        QCOMPARE(said(editor, "walk-news"), R"(Door "A6" needs the key "a".)");
        for (const int x : {3, 6, 8}) {
            editor.click({x, 0});
            playerOf(editor);
        }
        QCOMPARE(said(editor, "walk-outlook"), "You have won");
        QCOMPARE(said(editor, "walk-cost"), "Cost 8");
    }

    void aReplayIsTakenOverWhereItStands() {
        EditorDriver editor;
        editor.openLevel(game({".A.aS.A.G"}));
        emit editor.open().takeoverRequested(editor.problem("softlock")->finding(), 1);
        QCOMPARE(playerOf(editor).walk()->place().cell, Cell(3, 0));
        QTest::mouseClick(editor.problem("softlock"), Qt::LeftButton);
        editor.press({"Return"});
        QCOMPARE(playerOf(editor).walk()->place().cell, Cell(1, 0));
    }

    void theWalkFollowsEditsAndOutlivesAWalledStart() {
        EditorDriver editor;
        editor.openLevel(game({"S....G"}));
        editor.press({"F6"});
        playerOf(editor);
        editor.press({"Right"});
        editor.press({"Right"});
        const auto paint = [&](int x, std::uint8_t terrain) {
            editor.open().document().edit("Paint", [&](Level& level) { level.cells.set({x, 0}, terrain); });
        };
        paint(1, 3);
        QTRY_COMPARE(said(editor, "walk-cost"), "Cost 4");
        paint(0, 4);
        QTRY_VERIFY(playerOf(editor).obstacle().contains("cannot stand"));
        editor.open().document().undo();
        QTRY_COMPARE(said(editor, "walk-cost"), "Cost 4");
        paint(2, 4);
        QTRY_COMPARE(said(editor, "walk-outlook"), "The game cannot be won at all");
        QVERIFY(said(editor, "walk-news").contains("ends after 1 move"));
        editor.open().document().undo();
        QTRY_COMPARE(said(editor, "walk-cost"), "Cost 4");
        QCOMPARE(said(editor, "walk-news"), "");
        editor.open().document().edit(
            "Rename", [](Level& level) { renameEntry(level, {Section::Markers, level.checks[0].from}, "porch"); });
        QTest::qWait(1);
        QCOMPARE(said(editor, "walk-cost"), "Cost 4");
    }

    void twoKeysMakeOneDiagonalAndARepeatIsNoTap() {
        EditorDriver editor;
        Level level = levelFromRows(std::vector<std::string>(9, "........."));
        level.markers = {{"start", {0, 0}, MarkerKind::Spawn}};
        editor.openLevel(level);
        editor.press({"F6"});
        const WalkPlayer& player = playerOf(editor);
        const auto send = [&](QEvent::Type type, Qt::Key key, quint64 milliseconds) {
            QKeyEvent event(type, key, {});
            event.setTimestamp(milliseconds);
            QApplication::sendEvent(&editor.view(), &event);
        };
        send(QEvent::KeyPress, Qt::Key_Right, 100);
        send(QEvent::KeyPress, Qt::Key_Down, 120);
        send(QEvent::KeyRelease, Qt::Key_Down, 150);
        send(QEvent::KeyPress, Qt::Key_Down, 150);
        QCOMPARE(player.walk()->place().cell, Cell(1, 1));
        QCOMPARE(player.walk()->position(), 1U);
    }

    void anotherAgentLeavesTheChecksWalk() {
        EditorDriver editor;
        editor.openSample("sunken-crypt.yaml");
        editor.press({"F6"});
        QCOMPARE(editor.find<QComboBox>("walk-setup")->currentText(), "Check can-be-won, as hero");
        editor.pick("agent", "ogre");
        QCOMPARE(said(editor, "walk-outlook"), "The game cannot be won at all");
    }

    void aWorldsSoftlockIsTakenOver() {
        EditorDriver editor;
        Level hall = game({".A.aS.A.G"});
        const Check check = std::exchange(hall.checks, {}).at(0);
        writeFile(editor.pathOf("hall.yaml"), levelText(hall, nullptr, "hall.yaml", nullptr).text);
        writeFile(editor.pathOf("world.yaml"),
                  "navkiln_world: 1\nlevels: [hall.yaml]\nstart: {level: hall, marker: " + check.from +
                      "}\nchecks: {win: {expect: completable, to: {level: hall, marker: " + check.to + "}}}\n");
        editor.window().files().open(editor.pathOf("world.yaml"));
        editor.settle();
        editor.chooseFromMenu(editor.find<QToolButton>("more", editor.find<QWidget>("world-problem")),
                              "Take over this walk");
        QTRY_VERIFY(editor.find<WalkPage>() != nullptr);
        QTRY_COMPARE(said(editor, "walk-outlook"), "No way to win since move 3");
    }

    void thePlayerPassesBehindALayerAboveIt() {
        EditorDriver editor;
        QImage roof(16, 16, QImage::Format_RGB32);
        roof.fill(Qt::magenta);
        QVERIFY(roof.save(editor.pathOf("roof.png")));
        Level level = game({"S..G"});
        level.tilesets = {
            {.name = "roof", .image = editor.pathOf("roof.png").toStdString(), .tileWidth = 16, .tileHeight = 16}};
        level.tileLayers = {{.name = "roof", .tiles = {4, 1}}};
        level.tileLayers[0].tiles.set({1, 0}, Tile(0, 0));
        editor.openLevel(level);
        editor.press({"F6"});
        playerOf(editor);
        editor.press({"Right"});
        const auto seesRoof = [&] {
            return editor.view().grab().toImage().pixel(editor.pixelOf({1, 0}) + QPoint(0, 12)) == roof.pixel(0, 0);
        };
        QVERIFY(!seesRoof());
        editor.open().document().edit("Roof", [](Level& edited) { edited.tileLayers[0].abovePlayer = true; });
        QTRY_VERIFY(seesRoof());
    }
};

NAVKILN_TEST_SUITE(WalkPageTest)

} // namespace navkiln::test

#include "walk_page_test.moc"
