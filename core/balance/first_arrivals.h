#pragma once

#include "core/bake/search_context.h"
#include "core/balance/territory.h"

// Who gets there first. Every call throws Stopped.

namespace navkiln {

constexpr std::size_t mostTargets = 64;
constexpr double defaultFairPercent = 10;

/// A marker, or the nearest marker of a class.
struct Target {
    std::string name;
    bool isClass = false;

    /// "to exit", "to the nearest chest".
    std::string phrase() const { return (isClass ? "to the nearest " : "to ") + name; }

    friend bool operator==(const Target&, const Target&) = default;
};

/// How much more the greatest is than the least, as a share of that. It is infinite when only some are blockedCost, or
/// only some are 0.
double spreadOf(std::span<const double> amounts);
/// "even", "12.5% apart" or "one-sided"; empty where there is nothing to compare.
std::string spreadText(std::span<const double> amounts);

/// Where each of the markers sets out.
std::vector<Cell> startsOf(const CostGrid& grid, std::span<const Area> markers);

std::shared_ptr<const Territory> territoryOf(SearchContext& context, const AgentProfile& profile,
                                             const std::vector<Area>& sides, double margin = defaultContestMargin);

/// For each side; blockedCost where it has no path.
std::vector<double> costsTo(SearchContext& context, const AgentProfile& profile, const std::vector<Area>& sides,
                            const Target& target);

/// The cost from each spawn marker to each goal marker, and to each class that has a marker other than a spawn.
struct CostTable {
    struct Row {
        Target target;
        std::vector<double> costs; ///< By spawn.
    };

    std::vector<std::string> spawns;
    std::vector<Row> rows;
    std::size_t targetsLeftOut = 0; ///< Past mostTargets.
};

CostTable costTable(SearchContext& context, const AgentProfile& profile);

} // namespace navkiln
