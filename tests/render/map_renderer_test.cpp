#include "app/render/colors.h"
#include "app/render/map_renderer.h"
#include "app/render/overlays/overlay_kinds.h"
#include "app/render/overlays/overlay_memory.h"
#include "core/formats/level_file.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

namespace navkiln::test {

class MapRendererTest : public QObject {
    Q_OBJECT

private slots:
    void everyPixelHasTheColourOfTheCellUnderIt() {
        std::mt19937 random(1);
        const MapLook look{.style = MapStyle::Terrain, .fences = false};
        for (const Topology topology : everyTopology) {
            for (const double zoom : {3.0, 7.3, 21.0}) {
                const Level level = randomLevel(random, topology);
                const Viewport view{topology, QPointF(randomBelow(random, 60) - 30, randomBelow(random, 60) - 30),
                                    zoom};
                QImage image(90, 70, QImage::Format_RGB32);
                MapRenderer().draw(image, image.rect(), view, level, look, nullptr);
                const auto colorAt = [&](QPointF pixel) {
                    const Cell cell = view.cellAt(pixel);
                    return level.grid.contains(cell) ? terrainColor(level.terrainAt(cell)) : look.background;
                };
                forEachCell({.width = image.width(), .height = image.height()}, [&](Cell pixel, std::size_t) {
                    // A pixel whose centre is on a border may go to either side.
                    const QPointF centre(pixel.x + 0.5, pixel.y + 0.5);
                    const QRgb drawn = image.pixel(pixel.x, pixel.y);
                    const QPointF nudge(1e-3, 2e-4);
                    QVERIFY(drawn == colorAt(centre + nudge) || drawn == colorAt(centre - nudge) ||
                            drawn == colorAt(centre + nudge.transposed()) ||
                            drawn == colorAt(centre - nudge.transposed()));
                });
            }
        }
    }

    void drawingInPartsGivesTheSamePicture() {
        for (const char* name : {":/levels/mill-valley.yaml", ":/levels/border-marches.yaml"}) {
            const Level level = readLevelFile(name).level;
            const Overlay overlay = *makeOverlay(level, {"arrows"});
            for (const double zoom : {0.7, 5.0, 13.0, 40.0}) {
                const Viewport view{level.grid.topology, {-7, 5}, zoom};
                QImage whole(200, 160, QImage::Format_RGB32);
                QImage parts(200, 160, QImage::Format_RGB32);
                MapRenderer renderer;
                renderer.draw(whole, whole.rect(), view, level, {.grid = true}, &overlay);
                for (const QRect part : {QRect(0, 0, 77, 160), QRect(77, 0, 123, 51), QRect(77, 51, 123, 109)}) {
                    renderer.draw(parts, part, view, level, {.grid = true}, &overlay);
                }
                QCOMPARE(parts, whole);
            }
        }
    }

    void theHierarchyAndReplanningOverlaysShowWhatAnEditRedid() {
        Level level = readLevelFile(":/levels/mill-valley.yaml").level;
        for (const char* kind : {"hierarchy", "replanning"}) {
            const OverlayRequest request{.kind = kind, .memory = std::make_shared<OverlayMemory>()};
            const Overlay first = *makeOverlay(level, request);
            const Cell cell = first.walk.empty() ? first.dots.front() : first.walk[3];
            level.cells.set(cell, indexOfNamed(level.terrains, "water"));
            const Overlay second = *makeOverlay(level, request);
            const std::uint8_t redone = std::ranges::max(second.shades);
            QVERIFY(redone > std::ranges::max(first.shades) && second.shades[level.grid.offsetOf(cell)] == redone);
            QVERIFY(std::ranges::count(second.shades, redone) < std::ssize(second.shades) / 4);
        }
    }

    void overestimatesAreShownOnlyWhereTheScaleIsUnsafe() {
        Level level = levelFromRows({"......", "======"});
        level.markers = {{.name = "end", .at = {5, 1}}};
        level.search = {.heuristic = Heuristic::Octile, .scale = 1};
        const Overlay unsafe = *makeOverlay(level, {"overestimates"});
        QVERIFY(unsafe.shades[level.grid.offsetOf({0, 1})] > 0);
        QCOMPARE(unsafe.shades[level.grid.offsetOf({5, 1})], 0);
        QVERIFY(!unsafe.steps.empty());
        level.search.scale = 0.5;
        QCOMPARE(std::ranges::max(makeOverlay(level, {"overestimates"})->shades), 0);
    }
};

NAVKILN_TEST_SUITE(MapRendererTest)

} // namespace navkiln::test

#include "map_renderer_test.moc"
