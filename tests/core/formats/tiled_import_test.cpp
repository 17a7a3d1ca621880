#include "core/formats/level_file.h"
#include "core/level/agent_grid.h"
#include "tests/support/source_folder.h"
#include "tests/support/suite.h"

#include <zlib.h>
#include <zstd.h>

namespace navkiln::test {

class TiledImportTest : public QObject {
    Q_OBJECT

    SourceFolder folder_;

    static QByteArray gzipped(QByteArray bytes) {
        z_stream stream{};
        deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, 16 + MAX_WBITS, 8, Z_DEFAULT_STRATEGY);
        QByteArray packed(200, 0);
        stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
        stream.avail_in = static_cast<uInt>(bytes.size());
        stream.next_out = reinterpret_cast<Bytef*>(packed.data());
        stream.avail_out = static_cast<uInt>(packed.size());
        deflate(&stream, Z_FINISH);
        deflateEnd(&stream);
        return packed.first(static_cast<qsizetype>(stream.total_out));
    }

    static QString base64Layer(const QString& compression, const QByteArray& bytes) {
        return "<layer name='a'><data encoding='base64' compression='" + compression + "'>\n " + bytes.toBase64() +
               "\n</data></layer>";
    }

    Cell markerIn(const QString& attributes, const QString& object) const {
        return folder_
            .imported("a.tmx", tmx(tmxTileset() + "<objectgroup>" + object + "</objectgroup>",
                                   "width='6' height='6' " + attributes))
            .level.markers.at(0)
            .at;
    }

private slots:
    void initTestCase() { folder_.writeImage("art.png", {64, 64}, 0xFF336699); }

    void everyEncodingGivesTheSameTiles() {
        const QByteArray ids = QByteArray::fromHex("01000000 00000000 02000080 0a000040 0b000020 09000010");
        QByteArray zstd(200, 0);
        zstd.resize(static_cast<qsizetype>(ZSTD_compress(zstd.data(), zstd.size(), ids.data(), ids.size(), 3)));
        const QString csv = "1,0,2147483650,\n1073741834,536870923,268435465";
        const QString tilesets = tmxTileset({}, 1) + tmxTileset({}, 10, "more");
        const std::vector wanted{
            Tile(0, 0), Tile(), Tile(0, 1, Tile::Horizontal), Tile(1, 0, Tile::Vertical), Tile(1, 1, Tile::Transposed),
            Tile(0, 8)};
        for (const QString& layer :
             {tmxLayer("a", csv), base64Layer("", ids), base64Layer("zlib", qCompress(ids).mid(4)),
              base64Layer("gzip", gzipped(ids)), base64Layer("zstd", zstd),
              QString("<layer><data><tile gid='" +
                      QString(csv).remove('\n').replace(",", "'/><tile gid='").remove(" gid='0'") +
                      "'/></data></layer>")}) {
            QVERIFY2(folder_.imported("a.tmx", tmx(tilesets + layer)).level.tileLayers.at(0).tiles.flattened() ==
                         wanted,
                     qPrintable(layer));
        }
        folder_.write("sets/more.tsj", "{'name': 'more', 'tilewidth': 16, 'tileheight': 16, 'image': '../art.png'}");
        const Level level =
            folder_
                .imported("a.tmj",
                          "{'orientation': 'orthogonal', 'width': 3, 'height': 2, 'tilewidth': 16, 'tileheight': 16,"
                          "'tilesets': [{'firstgid': 1, 'name': 'art', 'tilewidth': 16, 'tileheight': 16, 'image': "
                          "'art.png'}, {'firstgid': 10, 'source': 'sets/more.tsj'}],"
                          "'layers': [{'type': 'tilelayer', 'name': 'a', 'data': [" +
                              csv + "]}]}")
                .level;
        QVERIFY(level.tileLayers.at(0).tiles.flattened() == wanted);
        QCOMPARE(level.tilesets.at(1).image, folder_.path("art.png").toStdString());
    }

    void terrainComesFromLayersPropertiesAndShapes() {
        const QString tiles =
            "<tile id='1'><properties><property name='Cost' type='float' value='2.5'/></properties></tile>"
            "<tile id='2'><properties><property name='solid' type='bool' value='true'/></properties></tile>"
            "<tile id='3'><objectgroup><object width='9' height='9'/></objectgroup></tile>"
            "<tile id='4'><properties><property name='terrain' value='road'/></properties></tile>";
        const Level level =
            folder_
                .imported("a.tmx", tmx(tmxTileset(tiles) + "<group name='Collisions' visible='0'>" +
                                       tmxLayer("a", "0,0,0,0,0,1") + "</group>" + tmxLayer("a", "1,2,3,4,3,1") +
                                       tmxLayer("bridges", "0,0,0,0,5,5")))
                .level;
        QCOMPARE(costsOf(level), "1 2.5 #|# 0.5 #");
        QVERIFY(!level.tileLayers[0].visible && level.tileLayers[1].name == "a-2");
        QCOMPARE(level.terrainAt({1, 1}).name, "road");
    }

    void objectsBlockOrBecomeMarkers() {
        folder_.write("parts/set.tsx", "<tileset name='t' tilewidth='16' tileheight='16'><tile id='0' "
                                       "class='chest'><image source='x.png'/></tile></tileset>");
        folder_.write(
            "parts/chest.tx",
            "<template><tileset firstgid='1' source='set.tsx'/><object name='loot' gid='1' width='16' height='16'>"
            "<properties><property name='gold' type='int' value='1'/><property name='trap' type='bool' "
            "value='false'/></properties></object></template>");
        const Imported imported = folder_.imported(
            "a.tmx",
            tmx("<objectgroup name='walls'><object x='16' y='0' width='32' height='16'/></objectgroup><imagelayer "
                "name='sky'/>"
                "<objectgroup name='things'><object class='PlayerStart' x='3' y='20'><point/></object><object x='0' "
                "y='0' width='16' height='16'/>"
                "<object name='far' x='900' y='0'/><object template='parts/chest.tx' x='32' "
                "y='32'><properties><property name='gold' type='int' value='7'/></properties></object></objectgroup>"));
        const Level& level = imported.level;
        QCOMPARE(costsOf(level), "1 # #|1 1 1");
        QCOMPARE(level.markers.size(), 2U);
        QVERIFY(level.markers[0].kind == MarkerKind::Spawn && level.markers[0].at == Cell(0, 1) &&
                markerCell(level, "loot") == Cell(2, 1));
        QCOMPARE(QString::fromStdString(propertiesText(level.markers[1].properties)),
                 "class: \"chest\"\ngold: 7\ntrap: false\n");
        QVERIFY(hasNote(imported, "sky") && hasNote(imported, "far") &&
                hasNote(imported, "Shapes with no name, class or terrain") &&
                hasNote(imported, "a tileset that the map lacks"));
    }

    void objectsLandOnTheirCellInEveryLayout() {
        const auto hex = [](const QString& axis, const QString& index) {
            return "orientation='hexagonal' hexsidelength='8' staggeraxis='" + axis + "' staggerindex='" + index + "'";
        };
        QVERIFY(markerIn(hex("y", "odd"), "<object x='44' y='44'/>") == Cell(2, 3));
        QVERIFY(markerIn(hex("y", "even"), "<object x='36' y='44'/>") == Cell(2, 3));
        QVERIFY(markerIn(hex("y", "even"), "<object x='52' y='32'/>") == Cell(2, 2));
        QVERIFY(markerIn(hex("x", "odd"), "<object x='44' y='52'/>") == Cell(3, 2));
        QVERIFY(markerIn(hex("x", "even"), "<object x='32' y='52'/>") == Cell(2, 2));
        QVERIFY(markerIn("orientation='staggered' staggeraxis='y' staggerindex='odd'", "<object x='48' y='32'/>") ==
                Cell(2, 3));
        QVERIFY(markerIn("orientation='isometric'", "<object x='40' y='20'/>") == Cell(2, 1));
        QVERIFY(markerIn("orientation='isometric'", "<object name='a' gid='1' x='48' y='32'/>") == Cell(2, 1));
    }

    void anInfiniteHexMapMovesByAnEvenAmount() {
        const Level level =
            folder_
                .imported(
                    "a.tmx",
                    tmx(tmxTileset() +
                            "<layer><data encoding='csv'><chunk x='-4' y='-4' width='2' height='2'>0,0,0,2</chunk>"
                            "<chunk x='0' y='0' width='1' height='1'>3</chunk></data></layer>",
                        "orientation='hexagonal' hexsidelength='8' staggeraxis='y' staggerindex='odd' infinite='1'"))
                .level;
        QVERIFY(level.grid == (GridShape{Topology::HexOddR, 4, 5}) && level.source->origin == Cell(-3, -4));
        QVERIFY(level.tileLayers[0].tiles.at({0, 1}) == Tile(0, 1) &&
                level.tileLayers[0].tiles.at({3, 4}) == Tile(0, 2));
    }

    void aCollectionWithAMissingImageIsKept() {
        const Imported imported = folder_.imported(
            "a.tmx", tmx("<tileset firstgid='1' name='props' tilewidth='64' tileheight='64'><tileoffset x='2' y='-3'/>"
                         "<tile id='0' x='16' width='8' height='9'><image source='art.png'/></tile><tile id='7'><image "
                         "source=':gone.png'/></tile></tileset>" +
                         tmxLayer("a", "1,8,0,0,0,0", "offsetx='4' opacity='0.5'")));
        QVERIFY(hasNote(imported, "gone.png") && imported.level.tileLayers[0].tiles.at({1, 0}) == Tile(0, 7));
        const QString path = folder_.path("levels/a.yaml");
        QVERIFY(parseLevelFile(levelText(imported.level, nullptr, path, nullptr).text, path).level == imported.level);
    }

    void damageIsRefusedWithItsPlace() {
        const auto says = [&](const QString& map, const QString& words) {
            const QString said = folder_.refusal("a.tmx", map);
            QVERIFY2(said.contains(words), qPrintable(said));
        };
        says(tmx("<tileset firstgid='1' source='gone.tsx'/>"), "a.tmx:3: the tileset \"gone.tsx\" is missing");
        says(tmx(tmxTileset() + tmxLayer("a", "1,1,1")), "3 tiles for 6 cells");
        says(tmx(tmxTileset() + tmxLayer("a", "1,x,1")), "\"x\" is not a tile");
        says(tmx(tmxLayer("a", "1,1,1,1,1,1")), "in none of the map's tilesets");
        says(tmx(base64Layer("zlib", qCompress(QByteArray(24, 0)).mid(4).chopped(3))), "not a whole zlib stream");
        says(tmx(base64Layer("zstd", "nonsense")), "not a whole zstd stream");
        says(tmx(base64Layer("zlib", qCompress(QByteArray(1 << 24, 0)).mid(4))), "too many tiles");
        says(tmx({}, "orientation='orthogonal' width='2000000000' height='1'"), "8192");
        says(tmx({}).chopped(5), "not whole XML");
        says(tmx(QString("<group>").repeated(5000)), "nested");
        says("", "empty");
    }
};

NAVKILN_TEST_SUITE(TiledImportTest)

} // namespace navkiln::test

#include "tiled_import_test.moc"
