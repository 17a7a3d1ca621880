#include "core/balance/first_arrivals.h"

#include "core/level/agent_grid.h"
#include "core/search/fields/flow_field.h"
#include "core/text/numbers.h"

#include <set>

namespace navkiln {
namespace {

std::vector<Area> areasOf(const Level& level, const Target& target) {
    std::vector<Area> areas;
    for (const Marker& marker : level.markers) {
        if ((target.isClass ? marker.className : marker.name) == target.name) {
            areas.push_back(marker.area());
        }
    }
    return areas;
}

std::vector<Target> targetsOf(const Level& level) {
    std::vector<Target> targets;
    std::set<std::string_view> placed;
    for (const Marker& marker : level.markers) {
        if (marker.kind == MarkerKind::Goal) {
            targets.push_back({marker.name});
        }
        if (marker.kind != MarkerKind::Spawn) {
            placed.insert(marker.className);
        }
    }
    for (const ObjectClass& objectClass : level.classes) {
        if (placed.contains(objectClass.name)) {
            targets.push_back({objectClass.name, true});
        }
    }
    return targets;
}

} // namespace

double spreadOf(std::span<const double> amounts) {
    if (amounts.empty()) {
        return 0;
    }
    const auto [least, greatest] = std::ranges::minmax(amounts);
    return least == greatest ? 0 : least == 0 ? blockedCost : greatest / least - 1;
}

std::string spreadText(std::span<const double> amounts) {
    if (amounts.size() < 2 || std::ranges::min(amounts) == blockedCost) {
        return {};
    }
    const double percent = 100 * spreadOf(amounts);
    return percent == blockedCost ? "one-sided" : percent < 0.05 ? "even" : roundedText(percent, 1) + "% apart";
}

std::vector<Cell> startsOf(const CostGrid& grid, std::span<const Area> markers) {
    std::vector<Cell> starts(markers.size());
    std::ranges::transform(markers, starts.begin(), [&](const Area& area) { return startOf(grid, area); });
    return starts;
}

std::shared_ptr<const Territory> territoryOf(SearchContext& context, const AgentProfile& profile,
                                             const std::vector<Area>& sides, double margin) {
    return context.search(profile, std::pair(sides, margin), [&](const CostGrid& grid) {
        return territoryOf(grid, startsOf(grid, sides), margin, context.stop());
    });
}

std::vector<double> costsTo(SearchContext& context, const AgentProfile& profile, const std::vector<Area>& sides,
                            const Target& target) {
    const std::vector<Area> goals = areasOf(context.level(), target);
    return *context.search(profile, std::pair(sides, goals), [&](const CostGrid& grid) {
        const FlowField field(grid, placesOf(grid, goals), context.stop());
        std::vector<double> costs(sides.size());
        std::ranges::transform(startsOf(grid, sides), costs.begin(), [&](Cell start) { return field.costAt(start); });
        return costs;
    });
}

CostTable costTable(SearchContext& context, const AgentProfile& profile) {
    const Level& level = context.level();
    CostTable table{namesOfKind(level, MarkerKind::Spawn)};
    const std::vector<Area> spawns = areasOfKind(level, MarkerKind::Spawn);
    for (const Target& target : spawns.empty() ? std::vector<Target>() : targetsOf(level)) {
        if (table.rows.size() < mostTargets) {
            table.rows.push_back({target, costsTo(context, profile, spawns, target)});
        } else {
            ++table.targetsLeftOut;
        }
    }
    return table;
}

} // namespace navkiln
