#pragma once

#include "app/render/overlay.h"
#include "app/render/viewport.h"

#include <QPainter>

namespace navkiln {

/// The card that drawLegend would fill.
QRectF legendBox(const QFont& font, QPointF corner, const Legend& legend);

/// Draws a card with its bottom left corner at `corner`. A legend with no title draws nothing.
void drawLegend(QPainter& painter, QPointF corner, const Legend& legend);

/// Draws cards in a row. One under `pointer` fades, so that the cells behind it can be painted.
void drawLegends(QPainter& painter, QPointF corner, std::span<const Legend> legends,
                 std::optional<QPointF> pointer = {});

} // namespace navkiln
