#pragma once

#include "core/level/art/edge_marks.h"
#include "core/level/level.h"

#include <QImage>

namespace navkiln {

/// A pond, a road and an island, drawn with one colour of an edge set, in an image of that width.
QImage edgePreview(const Level& level, const std::string& tileset, EdgeInk ink, int width);

/// How well the colour's tiles cover the shapes that a terrain can have, and what would mend that.
QString coverageText(const Tileset& tileset, EdgeInk ink);

} // namespace navkiln
