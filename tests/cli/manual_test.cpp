#include "core/formats/level_file.h"
#include "core/formats/mapping/mapping.h"
#include "core/formats/world/world_file.h"
#include "tests/cli/shell.h"
#include "tests/support/manual.h"
#include "tests/support/source_folder.h"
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
        for (const QFileInfo& file : QDir(NAVKILN_SOURCE_DIR "/levels/lantern-isle").entryInfoList(QDir::Files)) {
            shell.write("levels/lantern-isle/" + file.fileName(), textOf(file.filePath()));
        }
        int count = 0;
        // Each tutorial's commands need the files that its own test makes.
        for (const QString& page : manualPages().filter(QRegularExpression("(?<!tutorial).md$"))) {
            for (const QString& line : commandsOf(page)) {
                QFile::remove(shell.path("valley.nav")); // Several pages make it.
                const Outcome outcome = shell.run(line);
                QVERIFY2(outcome.status == 0, qPrintable(line + '\n' + outcome.out + outcome.errors));
                ++count;
            }
        }
        QVERIFY(count >= 10);
    }

    void theWorldTutorialEndsInAFailingCheck() {
        const QString page = NAVKILN_SOURCE_DIR "/docs/world-tutorial.md";
        const Shell shell;
        for (const auto& [name, to] : {std::pair("town", "inn"), {"inn", "cellar"}}) {
            shell.write(QString("maps/%1.tmx").arg(name),
                        tmx("<objectgroup><object name='door' class='warp' x='32' y='0' width='16' height='16'>" +
                            tmxProperties({{"dest_map", to}, {"dest_x", "0"}, {"dest_y", "0"}}) +
                            "</object></objectgroup>")
                            .replace('\'', '"'));
        }
        shell.write("rules.yaml", blocksOf(page, "yml").at(0));
        const QStringList commands = commandsOf(page);
        QCOMPARE(shell.run(commands.at(0)).status, 0);
        QCOMPARE(shell.run(commands.at(1)).status, 0);
        shell.write("world.yaml", blocksOf(page, "yml").at(1));
        const Outcome outcome = shell.run(commands.at(2));
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.out.contains(blocksOf(page, "text").at(0).trimmed()), qPrintable(outcome.out));
        shell.write("world.yaml", shell.read("world.yaml") + blocksOf(page, "yml").at(2));
        QCOMPARE(shell.run(commands.at(2)).status, 0);
    }

    void theWholeWorldFileParses() {
        const QStringList blocks = blocksOf(NAVKILN_SOURCE_DIR "/docs/worlds.md", "yml");
        const World world = parseWorldFile(blocks.join("").toStdString(), "world.yaml").world;
        QCOMPARE(world.checks.size(), 2U);
        QCOMPARE(world.accepted.size(), 2U);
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

    void everyLinkLeadsSomewhere() { QCOMPARE(brokenLinks(manualPages()).join('\n'), ""); }
};

NAVKILN_TEST_SUITE(ManualTest)

} // namespace navkiln::test

#include "manual_test.moc"
