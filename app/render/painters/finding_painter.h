#pragma once

#include "app/render/map_renderer.h"
#include "core/check/finding.h"

#include <QImage>

class QPainter;

namespace navkiln {

/// Around all that shows the finding; empty when it has no place on the map.
CellRect findingBounds(const Finding& finding);

/// Marks the finding's cells, and draws its walk with the events numbered. A replay gives the `step` that it has got
/// to.
void drawFinding(QPainter& painter, const Viewport& view, const Finding& finding, std::optional<std::size_t> step = {});

/// The finding in its surroundings; null when it has no place on the map. It needs a QGuiApplication.
QImage findingPicture(MapRenderer& renderer, const Level& level, const Finding& finding);

} // namespace navkiln
