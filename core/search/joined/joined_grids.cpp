#include "core/search/joined/joined_grids.h"

namespace navkiln {

JoinedGrids::JoinedGrids(std::vector<JoinedLevel> levels) {
    std::vector<PlacedBox> boxes;
    for (JoinedLevel& level : levels) {
        const GridShape& shape = level.grid->shape();
        const bool joins = !isHex(shape.topology) && level.grid->agentSize() == 1;
        boxes.push_back({joins ? level.position : std::nullopt, {shape.width, shape.height}});
        firsts_.push_back(firsts_.back() + static_cast<NodeId>(level.grid->layout().size()));
        parts_.push_back({std::move(level)});
    }
    std::vector<std::vector<Seam>> seams = findSeams(boxes);
    for (int index = 0; index < levelCount(); ++index) {
        Part& part = parts_[index];
        part.seams = std::move(seams[index]);
        addPortals(index);
        const std::span<const Move> edges = grid(index).linkTable().edges();
        for (std::uint32_t edge = 0; !part.level.gatedLinks.empty() && edge < edges.size(); ++edge) {
            if (const Move& link = edges[edge]; std::ranges::binary_search(part.level.gatedLinks, link.link)) {
                part.linkGates[edge] = addGate({.at = {index, link.from},
                                                .to = entering(index, grid(index).layout().indexOf(link.to)),
                                                .cost = link.cost / 2,
                                                .link = link.link});
            }
        }
    }
}

NodeId JoinedGrids::addGate(const Gate& gate) {
    gates_.push_back(gate);
    return static_cast<NodeId>(nodeCount()) - 1;
}

void JoinedGrids::addPortals(int level) {
    Part& part = parts_[level];
    const Layout& layout = grid(level).layout();
    for (int index = 0; index < std::ssize(part.level.portals); ++index) {
        const PortalSpec& portal = part.level.portals[index];
        const auto nodeAt = [&](std::optional<LevelCell> place) {
            return place && canStand(*place) ? nodeOf(*place) : noNode;
        };
        const bool hasArrivals = !portal.arrivals.empty();
        const NodeId gate =
            portal.isForced || hasArrivals ? noNode : addGate({{level, {}}, nodeAt(portal.to), portal.cost / 2, index});
        if (portal.isAnywhere) {
            part.anywhereGates.push_back(gate);
        }
        for (std::size_t at = 0; at < portal.cells.size(); ++at) {
            const Cell cell = portal.cells[at];
            if (!grid(level).canStand(cell)) {
                continue;
            }
            const NodeId to = nodeAt(hasArrivals ? LevelCell{portal.to->level, portal.arrivals[at]} : portal.to);
            if (!portal.isForced) {
                part.portalGates.emplace(layout.indexOf(cell),
                                         hasArrivals ? addGate({{level, cell}, to, portal.cost / 2, index}) : gate);
            } else if (!part.forcedGates.contains(layout.indexOf(cell))) {
                part.forcedGates[layout.indexOf(cell)] = addGate({{level, cell}, to, portal.cost, index, noLink, true});
                part.isForced.resize(layout.size());
                part.isForced[layout.indexOf(cell)] = true;
            }
        }
    }
}

LevelCell JoinedGrids::placeOf(NodeId node) const {
    if (const Gate* gate = gateAt(node)) {
        return gate->at;
    }
    const int level = levelOf(node);
    return {level, grid(level).layout().cellOf(node - firsts_[level])};
}

NodeId JoinedGrids::endOf(NodeId node) const {
    while (const Gate* gate = gateAt(node)) {
        node = gate->to;
    }
    return node;
}

std::optional<LevelCell> JoinedGrids::across(int level, const Seam& seam, Cell from) const {
    const LevelCell to{seam.other, from + seam.shift};
    const bool isOpen = canStand({level, from}) && canStand(to) && !isBarred({level, from}, seam.side, Way::Out) &&
                        !isBarred(to, oppositeDirection(Topology::Square4, seam.side), Way::In);
    return isOpen ? std::optional(to) : std::nullopt;
}

bool JoinedGrids::isOpen(int level, const Seam& seam) const {
    bool hasStep = false;
    forEachCell(seam.cells, [&](Cell from) { hasStep = hasStep || across(level, seam, from); });
    return hasStep;
}

void JoinedGrids::forEachCrossing(int level, const std::function<void(std::optional<Cell>, NodeId)>& visit) const {
    const Part& part = parts_[level];
    for (const auto& [cell, gate] : part.portalGates) {
        visit(grid(level).layout().cellOf(cell), gate);
    }
    for (const NodeId gate : part.anywhereGates) {
        visit(std::nullopt, gate);
    }
    for (const Seam& seam : part.seams) {
        forEachCell(seam.cells, [&](Cell from) {
            if (const auto to = across(level, seam, from)) {
                visit(from, entering(to->level, grid(to->level).layout().indexOf(to->cell)));
            }
        });
    }
}

} // namespace navkiln
