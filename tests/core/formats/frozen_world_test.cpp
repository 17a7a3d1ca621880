#include "core/check/world/check_world.h"
#include "core/formats/world/world_reader.h"
#include "core/runtime/include/navkiln/runtime.hpp"
#include "tests/support/source_folder.h"
#include "tests/support/suite.h"

namespace navkiln::test {

/// Format 1 of the world file and of all that it can refer to.
class FrozenWorldTest : public QObject {
    Q_OBJECT

    const std::string folder_ = NAVKILN_SOURCE_DIR "/tests/fixtures/world-1/";

    World world() const { return readWorld(QString::fromStdString(folder_ + "world.yaml")); }
    Level level(const std::string& name) const {
        const World whole = world();
        return *whole.levels[whole.levelNamed(name)].level;
    }

private slots:
    void theWorldFileOpensWhole() {
        const World whole = world();
        QCOMPARE(whole.name, "Two Fields");
        QCOMPARE(whole.levels.size(), 3U);
        QCOMPARE(placeText(whole.start), "farm:gate");
        QCOMPARE(whole.agentNamed({}).costs.at("pond"), 2);
        QVERIFY(whole.isJoined && whole.levels[0].position.value_or(LayoutPosition()).corner == Cell(5, 0));
        QCOMPARE(whole.portals.size(), 2U);
        QCOMPARE(whole.portals[0].portal.key, "iron");
        QCOMPARE(whole.portals[1].portal.cost, 20);
        QCOMPARE(whole.checks.size(), 2U);
        QCOMPARE(whole.rules.size(), 1U);
        QStringList rules;
        for (const WorldFinding& found : WorldChecker().check(whole)) {
            QVERIFY2(found.finding.severity != Severity::Error, found.finding.message.c_str());
            rules << QString::fromStdString(found.finding.rule);
        }
        QVERIFY(rules.contains("check-passed") && rules.contains("portal-broken"));
    }

    void aLevelHasItsDefinitionsFencesAndAreas() {
        const Level farm = level("farm");
        QCOMPARE(costsOf(farm), "1 1 1 1 1|1 1 1 8 1|1 # # 1 1");
        QCOMPARE(barredOf(farm), "1,0>1,1 1,1>1,0 3,1>3,0");
        QVERIFY(farm.agents.at(1).ignoresFences);
        QCOMPARE(farm.classes.at(0).name, "chest");
        QCOMPARE(farm.tilesets.at(0).image, "builtin:meadow");
        QVERIFY(farm.markers.at(0).size == Cell(1, 2) && farm.markers.at(2).reach == MarkerReach::Beside);
    }

    void theRulesReadTheMapAsBefore() {
        const Level yard = level("yard");
        QCOMPARE(costsOf(yard), "1 1 1 1|# 1 # 1|1 1 1 1");
        QCOMPARE(barredOf(yard), "1,0>2,0 2,0>1,0 0,1>1,1 2,1>1,1 1,2>1,1");
        QCOMPARE(placeText(yard.portals.at(0).to), "cellar:1,1");
    }

    void itsNavFilesStillRoute() {
        std::vector<api::Level> levels;
        for (const char* name : {"farm", "barn", "yard"}) {
            const api::Result<api::Level> opened = api::Level::open((folder_ + "nav/" + name + ".nav").c_str());
            QVERIFY2(opened, name);
            levels.push_back(*opened);
        }
        QCOMPARE(levels[0].property(NAVKILN_MARKER, "hoard", "gold"), "10");
        QCOMPARE(levels[0].markerLayer("hoard"), "treasure");
        QVERIFY(levels[2].tileLayer("Ground"));
        api::Router router = *api::Router::create(levels, "swimmer");
        QCOMPARE(router.nextPortal(levels[0], {0, 0}, levels[2], {3, 2})->cost, 15);
    }
};

NAVKILN_TEST_SUITE(FrozenWorldTest)

} // namespace navkiln::test

#include "frozen_world_test.moc"
