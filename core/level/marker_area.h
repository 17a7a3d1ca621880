#pragma once

#include "core/level/level.h"

namespace navkiln {

/// The cells that a marker covers. Picking, selecting and drawing all ask here.
inline CellRect markerArea(const Marker& marker) {
    return CellRect::spanning(marker.at, marker.at);
}

} // namespace navkiln
