#pragma once

#include "core/formats/yaml/node.h"

namespace navkiln::yaml {

/// One value of a file in three forms, any of which may be null. Comparing the two tidy forms tells whether it was
/// edited, however the designer spelt it.
struct Change {
    const Node* written = nullptr; ///< As the file has it.
    const Node* before = nullptr;  ///< Tidy, as it was read. Null for a default that was spelt out.
    const Node* after = nullptr;   ///< Tidy, as it is now.

    bool edited() const { return before && after ? *before != *after : before != after; }
};

struct MemberChange {
    int index = -1;            ///< Among the written map's members; -1 for a new one.
    const Node* key = nullptr; ///< The written one, unless the member is new or renamed.
    Change value;
};

/// The members that a map is to have, in order. `written` and `after` must be maps.
std::vector<MemberChange> memberChanges(const Change& map);

/// The value to write: the edits, with all else spelt and ordered as it was.
Node merged(const Change& change);

} // namespace navkiln::yaml
