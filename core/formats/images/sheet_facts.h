#pragma once

#include "core/level/art/sheet_facts.h"
#include "core/level/tiles.h"

namespace navkiln {

/// Decodes the image only when its file or its cut has changed since the last call. Any thread may call it.
SheetFacts sheetFacts(const Tileset& tileset);

} // namespace navkiln
