#pragma once

#include "core/level/level.h"

#include <QTransform>

namespace navkiln::tiled {

/// The name of the property that holds what Navkiln adds to a map that it exports.
constexpr const char* ownProperty = "navkiln";

/// From the coordinates of Tiled's objects to the plane, on a map whose cell `origin` has become [0, 0].
QTransform objectsToPlane(Topology topology, const View& view, Cell origin = {});

/// The level's own view or, if it has none, one that suits its first tileset.
View viewToExport(const Level& level);

} // namespace navkiln::tiled
