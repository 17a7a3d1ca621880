#include "core/formats/level_file.h"
#include "core/formats/mapping/mapping.h"
#include "tests/cli/shell.h"
#include "tests/support/manual.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace navkiln::test {

class ManualTest : public QObject {
    Q_OBJECT

    static QString textOf(const QString& path) { return QString::fromStdString(readFile(path)); }

private slots:
    void everyCommandRuns() {
        const Shell shell;
        for (const QString& name : QDir(":/levels").entryList()) {
            shell.write("levels/" + name, textOf(":/levels/" + name));
        }
        shell.write("old.yaml", shell.read("levels/mill-valley.yaml").replace("cost: 3", "cost: 4"));
        shell.run("export levels/twin-forts.yaml -o town.tmx");
        int count = 0;
        // The tutorial's commands need the level that its own test paints.
        for (const QString& page : manualPages().filter(QRegularExpression("(?<!tutorial).md$"))) {
            for (const QString& line : commandsOf(page)) {
                const Outcome outcome = shell.run(line);
                QVERIFY2(outcome.status == 0, qPrintable(line + '\n' + outcome.out + outcome.errors));
                ++count;
            }
        }
        QVERIFY(count >= 10);
    }

    /// A part of a level is loaded as an addition to the whole one in level-format.md.
    void everyYamlBlockLoads() {
        const std::string whole = blocksOf(NAVKILN_SOURCE_DIR "/docs/level-format.md", "yaml").front().toStdString();
        int count = 0;
        for (const QString& page : manualPages()) {
            for (const QString& block : blocksOf(page, "yaml")) {
                YAML::Node level = YAML::Load(whole);
                for (const auto& section : YAML::Load(block.toStdString())) {
                    for (const auto& entry : section.second) {
                        level[section.first.Scalar()][entry.first.Scalar()] = entry.second;
                    }
                }
                const std::string text = block.startsWith("navkiln:") ? block.toStdString() : YAML::Dump(level);
                QCOMPARE(parseLevelFile(text, page).level.name, "Ferry Landing");
                ++count;
            }
        }
        QVERIFY(count >= 5);
        const QStringList mappings = blocksOf(NAVKILN_SOURCE_DIR "/docs/mapping.md", "yml");
        QCOMPARE(mappings.size(), 4);
        for (const QString& block : mappings) {
            const Mapping mapping =
                parseMapping((block.startsWith('-') ? "rules:\n" + block : block).toStdString(), "m.yaml");
            QVERIFY(!mapping.rules.empty() || !mapping.features.empty());
        }
    }

    void everyLinkLeadsSomewhere() {
        const QRegularExpression link(R"(\]\(([^)#:]*)#?([^):]*)\))");
        for (const QString& page : manualPages()) {
            for (const QRegularExpressionMatch& match : link.globalMatch(textOf(page))) {
                const QString target =
                    match.captured(1).isEmpty() ? page : QFileInfo(page).dir().filePath(match.captured(1));
                QVERIFY2(QFileInfo::exists(target), qPrintable(page + match.captured()));
                if (!match.captured(2).isEmpty()) {
                    const QString anchors =
                        textOf(target).toLower().remove(QRegularExpression(R"([^\w\n #-])")).replace(' ', '-');
                    QVERIFY2(anchors.contains("#-" + match.captured(2) + '\n'), qPrintable(page + match.captured()));
                }
            }
        }
    }
};

NAVKILN_TEST_SUITE(ManualTest)

} // namespace navkiln::test

#include "manual_test.moc"
