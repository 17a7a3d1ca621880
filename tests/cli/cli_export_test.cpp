#include "tests/cli/shell.h"
#include "tests/support/suite.h"

#include <QImage>

namespace navkiln::test {

class CliExportTest : public QObject {
    Q_OBJECT

    static QString pond() {
        return "navkiln: 1\ngrid: {topology: square4, width: 4, height: 1}\n"
               "terrains:\n  land: {glyph: '.', color: '#40a040'}\n  water: {glyph: '~', cost: blocked, color: "
               "'#2040c0'}\n"
               "markers:\n  home: {at: [0, 0], kind: spawn}\ncells: ['..~.']\n";
    }

private slots:
    void drawsCellsAndOverlaysWithNoDisplay() {
        const Shell shell;
        shell.write("pond.yaml", pond());
        QCOMPARE(shell.run("export pond.yaml -o plain.png --cell-size 20 --no-markers --force").status, 0);
        const QImage plain(shell.path("plain.png"));
        QCOMPARE(plain.size(), QSize(80, 20));
        QCOMPARE(plain.pixel(70, 10), 0xFF40A040);
        QCOMPARE(plain.pixel(50, 10), 0xFF2040C0);

        QCOMPARE(
            shell.run("export pond.yaml -o cut.png --cell-size 20 --no-markers --overlay Unreachable --force").status,
            0);
        const QImage cut(shell.path("cut.png"));
        QCOMPARE(cut.pixel(30, 10), 0xFF40A040);
        QVERIFY(qRed(cut.pixel(70, 10)) > 180);
        QVERIFY(cut.height() > plain.height());
    }

    void writesTheMeshAsObjAndJson() {
        const Shell shell;
        shell.write("pond.yaml", pond().replace("land:", "'dry #land':") +
                                     "doors:\n  gate: {cells: [[1, 0]]}\nlinks:\n  ferry: {from: [1, 0], to: [3, 0], "
                                     "cost: 2.5, two_way: false}\n");
        QCOMPARE(shell.run("export pond.yaml -o pond.obj").status, 0);
        QCOMPARE(shell.read("pond.obj").section("g dry__land\n", 1),
                 "# polygon 0 cost 1 neighbours 1\nf 1 2 3 4\n# polygon 1 cost 1 neighbours 0 door gate\nf 4 3 5 6\n"
                 "# polygon 2 cost 1 neighbours\nf 7 8 9 10\n# link 1 2 cost 2.5\n");
        QCOMPARE(shell.run("export pond.yaml -o pond.json").status, 0);
        const QJsonValue mesh = Outcome{.out = shell.read("pond.json")}.json()["navmesh"]["default"];
        QCOMPARE(mesh["vertices"][mesh["polygons"][1]["vertices"][2].toInt()], QJsonArray({2, 1}));
        QVERIFY(mesh["polygons"][1]["doors"][0] == "gate" && mesh["links"][0]["to_polygon"] == 2);

        shell.write("hex.yaml", pond().replace("square4", "hex-odd-r"));
        for (const char* line : {"export hex.yaml -o hex.obj", "export hex.yaml -o hex.nav --prepare navmesh",
                                 "path hex.yaml --from 0,0 --to 1,0 --algorithm navmesh"}) {
            const Outcome outcome = shell.run(line);
            QVERIFY2(outcome.status == 2 && outcome.errors.contains("needs a square grid"), line);
        }
    }

    void refusesWhatItCannotDraw_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("cause");
        QTest::newRow("kind") << "-o pond.gif" << ".png";
        QTest::newRow("overlay") << "-o pond.png --overlay hot" << "heat";
        QTest::newRow("two overlays") << "-o pond.png --overlay heat --overlay fit" << "only one";
        QTest::newRow("marker") << "-o pond.png --marker hom" << "home";
        QTest::newRow("folder") << "-o missing/pond.png" << "missing";
    }

    void refusesWhatItCannotDraw() {
        QFETCH(QString, words);
        QFETCH(QString, cause);
        const Shell shell;
        shell.write("pond.yaml", pond());
        const Outcome outcome = shell.run("export pond.yaml " + words);
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.errors.contains(cause), qPrintable(outcome.errors));
        QVERIFY(!QFile::exists(shell.path("pond.png")));
    }
};

NAVKILN_TEST_SUITE(CliExportTest)

} // namespace navkiln::test

#include "cli_export_test.moc"
