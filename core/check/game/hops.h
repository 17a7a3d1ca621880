#pragma once

#include "core/check/game/board.h"
#include "core/search/kernels/best_first_search.h"

#include <deque>
#include <map>

namespace navkiln {

/// The cheapest walks between the cells of a game at which something can happen.
class Hops {
public:
    struct Hop {
        double cost = blockedCost;
        std::vector<NodeId> nodesBack; ///< From its end, and without its start.
    };
    using Ends = std::map<NodeId, Hop>;

    enum class Entry : std::uint8_t { Pass, Stop, Closed };
    /// How a walk takes a zone that has no door, key or goal, in the state that it starts in. `isOneWay` says that it
    /// comes from another zone by a move that it may be unable to take back.
    using Judge = std::function<Entry(std::uint32_t zone, bool isOneWay)>;

    /// The board must outlive it.
    Hops(const Board& board, StopToken stop);

    /// A search serves again for every state that is judged alike on the zones that it met. Throws Stopped.
    const Ends& from(NodeId start, const Judge& judge);

private:
    struct Search {
        std::vector<std::tuple<std::uint32_t, bool, Entry>> judged; ///< In the order asked.
        Ends ends;
    };

    Search search(NodeId start, const Judge& judge);

    const Board& board_;
    StopToken stop_;
    double cheapestMove_ = blockedCost;
    BestFirstSearch<RankQueue> search_;
    std::map<NodeId, std::deque<Search>> searches_;
};

} // namespace navkiln
