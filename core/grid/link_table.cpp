#include "core/grid/link_table.h"

#include <bit>

namespace navkiln {

LinkTable::LinkTable(const GridShape& shape, std::span<const LinkSpec> links) {
    const Layout layout(shape);
    const auto add = [&](const Move& edge) {
        const auto index = static_cast<std::uint32_t>(edges_.size());
        leaving_.ends.push_back({layout.indexOf(edge.from), layout.indexOf(edge.to), index});
        entering_.ends.push_back({layout.indexOf(edge.to), layout.indexOf(edge.from), index});
        edges_.push_back(edge);
    };
    for (LinkId id = 0; id < links.size(); ++id) {
        if (const LinkSpec& link = links[id]; link.from != link.to) {
            add({link.from, link.to, link.cost, id});
            if (link.twoWay) {
                add({link.to, link.from, link.cost, id});
            }
        }
    }
    leaving_.index(layout.size());
    entering_.index(layout.size());
}

void LinkTable::Ends::index(std::size_t cells) {
    std::ranges::sort(ends, {}, [](const End& end) { return std::pair(end.here, end.edge); });
    constexpr std::size_t bitsForEnd = 256;
    mayBeLinked.resize(std::bit_ceil(std::min(cells, ends.size() * bitsForEnd)));
    mask = static_cast<CellIndex>(mayBeLinked.size() - 1);
    for (const End& end : ends) {
        mayBeLinked[end.here & mask] = true;
    }
}

std::span<const LinkTable::End> LinkTable::Ends::find(CellIndex cell) const {
    return std::ranges::equal_range(ends, cell, {}, &End::here);
}

} // namespace navkiln
