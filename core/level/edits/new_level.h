#pragma once

#include "core/level/level.h"

namespace navkiln {

/// An empty meadow with the standard terrains, dressed in the built-in tileset that fits the topology.
Level newLevel(Topology topology, int width, int height);

} // namespace navkiln
