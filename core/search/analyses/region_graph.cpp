#include "core/search/analyses/region_graph.h"

namespace navkiln {

RegionGraph::RegionGraph(const CostGrid& grid, std::span<const Region> regionOf, std::size_t regionCount)
    : shape_(grid.shape()), regionOf_(regionOf), regionCount_(regionCount) {
    grid.forEachLinkEdge([&](const Move& move) { add(move); });
    grid.forEachOneWayStep([&](const Move& move) { add(move); });
    sortEdges();
}

RegionGraph::RegionGraph(const CostGrid& grid, std::span<const Region> regionOf, std::size_t regionCount,
                         std::span<const Edge> crossings)
    : shape_(grid.shape()), regionOf_(regionOf), regionCount_(regionCount) {
    grid.forEachLinkEdge([&](const Move& move) { add(move); });
    std::ranges::for_each(crossings, [&](Edge edge) { add(edge); });
    sortEdges();
}

void RegionGraph::add(Edge edge) {
    if (edge.first != edge.second) {
        edges_[0].push_back(edge);
        edges_[1].emplace_back(edge.second, edge.first);
    }
}

void RegionGraph::sortEdges() {
    for (std::vector<Edge>& edges : edges_) {
        std::ranges::sort(edges);
        edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
    }
}

std::span<const RegionGraph::Edge> RegionGraph::edgesOf(Region region, Way way) const {
    return std::ranges::equal_range(edges_[static_cast<int>(way)], region, {}, &Edge::first);
}

std::size_t RegionGraph::regionAt(Cell cell) const {
    return shape_.contains(cell) ? regionOf_[shape_.offsetOf(cell)] : regionCount_;
}

void RegionGraph::spread(std::span<const Cell> cells, Way way, std::size_t wanted, Scratch& scratch) const {
    std::ranges::for_each(scratch.seen, [&](Region region) { scratch.isSeen[region] = false; });
    scratch.isSeen.resize(regionCount_ + 1);
    scratch.seen.clear();
    scratch.seen.reserve(edges_[0].size() + cells.size());
    const auto see = [&](std::size_t region) {
        if (region < regionCount_ && !scratch.isSeen[region]) {
            scratch.isSeen[region] = true;
            scratch.seen.push_back(static_cast<Region>(region));
        }
    };
    std::ranges::for_each(cells, [&](Cell cell) { see(regionAt(cell)); });
    for (std::size_t at = 0; at < scratch.seen.size() && !scratch.isSeen[wanted]; ++at) {
        std::ranges::for_each(edgesOf(scratch.seen[at], way), see, &Edge::second);
    }
}

bool RegionGraph::reaches(Cell from, Cell to, Scratch& scratch) const {
    const std::size_t start = regionAt(from);
    const std::size_t goal = regionAt(to);
    if (std::max(start, goal) >= regionCount_ || start == goal || empty()) {
        return start == goal && start < regionCount_;
    }
    spread(std::span(&from, 1), Way::Out, goal, scratch);
    return scratch.isSeen[goal];
}

std::vector<bool> RegionGraph::flood(std::span<const Cell> cells, Way way) const {
    Scratch scratch;
    spread(cells, way, regionCount_, scratch);
    scratch.isSeen.pop_back();
    return std::move(scratch.isSeen);
}

} // namespace navkiln
