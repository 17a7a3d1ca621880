#pragma once

#include "app/render/viewport.h"
#include "core/level/level.h"

#include <QPainter>

namespace navkiln {

/// A level's doors, links and markers, with their names where there is room.
void drawEntries(QPainter& painter, const Viewport& view, const Level& level);

/// How far from its cell's centre a marker's badge reaches, in pixels.
double markerRadius(const Viewport& view);

void drawMarkerBadge(QPainter& painter, QPointF centre, double radius, MarkerKind kind);

void drawShutDoors(QPainter& painter, const Viewport& view, const Level& level, std::span<const std::string> names);

} // namespace navkiln
