#pragma once

#include "core/formats/yaml/change.h"
#include "core/formats/yaml/source_text.h"

namespace navkiln::yaml {

/// How much of a text is written afresh. Each is more than the one before.
enum class Rewrite {
    Edits,    ///< What was edited, and the aliases of it.
    Aliases,  ///< Every alias too.
    Sections, ///< Each edited top-level section, whole.
};

/// The text with the edits of `root` made in it and all else left as it is. YAML has corners in which that changes
/// the meaning, so the caller reads the result back. `root.written` must be a block map.
std::string splice(const SourceText& source, const Change& root, Rewrite rewrite, std::string_view eol);

} // namespace navkiln::yaml
