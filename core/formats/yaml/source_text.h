#pragma once

#include "core/formats/text.h"
#include "core/formats/yaml/node.h"

namespace navkiln::yaml {

/// The lines that a tree was read from, with what the parser does not tell: where the comments are.
/// Lines are indexed from 0 here. They are consecutive parts of one text, and must outlive this.
class SourceText {
public:
    SourceText(const Lines& lines, const Node& root);

    int lineCount() const { return static_cast<int>(lines_.size()); }
    std::string_view line(int index) const { return lines_[index]; }

    /// From the blanks before its `#` to the end of the line; empty when the line has none.
    std::string_view comment(int index) const;
    /// Whether the line is more than blanks and a comment.
    bool holdsData(int index) const;

    /// Every comment, from its `#`.
    std::vector<std::string> comments() const;

    /// How a scalar is spelt, quotes included; empty unless it is all on one line.
    std::string_view spelling(const Node& scalar) const;

private:
    void markScalars(const Node& node);
    void markQuoted(int index, std::size_t column);
    void markBlock(const Node& scalar);

    const Lines& lines_;
    /// For each line, the column before which a `#` is part of some scalar.
    std::vector<std::size_t> textEnd_;
};

} // namespace navkiln::yaml
