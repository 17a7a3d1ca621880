#include "core/formats/merge/level_merge.h"
#include "core/level/edits/new_level.h"
#include "core/level/edits/resize.h"
#include "core/level/versions/shift.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace navkiln::test {
namespace {

/// One cell in `sparseness` is not grass.
Level scatteredLevel(std::mt19937& random, Topology topology, Cell size, int sparseness) {
    Level level = newLevel(topology, size.x, size.y);
    forEachCell(level.grid.bounds(), [&](Cell cell) {
        if (randomBelow(random, sparseness) == 0) {
            level.cells.set(cell, static_cast<std::uint8_t>(1 + randomBelow(random, 3)));
        }
    });
    return level;
}

/// Each side loses up to 3 lines or gains up to 5.
Resize resizeOfEverySide(std::mt19937& random, const GridShape& grid) {
    const auto lines = [&] { return randomBelow(random, 9) - 3; };
    const Cell shift{lines(), lines()};
    return {.width = grid.width + shift.x + lines(), .height = grid.height + shift.y + lines(), .shift = shift};
}

Level afterResize(Level level, const Resize& resize) {
    resizeLevel(level, resize);
    return level;
}

/// A painted cell, a tile and a marker, all in one place.
void leaveTraces(Level& level, Cell cell, const std::string& name, std::uint8_t terrain) {
    level.cells.set(cell, terrain);
    level.tileLayers[0].tiles.set(cell, Tile(0, terrain));
    level.markers.push_back({name, cell});
}

} // namespace

class ResizeMergeTest : public QObject {
    Q_OBJECT

    std::mt19937 random_;

    static QString conflictOf(const Level& base, const Level& ours, const Level& theirs) {
        const MergedLevels merged = mergeLevels(base, ours, theirs, QDir());
        return merged.conflicts.empty() ? "" : QString::fromStdString(merged.conflicts.front().what);
    }

private slots:
    void init() { random_.seed(1); }

    void aMergeIsRightOrAConflict_data() {
        QTest::addColumn<int>("sparseness");
        QTest::addColumn<int>("fewestClean");
        QTest::newRow("dense") << 2 << 150;
        QTest::newRow("sparse") << 12 << 120;
        QTest::newRow("nearly blank") << 90 << 0;
    }

    void aMergeIsRightOrAConflict() {
        QFETCH(int, sparseness);
        QFETCH(int, fewestClean);
        int clean = 0;
        for (int round = 0; round < 360; ++round) {
            Level base = scatteredLevel(random_, everyTopology[round % 6], {18, 14}, sparseness);
            for (int count = randomBelow(random_, 3); count > 0; --count) {
                base.markers.push_back({"old-" + std::to_string(count), randomCell(random_, base.grid)});
            }
            const Resize resize = resizeOfEverySide(random_, base.grid);
            // A few cells that move on a map of the same size are rightly taken for painting.
            if (sparseness > 12 && resize.width == base.grid.width && resize.height == base.grid.height) {
                continue;
            }
            Level ours = afterResize(base, resize);
            leaveTraces(ours, randomCell(random_, ours.grid), "mine", 5);
            Level theirs = base;
            const Cell cell = randomCell(random_, base.grid);
            leaveTraces(theirs, cell, "yours", 6);
            const Resize theirResize = randomBelow(random_, 4) == 0 ? resizeOfEverySide(random_, base.grid) : resize;
            const bool isBoth = randomBelow(random_, 3) == 0;
            if (isBoth) {
                resizeLevel(theirs, theirResize);
            }

            const bool isSwapped = round / 6 % 2 == 0;
            MergedLevels merged = mergeLevels(base, isSwapped ? theirs : ours, isSwapped ? ours : theirs, QDir());
            if (!merged.conflicts.empty()) {
                continue;
            }
            ++clean;
            Level expected = ours;
            if (findNamed(theirs.markers, "yours") != nullptr) {
                QVERIFY2(expected.grid.contains(cell + *resize.shift), qPrintable(QString::number(round)));
                leaveTraces(expected, cell + *resize.shift, "yours", 6);
            }
            std::ranges::sort(expected.markers, {}, &Marker::name);
            std::ranges::sort(merged.ours.markers, {}, &Marker::name);
            QVERIFY2(merged.ours == expected, qPrintable(QString::number(round)));
        }
        QVERIFY2(clean >= fewestClean, qPrintable(QString::number(clean)));
    }

    void findsTheShiftOfALargeMap() {
        for (int round = 0; round < 12; ++round) {
            const Level before = scatteredLevel(random_, everyTopology[round % 6], {200, 150}, round < 6 ? 2 : 500);
            const Cell by{randomBelow(random_, 120) - 60, randomBelow(random_, 120) - 60};
            Level after = afterResize(before, {.width = 230, .height = 140, .fill = round % 2 * 5, .shift = by});
            forEachCell(CellRect{50, 50, 53, 53}, [&](Cell cell) { after.cells.set(cell, 7); });
            const Shift shift = findShift(before, after);
            QVERIFY(shift.isCertain);
            QCOMPARE(shift.by, by);
        }
    }

    void aRepeatingPatternIsUncertain() {
        for (const int side : {16, 200}) {
            const auto pillars = [](int width, int height) {
                Level level = newLevel(Topology::Square8, width, height);
                forEachCell(level.grid.bounds(),
                            [&](Cell cell) { level.cells.set(cell, cell.x % 4 + cell.y % 4 == 0 ? 5 : 0); });
                return level;
            };
            QVERIFY(!findShift(pillars(side, side), pillars(side - 4, side)).isCertain);
        }
    }

    void columnsPutIntoTheMiddleAreUncertain() {
        const Level before = scatteredLevel(random_, Topology::Square8, {40, 20}, 2);
        Level after = newLevel(Topology::Square8, 43, 20);
        forEachCell(before.grid.bounds(),
                    [&](Cell cell) { after.cells.set(cell + Cell{cell.x < 35 ? 0 : 3, 0}, before.cells.at(cell)); });
        QVERIFY(!findShift(before, after).isCertain);
    }

    void paintingIsNotTakenForAShift() {
        for (int round = 0; round < 120; ++round) {
            const Level before =
                scatteredLevel(random_, Topology::Square8, {16, 12}, randomChoice(random_, {2, 9, 999}));
            Level after = before;
            const auto terrain = static_cast<std::uint8_t>(randomBelow(random_, 3));
            const Cell corner = round % 2 == 0 ? Cell() : randomCell(random_, before.grid);
            forEachCell(CellRect::spanning(corner, {randomBelow(random_, 16), 11}),
                        [&](Cell cell) { after.cells.set(cell, terrain); });
            const Shift shift = findShift(before, after);
            QVERIFY2(shift.isCertain, qPrintable(QString::number(round)));
            QCOMPARE(shift.by, Cell());
        }
    }

    void entriesTellTheShiftOfABlankMap() {
        Level before = newLevel(Topology::HexOddR, 300, 300);
        const Resize resize{.width = 310, .height = 310, .shift = Cell{3, 8}};
        before.markers = {{"a", {5, 5}}};
        QVERIFY(!findShift(before, afterResize(before, resize)).isCertain);
        before.doors = {{"gate", {{7, 7}, {7, 8}}}};
        const Shift shift = findShift(before, afterResize(before, resize));
        QVERIFY(shift.isCertain);
        QCOMPARE(shift.by, *resize.shift);
    }

    void anUncertainShiftMattersOnlyToWhatHasAPosition() {
        const Level base = newLevel(Topology::Square8, 8, 8);
        const Level ours = afterResize(base, {12, 8});
        Level theirs = base;
        theirs.name = "Moor";
        QCOMPARE(mergeLevels(base, ours, theirs, QDir()).ours.name, "Moor");
        theirs.markers = {{"a", {1, 1}}};
        QVERIFY(conflictOf(base, ours, theirs).contains("for certain"));
    }

    void changingAnEntryThatIsCutOffIsAConflict() {
        Level base = scatteredLevel(random_, Topology::Square8, {12, 12}, 2);
        base.markers = {{"a", {1, 1}}, {"b", {2, 2}}, {"edge", {11, 11}}};
        base.routes = {{"walk", {"a", "b"}}};
        const Level ours = afterResize(base, {10, 10});
        Level theirs = base;
        theirs.markers[2].kind = MarkerKind::Goal;
        QVERIFY(conflictOf(base, ours, theirs).contains("cut off"));
        theirs = base;
        theirs.routes[0].via.emplace_back("edge");
        QVERIFY(conflictOf(base, ours, theirs).contains("cut off"));
    }

    void paintOnAFillThatBothSidesAddedIsKept() {
        const Level base = scatteredLevel(random_, Topology::Square8, {12, 12}, 2);
        const Level ours = afterResize(base, {.width = 15, .height = 12, .fill = 5});
        Level theirs = ours;
        theirs.cells.set({13, 3}, 0);
        QVERIFY(mergeLevels(base, ours, theirs, QDir()).ours == theirs);
        QVERIFY(conflictOf(base, ours, afterResize(base, {15, 12})).contains("filled"));
    }
};

NAVKILN_TEST_SUITE(ResizeMergeTest)

} // namespace navkiln::test

#include "resize_merge_test.moc"
