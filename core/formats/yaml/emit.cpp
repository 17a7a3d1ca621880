#include "core/formats/yaml/emit.h"

#include "core/formats/text.h"

#include <QByteArray>
#include <QString>

#include <algorithm>

namespace navkiln::yaml {
namespace {

/// Empty for a character that stands for itself between double quotes.
std::string escapeOf(std::string_view character) {
    if (character == "\"" || character == "\\") {
        return "\\" + std::string(character);
    }
    if (character == "\n" || character == "\t") {
        return character == "\n" ? "\\n" : "\\t";
    }
    if (withoutByteOrderMark(character).empty()) { // Decoding would drop it.
        return "\\ufeff";
    }
    // Control characters, and those that some readers take for a line's end or drop.
    const auto lead = static_cast<unsigned char>(character.front());
    if (lead < ' ' || lead == 0x7F || (lead == 0xC2 && character < "\xC2\xA0") || character == "\xE2\x80\xA8" ||
        character == "\xE2\x80\xA9") {
        const char16_t code = QString::fromUtf8(QByteArrayView(character)).front().unicode();
        return "\\u" + QByteArray::number(code, 16).rightJustified(4, '0').toStdString();
    }
    return {};
}

std::string quotedText(std::string_view text) {
    const auto isOrdinary = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    std::string result = "\"";
    while (!text.empty()) {
        const std::size_t ordinary = std::ranges::find_if_not(text, isOrdinary) - text.begin();
        const std::string_view piece = ordinary > 0 ? text.substr(0, ordinary) : firstCharacter(text);
        const std::string escape = ordinary > 0 ? "" : escapeOf(piece);
        result += escape.empty() ? piece : escape;
        text.remove_prefix(piece.size());
    }
    return result += '"';
}

std::string tagText(const std::string& tag) {
    constexpr std::string_view standard = "tag:yaml.org,2002:";
    if (tag.starts_with(standard)) {
        return "!!" + tag.substr(standard.size());
    }
    return tag.starts_with('!') ? tag : "!<" + tag + ">";
}

std::string untaggedText(const Node& node) {
    if (node.kind == Kind::Null) {
        return node.text.empty() ? "null" : node.text;
    }
    if (node.isScalar()) {
        return node.kind == Kind::Plain && canBePlain(node.text) ? node.text : quotedText(node.text);
    }
    const bool isMap = node.kind == Kind::Map;
    std::string text = isMap ? "{" : "[";
    for (std::size_t index = 0; index < node.items.size(); ++index) {
        text += index > 0 ? ", " : "";
        text += isMap ? flowText(node.keys[index]) + ": " : "";
        text += flowText(node.items[index]);
    }
    return text + (isMap ? "}" : "]");
}

} // namespace

std::string flowText(const Node& node) {
    return node.tag.empty() ? untaggedText(node) : tagText(node.tag) + " " + untaggedText(node);
}

std::string memberText(const Node& key, const Node& value, int indent, std::string_view eol) {
    std::string text = std::string(indent, ' ') + flowText(key) + ":";
    if (value.kind == Kind::Map && value.block && value.tag.empty() && !value.items.empty()) {
        return text.append(eol).append(membersText(value, indent + 2, eol));
    }
    return text.append(" ").append(flowText(value)).append(eol);
}

std::string membersText(const Node& map, int indent, std::string_view eol) {
    std::string text;
    for (std::size_t index = 0; index < map.items.size(); ++index) {
        text += memberText(map.keys[index], map.items[index], indent, eol);
    }
    return text;
}

} // namespace navkiln::yaml
