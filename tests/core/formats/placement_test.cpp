#include "core/formats/images/tile_sheet.h"
#include "tests/support/source_folder.h"
#include "tests/support/suite.h"

#include <random>

namespace navkiln::test {

/// Where the shapes of Tiled's tiles and objects land.
class PlacementTest : public QObject {
    Q_OBJECT

    SourceFolder folder_;

    Level levelOf(const QString& body) const { return folder_.imported("a.tmx", tmx(body)).level; }

    static QString shapedTile(const QString& shape) {
        return tmxTileset("<tile id='0'><objectgroup><object " + shape + "/></objectgroup></tile>");
    }

private slots:
    void initTestCase() { folder_.writeImage("art.png", {64, 64}, 0xFF336699); }

    void aThinShapeIsAFenceThatFlipsWithItsTile() {
        const QString rail = shapedTile("x='0' y='0' width='2' height='16'");
        const Level level = levelOf(rail + tmxLayer("a", "0,1,0,0,0,0"));
        QCOMPARE(costsOf(level), "1 1 1|1 1 1");
        QCOMPARE(barredOf(level), "0,0>1,0 1,0>0,0");
        QCOMPARE(barredOf(levelOf(rail + tmxLayer("a", "0,2147483649,0,0,0,0"))), "1,0>2,0 2,0>1,0");
        QCOMPARE(barredOf(levelOf(rail + tmxLayer("a", "0,0,0,0,536870913,0"))), "1,0>1,1 1,1>1,0");
    }

    void anOversizedTileBlocksWhereItsShapeIs() {
        QCOMPARE(costsOf(levelOf("<tileset firstgid='1' name='t' tilewidth='32' tileheight='32'><image "
                                 "source='art.png'/><tile id='0'><objectgroup><object x='16' y='0' width='16' "
                                 "height='16'/></objectgroup></tile></tileset>" +
                                 tmxLayer("a", "0,0,0,1,0,0"))),
                 "1 # 1|1 1 1");
    }

    void offsetsOfGroupsAndLayersAddUp() {
        QCOMPARE(costsOf(levelOf("<group offsetx='16'><objectgroup name='walls' offsetx='16' offsety='16'><object "
                                 "width='16' height='16'/></objectgroup></group>")),
                 "1 1 1|1 1 #");
    }

    void anObjectTurnsAboutItsCorner() {
        QCOMPARE(costsOf(levelOf("<objectgroup name='walls'><object x='32' width='32' height='16' "
                                 "rotation='90'/></objectgroup>")),
                 "1 # 1|1 # 1");
    }

    void dataBeatsANameAndAnObjectErasesNoWall() {
        const QString open = tmxTileset("<tile id='1'>" + tmxProperties({{"collides", "false"}}) + "</tile>");
        QCOMPARE(costsOf(levelOf(open + tmxLayer("walls", "1,2,1,0,0,0") +
                                 "<objectgroup><object name='music' width='48' height='32'/></objectgroup>")),
                 "# 1 #|1 1 1");
    }

    void aProjectGivesClassesTheirDefaults() {
        const SourceFolder own;
        own.write("game.tiled-project", "{'propertyTypes': [{'name': 'Rock', 'type': 'class', 'members': [{'name': "
                                        "'solid', 'type': 'bool', 'value': true}]}]}");
        QCOMPARE(costsOf(own.imported("maps/a.tmx",
                                      tmx(tmxTileset("<tile id='0' class='Rock'/>") + tmxLayer("a", "1,2,2,2,2,1")))
                             .level),
                 "# 1 1|1 1 #");
    }

    void aMarkerKeepsItsObject() {
        const Marker marker = levelOf("<objectgroup name='AI'><object id='7' name='beat' x='8' y='8'><polyline "
                                      "points='0,0 32,16'/></object></objectgroup>")
                                  .markers.at(0);
        QVERIFY(marker.object == (MarkerObject{"7", "AI", "0.5,0.5 2.5,1.5"}));
        QVERIFY(marker.size == (Cell{3, 2}));
    }

    /// Against Qt's own test of where two lines cross.
    void noStepCrossesASolidLine() {
        std::mt19937 random(5);
        std::uniform_real_distribution<double> place(-1, 9);
        for (int trial = 0; trial < 300; ++trial) {
            const auto topology = static_cast<Topology>(trial % 6);
            const GridShape grid{topology, 8, 8};
            Shape line{{}, false};
            for (int point = 0; point < 2 + trial % 3; ++point) {
                line.points << QPointF{place(random), place(random)};
            }
            const Obstruction obstruction = obstructionOf(topology, std::array{line}, grid.bounds());
            Level level{.grid = grid};
            std::ranges::for_each(obstruction.fences, [&](const Fence& fence) { level.fences.add(grid, fence); });
            forEachCell(grid.bounds(), [&](Cell cell) {
                for (int side = 0; side < sideCount(topology); ++side) {
                    const Cell to = neighbour(topology, cell, side);
                    const QLineF step(planeCentre(topology, cell), planeCentre(topology, to));
                    bool isCrossed = false;
                    for (qsizetype at = 1; at < line.points.size(); ++at) {
                        isCrossed |=
                            step.intersects({line.points[at - 1], line.points[at]}) == QLineF::BoundedIntersection;
                    }
                    if (grid.contains(to)) {
                        QCOMPARE(level.fences.at(cell, side) == Bar::Both, isCrossed);
                    }
                }
            });
        }
    }

    void aSheetPastQtsUsualLimitLoads() {
        QImage sheet(6144, 6144, QImage::Format_Mono);
        sheet.setColorTable({0xFF336699, 0xFF000000});
        sheet.fill(0);
        QVERIFY(sheet.save(folder_.path("large.png")));
        QCOMPARE(TileSheet({.image = folder_.path("large.png").toStdString(), .tileWidth = 64, .tileHeight = 64})
                     .tile(96 * 96 - 1)
                     .pixel(0, 0),
                 0xFF336699U);
    }
};

NAVKILN_TEST_SUITE(PlacementTest)

} // namespace navkiln::test

#include "placement_test.moc"
