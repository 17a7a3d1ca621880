#include "core/formats/yaml/properties.h"

namespace navkiln::yaml {
namespace {

/// Unquoted text that cannot stay so inside brackets, such as `a, b`, is a string to every reader anyway.
Kind writableKind(Kind kind, std::string_view text) {
    return kind == Kind::Plain && !canBePlain(text) ? Kind::Quoted : kind;
}

} // namespace

Property propertyOf(const Node& node) {
    Property property{writableKind(node.kind, node.text), "", node.isScalar() ? node.text : "", node.tag};
    for (std::size_t index = 0; index < node.items.size(); ++index) {
        property.items.push_back(propertyOf(node.items[index]));
        property.items.back().key = node.kind == Kind::Map ? node.keys[index].text : "";
    }
    return property;
}

Node propertyNode(const Property& property) {
    Node node{writableKind(property.kind, property.text), property.text, property.tag};
    node.keysAre = Keys::Names;
    for (const Property& item : property.items) {
        if (property.kind == Kind::Map) {
            node.keys.push_back({writableKind(Kind::Plain, item.key), item.key});
        }
        node.items.push_back(propertyNode(item));
    }
    return node;
}

} // namespace navkiln::yaml
