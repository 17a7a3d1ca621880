#pragma once

#include "core/formats/import/json_fields.h"
#include "core/formats/mapping/source_map.h"

namespace navkiln::tiled {

/// Its objects are in the order of the document. Throws TextError and FileError.
SourceMap readMap(const Fields& document, std::shared_ptr<SourceCache> cache = {});

} // namespace navkiln::tiled
