#include "core/check/world/check_world.h"
#include "core/formats/world/world_reader.h"
#include "tests/support/random_level.h"
#include "tests/support/random_world.h"
#include "tests/support/suite.h"

namespace navkiln::test {
namespace {

/// Every state of a game, one cell at a time.
class ReferenceWorldGame {
public:
    ReferenceWorldGame(const World& world, LevelCell goal) : world_(world), moves_(referenceMoves(world)) {
        std::multimap<State, State> before;
        std::set<State> seen{{}};
        std::vector<State> won;
        for (std::vector<State> waiting{{}}; !waiting.empty();) {
            const State state = waiting.back();
            waiting.pop_back();
            won.resize(won.size() + (state.first == goal ? 1 : 0), state);
            for (const WorldMove& move : state.first == goal ? std::vector<WorldMove>() : moves_.at(state.first)) {
                if (const auto next = after(state, move)) {
                    before.emplace(*next, state);
                    waiting.resize(waiting.size() + (seen.insert(*next).second ? 1 : 0), *next);
                }
            }
        }
        std::set<State> winnable;
        while (!won.empty()) {
            const State state = won.back();
            won.pop_back();
            for (auto [earlier, end] = winnable.insert(state).second ? before.equal_range(state)
                                                                     : std::pair(before.end(), before.end());
                 earlier != end; ++earlier) {
                won.push_back(earlier->second);
            }
        }
        verdict = winnable.empty() ? "check-failed" : winnable.size() < seen.size() ? "softlock" : "check-passed";
    }

    std::string verdict;

private:
    /// With the keys that were taken and the doors that were opened, each as its level and name.
    using Done = std::set<std::pair<int, std::string>>;
    using State = std::pair<LevelCell, Done>;

    bool holds(const Done& done, const std::string& key) const {
        int count = 0;
        for (const auto& [level, name] : done) {
            const Marker* marker = findNamed(world_.levels[level].level->markers, name);
            const Door* door = findNamed(world_.levels[level].level->doors, name);
            count += marker != nullptr ? static_cast<int>(marker->key == key)
                                       : -static_cast<int>(door->spendsKey && door->key == key);
        }
        return key.empty() || count > 0;
    }

    std::optional<State> after(const State& state, const WorldMove& move) const {
        Done done = state.second;
        if (!holds(done, move.key)) {
            return std::nullopt;
        }
        for (const auto& [index, cell] : move.entered) {
            const Level& level = *world_.levels[index].level;
            for (const Door& door : level.doors) {
                if (door.cells.front() == cell && !done.contains({index, door.name})) {
                    if (!holds(done, door.key)) {
                        return std::nullopt;
                    }
                    done.emplace(index, door.name);
                }
            }
            if (!holds(done, level.terrainAt(cell).key)) {
                return std::nullopt;
            }
            for (const Marker& marker : level.markers) {
                if (marker.at == cell) {
                    done.emplace(index, marker.name);
                }
            }
        }
        return State{move.to, done};
    }

    const World& world_;
    WorldMoves moves_;
};

} // namespace

class WorldGameTest : public QObject {
    Q_OBJECT

    static WorldFinding verdictOf(const World& world) {
        const std::vector<WorldFinding> all = WorldChecker().check(world);
        return *std::ranges::find_if(all,
                                     [](const WorldFinding& found) { return found.level < 0 && found.finding.entry; });
    }

    /// Doors spend red keys, and the raft is an ability.
    static void addLocks(std::mt19937& random, World& world, bool withFences) {
        for (int index = 0; index < std::ssize(world.levels); ++index) {
            Level level = *world.levels[index].level;
            level.fences = withFences ? level.fences : FenceLayer();
            const auto somewhere = [&] { return Cell{1 + randomBelow(random, 4), randomBelow(random, 4)}; };
            level.markers = {{"key", somewhere(), MarkerKind::Key, randomChoice<std::string>(random, {"red", "raft"})}};
            level.doors = {{"door", {somewhere()}, "red", randomBelow(random, 2) == 0}};
            findNamed(level.terrains, "mud")->key = randomBelow(random, 2) == 0 ? "raft" : "";
            for (Portal& portal : level.portals) {
                portal.key = randomBelow(random, 3) == 0 ? "raft" : "";
            }
            world.setLevel(index, std::make_shared<const Level>(level));
        }
    }

private slots:
    void verdictsMatchASearchOfEveryState() {
        std::mt19937 random(3);
        std::map<std::string, int> seen;
        for (int round = 0; round < 240; ++round) {
            World world = randomWorld(random);
            addLocks(random, world, round % 3 == 0);
            const LevelCell goal{1 + round % 3, {0, 0}};
            world.checks = {
                {{"win", Expectation::Completable}, std::nullopt, {world.levels[goal.level].name, goal.cell}}};
            const Finding finding = verdictOf(world).finding;
            QCOMPARE(finding.rule, ReferenceWorldGame(world, goal).verdict);
            ++seen[finding.rule];
        }
        QVERIFY(seen["softlock"] > 15 && seen["check-passed"] > 15 && seen["check-failed"] > 15);
    }

    void theSampleOpensUpWithAKeyFromAnotherLevel() {
        World world = readWorld(NAVKILN_SOURCE_DIR "/levels/lantern-isle/world.yaml");
        QCOMPARE(WorldChecker().check(world).size(), 1U);
        const Finding passed = verdictOf(world).finding;
        QCOMPARE(*findFact<std::vector<std::string>>(passed.data, "order"),
                 (std::vector<std::string>{"mine:brass-key", "headland:yard-gate"}));
        QVERIFY(passed.message.ends_with(
            R"(Open from the start: "harbour", "headland" and "mine". Then with "brass": "lighthouse".)"));

        const int index = world.levelNamed("mine");
        Level mine = *world.levels[index].level;
        mine.portals.front().key = "brass";
        findNamed(mine.markers, "brass-key")->at = {0, 0};
        world.setLevel(index, std::make_shared<const Level>(mine));
        QCOMPARE(*findFact<std::string>(verdictOf(world).finding.data, "reason"), "no-key");
    }

    void aPortalWithNoWayBackIsASoftlock() {
        Level town = levelFromRows({"..."});
        town.portals = {{"well", {{1, 0}}, {"b", Cell{1, 0}}}};
        World world = worldOf({town, levelFromRows({".."})});
        world.checks = {{{"win", Expectation::Completable}, std::nullopt, {"a", Cell{2, 0}}}};
        const WorldFinding found = verdictOf(world);
        QCOMPARE(
            found.finding.message,
            R"(Check "win" can be finished, but also lost: taking portal "well" from "a" to "b" after 2 steps leaves no way to "a:2,0".)");
        QCOMPARE(found.sceneLevel(), 1);
    }
};

NAVKILN_TEST_SUITE(WorldGameTest)

} // namespace navkiln::test

#include "world_game_test.moc"
