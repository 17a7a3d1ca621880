#pragma once

#include "core/search/kernels/best_first_search.h"

#include <functional>
#include <limits>
#include <unordered_map>
#include <vector>

namespace navkiln {

/// A* over states that are made as they are needed. With a consistent estimate, the path that it finds is a cheapest.
template <typename State, typename Hash = std::hash<State>>
class StateSearch {
public:
    enum class Outcome { Found, Exhausted, GaveUp };
    using Offer = std::function<void(const State& next, double cost)>;

    struct Problem {
        State start;
        std::function<bool(const State&)> isGoal;
        std::function<void(const State&, const Offer&)> expand;
        std::function<double(const State&)> estimate = [](const State&) { return 0.0; };
        std::size_t mostStates = std::numeric_limits<std::size_t>::max();
    };

    explicit StateSearch(const Problem& problem) {
        NodeId current = 0;
        const Offer offer = [&](const State& state, double cost) {
            const double g = seen_.empty() ? 0 : search_.costOf(current) + cost;
            const auto [known, isNew] = ids_.try_emplace(state, static_cast<NodeId>(seen_.size()));
            if (isNew) {
                seen_.push_back({&known->first, problem.estimate(state)});
                search_.growTo(seen_.size());
            }
            if (const NodeId node = known->second; search_.improves(node, g)) {
                search_.open({g + seen_[node].estimate, g, 0, node}, current, g);
            }
        };
        search_.clear();
        offer(problem.start, 0);
        search_.run({}, [&](NodeId node, double /*g*/) {
            ++expanded_;
            current = node;
            if (problem.isGoal(*seen_[node].state)) {
                goal_ = node;
                return true;
            }
            problem.expand(*seen_[node].state, offer);
            return seen_.size() > problem.mostStates;
        });
    }

    Outcome outcome() const {
        return goal_ ? Outcome::Found : search_.isExhausted() ? Outcome::Exhausted : Outcome::GaveUp;
    }
    bool found() const { return goal_.has_value(); }
    std::size_t expanded() const { return expanded_; }

    /// From the start to the goal that was found.
    std::vector<State> path() const {
        std::vector<NodeId> way;
        search_.traceTo(*goal_, way);
        std::vector<State> states(way.size());
        std::ranges::transform(way, states.begin(), [&](NodeId node) { return *seen_[node].state; });
        return states;
    }

    template <typename Visit>
    void forEachSeen(Visit visit) const {
        std::ranges::for_each(seen_, [&](const Seen& seen) { visit(*seen.state); });
    }

private:
    struct Seen {
        const State* state; ///< A key of ids_.
        double estimate;
    };

    std::unordered_map<State, NodeId, Hash> ids_;
    std::vector<Seen> seen_;
    BestFirstSearch<ExactHeap> search_{16};
    std::optional<NodeId> goal_;
    std::size_t expanded_ = 0;
};

} // namespace navkiln
