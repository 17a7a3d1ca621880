#include "tests/core/runtime/game.h"
#include "tests/support/random_level.h"
#include "tests/support/random_world.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class RouterTest : public QObject {
    Q_OBJECT

    struct ShippedWorld {
        explicit ShippedWorld(const World& world) : files(world.levels.size()) {
            for (int level = 0; level < std::ssize(files); ++level) {
                files[level] = navBytes(world, level);
                levels.push_back(
                    owners.emplace_back(runtime::openMemory(files[level].data(), files[level].size())).get());
            }
            router = runtime::createRouter(levels.data(), levels.size());
        }

        std::vector<std::string> files;
        std::vector<runtime::LevelPtr> owners;
        std::vector<const navkiln_level*> levels;
        runtime::RouterPtr router;
    };

private slots:
    void legsAddUpToACheapestWay() {
        std::mt19937 random(4);
        int crossings = 0;
        for (int round = 0; round < 120; ++round) {
            const World world = randomWorld(random);
            const ShippedWorld shipped(world);
            const WorldMoves moves = referenceMoves(world);
            const LevelCell goal = std::next(moves.begin(), randomBelow(random, static_cast<int>(moves.size())))->first;
            navkiln_leg leg = NAVKILN_INIT(navkiln_leg);
            for (LevelCell here;; ++crossings) {
                const std::map<LevelCell, double> costs = referenceWorldCosts(moves, here);
                const double before = here == LevelCell() && leg.cell_count == 0 ? blockedCost : leg.cost;
                const navkiln_status status =
                    navkiln_next_portal(shipped.router.get(), shipped.levels[here.level], toC(here.cell),
                                        shipped.levels[goal.level], toC(goal.cell), &leg);
                QCOMPARE(status, costs.contains(goal) ? NAVKILN_OK : NAVKILN_NO_PATH);
                QVERIFY(status != NAVKILN_OK || (sameCost(leg.cost, costs.at(goal)) && leg.cost < before));
                if (leg.next_level == nullptr) {
                    QVERIFY(status != NAVKILN_OK || fromC(leg.cells[leg.cell_count - 1]) == goal.cell);
                    break;
                }
                here = {world.indexOf(navkiln_name_in_world(leg.next_level)), fromC(leg.arrival)};
            }
        }
        QVERIFY(crossings > 60);
    }

    void followsDoorsAndMarkers() {
        Level town = levelFromRows({"..."});
        town.doors = {{"gate", {{1, 0}}}};
        town.portals = {{"down", {{2, 0}}, {"b", std::nullopt, "foot"}, false, true, 4, "rope"}};
        Level cave = levelFromRows({".."});
        cave.markers = {{"foot", {1, 0}}};
        const ShippedWorld shipped(worldOf({town, cave}));
        navkiln_leg leg = NAVKILN_INIT(navkiln_leg);
        const auto ask = [&] {
            return navkiln_next_portal(shipped.router.get(), shipped.levels[0], {0, 0}, shipped.levels[1], {0, 0},
                                       &leg);
        };
        QCOMPARE(ask(), NAVKILN_OK);
        QCOMPARE(leg.portal, "down");
        QCOMPARE(leg.cost, 7.0);
        QCOMPARE(leg.arrival.x, 1);
        navkiln_set_door(shipped.owners[0].get(), "gate", 1);
        QCOMPARE(ask(), NAVKILN_NO_PATH);

        const Game alone(town);
        navkiln_portal portal = NAVKILN_INIT(navkiln_portal);
        QCOMPARE(
            navkiln_get_portal(alone.level.get(), navkiln_entry_name(alone.level.get(), NAVKILN_PORTAL, 0), &portal),
            NAVKILN_OK);
        QCOMPARE(portal.kind, NAVKILN_PORTAL_FORCED);
        QCOMPARE(portal.to_marker, "foot");
        QCOMPARE(portal.key, "rope");
        const navkiln_level* level = alone.level.get();
        QVERIFY(runtime::createRouter(&level, 1) == nullptr);
        QCOMPARE(navkiln_next_portal(shipped.router.get(), level, {}, level, {}, &leg), NAVKILN_INVALID_ARGUMENT);
    }
};

NAVKILN_TEST_SUITE(RouterTest)

} // namespace navkiln::test

#include "router_test.moc"
