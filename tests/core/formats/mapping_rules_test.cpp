#include "core/formats/mapping/rule_drafts.h"
#include "tests/support/source_folder.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class MappingRulesTest : public QObject {
    Q_OBJECT

    SourceFolder folder_;

    /// Tile 1 is plain, 2 is deep water, 3 a ledge, 4 has an empty `enter_from`, and 5 the class `gate`.
    static QString tiles() {
        return tmxTileset("<tile id='1'>" + tmxProperties({{"depth", "3"}}) + "</tile><tile id='2'>" +
                          tmxProperties({{"enter_from", "left"}}) + "</tile><tile id='3'>" +
                          tmxProperties({{"enter_from", ""}}) + "</tile><tile id='4' class='gate'>" +
                          tmxProperties({{"lock", "red"}}) + "</tile>");
    }

    static QString object(const QString& attributes, const TmxProperties& properties = {}) {
        return "<objectgroup name='things'><object " + attributes + ">" + tmxProperties(properties) +
               "</object></objectgroup>";
    }

    Imported ruled(const QString& body, const std::string& rules) const {
        return folder_.imported("town.tmx", tmx(tiles() + body),
                                {.mapping = readMapping(folder_.writeBytes("rules.yaml", "rules:\n" + rules))});
    }

    QString refusalOf(const std::string& rules, const QString& body = {}) const try {
        ruled(body, rules);
        return {};
    } catch (const FileError& error) {
        return error.what();
    }

private slots:
    void initTestCase() { folder_.writeImage("art.png", {64, 64}, 0xFF336699); }

    void aTerrainThatNoCellUsesIsKept() {
        const Level level = ruled({}, "- {tile: x, terrain: wall}\nterrains: {lava: {glyph: L, cost: 9}}\n").level;
        QCOMPARE(level.terrains.back().name, "lava");
        QCOMPARE(level.terrains.back().cost, 9);
    }

    void aLaterRuleReplacesTerrainAndSides() {
        const QString layers = tmxLayer("sea", "2,2,2,1,1,1") + tmxLayer("deck", "0,3,0,0,0,0");
        const std::string water = "- {tile: '*', where: {depth: '[1-9]'}, terrain: water}\n";
        QCOMPARE(costsOf(ruled(layers, water).level), "# # #|1 1 1");
        const std::string bridge = water + "- {layer: deck, terrain: floor, enter: down}\n";
        QCOMPARE(costsOf(ruled(layers, bridge).level), "# 1 #|1 1 1");
        const Level level = ruled(layers, bridge + "- {tile: 'art:2', enter: $enter_from}\n").level;
        QCOMPARE(barredOf(level), "2,0>1,0 1,1>1,0");
    }

    void anEmptyValueIsNoSideAndAMissingOneSaysNothing() {
        const Level level = ruled(tmxLayer("a", "4,1,1,1,1,1"), "- {tile: '*', enter: $enter_from}\n").level;
        QCOMPARE(barredOf(level), "1,0>0,0 0,1>0,0");
    }

    void sidesMayBeBarredOneWayOrTurnWithTheirTile() {
        QCOMPARE(barredOf(ruled(tmxLayer("a", "1,3,1,1,1,1"), "- {tile: '*:2', no_exit: S}\n").level), "1,0>1,1");
        const QString flipped = tmxLayer("a", "1,2147483651,1,1,1,1");
        QCOMPARE(barredOf(ruled(flipped, "- {tile: '*:2', no_enter: W}\n").level), "0,0>1,0");
        QCOMPARE(barredOf(ruled(flipped, "- {tile: '*:2', no_enter: W, turns: true}\n").level), "2,0>1,0");
    }

    void theFirstCaseThatFitsApplies() {
        const std::string rule = "- {layer: a, cases: [{tile: '*:0', nothing: true}, {where: {depth: '*'}, cost: "
                                 "$depth}, {terrain: wall}]}\n";
        QCOMPARE(costsOf(ruled(tmxLayer("a", "1,2,3,0,1,5"), rule).level), "1 3 #|1 1 #");
    }

    void tilesThatTouchMakeOneDoor() {
        const Level level = ruled(tmxLayer("a", "5,1,5,5,1,1"), "- {tile: gate, door: true, key: $lock}\n").level;
        QCOMPARE(level.doors.size(), 2U);
        QCOMPARE(level.doors[0].cells.size(), 2U);
        QCOMPARE(level.doors[1].key, "red");
    }

    void eachPropertyThatMatchesMakesAPortal() {
        const std::string rule = R"(- {object: event, each: {'act*': 'go (?<map>\S+) (?<x>\d+),(?<y>\d+)'}, cases: [)"
                                 "{unless: {'cond*': here}, portal: {level: $map, at: [$x, $y], anywhere: true}},"
                                 "{portal: {level: $map, at: [$x, $y], forced: true}}]}\n";
        const QString box = "class='event' x='16' y='0' width='32' height='16'";
        const Level level =
            ruled(
                object(box,
                       {{"act1", "go maps/cave.tmx 4,5"}, {"act2", "sing"}, {"act3", "go inn 1,2"}, {"cond1", "here"}}),
                rule)
                .level;
        QCOMPARE(level.portals.size(), 2U);
        QVERIFY(level.portals[0].to == (Destination{"cave", Cell{4, 5}}));
        QVERIFY(level.portals[1].cells == (std::vector<Cell>{{1, 0}, {2, 0}}));
        QVERIFY(level.portals[1].forced);
        QVERIFY(ruled(object(box, {{"act1", "go inn 1,2"}}), rule).level.portals.at(0).anywhere);
    }

    void aPortalLeadsToPixelsOrAName() {
        const QString door =
            object("class='door' x='0' y='0' width='16' height='16'", {{"to", "inn"}, {"px", "40 17"}});
        QVERIFY(ruled(door, "- {object: door, portal: {level: $to, pixels: $px}}\n").level.portals.at(0).to ==
                (Destination{"inn", Cell{2, 1}}));
        const Level level =
            ruled(door, "- {object: door, named: from-$to, portal: {level: $to, marker: from-$this_map}}\n").level;
        QCOMPARE(level.portals.at(0).to.marker, "from-town");
        QCOMPARE(level.markers.at(0).name, "from-inn");
        const Level locked = ruled(door, "- {object: door, key: pass, portal: {level: a, marker: b}}\n").level;
        QCOMPARE(locked.portals.at(0).key, "pass");
        QVERIFY(locked.markers.empty());
        const Imported lost = ruled(door, "- {object: door, portal: {level: $map, marker: a}}\n");
        QVERIFY(lost.level.portals.empty());
        QVERIFY(hasNote(lost, "line 2 makes no portal"));
    }

    void aMappingSaysHowDiagonalsWork() {
        const Level level = ruled({}, "  []\ncorners: always\ndiagonal_cost: 1\n").level;
        QVERIFY(level.grid.corners == Corners::Always);
        QCOMPARE(level.grid.diagonalCost, 1.0);
        QVERIFY(refusalOf("  []\ndiagonal_cost: 3\n").contains("rules.yaml:3"));
        // What the mapping does not say stays as the level has it.
        const QString path = folder_.path("town.tmx");
        folder_.writeBytes("rules.yaml", "corners: one\n");
        const Level again = levelFromSource(readSource(path), path, importOptionsOf(level), &level).level;
        QVERIFY(again.grid.corners == Corners::One);
        QCOMPARE(again.grid.diagonalCost, 1.0);
    }

    void aRuleMayLeaveAloneTheCellsOfALayer() {
        const QString body = tmxLayer("shut", "1,1,1,1,1,1") + tmxLayer("Open", "0,1,0,0,0,0", "visible='0'") +
                             object("class='swap' x='0' y='0' width='48' height='16'", {{"with", "open"}});
        const std::string walls = "- {layer: shut, terrain: wall}\n";
        const Imported swapped = ruled(body, walls + "- {object: swap, terrain: floor, door: true, except: $with}\n");
        QCOMPARE(costsOf(swapped.level), "1 # 1|# # #");
        QCOMPARE(swapped.level.doors.at(0).cells.size(), 2U);
        QVERIFY(!hasNote(swapped, "Hidden layers"));
        QCOMPARE(costsOf(ruled(body, "- {layer: shut, terrain: wall, except: open}\n").level), "# 1 #|# # #");
        const Imported lost = ruled(body, walls + "- {object: swap, terrain: floor, except: things}\n");
        QCOMPARE(costsOf(lost.level), "# # #|# # #");
        QVERIFY(hasNote(lost, "finds no layer of cells \"things\""));
    }

    void onlyAClearNameMakesASpawn() {
        const auto kindOf = [&](const QString& attributes, const std::string& more = {}) {
            const Marker marker = ruled(object(attributes + " x='8' y='8'"), "  []\n" + more).level.markers.at(0);
            return QString::fromStdString(nameOf(marker.kind) + " " + nameOf(marker.reach));
        };
        QCOMPARE(kindOf("name='PlayerStart'"), "spawn inside");
        QCOMPARE(kindOf("name='move player'"), "point none");
        QCOMPARE(kindOf("name='Scorpion' class='spawn'"), "point none");
        QCOMPARE(kindOf("name='PlayerStart'", "guess: false\n"), "point none");
    }

    void notesSayWhatWasDecided() {
        const Imported guessed = ruled(tmxLayer("Walls", "1,0,0,0,0,0") + tmxLayer("a", "0,2,2,5,0,0") +
                                           tmxLayer("secret", "0,0,0,0,0,1", "visible='0'"),
                                       "- {layer: roof, terrain: wall}\n");
        QVERIFY(hasNote(guessed, "Taken for walls by name: the layer \"Walls\" (1)"));
        QVERIFY(hasNote(guessed, "not read: \"depth\" (2)"));
        QVERIFY(hasNote(guessed, "\"gate\" (1)"));
        QVERIFY(hasNote(guessed, "Hidden layers that gave no terrain: \"secret\""));
        QVERIFY(hasNote(guessed, "The rule at line 2 matched nothing"));
        QVERIFY(hasNote(ruled(tmxLayer("meta", "1,0,0,0,0,0", "visible='0'"), "  []\n"),
                        "Nothing on this map blocks. If its walls are in \"meta\""));
    }

    void aLevelRefersToItsRules() {
        const Level level = ruled(tmxLayer("a", "2,1,1,1,1,1"), "- {tile: '*:1', terrain: wall}\n").level;
        QCOMPARE(level.source->rules, folder_.path("rules.yaml").toStdString());
        folder_.writeBytes("rules.yaml", "rules: [{tile: '*:0', terrain: mud}]\n");
        QVERIFY(sourceHash(*level.source) != level.source->hash);
        const QString path = folder_.path("town.tmx");
        QCOMPARE(costsOf(levelFromSource(readSource(path), path, importOptionsOf(level), &level).level), "1 3 3|3 3 3");
    }

    void aFaultyRuleIsRefusedWithItsLine_data() {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("cause");
        QTest::newRow("typo") << "{tile: a, terain: wall}" << "terrain";
        QTest::newRow("no selector") << "{terrain: wall}" << "selects nothing";
        QTest::newRow("no effect") << "{tile: a}" << "gives nothing";
        QTest::newRow("pattern") << "{tile: 'a(', terrain: wall}" << "is no pattern";
        QTest::newRow("long") << "{tile: " + QString(1001, 'a') + ", terrain: wall}" << "longer than";
        QTest::newRow("slow") << "{layer: '(a+)+[bc]', terrain: wall}" << "too many steps";
        QTest::newRow("no place") << "{tile: a, portal: {level: b}}" << "needs one of";
    }
    void aFaultyRuleIsRefusedWithItsLine() {
        QFETCH(QString, rule);
        QFETCH(QString, cause);
        const QString said = refusalOf("- " + rule.toStdString() + "\n", tmxLayer(QString(40, 'a'), "1,1,1,1,1,1"));
        QVERIFY2(said.contains("rules.yaml:2:") && said.contains(cause), qPrintable(said));
    }

    void everyDraftIsARuleThatMatches() {
        const QString path = folder_.write("town.tmx", tmx(tiles() + tmxLayer("a (old) *", "1,2,3,4,5,1") +
                                                           object("class='x: [y]' x='0' y='0' width='16' height='16'",
                                                                  {{"to map", "#1"}, {"n", "1"}})));
        const SourceMap source = readSource(path);
        const std::vector<RuleSubject> subjects = ruleSubjectsOf(source);
        QCOMPARE(subjects.size(), 15U);
        for (const RuleSubject& subject : subjects) {
            for (const RuleDraft& draft : subject.drafts) {
                const Mapping mapping = parseMapping(withRule("# Ours.\nguess: false", draft.rule), "m.yaml");
                QVERIFY2(!hasNote(levelFromSource(source, path, {.mapping = mapping}), "matched nothing"),
                         draft.rule.c_str());
            }
        }
    }

    void theExampleMappingsAreRead() {
        QCOMPARE(readMapping(NAVKILN_SOURCE_DIR "/docs/examples/mappings/mana-world.yaml").rules.size(), 2U);
        const Level level =
            folder_
                .imported("a.tmx", tmx(tiles() + tmxLayer("a", "1,3,1,4,1,1")),
                          {.mapping = readMapping(NAVKILN_SOURCE_DIR "/docs/examples/mappings/tuxemon.yaml")})
                .level;
        QCOMPARE(costsOf(level), "1 1 1|# 1 1");
        QCOMPARE(barredOf(level), "2,0>1,0 1,1>1,0");
    }
};

NAVKILN_TEST_SUITE(MappingRulesTest)

} // namespace navkiln::test

#include "mapping_rules_test.moc"
