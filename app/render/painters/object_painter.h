#pragma once

#include "app/render/tile_art.h"

#include <QPainter>

namespace navkiln {

/// Its own, or one that its name gives it.
QRgb classColor(const ObjectClass& objectClass);

void drawClassBadge(QPainter& painter, QPointF centre, double radius, const ObjectClass& objectClass);

/// Its sprite or its badge, for palettes. `art` must be in use for the level.
QImage classSwatch(const Level& level, const TileArt& art, const ObjectClass& objectClass, int side);

/// An arrow from each of those markers to every marker, door and cell that its fields name.
void drawReferences(QPainter& painter, const Viewport& view, const Level& level, std::span<const int> markers);

} // namespace navkiln
