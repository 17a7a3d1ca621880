#include "core/formats/yaml/rows.h"

namespace navkiln::yaml {
namespace {

void readFenceRow(const Value& row, int y, const GridShape& shape, FenceLayer& fences) {
    if (row.node().kind == Kind::Null && row.node().text.empty()) {
        return;
    }
    if (!row.node().isScalar()) {
        row.failAsNot("text in quotes, such as \"4:S 9>E\"");
    }
    for (const std::string_view item : fenceWords(row.text())) {
        const std::size_t sign = std::min(item.find_first_not_of("0123456789"), item.size());
        const std::optional<int> x = parseInteger(item.substr(0, sign));
        const auto fence = parseFence(shape.topology, {x.value_or(0), y}, item.substr(sign));
        if (!x || !fence) {
            row.fail("has " + shown(item) + ", but a fence is a column, then " + fenceSpellingsText(shape.topology));
        }
        if (*x >= shape.width) {
            row.fail("has " + shown(item) + ", but the columns are numbered 0 to " + std::to_string(shape.width - 1));
        }
        fences.add(shape, *fence);
    }
}

} // namespace

FenceLayer readFences(const Value& rows, const GridShape& shape) {
    const Node& map = rows.node();
    if (map.kind != Kind::Map) {
        rows.failAsNot("numbered rows, such as 2: \"4:S 9>E\"");
    }
    FenceLayer fences;
    for (std::size_t index = 0; index < map.keys.size(); ++index) {
        const int y = rowNumber(map.keys[index], rows, shape.height);
        readFenceRow({map.items[index], "row " + std::to_string(y) + " of " + rows.subject()}, y, shape, fences);
    }
    return fences;
}

Node fenceRows(const FenceLayer& fences, const GridShape& shape) {
    Node rows = blockMap(Keys::SomeRowNumbers);
    for (int y = 0; y < shape.height; ++y) {
        std::string text;
        for (const Fence& fence : fences.list(shape, {0, y, shape.width, y + 1})) {
            text += (text.empty() ? "" : " ") + std::to_string(fence.cell.x) + fenceSpelling(shape.topology, fence);
        }
        if (!text.empty()) {
            rows.add(plain(std::to_string(y)), quoted(std::move(text)));
        }
    }
    return rows;
}

} // namespace navkiln::yaml
