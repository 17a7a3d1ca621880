#include "app/render/painters/entry_layout.h"
#include "core/level/edits/new_level.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class EntryLayoutTest : public QObject {
    Q_OBJECT

    static constexpr QRectF screen{0, 0, 800, 600};

    static Level scattered(Topology topology, int side, int count) {
        std::mt19937 random(count);
        Level level = newLevel(topology, side, side);
        const auto anyCell = [&] { return Cell{randomBelow(random, side), randomBelow(random, side)}; };
        for (int number = 0; number < count; ++number) {
            level.markers.push_back({.name = "marker-" + std::to_string(number), .at = anyCell()});
            level.links.push_back({.name = "link-" + std::to_string(number), .from = anyCell(), .to = anyCell()});
        }
        return level;
    }

    static EntryLayout layOut(const Viewport& view, const Level& level, const std::optional<EntryRef>& selected = {}) {
        return layOutEntries(view, screen, level, selected,
                             [](const std::string& name) { return QSizeF(7.0 * name.size(), 16); });
    }

    static QRectF badgeOf(const Viewport& view, const Marker& marker) {
        const QPointF reach(markerRadius(view), markerRadius(view));
        return {view.centre(marker.at) - reach, view.centre(marker.at) + reach};
    }

private slots:
    void noLabelCoversAMarkerOrAnotherLabel() {
        for (const Topology topology : everyTopology) {
            for (const auto& [count, zoom] :
                 std::vector<std::pair<int, double>>{{40, 9}, {40, 31}, {300, 11}, {300, 16}, {300, 60}}) {
                const Level level = scattered(topology, 40, count);
                const Viewport view{topology, {-13, -7}, zoom};
                const EntryLayout layout = layOut(view, level);
                QVERIFY(!layout.labels.empty());
                for (const EntryLayout::Label& label : layout.labels) {
                    for (const int index : layout.markers) {
                        QVERIFY2(!label.box.intersects(badgeOf(view, level.markers[index])), label.name.c_str());
                    }
                    QCOMPARE(std::ranges::count_if(layout.labels,
                                                   [&](const auto& other) { return other.box.intersects(label.box); }),
                             1);
                }
            }
        }
    }

    void aLabelStepsAsideForTheMarkerBelow() {
        Level level = newLevel(Topology::Square8, 20, 20);
        level.markers = {{.name = "upper", .at = {9, 9}}, {.name = "lower", .at = {9, 10}}};
        const Viewport view{Topology::Square8, {}, 24};
        const EntryLayout layout = layOut(view, level);
        QCOMPARE(layout.labels.size(), 2U);
        QVERIFY(findNamed(layout.labels, "upper")->box.bottom() < view.centre({9, 9}).y());
        QVERIFY(findNamed(layout.labels, "lower")->box.top() > view.centre({9, 10}).y());
    }

    void aCrowdLeavesTheMapInSightAndIsCounted() {
        Level level = scattered(Topology::Square8, 512, 10000);
        level.markers[10] = {.name = "start", .at = {20, 20}, .kind = MarkerKind::Spawn};
        level.markers[11] = {.name = "exit", .at = {490, 490}, .kind = MarkerKind::Goal};
        level.markers[12].at = {250, 250};
        const Viewport view{Topology::Square8, {}, 1};
        const EntryLayout layout = layOut(view, level, EntryRef{Section::Markers, "marker-12"});
        QVERIFY(layout.markers.size() * 14 * 14 < 512 * 512 / 8);
        QCOMPARE(layout.markers.size() + layout.hiddenMarkers, 10000U);
        QCOMPARE(layout.links.size() + layout.hiddenLinks, 10000U);
        QVERIFY(layout.links.size() < 100);
        for (const int index : {10, 11, 12}) {
            QCOMPARE(std::ranges::count(layout.markers, index), 1);
        }
        QCOMPARE(layOut(view, level, EntryRef{Section::Links, "link-77"}).links.front(), 77);
        QCOMPARE(layOut({Topology::Square8, {}, 16}, level).hiddenMarkers, 0U);
    }

    void aFewEntriesAreNeverHidden() {
        const EntryLayout layout = layOut({Topology::Square8, {}, 0.5}, scattered(Topology::Square8, 40, 30));
        QCOMPARE(layout.markers.size(), 30U);
        QCOMPARE(layout.links.size(), 30U);
    }
};

NAVKILN_TEST_SUITE(EntryLayoutTest)

} // namespace navkiln::test

#include "entry_layout_test.moc"
