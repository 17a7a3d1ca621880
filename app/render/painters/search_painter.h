#pragma once

#include "app/render/viewport.h"
#include "core/playtest/replay.h"

class QPainter;

namespace navkiln {

/// As the zoom allows, points each cell that a search has seen at its parent, and writes its f, g and h in it.
void drawSearchNodes(QPainter& painter, const Viewport& view, const SearchReplay& replay);

} // namespace navkiln
