#include "core/check/game/hops.h"

#include <cmath>

namespace navkiln {

Hops::Hops(const Board& board, StopToken stop) : board_(board), stop_(stop), search_(board.grids().nodeCount()) {
    const auto take = [this](const auto& move) { cheapestMove_ = std::min(cheapestMove_, move.cost); };
    std::ranges::for_each(board.grids().gates(), take);
    for (int level = 0; level < board.grids().levelCount(); ++level) {
        cheapestMove_ = std::min(cheapestMove_, board.grids().grid(level).classCosts()[0]);
        board.grids().grid(level).forEachLinkEdge(take);
    }
}

const Hops::Ends& Hops::from(NodeId start, const Judge& judge) {
    std::deque<Search>& known = searches_[start];
    const auto serves = std::ranges::find_if(known, [&](const Search& earlier) {
        return std::ranges::all_of(earlier.judged, [&](const auto& asked) {
            return judge(std::get<0>(asked), std::get<1>(asked)) == std::get<2>(asked);
        });
    });
    return serves != known.end() ? serves->ends : known.emplace_back(search(start, judge)).ends;
}

Hops::Search Hops::search(NodeId start, const Judge& judge) {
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

    std::map<NodeId, std::pair<double, NodeId>> lastMoves;
    search_.begin({0, start});
    search_.run(stop_, [&](NodeId cell, double here) {
        board_.forEachMove(cell, [&](NodeId to, double cost, bool isTwoWayStep) {
            const std::uint32_t zone = board_.zoneOf(to);
            const std::pair move(here + cost, cell);
            if (const Entry entry = entryTo(zone, !isTwoWayStep && zone != board_.zoneOf(cell)); entry == Entry::Stop) {
                auto& best = lastMoves.try_emplace(to, move).first->second;
                best = std::min(best, move);
            } else if (entry == Entry::Pass && search_.improves(to, move.first * (1 + 1e-12))) {
                // A rank is as wide as the cheapest move, so no move stays within one.
                search_.open({std::floor(move.first / cheapestMove_), to}, cell, move.first);
            }
        });
        return false;
    });

    for (const auto& [end, last] : lastMoves) {
        Hop& hop = found.ends[end] = {last.first, {end}};
        for (NodeId cell = last.second; cell != start; cell = search_.parentOf(cell)) {
            hop.nodesBack.push_back(cell);
        }
    }
    return found;
}

} // namespace navkiln
