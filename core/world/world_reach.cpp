#include "core/world/world_reach.h"

#include "core/level/agent_grid.h"
#include "core/parallel/parallel.h"

#include <set>

namespace navkiln {

WorldReach::WorldReach(const WorldGrids& grids, std::optional<LevelCell> start)
    : grids_(grids), levels_(grids.world().levels.size()) {
    const auto forEachLevel = [&](const std::function<void(int)>& work) {
        parallelFor(levels_.size(), grids.options().jobs, [&](std::size_t level) {
            grids.options().stop.throwIfRequested();
            work(static_cast<int>(level));
        });
    };
    forEachLevel([&](int level) { grids.regionsOf(level); });
    forEachLevel([this](int level) { listEdges(level); });
    std::set<std::pair<int, Region>> seen;
    for (int level = 0; level < std::ssize(levels_); ++level) {
        for (const LevelCell to : levels_[level].destinations) {
            if (seen.emplace(to.level, regionAt(to)).second) {
                levels_[to.level].arrivals.push_back({to.cell, level});
            }
        }
    }
    if (start && grids.joined().canStand(*start)) {
        flood(*start);
    }
}

WorldReach::Region WorldReach::regionAt(LevelCell place) const {
    return grids_.regionsOf(place.level).regionOf[grids_.joined().grid(place.level).layout().indexOf(place.cell)];
}

void WorldReach::listEdges(int level) {
    const JoinedGrids& joined = grids_.joined();
    const LevelRegions& regions = grids_.regionsOf(level);
    LevelState& state = levels_[level];
    state.isRegionReached.resize(regions.firstCells.size());
    state.isTriggered.resize(joined.level(level).portals.size());
    state.isTaken.resize(state.isTriggered.size());
    std::set<Region> leaving;
    const auto add = [&](Region from, NodeId node) {
        Edge edge{from};
        const JoinedGrids::Gate* gate = joined.gateAt(node);
        if (gate != nullptr) {
            std::tie(edge.portalLevel, edge.portal) = std::tie(gate->at.level, gate->portal);
        }
        const NodeId end = joined.endOf(node);
        const LevelCell to = end != JoinedGrids::noNode ? joined.placeOf(end) : LevelCell{-1, {}};
        edge.level = to.level;
        edge.to = to.level >= 0 ? regionAt(to) : 0;
        edge.failing = to.level < 0 && gate != nullptr ? gate->at.cell : Cell();
        if (!state.edges.empty() && state.edges.back() == edge) {
            return;
        }
        state.edges.push_back(edge);
        if (to.level >= 0 && (gate != nullptr || to.level != level)) {
            state.destinations.push_back(to);
        }
        if (to.level >= 0 && to.level != level && from != LevelRegions::none && leaving.insert(from).second) {
            state.exits.push_back(joined.grid(level).layout().cellOf(regions.firstCells[from]));
        }
    };
    for (const auto& [from, to] : regions.moves) {
        add(from, joined.entering(level, regions.firstCells[to]));
    }
    joined.forEachCrossing(level, [&](std::optional<Cell> from, NodeId to) {
        add(from ? regionAt({level, *from}) : LevelRegions::none, to);
    });
    std::ranges::sort(state.edges);
}

void WorldReach::flood(LevelCell start) {
    std::vector<std::pair<int, Region>> waiting;
    const auto arrive = [&](int level, Region region) {
        LevelState& state = levels_[level];
        if (!std::exchange(state.isReached, true)) {
            waiting.emplace_back(level, LevelRegions::none);
        }
        if (!state.isRegionReached[region]) {
            state.isRegionReached[region] = true;
            waiting.emplace_back(level, region);
        }
    };
    for (arrive(start.level, regionAt(start)); !waiting.empty();) {
        const auto [level, region] = waiting.back();
        waiting.pop_back();
        for (const Edge& edge : std::ranges::equal_range(levels_[level].edges, region, {}, &Edge::from)) {
            if (edge.portal >= 0) {
                LevelState& owner = levels_[edge.portalLevel];
                owner.isTriggered[edge.portal] = true;
                if (edge.level >= 0) {
                    owner.isTaken[edge.portal] = true;
                } else {
                    Cell& first = owner.failing.try_emplace(edge.portal, edge.failing).first->second;
                    first = std::min(first, edge.failing);
                }
            }
            if (edge.level >= 0) {
                arrive(edge.level, edge.to);
            }
        }
    }
}

std::optional<Cell> WorldReach::failsAt(int level, int portal) const {
    const auto found = levels_[level].failing.find(portal);
    return found != levels_[level].failing.end() && !grids_.joined().level(level).portals[portal].arrivals.empty()
               ? std::optional(found->second)
               : std::nullopt;
}

bool WorldReach::reaches(LevelCell place) const {
    return grids_.joined().canStand(place) && levels_[place.level].isRegionReached[regionAt(place)];
}

bool WorldReach::leadsTo(LevelCell from, int level, std::span<const Cell> cells) const {
    if (!grids_.joined().canStand(from)) {
        return false;
    }
    std::set<std::pair<int, Region>> seen;
    for (std::vector<std::pair<int, Region>> waiting{{from.level, regionAt(from)}}; !waiting.empty();) {
        const auto [on, region] = waiting.back();
        waiting.pop_back();
        if (on >= 0 && seen.emplace(on, region).second) {
            waiting.emplace_back(on, LevelRegions::none);
            for (const Edge& edge : std::ranges::equal_range(levels_[on].edges, region, {}, &Edge::from)) {
                waiting.emplace_back(edge.level, edge.to);
            }
        }
    }
    return std::ranges::any_of(cells, [&](Cell cell) { return seen.contains({level, regionAt({level, cell})}); });
}

std::vector<std::vector<Cell>> WorldReach::trapsOn(int level) const {
    const LevelState& state = levels_[level];
    const CostGrid& grid = grids_.joined().grid(level);
    std::vector<Cell> waysOut = placesOf(grid, areasOfKind(*grids_.world().levels[level].level, MarkerKind::Goal));
    waysOut.insert(waysOut.end(), state.exits.begin(), state.exits.end());
    if (waysOut.empty() || !state.isReached) {
        return {};
    }
    std::multimap<Region, Region> behind;
    std::multimap<Region, Region> beside;
    for (const Edge& edge : state.edges) {
        if (edge.level == level && edge.from != LevelRegions::none) {
            behind.emplace(edge.to, edge.from);
            beside.insert({{edge.to, edge.from}, {edge.from, edge.to}});
        }
    }
    constexpr int trapped = -1;
    constexpr int free = -2;
    std::vector<int> groupOf(state.isRegionReached.size(), trapped);
    const auto spread = [&](Region first, int group, const std::multimap<Region, Region>& next) {
        for (std::vector<Region> waiting{first}; !waiting.empty();) {
            const Region region = waiting.back();
            waiting.pop_back();
            if (groupOf[region] == trapped && state.isRegionReached[region]) {
                groupOf[region] = group;
                for (auto [each, end] = next.equal_range(region); each != end; ++each) {
                    waiting.push_back(each->second);
                }
            }
        }
    };
    std::ranges::for_each(waysOut, [&](Cell cell) { spread(regionAt({level, cell}), free, behind); });
    int groups = 0;
    for (Region region = 0; region < groupOf.size(); ++region) {
        if (groupOf[region] == trapped && state.isRegionReached[region]) {
            spread(region, groups++, beside);
        }
    }
    std::vector<std::vector<Cell>> traps(groups);
    forEachCell(groups > 0 ? grid.shape().bounds() : CellRect(), [&](Cell cell) {
        if (grid.canStand(cell) && groupOf[regionAt({level, cell})] >= 0) {
            traps[groupOf[regionAt({level, cell})]].push_back(cell);
        }
    });
    return traps;
}

} // namespace navkiln
