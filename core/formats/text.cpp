#include "core/formats/text.h"

#include <QByteArrayView>

#include <algorithm>
#include <charconv>

namespace navkiln {
namespace {

bool isBlank(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

bool isControl(char c) {
    return static_cast<unsigned char>(c) < ' ' && c != '\t';
}

void requireCleanLine(std::string_view line, int number) {
    if (!isUtf8(line) || line.find('\0') != std::string_view::npos) {
        throw TextError(number, "this is not UTF-8 text; save the file with the encoding UTF-8");
    }
    if (const std::string_view rest(std::ranges::find_if(line, isControl), line.end()); !rest.empty()) {
        throw TextError(number, rest.front() == '\r'
                                    ? "a line ends in a lone carriage return; save the file with LF or CRLF endings"
                                    : "there is a control character (code " + std::to_string(rest.front()) +
                                          ") in this line; delete it");
    }
}

} // namespace

std::string_view withoutByteOrderMark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

Lines splitLines(std::string_view text) {
    Lines lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

std::string_view withoutLineEnd(std::string_view line) {
    line.remove_suffix(line.ends_with('\n') ? 1 : 0);
    line.remove_suffix(line.ends_with('\r') ? 1 : 0);
    return line;
}

std::string_view withoutTrailingBlanks(std::string_view text) {
    return {text.begin(), std::find_if_not(text.rbegin(), text.rend(), isBlank).base()};
}

std::string_view trimmed(std::string_view text) {
    return withoutTrailingBlanks({std::ranges::find_if_not(text, isBlank), text.end()});
}

int indentOf(std::string_view line) {
    return static_cast<int>(std::min(line.find_first_not_of(' '), line.size()));
}

std::string_view takeWord(std::string_view& text) {
    text = {std::ranges::find_if_not(text, isBlank), text.end()};
    const std::string_view word(text.begin(), std::ranges::find_if(text, isBlank));
    text.remove_prefix(word.size());
    return word;
}

std::optional<int> parseInteger(std::string_view text) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::string_view firstCharacter(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    return text.substr(0, lead < 0xC0 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4);
}

bool isUtf8(std::string_view text) {
    return QByteArrayView(text).isValidUtf8();
}

void requireCleanText(const Lines& lines) {
    int opened = 0;
    int number = 0;
    for (const std::string_view line : lines) {
        requireCleanLine(withoutLineEnd(line), ++number);
        // A line of seven "=" alone may be a row of cells.
        if (opened == 0 && isConflictMarker(line) && trimmed(line).size() > 7) {
            opened = number;
        }
    }
    if (opened > 0) {
        throw TextError(opened, "git left a merge conflict here; keep one side and delete the marker lines");
    }
}

bool isConflictMarker(std::string_view line) {
    const std::string_view marker = line.substr(0, 7);
    return (marker == "<<<<<<<" || marker == "|||||||" || marker == "=======" || marker == ">>>>>>>") &&
           (line.size() == 7 || isBlank(line[7]));
}

std::string shown(std::string_view text) {
    std::string start;
    while (!text.empty() && start.size() < 60) {
        const std::string_view character = firstCharacter(text);
        start += isControl(character.front()) ? " " : character;
        text.remove_prefix(character.size());
    }
    return '"' + start + (text.empty() ? "\"" : "...\"");
}

} // namespace navkiln
