#pragma once

#include "core/level/level.h"

namespace navkiln {

/// An empty meadow with the standard terrains, dressed in the built-in tileset that fits the topology.
Level newLevel(Topology topology, int width, int height);

/// The same with a game's shared definitions, and with the meadow only if they have no terrain. Throws EditRefused.
Level newLevel(Topology topology, int width, int height, const Level& definitions);

} // namespace navkiln
