#include "core/formats/yaml/rows.h"

#include <unordered_map>

namespace navkiln::yaml {
namespace {

Row rowOf(const Node& node, int y, const Value& rows) {
    if (!node.isScalar() && node.text.empty()) {
        Value(node, "row " + std::to_string(y) + " of " + rows.subject()).failAsNot("text in quotes");
    }
    return {node.text, node.line};
}

std::vector<Row> numberedRows(const Value& rows, int height) {
    const Node& map = rows.node();
    std::vector<Row> found(height);
    for (std::size_t index = 0; index < map.keys.size(); ++index) {
        const Node& key = map.keys[index];
        const int y = rowNumber(key, rows, height);
        if (found[y].line > 0) {
            throw TextError(key.line, rows.subject() + " has a duplicate of row " + std::to_string(y) +
                                          ", first given on line " + std::to_string(found[y].line));
        }
        found[y] = rowOf(map.items[index], y, rows);
    }
    if (const auto missing = std::ranges::find(found, 0, &Row::line); missing != found.end()) {
        throw TextError(missing == found.begin() ? map.line : std::prev(missing)->line,
                        rows.subject() + " has no row " + std::to_string(missing - found.begin()) +
                            "; add it, or change the grid's height of " + std::to_string(height));
    }
    return found;
}

/// Turns glyphs into indices in a level's terrains.
class GlyphTable {
public:
    explicit GlyphTable(const std::vector<Terrain>& terrains) {
        narrow_.fill(-1);
        for (int index = 0; index < std::ssize(terrains); ++index) {
            const std::string& glyph = terrains[index].glyph;
            (glyph.size() == 1 ? narrow_[static_cast<unsigned char>(glyph[0])] : wide_[glyph]) = index;
        }
    }

    /// Stops at a glyph that no terrain has, and returns the text from there.
    std::string_view decode(std::string_view text, std::vector<std::uint8_t>& values) const {
        values.resize(text.size());
        std::uint8_t* out = values.data();
        while (!text.empty()) {
            int terrain = narrow_[static_cast<unsigned char>(text.front())];
            std::size_t length = 1;
            if (terrain < 0) {
                const auto found = wide_.find(firstCharacter(text));
                if (found == wide_.end()) {
                    break;
                }
                terrain = found->second;
                length = found->first.size();
            }
            *out++ = static_cast<std::uint8_t>(terrain);
            text.remove_prefix(length);
        }
        values.resize(out - values.data());
        return text;
    }

private:
    std::array<int, 256> narrow_{};
    std::unordered_map<std::string_view, int> wide_;
};

} // namespace

int rowNumber(const Node& key, const Value& rows, int height) {
    const int y = parseInteger(key.text).value_or(-1);
    if (y < 0 || y >= height) {
        throw TextError(key.line, rows.subject() + " has a row " + shown(key.text) + ", but with a height of " +
                                      std::to_string(height) + " the rows are numbered 0 to " +
                                      std::to_string(height - 1));
    }
    return y;
}

std::vector<Row> readRows(const Value& rows, int height) {
    const Node& node = rows.node();
    if (node.kind == Kind::Map) {
        return numberedRows(rows, height);
    }
    std::vector<Row> found;
    found.reserve(height);
    for (const Node& item : node.items) {
        found.push_back(rowOf(item, static_cast<int>(found.size()), rows));
    }
    int line = node.line;
    for (const std::string_view text : splitLines(node.text)) {
        line += node.block ? 1 : 0;
        if (!withoutLineEnd(text).empty()) {
            found.push_back({withoutLineEnd(text), line});
        }
    }
    if (std::ssize(found) != height) {
        const bool mayHaveLostRows = node.isScalar() && std::ssize(found) < height;
        rows.fail("has " + counted(found.size(), "row") + ", but the grid's height is " + std::to_string(height) +
                  (mayHaveLostRows ? "; a block of rows starts with `|`, and all are indented alike" : ""));
    }
    return found;
}

SharedGrid<std::uint8_t> readCells(const Value& rows, const Level& level) {
    const GlyphTable glyphs(level.terrains);
    const int width = level.grid.width;
    SharedGrid<std::uint8_t> cells(width, level.grid.height);
    std::vector<std::uint8_t> values;
    int y = 0;
    for (const Row& row : readRows(rows, level.grid.height)) {
        const std::string_view rest = glyphs.decode(row.text, values);
        // Blanks past the grid's edge are an editor's leavings, even where a space is a glyph.
        while (std::ssize(values) > width && level.terrains[values.back()].glyph == " ") {
            values.pop_back();
        }
        if (!trimmed(rest).empty()) {
            throw TextError(row.line, "row " + std::to_string(y) + " has " + shown(firstCharacter(rest)) + " at " +
                                          cellText({static_cast<int>(values.size()), y}) +
                                          ", which is no terrain's glyph; change it, or add it to `terrains`");
        }
        if (std::ssize(values) != width) {
            throw TextError(row.line, "row " + std::to_string(y) + " has " + counted(values.size(), "cell") +
                                          ", but the grid's width is " + std::to_string(width));
        }
        cells.write({0, y++}, values);
    }
    return cells;
}

Node cellRows(const Level& level) {
    std::string narrowGlyphs;
    for (const Terrain& terrain : level.terrains) {
        narrowGlyphs += terrain.glyph.size() == 1 ? terrain.glyph : "";
    }
    Node rows = blockMap(Keys::RowNumbers);
    std::vector<std::uint8_t> values(level.cells.width());
    for (int y = 0; y < level.cells.height(); ++y) {
        level.cells.read({0, y}, values);
        std::string text;
        if (std::ssize(narrowGlyphs) == std::ssize(level.terrains)) {
            text.resize(values.size());
            std::ranges::transform(values, text.begin(), [&](std::uint8_t terrain) { return narrowGlyphs[terrain]; });
        } else {
            std::ranges::for_each(values, [&](std::uint8_t terrain) { text += level.terrains[terrain].glyph; });
        }
        rows.add(plain(std::to_string(y)), quoted(std::move(text)));
    }
    return rows;
}

} // namespace navkiln::yaml
