#include "tests/cli/shell.h"
#include "tests/support/suite.h"

#include <QImage>

namespace navkiln::test {

class MissingArtTest : public QObject {
    Q_OBJECT

private slots:
    void checkWarnsOfBadImagesAndTilesPastTheirSheet() {
        const Shell shell;
        shell.write("cave.yaml", R"(navkiln: 1
grid: {topology: square4, width: 2, height: 1}
terrains:
  floor: {glyph: ".", art: {tileset: cave, tile: 3, variants: [4]}}
tilesets:
  cave: {image: cave.png, tile_size: 8}
tile_layers:
  props: {tileset: cave, rows: ["3 9"]}
cells: [".."]
)");
        const auto findings = [&] {
            const Outcome outcome = shell.run("check cave.yaml");
            return outcome.status == 0 ? outcome.out : "failed: " + outcome.errors;
        };
        QVERIFY2(findings().startsWith("cave.yaml:6: warning: The tileset"), qPrintable(findings()));
        QVERIFY(findings().contains("[image-missing]") && !findings().contains("[tile-missing]"));

        QImage sheet(16, 16, QImage::Format_RGB32);
        sheet.fill(Qt::gray);
        QVERIFY(sheet.save(shell.path("cave.png")));
        QCOMPARE(findings().count("[tile-missing]"), 2);
        QVERIFY(findings().contains("uses tile 9") && !findings().contains("[image-missing]"));

        QVERIFY(QFile::resize(shell.path("cave.png"), 60)); // Its header is still whole.
        QVERIFY(findings().contains("[image-missing]"));
    }
};

NAVKILN_TEST_SUITE(MissingArtTest)

} // namespace navkiln::test

#include "missing_art_test.moc"
