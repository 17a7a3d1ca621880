#include "core/search/queries/path.h"

namespace navkiln {

void Path::price(const CostGrid& grid) {
    cost = 0;
    links.clear();
    for (std::uint32_t at = 1; at < cells.size(); ++at) {
        const Move move = grid.moveBetween(cells[at - 1], cells[at]);
        cost += move.cost;
        if (move.isLink()) {
            links.push_back({at, move.link});
        }
    }
}

LinkId Path::linkInto(std::size_t index) const {
    const auto use = std::ranges::lower_bound(links, index, {}, &LinkUse::arrival);
    return use != links.end() && use->arrival == index ? use->link : noLink;
}

} // namespace navkiln
