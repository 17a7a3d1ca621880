#pragma once

#include <queue>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <limits>
#include <tuple>
#include <unordered_map>
#include <utility>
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
        std::size_t current = 0;
        const Offer offer = [&](const State& state, double cost) {
            const double g = nodes_.empty() ? 0 : nodes_[current].g + cost;
            const auto [known, isNew] = places_.try_emplace(state, nodes_.size());
            if (isNew) {
                nodes_.push_back({&known->first, current, g, problem.estimate(state)});
            }
            if (Node& node = nodes_[known->second]; isNew || (!node.closed && g < node.g)) {
                node.parent = current;
                node.g = g;
                open_.emplace(g + node.h, -g, known->second);
            }
        };
        for (offer(problem.start, 0); !open_.empty() && nodes_.size() <= problem.mostStates;) {
            current = std::get<2>(open_.top());
            open_.pop();
            if (std::exchange(nodes_[current].closed, true)) {
                continue;
            }
            ++expanded_;
            if (problem.isGoal(*nodes_[current].state)) {
                goal_ = current;
                outcome_ = Outcome::Found;
                return;
            }
            problem.expand(*nodes_[current].state, offer);
        }
        outcome_ = open_.empty() ? Outcome::Exhausted : Outcome::GaveUp;
    }

    StateSearch(const StateSearch&) = delete;
    StateSearch& operator=(const StateSearch&) = delete;

    Outcome outcome() const { return outcome_; }
    bool found() const { return outcome_ == Outcome::Found; }
    std::size_t expanded() const { return expanded_; }

    /// From the start to the goal that was found.
    std::vector<State> path() const {
        std::vector<State> states{*nodes_[goal_].state};
        for (std::size_t place = goal_; place != 0; place = nodes_[place].parent) {
            states.push_back(*nodes_[nodes_[place].parent].state);
        }
        std::ranges::reverse(states);
        return states;
    }

    template <typename Visit>
    void forEachSeen(Visit visit) const {
        for (const Node& node : nodes_) {
            visit(*node.state);
        }
    }

private:
    struct Node {
        const State* state; ///< A key of places_.
        std::size_t parent;
        double g;
        double h;
        bool closed = false;
    };
    using Ranked = std::tuple<double, double, std::size_t>;

    std::unordered_map<State, std::size_t, Hash> places_;
    std::vector<Node> nodes_;
    std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>> open_;
    Outcome outcome_ = Outcome::Exhausted;
    std::size_t goal_ = 0;
    std::size_t expanded_ = 0;
};

} // namespace navkiln
