#pragma once

#include "core/formats/text.h"
#include "core/formats/yaml/node.h"

#include <unordered_map>

namespace navkiln::yaml {

/// Finds a map's members in constant time. Row 007 is row 7. A null map has none.
class MemberIndex {
public:
    explicit MemberIndex(const Node* map, Keys keysAre = Keys::Names) : map_(map), keysAre_(keysAre) {
        for (int index = 0; map && index < std::ssize(map->keys); ++index) {
            indices_.emplace(identity(map->keys[index]), index);
        }
    }

    std::span<const Node> keys() const { return map_ ? std::span(map_->keys) : std::span<const Node>(); }

    int indexOf(const Node& key) const {
        const auto found = indices_.find(identity(key));
        return found == indices_.end() ? -1 : found->second;
    }

    const Node* valueOf(const Node& key) const {
        const int index = indexOf(key);
        return index < 0 ? nullptr : &map_->items[index];
    }

private:
    std::string identity(const Node& key) const {
        return keysAre_ == Keys::RowNumbers ? std::to_string(parseInteger(key.text).value_or(-1)) : key.text;
    }

    const Node* map_;
    Keys keysAre_;
    std::unordered_map<std::string, int> indices_;
};

/// The same for equal nodes.
inline std::size_t hashOf(const Node& node) {
    std::size_t hash = std::hash<std::string>()(node.text);
    for (const auto* children : {&node.keys, &node.items}) {
        for (const Node& child : *children) {
            hash = (hash ^ hash >> 15U) * 1000003 + hashOf(child);
        }
    }
    return hash;
}

} // namespace navkiln::yaml
