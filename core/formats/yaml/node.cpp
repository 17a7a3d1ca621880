#include "core/formats/yaml/node.h"

#include "core/base/spelling.h"

#include <QChar>
#include <QString>

#include <algorithm>
#include <array>

namespace navkiln::yaml {

const Node* Node::find(std::string_view key) const {
    const auto found = std::ranges::find(keys, key, &Node::text);
    return found == keys.end() ? nullptr : &items[found - keys.begin()];
}

void Node::add(Node key, Node value) {
    keys.push_back(std::move(key));
    items.push_back(std::move(value));
}

void Node::remove(std::string_view key) {
    if (const auto found = std::ranges::find(keys, key, &Node::text); found != keys.end()) {
        items.erase(items.begin() + (found - keys.begin()));
        keys.erase(found);
    }
}

void Node::add(const char* key, Node value) {
    add(plain(key), std::move(value));
}

bool operator==(const Node& a, const Node& b) {
    return a.kind == b.kind && a.text == b.text && a.tag == b.tag && a.keys == b.keys && a.items == b.items;
}

Node plain(std::string text) {
    return {.kind = Kind::Plain, .text = std::move(text)};
}

Node quoted(std::string text) {
    return {.kind = Kind::Quoted, .text = std::move(text)};
}

Node word(std::string text) {
    constexpr std::array reserved{"true", "false", "yes", "no", "on", "off", "null"};
    const auto startsLikeWord = [](unsigned char c) { return c >= 0x80 || c == '_' || QChar::isLetter(c); };
    const bool safe = canBePlain(text) && startsLikeWord(text.front()) && text.find(':') == std::string::npos &&
                      std::ranges::none_of(reserved, [&](const char* other) { return sameIgnoringCase(text, other); });
    return safe ? plain(std::move(text)) : quoted(std::move(text));
}

Node flowList(std::vector<Node> items) {
    return {.kind = Kind::List, .items = std::move(items)};
}

Node flowMap() {
    return {.kind = Kind::Map};
}

Node blockMap(Keys keysAre) {
    return {.kind = Kind::Map, .block = true, .keysAre = keysAre};
}

bool canBePlain(std::string_view text) {
    constexpr auto none = std::string_view::npos;
    if (text.empty() || text == "-" || text == "~" || text == "null" || text == "Null" || text == "NULL" ||
        text.starts_with("- ") || text.starts_with("---") || text.starts_with("...") || text.ends_with(' ') ||
        text.ends_with(':') || std::string_view(" #&*!|>'\"%@`:").find(text.front()) != none) {
        return false;
    }
    const auto isVisible = [](char32_t c) { return c == ' ' || (QChar::isPrint(c) && !QChar::isSpace(c)); };
    return text.find_first_of(",?[]{}") == none && text.find(": ") == none && text.find(" #") == none &&
           std::ranges::all_of(QString::fromUtf8(QByteArrayView(text)).toUcs4(), isVisible);
}

} // namespace navkiln::yaml
