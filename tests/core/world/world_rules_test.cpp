#include "core/check/world/check_world.h"
#include "core/check/world/world_diff.h"
#include "core/search/joined/journey.h"
#include "core/world/arrangement.h"
#include "tests/support/random_level.h"
#include "tests/support/random_world.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class WorldRulesTest : public QObject {
    Q_OBJECT

    static Level room(const std::string& row, std::vector<Portal> portals = {}) {
        Level level = levelFromRows({row}, Topology::Square4);
        level.portals = std::move(portals);
        level.rules = {{"island", RuleSeverity::Off}};
        return level;
    }

    static Portal way(int column, const std::string& level, int toColumn = 0) {
        return {"to-" + level, {{column, 0}}, {level, Cell{toColumn, 0}}};
    }

    static std::vector<WorldFinding> findingsOf(const World& world, const std::string& rule) {
        std::vector<WorldFinding> found = WorldChecker().check(world);
        std::erase_if(found, [&](const WorldFinding& each) { return each.finding.rule != rule; });
        return found;
    }

    static QString factOf(const WorldFinding& found, const char* name) {
        return QString::fromStdString(*findFact<std::string>(found.finding.data, name));
    }

    static std::set<LevelCell> referenceTraps(const WorldMoves& moves, const std::map<LevelCell, double>& reached) {
        std::set<LevelCell> free;
        std::set<int> withWayOut;
        for (std::size_t before = 1; before != free.size();) {
            before = free.size();
            for (const auto& [place, ways] : moves) {
                for (const WorldMove& move : ways) {
                    if (!move.isFromAnywhere && (move.to.level != place.level || free.contains(move.to))) {
                        free.insert(place);
                        withWayOut.insert(place.level);
                    }
                }
            }
        }
        std::set<LevelCell> traps;
        for (const auto& [place, cost] : reached) {
            if (withWayOut.contains(place.level) && !free.contains(place)) {
                traps.insert(place);
            }
        }
        return traps;
    }

private slots:
    void findingsAndPathsMatchTheReference() {
        std::mt19937 random(1);
        std::size_t trapCount = 0;
        for (int round = 0; round < 150; ++round) {
            const World world = randomWorld(random);
            const WorldMoves moves = referenceMoves(world);
            const std::map<LevelCell, double> costs = referenceWorldCosts(moves, {});
            std::set<int> cutOff{0, 1, 2, 3};
            std::ranges::for_each(costs, [&](const auto& reached) { cutOff.erase(reached.first.level); });
            std::set<int> reported;
            std::set<LevelCell> traps;
            for (const WorldFinding& found : WorldChecker().check(world)) {
                if (found.finding.rule == "level-unreachable") {
                    reported.insert(found.level);
                }
                for (const Cell cell : found.finding.rule == "trap" ? found.finding.cells : std::vector<Cell>()) {
                    traps.insert({found.level, cell});
                }
            }
            QCOMPARE(reported, cutOff);
            QVERIFY(traps == referenceTraps(moves, costs));
            trapCount += traps.size();

            WorldCache cache;
            const WorldGrids grids(world, cache);
            JourneyFinder finder(grids.joined());
            for (const auto& [goal, ways] : moves) {
                const Journey journey = finder.find({}, goal.level, std::array{goal.cell});
                QVERIFY(sameCost(journey.cost, costs.contains(goal) ? costs.at(goal) : blockedCost));
                double sum = 0;
                std::ranges::for_each(journey.legs, [&](const Leg& leg) { sum += leg.cost; });
                QVERIFY(!journey.found() ||
                        (sameCost(sum, journey.cost) && journey.legs.back().cells.back() == goal.cell));
            }
        }
        QVERIFY(trapCount > 100);
    }

    void aBrokenPortalSaysWhy() {
        Portal toMarker = way(3, "b");
        toMarker.to = {"b", std::nullopt, "well"};
        const auto found =
            findingsOf(worldOf({room("....", {way(0, "B"), way(1, "b", 9), way(2, "b", 1), toMarker}), room(".#")}),
                       "portal-broken");
        QStringList reasons;
        std::ranges::transform(found, std::back_inserter(reasons),
                               [](const WorldFinding& each) { return factOf(each, "reason"); });
        QCOMPARE(reasons, (QStringList{"missing-level", "off-map", "blocked", "missing-marker"}));
        QVERIFY(found[0].finding.message.ends_with(R"(there is no level "B", only "b".)"));
    }

    void aPortalThatOnlyAnotherAgentCanTakeIsNotBroken() {
        Level lake = room("#.");
        lake.agents.push_back({"ghost", 1, {{"wall", 1}}});
        const World world = worldOf({room("..", {way(1, "b")}), lake});
        QVERIFY(findingsOf(world, "portal-broken").empty());
        QCOMPARE(factOf(findingsOf(world, "portal-unreachable").at(0), "reason"), "blocked");
    }

    void levelsThatAreCutOffFoldUnderTheirCause() {
        World world = worldOf(
            {room(".#.", {way(2, "d")}), room("..", {way(1, "c")}), room("."), room("..", {way(1, "b")}), room(".")});
        std::vector<WorldFinding> found = findingsOf(world, "level-unreachable");
        QCOMPARE(found.size(), 4U);
        QCOMPARE(found[2].folded, (std::vector<std::string>{"b", "c"}));
        QVERIFY(found[0].isFolded && found[1].isFolded && !found[3].isFolded);
        QCOMPARE(
            found[2].finding.message,
            R"(The start does not reach "d": portal "to-d" on "a" fails, since no way from the start leads onto [2, 0].)");
        QCOMPARE(found[2].sceneLevel(), 0);

        world.accepted = {acceptanceFor(world, found[2], "A ferry goes there")};
        found = findingsOf(world, "level-unreachable");
        QCOMPARE(std::ranges::count_if(found, [](const WorldFinding& each) { return each.finding.isAccepted(); }), 3);
        world.rules = {{"level-unreachable", RuleSeverity::Off}};
        QVERIFY(findingsOf(world, "level-unreachable").empty());
    }

    void arrivalsAreSpawnsAndKeysCrossLevels() {
        Level cave = room(".#..");
        cave.rules.clear();
        cave.markers = {{"chest", {0, 0}}, {"coin", {3, 0}, MarkerKind::Key, "gold"}};
        Level town = room("...", {way(2, "b", 2)});
        town.doors = {{"gate", {{1, 0}}, "gold"}, {"vault", {{0, 0}}, "iron"}};
        const World world = worldOf({town, cave});
        QCOMPARE(factOf(findingsOf(world, "marker-unreachable").at(0), "marker"), "chest");
        QCOMPARE(findingsOf(world, "island").size(), 1U);
        QVERIFY(findingsOf(world, "key-without-door").empty());
        QCOMPARE(findingsOf(world, "door-without-key").size(), 1U);
    }

    void aGoalIsJudgedWithThePortals() {
        Level halves = room("..#..", {way(1, "b")});
        halves.markers = {{"camp", {0, 0}, MarkerKind::Spawn}, {"prize", {4, 0}, MarkerKind::Goal}};
        QVERIFY(findingsOf(worldOf({halves, room("..", {way(1, "a", 3)})}), "goal-unreachable").empty());
        QCOMPARE(findingsOf(worldOf({halves, room("..", {way(1, "a", 0)})}), "goal-unreachable").size(), 1U);

        Level hall = room(".....", {way(2, "b")});
        hall.markers = halves.markers;
        QVERIFY(findingsOf(worldOf({hall, room("..", {way(1, "a")})}), "goal-unreachable").empty());
        hall.portals.front().forced = true;
        QCOMPARE(factOf(findingsOf(worldOf({hall, room("..", {way(1, "a")})}), "goal-unreachable").at(0), "goal"),
                 "prize");
    }

    void aLargeAgentCrossesNoEdgeAndIsToldSo() {
        World world = worldOf({levelFromRows({"..", ".."}), levelFromRows({"..", ".."})});
        world.isJoined = true;
        world.levels[0].position = {Cell{0, 0}};
        world.levels[1].position = {Cell{2, 0}};
        QVERIFY(findingsOf(world, "level-unreachable").empty());
        world.agents = {{"cart", 2}};
        QCOMPARE(findingsOf(world, "level-unreachable").size(), 1U);
        QVERIFY(findingsOf(world, "world-agents").at(0).finding.message.ends_with("crosses no joined edge."));
    }

    void checksHoldAcrossLevels() {
        Level town = room("...", {way(2, "b")});
        town.doors = {{"gate", {{1, 0}}}};
        World world = worldOf({town, room(".~")});
        const Destination end{"b", Cell{1, 0}};
        world.checks = {{{.name = "near", .maxCost = 6}, std::nullopt, end},
                        {{.name = "shut", .expect = Expectation::Unreachable, .closed = {"a:gate"}}, std::nullopt, end},
                        {{.name = "too-far", .maxCost = 5}, std::nullopt, end},
                        {{.name = "back"}, end, world.start},
                        {{.name = "typo", .closed = {"a:gaet"}}, std::nullopt, end}};
        QStringList failures;
        for (const WorldFinding& found : findingsOf(world, "check-failed")) {
            failures << factOf(found, "check") + " " + factOf(found, "reason");
        }
        QCOMPARE(failures, (QStringList{"too-far over-budget", "back no-path", "typo unknown-name"}));
    }

    void anEditIsCheckedOnItsOwnLevelAlone() {
        World world = worldOf({room("..", {way(1, "b")}), room("...", {way(2, "c")}), room("..")});
        WorldChecker checker;
        QVERIFY(checker.check(world).empty());
        world.setLevel(1, std::make_shared<const Level>(room(".#.", {way(2, "c")})));
        QCOMPARE(checker.check(world).size(), 3U);
        QCOMPARE(checker.gridsBuilt(), 4U);
        QCOMPARE(checker.levelsChecked(), 4U);
    }

    void aDiffSaysWhatIsCutOff() {
        Level hall = room("....", {way(3, "c")});
        hall.markers = {{"well", {2, 0}}};
        const World open = worldOf({room("..", {way(1, "b")}), hall, room("..")});
        hall.cells.set({1, 0}, indexOfNamed(hall.terrains, "wall"));
        World walled = open;
        walled.setLevel(1, std::make_shared<const Level>(hall));
        const WorldDiff diff = diffWorlds(open, walled);
        QCOMPARE(diff.edited, std::vector<std::string>{"b"});
        QCOMPARE(diff.lost.levels, std::vector<std::string>{"c"});
        QCOMPARE(diff.lost.markers, std::vector<std::string>{"b:well"});
        QCOMPARE(diff.lost.portals, std::vector<std::string>{"b:to-c"});
        QCOMPARE(diff.lost.cells.at("b"), 2U);
        QCOMPARE(diff.newErrors.size(), 2U);
        QCOMPARE(diffWorlds(walled, open).gained.levels, diff.lost.levels);
    }

    void arrangedLevelsDoNotOverlap() {
        std::mt19937 random(2);
        for (int round = 0; round < 50; ++round) {
            World world = randomWorld(random);
            world.levels[round % 4].position.reset();
            const std::vector<CellRect> boxes = arrange(world);
            for (std::size_t level = 0; level < boxes.size(); ++level) {
                QVERIFY(!world.levels[level].position ||
                        world.levels[level].position->corner == boxes[level].topLeft());
                QCOMPARE(std::ranges::count_if(
                             boxes, [&](CellRect other) { return !other.intersected(boxes[level]).empty(); }),
                         1);
            }
        }
    }
};

NAVKILN_TEST_SUITE(WorldRulesTest)

} // namespace navkiln::test

#include "world_rules_test.moc"
