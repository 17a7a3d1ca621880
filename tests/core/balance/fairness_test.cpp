#include "core/formats/level_file.h"
#include "core/formats/world/world_file.h"
#include "core/level/edits/edits.h"
#include "tests/core/check/findings.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class FairnessTest : public QObject {
    Q_OBJECT

    /// From red, the flag costs 4 and the chest 2; from blue, 5 and 7.
    static Level arena(const std::string& check) {
        return parseLevelFile(R"(navkiln: 1
grid: {topology: square4, width: 10, height: 1}
terrains: {floor: {glyph: "."}}
classes: {chest: {}}
markers: {red: {at: [0, 0]}, blue: {at: [9, 0]}, flag: {at: [4, 0]}, loot: {at: [2, 0], class: chest}}
doors: {gate: {cells: [[7, 0]]}, lid: {cells: [[4, 0]]}}
cells: [".........."]
checks: {even: {)" + check + "}}\n",
                              "arena.yaml")
            .level;
    }

private slots:
    void failsPastTheTolerance_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("words");
        QTest::newRow("by default") << "to: flag"
                                    << R"(4 for "red" and 5 for "blue", which is 25% more where 10% is allowed)";
        QTest::newRow("on the line") << "to: flag, tolerance: 25" << "";
        QTest::newRow("just past it") << "to: flag, tolerance: 24.9" << "25% more";
        QTest::newRow("a class") << "class: chest, tolerance: 100" << "250% more";
        QTest::newRow("territory") << "tolerance: 0" << "";
        QTest::newRow("territory behind a door") << "closed: [gate]" << R"(2 for "blue" and 7 for "red")";
        QTest::newRow("no path") << "to: flag, closed: [gate], tolerance: 1000" << R"("blue" has no path)";
        QTest::newRow("none has a path") << "to: flag, closed: [lid]" << "no side has a path";
    }

    void failsPastTheTolerance() {
        QFETCH(QString, keys);
        QFETCH(QString, words);
        const std::vector<Finding> found =
            findingsOf(arena("expect: fair, sides: [red, blue], " + keys.toStdString()), "check-failed");
        QCOMPARE(found.size(), words.isEmpty() ? 0U : 1U);
        QVERIFY2(found.empty() || says(found[0], words), found.empty() ? "" : found[0].message.c_str());
    }

    void keysThatDoNotFitAreRefused_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("words");
        QTest::newRow("no sides") << "expect: fair, to: flag" << "needs `sides`";
        QTest::newRow("twice") << "expect: fair, sides: [red, red]" << "each once";
        QTest::newRow("from") << "expect: fair, from: red, sides: [red, blue]" << "list the markers";
        QTest::newRow("two targets") << "expect: fair, sides: [red, blue], to: flag, class: chest"
                                     << "one or the other";
        QTest::newRow("no from") << "expect: reachable, to: flag" << "needs `from`";
        QTest::newRow("no to") << "expect: completable, from: red" << "needs `to`";
        QTest::newRow("stray") << "expect: reachable, from: red, to: flag, tolerance: 5" << "only goes with";
    }

    void keysThatDoNotFitAreRefused() {
        QFETCH(QString, keys);
        QFETCH(QString, words);
        try {
            arena(keys.toStdString());
            QFAIL("it was read");
        } catch (const FileError& error) {
            QVERIFY2(QString(error.what()).startsWith("arena.yaml:8") && QString(error.what()).contains(words),
                     error.what());
        }
    }

    void aCheckGoesWithWhatItCompares() {
        for (const auto& [keys, entry] : {std::pair("to: flag", EntryRef{Section::Markers, "flag"}),
                                          {"to: flag", {Section::Markers, "red"}},
                                          {"class: chest", {Section::Classes, "chest"}}}) {
            Level level = arena(std::string("expect: fair, sides: [red, blue], ") + keys);
            removeEntry(level, {Section::Doors, "gate"});
            QCOMPARE(level.checks.size(), 1U);
            removeEntry(level, entry);
            QVERIFY(level.checks.empty());
        }
    }

    void aWorldRefusesIt() {
        const QString text = QString::fromStdString(readFile(NAVKILN_SOURCE_DIR "/levels/lantern-isle/world.yaml"));
        try {
            parseWorldFile(QString(text).replace("expect: completable", "expect: fair").toStdString(), "world.yaml");
            QFAIL("it was read");
        } catch (const FileError& error) {
            QVERIFY2(QString(error.what()).contains("cannot be `fair` in a world"), error.what());
        }
    }
};

NAVKILN_TEST_SUITE(FairnessTest)

} // namespace navkiln::test

#include "fairness_test.moc"
