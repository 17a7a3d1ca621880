#include "core/formats/files.h"
#include "core/formats/level_file.h"
#include "core/level/edits/sharing.h"
#include "tests/cli/shell.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class CliDefinitionsTest : public QObject {
    Q_OBJECT

    const QString name_ = "game/navkiln-definitions.yaml";
    const QString definitions_ = R"(navkiln_definitions: 1
terrains:
  floor: {glyph: ".", cost: 1}
  mud: {glyph: "~", cost: 3}  # tuned by play
agents:
  hero: {}
classes:
  chest: {fields: {gold: number}}
)";
    const QString level_ = R"(navkiln: 1
grid: {topology: square4, width: 3, height: 1}
markers: {a: {at: [0, 0], class: chest}, b: {at: [2, 0]}}
routes: {walk: {via: [a, b], agent: hero}}
cells: {0: ".~."}
)";
    std::optional<Shell> shell_;

    double costOfWalk(const QString& level = "game/levels/a.yaml") const {
        return shell_->run("path " + level + " --from a --to b --format json").json()["cost"].toDouble();
    }

    void changeDefinitions(const QString& from, const QString& to) const {
        shell_->write(name_, shell_->read(name_).replace(from, to));
    }

    /// As the editor does.
    void save(const std::function<void(Level&)>& edit) const {
        const LevelFile file = readLevelFile(shell_->path("game/levels/a.yaml"));
        Level level = file.level;
        edit(level);
        saveSharedEdits(level, sharedPart(file.level), QFileInfo(file.path).absoluteDir());
        writeFile(file.path, levelText(level, file.bake.get(), file.path, &file).text);
    }

private slots:
    void init() {
        QDir().mkpath(shell_.emplace().path("game/levels"));
        shell_->write(name_, definitions_);
        shell_->write("game/levels/a.yaml", level_);
    }

    void oneChangeReachesEveryLevelAndStalesItsBake() {
        QCOMPARE(costOfWalk(), 4);
        QCOMPARE(shell_->run("bake game").status, 0);
        QCOMPARE(shell_->run("check game").status, 0);
        changeDefinitions("cost: 3", "cost: 5");
        QCOMPARE(costOfWalk(), 6);
        QVERIFY(shell_->run("check game").out.contains("bake-stale"));
    }

    void aLevelsOwnEntryWinsAndKeepsItsGlyph() {
        shell_->write("game/levels/a.yaml",
                      level_ + "terrains: {lava: {glyph: '~', cost: 9}, floor: {glyph: '.', cost: 2}}\n");
        QCOMPARE(costOfWalk(), 11);
    }

    void aSavedLevelDoesNotDependOnTheSharedGlyphs() {
        save([](Level&) {});
        QCOMPARE(shell_->read("game/levels/a.yaml"), level_);
        save([](Level& level) { level.name = "Bog"; });
        QVERIFY(shell_->read("game/levels/a.yaml").contains(R"(mud: {glyph: "~", shared: true})"));
        changeDefinitions("\"~\"", "\"m\"");
        changeDefinitions("\".\"", "\"~\"");
        QCOMPARE(costOfWalk(), 4);
    }

    void aSaveChangesOnlyWhatTheLevelChanged() {
        save([this](Level& level) {
            changeDefinitions("cost: 1", "cost: 2");
            level.terrains[1].cost = 7;
        });
        QCOMPARE(shell_->read(name_),
                 QString(definitions_).replace("cost: 1", "cost: 2").replace("cost: 3", "cost: 7"));
    }

    void whatIsMissingOrAmbiguousIsNamed() {
        save([](Level& level) { level.name = "Bog"; });
        const QString saved = shell_->read("game/levels/a.yaml");
        const auto errorOf = [&](const QString& path, const QString& text) {
            shell_->write(path, text);
            return shell_->run("info " + path).errors;
        };
        QVERIFY(errorOf("away.yaml", saved).contains("is shared, but no navkiln-definitions.yaml"));
        QVERIFY(errorOf("game/b.yaml", QString(saved).replace("\"~\", shared", "\"~\", cost: 2, shared"))
                    .contains("cannot go with `shared`"));
        changeDefinitions("mud:", "bog:");
        QVERIFY(errorOf("game/b.yaml", saved).contains("terrain \"mud\" is shared, but no"));
        QCOMPARE(errorOf("game/b.yaml", QString(saved).replace(".~.", "...")), "");
        changeDefinitions("cost: 3", "cost: slow");
        QVERIFY(errorOf("game/b.yaml", saved).contains("navkiln-definitions.yaml:4: "));
    }

    void aBranchThatAddsASharedTerrainMergesBeforeTheDefinitionsDo() {
        save([](Level& level) { level.name = "Bog"; });
        const QString base = shell_->read("game/levels/a.yaml");
        const QString theirs =
            QString(base).replace("  mud:", "  ice: {glyph: \"i\", shared: true}\n  mud:").replace(".~.", ".~i");
        shell_->write("base", base);
        shell_->write("ours", QString(base).replace(".~.", "~~."));
        shell_->write("theirs", theirs);
        QCOMPARE(shell_->run("merge base ours theirs --name game/levels/a.yaml").status, 0);
        QCOMPARE(shell_->read("ours"), QString(theirs).replace(".~i", "~~i"));
    }

    void theMergeDriverAndDiffFindThemForGitsCopies() {
        save([](Level& level) { level.name = "Bog"; });
        const QString base = shell_->read("game/levels/a.yaml");
        shell_->write("base", base);
        shell_->write("ours", QString(base).replace(".~.", "~~."));
        shell_->write("theirs", QString(base).replace(".~.", ".~~"));
        const Outcome merged = shell_->run("merge base ours theirs --name game/levels/a.yaml");
        QCOMPARE(merged.errors, "");
        QCOMPARE(shell_->read("ours"), QString(base).replace(".~.", "~~~"));
        QVERIFY(shell_->run("diff ours game/levels/a.yaml").out.contains("2 from mud to floor"));
    }
};

NAVKILN_TEST_SUITE(CliDefinitionsTest)

} // namespace navkiln::test

#include "cli_definitions_test.moc"
