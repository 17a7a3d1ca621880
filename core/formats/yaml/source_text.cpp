#include "core/formats/yaml/source_text.h"

#include "core/formats/yaml/parse.h"

#include <algorithm>

namespace navkiln::yaml {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// The column after the quote that closes a scalar, looking from `column`.
std::size_t afterClosingQuote(std::string_view line, std::size_t column, char quote) {
    for (; column < line.size(); ++column) {
        const bool escapes = quote == '"' ? line[column] == '\\' : line.substr(column).starts_with("''");
        if (escapes) {
            ++column;
        } else if (line[column] == quote) {
            return column + 1;
        }
    }
    return nowhere;
}

bool opensQuote(std::string_view text) {
    return text.starts_with('"') || text.starts_with('\'');
}

} // namespace

SourceText::SourceText(const Lines& lines, const Node& root) : lines_(lines), textEnd_(lines.size()) {
    markScalars(root);
}

void SourceText::markScalars(const Node& node) {
    if (node.anchorLine > 0) {
        return;
    }
    if (node.kind == Kind::Quoted && node.block) {
        markBlock(node);
    } else if (node.kind == Kind::Quoted) {
        markQuoted(node.line - 1, valueColumn(lines_[node.line - 1], node.column));
    }
    for (const auto* children : {&node.keys, &node.items}) {
        for (const Node& child : *children) {
            markScalars(child);
        }
    }
}

void SourceText::markQuoted(int index, std::size_t column) {
    if (!opensQuote(lines_[index].substr(column))) {
        return;
    }
    const char quote = lines_[index][column++];
    for (std::size_t end = nowhere; end == nowhere && index < lineCount(); ++index, column = 0) {
        end = afterClosingQuote(lines_[index], column, quote);
        textEnd_[index] = std::max(textEnd_[index], end);
    }
}

void SourceText::markBlock(const Node& scalar) {
    const Lines values = splitLines(scalar.text);
    const auto first = std::ranges::find_if(values, [](std::string_view text) { return !trimmed(text).empty(); });
    int indent = -1;
    for (int index = scalar.line; first != values.end() && index < lineCount(); ++index) {
        if (trimmed(lines_[index]).empty()) {
            continue;
        }
        indent = indent < 0 ? indentOf(lines_[index]) - indentOf(*first) : indent;
        if (indentOf(lines_[index]) < indent) {
            break;
        }
        textEnd_[index] = nowhere;
    }
}

std::string_view SourceText::comment(int index) const {
    const std::string_view text = withoutLineEnd(lines_[index]);
    for (std::size_t hash = text.find('#', textEnd_[index]); hash != nowhere; hash = text.find('#', hash + 1)) {
        const std::size_t start = withoutTrailingBlanks(text.substr(0, hash)).size();
        if (start < hash || hash == textEnd_[index]) {
            return text.substr(start);
        }
    }
    return {};
}

bool SourceText::holdsData(int index) const {
    return trimmed(lines_[index]) != trimmed(comment(index));
}

std::vector<std::string> SourceText::comments() const {
    std::vector<std::string> found;
    for (int index = 0; index < lineCount(); ++index) {
        if (const std::string_view text = trimmed(comment(index)); !text.empty()) {
            found.emplace_back(text);
        }
    }
    return found;
}

std::string_view SourceText::spelling(const Node& scalar) const {
    const std::string_view rest = lines_[scalar.line - 1].substr(scalar.column);
    if (opensQuote(rest)) {
        const std::size_t end = afterClosingQuote(rest, 1, rest.front());
        return rest.substr(0, end == nowhere ? 0 : end);
    }
    return rest.substr(0, scalar.kind != Kind::Quoted && rest.starts_with(scalar.text) ? scalar.text.size() : 0);
}

} // namespace navkiln::yaml
