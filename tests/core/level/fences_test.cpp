#include "core/check/level_diff.h"
#include "core/formats/merge/level_merge.h"
#include "core/level/art/meadow_sheet.h"
#include "core/level/edits/fence_edits.h"
#include "core/level/edits/fence_figures.h"
#include "core/level/edits/new_level.h"
#include "core/level/edits/resize.h"
#include "core/level/edits/stamp.h"
#include "tests/core/formats/sample_level.h"
#include "tests/support/random_level.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class FencesTest : public QObject {
    Q_OBJECT

    static std::string penText(const std::string& rows) {
        return "navkiln: 1\ngrid: {topology: square8, width: 4, height: 3}\nterrains: {floor: {glyph: \".\"}}\n"
               "cells: [\"....\", \"....\", \"....\"]\nfences:\n" +
               rows;
    }

    static Level pen(const std::string& rows) { return parsedLevel(penText(rows)).level; }

    static std::string savedFences(const Level& level) {
        const std::string text = levelText(level, nullptr, "pen.yaml", nullptr).text;
        const std::size_t start = text.find("fences:\n") + 8;
        return text.substr(start, text.find("cells:") - start);
    }

    static Level blank(Topology topology, int side) {
        return levelFromRows(std::vector<std::string>(side, std::string(side, '.')), topology);
    }

private slots:
    void anySpellingIsSavedInOneForm() {
        QCOMPARE(savedFences(pen("  1: \"2:n, 1:W 3>s\"\n  0: \"0:N\"\n  2: \"3>N 1<E\"\n")),
                 "  0: \"0:N 2:S\"\n  1: \"0:E 3:S\"\n  2: \"2>W\"\n");
    }

    void aMistakeNamesItsLineAndCause() {
        QVERIFY(fileErrorOf([] { pen("  1: \"2:SE\"\n"); }).contains(QRegularExpression(":6: .*2:SE.*E S W N")));
        QVERIFY(fileErrorOf([] { pen("  1: \"4:S\"\n"); }).contains("numbered 0 to 3"));
        QVERIFY(fileErrorOf([] { pen("  3: \"1:S\"\n"); }).contains(":6:"));
    }

    void twoSidesOfOneCellMerge() {
        const Level base = pen("  0: \"0:E\"\n");
        const MergedLevels merged = mergeLevels(base, pen("  0: \"0:E 1:S\"\n"), pen("  0: \"1>E\"\n"), {});
        QVERIFY(merged.conflicts.empty());
        QCOMPARE(savedFences(merged.ours), "  0: \"1>E 1:S\"\n");
        const MergedLevels clash = mergeLevels(base, pen("  0: \"0>E\"\n"), pen("  0: \"1>W\"\n"), {});
        QCOMPARE(clash.conflicts.size(), 1U);
        QCOMPARE(savedFences(clash.ours), "  0: \"0>E\"\n");
        QCOMPARE(savedFences(clash.theirs), "  0: \"1>W\"\n");
    }

    void fencesFollowAResizeInMergeAndDiff() {
        std::mt19937 random(1);
        for (const Topology topology : everyTopology) {
            const Level base = randomLevel(random, topology);
            const Resize resize{.width = base.grid.width + 5, .height = base.grid.height + 3, .shift = Cell{4, 2}};
            Level grown = base;
            resizeLevel(grown, resize);
            QVERIFY(diffLevels(base, grown).fences.empty());
            Level fenced = base;
            addRandomFences(random, fenced, 3);
            QVERIFY(!diffLevels(base, fenced).fences.empty());
            const MergedLevels merged = mergeLevels(base, grown, fenced, {});
            QVERIFY(merged.conflicts.empty());
            resizeLevel(fenced, resize);
            QVERIFY(merged.ours.fences == fenced.fences);
        }
    }

    void aResizeTrimsAnArea() {
        Level level = blank(Topology::Square8, 8);
        level.markers = {{.name = "camp", .at = {1, 1}, .size = {5, 5}}};
        const Resize resize{.width = 5, .height = 4, .shift = Cell{-3, 0}};
        QCOMPARE(resizeLosses(level, resize).trimmed.size(), 1U);
        resizeLevel(level, resize);
        QCOMPARE(level.markers.at(0).box(), (CellRect{0, 1, 3, 4}));
    }

    void aTurnedStampHasTheTurnedMoves() {
        std::mt19937 random(2);
        for (int round = 0; round < 60; ++round) {
            const Topology topology = everyTopology[round % everyTopology.size()];
            Level source = blank(topology, 5);
            addRandomFences(random, source, 5);
            const Stamp stamp = takeStamp(source, CellSet(source.grid.bounds()));
            const Motion motion = Motion::taking(
                topology, {2, 2}, {7, 7}, {randomBelow(random, sideCount(topology)), randomBelow(random, 2) == 0});
            Level target = blank(topology, 15);
            pressStamp(target, stamp, motion);
            const Graph before = referenceGraph(source);
            const Graph after = referenceGraph(target);
            for (const auto& [from, steps] : referenceGraph(blank(topology, 5))) {
                for (const auto& [to, cost] : steps) {
                    QCOMPARE(after.at(motion(from)).contains(motion(to)), before.at(from).contains(to));
                }
            }
        }
    }

    void ledgeArtPaintsTheLedgeAndTakesItAway() {
        for (const Topology topology : everyTopology) {
            Level level = newLevel(topology, 5, 5);
            const std::array ledge{meadow::firstSideTile(topology) + 2 * sideCount(topology) + 1};
            pressStamp(level, tileStamp(level, "meadow", 1, ledge, "decor"), Motion::taking(topology, {}, {2, 2}, {1}));
            QVERIFY(level.fences.list(level.grid) == (std::vector<Fence>{{{2, 2}, 2, Bar::Entering}}));
            eraseCells(level, CellSet(level.grid.bounds()), Erasure::Tiles, "decor", 0);
            QVERIFY(level.fences.empty());
            carryFence(level.tilesets[0], topology, {ledge[0]}, {{}, 1, Bar::Nothing});
            const Level saved = parsedLevel(levelText(level, nullptr, "pen.yaml", nullptr).text).level;
            QVERIFY(carriedFences(saved.tilesets[0], topology, ledge[0]).empty());
        }
    }

    void aDrawnLineOrBoxDoesNotLeak() {
        std::mt19937 random(3);
        for (int round = 0; round < 60; ++round) {
            const Topology topology = everyTopology[round % everyTopology.size()];
            Level level = blank(topology, 10);
            level.grid.corners = Corners::Always;
            const auto height = [&] { return 2.5 + randomBelow(random, 40) / 10.0; };
            paintFences(level, round < 48 ? sidesAlong(topology, {-2, height()}, {13, height()})
                                          : sidesAround(topology, {4, 7, 7, 10}));
            QCOMPARE(referenceCost(referenceGraph(level), {5, 0}, {5, 9}), blockedCost);
        }
    }
};

NAVKILN_TEST_SUITE(FencesTest)

} // namespace navkiln::test

#include "fences_test.moc"
