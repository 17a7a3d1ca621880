#pragma once

#include "core/level/property.h"

#include <string>
#include <string_view>
#include <vector>

namespace navkiln::yaml {

using Kind = Property::Kind;

enum class Keys {
    Words,          ///< Their order means nothing.
    Names,          ///< The user's own, in an order that counts.
    RowNumbers,     ///< 0, 1, 2 and so on.
    SomeRowNumbers, ///< Rising. What one row says may also be said in another.
};

/// A YAML value with its aliases expanded. Unlike yaml-cpp's own node it keeps how each scalar was spelt.
struct Node {
    Kind kind = Kind::Null;
    std::string text; ///< Of a scalar, or of a null that was spelt out, such as `~`.
    std::string tag;
    std::vector<Node> keys;     ///< Of a map: one scalar for each item, all different.
    std::vector<Node> items;    ///< Of a list or map.
    int line = 0;               ///< From 1; 0 in a node that was not read.
    int column = 0;             ///< In bytes, from 0.
    bool block = false;         ///< A list or map with its items on lines of their own, or a `|` or `>` scalar.
    Keys keysAre = Keys::Words; ///< Known only in a map that is to be written.
    int anchorLine = 0;         ///< Above 0 for an alias. The positions inside one are those of its anchor.
    bool swallowed = false;     ///< A null where the value seems to have become a comment: `color: #ff0000`.

    bool isScalar() const { return kind == Kind::Plain || kind == Kind::Quoted; }

    /// A map's value for the key, or null.
    const Node* find(std::string_view key) const;

    void add(Node key, Node value);
    /// For the format's own keys, which need no quotes.
    void add(const char* key, Node value);

    void remove(std::string_view key);

    /// Whether the two hold the same data, wherever they are and however they are laid out.
    friend bool operator==(const Node& a, const Node& b);
};

Node plain(std::string text);
Node quoted(std::string text);
/// Text that is quoted only if some YAML reader would otherwise take it for something else.
Node word(std::string text);
Node flowList(std::vector<Node> items);
Node flowMap();
Node blockMap(Keys keysAre = Keys::Words);

/// Whether the text reads back unchanged when it is written with no quotes, also inside brackets.
bool canBePlain(std::string_view text);

} // namespace navkiln::yaml
