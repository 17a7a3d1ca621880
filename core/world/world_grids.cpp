#include "core/world/world_grids.h"

#include "core/level/agent_grid.h"
#include "core/parallel/parallel.h"
#include "core/text/wording.h"

namespace navkiln {

LevelRegions::LevelRegions(const JoinedGrids& grids, int level) : regionOf(grids.grid(level).layout().size(), none) {
    const CostGrid& grid = grids.grid(level);
    const auto isForced = [&](CellIndex cell) { return grids.entering(level, cell) >= grids.firstGate(); };
    std::vector<std::pair<std::uint32_t, CellIndex>> leaving;
    std::vector<CellIndex> waiting;
    forEachCell(grid.shape().bounds(), [&](Cell start) {
        const CellIndex first = grid.layout().indexOf(start);
        if (regionOf[first] != none || !grid.canStand(start)) {
            return;
        }
        const auto region = regionOf[first] = static_cast<std::uint32_t>(firstCells.size());
        const bool standsAlone = isForced(first);
        firstCells.push_back(first);
        for (waiting = {first}; !waiting.empty();) {
            const CellIndex cell = waiting.back();
            waiting.pop_back();
            grid.forEachOut(cell, [&](const Arc& arc) {
                if (regionOf[arc.other] == region) {
                    return;
                }
                if (arc.isTwoWayStep && !standsAlone && !isForced(arc.other)) {
                    regionOf[arc.other] = region;
                    waiting.push_back(arc.other);
                } else {
                    leaving.emplace_back(region, arc.other);
                }
            });
        }
    });
    for (const auto& [region, cell] : leaving) {
        if (regionOf[cell] != region) {
            moves.emplace_back(region, regionOf[cell]);
        }
    }
    std::ranges::sort(moves);
    moves.erase(std::unique(moves.begin(), moves.end()), moves.end());
}

std::vector<RimBar> rimBarsOf(const Level& level) {
    std::vector<RimBar> barred;
    const int right = level.grid.width;
    const int bottom = level.grid.height;
    const std::array<CellRect, 4> rims{
        {{right - 1, 0, right, bottom}, {0, bottom - 1, right, bottom}, {0, 0, 1, bottom}, {0, 0, right, 1}}};
    for (int side = 0; !level.fences.empty() && !isHex(level.grid.topology) && side < 4; ++side) {
        forEachCell(rims[side], [&](Cell cell) {
            for (const auto& [bar, way] : {std::pair(Bar::Leaving, Way::Out), {Bar::Entering, Way::In}}) {
                if (bars(level.fences.at(cell, side), bar)) {
                    barred.push_back({cell, side, way});
                }
            }
        });
    }
    std::ranges::sort(barred);
    return barred;
}

std::vector<LinkId> gatedLinksOf(const Level& level) {
    std::vector<LinkId> gated;
    for (LinkId link = 0; link < level.links.size(); ++link) {
        if (!level.links[link].key.empty()) {
            gated.push_back(link);
        }
    }
    return gated;
}

void WorldCache::follow(const World& world) {
    decltype(grids_) kept;
    for (const WorldLevel& member : world.levels) {
        if (auto known = grids_.extract(member.level)) {
            kept.insert(std::move(known));
        } else {
            kept.try_emplace(member.level);
        }
    }
    grids_ = std::move(kept);
}

WorldCache::Grid& WorldCache::gridOf(const WorldLevel& level, const Agent& agent,
                                     const std::vector<std::string>& closed) {
    std::list<Grid>& known = grids_.at(level.level);
    const auto found =
        std::ranges::find_if(known, [&](const Grid& grid) { return grid.agent == agent && grid.closed == closed; });
    if (found != known.end()) {
        return *found;
    }
    Level alone = *level.level;
    alone.agents = {agent};
    ++gridsBuilt;
    return known.emplace_back(agent, closed, std::make_shared<const CostGrid>(agentGrid(alone, {}, closed)),
                              agent.ignoresFences ? std::vector<RimBar>() : rimBarsOf(alone));
}

WorldGrids::WorldGrids(const World& world, WorldCache& cache, std::string_view agent,
                       std::span<const std::string> closed, WorldSearchOptions options)
    : world_(world), agent_(world.agentNamed(agent).name), options_(options), grids_(world.levels.size()) {
    cache.follow(world);
    std::vector<std::vector<std::string>> closedOn(world.levels.size());
    for (const std::string& name : closed) {
        const std::optional<Destination> door = parsePlace(world, name);
        if (!door) {
            throw UnknownName("in a world, a door is given as LEVEL:DOOR, and " + inQuotes(name) + " has no level");
        }
        closedOn[world.levelNamed(door->level)].push_back(name.substr(door->level.size() + 1));
    }
    const Agent& usual = world.agentNamed(agent);
    parallelFor(grids_.size(), options.jobs, [&](std::size_t index) {
        options.stop.throwIfRequested();
        const Agent* own = findNamed(world.levels[index].level->agents, agent_);
        std::ranges::sort(closedOn[index]);
        grids_[index] = &cache.gridOf(world.levels[index], own != nullptr ? *own : usual, closedOn[index]);
    });
    std::vector<JoinedLevel> levels;
    for (std::size_t index = 0; index < grids_.size(); ++index) {
        const WorldLevel& member = world.levels[index];
        levels.push_back({grids_[index]->costs,
                          {},
                          world.isJoined ? member.position : std::nullopt,
                          grids_[index]->rimBars,
                          gatedLinksOf(*member.level)});
        for (const Portal& portal : member.level->portals) {
            levels.back().portals.push_back({portal.cells, cellOf(portal.to), portal.cost, portal.forced,
                                             portal.anywhere, world.arrivalsOf(member, portal)});
        }
    }
    joined_.emplace(std::move(levels));
}

const LevelRegions& WorldGrids::regionsOf(int level) const {
    std::shared_ptr<const LevelRegions>& regions = grids_[level]->regions;
    if (!regions) {
        regions = std::make_shared<const LevelRegions>(joined(), level);
    }
    return *regions;
}

std::optional<LevelCell> WorldGrids::cellOf(const Destination& place) const {
    const int level = world_.indexOf(place.level);
    if (level >= 0 && place.at) {
        return LevelCell{level, *place.at};
    }
    const Marker* marker = level >= 0 ? findNamed(world_.levels[level].level->markers, place.marker) : nullptr;
    return marker != nullptr ? std::optional(LevelCell{level, startOf(*grids_[level]->costs, marker->area())})
                             : std::nullopt;
}

std::vector<Cell> WorldGrids::placesOf(const Destination& place) const {
    const std::optional<LevelCell> cell = cellOf(place);
    if (!cell || place.at) {
        return cell && joined().canStand(*cell) ? std::vector{cell->cell} : std::vector<Cell>();
    }
    return navkiln::placesOf(joined().grid(cell->level),
                             findNamed(world_.levels[cell->level].level->markers, place.marker)->area());
}

} // namespace navkiln
