#include "core/check/policy.h"
#include "core/check/rules/rules.h"
#include "core/level/agent_grid.h"
#include "core/text/wording.h"

namespace navkiln::rules {

void islands(CheckContext& context) {
    constexpr std::size_t mostListed = 10;
    constexpr std::size_t mostCells = 10'000;
    const Level& level = context.level();
    const AgentProfile profile(level, {});
    const auto grid = context.grid(profile);
    const std::vector<Cell> spawns = placesOf(*grid, areasOfKind(level, MarkerKind::Spawn));
    if (spawns.empty()) {
        return;
    }
    const auto regions = context.walkableRegions(profile);
    const std::vector<bool> reached = context.regionGraph(profile)->flood(spawns, Way::Out);
    std::map<std::uint32_t, std::vector<Cell>> found;
    forEachCell(level.grid, [&](Cell cell, std::size_t offset) {
        if (const std::uint32_t region = regions->regionOf[offset]; region != Regions::none && !reached[region]) {
            if (std::vector<Cell>& cells = found[region]; cells.size() < mostCells) {
                cells.push_back(cell);
            }
        }
    });

    std::map<std::uint32_t, std::vector<std::string>> markersOn;
    for (const Marker& marker : found.empty() ? std::span<const Marker>() : level.markers) {
        if (const Cell place = startOf(*grid, marker.area()); grid->canStand(place) && context.isChecked(marker)) {
            markersOn[regions->regionOf[level.grid.offsetOf(place)]].push_back(marker.name);
        }
    }
    std::vector<std::pair<std::size_t, Finding>> findings;
    for (auto& [region, cells] : found) {
        const std::size_t size = regions->sizes[region];
        const std::vector<std::string>& markers = markersOn[region];
        findings.emplace_back(
            size,
            Finding{.rule = "island",
                    .severity = Severity::Warning,
                    .message = "No spawn reaches the " + (size == 1 ? "cell at " : counted(size, "cell") + " around ") +
                               cellText(cells.front()) + (markers.empty() ? "." : ", with " + nameList(markers) + "."),
                    .cells = std::move(cells),
                    .data = {{"size", static_cast<double>(size)}, {"markers", markers}}});
    }
    std::ranges::stable_sort(findings, std::greater<>(), &std::pair<std::size_t, Finding>::first);
    // Accepted islands make room in the list for the others.
    std::size_t listed = 0;
    Finding rest{.rule = "island", .severity = Severity::Warning};
    for (auto& [size, finding] : findings) {
        if (acceptanceOf(level, finding) != nullptr || listed++ < mostListed) {
            context.report(std::move(finding));
        } else {
            rest.cells.push_back(finding.cells.front());
        }
    }
    if (!rest.cells.empty()) {
        rest.message = "No spawn reaches " + counted(rest.cells.size(), "more island") + ", none larger than those.";
        context.report(std::move(rest));
    }
}

} // namespace navkiln::rules
