#include "tests/cli/shell.h"
#include "tests/support/source_folder.h"
#include "tests/support/suite.h"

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
