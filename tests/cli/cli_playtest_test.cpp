#include "tests/cli/shell.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonArray>

namespace navkiln::test {

class CliPlaytestTest : public QObject {
    Q_OBJECT

    const QString meadow_ = R"(navkiln: 1
grid: {topology: square8, width: 9, height: 3}
terrains: {floor: {glyph: ".", cost: 1}, wall: {glyph: "#", cost: blocked}}
markers: {in: {at: [0, 0], kind: spawn}, out: {at: [8, 2], kind: goal}}
doors: {gate: {cells: [[6, 0], [6, 1], [6, 2]]}}
routes: {round: {via: [in, out], loop: true, smooth: true}}
cells: [".........", ".........", "........."]
)";

private slots:
    void smoothsPathsAndBakedRoutes() {
        const Shell shell;
        shell.write("a.yaml", meadow_);
        const QJsonArray start{0.5, 0.5};
        const QJsonArray end{8.5, 2.5};
        const QJsonValue path =
            shell.run("path a.yaml --from in --to out --smooth --algorithm jps --format json").json();
        QCOMPARE(path["points"].toArray(), (QJsonArray{start, end}));
        QCOMPARE(path["line_cost"].toDouble(), std::hypot(8, 2));
        QCOMPARE(shell.run("bake a.yaml").status, 0);
        QCOMPARE(shell.run("route a.yaml round --format json").json()["points"].toArray(),
                 (QJsonArray{start, end, start}));
        shell.write("a.yaml", shell.read("a.yaml").replace("0 8 16", "0 7 16"));
        QCOMPARE(shell.run("bake a.yaml --verify").status, 1);
    }

    void sweepsInEveryFormat() {
        const Shell shell;
        shell.write("a.yaml", meadow_);
        const QJsonValue sweep = shell.run("compare a.yaml --pairs 10 --weights 1,2 --format json").json();
        QCOMPARE(sweep["queries"].toInt(), 12);
        const QStringList lines = shell.run("compare a.yaml --pairs 10 --weights 1,2 --format csv").out.split('\n');
        QCOMPARE(lines[0], "algorithm,weight,cost,expanded,saved,mean_excess,worst_excess");
        QCOMPARE(lines[3].section(',', 3, 3).toInt(), sweep["runs"][2]["expanded"].toInt());
        QVERIFY(shell.run("compare a.yaml").out.contains("saves the most work within a mean excess of 5%"));
        QCOMPARE(shell.run("compare a.yaml --from in").status, 2);
        QCOMPARE(shell.run("compare a.yaml --from in --to out --pairs 3").status, 2);
        QCOMPARE(shell.run("info a.yaml --format csv").status, 2);
    }

    void answersQuestionsOfBalance() {
        const Shell shell;
        shell.write("a.yaml", QString(meadow_).replace("markers: {", "markers: {rival: {at: [8, 0], kind: spawn}, "));
        const QJsonValue territory = shell.run("territory a.yaml -o territory.png --format json").json();
        QCOMPARE(territory["targets"][0]["costs"][0].toDouble(), 2.0);
        QVERIFY(territory["owners"][2][0] == 1 && territory["owners"][0][4] == -2 && territory["owners"][1][8] == 0);
        const QJsonValue shut = shell.run("territory a.yaml --closed gate --format json").json();
        QVERIFY(shut["cells"] == QJsonArray({6, 18}) && shut["targets"][0]["costs"][1].isNull());
        QVERIFY(shell.run("territory a.yaml").out.contains("341.4% apart"));

        shell.write("b.yaml", meadow_.section("\ncells:", 0, 0) + "\ncells: [....#...., ....#...., .........]\n");
        const QJsonValue plan = shell.run("build b.yaml -o build.png --format json").json();
        QVERIFY(plan["sites"][0]["seals"] == true && plan["cuts"][0]["cells"].toArray().size() == 1);
        QVERIFY(!QImage(shell.path("territory.png")).isNull() && !QImage(shell.path("build.png")).isNull());
        QCOMPARE(shell.run("build b.yaml -o b.yaml").status, 2);
    }

    void walksALevelAndAWorld() {
        const Shell shell;
        shell.write("a.yaml", meadow_);
        const Outcome won = shell.run("walk a.yaml e SE to:out -o walk.png --format json");
        QVERIFY(won.status == 0 && won.json()["outlook"] == "won" &&
                won.json()["states"][2]["cell"] == QJsonArray({2, 1}));
        QVERIFY(!QImage(shell.path("walk.png")).isNull());
        const Outcome refused = shell.run("walk a.yaml e n e");
        QVERIFY2(refused.status == 1 && refused.out.contains("no way leads off the map") &&
                     refused.out.contains("after 1 move,"),
                 qPrintable(refused.out));
        QCOMPARE(shell.run("walk a.yaml --closed gate --format json").json()["lost_at"], 0);
        QCOMPARE(shell.run("walk a.yaml sideways").status, 2);
        QCOMPARE(shell.run("walk a.yaml --check none").status, 2);
        const QJsonValue isle =
            shell.run("walk \"" NAVKILN_SOURCE_DIR "/levels/lantern-isle/world.yaml\" --format json").json();
        QVERIFY(isle["outlook"] == "winnable" && isle["states"][0]["level"] == "harbour");
    }

    void splitsACrowdBySpawnAndComparesRoutings() {
        const Shell shell;
        shell.write("a.yaml", QString(meadow_).replace("markers: {", "markers: {near: {at: [6, 0], kind: spawn}, "));
        const QJsonValue run = shell.run("crowd a.yaml --units 9 --compare -o crowd.png --format json").json();
        const QJsonValue near = run["spawns"][0];
        const QJsonValue far = run["spawns"][1];
        QVERIFY(near["name"] == "near" && near["arrived"] == 4 && far["arrived"] == 5);
        QVERIFY(near["mean_seconds"].toDouble() < far["mean_seconds"].toDouble());
        for (int second = 0; second < 8; ++second) {
            QCOMPARE(near["arrivals"][second].toInt() + far["arrivals"][second].toInt(),
                     run["arrivals"][second].toInt());
        }
        QCOMPARE(run["routings"][0]["spawns"][1]["last_seconds"], far["last_seconds"]);
        QVERIFY(run["routings"][1]["routing"] == "congestion" && run["routings"][1]["arrived"] == 9);
        QVERIFY(!QImage(shell.path("crowd.png")).isNull());
    }

    void runsACrowd() {
        const Shell shell;
        shell.write("a.yaml", meadow_);
        const QJsonValue done = shell.run("crowd a.yaml --units 9 --seconds 20 --guards --format json").json();
        QVERIFY(done["arrived"] == 9 && done["positions"].toArray().empty() && done["guards"].toArray().size() == 1);
        const QJsonValue shut = shell.run("crowd a.yaml --units 9 --closed gate --format json").json();
        QVERIFY(shut["stranded"] == 9 && shut["fields_built"] == 1 && shut["positions"].toArray().size() == 9);
        QCOMPARE(
            shell.run("crowd a.yaml --seconds 3 --routing congestion --format json").json()["fields_built"].toInt(), 4);
        QVERIFY(shell.run("crowd a.yaml --units 100001").errors.contains("100000"));
        shell.write("a.yaml", QString(meadow_).replace(", kind: spawn", ""));
        QVERIFY(shell.run("crowd a.yaml").errors.startsWith("a.yaml: the crowd needs a spawn marker"));
    }
};

NAVKILN_TEST_SUITE(CliPlaytestTest)

} // namespace navkiln::test

#include "cli_playtest_test.moc"
