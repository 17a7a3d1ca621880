#include "tests/cli/shell.h"
#include "tests/support/suite.h"

#include <QStandardPaths>

namespace navkiln::test {
namespace {

class CliQueriesTest : public QObject {
    Q_OBJECT

    Shell shell_;

private slots:
    void initTestCase() { shell_.write("v.yaml", villageText()); }

    void pathTakesMarkersAndCoordinates() {
        const QJsonValue path = shell_.run("path v.yaml --from start --to 5,2 --format json").json();
        QCOMPARE(path["cost"], 3.5);
        QCOMPARE(path["cells"][7], QJsonArray({5, 2}));
        const Outcome text = shell_.run(R"(path v.yaml --from "[0, 0]" --to exit)");
        QVERIFY2(text.out.contains("  ● . . # . .\n  → → → → → ↓\n  . . . # . ◎\n"), qPrintable(text.out));
    }

    void noPathExitsWithOne() {
        for (const QString words :
             {"--closed gate v.yaml", "v.yaml --agent cart", "v.yaml --closed gate --closed gate"}) {
            const Outcome outcome = shell_.run("path --from start --to exit --format json " + words);
            QCOMPARE(outcome.status, 1);
            QCOMPARE(outcome.json()["found"], false);
            QVERIFY(outcome.json()["cost"].isNull());
        }
        QCOMPARE(shell_.run("compare v.yaml --from start --to exit --closed gate").status, 1);
    }

    void tuningMeansAStar() {
        const auto expanded = [&](const QString& flags) {
            return shell_.run("path v.yaml --from start --to exit --format json " + flags).json()["expanded"].toInt();
        };
        QCOMPARE(expanded("--heuristic zero"), expanded("--algorithm dijkstra"));
        QVERIFY(expanded("--scale auto --weight 5") < expanded("--heuristic zero"));
    }

    void aScenarioIsAnsweredInOrder() {
        shell_.write("q.scen", "version 1\n0\tv\t6\t3\t0\t0\t5\t2\t0\n0\tv\t6\t3\t0\t0\t3\t0\t0\n");
        const Outcome outcome = shell_.run("path v.yaml --scenario q.scen --format json");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.json()["results"][0]["cost"], 3.5);
        QCOMPARE(outcome.json()["results"][1]["found"], false);
        QVERIFY(outcome.json()["seconds"].isDouble() && outcome.json()["setup_seconds"].isDouble());
    }

    void compareStartsWithDijkstra() {
        const QString line = "compare v.yaml --from start --to exit --weights 1,2.5";
        const QJsonValue runs = shell_.run(line + " --format json").json()["runs"];
        QCOMPARE(runs.toArray().size(), 3);
        QCOMPARE(runs[0]["algorithm"], "dijkstra");
        QCOMPARE(runs[2]["weight"], 2.5);
        QVERIFY(runs[1]["expanded"].toInt() < runs[0]["expanded"].toInt());
        QVERIFY(shell_.run(line).out.contains("A* at weight 2.5  3.500"));
    }

    void auditFindsOverestimates() {
        QCOMPARE(shell_.run("audit v.yaml --goal exit").status, 0);
        const Outcome outcome = shell_.run("audit v.yaml --goal exit --scale 1 --steps 2 --format json");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.json()["overestimates"][0]["cell"], QJsonArray({0, 0}));
        QCOMPARE(outcome.json()["overestimates"][0]["ratio"], 2);
        QCOMPARE(outcome.json()["inconsistent_steps"].toArray().size(), 2);
    }

    void mistakesExitWithTwoAndNameTheCause_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        const QString query = "path v.yaml --from start --to exit ";
        const std::vector<std::pair<QString, QString>> mistakes{
            {"", "Usage"},
            {"bkae v.yaml", "bkae"},
            {"info", "LEVEL"},
            {"info absent.yaml", "absent.yaml: "},
            {"info v.yaml --format xml", "text, json"},
            {"bake v.yaml --jobs 1.5", "whole"},
            {"bake v.yaml --verify --force", "--force"},
            {"path v.yaml --from start", "--to"},
            {"path v.yaml --from start --to exti", R"(v.yaml: there is no marker named "exti")"},
            {"path v.yaml --from 6,0 --to exit", "off the map"},
            {"path v.yaml --from 99999999999,0 --to exit", "off the map"},
            {"path v.yaml --from 1.5,0 --to exit", "whole"},
            {query + "--scenario q.scen", "either"},
            {query + "--agent horse", "scout, cart"},
            {query + "--closed hatch", "hatch"},
            {query + "--weight 1,5", "point"},
            {query + "--heuristic hex", "square4"},
            {query + "--algorithm dijkstra --weight 2", "ignores --weight"},
            {"compare v.yaml --from start --to exit --weights 1,,2", "--weights"},
            {"audit v.yaml --goal 3,0", "cannot stand"},
        };
        for (const auto& [line, cause] : mistakes) {
            QTest::newRow(qPrintable("navkiln " + line)) << line << cause;
        }
    }

    void mistakesExitWithTwoAndNameTheCause() {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        const Outcome outcome = shell_.run(line);
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.errors.contains(cause), qPrintable(outcome.errors));
        QCOMPARE(outcome.out, "");
    }

    void everyCommandHasHelpWithExamples() {
        const QString overview = shell_.run("--help").out;
        for (const QString name : {"info", "check", "bake", "field", "route", "path", "compare", "audit", "import"}) {
            const Outcome help = shell_.run(name + " --help");
            QVERIFY(overview.contains("\n  " + name + " "));
            QVERIFY(help.status == 0 && help.out.contains("Examples:\n  navkiln " + name));
        }
        QVERIFY(QRegularExpression(R"(^navkiln \d+\.\d+\.\d+\n$)").match(shell_.run("--version").out).hasMatch());
    }

    void namesAndPathsStayAsTheyAre() {
        Shell shell;
        shell.environment.insert("LC_ALL", "C");
        shell.write("Höhle 城/é.yaml", villageText().replace("start", "départ").replace("Village", R"(a \"b\" \\ 城)"));
        QCOMPARE(shell.run(R"(info "Höhle 城/é.yaml" --format json)").json()["name"], R"(a "b" \ 城)");
        QCOMPARE(shell.run(R"(check "Höhle 城" --format json)").json()["levels"][0]["file"], "Höhle 城/é.yaml");
        QCOMPARE(shell.run(R"(path "Höhle 城/é.yaml" --from départ --to exit)").status, 0);
    }

    void aGermanLocaleChangesNothing() {
        Shell german;
        const QString localedef = QStandardPaths::findExecutable("localedef");
        if (localedef.isEmpty() ||
            QProcess::execute(localedef, {"-i", "de_DE", "-f", "UTF-8", german.path("de")}) != 0) {
            QSKIP("A German locale cannot be made here.");
        }
        german.environment.insert("LOCPATH", german.path("."));
        german.environment.insert("LC_ALL", "de");
        german.write("v.yaml", villageText());
        for (const char* line : {"compare v.yaml --from start --to exit --weights 1.5 --scale 0.25",
                                 "path v.yaml --from start --to exit --weight 1.5 --format json"}) {
            const Outcome outcome = german.run(line);
            QCOMPARE(outcome.status, 0);
            QCOMPARE(outcome.out, shell_.run(line).out);
        }
    }
};

} // namespace

NAVKILN_TEST_SUITE(CliQueriesTest)

} // namespace navkiln::test

#include "cli_queries_test.moc"
