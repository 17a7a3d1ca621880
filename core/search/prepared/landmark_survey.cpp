#include "core/search/prepared/landmark_survey.h"

#include "core/search/analyses/regions.h"

#include <iterator>
#include <numeric>
#include <random>

namespace navkiln {
namespace {

constexpr std::size_t maxSites = 8192;

/// What a candidate knows of the cost from each site to the next.
std::vector<std::int16_t> boundsAlong(const std::vector<std::int16_t>& costs) {
    std::vector<std::int16_t> bounds(costs.size());
    for (std::size_t site = 0; site + 1 < costs.size(); ++site) {
        bounds[site] = static_cast<std::int16_t>(std::max(0, costs[site + 1] - costs[site]));
    }
    return bounds;
}

} // namespace

LandmarkSurvey::LandmarkSurvey(const CostGrid& grid, StopToken stop) {
    const Regions regions = connectedRegions(grid, stop);
    const auto largest = static_cast<std::size_t>(std::ranges::max_element(regions.sizes) - regions.sizes.begin());
    // The standard fixes this engine's numbers, but not those of std::sample, and every platform must choose alike.
    std::minstd_rand random; // NOLINT(cert-msc32-c,cert-msc51-cpp,bugprone-random-generator-seed)
    std::size_t seen = 0;
    forEachCell(grid.shape(), [&](Cell cell, std::size_t offset) {
        if (regions.regionOf[offset] == largest) {
            const std::size_t place = random() % ++seen;
            if (seen <= maxSites) {
                sites_.push_back(grid.layout().indexOf(cell));
                std::swap(sites_[place], sites_.back());
            } else if (place < maxSites) {
                sites_[place] = grid.layout().indexOf(cell);
            }
        }
    });
    nearest_.assign(sites_.size(), Landmarks::noWay);
}

void LandmarkSurvey::record(std::vector<std::int16_t> costs) {
    std::ranges::transform(nearest_, costs, nearest_.begin(), std::ranges::min);
    costs_.push_back(std::move(costs));
}

std::array<CellIndex, 2> LandmarkSurvey::nextCandidates() const {
    const std::ptrdiff_t first = std::ranges::max_element(nearest_) - nearest_.begin();
    // Nothing has been searched from the first yet, so the others' bounds stand in for its costs.
    std::vector<std::int16_t> apart(sites_.size());
    for (const std::vector<std::int16_t>& costs : costs_) {
        std::ranges::transform(apart, costs, apart.begin(), [there = costs[first]](int most, int cost) {
            return static_cast<std::int16_t>(std::max(most, std::abs(cost - there)));
        });
    }
    std::ranges::transform(apart, nearest_, apart.begin(), std::ranges::min);
    return {sites_[first], sites_[std::ranges::max_element(apart) - apart.begin()]};
}

std::vector<std::size_t> LandmarkSurvey::best(std::size_t count) const {
    std::vector<std::vector<std::int16_t>> bounds;
    std::ranges::transform(costs_, std::back_inserter(bounds), boundsAlong);
    std::vector<std::size_t> chosen;
    const auto bestAddition = [&] {
        std::vector<std::int16_t> known(sites_.size());
        for (const std::size_t candidate : chosen) {
            std::ranges::transform(known, bounds[candidate], known.begin(), std::ranges::max);
        }
        std::vector<int> totals(bounds.size());
        std::ranges::transform(bounds, totals.begin(), [&](const std::vector<std::int16_t>& offered) {
            return std::inner_product(known.begin(), known.end(), offered.begin(), 0, std::plus(), std::ranges::max);
        });
        std::ranges::for_each(chosen, [&](std::size_t candidate) { totals[candidate] = -1; });
        return static_cast<std::size_t>(std::ranges::max_element(totals) - totals.begin());
    };
    // The first were chosen with no others beside them, so each is chosen again, twice.
    for (std::size_t turn = 0; turn < 3 * count; ++turn) {
        if (chosen.size() == count) {
            chosen.erase(chosen.begin());
        }
        chosen.push_back(bestAddition());
    }
    return chosen;
}

} // namespace navkiln
