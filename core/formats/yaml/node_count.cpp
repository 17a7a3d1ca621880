#include "core/formats/yaml/node_count.h"

namespace navkiln::yaml {
namespace {

constexpr std::size_t mostNodesPerColon = 4;

struct LineCount {
    std::size_t nodes = 0;
    bool opensBlock = false; ///< The deeper lines that follow may be text.
    bool opensQuote = false; ///< Any line that follows may be text.
};

/// Of the quote that closes the one at `open`, or the line's size.
std::size_t closingQuoteIndex(std::string_view line, std::size_t open) {
    std::size_t at = open + 1;
    while (at < line.size()) {
        const bool isEscape = line[open] == '"' ? line[at] == '\\' : line.substr(at, 2) == "''";
        if (!isEscape && line[at] == line[open]) {
            return at;
        }
        at += isEscape ? 2 : 1;
    }
    return line.size();
}

bool startsWithPair(std::string_view text) {
    const std::size_t comma = text.find_first_not_of("0123456789", 2);
    return text.starts_with(" [") && comma != std::string_view::npos && comma > 2 && text.substr(comma, 2) == ", " &&
           parseInteger(text.substr(comma + 2, 1));
}

LineCount countLine(std::string_view line) {
    LineCount count;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char before = at == 0 ? ' ' : line[at - 1];
        const bool startsWord = before == ' ' || before == '\t';
        if (line[at] == '#' && startsWord) {
            break;
        }
        if (line[at] == '"' || line[at] == '\'') {
            // One inside a word may be plain text, which leaves the rest in doubt as an open one does.
            at = closingQuoteIndex(line, at);
            if (at == line.size() || (!startsWord && before != '[' && before != '{')) {
                return {.opensQuote = true};
            }
        } else if (line[at] == ':' && (at + 1 == line.size() || line[at + 1] == ' ')) {
            count.nodes += startsWithPair(line.substr(at + 1)) ? mostNodesPerColon : 2;
        } else if ((line[at] == '|' || line[at] == '>') && startsWord) {
            count.opensBlock = true;
        }
    }
    return count;
}

} // namespace

int linePastNodeCount(const Lines& lines, std::size_t most) {
    std::size_t colons = 0;
    for (const std::string_view line : lines) {
        for (std::size_t at = line.find(':'); at != std::string_view::npos; at = line.find(':', at + 1)) {
            ++colons;
        }
    }
    if (colons * mostNodesPerColon <= most) {
        return 0;
    }
    std::size_t nodes = 0;
    for (int index = 0; index < std::ssize(lines); ++index) {
        const LineCount count = countLine(withoutLineEnd(lines[index]));
        if (count.opensQuote) {
            return 0;
        }
        nodes += count.nodes;
        if (nodes > most) {
            return index + 1;
        }
        // A block's text may start as far left as a `|` that stands on a line of its own.
        const int textIndent = count.nodes > 0 ? indentOf(lines[index]) + 1 : 0;
        while (count.opensBlock && index + 1 < std::ssize(lines) &&
               (trimmed(lines[index + 1]).empty() || indentOf(lines[index + 1]) >= textIndent)) {
            ++index;
        }
    }
    return 0;
}

} // namespace navkiln::yaml
