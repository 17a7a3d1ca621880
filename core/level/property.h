#pragma once

#include <string>
#include <vector>

namespace navkiln {

/// The game's own data: any YAML value, kept as it was spelt so that `010`, `"010"` and `no` all survive.
struct Property {
    enum class Kind { Null, Plain, Quoted, List, Map };

    Kind kind = Kind::Null;
    std::string key;             ///< Set on the members of a map.
    std::string text;            ///< Of a plain or quoted scalar.
    std::string tag;             ///< An explicit YAML tag, if there was one.
    std::vector<Property> items; ///< Of a list or map.

    bool absent() const { return kind == Kind::Null; }

    friend bool operator==(const Property&, const Property&) = default;
};

} // namespace navkiln
