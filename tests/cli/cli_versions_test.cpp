#include "tests/cli/shell.h"
#include "tests/support/suite.h"

#include <QDir>

namespace navkiln::test {

/// What `diff` and `reimport` make of two versions of a map.
class CliVersionsTest : public QObject {
    Q_OBJECT

    static QString level(const QStringList& rows, const QString& more = {}) {
        return QString("navkiln: 1\ngrid: {topology: square4, width: %1, height: %2}\n"
                       "terrains: {floor: {glyph: \".\"}, wall: {glyph: \"#\", cost: blocked}}\n%3\ncells: [\"%4\"]\n")
            .arg(rows[0].size())
            .arg(rows.size())
            .arg(more, rows.join("\", \""));
    }

    static Outcome diff(const QString& old, const QString& current, const QString& flags = {}) {
        const Shell shell;
        shell.write("old.yaml", old);
        shell.write("new.yaml", current);
        return shell.run("diff old.yaml new.yaml " + flags);
    }

    const QStringList small_{"#..##", ".#..#", "##.#."};
    const QStringList grown_{"..........", ".#..##....", "..#..#....", ".##.#.....", "..........", ".........."};
    const QString art_ = R"(tilesets: {sheet: {image: "../art/t.png", tile_size: [8, 8]}})";

private slots:
    void diffFollowsAResizeOnSeveralSides() {
        const QJsonValue json = diff(level(small_, "markers: {a: {at: [1, 0]}}"),
                                     level(grown_, "markers: {a: {at: [2, 1]}}"), "--format json")
                                    .json();
        QCOMPARE(json["shift"].toArray(), QJsonArray({1, 1}));
        QCOMPARE(json["cells"].toArray(), QJsonArray());
        QCOMPARE(json["entries"].toArray().size(), 1);
        QCOMPARE(json["entries"][0]["section"].toString(), "grid");
    }

    void diffDoesNotGuessAShift() {
        QVERIFY(diff(level({"..."}), level({".#..."})).out.contains("not certain"));
        const QJsonValue json = diff(level({"..."}), level({".#..."}), "--format json").json();
        QVERIFY(json["shift"].isNull());
        QCOMPARE(json["cells_compared"], QJsonValue(false));
        QCOMPARE(json["changed"], QJsonValue(true));
    }

    void diffNamesSettingsKeysAndOrder() {
        QCOMPARE(diff(level(small_, "agents: {a: {}, b: {}}\nproperties: {time: 300}"),
                      level(small_, "agents: {b: {}, a: {costs: {floor: 2}}}\nproperties: {time: 30}"))
                     .out,
                 "The agent \"a\" was changed: costs.\nThe level's `properties` was changed.\n"
                 "The order of `agents` was changed.\n");
    }

    void diffSaysWhatItLeavesOut() {
        QString markers = "markers:";
        for (int number = 0; number < 110; ++number) {
            markers += QString("\n  m%1: {at: [1, 0], kind: %2}").arg(number).arg(number < 10 ? "spawn" : "goal");
        }
        const QString said = diff(level(small_, markers), level(small_, QString(markers).replace("[1,", "[2,"))).out;
        QVERIFY2(said.contains("and 10 more"), qPrintable(said));
        QVERIFY2(said.contains("936 more ways"), qPrintable(said));
    }

    void aCopyInAnotherFolderHasTheSameImages() {
        const Shell shell;
        shell.write("old.yaml", level(small_, art_));
        shell.write("levels/a.yaml", level(small_, art_));
        QCOMPARE(shell.run("diff old.yaml levels/a.yaml").out, "Nothing has changed for the player.\n");
    }

    void thePictureNeverReplacesAFileOfEitherLevel() {
        const Shell shell;
        shell.write("levels/old.png", level(small_, art_));
        shell.write("levels/new.yaml", level(small_, "source: {file: \"map.png\"}"));
        for (const char* name : {"art/t.png", "levels/map.png", "changes.png"}) {
            shell.write(name, "mine");
        }
        QVERIFY(QFile::link(shell.path("art/t.png"), shell.path("link.png")));
        for (const QString name : {"art/t.png", "levels/map.png", "link.png", "levels/old.png"}) {
            const QString before = shell.read(name);
            QCOMPARE(shell.run("diff levels/old.png levels/new.yaml -o " + name).status, 2);
            QCOMPARE(shell.read(name), before);
        }
        QCOMPARE(shell.run("diff levels/old.png levels/new.yaml -o changes.png").status, 0);
        QVERIFY(shell.read("changes.png") != "mine");
    }

    void reimportFollowsGrowthOrSaysThatItCannot() {
        const Shell shell;
        const auto reimport = [&](const QStringList& before, const QStringList& after) {
            QFile::remove(shell.path("map.yaml"));
            shell.write("map.txt", before.join('\n'));
            shell.run("import map.txt -o map.yaml");
            shell.write("map.yaml", shell.read("map.yaml").replace("\ncells:", "\nmarkers: {a: {at: [1, 0]}}\ncells:"));
            shell.write("map.txt", after.join('\n'));
            const Outcome outcome = shell.run("reimport map.yaml");
            return outcome.out + outcome.errors;
        };
        QVERIFY(!reimport(small_, grown_).contains("for certain"));
        QCOMPARE(shell.run("info map.yaml --format json").json()["markers"]["a"].toArray(), QJsonArray({2, 1}));
        QVERIFY(reimport({"...", "..."}, {".....", "....."}).contains("for certain"));
    }
};

NAVKILN_TEST_SUITE(CliVersionsTest)

} // namespace navkiln::test

#include "cli_versions_test.moc"
