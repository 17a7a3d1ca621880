#include "core/formats/yaml/splice.h"

#include "core/formats/yaml/emit.h"

#include <algorithm>
#include <map>

namespace navkiln::yaml {
namespace {

/// The lines of a block map's member, from 0: blanks and comments from `lead`, and itself from `first` up to `end`.
struct Span {
    int lead = 0;
    int first = 0;
    int end = 0;
};

/// Each row's part of the text, from the top; empty for one that cannot be replaced where it is.
std::vector<std::string_view> rowSpellings(const SourceText& source, const Node& rows, Span span) {
    std::vector<std::string_view> spellings(rows.items.size());
    for (int index = 0; index < std::ssize(rows.items); ++index) {
        const int y = rows.keys.empty() ? index : *parseInteger(rows.keys[index].text);
        spellings[y] = source.spelling(rows.items[index]);
    }
    if (rows.isScalar() && rows.block) {
        int line = span.first;
        for (const std::string_view text : splitLines(rows.text)) {
            const std::string_view row = withoutLineEnd(text);
            const std::string_view written = ++line < span.end ? withoutLineEnd(source.line(line)) : "";
            if (!row.empty()) {
                spellings.push_back(written.ends_with(row) ? written.substr(written.size() - row.size()) : "");
            }
        }
    }
    return spellings;
}

class Splicer {
public:
    Splicer(const SourceText& source, Rewrite rewrite, std::string_view eol)
        : source_(source), rewrite_(rewrite), eol_(eol), disturbed_(source.lineCount()) {}

    std::string run(const Change& root) {
        // The first member must not take the file's heading or its `---` with it.
        const int first = root.written->keys.front().line - 1;
        copy(0, first);
        copy(spliceMap(root, first, source_.lineCount()), source_.lineCount());
        return std::move(text_);
    }

private:
    void put(std::string_view lines) {
        if (!text_.empty() && !text_.ends_with('\n')) {
            text_ += eol_;
        }
        text_ += lines;
    }

    void copy(int first, int end) {
        for (int index = first; index < end; ++index) {
            put(source_.line(index));
        }
    }

    void disturb(int first, int end) { std::fill(disturbed_.begin() + first, disturbed_.begin() + end, true); }

    bool hasUnsafeAlias(const Node& node) const {
        if (node.anchorLine > 0) {
            return rewrite_ != Rewrite::Edits || disturbed_[node.anchorLine - 1];
        }
        return std::ranges::any_of(node.items, [this](const Node& item) { return hasUnsafeAlias(item); });
    }

    std::vector<Span> spansOf(const Node& map, int first, int end) const {
        std::vector<Span> spans;
        for (std::size_t index = 0; index < map.keys.size(); ++index) {
            Span span{spans.empty() ? first : spans.back().end, map.keys[index].line - 1,
                      index + 1 < map.keys.size() ? map.keys[index + 1].line - 1 : end};
            while (span.end > span.first + 1 && !source_.holdsData(span.end - 1)) {
                --span.end;
            }
            spans.push_back(span);
        }
        return spans;
    }

    /// The comments that touch a deleted entry go with it. Those above a blank line are about more than that entry.
    void keepLeadOfDeleted(Span span, Keys keysAre) {
        while (keysAre == Keys::Names && span.first > span.lead && !source_.comment(span.first - 1).empty()) {
            --span.first;
        }
        for (int index = span.lead; index < span.first; ++index) {
            if (!source_.comment(index).empty()) {
                copy(span.lead, span.first);
                return;
            }
        }
    }

    /// Writes a block map that lies within these lines, and returns the line after its last member.
    int spliceMap(const Change& map, int first, int end) {
        const std::vector<Span> spans = spansOf(*map.written, first, end);
        const std::vector<MemberChange> members = memberChanges(map);
        std::map<int, Span> deleted;
        for (int index = 0; index < std::ssize(spans); ++index) {
            deleted.emplace(index, spans[index]);
        }
        std::ranges::for_each(members, [&](const MemberChange& member) { deleted.erase(member.index); });
        std::ranges::for_each(deleted, [&](const auto& entry) { disturb(entry.second.first, entry.second.end); });
        const auto passDeleted = [&](int before) {
            for (; !deleted.empty() && deleted.begin()->first < before; deleted.erase(deleted.begin())) {
                keepLeadOfDeleted(deleted.begin()->second, map.after->keysAre);
            }
        };

        const int indent = indentOf(source_.line(spans.front().first));
        for (const MemberChange& member : members) {
            if (member.index < 0) {
                put(memberText(*member.key, *member.value.after, indent, eol_));
            } else {
                passDeleted(member.index);
                copy(spans[member.index].lead, spans[member.index].first);
                spliceMember(member, map.written->keys[member.index], spans[member.index]);
            }
        }
        passDeleted(static_cast<int>(spans.size()));
        return spans.back().end;
    }

    void spliceMember(const MemberChange& member, const Node& writtenKey, Span span) {
        const Change& value = member.value;
        const std::string_view oldKey = source_.spelling(writtenKey);
        const bool renamed = member.key != &writtenKey;
        std::string head(source_.line(span.first));
        if (renamed) {
            head.replace(writtenKey.column, oldKey.size(), flowText(*member.key));
        }
        const bool headStays = !renamed || !oldKey.empty();
        const bool aliasesStay = !hasUnsafeAlias(*value.written);
        if (headStays && aliasesStay && !value.edited()) {
            put(head);
            copy(span.first + 1, span.end);
            return;
        }
        if (rewrite_ == Rewrite::Sections) {
            replace(*member.key, value.after ? *value.after : *value.written, span);
        } else if (aliasesStay && replaceRows(value, span)) {
            disturb(span.first, span.end);
        } else if (headStays && hasMemberLines(value)) {
            disturb(span.first, value.written->keys.front().line - 1);
            put(head);
            spliceMap(value, span.first + 1, span.end);
        } else {
            replace(*member.key, merged(value), span);
        }
    }

    static bool hasMemberLines(const Change& value) {
        // Rows can be edited one by one only if they were written as Navkiln writes them.
        if (value.after && value.after->keysAre == Keys::SomeRowNumbers &&
            (!value.before || *value.written != *value.before)) {
            return false;
        }
        return value.written->kind == Kind::Map && value.written->block && value.written->anchorLine == 0 &&
               value.after && !value.after->keys.empty() && value.written->tag == value.after->tag;
    }

    /// Changes rows where they stand, in whichever form they were written. False when that cannot be done.
    bool replaceRows(const Change& rows, Span span) {
        if (!rows.before || !rows.after || rows.after->keysAre != Keys::RowNumbers || rows.written->anchorLine > 0) {
            return false;
        }
        const std::vector<std::string_view> spellings = rowSpellings(source_, *rows.written, span);
        if (spellings.size() != rows.after->items.size() || spellings.size() != rows.before->items.size()) {
            return false;
        }
        std::map<const char*, std::size_t> editedRows; // By where they are in the text.
        for (std::size_t y = 0; y < spellings.size(); ++y) {
            const Node& row = rows.after->items[y];
            if (row == rows.before->items[y]) {
                continue;
            }
            if (spellings[y].empty() || (rows.written->isScalar() && row.text.starts_with(' '))) {
                return false;
            }
            editedRows.emplace(spellings[y].data(), y);
        }
        const std::string_view last = source_.line(span.end - 1);
        const char* next = source_.line(span.first).data();
        put("");
        for (const auto& [start, y] : editedRows) {
            const Node& row = rows.after->items[y];
            text_.append(next, start).append(rows.written->isScalar() ? row.text : flowText(row));
            next = start + spellings[y].size();
        }
        text_.append(next, last.data() + last.size());
        return true;
    }

    /// The comment on the member's first line stays there, and the others move above it.
    void replace(const Node& key, const Node& value, Span span) {
        disturb(span.first, span.end);
        const int indent = indentOf(source_.line(span.first));
        for (int index = span.first + 1; index < span.end; ++index) {
            if (const std::string_view comment = trimmed(source_.comment(index)); !comment.empty()) {
                put(std::string(indent, ' ').append(comment).append(eol_));
            }
        }
        std::string lines = memberText(key, value, indent, eol_);
        const std::string_view comment = source_.comment(span.first);
        lines.insert(lines.find(eol_), (comment.starts_with('#') ? " " : "") + std::string(comment));
        put(lines);
    }

    const SourceText& source_;
    Rewrite rewrite_;
    std::string_view eol_;
    std::vector<bool> disturbed_; ///< By line: an anchor there may have gone or changed.
    std::string text_;
};

} // namespace

std::string splice(const SourceText& source, const Change& root, Rewrite rewrite, std::string_view eol) {
    return Splicer(source, rewrite, eol).run(root);
}

} // namespace navkiln::yaml
