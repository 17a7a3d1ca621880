#include "app/render/colors.h"
#include "app/render/fence_marks.h"
#include "app/render/painters/picture.h"
#include "app/render/shapes.h"
#include "app/render/text.h"

namespace navkiln {
namespace {

/// What the picture cannot show.
QString diffNote(const LevelDiff& diff) {
    if (!diff.comparesCells()) {
        return "The maps cannot be lined up, so cells are not compared.";
    }
    if (diff.empty()) {
        return "None for the player.";
    }
    return diff.tiles > 0 || !diff.entries.empty() || !diff.reordered.empty() ? "Tiles, entries or settings differ."
                                                                              : "";
}

} // namespace

QImage diffPicture(const Level& after, const LevelDiff& diff) {
    constexpr std::size_t mostListed = 8;
    const std::array areas{std::tuple(&diff.cutOff, ink::vermilion, "No longer reachable"),
                           std::tuple(&diff.openedUp, ink::sky, "Newly reachable"),
                           std::tuple(&diff.repainted, ink::yellow, "Repainted")};
    Legend ground{.title = "Changes", .note = diffNote(diff)};
    for (const auto& [cells, color, label] : areas) {
        if (!cells->empty()) {
            ground.keys.push_back({color, label + (": " + countText(cells->size(), "cell"))});
        }
    }
    if (!diff.fences.empty()) {
        ground.keys.push_back({ink::pink, "Fences changed: " + countText(diff.fences.size(), "side")});
    }
    const std::span trips = std::span(diff.trips).first(std::min(diff.trips.size(), mostListed));
    Legend costs{.title = trips.empty() ? "" : "Costs", .note = "The old ways are thin."};
    for (const LevelDiff::Trip& trip : trips) {
        costs.keys.push_back({seriesColor(costs.keys.size()), text(trip.name + ": " + costChangeText(trip))});
    }

    PictureOptions options{.moreLegends = {ground, costs}};
    options.paintMore = [&](QPainter& painter, const Viewport& view) {
        for (const auto& [cells, color, label] : areas) {
            drawCellSet(painter, view, *cells, withAlpha(color, cells == &diff.repainted ? 70 : 120), color);
        }
        drawSides(painter, view, diff.fences, ink::pink);
        for (std::size_t index = 0; index < trips.size(); ++index) {
            drawWalk(painter, view, trips[index].oldCells, seriesColor(index), 1.2);
            drawWalk(painter, view, trips[index].newCells, seriesColor(index), 4);
        }
    };
    return drawPicture(after, options);
}

} // namespace navkiln
