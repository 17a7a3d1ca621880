#include "core/formats/yaml/baked_typing.h"

#include "core/formats/files.h"

namespace navkiln::yaml {
namespace {

struct KeyLine {
    int indent;
    std::string_view key;
    std::string_view value;
};

/// The lines may be damaged, so they are not parsed. An item of a list counts as a key.
std::optional<KeyLine> keyLineOf(std::string_view line) {
    const std::string_view text = trimmed(line);
    if (text.empty() || text.starts_with('#') || !isUtf8(text)) {
        return std::nullopt;
    }
    const bool isQuoted = text.starts_with('"') || text.starts_with('\'');
    std::size_t escaped = 0;
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (text[at] == '\\') {
            escaped = escaped == at ? escaped : at + 1;
        } else if (text[at] == ':' && (at + 1 == text.size() || text[at + 1] == ' ' || text[at + 1] == '\t') &&
                   (!isQuoted || (text[at - 1] == text[0] && escaped != at - 1))) {
            const std::string_view rest = text.substr(at + 1);
            return KeyLine{indentOf(line), isQuoted && at > 1 ? text.substr(1, at - 2) : trimmed(text.substr(0, at)),
                           trimmed(rest.substr(0, rest.find(" #")))};
        } else if (text[at] == '#' && !isQuoted && text[at - 1] == ' ') {
            break;
        }
    }
    return text.starts_with("- ") ? std::optional(KeyLine{indentOf(line), text, text}) : std::nullopt;
}

/// `keys` lead from the top of the file to a line.
bool isWrittenByBake(std::span<const KeyLine> keys) {
    const std::string_view key = keys.back().key;
    const std::string_view value = keys.back().value;
    if (keys.size() == 1) {
        return key == "baked";
    }
    const bool isInRoutes = keys[1].key == "routes";
    const bool isInFields = keys[1].key == "fields";
    if (keys.size() == 2) {
        return isInRoutes || isInFields ? value.empty() || value == "{}"
                                        : key == "format" || key == "inputs" || key == "contents";
    }
    if (keys.size() == 3) {
        // A formatter may have turned a field's block into another kind of string. zstd's bytes start with "KLUv".
        const bool isData = value.find_first_of("|>") == 0 || value == "\"\"" || value.find("KLUv") <= 1;
        return value.empty() ? isInRoutes || isInFields : isInFields && isData;
    }
    return keys.size() == 4 && isInRoutes && (key == "cost" || key == "cells" || key == "waypoints");
}

} // namespace

void requireNothingTypedInBake(const FileParts& parts, const QString& path) {
    auto number = static_cast<int>(parts.level.size());
    bool isInConflict = false;
    std::vector<KeyLine> keys;
    for (const std::string_view line : parts.baked) {
        ++number;
        if (isConflictMarker(line)) {
            isInConflict = line.starts_with('<') || (isInConflict && !line.starts_with('>'));
        } else if (const std::optional<KeyLine> found = keyLineOf(line)) {
            std::erase_if(keys, [&](const KeyLine& outer) { return outer.indent >= found->indent; });
            keys.push_back(*found);
            if (!isInConflict && !isWrittenByBake(keys)) {
                throw FileError(path, number,
                                shown(found->key) + " was typed inside `baked`, which every bake replaces; move it to "
                                                    "its section above `baked`, or delete it");
            }
        }
    }
}

} // namespace navkiln::yaml
