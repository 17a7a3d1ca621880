#include "tests/cli/shell.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonArray>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace navkiln::test {

class CliReportsTest : public QObject {
    Q_OBJECT

    Shell shell_;

private slots:
    void initTestCase() {
        const QString level = R"(navkiln: 1
grid: {topology: square4, width: 5, height: 1}
terrains: {floor: {glyph: ".", cost: 1}, wall: {glyph: "#", cost: blocked}}
markers: {in: {at: [0, 0], kind: spawn}, out: {at: [4, 0]}}
rules: {marker-unreachable: off}
checks:
  "=1+1,<script>&\x22%0A\n::error \x01": {expect: reachable, from: in, to: %1}
cells:
  0: "..#.."
)";
        shell_.write("levels/a-fails.yaml", QString(level).replace("%1", "out"));
        shell_.write("levels/b-broken.yaml", "navkiln: 1\ngrid: {\n");
        shell_.write("levels/c-warns.yaml", QString(level).replace("%1", "in"));
    }

    void carriesOnPastABrokenFileInOrder() {
        const Outcome outcome = shell_.run("check levels --jobs 3");
        QCOMPARE(outcome.status, 2);
        QVERIFY(outcome.errors.startsWith("levels/b-broken.yaml:"));
        const QStringList lines = outcome.out.trimmed().split('\n');
        QCOMPARE(lines.size(), 5);
        QVERIFY(lines[0].startsWith("levels/a-fails.yaml:7: error: Check"));
        QCOMPARE(lines[1], "  fix: Clear 1 cell");
        QVERIFY(lines[3].startsWith("levels/c-warns.yaml:9: warning: No spawn reaches the 2 cells"));
    }

    void strictFailsOnAWarning() {
        QCOMPARE(shell_.run("check levels/c-warns.yaml").status, 0);
        QCOMPARE(shell_.run("check levels/c-warns.yaml --strict").status, 1);
    }

    void junitIsWellFormedAndCountsRight() {
        QXmlStreamReader xml(shell_.run("check levels --format junit").out);
        QStringList suites;
        std::map<QString, int> elements;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && ++elements[xml.name().toString()] > 0 &&
                xml.name() == u"testsuite") {
                suites << xml.attributes().value("tests").toString() + xml.attributes().value("failures").toString() +
                              xml.attributes().value("errors").toString();
            }
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(suites, (QStringList{"210", "101", "200"}));
        QVERIFY(elements["failure"] == 1 && elements["error"] == 1 && elements["script"] == 0);
    }

    void namesStayTextInEveryFormat() {
        const QString html = shell_.run("check levels --format html").out;
        QVERIFY(html.contains("&lt;script&gt;&amp;") && !html.contains("<script") && !html.contains("http"));
        QCOMPARE(html.count("src=\"data:image/png;base64,iVBOR"), 3);

        const QStringList annotations = shell_.run("check levels --format github").out.split('\n');
        QCOMPARE(annotations.filter(QRegularExpression("^::")).size(), 4);
        QVERIFY(annotations[0].startsWith("::error file=levels/a-fails.yaml,line=7,title=check-failed::") &&
                annotations[0].contains("%250A"));

        QVERIFY(shell_.run("check levels --format csv").out.contains(",check-failed,\"'=1+1,<script>&\"\"%0A"));
        QCOMPARE(
            shell_.run("check levels --format json").json()["levels"][0]["findings"][0]["data"]["check"].toString(),
            "=1+1,<script>&\"%0A\n::error \x01");
    }

    void diffSaysWhatThePlayerWillNotice() {
        shell_.write("old.yaml", villageText());
        QCOMPARE(shell_.run("diff old.yaml old.yaml").out, "Nothing has changed for the player.\n");
        const QString open = R"(navkiln: 1
grid: {topology: square4, width: 5, height: 1}
terrains: {floor: {glyph: ".", cost: 1}, mud: {glyph: "~", cost: 3}, wall: {glyph: "#", cost: blocked}}
markers: {in: {at: [0, 0], kind: spawn}, inn: {at: [1, 0]}, out: {at: [4, 0], kind: goal}}
routes: {stroll: {via: [in, inn]}}
cells: ["....."]
)";
        shell_.write("old.yaml", open);
        shell_.write("new.yaml", QString(open).replace(".....", ".~#.."));
        const QString said = shell_.run("diff old.yaml new.yaml -o changes.png").out;
        for (const char* words : {"2 cells repainted", "Route \"stroll\": 1 → 3 (+200%)", "in to out: 4 → no path",
                                  "No longer reachable: 2 cells of ground, and \"out\"", "New error: "}) {
            QVERIFY2(said.contains(words), qPrintable(said));
        }
        QVERIFY(QImage(shell_.path("changes.png")).width() > 100);
        QCOMPARE(shell_.run("diff old.yaml new.yaml --format json").json()["unreachable_cells"].toArray().size(), 2);
    }
};

NAVKILN_TEST_SUITE(CliReportsTest)

} // namespace navkiln::test

#include "cli_reports_test.moc"
