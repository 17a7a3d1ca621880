#include "app/render/colors.h"
#include "app/render/overlays/overlay_kinds.h"
#include "app/render/text.h"
#include "core/level/agent_grid.h"
#include "core/search/analyses/regions.h"
#include "core/search/queries/path_finder.h"

#include <numeric>

namespace navkiln {
namespace {

constexpr int tint = 165;

} // namespace

Overlay regionsOverlay(SearchContext& context, const OverlayRequest& request) {
    const Level& level = context.level();
    constexpr std::size_t colorCount = 7;
    constexpr std::size_t mostListed = 4;
    constexpr std::uint8_t blockedShade = colorCount + 1;
    const auto kept = context.search({level, request.agent}, std::tuple(),
                                     [&](const CostGrid& grid) { return connectedRegions(grid, context.stop()); });
    const Regions& regions = *kept;
    std::vector<std::uint32_t> bySize(regions.sizes.size());
    std::iota(bySize.begin(), bySize.end(), 0);
    std::ranges::sort(bySize, [&](std::uint32_t a, std::uint32_t b) {
        return std::pair(regions.sizes[b], a) < std::pair(regions.sizes[a], b);
    });

    // The largest region has a colour to itself, so that an island never hides in it.
    Overlay overlay(level.grid);
    std::vector<std::uint8_t> shadeOf(bySize.size());
    for (std::size_t rank = 0; rank < bySize.size(); ++rank) {
        const std::size_t shade = rank == 0 ? 1 : 2 + (rank - 1) % (colorCount - 1);
        constexpr std::array colors{ink::blue,  ink::yellow, ink::vermilion, ink::pink,
                                    ink::white, ink::orange, ink::sky};
        shadeOf[bySize[rank]] = static_cast<std::uint8_t>(shade);
        overlay.palette[shade] = withAlpha(colors[shade - 1], rank == 0 ? 125 : 215);
        if (rank < mostListed) {
            overlay.legend.keys.push_back({overlay.palette[shade], countText(regions.sizes[bySize[rank]], "cell")});
        }
    }
    std::ranges::transform(regions.regionOf, overlay.shades.begin(), [&](std::uint32_t region) {
        return region == Regions::none ? blockedShade : shadeOf[region];
    });
    overlay.palette[blockedShade] = withAlpha(ink::outline, tint);
    overlay.legend.title = countText(bySize.size(), "connected region") + forAgent(level, request.agent);
    if (bySize.size() > mostListed) {
        overlay.legend.note = QString("and %1 smaller").arg(bySize.size() - mostListed);
    }
    return overlay;
}

Overlay unreachableOverlay(SearchContext& context, const OverlayRequest& request) {
    const Level& level = context.level();
    const std::vector<Area> spawns = areasOfKind(level, MarkerKind::Spawn);
    if (spawns.empty()) {
        return emptyOverlay(level, "Unreachable ground", "Place a spawn marker to reach it from.");
    }
    const auto grid = context.grid({level, request.agent});
    const auto reached = context.reachableFrom({level, request.agent}, placesOf(*grid, spawns));
    Overlay overlay(level.grid);
    forEachCell(level.grid, [&](Cell cell, std::size_t offset) {
        overlay.shades[offset] = !grid->canStand(cell) ? 2 : (*reached)[offset] ? 0 : 1;
    });
    overlay.legend.title = "Ground out of reach" + forAgent(level, request.agent);
    addShade(overlay, 1, withAlpha(ink::vermilion, 225), "No spawn can get here");
    addShade(overlay, 2, withAlpha(ink::outline, tint), "Too tight or blocked");
    return overlay;
}

Overlay fitOverlay(SearchContext& context, const OverlayRequest& request) {
    const Level& level = context.level();
    const Agent& agent = agentNamed(level, request.agent);
    const auto grid = context.grid({level, request.agent});
    const auto covered = context.coveredGround({level, request.agent});
    std::array<bool, 256> isPassable{};
    std::ranges::transform(level.terrains, isPassable.begin(),
                           [&](const Terrain& terrain) { return agent.costOf(terrain) != blockedCost; });
    Overlay overlay(level.grid);
    forEachCell(level.grid, [&](Cell cell, std::size_t offset) {
        overlay.shades[offset] = grid->canStand(cell)               ? 1
                                 : (*covered)[offset]               ? 4
                                 : isPassable[level.cells.at(cell)] ? 2
                                                                    : 3;
    });
    overlay.legend.title = QString("Room for size %1").arg(agent.size) + forAgent(level, request.agent);
    addShade(overlay, 1, withAlpha(ink::blue, 110), "Fits");
    if (agent.size > 1) {
        addShade(overlay, 4, withAlpha(ink::sky, 110), "Its edge can cover");
    }
    addShade(overlay, 2, withAlpha(ink::orange, 215), "Too tight");
    addShade(overlay, 3, withAlpha(ink::outline, tint), "Blocked");
    return overlay;
}

Overlay rangeOverlay(SearchContext& context, const OverlayRequest& request) {
    const Level& level = context.level();
    constexpr int bands = 8;
    const Marker* origin = chosenMarker(level, request, MarkerKind::Spawn);
    if (origin == nullptr) {
        return emptyOverlay(level, "Movement range", "Place a marker to start from.");
    }
    Overlay overlay(level.grid);
    overlay.shades =
        *context.search({level, request.agent}, std::pair(origin->at, request.budget), [&](const CostGrid& grid) {
            std::vector<std::uint8_t> shades(level.grid.cellCount());
            PathFinder(grid).visitWithin(origin->at, request.budget, context.stop(), [&](Cell cell, double cost) {
                const int band = cost > 0 ? static_cast<int>(cost / request.budget * bands) : 0;
                shades[level.grid.offsetOf(cell)] = static_cast<std::uint8_t>(1 + std::min(band, bands - 1));
            });
            return shades;
        });
    const std::size_t count = overlay.shades.size() - std::ranges::count(overlay.shades, 0);
    Legend& legend = overlay.legend;
    legend = {.title = "Range from " + text(origin->name) + forAgent(level, request.agent),
              .low = "0",
              .high = numberText(request.budget),
              .note = count > 0 ? countText(count, "cell") + " within the budget" : "The agent cannot stand there."};
    for (int band = 0; band < bands; ++band) {
        legend.ramp.push_back(heatColor(0.8 * band / (bands - 1)));
        overlay.palette[band + 1] = withAlpha(legend.ramp.back(), 195);
    }
    return overlay;
}

} // namespace navkiln
