#pragma once

#include "core/formats/yaml/file_parts.h"

#include <QString>

namespace navkiln::yaml {

/// Call this before `baked` is replaced or dropped. Throws FileError at the first key in it, outside a conflict, that
/// Navkiln never writes: someone typed that, as when adding an entry at the end of the file.
void requireNothingTypedInBake(const FileParts& parts, const QString& path);

} // namespace navkiln::yaml
