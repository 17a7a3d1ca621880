#include "core/bake/bake.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace navkiln::test {
namespace {

using NamedEdits = std::vector<std::pair<const char*, std::function<void(Level&)>>>;

/// Forest is defined but not painted; "spare", "idle" and "hatch" are used by nothing baked.
Level furnishedLevel() {
    Level level = levelFromRows({"..~~..", "======", "..#..."});
    level.agents = {{.name = "scout"}, {.name = "idle", .size = 2}};
    level.markers = {{"a", {0, 0}}, {"b", {5, 2}}, {"spare", {1, 0}}};
    level.doors = {{"gate", {{3, 2}}}, {"hatch", {{4, 0}}}};
    level.links = {{"chute", {5, 0}, {0, 2}, 4}};
    level.fields = {{"home", {"a", "b"}, "", {"gate"}}};
    level.routes = {{"trip", {"a", "b"}}};
    return level;
}

void expectStateAfter(const NamedEdits& edits, BakeState expected) {
    const Bake bake = bakeLevel(furnishedLevel()).bake;
    for (const auto& [name, edit] : edits) {
        Level level = furnishedLevel();
        edit(level);
        QVERIFY2(level != furnishedLevel() && bakeState(level, &bake) == expected, name);
    }
}

class BakeStateTest : public QObject {
    Q_OBJECT

private slots:
    void staysFreshThroughEditsThatNavigationIgnores() {
        const NamedEdits edits{
            {"name", [](Level& level) { level.name = "Other"; }},
            {"colour", [](Level& level) { level.terrains[0].color = 0x102030; }},
            {"glyph", [](Level& level) { level.terrains[0].glyph = "_"; }},
            {"terrain's name", [](Level& level) { level.terrains[0].name = "grass"; }},
            {"unpainted terrain", [](Level& level) { findNamed(level.terrains, "forest")->cost = 9; }},
            {"search", [](Level& level) { level.search.weight = 3; }},
            {"tiles", [](Level& level) { level.tileLayers.push_back({"decor"}); }},
            {"check", [](Level& level) { level.checks.push_back({.name = "ok", .from = "a", .to = "b"}); }},
            {"unused marker", [](Level& level) { level.markers[2].at.x = 4; }},
            {"unused agent", [](Level& level) { level.agents[1].costs["mud"] = 1; }},
            {"open door", [](Level& level) { level.doors[1].cells.clear(); }},
            {"link's name", [](Level& level) { level.links[0].name = "slide"; }},
            {"order of goals", [](Level& level) { std::ranges::reverse(level.fields[0].goals); }},
            {"naming the first agent", [](Level& level) { level.fields[0].agent = "scout"; }},
            {"order of terrains",
             [](Level& level) {
                 std::ranges::reverse(level.terrains);
                 level.cells.transform([&](std::uint8_t terrain) { return level.terrains.size() - 1 - terrain; });
             }},
            {"a terrain of the same cost",
             [](Level& level) {
                 level.terrains.push_back({"sand", "s", 1});
                 level.cells.set({1, 0}, static_cast<std::uint8_t>(level.terrains.size() - 1));
             }},
        };
        expectStateAfter(edits, BakeState::Fresh);
    }

    void goesStaleThroughEditsThatMatter() {
        const NamedEdits edits{
            {"cell", [](Level& level) { level.cells.set({5, 0}, 1); }},
            {"cost", [](Level& level) { level.terrains[1].cost = 0.51; }},
            {"topology", [](Level& level) { level.grid.topology = Topology::Square4; }},
            {"corners", [](Level& level) { level.grid.corners = Corners::One; }},
            {"diagonal", [](Level& level) { level.grid.diagonalCost = 1.5; }},
            {"agent's size", [](Level& level) { level.agents[0].size = 2; }},
            {"agent's cost", [](Level& level) { level.agents[0].costs["mud"] = 1; }},
            {"first agent", [](Level& level) { std::ranges::reverse(level.agents); }},
            {"used marker", [](Level& level) { level.markers[1].at.x = 4; }},
            {"closed door", [](Level& level) { level.doors[0].cells[0].x = 4; }},
            {"link's cost", [](Level& level) { level.links[0].cost = 5; }},
            {"link's way back", [](Level& level) { level.links[0].twoWay = true; }},
            {"field's name", [](Level& level) { level.fields[0].name = "base"; }},
            {"field's doors", [](Level& level) { level.fields[0].closed.clear(); }},
            {"route's order", [](Level& level) { std::ranges::reverse(level.routes[0].via); }},
            {"loop", [](Level& level) { level.routes[0].loop = true; }},
            {"smooth", [](Level& level) { level.routes[0].smooth = true; }},
            {"no route", [](Level& level) { level.routes.clear(); }},
        };
        expectStateAfter(edits, BakeState::Stale);
    }

    void noticesAnEditInAnyPartOfAWideMap() {
        Level level = levelFromRows({std::string(130, '.')});
        level.markers = {{"a", {0, 0}}};
        level.fields = {{"home", {"a"}}};
        const Bake bake = bakeLevel(level).bake;
        for (int x = 0; x < level.grid.width; ++x) {
            Level edited = level;
            edited.cells.set({x, 0}, 1);
            QCOMPARE(bakeState(edited, &bake), BakeState::Stale);
        }
    }

    void noticesChangedContents() {
        const Level level = furnishedLevel();
        std::vector<Bake> bakes(4, bakeLevel(level).bake);
        bakes[0].fields[0].data.back() ^= 1;
        bakes[1].routes[0].cost += 1e-9;
        bakes[2].routes[0].cells[1].y ^= 1;
        bakes[3] = {};
        for (const Bake& bake : bakes) {
            QCOMPARE(bakeState(level, &bake), BakeState::Stale);
        }
    }

    void aLevelWithNothingToBakeCanBeFresh() {
        const Level level = levelFromRows({".."});
        const Bake bake = bakeLevel(level).bake;
        QCOMPARE(bakeState(level, nullptr), BakeState::None);
        QCOMPARE(bakeState(level, &bake), BakeState::Fresh);
    }
};

} // namespace

NAVKILN_TEST_SUITE(BakeStateTest)

} // namespace navkiln::test

#include "bake_state_test.moc"
