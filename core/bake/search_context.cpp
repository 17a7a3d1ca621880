#include "core/bake/search_context.h"

#include "core/search/analyses/reach.h"
#include "core/search/fields/cheapest_place.h"
#include "core/search/queries/path_finder.h"

#include <set>

namespace navkiln {

struct SearchContext::Reach {
    Regions regions;
    RegionGraph graph; ///< Views the array in `regions`, which stays where it is when this is moved.

    std::size_t bytes() const { return regions.bytes(); }
};

SearchContext::SearchContext(const Level& level, StopToken stop, std::shared_ptr<SearchCache> cache)
    : level_(level), stop_(stop), cache_(cache ? std::move(cache) : std::make_shared<SearchCache>()) {}

const std::shared_ptr<const GridRecipe>& SearchContext::recipe(const AgentProfile& profile) {
    std::shared_ptr<const GridRecipe>& known = known_[profile].recipe;
    if (!known) {
        GridRecipe wanted(level_, profile);
        known = cache_->remember(wanted, stop_, [&] { return wanted; });
    }
    return known;
}

std::shared_ptr<const CostGrid> SearchContext::grid(const AgentProfile& profile) {
    std::weak_ptr<const CostGrid>& known = known_[profile].grid;
    std::shared_ptr<const CostGrid> found = known.lock();
    if (!found) {
        known = found = cache_->remember(recipe(profile), stop_, [&] {
            ++cache_->gridsBuilt;
            const GridRecipe& wanted = *recipe(profile);
            const auto links = cache_->remember(std::pair(wanted.shape, wanted.links), stop_,
                                                [&] { return LinkTable(wanted.shape, wanted.links); });
            const SearchCache::LastGrid last = cache_->lastGrid(profile);
            const auto [lastRecipe, lastGrid] = std::pair(last.recipe.lock(), last.grid.lock());
            return wanted.build(links, lastRecipe ? GroundEdit{lastGrid.get(), wanted.areaChangedSince(*lastRecipe)}
                                                  : GroundEdit());
        });
        cache_->setLastGrid(profile, {recipe(profile), found});
    }
    return found;
}

std::shared_ptr<const SearchContext::Reach> SearchContext::reach(const AgentProfile& profile) {
    std::weak_ptr<const Reach>& known = known_[profile].reach;
    std::shared_ptr<const Reach> found = known.lock();
    if (!found) {
        known = found = search(profile, std::tuple(), [&](const CostGrid& costs) {
            Regions regions = navkiln::walkableRegions(costs, stop_);
            RegionGraph graph(costs, regions.regionOf, regions.sizes.size());
            return Reach{std::move(regions), std::move(graph)};
        });
    }
    return found;
}

bool SearchContext::reaches(const AgentProfile& profile, Cell from, Cell to) {
    stop_.throwIfRequested();
    return reach(profile)->graph.reaches(from, to, scratch_);
}

bool SearchContext::reaches(const AgentProfile& profile, Cell from, const Area& to) {
    const std::shared_ptr<const Reach> known = reach(profile);
    std::set<std::uint32_t> tried;
    return std::ranges::any_of(placesOf(*grid(profile), to), [&](Cell place) {
        return tried.insert(known->regions.regionOf[level_.grid.offsetOf(place)]).second &&
               reaches(profile, from, place);
    });
}

Cell SearchContext::destination(const AgentProfile& profile, Cell from, const Area& to) {
    return to.isOneCell() ? to.box.topLeft() : *search(profile, std::pair(from, to), [&](const CostGrid& costs) {
        return cheapestPlace(costs, from, to, stop_);
    });
}

std::shared_ptr<const Regions> SearchContext::walkableRegions(const AgentProfile& profile) {
    const std::shared_ptr<const Reach> owner = reach(profile);
    return {owner, &owner->regions};
}

std::shared_ptr<const RegionGraph> SearchContext::regionGraph(const AgentProfile& profile) {
    const std::shared_ptr<const Reach> owner = reach(profile);
    return {owner, &owner->graph};
}

std::shared_ptr<const std::vector<std::uint8_t>> SearchContext::reachableFrom(const AgentProfile& profile,
                                                                              const std::vector<Cell>& starts) {
    return search(profile, starts, [&](const CostGrid& costs) { return navkiln::reachableFrom(costs, starts, stop_); });
}

std::shared_ptr<const std::vector<std::uint8_t>> SearchContext::coveredGround(const AgentProfile& profile) {
    return search(profile, std::tuple(), [&](const CostGrid& costs) {
        return navkiln::coveredGround(costs, recipe(profile)->agentSize, stop_);
    });
}

std::shared_ptr<const Path> SearchContext::cheapestPath(const AgentProfile& profile, Cell from, Cell to) {
    return search(profile, std::pair(from, to),
                  [&](const CostGrid& costs) { return PathFinder(costs).find(from, to, Algorithm::Auto, {}, stop_); });
}

} // namespace navkiln
