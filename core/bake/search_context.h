#pragma once

#include "core/bake/search_cache.h"
#include "core/level/agent_profile.h"
#include "core/search/analyses/region_graph.h"
#include "core/search/analyses/regions.h"
#include "core/search/queries/path.h"

namespace navkiln {

/// How one job gets the grids of one version of a level, and searches them. Any call may throw Stopped.
class SearchContext {
public:
    /// The level must outlive this. Without a cache to share, it makes one of its own.
    SearchContext(const Level& level, StopToken stop = {}, std::shared_ptr<SearchCache> cache = {});

    const Level& level() const { return level_; }
    StopToken stop() const { return stop_; }
    const std::shared_ptr<SearchCache>& cache() const { return cache_; }

    /// Equal recipes are one object, for as long as it is held.
    const std::shared_ptr<const GridRecipe>& recipe(const AgentProfile& profile);
    std::shared_ptr<const CostGrid> grid(const AgentProfile& profile);

    /// A pointer to what the lambda `search(grid)` returns, which is run only if the cache does not have it. `inputs`
    /// must hold all that it reads besides the profile's recipe. Neither they nor the result may hold a name.
    template <typename Inputs, typename Search>
    auto search(const AgentProfile& profile, Inputs inputs, Search run) {
        return cache_->remember(std::pair(recipe(profile), std::move(inputs)), stop_, [&] {
            ++cache_->searchesRun;
            return run(*grid(profile));
        });
    }

    // The searches that more than one view needs.

    /// One flood of a grid answers this for every pair of cells.
    bool reaches(const AgentProfile& profile, Cell from, Cell to);
    bool reaches(const AgentProfile& profile, Cell from, const Area& to);
    /// As cheapestPlace().
    Cell destination(const AgentProfile& profile, Cell from, const Area& to);
    std::shared_ptr<const Regions> walkableRegions(const AgentProfile& profile);
    std::shared_ptr<const RegionGraph> regionGraph(const AgentProfile& profile);
    std::shared_ptr<const std::vector<std::uint8_t>> reachableFrom(const AgentProfile& profile,
                                                                   const std::vector<Cell>& starts);
    std::shared_ptr<const std::vector<std::uint8_t>> coveredGround(const AgentProfile& profile);
    std::shared_ptr<const Path> cheapestPath(const AgentProfile& profile, Cell from, Cell to);

private:
    struct Reach;
    /// Short cuts past the cache's lock. They are weak, so that the cache alone decides what stays in memory.
    struct Known {
        std::shared_ptr<const GridRecipe> recipe;
        std::weak_ptr<const CostGrid> grid;
        std::weak_ptr<const Reach> reach;
    };

    std::shared_ptr<const Reach> reach(const AgentProfile& profile);

    const Level& level_;
    StopToken stop_;
    std::shared_ptr<SearchCache> cache_;
    std::map<AgentProfile, Known> known_;
    RegionGraph::Scratch scratch_;
};

} // namespace navkiln
