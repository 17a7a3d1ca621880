#include "core/search/queries/replanner.h"

#include "core/search/analyses/admissibility.h"

#include <bit>
#include <utility>

namespace navkiln {
namespace {

/// Always above `g`, however cheap the link: D* Lite needs every move to cost something.
double afterMove(double g, double cost) {
    return g + std::max(cost, g * 1e-15);
}

} // namespace

Replanner::Replanner(const CostGrid& grid, Cell goal)
    : grid_(grid), goal_(goal), start_(goal), estimate_(grid.shape(), scaleInUse(grid, {})) {
    forgetAll();
}

Replanner::Node& Replanner::edit(CellIndex cell) {
    std::unique_ptr<Page>& page = pages_[cell / std::tuple_size_v<Page>];
    if (!page) {
        page = std::make_unique<Page>();
    }
    return (*page)[cell % page->size()];
}

std::pair<double, CellIndex> Replanner::bestMove(CellIndex cell) const {
    const bool isGoal = grid_.shape().contains(goal_) && cell == grid_.layout().indexOf(goal_);
    std::pair best(isGoal ? 0 : blockedCost, cell);
    grid_.forEachOut(cell, [&](const Arc& arc) {
        if (const double offer = afterMove(read(arc.other).g, arc.cost); offer < best.first) {
            best = {offer, arc.other};
        }
    });
    return best;
}

Replanner::Entry Replanner::entryOf(CellIndex cell) const {
    const double g = std::min(read(cell).g, read(cell).lookahead);
    return {g + estimate_(start_, grid_.layout().cellOf(cell)) + drift_, g, cell};
}

void Replanner::push(const Entry& entry) {
    queue_.push_back(entry);
    std::ranges::push_heap(queue_, std::greater());
}

void Replanner::setLookahead(CellIndex cell, double cost, CellIndex cause) {
    if (read(cell).lookahead != cost) {
        edit(cell).lookahead = cost;
    }
    if (read(cell).g != cost) {
        push(entryOf(cell));
        if (trace_ != nullptr) {
            trace_->open(grid_.layout().cellOf(cell), grid_.layout().cellOf(cause), entryOf(cell).g);
        }
    }
}

void Replanner::forgetAll() {
    pages_.clear();
    pages_.resize(grid_.layout().size() / std::tuple_size_v<Page> + 1);
    queue_.clear();
    if (grid_.shape().contains(goal_)) {
        setLookahead(grid_.layout().indexOf(goal_), 0, 0);
    }
}

/// Gives every queued cell one entry, as of now.
void Replanner::requeue() {
    drift_ = 0;
    std::erase_if(queue_, [&](const Entry& entry) { return read(entry.cell).g == read(entry.cell).lookahead; });
    std::ranges::transform(queue_, queue_.begin(), [&](const Entry& entry) { return entryOf(entry.cell); });
    std::ranges::sort(queue_);
    queue_.erase(std::unique(queue_.begin(), queue_.end()), queue_.end());
    tidySize_ = queue_.size();
}

void Replanner::follow(const CostGrid& grid, const GridChange& change) {
    grid_ = grid;
    if (change.isNothing()) {
        return;
    }
    const GridEstimate last = std::exchange(estimate_, GridEstimate(grid.shape(), scaleInUse(grid, {})));
    if (change.isEverything) {
        forgetAll();
    }
    for (const CellIndex cell : change.cells) {
        setLookahead(cell, bestMove(cell).first, cell);
    }
    if (change.isEverything || estimate_.scale() != last.scale() || isQueueBloated()) {
        requeue();
    }
}

void Replanner::expand(CellIndex settled) {
    Node& node = edit(settled);
    const double old = node.g;
    if (node.lookahead < old) {
        node.g = node.lookahead;
        grid_.forEachIn(settled, [&](const Arc& arc) {
            if (const double offer = afterMove(node.g, arc.cost); offer < read(arc.other).lookahead) {
                setLookahead(arc.other, offer, settled);
            }
        });
        return;
    }
    node.g = blockedCost;
    setLookahead(settled, node.lookahead, settled);
    grid_.forEachIn(settled, [&](const Arc& arc) {
        if (read(arc.other).lookahead == afterMove(old, arc.cost)) {
            setLookahead(arc.other, bestMove(arc.other).first, settled);
        }
    });
}

void Replanner::settle(StopToken stop) {
    const CellIndex start = grid_.layout().indexOf(start_);
    // Cells that tie with the start on paper may lie on its path, however their sums were rounded.
    while (!queue_.empty() && queue_.front().f <= entryOf(start).f * (1 + 1e-10)) {
        stop.throwIfRequested();
        std::ranges::pop_heap(queue_, std::greater());
        const Entry entry = queue_.back();
        queue_.pop_back();
        if (read(entry.cell).g == read(entry.cell).lookahead) {
            continue;
        }
        if (const Entry now = entryOf(entry.cell); entry < now) {
            push(now);
            continue;
        }
        ++path_.expanded;
        if (trace_ != nullptr) {
            trace_->close(grid_.layout().cellOf(entry.cell));
        }
        expand(entry.cell);
    }
}

const Path& Replanner::replan(const CostGrid& grid, Cell start, StopToken stop, SearchTrace* trace) {
    path_.clear();
    trace_ = nullptr;
    if (!grid.canStand(start) || !grid.canStand(goal_)) {
        return path_;
    }
    drift_ += estimate_(start_, start);
    start_ = start;
    follow(grid, GridChange(grid_, grid));
    if (isQueueBloated()) {
        requeue();
    }
    const Layout& layout = grid_.layout();
    if (trace != nullptr) {
        *trace = {.heuristic = estimate_.heuristic(), .scale = estimate_.scale(), .limit = trace->limit};
        for (const Entry& entry : queue_) {
            if (read(entry.cell).g != read(entry.cell).lookahead) {
                trace->open(layout.cellOf(entry.cell), layout.cellOf(bestMove(entry.cell).second),
                            entryOf(entry.cell).g);
            }
        }
        trace_ = trace;
    }
    settle(stop);

    path_.found = remembers(start);
    for (CellIndex cell = layout.indexOf(start); path_.found; cell = bestMove(cell).second) {
        if (path_.cells.emplace_back(layout.cellOf(cell)) == goal_) {
            break;
        }
    }
    path_.price(grid_);
    return path_;
}

} // namespace navkiln
