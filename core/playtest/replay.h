#pragma once

#include "core/grid/plane.h"
#include "core/search/queries/path_finder.h"

namespace navkiln {

/// A recorded search, which can be wound to any step. A step is one expansion.
class SearchReplay {
public:
    enum class State : std::uint8_t { Unseen, Open, Closed };

    struct Node {
        Cell parent; ///< The cell itself for the start.
        double g = 0;
        double h = 0; ///< Without the weight.
        double f = 0;
        bool closed = false;
    };

    SearchReplay(const GridShape& shape, Cell goal, SearchTrace trace);

    std::size_t length() const { return trace_.closed.size(); }
    std::size_t step() const { return step_; }
    /// The cell that was expanded last; absent before the first step.
    std::optional<Cell> current() const;

    /// Reports each change on the way, with the step at which the cell was closed. It starts before anything is open.
    void seek(std::size_t step, const std::function<void(Cell, State, std::size_t)>& onChange);

    /// What the search knows of the cell at this step; absent when it has not seen it.
    std::optional<Node> nodeAt(Cell cell) const;

    /// The centres from the cell to the start, by the parents as they are at this step.
    std::vector<Point> wayBack(Cell cell) const;

private:
    /// One entry of a table by cell, so that memory follows the search and not the map.
    struct Event {
        std::uint32_t cell;
        std::uint32_t place; ///< In the trace's list.

        friend auto operator<=>(const Event&, const Event&) = default;
    };

    /// The cell's last event before a place.
    std::optional<std::uint32_t> lastBefore(const std::vector<Event>& events, Cell cell, std::size_t place) const;

    GridShape shape_;
    Cell goal_;
    SearchTrace trace_;
    std::vector<Event> openings_;
    std::vector<Event> closings_;
    std::vector<bool> isFirstOpening_;
    std::vector<std::uint32_t> finalOpenings_; ///< Of each closed cell, in the order of closing.
    std::size_t step_ = 0;
    std::size_t opened_ = 0;
};

} // namespace navkiln
