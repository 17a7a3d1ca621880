#include "core/formats/level_file.h"
#include "core/formats/merge/level_merge.h"
#include "core/level/edits/edits.h"
#include "core/level/edits/new_level.h"
#include "core/level/edits/resize.h"
#include "tests/cli/shell.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class CliMergeTest : public QObject {
    Q_OBJECT

    using Changes = std::vector<std::pair<QString, QString>>;

    static QString version(const Changes& changes = {}) {
        QString text = R"(navkiln: 1
grid: {topology: square4, width: 5, height: 2}
terrains:
  floor: {glyph: ".", cost: 1}
  mud: {glyph: "~", cost: 3}
  wall: {glyph: "#", cost: blocked}
markers:
  in: {at: [0, 0]}
  out: {at: [4, 1]}
  well: {at: [2, 1]}
routes:
  walk: {via: [in, out]}
cells:
  0: "....."
  1: "~...."
)";
        for (const auto& [before, after] : changes) {
            text.replace(before, after);
        }
        return text;
    }

    struct Merge {
        Merge(const Changes& ours, const Changes& theirs) {
            shell.write("base", version());
            shell.write("ours", version(ours));
            shell.write("theirs", version(theirs));
            outcome = shell.run("merge base ours theirs");
            text = shell.read("ours");
        }

        Shell shell;
        Outcome outcome;
        QString text;
    };

    static int git(const Shell& shell, const QStringList& words) {
        QProcess process;
        QProcessEnvironment environment = shell.environment;
        environment.insert("GIT_CONFIG_GLOBAL", QProcess::nullDevice());
        for (const char* inherited : {"GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE"}) {
            environment.remove(inherited);
        }
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(shell.path("."));
        const QString driver = '"' + builtProgram("navkiln") + "\" merge %O %A %B --name %P";
        process.start("git", QStringList{"-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c",
                                         "merge.navkiln.driver=" + driver} +
                                 words);
        return process.waitForFinished() ? process.exitCode() : -1;
    }

private slots:
    void mergesTwoRealBranchesAndBakesAgain() {
        const Shell shell;
        const auto commit = [&](const Changes& changes) {
            shell.write("levels/a.yaml", version(changes));
            return shell.run("bake levels").status + git(shell, {"add", "."}) + git(shell, {"commit", "-m", "Edit"});
        };
        shell.write(".gitattributes", "levels/*.yaml merge=navkiln\n");
        QCOMPARE(git(shell, {"init", "-b", "main"}), 0);
        QCOMPARE(commit({}), 0);
        QCOMPARE(git(shell, {"switch", "-c", "side"}), 0);
        QCOMPARE(commit({{"\".....", "\"...#."}, {"routes:", "  cave: {at: [1, 1]} # dark\nroutes:"}}), 0);
        QCOMPARE(git(shell, {"switch", "main"}), 0);
        QCOMPARE(commit({{"\".....", "\".~..."}, {"routes:", "  inn: {at: [3, 1]}\nroutes:"}}), 0);

        QCOMPARE(git(shell, {"merge", "side", "-m", "Merge"}), 0);
        QCOMPARE(shell.read("levels/a.yaml").section("baked:", 0, 0),
                 version({{"\".....", "\".~.#."},
                          {"routes:", "  inn: {at: [3, 1]}\n  cave: {at: [1, 1]} # dark\nroutes:"}}));
        QCOMPARE(shell.run("bake levels --verify").status, 0);
    }

    void aConflictNamesTheCellsAndKeepsBothSides() {
        const Merge merge({{"\".....", "\"~#..."}}, {{"\".....", "\".~..#"}, {"cost: 3", "cost: 4"}});
        QCOMPARE(merge.outcome.status, 1);
        QVERIFY(merge.outcome.errors.contains("1 cell differently: [1, 0]"));
        QCOMPARE(merge.text, version({{"cost: 3", "cost: 4"},
                                      {"  0: \".....\"",
                                       "<<<<<<< ours\n  0: \"~#..#\"\n=======\n  0: \"~~..#\"\n>>>>>>> theirs"}}));
    }

    void mergesTheMembersOfOneEntry() {
        QCOMPARE(Merge({{"[2, 1]", "[3, 0]"}}, {{"[2, 1]}", "[2, 1], kind: goal}"}}).text,
                 version({{"[2, 1]}", "[3, 0], kind: goal}"}}));
        const Merge clash({{"[2, 1]", "[3, 0]"}}, {{"[2, 1]", "[1, 1]"}});
        QVERIFY(clash.outcome.errors.contains("markers/well/at") && clash.text.contains("[3, 0]") &&
                clash.text.contains("[1, 1]"));
    }

    void followsARename() {
        QCOMPARE(
            Merge({{"mud:", "bog:"}, {"well", "pump"}}, {{"\".....", "\"..~.."}, {"[in, out]", "[in, well]"}}).text,
            version({{"mud:", "bog:"}, {"well", "pump"}, {"\".....", "\"..~.."}, {"[in, out]", "[in, pump]"}}));
    }

    void twoNewTerrainsMayShareAGlyph() {
        const auto adding = [](const QString& name, const QString& row) {
            return Changes{{"markers:", "  " + name + ": {glyph: \"a\", cost: 2}\nmarkers:"}, {".....", row}};
        };
        const Level level =
            parseLevelFile(Merge(adding("ice", "a...."), adding("ash", "....a")).text.toStdString(), "a").level;
        QVERIFY(level.terrainAt({0, 0}).name == "ice" && level.terrainAt({4, 0}).name == "ash");
    }

    void usingWhatTheOtherSideRemovedIsAConflict() {
        const Merge merge({{"  well: {at: [2, 1]}\n", ""}}, {{"[in, out]", "[in, well]"}});
        QCOMPARE(merge.outcome.status, 1);
        QVERIFY(merge.outcome.errors.contains("\"well\"") && merge.text.contains("[in, well]") &&
                merge.text.contains("well: {at"));
    }

    void aBrokenSideIsMergedByLines() {
        const Merge merge({{"\".....", "\"#...."}}, {{"cost: 3", "cost: x"}});
        QCOMPARE(merge.outcome.status, 0);
        QVERIFY2(merge.outcome.errors.contains("line by line, because of theirs:5:"), qPrintable(merge.outcome.errors));
        QCOMPARE(merge.text, version({{"\".....", "\"#...."}, {"cost: 3", "cost: x"}}));
    }

    void aFileThatIsNoLevelConflictsByLines() {
        const Shell shell;
        shell.write("base", "a: 1\nb: 2\nc: 3\n");
        shell.write("ours", "a: 4\nb: 2\nc: 3\n");
        shell.write("theirs", "a: 5\nb: 2\nc: 6\n");
        QCOMPARE(shell.run("merge base ours theirs").status, 1);
        QCOMPARE(shell.read("ours"), "<<<<<<< ours\na: 4\n=======\na: 5\n>>>>>>> theirs\nb: 2\nc: 6\n");
    }

    void aBaseWithConflictMarkersLosesNeitherSide() {
        const Shell shell;
        shell.write("base", version({{"  well: {at: [2, 1]}\n", "<<<<<<< ours\n  well: {at: [2, 1]}\n=======\n"
                                                                "  well: {at: [3, 1]}\n>>>>>>> theirs\n"}}));
        shell.write("ours", version({{"cost: 3", "cost: 4"}}));
        shell.write("theirs", version({{"~....", "~...#"}}));
        QCOMPARE(shell.run("merge base ours theirs").status, 0);
        QCOMPARE(shell.read("ours"), version({{"cost: 3", "cost: 4"}, {"~....", "~...#"}}));

        // Lines alone would leave their marker where the map was.
        shell.write("ours", version({{"width: 5", "width: 6"}, {"0: \"", "0: \"#"}, {"1: \"", "1: \"#"}}));
        shell.write("theirs", version({{"markers:\n", "markers:\n  cave: {at: [1, 1]}\n"}}));
        QCOMPARE(shell.run("merge base ours theirs").status, 1);
        QVERIFY(shell.read("ours").contains("cave"));
    }

    void imagePathsStartFromTheNamedLevel() {
        const Shell shell;
        const QString up = QString("../").repeated(shell.path("ours").count('/') + 1);
        const std::pair art(QString("cells:"),
                            "tilesets:\n  sheet: {image: \"" + up + "t.png\", tile_size: [8, 8]}\ncells:");
        shell.write("base", version());
        shell.write("ours", version({{"markers:\n", "markers: # Some\n"}, {"cells:", "cells: # Rows"}}));
        shell.write("theirs", version({art, {"\ncells:", "\ncells: # Ground"}}));
        QCOMPARE(shell.run("merge base ours theirs --name a/b/c/level.yaml").status, 0);
        QVERIFY2(shell.read("ours").contains('"' + up + "t.png"), qPrintable(shell.read("ours")));
    }

    void commentsAfterTheBakeAreKept() {
        const Shell shell;
        for (const QString name : {"base", "ours", "theirs"}) {
            shell.write(name, version({{"cost: 3", name == "ours" ? "cost: 4" : "cost: 3"}}));
            QCOMPARE(shell.run("bake " + name).status, 0);
            shell.write(name, shell.read(name) + (name == "base" ? "" : "# From " + name + "\n"));
        }
        QCOMPARE(shell.run("merge base ours theirs").status, 0);
        QVERIFY2(shell.read("ours").endsWith("# From ours\n# From theirs\n"), qPrintable(shell.read("ours")));
        QCOMPARE(shell.run("bake ours --verify").status, 0);
    }

    void twoNewOrdersAreAConflict() {
        const QString first = "  in: {at: [0, 0]}\n";
        const Merge merge({{first, ""}, {"  well", first + "  well"}}, {{first, ""}, {"routes:", first + "routes:"}});
        QVERIFY2(merge.outcome.errors.contains("order of \"markers\""), qPrintable(merge.outcome.errors));
    }

    void separateEditsMergeAsIfMadeInTurn() {
        std::mt19937 random(1);
        for (int round = 0; round < 36; ++round) {
            Level base = newLevel(everyTopology[round % 6], 12, 10);
            forEachCell(base.grid, [&](Cell cell, std::size_t) {
                base.cells.set(cell, static_cast<std::uint8_t>(randomBelow(random, 6)));
            });
            std::array<Level, 2> sides{base, base};
            Level both = base;
            forEachCell(base.grid, [&](Cell cell, std::size_t) {
                if (const int side = randomBelow(random, 6); side < 2) {
                    for (Level* level : {&sides[side], &both}) {
                        level->cells.set(cell, 7);
                        level->tileLayers[0].tiles.set(cell, Tile(0, cell.x, 1));
                    }
                }
            });
            for (Level* level : {&sides[round % 2], &both}) {
                moveEntry(*level, {Section::Terrains, "mud"}, 0);
                resizeLevel(*level, {16, 14, static_cast<Anchor>(round % 3), Anchor::End, 3});
            }
            const MergedLevels merged = mergeLevels(base, sides[0], sides[1], QDir());
            QVERIFY2(merged.conflicts.empty() && merged.ours == both, qPrintable(QString::number(round)));
        }
    }
};

NAVKILN_TEST_SUITE(CliMergeTest)

} // namespace navkiln::test

#include "cli_merge_test.moc"
