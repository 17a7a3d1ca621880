#pragma once

#include "core/grid/topology.h"

#include <QImage>

namespace navkiln::painter {

/// The built-in sheet for a topology, laid out as core/level/art/meadow_sheet.h says.
QImage paintSheet(Topology topology);

} // namespace navkiln::painter
