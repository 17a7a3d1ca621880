#include "tests/cli/shell.h"
#include "tests/support/source_folder.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace navkiln::test {

class CliWorldTest : public QObject {
    Q_OBJECT

    std::optional<Shell> shell_;

    void write(const QString& name, QString text) const { shell_->write(name, text.replace('\'', '"')); }

private slots:
    /// Town leads to the inn, whose door leads nowhere. The cave and the pit lead only to each other.
    void init() {
        shell_.emplace();
        write("game/rules.yaml", warpMapping);
        for (const auto& [name, to] :
             {std::pair("town", "inn"), {"inn", "<b>cellar"}, {"cave", "pit"}, {"pit", "cave"}}) {
            write(QString("game/maps/%1.tmx").arg(name), tmxWithWarp(QString(to).toHtmlEscaped()));
        }
        write("game/world.yaml", "navkiln_world: 1\nlevels: ['maps/*.tmx']\nstart: town:0,0\nmapping: "
                                 "rules.yaml\nrules: {map-reading: off}\n");
    }

    void checkPointsAtTheObjectAndFoldsWhatIsCutOff() {
        const Outcome outcome = shell_->run("check game/world.yaml");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(
            outcome.out.trimmed().split('\n'),
            (QStringList{
                R"(game/maps/cave.tmx:1: error: The start does not reach "cave": only levels that are cut off too lead to it: "pit". That also cuts off 1 more level: "pit". [level-unreachable])",
                R"(game/maps/inn.tmx:4: error: Portal "door" on "inn" is broken: there is no level "<b>cellar". [portal-broken])",
                "Checked 4 levels: 3 errors."}));
        const QJsonValue pit = shell_->run("check game --format json").json()["levels"][3];
        QCOMPARE(pit["level"].toString(), "pit");
        QCOMPARE(pit["findings"][0]["data"]["cause"].toString(), "cave");
    }

    void aWarpThatCannotBeReadIsReportedAtItsObject() {
        write("game/rules.yaml", "rules:\n  - {object: warp, portal: {level: inn, at: [$map, 0]}}\n");
        write("game/maps/town.tmx", tmxWithWarp("1O"));
        QVERIFY(shell_->run("check game/world.yaml")
                    .out.contains("game/maps/town.tmx:4: warning: The rule at line 2 makes no portal of the object "
                                  "\"door\", since it finds no place to go to in \"1O, 0\". [portal-unread]"));
    }

    void aWarpToANameThatSeveralObjectsHaveIsNoted() {
        write("game/world.yaml", "navkiln_world: 1\nlevels: ['maps/*.tmx']\nstart: town:0,0\nmapping: rules.yaml\n");
        write("game/rules.yaml", "rules:\n  - {object: warp, portal: {level: $map, marker: mat}}\n");
        const auto checkWith = [&](const QString& secondName) {
            write("game/maps/inn.tmx", tmx("<objectgroup><object name='mat' x='0' y='0'/><object name='" + secondName +
                                           "' x='16' y='0'/><object name='rug' x='32' y='0'/></objectgroup>"));
            return shell_->run("check game/world.yaml").out;
        };
        const QString said = checkWith("mat");
        QVERIFY2(said.contains("game/maps/town.tmx:4: note: Portal \"door\" leads to \"mat\" on \"inn\", where several "
                               "objects have that name. The first is taken. [map-reading]"),
                 qPrintable(said));
        QVERIFY(!checkWith("rug").contains("several objects"));
    }

    void aWarpOntoAnInfiniteMapUsesTiledsCoordinates() {
        write("game/rules.yaml", "rules:\n  - {object: warp, portal: {level: $map, at: [-15, 1]}}\n");
        write("game/maps/inn.tmx",
              tmx(tmxTileset() + "<layer name='ground'><data encoding='csv'><chunk x='-16' y='0' width='2' height='2'>"
                                 "1,1,1,1</chunk></data></layer>",
                  "orientation='orthogonal' width='3' height='2' infinite='1'"));
        const QJsonValue path = shell_->run("path game/world.yaml --to inn:1,1 --format json").json();
        QCOMPARE(path["legs"][1]["cells"].toArray(), (QJsonArray{QJsonValue(QJsonArray{1, 1})}));
    }

    void aWarpThatLacksAPropertyNamesIt() {
        write("game/rules.yaml", "rules:\n  - {object: warp, portal: {level: $map, marker: $place}}\n");
        QVERIFY(shell_->run("check game/world.yaml").out.contains("no place to go to. It lacks \"place\"; if"));
    }

    /// The exit is three cells wide, and a wall parts the three cells at which it arrives.
    void anAlignedPortalKeepsTheOffset() {
        const auto map = [](const QString& walls, const QString& exit) {
            return tmx(tmxTileset() + tmxLayer("walls", walls) +
                       "<objectgroup name='things'><object id='1' name='edge' " + exit +
                       " x='0' y='16' width='48' height='16'/></objectgroup>");
        };
        write("wide/a.tmx", map("0,0,0,0,0,0", "class='exit'"));
        write("wide/b.tmx", map("0,1,0,0,1,0", ""));
        write("wide/world.yaml", "navkiln_world: 1\nlevels: ['*.tmx']\nstart: a:0,0\nmapping: rules.yaml\n");
        const QString rules = "rules: [{object: exit, portal: {level: b, %1}}]\n";
        write("wide/rules.yaml", rules.arg("marker: edge, forced: true"));
        QCOMPARE(shell_->run("path wide/world.yaml --to b:2,0").status, 1);
        for (const char* portal : {"marker: edge, forced: true", "marker: edge", "at: [0, 1], forced: true"}) {
            write("wide/rules.yaml", rules.arg(QString(portal) + ", aligned: true"));
            QCOMPARE(shell_->run("path wide/world.yaml --to b:0,0").status, 0);
            QCOMPARE(shell_->run("path wide/world.yaml --to b:2,0").status, 0);
            const QString found = shell_->run("check wide/world.yaml").out;
            QVERIFY(found.contains("is broken at [1, 1]: no agent can stand at [1, 1] on \"b\""));
            QVERIFY(!found.contains("cannot be taken"));
        }
        QCOMPARE(shell_->run("export wide/world.yaml -o nav").status, 0);
        QVERIFY(shell_->run("import wide/a.tmx --mapping wide/rules.yaml -o a.yaml").out.contains("is not kept"));
    }

    void mapsOfAnotherTileSizeAreNotJoined() {
        write("game/maps/cave.tmx", tmx({}).replace("'16'", "'32'"));
        write("game/all.world", "{'maps': [{'fileName': 'maps/town.tmx', 'x': 0, 'y': 0}, {'fileName': 'maps/inn.tmx', "
                                "'x': 0, 'y': 32}, {'fileName': 'maps/cave.tmx', 'x': 96, 'y': 0}]}");
        write("game/world.yaml", "navkiln_world: 1\nlevels: [all.world]\nstart: town:0,0\njoined: true\n");
        QCOMPARE(shell_->run("path game/world.yaml --to inn:0,0").status, 0);
        QCOMPARE(shell_->run("path game/world.yaml --to cave:0,0").status, 1);
        QVERIFY(shell_->run("check game/world.yaml").out.contains("Its tiles are not 16 × 16 pixels"));
        QVERIFY(shell_->run("check game/all.world").errors.contains("this is a Tiled world"));
    }

    void aPatternPassesOverNoLevelForHowItWasSaved() {
        write("own/world.yaml", "  navkiln_world: 1\n  levels: ['*.yaml']\n  start: a:0,0\n");
        write("own/a.yaml", corridorText());
        write("own/b.yaml", "  " + corridorText().replace("\n", "\n  "));
        QVERIFY(shell_->run("check own").out.contains("The start does not reach \"b\""));
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(corridorText());
        writeFile(shell_->path("own/b.yaml"), wide.toStdString());
        QCOMPARE(shell_->run("check own/world.yaml").status, 2);
        write("own/b.yaml", corridorText());
        write("own/world.yaml", "navkiln-world: 1\nlevels: ['*.yaml']\nstart: a:0,0\n");
        QCOMPARE(shell_->run("check own").status, 2);
    }

    void theWorldsAgentsGoOnlyToLevelsWithNoneAndSayWhatABakeLacks() {
        const QString wading =
            corridorText("markers: {a: {at: [0, 0]}, b: {at: [2, 0]}}\nfields: {home: {goals: [a]}}\n")
                .replace("'...'", "'.#.'");
        write("own/world.yaml",
              "navkiln_world: 1\nlevels: [a.yaml]\nstart: a:a\nagents: {default: {costs: {wall: 1}}}\n");
        write("own/a.yaml", wading);
        QCOMPARE(shell_->run("path own/world.yaml --to a:b").status, 0);
        QVERIFY(shell_->run("check own/world.yaml").out.contains("Copy the world's `agents` there"));
        write("own/a.yaml", wading + "agents: {default: {}}\n");
        QCOMPARE(shell_->run("path own/world.yaml --to a:b").status, 1);
    }

    void theReportHasAMapCountsAndFilters() {
        const QString html = shell_->run("check game/world.yaml --format html").out;
        QVERIFY(html.contains("alt=\"A map of the world\""));
        QCOMPARE(html.count("<input type=checkbox"), 2);
        QCOMPARE(html.count("<article"), 2);
        QVERIFY(html.contains("That also cuts off 1 more level"));
        QVERIFY(html.contains("&lt;b&gt;cellar") && !html.contains("<b>cellar"));
    }

    void theReportBoundsItsPictures() {
        QString portals = "portals:\n";
        for (int number = 0; number < 100; ++number) {
            portals += QString("  p%1: {level: town, cells: [[1, 1]], to: {level: gone, at: [0, 0]}}\n").arg(number);
        }
        write("game/world.yaml", shell_->read("game/world.yaml") + portals);
        const QString html = shell_->run("check game/world.yaml --format html").out;
        QCOMPARE(html.count("<img"), 81);
        QVERIFY(html.contains("leaves out 22 pictures"));
    }

    void annotationsStartFromTheRepositorysRoot() {
        write("game/.git/HEAD", "");
        shell_->environment.remove("GITHUB_WORKSPACE");
        QVERIFY(shell_->run("check game/world.yaml --format github").out.contains("::error file=maps/inn.tmx,line=4,"));
    }

    void aMapThatCannotBeReadFailsTheWholeCheck() {
        write("game/maps/inn.tmx", "<map");
        const Outcome outcome = shell_->run("check game/world.yaml");
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.out, "1 file could not be checked.\n");
        QVERIFY(shell_->run("check game/world.yaml --format junit")
                    .out.contains(QRegularExpression("<error [^>]*>[^<]*inn.tmx[^<]*</error>")));
    }

    void aCostRangeThatIsNotAppliedIsNoted() {
        write("game/world.yaml",
              shell_->read("game/world.yaml") + "checks: {win: {expect: completable, to: 'inn:0,0', max_cost: 1}}\n");
        QVERIFY(shell_->run("check game/world.yaml").out.contains("[check-bounds]"));
        write("a.yaml",
              corridorText(
                  "markers: {a: {at: [0, 0]}}\nchecks: {win: {expect: completable, from: a, to: a, max_cost: 1}}\n"));
        QVERIFY(shell_->run("check a.yaml").out.contains("[check-bounds]"));
    }

    void aPathListsItsLegs() {
        const QJsonValue path = shell_->run("path game/world.yaml --to inn:1,0 --format json").json();
        QCOMPARE(path["cost"].toDouble(), 4);
        QCOMPARE(path["legs"][0]["portal"].toString(), "door");
        QCOMPARE(path["legs"][1]["level"].toString(), "inn");
        QCOMPARE(shell_->run("path game/world.yaml --from town:0,0 --to cave:0,0").status, 1);
        for (const QString line : {"--to inn", "--to attic:0,0", "--to inn:9,9", "--to inn:0,0 --smooth"}) {
            QCOMPARE(shell_->run("path game/world.yaml " + line).status, 2);
        }
    }

    void commandsTakeOneMapInPlace() {
        const QString map = " game/maps/town.tmx --mapping game/rules.yaml --format json";
        QCOMPARE(shell_->run("info" + map).json()["portals"][0].toString(), "door");
        QCOMPARE(shell_->run("path" + map + " --from 0,0 --to 2,0").json()["cost"].toDouble(), 2);
        QCOMPARE(shell_->run("check" + map).json()["levels"][0]["findings"][0]["rule"].toString(), "map-reading");
        QCOMPARE(shell_->run("export" + map + " -o town.nav").status, 0);
        QCOMPARE(shell_->run("info game/world.yaml --mapping game/rules.yaml").status, 2);
    }

    void initWritesAWorldThatIsRead() {
        QCOMPARE(shell_->run("init game --mapping game/rules.yaml").status, 2);
        QVERIFY(
            shell_->run("init game/maps --mapping game/rules.yaml -o new.yaml").out.contains("The start is a guess"));
        const QJsonValue info = shell_->run("info new.yaml --format json").json();
        QCOMPARE(info["levels"].toArray().size(), 4);
        QCOMPARE(info["portals"].toInt(), 4);
    }

    void bakeExportAndDiffTakeAWorld() {
        write("game/yard.yaml", corridorText("markers: {well: {at: [0, 0]}}\nfields: {home: {goals: [well]}}\n"));
        write("game/old.yaml", shell_->read("game/world.yaml").replace("town:0,0", "cave:0,0"));
        write("game/world.yaml", shell_->read("game/world.yaml").replace("tmx\"]", "tmx', yard.yaml]"));
        QCOMPARE(shell_->run("bake game/world.yaml --verify").status, 1);
        QCOMPARE(shell_->run("bake game/world.yaml --format json").json()["levels"].toArray().size(), 1);
        QCOMPARE(shell_->run("bake game --verify").status, 0);

        QCOMPARE(shell_->run("export game/world.yaml -o nav --format json").json()["files"].toArray().size(), 5);
        QVERIFY(QFile::exists(shell_->path("nav/inn.nav")));
        QCOMPARE(shell_->run("export game/world.yaml -o nav").status, 2);
        QCOMPARE(shell_->run("export game/world.yaml -o world.png").status, 0);

        const QJsonValue diff = shell_->run("diff game/old.yaml game/world.yaml --format json").json();
        QCOMPARE(diff["no_longer_reachable"]["levels"].toArray(), (QJsonArray{"cave", "pit"}));
        QCOMPARE(diff["added"].toArray(), QJsonArray{"yard"});
    }
};

NAVKILN_TEST_SUITE(CliWorldTest)

} // namespace navkiln::test

#include "cli_world_test.moc"
