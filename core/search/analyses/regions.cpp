#include "core/search/analyses/regions.h"

#include "core/search/analyses/region_graph.h"

#include <bit>
#include <utility>

namespace navkiln {
namespace {

/// Appends the unvisited nodes that `root` reaches, each after all that it leads to.
void appendInPostOrder(const RegionGraph& graph, Way way, std::uint32_t root, std::vector<bool>& visited,
                       std::vector<std::uint32_t>& order) {
    std::vector<std::pair<std::uint32_t, std::span<const RegionGraph::Edge>>> trail;
    const auto enter = [&](std::uint32_t node) {
        if (!visited[node]) {
            visited[node] = true;
            trail.emplace_back(node, graph.edgesOf(node, way));
        }
    };
    enter(root);
    while (!trail.empty()) {
        auto& [node, left] = trail.back();
        if (!left.empty()) {
            enter(std::exchange(left, left.subspan(1)).front().second);
        } else {
            order.push_back(node);
            trail.pop_back();
        }
    }
}

} // namespace

Regions walkableRegions(const CostGrid& grid, StopToken stop) {
    const GridShape& shape = grid.shape();
    Regions regions{.regionOf = LargeArray<std::uint32_t>(shape.cellCount(), Regions::none)};
    std::vector<Cell> frontier;
    std::vector<Cell> next;
    const auto take = [&](Cell cell) {
        if (std::uint32_t& region = regions.regionOf[shape.offsetOf(cell)]; region == Regions::none) {
            region = static_cast<std::uint32_t>(regions.sizes.size() - 1);
            ++regions.sizes.back();
            next.push_back(cell);
        }
    };
    const Layout& layout = grid.layout();
    forEachCell(shape, [&](Cell first, std::size_t offset) {
        if (regions.regionOf[offset] != Regions::none || !grid.canStand(first)) {
            return;
        }
        regions.sizes.push_back(0);
        for (take(first); !next.empty(); frontier.clear()) {
            stop.throwIfRequested();
            frontier.swap(next);
            for (const Cell cell : frontier) {
                grid.forEachStep<Way::Out>(layout.indexOf(cell), [&](const Arc& arc) {
                    if (arc.isTwoWayStep) {
                        take(cell + arc.offset);
                    }
                });
            }
        }
    });
    return regions;
}

Regions connectedRegions(const CostGrid& grid, StopToken stop) {
    Regions regions = walkableRegions(grid, stop);
    const std::size_t count = regions.sizes.size();
    const RegionGraph graph(grid, regions.regionOf, count);
    if (graph.empty()) {
        return regions;
    }

    // Kosaraju's strongly connected components.
    std::vector<std::uint32_t> order;
    std::vector<bool> visited(count);
    for (std::uint32_t region = 0; region < count; ++region) {
        appendInPostOrder(graph, Way::Out, region, visited, order);
    }
    visited.assign(count, false);
    std::vector<std::uint32_t> mergedInto(count);
    std::vector<std::size_t> sizes;
    for (auto root = order.rbegin(); root != order.rend(); ++root) {
        std::vector<std::uint32_t> members;
        appendInPostOrder(graph, Way::In, *root, visited, members);
        sizes.resize(sizes.size() + (members.empty() ? 0 : 1));
        for (const std::uint32_t member : members) {
            mergedInto[member] = static_cast<std::uint32_t>(sizes.size() - 1);
            sizes.back() += regions.sizes[member];
        }
    }
    for (std::uint32_t& region : regions.regionOf) {
        region = region == Regions::none ? region : mergedInto[region];
    }
    regions.sizes = std::move(sizes);
    return regions;
}

} // namespace navkiln
