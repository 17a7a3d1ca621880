#pragma once

#include "app/render/overlay.h"
#include "app/render/viewport.h"
#include "core/playtest/walk/player_walk.h"

#include <QPainter>

namespace navkiln {

/// "The game can still be won", and so on.
QString outlookText(Outlook outlook);
/// "red, blue ×2", or "none".
QString keysText(const PlayerWalk& walk);

/// The middle of the agent, which may cover several cells, and how far it reaches, in pixels.
std::pair<QPointF, double> playerSpot(const Viewport& view, const PlayerWalk& walk);
/// Around the painter's origin.
void drawPlayerFigure(QPainter& painter, double radius);

/// On the level where the player is: the trail, and the doors that are still shut.
void drawWalkState(QPainter& painter, const Viewport& view, const PlayerWalk& walk);

/// That level with the player on it. It needs a QGuiApplication.
QImage walkPicture(const PlayerWalk& walk, Outlook outlook);

} // namespace navkiln
