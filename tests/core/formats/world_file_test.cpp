#include "core/check/world/check_world.h"
#include "core/formats/world/world_edits.h"
#include "core/level/edits/edits.h"
#include "tests/support/source_folder.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class WorldFileTest : public QObject {
    Q_OBJECT

    std::optional<SourceFolder> folder_;

    QString writeWorld(const QString& levels, const QString& more = {}) const {
        return folder_->write("world.yaml",
                              "navkiln_world: 1\nlevels: " + levels + "\nstart: {level: a, at: [0, 0]}\n" + more);
    }

    static QString namesOf(const World& world) {
        QStringList names;
        std::ranges::for_each(world.levels,
                              [&](const WorldLevel& member) { names << QString::fromStdString(member.name); });
        return names.join(' ');
    }

    static QString ldtkRoom(const QString& name, int x, int depth, const QString& entities = {}) {
        return QString(
                   "{'identifier': '%1', 'iid': 'id-%1', 'worldX': %2, 'worldY': 0, 'worldDepth': %3, 'pxWid': 32, "
                   "'pxHei': 16, 'layerInstances': "
                   "[{'__identifier': 'Things', '__type': 'Entities', '__gridSize': 16, 'entityInstances': [\n%4]}]}\n")
            .arg(name)
            .arg(x)
            .arg(depth)
            .arg(entities);
    }

private slots:
    void init() {
        folder_.emplace();
        folder_->write("a.yaml", corridorText());
    }

    void patternsPickUpLevelsAndMaps() {
        folder_->write("rules.yaml", QString("terrains: {bog: {glyph: b}}\n") + warpMapping);
        folder_->write("maps/b.tmx", tmxWithWarp("a"));
        folder_->write("maps/deep/er/c.tmx", tmxWithWarp("gone"));
        const World world = readWorld(writeWorld("['*.yaml', 'maps/**/*.tmx', a.yaml]", "mapping: rules.yaml\n"));
        QCOMPARE(namesOf(world), "a b c");
        const std::vector<WorldFinding> found = WorldChecker().check(world);
        const auto broken =
            std::ranges::find(found, "portal-broken", [](const WorldFinding& each) { return each.finding.rule; });
        QVERIFY(broken->place == (FileLine{folder_->path("maps/deep/er/c.tmx").toStdString(), 4}));
        QCOMPARE(namesOf(readWorld(writeWorld("[a.yaml, maps]"))), "a b c");
    }

    void aTiledWorldPlacesItsMaps() {
        for (const char* name : {"b.tmx", "at-1-0.tmx"}) {
            folder_->write(name, tmx({}));
        }
        folder_->write(
            "over.world",
            R"({'maps': [{'fileName': 'b.tmx', 'x': 48, 'y': -16}], 'patterns': [{'regexp': 'at-(\\d+)-(\\d+)', 'multiplierX': 96}]})");
        const World world =
            readWorld(writeWorld("[a.yaml, over.world, '*.tmx']", "joined: true\nlayout: {a: [0, 0]}\n"));
        QCOMPARE(namesOf(world), "a at-1-0 b");
        QVERIFY(world.levels[1].position == (LayoutPosition{{6, 0}}));
        QVERIFY(std::ranges::none_of(WorldChecker().check(world), [](const WorldFinding& found) {
            return found.finding.severity == Severity::Error;
        }));
    }

    void aMapThatATiledWorldMissesIsAFinding() {
        folder_->write("b.tmx", tmx({}));
        const QString layout =
            folder_->write("over.world", "{'maps': [{'fileName': 'b.tmx'},\n{'fileName': 'old.tmx'}]}");
        const WorldFinding found = WorldChecker().check(readWorld(writeWorld("[a.yaml, over.world]"))).at(0);
        QCOMPARE(found.finding.rule, "map-missing");
        QVERIFY(found.place == (FileLine{layout.toStdString(), 2}));
    }

    void ldtkGivesItsLayoutAndItsReferences() {
        const QString stairs =
            "{'__identifier': 'Stairs', 'iid': 'top', 'px': [16, 0], 'width': 16, 'height': 16, 'fieldInstances': "
            "[{'__identifier': 'to', '__value': {'levelIid': 'id-Attic', 'entityIid': 'foot'}}]}";
        folder_->write(
            "game.ldtk",
            "{'defs': {}, 'worldLayout': 'Free', 'levels': [" + ldtkRoom("Hall", 48, 0, stairs) + "," +
                ldtkRoom("Attic", 80, 1,
                         "{'__identifier': 'Landing', 'iid': 'foot', 'px': [0, 0], 'width': 16, 'height': 16}") +
                "," + ldtkRoom("Cellar", 80, -1) + "]}");
        const World world = readWorld(writeWorld("[a.yaml, game.ldtk]", "joined: true\nlayout: {a: [0, 0]}\n"));
        QCOMPARE(world.placeOf(world.levelNamed("Hall"), EntryRef{Section::Portals, "Stairs"}).line, 2);
        const std::vector<WorldFinding> found = WorldChecker().check(world);
        QCOMPARE(QString::fromStdString(found.at(0).finding.message),
                 R"(The start does not reach "Cellar": no portal or joined edge leads to it, )"
                 "since no side of it lies against a square level's side.");
        QCOMPARE(found.at(1).finding.severity, Severity::Note);
    }

    void portalsAndAgentsOfTheWorldReachItsLevels() {
        folder_->write("b.yaml", corridorText("agents: {own: {}}\n"));
        folder_->write("gen/ferries.json",
                       "{'portals': {\n'back': {'level': 'b', 'anywhere': true, 'to': {'level': 'a', 'at': [0, 0]}}}}");
        const World world = readWorld(
            writeWorld("'*.yaml'", "agents: {ghost: {costs: {wall: 2, lava: 3}}}\ninclude: 'gen/*.json'\n"
                                   "portals: {ferry: {level: a, cells: [[2, 0]], to: {level: b, at: [0, 0]}}}\n"));
        QCOMPARE(world.levels[0].level->agents.at(0).costs, (std::map<std::string, double>{{"wall", 2}}));
        QCOMPARE(world.levels[1].level->agents.at(0).name, "own");
        QVERIFY(world.levels[0].own->portals.empty());
        QVERIFY(world.placeOf(1, EntryRef{Section::Portals, "back"}) ==
                (FileLine{folder_->path("gen/ferries.json").toStdString(), 2}));
        QVERIFY(world.notes.at(0).second.ends_with(R"("lava", and no level has that terrain.)"));
    }

    void aFaultNamesItsLine_data() {
        QTest::addColumn<QString>("levels");
        QTest::addColumn<QString>("more");
        QTest::addColumn<QString>("said");
        QTest::newRow("missing") << "[a.yaml, gone.tmx]" << "" << R"(world.yaml:2: "gone.tmx" is missing)";
        QTest::newRow("no match") << "[a.yaml, '*.tmx']" << "" << R"(world.yaml:2: "*.tmx" matches no file)";
        QTest::newRow("twins") << "[a.yaml, old/a.yaml]" << "" << R"(world.yaml:2: two levels are named "a")";
        QTest::newRow("itself") << "[a.yaml, world.yaml]" << "" << "one world cannot list another";
        QTest::newRow("deep") << "'" + QString("*/").repeated(40) + "a'" << "" << "more than 32 parts";
        QTest::newRow("start") << "[old/b.yaml]" << "" << R"(world.yaml:3: `start` names "a")";
        QTest::newRow("key") << "a.yaml" << "joind: true" << "world.yaml:4:";
        QTest::newRow("no source") << "a.yaml" << "portals: {p: {to: {level: a, marker: b}}}" << "needs `level`";
        QTest::newRow("place") << "a.yaml" << "checks: {c: {expect: reachable, to: well}}" << "such as town:well";
        QTest::newRow("include") << "a.yaml" << "include: world.yaml" << "world.yaml:1:";
        QTest::newRow("empty") << "a.yaml" << "include: old/empty.yml" << "empty.yml:1: the file is empty";
        QTest::newRow("mapping") << "a.yaml" << "mapping: none.yaml" << R"(world.yaml:4: "none.yaml" is missing)";
    }
    void aFaultNamesItsLine() {
        QFETCH(QString, levels);
        QFETCH(QString, more);
        QFETCH(QString, said);
        folder_->write("old/a.yaml", corridorText());
        folder_->write("old/b.yaml", corridorText());
        folder_->write("old/empty.yml", "");
        try {
            readWorld(writeWorld(levels, more));
            QFAIL("It was read.");
        } catch (const FileError& error) {
            QVERIFY2(QString(error.what()).contains(said), error.what());
        }
    }

    void aReaderReadsAgainOnlyWhatHasChanged() {
        folder_->write("b.yaml", corridorText());
        const QString path = writeWorld("'*.yaml'", "agents: {ghost: {}}\n");
        WorldReader reader;
        const World first = reader.read(readFile(path), path).world;
        QVERIFY(!reader.isOutdated());
        folder_->write("b.yaml", "navkiln: 1\ngrid: {");
        QVERIFY(reader.isOutdated());
        const WorldReading second = reader.read(readFile(path), path);
        QCOMPARE(second.errors.size(), 1U);
        QCOMPARE(second.world.levels[0].level, first.levels[0].level);
        QCOMPARE(second.world.levels[1].own, first.levels[1].own);
    }

    void editsLeaveTheRestAsItWasTyped() {
        const std::string text = "# Ours.\r\nnavkiln_world: 1\r\nlevels: a.yaml\r\nstart: a:well  # "
                                 "Here.\r\nlayout:\r\n  a: [1, 2]  # West.\r\n";
        QCOMPARE(withLayout(text, "b", Cell{-3, 4}), text + "  b: [-3, 4]\r\n");
        QCOMPARE(withLayout(withLayout(text, "b", Cell{-3, 4}), "b", std::nullopt), text);
        QCOMPARE(parseWorldFile(withRename(text, {"a", "well", "pump"}), "w").world.start.marker, "pump");
        const std::string renamed = withRename(text, {"a", "", "town"});
        QVERIFY2(renamed.ends_with("  # Here.\r\nlayout:\r\n  town: [1, 2]  # West.\r\n"), renamed.c_str());
        const World world =
            parseWorldFile(withRuleSetting(withAcceptance(withPortal(text, "a", {"p", {{1, 0}}, {"b", Cell()}}),
                                                          {{"ok", "trap", std::nullopt, Cell{1, 0}, "Meant"}, {{"a"}}}),
                                           {"island", RuleSeverity::Off}),
                           "w")
                .world;
        QCOMPARE(world.portals.at(0).level, "a");
        QCOMPARE(world.accepted.at(0).acceptance.reason, "Meant");
        QCOMPARE(world.rules.at(0).severity, RuleSeverity::Off);
    }

    void aJournalFromElsewhereMakesOnlyLevels() {
        const QString journal = folder_->write("world.yaml.unfinished", R"({"run.sh": {"was": "", "text": "eA=="}})");
        QVERIFY_THROWS_EXCEPTION(FileError, finishChanges(journal));
        QVERIFY(!QFile::exists(folder_->path("run.sh")));
    }

    void renamingALevelChangesEveryFileOrCanBeFinished() {
        folder_->write("b.yaml",
                       corridorText("portals:\n  out: {cells: [[0, 0]], to: {level: a, at: [0, 0]}}  # Home.\n"));
        folder_->write("more.yml", "portals: {in: {level: a, cells: [[1, 0]], to: {level: b, at: [1, 0]}}}\n");
        const QString path = writeWorld(
            "'[ab].yaml'", "include: more.yml\nchecks: {c: {expect: reachable, from: 'b:1,0', to: 'a:2,0'}}\n");
        const WorldReading reading = WorldReader().read(readFile(path), path);
        QVERIFY_THROWS_EXCEPTION(EditRefused, levelRenaming(reading, {"a", "", "b"}));
        QVERIFY_THROWS_EXCEPTION(EditRefused, levelRenaming(reading, {"a", "", "../up"}));

        // A folder in the new file's place stops the change halfway.
        const FileChanges changes = levelRenaming(reading, {"a", "", "town"});
        QVERIFY(QDir().mkdir(folder_->path("town.yaml")));
        QVERIFY_THROWS_EXCEPTION(FileError, changeTogether(journalOf(path), changes));
        QVERIFY_THROWS_EXCEPTION(FileError, readWorld(path));
        QVERIFY(QDir().rmdir(folder_->path("town.yaml")));

        // Finishing would undo an edit that was made meanwhile.
        const std::string unedited = readFile(folder_->path("a.yaml"));
        writeFile(folder_->path("a.yaml"), unedited + "# New.\n");
        QVERIFY_THROWS_EXCEPTION(FileError, finishChanges(journalOf(path)));
        QVERIFY(!QFile::exists(folder_->path("town.yaml")));
        writeFile(folder_->path("a.yaml"), unedited);
        QVERIFY(finishChanges(journalOf(path)));

        const World world = readWorld(path);
        QCOMPARE(namesOf(world), "b town");
        QVERIFY(WorldChecker().check(world).empty());
        QVERIFY(!QFile::exists(folder_->path("a.yaml")));
        QVERIFY(QString::fromStdString(readFile(folder_->path("b.yaml"))).contains("# Home."));
    }
};

NAVKILN_TEST_SUITE(WorldFileTest)

} // namespace navkiln::test

#include "world_file_test.moc"
