#include "core/formats/yaml/rows.h"

namespace navkiln::yaml {
namespace {

/// In the order of Tile::Flip's bits.
constexpr std::string_view flipLetters = "hvdr";

/// What stands before the colon for each tileset. A space would end the token, so it is escaped as in a URL.
std::vector<std::string> tilesetPrefixes(const Level& level) {
    std::vector<std::string> prefixes;
    for (const Tileset& tileset : level.tilesets) {
        std::string& prefix = prefixes.emplace_back();
        for (const char c : tileset.name) {
            constexpr std::string_view digits = "0123456789ABCDEF";
            const auto code = static_cast<unsigned char>(c);
            prefix += code <= ' ' || c == '%' ? std::string{'%', digits[code / 16], digits[code % 16]} : std::string{c};
        }
    }
    return prefixes;
}

class TileRowReader {
public:
    TileRowReader(const Value& rows, const Level& level, int tileset)
        : rows_(rows), prefixes_(tilesetPrefixes(level)), width_(level.grid.width), tileset_(tileset) {}

    const std::vector<Tile>& read(const Row& row, int y) {
        line_ = row.line;
        y_ = y;
        tiles_.clear();
        std::string_view rest = row.text;
        while (!(token_ = takeWord(rest)).empty()) {
            readToken(token_);
        }
        if (std::ssize(tiles_) != width_) {
            fail(counted(tiles_.size(), "tile") + ", but the grid's width is " + std::to_string(width_));
        }
        return tiles_;
    }

private:
    [[noreturn]] void fail(const std::string& what) const {
        throw TextError(line_, "row " + std::to_string(y_) + " in " + rows_.subject() + " has " + what);
    }

    [[noreturn]] void failAsMalformed() const {
        fail(shown(token_) + ", which is not a tile; write `.`, `12`, `12h` or `tileset:12`, and `*3` for a run");
    }

    int tilesetOf(std::string_view prefix) const {
        const auto found = std::ranges::find(prefixes_, prefix);
        if (found == prefixes_.end()) {
            const std::vector<std::string_view> known(prefixes_.begin(), prefixes_.end());
            fail(shown(token_) + ", but there is no tileset " + shown(prefix) + suggestion(prefix, known));
        }
        return static_cast<int>(found - prefixes_.begin());
    }

    Tile tileOf(std::string_view text, int tileset) const {
        unsigned flips = 0;
        for (; !text.empty() && text.back() > '9'; text.remove_suffix(1)) {
            const std::size_t bit = flipLetters.find(static_cast<char>(text.back() | 0x20));
            if (bit == std::string_view::npos) {
                failAsMalformed();
            }
            flips |= 1U << bit;
        }
        const int index = parseInteger(text).value_or(-1);
        if (index < 0) {
            failAsMalformed();
        }
        if (index > maxTileIndex) {
            fail(shown(token_) + ", but the highest tile is " + std::to_string(maxTileIndex));
        }
        if (tileset < 0) {
            fail("the tile " + shown(token_) + " of no tileset; give the layer a `tileset`");
        }
        return {tileset, index, flips};
    }

    void readToken(std::string_view text) {
        int tileset = tileset_;
        if (const std::size_t colon = text.rfind(':'); colon != std::string_view::npos) {
            tileset = tilesetOf(text.substr(0, colon));
            text.remove_prefix(colon + 1);
        }
        int count = 1;
        if (const std::size_t star = text.rfind('*'); star != std::string_view::npos) {
            count = parseInteger(text.substr(star + 1)).value_or(0);
            text = text.substr(0, star);
        }
        if (count < 1) {
            failAsMalformed();
        }
        if (count > width_ - std::ssize(tiles_)) {
            fail("more tiles than the grid's width of " + std::to_string(width_));
        }
        tiles_.insert(tiles_.end(), count, text == "." ? Tile() : tileOf(text, tileset));
    }

    const Value& rows_;
    std::vector<std::string> prefixes_;
    int width_;
    int tileset_;
    int line_ = 0;
    int y_ = 0;
    std::string_view token_;
    std::vector<Tile> tiles_;
};

void appendTile(std::string& text, Tile tile, const std::vector<std::string>& prefixes, int tileset) {
    if (tile.empty()) {
        text += '.';
        return;
    }
    if (tile.tileset() != tileset) {
        text.append(prefixes.at(tile.tileset())).push_back(':');
    }
    text += std::to_string(tile.index());
    for (std::size_t bit = 0; bit < flipLetters.size(); ++bit) {
        if (tile.flips() >> bit & 1U) {
            text += flipLetters[bit];
        }
    }
}

} // namespace

SharedGrid<Tile> readTiles(const Value& rows, const Level& level, int tileset) {
    TileRowReader reader(rows, level, tileset);
    SharedGrid<Tile> tiles(level.grid.width, level.grid.height);
    int y = 0;
    for (const Row& row : readRows(rows, level.grid.height)) {
        tiles.write({0, y}, reader.read(row, y));
        ++y;
    }
    return tiles;
}

Node tileRows(const SharedGrid<Tile>& tiles, const Level& level, int tileset) {
    const std::vector<std::string> prefixes = tilesetPrefixes(level);
    Node rows = blockMap(Keys::RowNumbers);
    std::vector<Tile> values(tiles.width());
    for (int y = 0; y < tiles.height(); ++y) {
        tiles.read({0, y}, values);
        std::string text;
        for (auto run = values.begin(); run != values.end();) {
            const auto end = std::find_if(run, values.end(), [&](Tile tile) { return tile != *run; });
            text.append(text.empty() ? 0 : 1, ' ');
            appendTile(text, *run, prefixes, tileset);
            if (end - run > 1) {
                text.append("*").append(std::to_string(end - run));
            }
            run = end;
        }
        rows.add(plain(std::to_string(y)), quoted(std::move(text)));
    }
    return rows;
}

} // namespace navkiln::yaml
