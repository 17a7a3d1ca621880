#include "core/playtest/replay.h"

namespace navkiln {

SearchReplay::SearchReplay(const GridShape& shape, Cell goal, SearchTrace trace)
    : shape_(shape), goal_(goal), trace_(std::move(trace)), isFirstOpening_(trace_.openings.size()) {
    const auto append = [&](std::vector<Event>& events, Cell cell) {
        events.push_back({static_cast<std::uint32_t>(shape.offsetOf(cell)), static_cast<std::uint32_t>(events.size())});
    };
    for (const SearchTrace::Opening& opening : trace_.openings) {
        append(openings_, opening.cell);
    }
    for (const Cell cell : trace_.closed) {
        append(closings_, cell);
    }
    std::ranges::sort(openings_);
    std::ranges::sort(closings_);
    for (std::size_t index = 0; index < openings_.size(); ++index) {
        isFirstOpening_[openings_[index].place] = index == 0 || openings_[index - 1].cell != openings_[index].cell;
    }
    finalOpenings_.resize(length());
    auto opening = openings_.begin();
    for (const Event& closing : closings_) {
        // Some searches open a cell again after they have closed it.
        opening = std::find_if(opening, openings_.end(), [&](const Event& event) {
            return std::pair(event.cell, trace_.openings[event.place].step) > std::pair(closing.cell, closing.place);
        });
        finalOpenings_[closing.place] = opening[-1].place;
    }
}

std::optional<Cell> SearchReplay::current() const {
    return step_ == 0 ? std::nullopt : std::optional(trace_.closed[step_ - 1]);
}

void SearchReplay::seek(std::size_t step, const std::function<void(Cell, State, std::size_t)>& onChange) {
    step = std::min(step, length());
    for (; opened_ < trace_.openings.size() && trace_.openings[opened_].step <= step; ++opened_) {
        if (isFirstOpening_[opened_]) {
            onChange(trace_.openings[opened_].cell, State::Open, 0);
        }
    }
    for (; step_ < step; ++step_) {
        onChange(trace_.closed[step_], State::Closed, step_);
    }
    while (step_ > step) {
        onChange(trace_.closed[--step_], State::Open, 0);
    }
    while (opened_ > 0 && trace_.openings[opened_ - 1].step > step) {
        if (isFirstOpening_[--opened_]) {
            onChange(trace_.openings[opened_].cell, State::Unseen, 0);
        }
    }
}

std::optional<std::uint32_t> SearchReplay::lastBefore(const std::vector<Event>& events, Cell cell,
                                                      std::size_t place) const {
    const Event bound{static_cast<std::uint32_t>(shape_.offsetOf(cell)), static_cast<std::uint32_t>(place)};
    const auto after = std::ranges::lower_bound(events, bound);
    return after != events.begin() && after[-1].cell == bound.cell ? std::optional(after[-1].place) : std::nullopt;
}

std::optional<SearchReplay::Node> SearchReplay::nodeAt(Cell cell) const {
    const auto place = shape_.contains(cell) ? lastBefore(openings_, cell, opened_) : std::nullopt;
    if (!place) {
        return std::nullopt;
    }
    const SearchTrace::Opening& opening = trace_.openings[*place];
    const double h = trace_.scale * heuristicDistance(trace_.heuristic, shape_, cell, goal_);
    return Node{opening.parent, opening.g, h, (trace_.greedy ? 0 : opening.g) + trace_.weight * h,
                lastBefore(closings_, cell, step_).has_value()};
}

std::vector<Point> SearchReplay::wayBack(Cell cell) const {
    std::vector<Point> way;
    for (auto place = shape_.contains(cell) ? lastBefore(openings_, cell, opened_) : std::nullopt; place;) {
        const SearchTrace::Opening& opening = trace_.openings[*place];
        way.push_back(centreOf(shape_.topology, opening.cell));
        place = opening.step == 0 ? std::nullopt : std::optional(finalOpenings_[opening.step - 1]);
    }
    return way;
}

} // namespace navkiln
