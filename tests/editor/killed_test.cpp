#include "app/editor/world/world_tab.h"
#include "core/formats/file_set.h"
#include "core/formats/world/world_reader.h"
#include "tests/editor/editor_driver.h"
#include "tests/support/source_folder.h"
#include "tests/support/suite.h"

#include <QInputDialog>
#include <QMenu>
#include <QProcess>

#include <sys/resource.h>

namespace navkiln::test {

/// An editor in another process dies while it writes.
class KilledTest : public QObject {
    Q_OBJECT

    /// Set for that process: the file that it opens.
    static constexpr auto doomedVariable = "NAVKILN_TEST_DOOMED_ON";
    static constexpr int roomCount = 60;

    static void start(QProcess& process, const QString& path) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(doomedVariable, path);
        environment.insert("TMPDIR", QFileInfo(path).path());
        process.setProcessEnvironment(environment);
        process.start(QCoreApplication::applicationFilePath(), {"killed_test"});
        QVERIFY(process.waitForStarted());
    }

    /// The system ends a process whose file grows past its limit.
    static void dieInASave(EditorDriver& editor) {
        editor.click({0, 0});
        const rlimit noCore{0, 0};
        const rlimit halfTheLevel{50'000, 50'000};
        setrlimit(RLIMIT_CORE, &noCore);
        setrlimit(RLIMIT_FSIZE, &halfTheLevel);
        editor.press({"Ctrl+S"});
    }

    static void renameTheHub(EditorDriver& editor) {
        WorldView& view = editor.window().workspace().world()->view();
        editor.settle();
        view.repaint();
        QTest::mouseClick(&view, Qt::RightButton, {}, view.boxOf("hub").center().toPoint());
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        onNextDialog([](QDialog& dialog) {
            qobject_cast<QInputDialog*>(&dialog)->setTextValue("plaza");
            dialog.accept();
        });
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(1)).center());
    }

private slots:
    void initTestCase() {
        if (const QString path = qEnvironmentVariable(doomedVariable); !path.isEmpty()) {
            EditorDriver editor;
            editor.window().files().open(path);
            path.endsWith("world.yaml") ? renameTheHub(editor) : dieInASave(editor);
            QTest::qWait(20000);
            QFAIL("This editor should have been killed.");
        }
    }

    void aSaveThatIsCutShortLeavesTheOldFile() {
        const SourceFolder folder;
        const QString path = folder.write("hall.yaml", QString("# A long story.\n").repeated(6000) + corridorText());
        const std::string before = readFile(path);
        QProcess doomed;
        start(doomed, path);
        QVERIFY(doomed.waitForFinished(60000));
        QCOMPARE(doomed.exitStatus(), QProcess::CrashExit);
        QVERIFY(readFile(path) == before);
    }

    void aRenameThatIsCutShortIsFinishedByTheNextEditor() {
        const SourceFolder folder;
        folder.write("hub.yaml", corridorText());
        for (int room = 0; room < roomCount; ++room) {
            folder.write(QString("room%1.yaml").arg(room),
                         corridorText("portals: {out: {cells: [[0, 0]], to: {level: hub, at: [0, 0]}}}\n"));
        }
        const QString path = folder.write("world.yaml", "navkiln_world: 1\nlevels: '*.yaml'\nstart: hub:0,0\n");
        QProcess doomed;
        start(doomed, path);
        // The new level comes first in the order of writing.
        while (!QFile::exists(folder.path("plaza.yaml")) && !doomed.waitForFinished(0)) {
        }
        doomed.kill();
        QVERIFY(doomed.waitForFinished());

        EditorDriver editor;
        editor.window().files().open(path);
        const World world = readWorld(path);
        QCOMPARE(world.start.level, "plaza");
        QCOMPARE(world.levels.size(), roomCount + 1U);
        for (const WorldLevel& member : world.levels) {
            QVERIFY(member.name == "plaza" || member.own->portals.at(0).to.level == "plaza");
        }
    }
};

NAVKILN_TEST_SUITE(KilledTest)

} // namespace navkiln::test

#include "killed_test.moc"
