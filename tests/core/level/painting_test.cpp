#include "core/formats/stamp_bytes.h"
#include "core/grid/plane.h"
#include "core/level/edits/figures.h"
#include "core/level/edits/new_level.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

#include <complex>
#include <set>

namespace navkiln::test {

class PaintingTest : public QObject {
    Q_OBJECT

    template <typename Belongs>
    static CellSet flood(Topology topology, Cell start, Belongs belongs) {
        std::set<Cell> seen{start};
        std::vector<Cell> cells{start};
        for (std::size_t done = 0; done < cells.size();) {
            const Cell cell = cells[done++];
            for (int side = 0; side < sideCount(topology); ++side) {
                if (const Cell next = neighbour(topology, cell, side); belongs(next) && seen.insert(next).second) {
                    cells.push_back(next);
                }
            }
        }
        return CellSet(cells);
    }

    static CellSet scatter(std::mt19937& random, const GridShape& shape, int count) {
        std::vector<Cell> cells(count);
        std::ranges::generate(cells, [&] { return randomCell(random, shape); });
        return CellSet(cells);
    }

    template <typename Test>
    static CellSet cellsWhere(const GridShape& shape, Test test) {
        std::vector<Cell> cells;
        CellSet(shape.bounds()).forEach([&](Cell cell) {
            if (test(cell)) {
                cells.push_back(cell);
            }
        });
        return CellSet(cells);
    }

    static Level speckled(std::mt19937& random, Topology topology) {
        Level level = newLevel(topology, 41, 40);
        forEachCell(level.grid, [&](Cell cell, std::size_t) {
            level.cells.set(cell, static_cast<std::uint8_t>(randomBelow(random, 4)));
            level.tileLayers[0].tiles.set(cell, {0, randomBelow(random, 9)});
        });
        return level;
    }

private slots:
    void setOperationsAgreeWithMembership() {
        std::mt19937 random(3);
        const GridShape shape{Topology::Square8, 12, 5};
        for (int round = 0; round < 200; ++round) {
            const CellSet a = scatter(random, shape, round);
            const CellSet b = scatter(random, shape, 200 - round);
            QVERIFY(a.united(b) == cellsWhere(shape, [&](Cell cell) { return a.contains(cell) || b.contains(cell); }));
            QVERIFY(a.without(b) ==
                    cellsWhere(shape, [&](Cell cell) { return a.contains(cell) && !b.contains(cell); }));
            QVERIFY(a.intersected(b) ==
                    cellsWhere(shape, [&](Cell cell) { return a.contains(cell) && b.contains(cell); }));
        }
    }

    void aRoundBrushCoversTheCellsWithinItsRadius() {
        for (const Topology topology : everyTopology) {
            for (const int size : {1, 3, 5, 9}) {
                const Cell middle{11, 10};
                const double radius = size / 2.0 + (isHex(topology) ? 0.01 : -0.1);
                const auto isNear = [&](Cell cell) {
                    const Point offset = centreOf(topology, cell) - centreOf(topology, middle);
                    return std::hypot(offset.x, offset.y) <= radius;
                };
                QVERIFY(brushStroke(topology, middle, middle, size) == cellsWhere({topology, 22, 22}, isNear));
            }
        }
    }

    void anOutlineSealsItsInside() {
        for (const Topology topology : everyTopology) {
            const GridShape shape{topology, 24, 20};
            const CellSet disc = ellipseIn(topology, {2, 3, 21, 16});
            QVERIFY(disc.bounds() == (CellRect{2, 3, 21, 16}));
            const CellSet inside = disc.without(rimOf(topology, disc));
            QVERIFY(inside.size() > 100);
            inside.forEach([&](Cell cell) {
                for (int direction = 0; direction < (isHex(topology) ? 6 : 8); ++direction) {
                    QVERIFY(disc.contains(neighbour(shape.topology, cell, direction)));
                }
            });
        }
    }

    void aMotionIsTheSameTurnInThePlane() {
        std::mt19937 random(4);
        for (const Topology topology : everyTopology) {
            const GridShape shape{topology, 20, 20};
            for (int round = 0; round < 40; ++round) {
                const Symmetry turn{randomBelow(random, sideCount(topology)), round % 2 == 0};
                const Cell from = randomCell(random, shape);
                const Cell to = randomCell(random, shape);
                const Cell cell = randomCell(random, shape);
                const Motion motion = Motion::taking(topology, from, to, turn);
                const Point offset = centreOf(topology, cell) - centreOf(topology, from);
                const auto turned = std::complex(turn.mirrored ? -offset.x : offset.x, offset.y) *
                                    std::polar(1.0, 2 * std::numbers::pi * turn.turns / sideCount(topology));
                QVERIFY(motion(cell) == cellAt(topology, centreOf(topology, to) + Point{turned.real(), turned.imag()}));
                QVERIFY(motion.then(motion.inverse()).isIdentity());
                QVERIFY(Symmetry::of(topology, turn.apply(topology, Tile(0, 7))) == turn);
                const CellSet cells = scatter(random, shape, 150);
                const CellSet moved = motion(cells);
                QCOMPARE(moved.size(), cells.size());
                cells.forEach([&](Cell each) { QVERIFY(moved.contains(motion(each))); });
            }
        }
    }

    void mirrorImagesMirrorBack() {
        for (const Topology topology : everyTopology) {
            for (const int side : {8, 9}) {
                const GridShape shape{topology, side, side + 3};
                for (const Motion& image : mirrorImages(shape, Mirror::FourWays)) {
                    QVERIFY(image.then(image).isIdentity());
                    const std::size_t lost =
                        shape.cellCount() - image(CellSet(shape.bounds())).clipped(shape.bounds()).size();
                    QVERIFY(lost <= (isHex(topology) ? 2U * side : 0));
                }
            }
        }
    }

    void cellsMovedAwayAndBackAreWhole() {
        std::mt19937 random(5);
        for (const Topology topology : everyTopology) {
            const Level first = speckled(random, topology);
            const CellSet cells = Motion::taking(topology, {}, {17, 15})(scatter(random, {topology, 7, 6}, 25));
            const Motion motion = Motion::taking(topology, {19, 18}, {22, 23}, {1, true});
            Level level = first;
            moveCells(level, cells, motion, 0);
            cells.forEach([&](Cell cell) { QCOMPARE(level.cells.at(motion(cell)), first.cells.at(cell)); });
            moveCells(level, motion(cells), motion.inverse(), 0);
            cells.forEach([&](Cell cell) {
                QCOMPARE(level.cells.at(cell), first.cells.at(cell));
                QVERIFY(level.tileLayers[0].tiles.at(cell) == first.tileLayers[0].tiles.at(cell));
            });
        }
    }

    void aCopiedStampKeepsItsFormOnTheOtherHexLayout() {
        std::mt19937 random(6);
        const Level from = speckled(random, Topology::HexOddR);
        const CellSet cells = brushStroke(Topology::HexOddR, {9, 7}, {9, 7}, 3);
        const QByteArray bytes = stampBytes(takeStamp(from, cells));
        QVERIFY(!parseStamp(bytes.chopped(3)) && !parseStamp("cells"));
        const Stamp stamp = stampFor(Topology::HexEvenR, *parseStamp(bytes));
        Level to = newLevel(Topology::HexEvenR, 10, 10);
        pressStamp(to, stamp, Motion::taking(Topology::HexEvenR, stamp.grip(), {4, 5}));
        for (int side = 0; side < 6; ++side) {
            QCOMPARE(to.cells.at(neighbour(Topology::HexEvenR, {4, 5}, side)),
                     from.cells.at(neighbour(Topology::HexOddR, {9, 7}, side)));
        }
    }

    void aStrokeHasNoGaps() {
        std::mt19937 random(1);
        for (const Topology topology : everyTopology) {
            for (int round = 0; round < 30; ++round) {
                const GridShape shape{topology, 30, 30};
                const Cell from = randomCell(random, shape);
                const Cell to = randomCell(random, shape);
                const CellSet stroke = brushStroke(topology, from, to, 1 + round % 4);
                QVERIFY(stroke.contains(from) && stroke.contains(to));
                QVERIFY(flood(topology, from, [&](Cell cell) { return stroke.contains(cell); }) == stroke);
            }
        }
    }

    void aPatchIsWhatANaiveFloodFinds() {
        std::mt19937 random(2);
        for (const Topology topology : everyTopology) {
            for (int round = 0; round < 20; ++round) {
                const Level level = randomLevel(random, topology);
                const Cell start = randomCell(random, level.grid);
                const auto isAlike = [&](Cell cell) {
                    return level.grid.contains(cell) && level.cells.at(cell) == level.cells.at(start);
                };
                QVERIFY(patchAt(level, start) == flood(topology, start, isAlike));
            }
        }
    }
};

NAVKILN_TEST_SUITE(PaintingTest)

} // namespace navkiln::test

#include "painting_test.moc"
