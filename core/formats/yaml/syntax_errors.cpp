#include "core/formats/yaml/syntax_errors.h"

#include <algorithm>

namespace navkiln::yaml {
namespace {

/// What one line leaves open, read on its own.
struct OpenEnds {
    char quote = 0;
    int brackets = 0;
    bool valueIsComment = false;
};

OpenEnds openEndsOf(std::string_view line) {
    OpenEnds open;
    char previous = ':'; // The last character that was not a space.
    for (std::size_t index = 0; index < line.size(); ++index) {
        const char c = line[index];
        if (open.quote != 0) {
            index += open.quote == '"' && c == '\\' ? 1 : 0;
            open.quote = c == open.quote ? '\0' : open.quote;
        } else if (c == '#' && (index == 0 || line[index - 1] == ' ')) {
            open.valueIsComment = previous == ':' && open.brackets > 0;
            break;
        } else if ((c == '"' || c == '\'') && std::string_view(":,[{-'").find(previous) != std::string_view::npos) {
            open.quote = c;
        } else {
            open.brackets += (c == '[' || c == '{' ? 1 : 0) - (c == ']' || c == '}' ? 1 : 0);
        }
        previous = c == ' ' ? previous : c;
    }
    return open;
}

/// The first of the lines that has a slip, with the bracket that is still open after them as a last resort.
std::optional<TextError> firstSlip(const Lines& lines, int count, bool inBrackets) {
    int depth = 0;
    int opened = 0;
    int literalIndent = -1; // Of the key whose `|` block is being passed over.
    for (int number = 1; number <= count; ++number) {
        const std::string_view line = withoutTrailingBlanks(lines[number - 1]);
        if (line.empty() || (literalIndent >= 0 && indentOf(line) > literalIndent)) {
            continue;
        }
        literalIndent = line.ends_with(": |") ? indentOf(line) : -1;
        if (line[indentOf(line)] == '\t' && depth == 0 && !trimmed(line).starts_with('#')) {
            return TextError(number, "this line is indented with a tab; YAML takes only spaces");
        }
        if (line.starts_with("```")) {
            return TextError(number, "this is a Markdown code fence, not YAML; delete the lines of backticks");
        }
        if (line.find(":\xC2\xA0") != std::string_view::npos || trimmed(line).starts_with("\xC2\xA0")) {
            return TextError(number, "this line has a no-break space, as text copied from a web page does; "
                                     "type an ordinary space in its place");
        }
        const OpenEnds open = openEndsOf(line);
        if (open.valueIsComment) {
            return TextError(number, "a # starts a comment and hides the rest of this line; "
                                     "put quotes around the value, as in \"#\" or \"#ff0000\"");
        }
        if (open.quote != 0) {
            return TextError(number, R"(a quote is not closed; between double quotes, write \" for " and \\ for \)");
        }
        opened = depth == 0 ? number : opened;
        depth = std::max(0, depth + open.brackets);
    }
    if (depth > 0 && inBrackets) {
        return TextError(opened, "a { or [ on this line is not closed, or a comma inside it is missing");
    }
    return std::nullopt;
}

} // namespace

TextError explainSyntaxError(const Lines& lines, int line, const std::string& complaint) {
    line = std::clamp(line, 1, static_cast<int>(lines.size()));
    const auto mentions = [&](std::string_view part) { return complaint.find(part) != std::string::npos; };
    if (mentions("escape") || mentions("hex number")) {
        return {line, R"(a backslash between double quotes starts an escape; write \\ for a backslash itself)"};
    }
    if (auto slip = firstSlip(lines, line, mentions("flow"))) {
        return *slip;
    }
    if (mentions("anchor") || mentions("alias")) {
        return {line,
                "a * or & starts an alias or an anchor, and this one is not valid; if it is text, put it in quotes"};
    }
    // The complaint may end in one byte of a longer character.
    return {line, "this is not valid YAML" + (isUtf8(complaint) ? " (" + complaint + ")" : "") +
                      "; check the indentation, and put quotes around rows, glyphs and text with punctuation"};
}

bool endsInSwallowedValue(std::string_view line) {
    const std::size_t hash = line.find(" #");
    return hash != std::string_view::npos && withoutTrailingBlanks(line.substr(0, hash)).ends_with(':') &&
           !withoutTrailingBlanks(line.substr(hash + 2)).starts_with(' ');
}

} // namespace navkiln::yaml
