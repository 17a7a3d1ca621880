#pragma once

#include "core/level/level.h"

// The rules that a key's range and references cannot express. The file's reader and the inspector both apply them.

namespace navkiln::schema {

struct Fault {
    std::string key;
    std::string complaint; ///< Continues a sentence that starts with the key.
};

/// What is wrong with one entry. `search` counts as the entry at index 0 of its section.
std::optional<Fault> faultIn(const Level& level, Section section, int index);

int mostEntries(const Level& level, Section section);

} // namespace navkiln::schema
