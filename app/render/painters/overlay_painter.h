#pragma once

#include "app/render/overlay.h"
#include "app/render/viewport.h"

#include <QPainter>

namespace navkiln {

/// What an overlay has beside its shades and arrows: lines, dots, steps, a walk and outlines.
void drawOverlayMarks(QPainter& painter, const Viewport& view, const Overlay& overlay);

} // namespace navkiln
