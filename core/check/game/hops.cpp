#include "core/check/game/hops.h"

#include <cmath>

namespace navkiln {

Hops::Hops(const Board& board, StopToken stop)
    : board_(board), stop_(stop), cheapestMove_(board.grid().classCosts()[0]), search_(board.grid().layout().size()) {
    board.grid().forEachLinkEdge([&](const Move& edge) { cheapestMove_ = std::min(cheapestMove_, edge.cost); });
}

const Hops::Ends& Hops::from(CellIndex start, const Judge& judge) {
    std::deque<Search>& known = searches_[start];
    const auto serves = std::ranges::find_if(known, [&](const Search& earlier) {
        return std::ranges::all_of(earlier.judged, [&](const auto& asked) {
            return judge(std::get<0>(asked), std::get<1>(asked)) == std::get<2>(asked);
        });
    });
    return serves != known.end() ? serves->ends : known.emplace_back(search(start, judge)).ends;
}

Hops::Search Hops::search(CellIndex start, const Judge& judge) {
    Search found;
    std::vector<std::optional<Entry>> entries(2 * board_.zones().size());
    const auto entryTo = [&](std::uint32_t zone, bool isOneWay) {
        std::optional<Entry>& entry = entries[2 * zone + (isOneWay ? 1 : 0)];
        if (!entry && board_.isEventful(zone)) {
            entry = Entry::Stop;
        } else if (!entry) {
            entry = judge(zone, isOneWay);
            found.judged.emplace_back(zone, isOneWay, *entry);
        }
        return *entry;
    };

    std::map<CellIndex, std::pair<double, CellIndex>> lastMoves;
    search_.begin({0, start});
    search_.run(stop_, [&](CellIndex cell, double here) {
        board_.forEachMove(cell, [&](const Arc& arc) {
            if (const auto gate = board_.zoneOfLink(arc); gate && entryTo(*gate, false) == Entry::Closed) {
                return;
            }
            const std::uint32_t zone = board_.zoneOf(arc.other);
            const std::pair move(here + arc.cost, cell);
            if (const Entry entry = entryTo(zone, !arc.isTwoWayStep && zone != board_.zoneOf(cell));
                entry == Entry::Stop) {
                auto& best = lastMoves.try_emplace(arc.other, move).first->second;
                best = std::min(best, move);
            } else if (entry == Entry::Pass && search_.improves(arc.other, move.first * (1 + 1e-12))) {
                // A rank is as wide as the cheapest move, so no move stays within one.
                search_.open({std::floor(move.first / cheapestMove_), arc.other}, cell, move.first);
            }
        });
        return false;
    });

    const Layout& layout = board_.grid().layout();
    for (const auto& [end, last] : lastMoves) {
        Hop& hop = found.ends[end] = {last.first, {layout.cellOf(end)}};
        for (CellIndex cell = last.second; cell != start; cell = search_.parentOf(cell)) {
            hop.cellsBack.push_back(layout.cellOf(cell));
        }
    }
    return found;
}

} // namespace navkiln
