#include "app/editor/playtest/race.h"

#include "app/render/colors.h"
#include "core/level/agent_grid.h"

namespace navkiln {
namespace {

std::shared_ptr<const Overlay> expansionOverlay(const GridShape& grid, const std::vector<Cell>& closed) {
    constexpr std::size_t shadeCount = 64;
    auto overlay = std::make_shared<Overlay>(grid);
    for (std::size_t shade = 0; shade < shadeCount; ++shade) {
        overlay->palette[shade + 1] = withAlpha(heatColor(0.9 - 0.6 * static_cast<double>(shade) / shadeCount), 150);
    }
    for (std::size_t order = 0; order < closed.size(); ++order) {
        overlay->shades[grid.offsetOf(closed[order])] =
            static_cast<std::uint8_t>(1 + order * shadeCount / closed.size());
    }
    return overlay;
}

} // namespace

std::array<RaceLane, 2> runRace(const Level& level, const std::string& agent, const RaceQuery& query, StopToken stop) {
    const CostGrid grid = agentGrid(level, agent);
    PathFinder finder(grid);
    SearchSettings settings = level.search;
    settings.weight = query.weight;
    const auto run = [&](Algorithm algorithm) {
        SearchTrace trace;
        Path path = finder.find(query.start, query.goal, algorithm, settings, stop, &trace);
        return RaceLane{std::move(path), expansionOverlay(level.grid, trace.closed)};
    };
    return {run(Algorithm::Dijkstra), run(Algorithm::AStar)};
}

RaceQuery likelyQuery(const Level& level) {
    const auto firstOr = [&](MarkerKind kind, int eighths) {
        const std::vector<Cell> cells = cellsOfKind(level, kind);
        return cells.empty() ? Cell{level.grid.width * eighths / 8, level.grid.height / 2} : cells.front();
    };
    return {firstOr(MarkerKind::Spawn, 1), firstOr(MarkerKind::Goal, 7), level.search.weight};
}

} // namespace navkiln
