#include "app/render/colors.h"
#include "app/render/overlays/overlay_kinds.h"
#include "app/render/overlays/overlay_memory.h"
#include "app/render/text.h"
#include "core/bake/preparation.h"
#include "core/level/agent_grid.h"

namespace navkiln {
namespace {

/// No third waypoint is nearer to both. Drawing only such pairs keeps a cluster readable.
bool areNearest(const Cluster& cluster, std::size_t one, std::size_t other) {
    const std::span fromOne = cluster.costsFrom(one);
    const std::span fromOther = cluster.costsFrom(other);
    for (std::size_t third = 0; third < fromOne.size(); ++third) {
        if (fromOne[third] < fromOne[other] && fromOther[third] < fromOther[one]) {
            return false;
        }
    }
    return std::isfinite(fromOne[other]);
}

void shadeBox(Overlay& overlay, CellRect box, std::uint8_t shade) {
    forEachCell(box, [&](Cell cell) { overlay.shades[overlay.grid.offsetOf(cell)] = shade; });
}

} // namespace

void sketch(const Hierarchy& hierarchy, Overlay& overlay) {
    const auto join = [&](Cell from, Cell to) {
        overlay.lines.push_back({centreOf(overlay.grid.topology, from), centreOf(overlay.grid.topology, to)});
    };
    for (int number = 0; number < hierarchy.tiling().count(); ++number) {
        const Cluster& cluster = hierarchy.cluster(number);
        for (std::size_t index = 0; index < cluster.waypoints.size(); ++index) {
            const Cell from = overlay.dots.emplace_back(cluster.waypoints[index]);
            for (std::size_t other = 0; other < index; ++other) {
                if (areNearest(cluster, index, other)) {
                    join(from, cluster.waypoints[other]);
                }
            }
            for (const Cluster::Exit& exit : cluster.exitsFrom(index)) {
                if (exit.isLink) {
                    overlay.steps.push_back({from, exit.to});
                } else if (from < exit.to &&
                           hierarchy.cluster(hierarchy.tiling().clusterOf(exit.to)).indexOf(exit.to)) {
                    join(from, exit.to);
                }
            }
        }
    }
}

void sketch(const NavMesh& mesh, Overlay& overlay) {
    for (const CellRect box : mesh.boxes()) {
        const Point least{1.0 * box.left, 1.0 * box.top};
        const Point most{1.0 * box.right, 1.0 * box.bottom};
        for (const Point corner : {Point{least.x, most.y}, Point{most.x, least.y}}) {
            overlay.lines.insert(overlay.lines.end(), {{least, corner}, {corner, most}});
        }
    }
    std::ranges::transform(mesh.hops(), std::back_inserter(overlay.steps), &NavMesh::Hop::move);
}

Overlay hierarchyOverlay(SearchContext& context, const OverlayRequest& request) {
    const Level& level = context.level();
    std::optional<Hierarchy>& kept = request.memory->hierarchy;
    const bool isFirst = !kept;
    const bool isEdited = request.memory->follow(context, {level, request.agent}, {}, [&](const CostGrid& grid) {
        kept.emplace(isFirst ? Hierarchy(grid, context.stop()) : Hierarchy(grid, *kept, context.stop()));
    });
    const Hierarchy& hierarchy = *kept;
    const Tiling& tiling = hierarchy.tiling();

    Overlay overlay(level.grid);
    overlay.palette[1] = withAlpha(ink::outline, 70);
    overlay.palette[2] = withAlpha(ink::outline, 130);
    overlay.palette[3] = withAlpha(ink::orange, 120);
    for (int number = 0; number < tiling.count(); ++number) {
        const CellRect box = tiling.boxOf(number);
        shadeBox(overlay, box, 1 + (box.left + box.top) / tiling.side() % 2);
    }
    sketch(hierarchy, overlay);
    overlay.legend = {.title = "Waypoint hierarchy" + forAgent(level, request.agent),
                      .keys = {{ink::yellow, countText(hierarchy.waypointCount(), "waypoint") + " in " +
                                                 countText(tiling.count(), "cluster")}},
                      .note = "Only the shortest connections are drawn."};
    if (!isFirst) {
        const std::span<const int> rebuilt = isEdited ? hierarchy.rebuilt() : std::span<const int>();
        std::ranges::for_each(rebuilt, [&](int number) { shadeBox(overlay, tiling.boxOf(number), 3); });
        overlay.legend.keys.push_back({ink::orange, "The last edit rebuilt " + countText(rebuilt.size(), "cluster")});
    }
    return overlay;
}

Overlay meshOverlay(SearchContext& context, const OverlayRequest& request) {
    const Level& level = context.level();
    if (const std::string refusal = whyNoMesh(level.grid); !refusal.empty()) {
        return emptyOverlay(level, "Navigation mesh", sentence(refusal));
    }
    std::vector<std::vector<Cell>> doors(level.doors.size());
    std::ranges::transform(level.doors, doors.begin(), &Door::cells);
    const auto kept = context.search({level, request.agent}, doors, [&](const CostGrid& grid) {
        return levelMesh(level, request.agent, grid, context.stop());
    });
    const NavMesh& mesh = *kept;
    Overlay overlay(level.grid);
    std::ranges::fill(overlay.shades, blockedClass);
    overlay.palette[blockedClass] = withAlpha(ink::outline, 190);
    std::map<std::uint8_t, std::size_t> polygonsOfClass;
    std::size_t cells = 0;
    for (const CellRect box : mesh.boxes()) {
        // The first shade stays clear, so the two most expensive of 255 costs share one.
        const auto shade = static_cast<std::uint8_t>(
            std::min(1 + mesh.grid().classes()[mesh.grid().layout().indexOf(box.topLeft())], blockedClass - 1));
        shadeBox(overlay, box, shade);
        ++polygonsOfClass[shade];
        cells += box.width() * box.height();
    }
    sketch(mesh, overlay);
    overlay.legend = {.title = "Navigation mesh" + forAgent(level, request.agent),
                      .note = countText(mesh.boxes().size(), "polygon") + " over " + countText(cells, "cell") + '.'};
    constexpr std::size_t mostKeys = 6;
    for (const auto& [shade, count] : polygonsOfClass) {
        const double cost = mesh.grid().classCosts()[shade - 1];
        overlay.palette[shade] = withAlpha(costColor(cost), 110);
        if (overlay.legend.keys.size() < mostKeys) {
            overlay.legend.keys.push_back(
                {costColor(cost), "Cost " + numberText(cost) + ": " + countText(count, "polygon")});
        }
    }
    return overlay;
}

} // namespace navkiln
