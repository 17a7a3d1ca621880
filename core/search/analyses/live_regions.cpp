#include "core/search/analyses/live_regions.h"

#include "core/search/analyses/regions.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace navkiln {
namespace {

/// While a split is looked for, a flooded cell holds this plus the number of its front.
constexpr std::uint32_t firstFrontMark = 1U << 31;

} // namespace

LiveRegions::LiveRegions(const CostGrid& grid, const RegionGraph& from)
    : grid_(grid), regionOf_(from.regionOf().begin(), from.regionOf().end()) {
    recount(from.regionCount());
    settle();
}

void LiveRegions::recount(std::size_t regionCount) {
    sizes_.assign(regionCount, 0);
    for (auto run = regionOf_.begin(); run != regionOf_.end();) {
        const auto end = std::find_if(run, regionOf_.end(), [first = *run](Region other) { return other != first; });
        if (*run < regionCount) {
            sizes_[*run] += end - run;
        } else {
            std::fill(run, end, Regions::none);
        }
        run = end;
    }
    unused_.clear();
    for (Region region = 0; region < regionCount; ++region) {
        if (sizes_[region] == 0) {
            unused_.push_back(region);
        }
    }
    newCrossings_.clear();
    crossings_.clear();
    grid_.forEachOneWayStep([&](const Move& step) {
        if (regionAt(step.from) != regionAt(step.to)) {
            ++crossings_[{regionAt(step.from), regionAt(step.to)}];
        }
    });
    isGraphOutdated_ = true;
}

template <typename Visit>
void LiveRegions::forEachJoined(Cell cell, Visit visit) const {
    grid_.forEachStep<Way::Out>(grid_.layout().indexOf(cell), [&](const Arc& arc) {
        if (arc.isTwoWayStep) {
            visit(cell + arc.offset);
        }
    });
}

/// Many changes could each flood much of the map. Past this, one flood of all of it is quicker.
bool LiveRegions::isOverBudget() const {
    return visited_ - visitedWhenSettled_ > regionOf_.size() + 4096;
}

LiveRegions::Region LiveRegions::newRegion() {
    if (unused_.empty()) {
        unused_.resize(sizes_.size() / 2 + 16);
        std::iota(unused_.rbegin(), unused_.rend(), static_cast<Region>(sizes_.size()));
        sizes_.resize(sizes_.size() + unused_.size());
        isGraphOutdated_ = true;
    }
    const Region region = unused_.back();
    unused_.pop_back();
    return region;
}

void LiveRegions::assign(Cell cell, Region region) {
    const LiveGrid::CellState state = LiveGrid::stateOf(grid_, grid_.layout().indexOf(cell));
    countCrossings(state, Way::Out, -1);
    countCrossings(state, Way::In, -1);
    if (const Region old = std::exchange(regionAt(cell), region); old != Regions::none && --sizes_[old] == 0) {
        unused_.push_back(old);
    }
    if (region != Regions::none) {
        ++sizes_[region];
    }
    isGraphOutdated_ = isGraphOutdated_ || grid_.linkTable().hasEndAt(state.cell);
    countCrossings(state, Way::Out, 1);
    countCrossings(state, Way::In, 1);
}

void LiveRegions::countCrossings(const LiveGrid::CellState& cell, Way way, int weight) {
    const unsigned oneWay = way == Way::Out ? cell.stepsOut & ~cell.stepsIn : cell.stepsIn & ~cell.stepsOut;
    for (unsigned left = oneWay; left != 0; left &= left - 1) {
        const Cell here = grid_.layout().cellOf(cell.cell);
        const Region own = regionAt(here);
        if (const Region other = regionAt(neighbour(grid_.shape().topology, here, std::countr_zero(left)));
            other != own) {
            newCrossings_[way == Way::Out ? RegionGraph::Edge(own, other) : RegionGraph::Edge(other, own)] += weight;
        }
    }
}

void LiveRegions::follow(std::span<const LiveGrid::CellState> changed) {
    if (isOverBudget()) {
        return;
    }
    const Layout& layout = grid_.layout();
    for (const LiveGrid::CellState& was : changed) {
        countCrossings(was, Way::Out, -1);
        countCrossings(LiveGrid::stateOf(grid_, was.cell), Way::Out, 1);
    }
    seeds_.clear();
    for (const LiveGrid::CellState& was : changed) {
        const Cell cell = layout.cellOf(was.cell);

        const unsigned joins = grid_.steps(Way::Out)[was.cell] & grid_.steps(Way::In)[was.cell];
        if (grid_.canStand(cell) != (was.costClass != blockedClass)) {
            assign(cell, grid_.canStand(cell) ? newRegion() : Regions::none);
        } else if ((layout.directions(was.stepsOut & was.stepsIn) & ~joins) != 0) {
            seeds_.emplace_back(regionAt(cell), cell);
        }
    }

    // Each piece of a region that has been cut holds a cell that lost a step.
    std::ranges::sort(seeds_);
    for (auto first = seeds_.begin(); first != seeds_.end() && !isOverBudget();) {
        const auto end =
            std::find_if(first, seeds_.end(), [&](const auto& seed) { return seed.first != first->first; });
        split(first->first, {first, end});
        first = end;
    }
    for (const LiveGrid::CellState& was : changed) {
        const Cell cell = layout.cellOf(was.cell);
        forEachJoined(cell, [&](Cell other) {
            if (regionAt(other) != regionAt(cell) && !isOverBudget()) {
                join(cell, other);
            }
        });
    }
}

std::uint32_t LiveRegions::rootOf(std::uint32_t front) {
    while (fronts_[front].mergedInto != front) {
        front = fronts_[front].mergedInto = fronts_[fronts_[front].mergedInto].mergedInto;
    }
    return front;
}

std::size_t LiveRegions::advance(std::uint32_t number, Region region) {
    Front& front = fronts_[number];
    std::size_t met = 0;
    ++visited_;
    forEachJoined(front.cells[front.done++], [&](Cell next) {
        if (Region& mark = regionAt(next); mark == region) {
            mark = firstFrontMark + number;
            front.cells.push_back(next);
            flooded_.push_back(next);
        } else if (mark >= firstFrontMark && rootOf(mark - firstFrontMark) != number) {
            Front& other = fronts_[rootOf(mark - firstFrontMark)];
            front.cells.insert(front.cells.end(), other.cells.begin() + static_cast<std::ptrdiff_t>(other.done),
                               other.cells.end());
            other.done = other.cells.size();
            other.mergedInto = number;
            ++met;
        }
    });
    return met;
}

/// Floods from all the seeds in turn until one flood is left. Those that ran out on the way are new regions.
void LiveRegions::split(Region region, std::span<const std::pair<Region, Cell>> seeds) {
    fronts_.resize(std::max(fronts_.size(), seeds.size()));
    spreading_.clear();
    flooded_.clear();
    for (std::uint32_t number = 0; number < seeds.size(); ++number) {
        const Cell seed = flooded_.emplace_back(seeds[number].second);
        Front& front = fronts_[number];
        front.cells.assign(1, seed);
        front.done = 0;
        front.mergedInto = number;
        front.region = region;
        regionAt(seed) = firstFrontMark + number;
        spreading_.push_back(number);
    }
    const auto isSpent = [&](std::uint32_t number) { return fronts_[number].done == fronts_[number].cells.size(); };
    for (std::size_t left = seeds.size(); left > 1 && !isOverBudget(); std::erase_if(spreading_, isSpent)) {
        for (const std::uint32_t number : spreading_) {
            if (left > 1 && !isSpent(number)) {
                left -= advance(number, region);
                if (left > 1 && isSpent(number)) {
                    fronts_[number].region = newRegion();
                    --left;
                }
            }
        }
    }
    cutOff_.clear();
    for (const Cell cell : flooded_) {
        if (const Region piece = fronts_[rootOf(std::exchange(regionAt(cell), region) - firstFrontMark)].region;
            piece != region) {
            cutOff_.emplace_back(cell, piece);
        }
    }
    for (const auto& [cell, piece] : cutOff_) {
        assign(cell, piece);
    }
}

void LiveRegions::join(Cell one, Cell other) {
    if (sizes_[regionAt(one)] > sizes_[regionAt(other)]) {
        std::swap(one, other);
    }
    const Region smaller = regionAt(one);
    const Region larger = regionAt(other);
    assign(one, larger);
    for (flooded_.assign(1, one); !flooded_.empty(); ++visited_) {
        const Cell cell = flooded_.back();
        flooded_.pop_back();
        forEachJoined(cell, [&](Cell next) {
            if (regionAt(next) == smaller) {
                assign(flooded_.emplace_back(next), larger);
            }
        });
    }
}

void LiveRegions::settle() {
    if (isOverBudget()) {
        Regions regions = walkableRegions(grid_);
        regionOf_ = std::move(regions.regionOf);
        recount(regions.sizes.size());
        visited_ += regionOf_.size();
    }
    visitedWhenSettled_ = visited_;
    for (const auto& [edge, more] : newCrossings_) {
        if (more != 0) {
            const int count = crossings_[edge] += more;
            isGraphOutdated_ = isGraphOutdated_ || count == 0 || count == more;
            if (count == 0) {
                crossings_.erase(edge);
            }
        }
    }
    newCrossings_.clear();
    if (std::exchange(isGraphOutdated_, false)) {
        std::vector<RegionGraph::Edge> edges(crossings_.size());
        std::ranges::transform(crossings_, edges.begin(), [](const auto& counted) { return counted.first; });
        graph_.emplace(grid_, regionOf_, sizes_.size(), edges);
        ++graphsMade_;
    }
}

} // namespace navkiln
