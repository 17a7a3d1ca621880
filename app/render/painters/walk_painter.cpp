#include "app/render/painters/walk_painter.h"

#include "app/render/colors.h"
#include "app/render/painters/entry_painter.h"
#include "app/render/painters/picture.h"
#include "app/render/shapes.h"
#include "app/render/text.h"

namespace navkiln {

QString outlookText(Outlook outlook) {
    constexpr std::array words{"Exploring, with no goal", "The game can still be won", "The game can no longer be won",
                               "You have won", "Too many keys and doors to tell"};
    return words.at(static_cast<std::size_t>(outlook));
}

QString keysText(const PlayerWalk& walk) {
    QStringList names;
    for (const auto& [key, count] : walk.rules().keysHeld(walk.state().done)) {
        names << text(key) + (count > 1 ? " ×" + QString::number(count) : QString());
    }
    return names.isEmpty() ? "none" : names.join(", ");
}

std::pair<QPointF, double> playerSpot(const Viewport& view, const PlayerWalk& walk) {
    const auto [level, cell] = walk.place();
    const QRectF box =
        view.boxOf(CellSet(footprint(view.topology, cell, walk.rules().grids().grid(level).agentSize())).bounds());
    return {box.center(), std::max(5.0, 0.48 * std::min(box.width(), box.height()))};
}

void drawPlayerFigure(QPainter& painter, double radius) {
    painter.save();
    painter.scale(radius, radius);
    painter.setPen(QPen(QColor(ink::outline), std::min(0.25, 1.5 / radius)));
    painter.setBrush(QColor(ink::orange));
    painter.drawChord(QRectF(-0.7, -0.15, 1.4, 2.1), 0, 180 * 16);
    painter.setBrush(QColor(0xFFFFF1DC));
    painter.drawEllipse(QPointF(0, -0.4), 0.48, 0.48);
    painter.restore();
}

void drawWalkState(QPainter& painter, const Viewport& view, const PlayerWalk& walk) {
    const WalkRules& rules = walk.rules();
    const int index = walk.place().level;
    std::vector<Cell> trail;
    for (const WalkState& state : walk.states()) {
        if (const LevelCell place = rules.grids().placeOf(state.node); place.level == index) {
            trail.push_back(place.cell);
        } else {
            drawWalk(painter, view, std::exchange(trail, {}), ink::white, 1.5);
        }
    }
    drawWalk(painter, view, trail, ink::white, 1.5);
    drawShutDoors(painter, view, *rules.level(index), rules.shutDoors(index, walk.state().done));
}

QImage walkPicture(const PlayerWalk& walk, Outlook outlook) {
    const auto paint = [&](QPainter& painter, const Viewport& view) {
        drawWalkState(painter, view, walk);
        const auto [centre, radius] = playerSpot(view, walk);
        painter.translate(centre);
        drawPlayerFigure(painter, radius);
        painter.translate(-centre);
    };
    const Legend legend{.title = outlookText(outlook),
                        .note = "Cost " + numberText(walk.state().cost) + " in " + countText(walk.position(), "move") +
                                ". Keys: " + keysText(walk) + "."};
    return drawPicture(walk.rules().levelAsLeft(walk.state()), {.moreLegends = {legend}, .paintMore = paint});
}

} // namespace navkiln
