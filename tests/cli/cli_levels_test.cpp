#include "tests/cli/shell.h"
#include "tests/support/suite.h"

#ifdef Q_OS_UNIX
#include <csignal>
#endif

namespace navkiln::test {
namespace {

/// Long enough to interrupt: 256 fields on an empty map of a million cells.
QString slowLevelText() {
    QString text = "navkiln: 1\ngrid: {topology: square8, width: 1024, height: 1024}\n"
                   "terrains: {grass: {glyph: \".\", cost: 1}}\nmarkers: {a: {at: [0, 0]}}\nfields:\n";
    for (int field = 0; field < 256; ++field) {
        text += QString("  f%1: {goals: [a]}\n").arg(field);
    }
    return text + "cells:\n" + ("  - \"" + QString(1024, '.') + "\"\n").repeated(1024);
}

class CliLevelsTest : public QObject {
    Q_OBJECT

private slots:
    void infoDescribesTheLevel() {
        const Shell shell;
        shell.write("v.yaml", villageText());
        const QJsonValue info = shell.run("info v.yaml --format json").json();
        QCOMPARE(info["topology"], "square4");
        QCOMPARE(info["rows"], QJsonArray({"...#..", "======", "...#.="}));
        QCOMPARE(info["blocked"], 2);
        QCOMPARE(info["markers"]["exit"], QJsonArray({5, 2}));
        QCOMPARE(info["tile_layers"], QJsonArray());
        QCOMPARE(info["baked"], "none");
        QVERIFY(shell.run("info v.yaml").out.contains("  wall     #      blocked      2\n"));
    }

    void checkPointsAtTheLineAndOffersFixes() {
        const Shell shell;
        shell.write("v.yaml", villageText());
        QCOMPARE(shell.run("check v.yaml").status, 0); // A missing bake is only a warning.

        shell.write("v.yaml", villageText().replace("scale: 0.5", "scale: 1"));
        const Outcome text = shell.run("check v.yaml");
        QCOMPARE(text.status, 1);
        QVERIFY2(text.out.startsWith("v.yaml:11: error: The heuristic overestimates"), qPrintable(text.out));
        QVERIFY(text.out.contains("[heuristic-inadmissible]\n  fix: Set the scale to 0.5\n"));

        const QJsonValue finding = shell.run("check v.yaml --format json").json()["levels"][0]["findings"][0];
        QCOMPARE(finding["severity"], "error");
        QCOMPARE(finding["data"]["agent"], "scout");
        QCOMPARE(finding["data"]["max_scale"], 0.5);
    }

    void aFolderIsSearchedPastBrokenAndForeignFiles() {
        const Shell shell;
        shell.write("maps/b/deep.yml", villageText());
        shell.write("maps/a.yaml", villageText().replace("======", "=="));
        shell.write("maps/c.yaml", "\ufeff" + villageText());
        shell.write("maps/ci.yaml", "jobs:\n  navkiln: {run: check}\n");
        const Outcome baked = shell.run("bake maps --format json");
        QCOMPARE(baked.status, 2);
        QVERIFY2(baked.errors.startsWith("maps/a.yaml:23: "), qPrintable(baked.errors));
        const QJsonValue levels = baked.json()["levels"];
        QCOMPARE(levels.toArray().size(), 3);
        QVERIFY(levels[0]["error"].isString());
        QCOMPARE(levels[1]["file"], "maps/b/deep.yml");
        QCOMPARE(levels[2]["changed"], true);

        shell.write("empty/notes.txt", "");
        QCOMPARE(shell.run("check empty").status, 2);
        QCOMPARE(shell.run("check maps/ci.yaml").status, 2);
    }

    void bakeWritesOnceAndNoticesEdits() {
        const Shell shell;
        shell.write("v.yaml", villageText());
        QCOMPARE(shell.run("bake v.yaml --verify").status, 1);
        QCOMPARE(shell.read("v.yaml"), villageText());

        const QJsonValue first = shell.run("bake v.yaml --format json").json()["levels"][0];
        QCOMPARE(first["changed"], true);
        QVERIFY(first["fields"]["to-exit"]["seconds"].isDouble());
        const QString baked = shell.read("v.yaml");
        QVERIFY(baked.startsWith(villageText()));

        const QDateTime written = QFileInfo(shell.path("v.yaml")).lastModified();
        QCOMPARE(shell.run("bake v.yaml --format json").json()["levels"][0]["changed"], false);
        QCOMPARE(shell.run("bake v.yaml --force -j 2 --format json").json()["levels"][0]["changed"], false);
        QCOMPARE(QFileInfo(shell.path("v.yaml")).lastModified(), written);
        QCOMPARE(shell.run("bake v.yaml --verify").status, 0);

        shell.write("v.yaml", QString(baked).replace("cost: 0.5}", "cost: 0.6}"));
        for (const char* line : {"bake v.yaml --verify", "check v.yaml", "field v.yaml to-exit", "route v.yaml walk"}) {
            const Outcome outcome = shell.run(line);
            QVERIFY2(outcome.status == 1 && (outcome.out + outcome.errors).contains("stale"), line);
        }
    }

    void aRouteWithNoPathLeavesTheFileAlone() {
        const Shell shell;
        const QString text = villageText().replace("[start, exit]", "[start, exit], closed: [gate]");
        shell.write("v.yaml", text);
        const Outcome outcome = shell.run("bake v.yaml");
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.errors.startsWith(R"(v.yaml:20: Route "walk")"), qPrintable(outcome.errors));
        QCOMPARE(shell.read("v.yaml"), text);
    }

    void interruptingABakeLeavesTheFileAlone() {
#ifdef Q_OS_UNIX
        const Shell shell;
        shell.write("quick.yaml", villageText());
        shell.write("slow.yaml", slowLevelText());
        QProcess process;
        shell.start(process, "bake quick.yaml slow.yaml --jobs 1");
        QVERIFY(process.waitForReadyRead()); // The first level is done.
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 2);
        QVERIFY(shell.read("slow.yaml") == slowLevelText());
#else
        QSKIP("It needs POSIX signals.");
#endif
    }

    void aKilledOrTwinBakeLeavesTheOldFileOrTheNew() {
        const Shell shell;
        const QString old =
            "navkiln: 1\ngrid: {topology: square8, width: 300, height: 300}\nterrains: {a: {glyph: '.'}}\n"
            "markers: {m: {at: [0, 0]}}\nfields: {f: {goals: [m]}}\ncells:\n" +
            ("  - '" + QString(300, '.') + "'\n").repeated(300);
        shell.write("a.yaml", old);
        QCOMPARE(shell.run("bake a.yaml").status, 0);
        const QString baked = shell.read("a.yaml");
        for (int delay = 0; delay < 60; delay += 3) {
            shell.write("a.yaml", old);
            QProcess first;
            shell.start(first, "bake a.yaml");
            if (delay % 4 == 0) {
                QCOMPARE(shell.run("bake a.yaml").status, 0);
                QVERIFY((first.state() == QProcess::NotRunning || first.waitForFinished()) && first.exitCode() == 0);
                QVERIFY(shell.read("a.yaml") == baked);
            } else if (!first.waitForFinished(delay)) {
                first.kill();
                first.waitForFinished();
            }
            QVERIFY(shell.read("a.yaml") == old || shell.read("a.yaml") == baked);
        }
    }

    void fieldAndRouteReadTheBake() {
        const Shell shell;
        shell.write("v.yaml", villageText());
        QCOMPARE(shell.run("bake v.yaml").status, 0);
        const QJsonValue field = shell.run("field v.yaml to-exit --format json").json();
        QCOMPARE(field["cost"][0][0], 3.5);
        QCOMPARE(field["next"][0][0], QJsonArray({0, 1}));
        QVERIFY(field["cost"][0][3].isNull() && field["next"][2][5].isNull());
        QVERIFY(shell.run("field v.yaml to-exit").out.contains("  → → → → → ↓\n"));

        const QJsonValue route = shell.run("route v.yaml walk --format json").json();
        QCOMPARE(route["cost"], 3.5);
        QCOMPARE(route["cells"].toArray().size(), 8);
        QVERIFY(shell.run("route v.yaml stroll").errors.contains(R"(the level has walk)"));
    }

    void importKeepsAnExistingFileUnlessForced() {
        const Shell shell;
        shell.write("arena.map", "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n");
        shell.write("arena.yaml", "precious");
        QCOMPARE(shell.run("import arena.map -o arena.yaml").status, 2);
        QCOMPARE(shell.run("import arena.map -o arena.map --force").status, 2);
        QVERIFY(shell.run("import arena.yaml -o other.yaml").errors.contains(".map"));
        QCOMPARE(shell.read("arena.yaml"), "precious");
        QCOMPARE(shell.run("import arena.map -o arena.yaml --force").status, 0);
        QCOMPARE(shell.run("info arena.yaml --format json").json()["blocked"], 1);
    }
};

} // namespace

NAVKILN_TEST_SUITE(CliLevelsTest)

} // namespace navkiln::test

#include "cli_levels_test.moc"
