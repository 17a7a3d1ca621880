#include "core/formats/yaml/file_parts.h"

#include <algorithm>

namespace navkiln::yaml {
namespace {

using LineIterator = Lines::const_iterator;

bool isBlankOrComment(std::string_view line) {
    line = trimmed(line);
    return line.empty() || line.starts_with('#');
}

bool isDocumentMarker(std::string_view line) {
    return (line.starts_with("...") || line.starts_with("---")) && isBlankOrComment(line.substr(3));
}

bool isContent(std::string_view line) {
    return !isBlankOrComment(line) && !isDocumentMarker(line) && !line.starts_with('%');
}

/// The key that starts the line at this indentation, without its quotes; empty when there is none.
std::string_view keyAt(std::string_view line, int indent) {
    if (indentOf(line) != indent || isBlankOrComment(line) || line[indent] == '\t' || isConflictMarker(line)) {
        return {};
    }
    const std::size_t colon = line.find(':');
    std::string_view key = colon == std::string_view::npos ? "" : trimmed(line.substr(0, colon));
    if (key.size() > 2 && (key.front() == '"' || key.front() == '\'') && key.back() == key.front()) {
        key = key.substr(1, key.size() - 2);
    }
    return key;
}

/// When two branches each add a bake, git's conflict opens above the key. It is the bake's alone if every side
/// starts with that key or is empty.
LineIterator withOpeningConflict(const Lines& lines, LineIterator baked, int indent) {
    auto start = baked;
    while (start != lines.begin() && isConflictMarker(*std::prev(start))) {
        --start;
    }
    if (!start->starts_with("<<<<<<<")) {
        return baked;
    }
    for (auto line = start; std::next(line) != lines.end() && !line->starts_with(">>>>>>>"); ++line) {
        if (isConflictMarker(*line) && !isConflictMarker(line[1]) && keyAt(line[1], indent) != "baked") {
            return baked;
        }
    }
    return start;
}

void requireOnlyBake(const FileParts& parts) {
    auto number = static_cast<int>(parts.level.size());
    for (const std::string_view line : parts.baked) {
        ++number;
        if (const std::string_view key = keyAt(line, parts.indent); !key.empty() && key != "baked" && isUtf8(key)) {
            throw TextError(number, shown(key) + " comes after `baked`, which must be last because every bake "
                                                 "replaces it; move this section above `baked`");
        }
    }
}

} // namespace

FileParts splitLevelText(std::string_view text) {
    const std::string_view body = withoutByteOrderMark(text);
    const Lines lines = splitLines(body);
    FileParts parts{text.substr(0, text.size() - body.size())};
    const auto first = std::ranges::find_if(lines, isContent);
    if (first == lines.end()) {
        parts.level = lines;
        return parts;
    }
    parts.eol = lines.front().ends_with("\r\n") ? "\r\n" : "\n";
    parts.indent = indentOf(*first);
    parts.bracketed = trimmed(first->substr(first->starts_with("---") ? 3 : 0)).starts_with('{');

    auto ending = std::find_if(lines.rbegin(), lines.rend(), isContent).base();
    auto baked = std::find_if(
        first, ending, [&](std::string_view line) { return !parts.bracketed && keyAt(line, parts.indent) == "baked"; });
    if (baked != ending) {
        baked = withOpeningConflict(lines, baked, parts.indent);
    } else {
        baked = ending = std::find_if(ending, lines.end(), isDocumentMarker);
    }
    parts.level.assign(lines.begin(), baked);
    parts.baked.assign(baked, ending);
    parts.ending.assign(ending, lines.end());
    requireOnlyBake(parts);
    return parts;
}

std::string joined(const Lines& lines) {
    std::string text;
    for (const std::string_view line : lines) {
        text += line;
    }
    return text;
}

} // namespace navkiln::yaml
