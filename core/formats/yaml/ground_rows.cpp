#include "core/formats/text.h"
#include "core/formats/yaml/rows.h"

namespace navkiln::yaml {
namespace {

/// An item is "4:s" or "4-7:s". The glyph may be a space, so a row is not split into words first.
void readGroundRow(const Value& row, int y, const Level& level, GroundLayer& ground) {
    for (std::string_view rest = row.text(); rest.find_first_not_of(' ') != std::string_view::npos;) {
        rest.remove_prefix(rest.find_first_not_of(' '));
        const std::size_t colon = std::min(rest.find(':'), rest.size() - 1);
        const std::string_view columns = rest.substr(0, colon);
        const std::string_view glyph = colon + 1 < rest.size() ? firstCharacter(rest.substr(colon + 1)) : "";
        const std::size_t dash = columns.find('-');
        const int first = parseInteger(columns.substr(0, dash)).value_or(-1);
        const int last = dash == std::string_view::npos ? first : parseInteger(columns.substr(dash + 1)).value_or(-1);
        const auto terrain = std::ranges::find(level.terrains, glyph, &Terrain::glyph);
        const std::string_view item = rest.substr(0, colon + 1 + glyph.size());
        if (first < 0 || last < first || last >= level.grid.width || terrain == level.terrains.end()) {
            row.fail("has " + shown(item) +
                     ", but ground is a column of the map or a range, `:` and a terrain's glyph, "
                     "such as 4-7:" +
                     level.terrains.front().glyph);
        }
        for (int x = first; x <= last; ++x) {
            ground.set(level.grid.bounds(), {x, y}, static_cast<std::uint8_t>(terrain - level.terrains.begin()));
        }
        rest.remove_prefix(item.size());
    }
}

} // namespace

GroundLayer readGround(const Value& rows, const Level& level) {
    const Node& map = rows.node();
    if (map.kind != Kind::Map) {
        rows.failAsNot("numbered rows, such as 2: \"4-7:s\"");
    }
    GroundLayer ground;
    for (std::size_t index = 0; index < map.keys.size(); ++index) {
        const int y = rowNumber(map.keys[index], rows, level.grid.height);
        readGroundRow({map.items[index], "row " + std::to_string(y) + " of " + rows.subject()}, y, level, ground);
    }
    return ground;
}

Node groundRows(const Level& level) {
    Node rows = blockMap(Keys::SomeRowNumbers);
    for (int y = 0; y < level.grid.height; ++y) {
        std::string text;
        for (int x = 0; x < level.grid.width; ++x) {
            const int first = x;
            const auto terrain = level.ground.at({x, y});
            while (x + 1 < level.grid.width && level.ground.at({x + 1, y}) == terrain) {
                ++x;
            }
            if (terrain) {
                text += (text.empty() ? "" : " ") + std::to_string(first) + (x > first ? "-" + std::to_string(x) : "") +
                        ":" + level.terrains[*terrain].glyph;
            }
        }
        if (!text.empty()) {
            rows.add(plain(std::to_string(y)), quoted(std::move(text)));
        }
    }
    return rows;
}

} // namespace navkiln::yaml
