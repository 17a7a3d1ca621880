#pragma once

#include "app/render/viewport.h"
#include "core/level/cell_set.h"

#include <QPainter>
#include <QPainterPath>

#include <span>

// The lines, tags and outlines that are drawn over a map. Each has a dark edge, so that it reads on any ground.

namespace navkiln {

/// The part of the painter's device that is being drawn, in the painter's coordinates.
QRectF paintedArea(const QPainter& painter);

/// A path through the centres of cells. Links are dashed. Only the part in view costs time. With
/// `waypoints`, it goes straight between those indices of the walk.
void drawWalk(QPainter& painter, const Viewport& view, std::span<const Cell> cells, QRgb color, double width = 3,
              std::span<const std::uint32_t> waypoints = {});

/// Straight lines between points of the plane.
void drawPolyline(QPainter& painter, const Viewport& view, std::span<const Point> points, QRgb color, double width);

/// The tip at the end of the line, then the two other corners.
QPolygonF arrowHead(QLineF line, double width);
void drawArrow(QPainter& painter, QLineF line, QRgb color, double width, Qt::PenStyle style = Qt::SolidLine);

/// The box that drawTag would fill.
QRectF tagBox(const QPainter& painter, QPointF topCentre, const QString& text);
/// Plain text on a dark pill.
void drawTag(QPainter& painter, QPointF topCentre, const QString& text, QRgb color = 0xFFFFFFFF);

/// The width and height of a box of cells, under it.
void drawSizeTag(QPainter& painter, const Viewport& view, CellRect box);

/// The area that the cells cover. Many small hexes are taken as boxes.
QPainterPath areaOf(const Viewport& view, const CellSet& cells);

/// Tints the cells and draws their common outline.
void drawCellSet(QPainter& painter, const Viewport& view, const CellSet& cells, QRgb fill, QRgb edge,
                 Qt::PenStyle style = Qt::SolidLine);

} // namespace navkiln
