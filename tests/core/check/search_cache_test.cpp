#include "core/bake/search_context.h"
#include "core/level/edits/level_change.h"
#include "tests/core/check/findings.h"
#include "tests/support/busy_level.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

#include <future>

namespace navkiln::test {

class SearchCacheTest : public QObject {
    Q_OBJECT

    static QStringList report(const Level& level, const std::shared_ptr<SearchCache>& cache = {}) {
        QStringList lines;
        for (const Finding& finding : checkLevel(level, {.showPasses = true, .cache = cache})) {
            std::string line = finding.message;
            for (const std::vector<Cell>& cells : {finding.cells, finding.culprits, finding.walk.cells}) {
                std::ranges::for_each(cells, [&](Cell cell) { line += cellText(cell); });
            }
            std::ranges::for_each(finding.walk.events, [&](const Walk::Event& event) { line += event.label; });
            std::ranges::for_each(finding.fixes, [&](const Fix& fix) { line += fix.label; });
            lines << QString::fromStdString(line);
        }
        return lines;
    }

private slots:
    void keptFindingsEqualFreshOnesAfterRandomEdits() {
        std::mt19937 random(1);
        for (int round = 0; round < 12; ++round) {
            Level level = busyLevel(random, everyTopology[round % everyTopology.size()]);
            const auto cache = std::make_shared<SearchCache>(round % 4 == 3 ? 2000 : 1 << 20);
            for (int edit = 0; edit < 25; ++edit) {
                const Level before = level;
                editNavigation(random, level);
                QCOMPARE(changeBetween(before, level).navigation, before != level);
                QCOMPARE(report(level, cache), report(level));
            }
        }
    }

    void namesAndLooksRerunNoSearch() {
        std::mt19937 random(2);
        QString seen;
        for (int round = 0; round < 40; ++round) {
            Level level = busyLevel(random, everyTopology[round % everyTopology.size()]);
            editNavigation(random, level);
            const auto cache = std::make_shared<SearchCache>();
            seen += report(level, cache).join('\n');
            const std::size_t grids = cache->gridsBuilt;
            const std::size_t searches = cache->searchesRun;
            for (const Section section : renamedSections) {
                const Level before = level;
                renameOne(random, level, section);
                level.terrains[0].color = random() & 0xFFFFFF;
                level.doors[0].properties = {.kind = Property::Kind::Plain, .text = nameOf(section)};
                const LevelChange change = changeBetween(before, level);
                QVERIFY(change.touches({section}));
                QVERIFY(!change.touches({Section::Search, Section::TileLayers}));
                QVERIFY(!change.navigation);
                QCOMPARE(report(level, cache), report(level));
                QCOMPARE(cache->gridsBuilt.load(), grids);
                QCOMPARE(cache->searchesRun.load(), searches);
            }
        }
        for (const char* words : {"would open a way", "it could get there through", "but also lost", "To win",
                                  "A* pays", "above the max_cost", "No spawn reaches"}) {
            QVERIFY2(seen.contains(words), words);
        }
    }

    void namesThatSwapUnderAReferenceChangeNavigation() {
        std::mt19937 random(3);
        const Level before = busyLevel(random, Topology::Square4);
        Level after = before;
        std::swap(after.markers[0].name, after.markers[1].name);
        QVERIFY(changeBetween(before, after).navigation);
    }

    void oneFloodServesEverySpawn() {
        Level level = levelFromRows({std::string(100, '.')});
        level.links = {{"chute", {0, 0}, {99, 0}}};
        SearchContext context(level);
        for (int x = 0; x < 100; ++x) {
            QVERIFY(context.reaches({level, {}}, {x, 0}, Cell{50, 0}));
        }
        QCOMPARE(context.cache()->searchesRun.load(), 1U);
    }

    void memoryIsBoundedAndOutdatedGridsAreDropped() {
        Level level = levelFromRows(std::vector<std::string>(50, std::string(50, '.')));
        const auto bounded = std::make_shared<SearchCache>(30'000);
        const auto edited = std::make_shared<SearchCache>();
        SearchContext(level, {}, edited).grid({level, {}});
        const std::size_t oneGrid = edited->bytes();
        QVERIFY(oneGrid >= level.grid.cellCount());
        for (int x = 0; x < 50; ++x) {
            level.cells.set({x, 0}, 1);
            edited->noteEdit();
            SearchContext(level, {}, edited).grid({level, {}});
            QCOMPARE(edited->bytes(), 2 * oneGrid);
            SearchContext(level, {}, bounded).reaches({level, {}}, {0, 0}, Cell{1, 1});
            QVERIFY(bounded->bytes() <= 30'000);
        }
    }

    void aWaitingThreadTakesOverFromOneThatIsStopped() {
        SearchCache cache;
        std::atomic<int> attempts = 0;
        const auto ask = [&] {
            try {
                return *cache.remember(0, {}, [&] {
                    QTest::qSleep(10); // Lets the others arrive; the result is the same if they do not.
                    return attempts++ == 0 ? throw Stopped() : 7;
                });
            } catch (const Stopped&) {
                return 0;
            }
        };
        std::array threads{std::async(std::launch::async, ask), std::async(std::launch::async, ask),
                           std::async(std::launch::async, ask)};
        QCOMPARE(threads[0].get() + threads[1].get() + threads[2].get(), 14);
        QCOMPARE(attempts.load(), 2);
    }
};

NAVKILN_TEST_SUITE(SearchCacheTest)

} // namespace navkiln::test

#include "search_cache_test.moc"
