#include "core/grid/plane.h"
#include "core/level/art/meadow_sheet.h"
#include "core/level/edits/new_level.h"
#include "tests/support/suite.h"

#include <QImage>

#include <random>
#include <set>

namespace navkiln {
namespace {

constexpr std::array dressedTopologies{Topology::Square4,  Topology::Square8, Topology::HexOddR,
                                       Topology::HexEvenR, Topology::HexOddQ, Topology::HexEvenQ};

/// A new level's built-in sheet, as the programs hold it.
class BuiltinSheet {
public:
    explicit BuiltinSheet(const Level& level)
        : tileset_(level.tilesets.at(0)), extent_(cellExtent(level.grid.topology)),
          image_(QString::fromStdString(":/tilesets/" + tileset_.image.substr(builtinImagePrefix.size()) + ".png")) {}

    QSize size() const { return image_.size(); }

    /// `offset` is from the tile's centre, in cells.
    int alpha(int tile, Point offset) const {
        const double x = tile % meadow::columns + 0.5 + offset.x / extent_.x;
        const int row = tile / meadow::columns;
        const double y = row + 0.5 + offset.y / extent_.y;
        return qAlpha(
            image_.pixel(static_cast<int>(x * tileset_.tileWidth), static_cast<int>(y * tileset_.tileHeight)));
    }

private:
    Tileset tileset_;
    Point extent_;
    QImage image_;
};

} // namespace

class NewLevelTest : public QObject {
    Q_OBJECT

private slots:
    void isAnEmptyMeadow() {
        const Level level = newLevel(Topology::HexOddQ, 70, 3);
        QCOMPARE(level.cells.bounds(), (CellRect{0, 0, 70, 3}));
        QCOMPARE(level.terrainAt({69, 2}).name, "grass");
        QCOMPARE(level.tileLayers.size(), 1U);
        QVERIFY(level.tileLayers[0].tiles == SharedGrid<Tile>(70, 3));
    }

    void terrainsCanBeToldApart() {
        const Level level = newLevel(Topology::Square8, 1, 1);
        std::set<std::string> glyphs;
        std::set<std::uint32_t> colors;
        for (const Terrain& terrain : level.terrains) {
            QVERIFY(glyphs.insert(terrain.glyph).second);
            QVERIFY(colors.insert(terrain.color.value()).second);
        }
    }

    void everyNameResolves() {
        for (const Topology topology : dressedTopologies) {
            const Level level = newLevel(topology, 1, 1);
            for (const Terrain& terrain : level.terrains) {
                const TerrainArt& art = terrain.art.value();
                QVERIFY(findNamed(level.tilesets, art.tileset));
                QVERIFY(art.under.empty() || findNamed(level.terrains, art.under));
                for (const std::string& joined : art.joins) {
                    QVERIFY(findNamed(level.terrains, joined));
                }
            }
            for (const auto& [tile, terrain] : level.tilesets[0].terrains) {
                QVERIFY(findNamed(level.terrains, terrain));
            }
        }
    }

    void theCommittedSheetsHaveTheLayoutsSize() {
        for (const Topology topology : dressedTopologies) {
            const Level level = newLevel(topology, 1, 1);
            const Tileset& tileset = level.tilesets[0];
            QCOMPARE(BuiltinSheet(level).size(),
                     QSize(meadow::columns * tileset.tileWidth, meadow::sheetRows(topology) * tileset.tileHeight));
        }
    }

    // Saved levels hold these numbers.
    void tileNumbersStayPut() {
        QCOMPARE(static_cast<int>(meadow::Prop::Mushrooms), 41);
        QCOMPARE(meadow::firstTile(meadow::Ground::Road, Topology::Square8), 112);
        QCOMPARE(meadow::firstTile(meadow::Ground::Hills, Topology::Square8), 768);
        QCOMPARE(meadow::firstTile(meadow::Ground::Road, Topology::HexOddR), 64);
        QCOMPARE(meadow::firstTile(meadow::Ground::Hills, Topology::HexOddQ), 880);
    }

    void artReachesJustTheSidesThatJoin_data() {
        QTest::addColumn<QString>("terrain");
        for (const char* terrain : {"road", "mud", "water"}) {
            QTest::newRow(terrain) << terrain;
        }
    }

    void artReachesJustTheSidesThatJoin() {
        QFETCH(QString, terrain);
        std::mt19937 random(7);
        for (const Topology topology : dressedTopologies) {
            Level level = newLevel(topology, 40, 40);
            const int painted = indexOfNamed(level.terrains, terrain.toStdString());
            level.cells.transform([&](std::uint8_t) { return random() % 5 < 3 ? painted : 0; });
            const BuiltinSheet sheet(level);
            const TerrainTiler tiler(level);
            for (int place = 0; place < 38 * 38; ++place) {
                const Cell cell{1 + place % 38, 1 + place / 38};
                for (int side = 0; side < sideCount(topology) && std::cmp_equal(level.cells.at(cell), painted);
                     ++side) {
                    const Cell next = neighbour(topology, cell, side);
                    const Point nearSide = (centreOf(topology, next) - centreOf(topology, cell)) * 0.49;
                    QCOMPARE(sheet.alpha(tiler.at(cell).top.index(), nearSide) == 255,
                             std::cmp_equal(level.cells.at(next), painted));
                }
            }
        }
    }
};

NAVKILN_TEST_SUITE(NewLevelTest)

} // namespace navkiln

#include "new_level_test.moc"
