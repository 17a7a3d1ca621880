#include "app/render/colors.h"
#include "app/render/overlays/overlay_kinds.h"
#include "app/render/text.h"
#include "core/balance/build_plan.h"
#include "core/balance/first_arrivals.h"
#include "core/level/agent_grid.h"

namespace navkiln {
namespace {

constexpr std::array sideColors{ink::blue, ink::vermilion, ink::yellow, ink::pink, ink::sky, ink::orange, ink::violet};

} // namespace

QRgb sideColor(std::size_t index) {
    return sideColors[index % sideColors.size()];
}

QRgb cutColor(std::size_t index) {
    constexpr std::array<QRgb, mostCuts> colors{ink::sky, ink::green, ink::white};
    return colors.at(index);
}

void addCuts(Overlay& overlay, SearchContext& context, const AgentProfile& profile) {
    const auto cuts = cutsOf(context, profile);
    for (std::size_t index = 0; index < cuts->size(); ++index) {
        const QString letter = QChar('A' + static_cast<int>(index));
        overlay.outlines.push_back({(*cuts)[index].cells, cutColor(index), letter});
        overlay.legend.keys.push_back(
            {cutColor(index), "Cut " + letter + ": " + countText((*cuts)[index].cells.size(), "cell")});
    }
    overlay.legend.note =
        cuts->empty()
            ? QString("No way leads to a goal, or it would take over %1 cells to close them all.").arg(widestCut)
            : "Blocking all of one cut stops every spawn.";
}

Overlay territoryOverlay(SearchContext& context, const OverlayRequest& request) {
    constexpr std::uint8_t contestedShade = sideColors.size() + 1;
    const Level& level = context.level();
    const std::vector<std::string> spawns = namesOfKind(level, MarkerKind::Spawn);
    if (spawns.size() < 2) {
        return emptyOverlay(level, "Who gets there first", "Place a spawn marker for each side: two or more.");
    }
    const auto territory =
        territoryOf(context, {level, request.agent, request.closed}, areasOfKind(level, MarkerKind::Spawn));
    Overlay overlay(level.grid);
    std::ranges::transform(territory->owners, overlay.shades.begin(), [](std::int32_t owner) {
        return static_cast<std::uint8_t>(owner == Territory::unreached   ? 0
                                         : owner == Territory::contested ? contestedShade
                                                                         : 1 + owner % sideColors.size());
    });
    overlay.legend.title = "Who gets there first" + forAgent(level, request.agent);
    for (std::size_t side = 0; side < std::min(spawns.size(), sideColors.size()); ++side) {
        overlay.palette[side + 1] = withAlpha(sideColor(side), 150);
        overlay.legend.keys.push_back(
            {sideColor(side), text(spawns[side]) + ": " + countText(territory->sizes[side], "cell")});
    }
    addShade(overlay, contestedShade, withAlpha(ink::white, 170), "Contested");
    if (spawns.size() > sideColors.size()) {
        overlay.legend.note =
            "The colours repeat for " + countText(spawns.size() - sideColors.size(), "more spawn") + ".";
    }
    return overlay;
}

Overlay buildOverlay(SearchContext& context, const OverlayRequest& request) {
    constexpr int bands = 12;
    constexpr std::uint8_t wayShade = bands + 1;
    constexpr std::uint8_t dimShade = bands + 2;
    constexpr std::uint8_t sealShade = bands + 3;
    const Level& level = context.level();
    if (areasOfKind(level, MarkerKind::Spawn).empty() || areasOfKind(level, MarkerKind::Goal).empty()) {
        return emptyOverlay(level, "Where to build", "Place a spawn marker and a goal marker.");
    }
    const AgentProfile profile(level, request.agent, request.closed);
    const BuildPlan plan = buildPlan(context, profile);
    const double longest = plan.sealCount() < plan.sites.size() ? plan.sites[plan.sealCount()].extra : 0;

    Overlay overlay(level.grid);
    std::ranges::fill(overlay.shades, dimShade);
    for (const Detours::Approach& way : plan.ways) {
        std::ranges::for_each(way.cells, [&](Cell cell) { overlay.shades[level.grid.offsetOf(cell)] = wayShade; });
    }
    for (const BuildSite& site : plan.sites) {
        overlay.shades[level.grid.offsetOf(site.cell)] =
            site.extra == blockedCost ? sealShade : static_cast<std::uint8_t>(1 + site.extra / longest * (bands - 1));
    }
    overlay.palette[dimShade] = withAlpha(ink::outline, 135);
    overlay.legend.title = "A wall here adds" + forAgent(level, request.agent);
    for (int band = 0; longest > 0 && band < bands; ++band) {
        overlay.legend.ramp.push_back(heatColor(0.75 * band / (bands - 1)));
        overlay.palette[band + 1] = withAlpha(overlay.legend.ramp.back(), 240);
    }
    overlay.legend.low = "a little";
    overlay.legend.high = "+" + numberText(longest, 1);
    overlay.palette[wayShade] = withAlpha(ink::outline, 60);
    if (plan.sealCount() > 0) {
        addShade(overlay, sealShade, sealColor, "Leaves a spawn no way");
    }
    addCuts(overlay, context, profile);
    if (plan.spawnsLeftOut > 0) {
        overlay.legend.note += " The detours leave out " + countText(plan.spawnsLeftOut, "spawn") + ".";
    }
    return overlay;
}

} // namespace navkiln
