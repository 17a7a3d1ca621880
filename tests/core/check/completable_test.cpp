#include "tests/core/check/findings.h"
#include "tests/support/random_level.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <set>

namespace navkiln::test {

/// The rules of keys and doors cell by cell, with every state spelt out.
class NaiveGame {
public:
    /// The cell, and a bit for each marker taken and then each door opened.
    using State = std::pair<Cell, unsigned>;

    explicit NaiveGame(const Level& level)
        : level_(level), graph_(referenceGraph(level)), ends_(referencePlaces(level, graph_, level.markers[1])) {
        Level unlinked = level;
        unlinked.links.clear();
        steps_ = referenceGraph(unlinked);
        std::map<State, std::vector<State>> before;
        for (std::set<std::pair<double, State>> waiting{{0, start()}}; !waiting.empty();) {
            const auto [cost, state] = waiting.extract(waiting.begin()).value();
            for (const auto& [cell, price] :
                 costs_.emplace(state, cost).second ? graph_.at(state.first) : Graph::mapped_type()) {
                if (const auto next = step(state, cell)) {
                    waiting.emplace(cost + price, *next);
                    before[*next].push_back(state);
                }
            }
        }
        std::vector<State> waiting;
        for (const auto& [state, cost] : costs_) {
            waiting.insert(waiting.end(), isWon(state) ? 1 : 0, state);
        }
        for (std::size_t at = 0; at < waiting.size(); ++at) {
            if (const State state = waiting[at]; winnable_.insert(state).second) {
                waiting.insert(waiting.end(), before[state].begin(), before[state].end());
            }
        }
    }

    std::string verdict() const {
        return winnable_.empty() ? "check-failed" : winnable_.size() < costs_.size() ? "softlock" : "check-passed";
    }
    bool isWon(const State& state) const { return std::ranges::count(ends_, state.first) > 0; }
    bool isLost(const State& state) const { return !winnable_.contains(state); }

    double cheapestLoss() const {
        double least = blockedCost;
        for (const auto& [state, cost] : costs_) {
            least = isLost(state) ? std::min(least, cost) : least;
        }
        return least;
    }

    /// Absent when a step is not allowed.
    std::optional<State> play(const std::vector<Cell>& cells) const {
        std::optional<State> state = start();
        for (std::size_t index = 1; state && index < cells.size(); ++index) {
            state = graph_.at(state->first).contains(cells[index]) ? step(*state, cells[index]) : std::nullopt;
        }
        return state;
    }

private:
    State start() const { return {level_.markers[0].at, 0}; }

    bool hasAbilities(const State& state, Cell cell) const {
        const auto holds = [&](const std::string& name) {
            for (std::size_t key = 2; key < level_.markers.size(); ++key) {
                if ((state.second >> key & 1U) != 0 && level_.markers[key].key == name) {
                    return true;
                }
            }
            return name.empty();
        };
        const auto isOpenLink = [&](const Link& link) {
            return link.from == state.first && link.to == cell && holds(link.key);
        };
        return holds(level_.terrainAt(cell).key) &&
               (steps_.at(state.first).contains(cell) || std::ranges::any_of(level_.links, isOpenLink));
    }

    std::optional<State> step(const State& state, Cell cell) const {
        unsigned done = state.second;
        const auto doorBit = [&](std::size_t door) { return 1U << (level_.markers.size() + door); };
        for (std::size_t door = 0; door < level_.doors.size(); ++door) {
            if (std::ranges::count(level_.doors[door].cells, cell) == 0 || (done & doorBit(door)) != 0) {
                continue;
            }
            int held = 0;
            for (std::size_t key = 0; key < level_.markers.size(); ++key) {
                held += (done >> key & 1U) != 0 && level_.markers[key].key == level_.doors[door].key ? 1 : 0;
            }
            for (std::size_t other = 0; other < level_.doors.size(); ++other) {
                held -= (done & doorBit(other)) != 0 && level_.doors[other].spendsKey &&
                                level_.doors[other].key == level_.doors[door].key
                            ? 1
                            : 0;
            }
            if (held <= 0) {
                return std::nullopt;
            }
            done |= doorBit(door);
        }
        for (std::size_t key = 2; key < level_.markers.size(); ++key) {
            done |= level_.markers[key].box().contains(cell) ? 1U << key : 0;
        }
        return isWon(state) || !hasAbilities(state, cell) ? std::nullopt : std::optional(State(cell, done));
    }

    const Level& level_;
    Graph graph_;
    Graph steps_; ///< Without the links.
    std::vector<Cell> ends_;
    std::map<State, double> costs_;
    std::set<State> winnable_;
};

class CompletableTest : public QObject {
    Q_OBJECT

    /// S and G are the ends. A small letter is a key, and its capital is a door that spends it.
    static Level game(std::vector<std::string> rows, Topology topology = Topology::Square4) {
        Level drawn{.markers = {{.name = "in"}, {.name = "out"}}};
        for (int y = 0; y < std::ssize(rows); ++y) {
            for (int x = 0; x < std::ssize(rows[y]); ++x) {
                const char glyph = std::exchange(rows[y][x], rows[y][x] == '#' ? '#' : '.');
                const std::string name = glyph + std::to_string(x + 1000 * y);
                if (glyph == 'S' || glyph == 'G') {
                    drawn.markers[glyph == 'G' ? 1 : 0].at = {x, y};
                } else if (glyph >= 'a') {
                    drawn.markers.push_back({name, {x, y}, MarkerKind::Key, {glyph}});
                } else if (glyph >= 'A') {
                    drawn.doors.push_back({name, {{x, y}}, {static_cast<char>(glyph - 'A' + 'a')}, true});
                }
            }
        }
        Level level = levelFromRows(rows, topology);
        level.markers = drawn.markers;
        level.doors = drawn.doors;
        level.checks = {{.name = "game", .expect = Expectation::Completable, .from = "in", .to = "out"}};
        return level;
    }

    static Finding verdictOn(const Level& level) {
        const std::vector<Finding> findings = checkLevel(level, {.showPasses = true});
        const auto found = std::ranges::find(findings, EntryRef{Section::Checks, "game"}, &Finding::entry);
        return found != findings.end() ? *found : Finding();
    }

    static Level randomGame(std::mt19937& random, Topology topology) {
        std::vector<std::string> rows{"..#..#..", "..#..#..", "########", "..#..#..", "..#..#.."};
        std::vector<Cell> gaps{{2, 0}, {5, 1}, {2, 4}, {5, 3}, {0, 2}, {4, 2}, {7, 2}};
        for (const Cell gap : gaps) {
            rows[gap.y][gap.x] = randomChoice(random, {'#', '.', '.', 'A', 'A', 'B', 'C'});
        }
        const auto floorCell = [&] {
            for (;;) {
                if (const Cell cell{randomBelow(random, 8), randomBelow(random, 5)}; rows[cell.y][cell.x] == '.') {
                    return cell;
                }
            }
        };
        for (const char glyph :
             {'S', 'G', 'a', randomChoice(random, {'a', 'b'}), randomChoice(random, {'a', 'b', 'c'})}) {
            const Cell cell = floorCell();
            rows[cell.y][cell.x] = glyph;
        }
        Level level = game(rows, topology);
        for (Door& door : level.doors) {
            door.spendsKey = randomBelow(random, 2) == 0;
        }
        for (int count = randomBelow(random, 3); count > 0; --count) {
            level.links.push_back(
                {std::to_string(count), randomCell(random, level.grid), randomCell(random, level.grid)});
        }
        return level;
    }

private slots:
    void gamesOnOneMapShareAFloodAndKeepTheirOwnVerdicts() {
        std::mt19937 random(2);
        for (int round = 0; round < 150; ++round) {
            Level level = randomGame(random, round % 3 == 0 ? Topology::HexOddR : Topology::Square4);
            level.checks.clear();
            for (int number = 0; number < 6; ++number) {
                const std::string name = "game-" + std::to_string(number);
                level.markers.push_back({name, randomCell(random, level.grid)});
                level.checks.push_back(
                    {.name = name,
                     .expect = Expectation::Completable,
                     .from = level.markers[randomBelow(random, static_cast<int>(level.markers.size()))].name,
                     .to = name});
            }
            const auto ruleOf = [](const std::vector<Finding>& findings, const Check& check) {
                const auto found = std::ranges::find(findings, EntryRef{Section::Checks, check.name}, &Finding::entry);
                return found == findings.end() ? "" : found->rule;
            };
            const std::vector<Finding> together = checkLevel(level);
            for (const Check& check : level.checks) {
                Level alone = level;
                alone.checks = {check};
                QCOMPARE(ruleOf(together, check), ruleOf(checkLevel(alone), check));
            }
        }
    }

    void agreesWithPlayingEveryGame() {
        std::mt19937 random(1);
        std::map<std::string, int> seen;
        for (int round = 0; round < 900; ++round) {
            const Level level = randomGame(random, round % 3 == 0 ? Topology::HexOddR : Topology::Square4);
            const NaiveGame naive(level);
            const Finding finding = verdictOn(level);
            QVERIFY2(finding.rule == naive.verdict(), qPrintable(QString::number(round)));
            ++seen[finding.rule];
            if (finding.rule == "check-failed") {
                continue;
            }
            const std::vector<Cell>& steps = *findFact<std::vector<Cell>>(finding.data, "steps");
            const auto end = naive.play(steps);
            QVERIFY(end && (finding.rule == "softlock" ? naive.isLost(*end) : naive.isWon(*end)));
            QVERIFY(finding.rule != "softlock" ||
                    sameCost(walkCost(referenceGraph(level), steps), naive.cheapestLoss()));
        }
        QVERIFY(seen["softlock"] > 20 && seen["check-failed"] > 20 && seen["check-passed"] > 20);
    }

    void agreesWithPlayingAmongFencesAreasAndAbilities() {
        std::mt19937 random(3);
        std::map<std::string, int> seen;
        for (int round = 0; round < 900; ++round) {
            Level level = randomGame(random, round % 3 == 0 ? Topology::HexOddR : Topology::Square4);
            addRandomFences(random, level, randomBelow(random, 4));
            level.terrains[1].key = "raft";
            for (int count = randomBelow(random, 5); count > 0; --count) {
                if (const Cell cell = randomCell(random, level.grid); cell != level.markers[0].at) {
                    level.cells.set(cell, 1);
                }
            }
            for (Link& link : level.links) {
                link.key = randomChoice(random, {"", "raft"});
            }
            level.markers.push_back({.name = "raft",
                                     .at = randomCell(random, level.grid),
                                     .kind = MarkerKind::Key,
                                     .key = "raft",
                                     .size = {1 + randomBelow(random, 2), 1}});
            level.markers[1].size = {1 + randomBelow(random, 2), 1 + randomBelow(random, 2)};
            level.markers[1].reach = randomChoice(random, {MarkerReach::Inside, MarkerReach::Beside});
            const NaiveGame naive(level);
            if (naive.isWon({level.markers[0].at, 0})) {
                continue;
            }
            const Finding finding = verdictOn(level);
            QVERIFY2(finding.rule == naive.verdict(), qPrintable(QString::number(round) + finding.message.c_str()));
            if (++seen[finding.rule]; finding.rule != "check-failed") {
                const auto end = naive.play(*findFact<std::vector<Cell>>(finding.data, "steps"));
                QVERIFY2(end && (finding.rule == "softlock" ? naive.isLost(*end) : naive.isWon(*end)),
                         qPrintable(QString::number(round)));
            }
        }
        QVERIFY(seen["softlock"] > 20 && seen["check-failed"] > 20 && seen["check-passed"] > 20);
    }

    void anAbilityIsNamedInTheOrderAndInTheExplanation() {
        Level level = game({"r.S...G"});
        level.terrains[1].key = "r";
        level.cells.set({4, 0}, 1);
        const Finding pass = verdictOn(level);
        QCOMPARE(pass.rule, "check-passed");
        QVERIFY2(says(pass, "r0") && says(pass, "road"), pass.message.c_str());
        level.markers[2].at = {5, 0};
        const Finding failure = verdictOn(level);
        QCOMPARE(failure.rule, "check-failed");
        QVERIFY2(says(failure, "r0") && says(failure, "road"), failure.message.c_str());
    }

    void namesTheKeyBehindItsOwnDoorAndMovesIt() {
        const Level level = game({"S.A.a.G"});
        const Finding finding = verdictOn(level);
        QVERIFY(says(finding, R"(door "A2", whose key "a4" lies behind that same door)"));
        QCOMPARE(verdictOn(fixedBy(level, finding.fixes.at(0))).rule, "check-passed");
        QVERIFY(says(verdictOn(game({"a.B.S.A.bG"})),
                     R"("a0" lies behind door "B2", whose key "b8" lies behind door "A6" again)"));
        QVERIFY(says(verdictOn(game({"S.A.G"})), "no marker gives its key"));
        QVERIFY(says(verdictOn(game({"SaA.A.G"})), "the keys run out"));
    }

    void aWastedKeyIsASoftlock() {
        const Level level = game({".A.aS.A.G"});
        const Finding finding = verdictOn(level);
        QVERIFY(says(finding, R"(spending key "a" on door "A1" after 3 steps)"));
        QCOMPARE(verdictOn(fixedBy(level, finding.fixes.at(0))).rule, "check-passed");
    }

    void aPassGivesTheOrderWithoutDetours() {
        const Finding finding = verdictOn(game({".C.c.b.A.aS.B.G"}));
        QVERIFY(*findFact<std::vector<std::string>>(finding.data, "order") ==
                (std::vector<std::string>{"a9", "A7", "b5", "B12"}));
    }

    void aLockedDoorIsAWallToTheCornerRule() {
        Level level = game({"S#", "AG"}, Topology::Square8);
        level.grid.corners = Corners::One;
        QCOMPARE(verdictOn(level).rule, "check-failed");
        level.grid.corners = Corners::Always;
        QCOMPARE(verdictOn(level).rule, "check-passed");
    }

    void aLargeAgentOpensADoorThatItCovers() {
        Level level = game({"S.a...G.", "....A..."});
        level.agents[0].size = 2;
        QCOMPARE(verdictOn(level).rule, "check-passed");
        level.markers.pop_back();
        QCOMPARE(verdictOn(level).rule, "check-failed");
    }

    void pastTheLimitItIsUndecidedAndAnError() {
        std::string keys = "S";
        std::string doors = "#";
        for (int door = 0; door < 257; ++door) {
            keys += "..";
            doors += "A#";
        }
        const Finding finding = verdictOn(game({keys + "aG", doors + "##"}));
        QVERIFY(finding.severity == Severity::Error && says(finding, "undecided"));
    }
};

NAVKILN_TEST_SUITE(CompletableTest)

} // namespace navkiln::test

#include "completable_test.moc"
