#include "core/formats/yaml/abridged_text.h"

namespace navkiln::yaml {
namespace {

constexpr std::size_t shortestCutRow = 64;
constexpr std::size_t fewestCutLines = 8;

/// The text between the quotes of a line like `12: "...."` or `- "...."`, if it is long and has no escapes.
std::string_view quotedRow(std::string_view line) {
    const std::size_t open = line.find_first_not_of(" -:0123456789");
    if (open == std::string_view::npos || line[open] != '"') {
        return {};
    }
    const std::size_t close = line.find('"', open + 1);
    const std::string_view row = line.substr(open + 1, close - open - 1);
    const bool simple = close != std::string_view::npos && row.find('\\') == std::string_view::npos;
    return simple && row.size() >= shortestCutRow ? row : std::string_view();
}

/// The number of lines in the literal block that `header` opens, if it is long and has no blank line; otherwise 0.
std::size_t literalLength(const Lines& lines, std::size_t header) {
    if (!withoutLineEnd(lines[header]).ends_with(": |") || header + 1 == lines.size()) {
        return 0;
    }
    const int indent = indentOf(lines[header + 1]);
    if (indent <= indentOf(lines[header])) {
        return 0;
    }
    std::size_t end = header + 1;
    for (; end < lines.size(); ++end) {
        if (trimmed(lines[end]).empty() || !lines[end].ends_with('\n')) {
            return 0;
        }
        if (indentOf(lines[end]) < indent) {
            break;
        }
    }
    return end - header > fewestCutLines ? end - header - 1 : 0;
}

} // namespace

AbridgedText abridge(const Lines& lines) {
    AbridgedText abridged;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::string_view line = lines[index];
        const int number = static_cast<int>(index) + 1;
        if (const std::string_view row = quotedRow(line); !row.empty()) {
            const auto start = static_cast<int>(row.data() - line.data());
            abridged.cuts[number] = {start - 1, "", std::string(row)};
            abridged.text.append(line.substr(0, start)).append(line.substr(start + row.size()));
        } else if (const std::size_t length = literalLength(lines, index); length > 0) {
            const int indent = indentOf(lines[index + 1]);
            AbridgedText::Cut cut{static_cast<int>(line.rfind('|')), "cut\n", ""};
            abridged.text.append(line).append(indent, ' ').append("cut").append(length, '\n');
            for (const std::size_t last = index + length; index < last;) {
                cut.value.append(withoutLineEnd(lines[++index]).substr(indent)).push_back('\n');
            }
            abridged.cuts[number] = std::move(cut);
        } else {
            abridged.text += line;
        }
    }
    return abridged;
}

} // namespace navkiln::yaml
