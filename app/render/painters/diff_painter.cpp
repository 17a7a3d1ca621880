#include "app/render/painters/diff_painter.h"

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

auto markedAreas(const LevelDiff& diff) {
    return std::array{std::tuple(&diff.cutOff, ink::vermilion, "No longer reachable"),
                      std::tuple(&diff.openedUp, ink::sky, "Newly reachable"),
                      std::tuple(&diff.repainted, ink::yellow, "Repainted")};
}

} // namespace

QRgb tripColor(std::size_t index) {
    return seriesColor(index + 3); // The first three mark cells and fences.
}

void drawDiff(QPainter& painter, const Viewport& view, const LevelDiff& diff) {
    for (const auto& [cells, color, label] : markedAreas(diff)) {
        drawCellSet(painter, view, *cells, withAlpha(color, cells == &diff.repainted ? 70 : 120), color);
    }
    drawSides(painter, view, diff.fences, ink::pink);
    for (std::size_t index = 0; index < std::min(diff.trips.size(), mostTripsDrawn); ++index) {
        drawWalk(painter, view, diff.trips[index].oldCells, tripColor(index), 1.2);
        drawWalk(painter, view, diff.trips[index].newCells, tripColor(index), 4);
    }
}

Legend diffLegend(const LevelDiff& diff) {
    Legend legend{.title = "Changes", .note = diffNote(diff)};
    for (const auto& [cells, color, label] : markedAreas(diff)) {
        if (!cells->empty()) {
            legend.keys.push_back({color, label + (": " + countText(cells->size(), "cell"))});
        }
    }
    if (!diff.fences.empty()) {
        legend.keys.push_back({ink::pink, "Fences changed: " + countText(diff.fences.size(), "side")});
    }
    return legend;
}

QImage diffPicture(const Level& after, const LevelDiff& diff) {
    Legend costs{.title = diff.trips.empty() ? "" : "Costs", .note = "The old ways are thin."};
    for (const LevelDiff::Trip& trip : std::span(diff.trips).first(std::min(diff.trips.size(), mostTripsDrawn))) {
        costs.keys.push_back({tripColor(costs.keys.size()), text(trip.name + ": " + costChangeText(trip))});
    }
    return drawPicture(after,
                       {.moreLegends = {diffLegend(diff), costs},
                        .paintMore = [&](QPainter& painter, const Viewport& view) { drawDiff(painter, view, diff); }});
}

} // namespace navkiln
