#include "core/level/agent_grid.h"

#include "core/level/agent_profile.h"
#include "core/level/entries.h"

namespace navkiln {
UnknownName::UnknownName(const std::string& kind, std::string_view name, std::span<const std::string> known)
    : Error([&] {
          constexpr std::size_t mostListed = 12;
          std::string list;
          for (const std::string& other : known.first(std::min(known.size(), mostListed))) {
              list += (list.empty() ? "" : ", ") + other;
          }
          return "there is no " + kind + " named \"" + std::string(name) + "\"; the " +
                 (kind == "level" ? "world" : "level") + " has " + (known.empty() ? "none" : list) +
                 (known.size() > mostListed ? " and more" : "");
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

std::vector<Area> markerAreas(const Level& level, std::span<const std::string> names) {
    std::vector<Area> areas(names.size());
    std::ranges::transform(names, areas.begin(),
                           [&](const std::string& name) { return entryNamed(level.markers, "marker", name).area(); });
    return areas;
}

std::vector<Area> areasOfKind(const Level& level, MarkerKind kind) {
    std::vector<Area> areas;
    for (const Marker& marker : level.markers) {
        if (marker.kind == kind) {
            areas.push_back(marker.area());
        }
    }
    return areas;
}

std::vector<std::string> namesOfKind(const Level& level, MarkerKind kind) {
    std::vector<std::string> names;
    for (const Marker& marker : level.markers) {
        if (marker.kind == kind) {
            names.push_back(marker.name);
        }
    }
    return names;
}

const Terrain& costliestTerrain(const Level& level, const Agent& agent, std::span<const Cell> cells) {
    return level.terrainAt(std::ranges::max(cells, {}, [&](Cell cell) { return agent.costOf(level.terrainAt(cell)); }));
}

CostGrid agentGrid(const Level& level, std::string_view agent, std::span<const std::string> closedDoors) {
    return GridRecipe(level, {level, agent, {closedDoors.begin(), closedDoors.end()}}).build();
}

} // namespace navkiln
