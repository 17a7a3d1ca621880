#include "core/level/cell_set.h"

#include <climits>
#include <iterator>

namespace navkiln {
namespace {

std::vector<CellRun> runsOfOne(std::span<const Cell> cells) {
    std::vector<CellRun> runs;
    runs.reserve(cells.size());
    for (const Cell cell : cells) {
        runs.push_back({cell.y, cell.x, cell.x + 1});
    }
    return runs;
}

} // namespace

CellSet::CellSet(std::vector<CellRun> runs) {
    std::erase_if(runs, [](const CellRun& run) { return run.right <= run.left; });
    if (!std::ranges::is_sorted(runs)) {
        std::ranges::sort(runs);
    }
    for (const CellRun& run : runs) {
        if (!runs_.empty() && runs_.back().y == run.y && runs_.back().right >= run.left) {
            runs_.back().right = std::max(runs_.back().right, run.right);
        } else {
            runs_.push_back(run);
        }
    }
}

CellSet::CellSet(std::span<const Cell> cells) : CellSet(runsOfOne(cells)) {}

CellSet::CellSet(CellRect rect) {
    for (int y = rect.top; y < rect.bottom && !rect.empty(); ++y) {
        runs_.push_back({y, rect.left, rect.right});
    }
}

bool CellSet::contains(Cell cell) const {
    const auto after = std::ranges::upper_bound(runs_, CellRun{cell.y, cell.x, INT_MAX});
    return after != runs_.begin() && std::prev(after)->y == cell.y && std::prev(after)->right > cell.x;
}

CellRect CellSet::bounds() const {
    CellRect bounds;
    for (const CellRun& run : runs_) {
        bounds = bounds.united({run.left, run.y, run.right, run.y + 1});
    }
    return bounds;
}

CellSet CellSet::clipped(CellRect rect) const {
    CellSet inside;
    for (auto run = std::ranges::lower_bound(runs_, rect.top, {}, &CellRun::y);
         run != runs_.end() && run->y < rect.bottom; ++run) {
        const CellRun part{run->y, std::max(run->left, rect.left), std::min(run->right, rect.right)};
        if (part.left < part.right) {
            inside.runs_.push_back(part);
        }
    }
    return inside;
}

std::size_t CellSet::size() const {
    std::size_t count = 0;
    for (const CellRun& run : runs_) {
        count += run.right - run.left;
    }
    return count;
}

CellSet CellSet::united(const CellSet& other) const {
    std::vector<CellRun> runs;
    std::ranges::merge(runs_, other.runs_, std::back_inserter(runs));
    return CellSet(std::move(runs));
}

CellSet CellSet::without(const CellSet& other) const {
    CellSet rest;
    auto cut = other.runs_.begin();
    for (CellRun run : runs_) {
        cut = std::ranges::upper_bound(cut, other.runs_.end(), std::pair(run.y, run.left), {},
                                       [](const CellRun& each) { return std::pair(each.y, each.right); });
        for (auto next = cut; next != other.runs_.end() && next->y == run.y && next->left < run.right; ++next) {
            if (next->left > run.left) {
                rest.runs_.push_back({run.y, run.left, next->left});
            }
            run.left = next->right;
        }
        if (run.left < run.right) {
            rest.runs_.push_back(run);
        }
    }
    return rest;
}

} // namespace navkiln
