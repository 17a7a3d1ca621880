#include "core/formats/export/exporters.h"
#include "core/formats/tiled/tileset_file.h"
#include "core/level/edits/edge_edits.h"
#include "core/level/edits/new_level.h"
#include "core/level/edits/painting.h"
#include "core/level/objects.h"
#include "tests/support/source_folder.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class TiledArtTest : public QObject {
    Q_OBJECT

    SourceFolder folder_;

    static QString shapeOf(int tile, const QString& box) {
        return QString("<tile id='%1'><objectgroup><object %2/></objectgroup></tile>").arg(tile).arg(box);
    }

    const QString art_ = shapeOf(1, "x='0' y='0' width='16' height='16'") +
                         shapeOf(2, "x='0' y='13' width='16' height='3'") +
                         shapeOf(3, "x='1' y='1' width='2' height='2'") +
                         "<tile id='4' probability='0.5'><animation><frame tileid='4' duration='100'/><frame "
                         "tileid='5' duration='250'/></animation></tile>"
                         "<wangsets><wangset name='Ground' type='corner'><wangcolor name='Sand' "
                         "color='#ffcc00'/><wangcolor name='Brick' color='#aa0000'/>"
                         "<wangtile tileid='0' wangid='0,1,0,1,0,1,0,1'/><wangtile tileid='6' "
                         "wangid='0,1,0,2,0,1,0,1'/></wangset></wangsets>";

private slots:
    void init() { folder_.writeImage("art.png", {64, 64}, 0xFF336699); }

    void aTilesetFileBringsItsSetsCollisionAndAnimations() {
        Level level = newLevel(Topology::Square8, 4, 4);
        const TilesetFile file = readTilesetFile(folder_.write("art.tsx", tmxTileset(art_)), level);
        addTileset(level, file);
        const Tileset& added = level.tilesets.back();
        QCOMPARE(added.edgeSets.at(0).colors.at(1).name, "Brick");
        QCOMPARE(added.edgeSets.at(0).tiles.at(6), (std::vector{0, 1, 0, 2, 0, 1, 0, 1}));
        QVERIFY((added.animations.at(4) == Animation{{4, 5}, {100, 250}}));
        QCOMPARE(added.weights.at(4), 0.5);
        QCOMPARE(added.terrains, (std::map<int, std::string>{{1, "wall"}}));
        QCOMPARE(added.fences, (std::map<int, std::string>{{2, ":S"}}));
        QVERIFY(file.notes.at(0).starts_with("The collision of 1 tile is too small"));
        QVERIFY_THROWS_EXCEPTION(FileError, readTilesetFile(folder_.write("map.tsx", tmx({})), level));
    }

    void terrainsFromBeforeWangSetsAreCorners() {
        const Level level =
            folder_
                .imported(
                    "a.tmx",
                    tmx(tmxTileset(
                        "<terraintypes><terrain name='Mud' tile='0'/></terraintypes><tile id='2' terrain=',0,,0'/>")))
                .level;
        QCOMPARE(level.tilesets[0].edgeSets.at(0).tiles.at(2), (std::vector{0, 1, 0, 1, 0, 0, 0, 0}));
    }

    void anImportPaintsOnInItsOwnStyleAndKeepsThatThroughAReimport() {
        const QString path = folder_.write(
            "a.tmx", tmx(tmxTileset(art_) + tmxLayer("ground", "1,1,1,1,1,2") + tmxLayer("decor", "0,0,1,0,0,0")));
        Level level = importLevel(path, {}).level;
        QCOMPARE(level.tilesets[0].terrains.at(1), "wall");
        QCOMPARE(layerWithEdges(level, "art", 0), "ground");
        paintEdges(level, CellSet(CellRect{1, 1, 2, 2}), "ground", "art", {0, 2}, 0);
        QCOMPARE(level.tileLayers[0].tiles.at({0, 0}).index(), 6);
        level.tilesets[0].edgeSets[0].colors[1].terrain = "floor";
        markEdges(level.tilesets[0], {0, 2}, 9, edgeCorners);
        level.tilesets[0].weights[9] = 3;
        const Level again = levelFromSource(readSource(path, {}), path, importOptionsOf(level), &level).level;
        QVERIFY(again.tilesets == level.tilesets);

        folder_.write("a.tmx", tmx(tmxTileset(QString(art_).replace("probability='0.5'", "")) +
                                   tmxLayer("ground", "1,1,1,1,1,2")));
        const Imported changed = levelFromSource(readSource(path, {}), path, importOptionsOf(again), &again);
        QVERIFY(changed.level.tilesets[0].weights.empty());
        QVERIFY(hasNote(changed, "weights and animations replace"));
    }

    void aReimportKeepsAMarkersFieldsAndSpriteAndFollowsItsLayer() {
        const QString map =
            tmx(tmxTileset() +
                "<objectgroup name='things'><object id='1' name='box' class='loot' x='3' y='3'/></objectgroup>");
        const QString path = folder_.write("a.tmx", map);
        Level level = importLevel(path, {}).level;
        level.classes = {{.name = "chest", .fields = {{"gold", FieldType::Number}}}};
        level.markers[0].className = "chest";
        level.markers[0].sprite = {"art", 5};
        setMember(level.markers[0].properties, "gold", {Property::Kind::Plain, "", "99"});
        folder_.write("a.tmx", QString(map).replace("things", "stuff"));
        const Level again = levelFromSource(readSource(path, {}), path, importOptionsOf(level), &level).level;
        QVERIFY(again.markers[0].properties == level.markers[0].properties);
        QVERIFY(again.markers[0].sprite == level.markers[0].sprite);
        QCOMPARE(again.markers[0].layer, again.objectLayers.back().name);
        QCOMPARE(again.markers[0].layer, "stuff");
    }

    void imageLayersAndTileObjectsKeepTheirPlaces() {
        const Level level = folder_
                                .imported("a.tmx", tmx(tmxTileset() +
                                                       "<imagelayer name='sky' offsetx='3' offsety='-4' "
                                                       "opacity='0.5'><image source='art.png'/></imagelayer>" +
                                                       tmxLayer("ground", "1,1,1,1,1,1") +
                                                       "<objectgroup name='things'><object id='1' gid='2147483651' "
                                                       "x='5' y='30' width='16' height='20'/><object id='2' name='Ann' "
                                                       "gid='4' x='18' y='32' width='16' height='16'/></objectgroup>"))
                                .level;
        QVERIFY((level.pictures.at(0) == Picture{.name = "sky",
                                                 .image = folder_.path("art.png").toStdString(),
                                                 .corner = {3, -4},
                                                 .opacity = 0.5,
                                                 .isImported = true}));
        const Picture& tile = level.pictures.at(1);
        QVERIFY((tile.sprite == TileSprite{.tileset = "art", .tile = 2, .size = {16, 20}, .flipsAcross = true}));
        QCOMPARE(tile.corner, (Pixels{5, 10}));
        QCOMPARE(tile.above, "ground");
        QCOMPARE(level.markers.at(0).layer, "things");
        QVERIFY(
            (level.markers[0].sprite == TileSprite{.tileset = "art", .tile = 3, .offset = {2, 0}, .size = {16, 16}}));
    }

    void ownEdgesAnimationsAndPicturesGoToTiledAndComeBack() {
        Level level = newLevel(Topology::Square8, 5, 5);
        level.tilesets.push_back({.name = "art",
                                  .image = folder_.path("art.png").toStdString(),
                                  .tileWidth = 16,
                                  .tileHeight = 16,
                                  .weights = {{5, 2}},
                                  .animations = {{3, {{3, 7}, {80, 90}}}}});
        markLayout(level.tilesets[1], useEdgesAsArt(level, "road", "art"), edgeLayouts().front(), 0, 4, 16);
        paintTerrain(level, CellSet(CellRect{1, 2, 4, 3}), 1);
        level.pictures = {{.name = "sky", .image = level.tilesets[1].image, .corner = {7, 9}, .above = "decor"}};
        const QString path = folder_.path("own.tmx");
        exportLevel({.level = level, .path = path, .mayReplace = [](const QStringList&) { return true; }});
        const QString map = QString::fromStdString(readFile(path));
        for (const char* part : {R"(<wangset name="road" type="corner")", R"(<frame tileid="7" duration="90")",
                                 R"(name="sky" offsetx="7" offsety="9")", "own.edges.png"}) {
            QVERIFY2(map.contains(part), part);
        }
        const Level back = importLevel(path, {}).level;
        QVERIFY(back.tilesets == level.tilesets);
        QVERIFY(back.pictures == level.pictures);
    }
};

NAVKILN_TEST_SUITE(TiledArtTest)

} // namespace navkiln::test

#include "tiled_art_test.moc"
