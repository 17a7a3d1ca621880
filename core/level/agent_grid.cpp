#include "core/level/agent_grid.h"

#include "core/base/error.h"
#include "core/level/entries.h"

namespace navkiln {
UnknownName::UnknownName(const std::string& kind, std::string_view name, std::span<const std::string> known)
    : Error([&] {
          constexpr std::size_t mostListed = 12;
          std::string list;
          for (const std::string& other : known.first(std::min(known.size(), mostListed))) {
              list += (list.empty() ? "" : ", ") + other;
          }
          return "there is no " + kind + " named \"" + std::string(name) + "\"; the level has " +
                 (known.empty() ? "none" : list) + (known.size() > mostListed ? " and more" : "");
      }()) {}

void requireEntry(const Level& level, const EntryRef& entry) {
    visitSection(level, entry.section,
                 [&](const auto& entries) { entryNamed(entries, entryNoun(entry.section), entry.name); });
}

const Agent& agentNamed(const Level& level, std::string_view name) {
    return name.empty() ? level.agents.front() : entryNamed(level.agents, "agent", name);
}

Cell markerCell(const Level& level, std::string_view name) {
    return entryNamed(level.markers, "marker", name).at;
}

std::vector<Cell> markerCells(const Level& level, std::span<const std::string> names) {
    std::vector<Cell> cells;
    cells.reserve(names.size());
    for (const std::string& name : names) {
        cells.push_back(markerCell(level, name));
    }
    return cells;
}

std::vector<Cell> cellsOfKind(const Level& level, MarkerKind kind) {
    std::vector<Cell> cells;
    for (const Marker& marker : level.markers) {
        if (marker.kind == kind) {
            cells.push_back(marker.at);
        }
    }
    return cells;
}

CostGrid agentGrid(const Level& level, std::string_view agent, std::span<const std::string> closedDoors) {
    const Agent& profile = agentNamed(level, agent);
    Ground ground{.shape = level.grid, .terrain = level.cells.flattened(), .agentSize = profile.size};
    for (const Terrain& terrain : level.terrains) {
        ground.terrainCosts.push_back(profile.costOf(terrain));
    }
    for (const std::string& name : closedDoors) {
        const std::vector<Cell>& cells = entryNamed(level.doors, "door", name).cells;
        ground.closedCells.insert(ground.closedCells.end(), cells.begin(), cells.end());
    }
    for (const Link& link : level.links) {
        ground.jumps.push_back({link.from, link.to, link.cost});
        if (link.twoWay) {
            ground.jumps.push_back({link.to, link.from, link.cost});
        }
    }
    return CostGrid(ground);
}

} // namespace navkiln
