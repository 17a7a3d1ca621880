#pragma once

#include "app/render/overlay.h"
#include "app/render/viewport.h"
#include "core/check/level_diff.h"

#include <QPainter>

namespace navkiln {

/// Of a diff's trips, only so many are drawn.
constexpr std::size_t mostTripsDrawn = 8;
QRgb tripColor(std::size_t index);

/// Marks the changes on the new version.
void drawDiff(QPainter& painter, const Viewport& view, const LevelDiff& diff);
/// Keys to the cells that it marks.
Legend diffLegend(const LevelDiff& diff);

/// The new version of a level with its changes marked. It needs a QGuiApplication.
QImage diffPicture(const Level& after, const LevelDiff& diff);

} // namespace navkiln
