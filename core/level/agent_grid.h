#pragma once

#include "core/base/error.h"
#include "core/grid/cost_grid.h"
#include "core/level/level.h"

#include <span>
#include <string>

namespace navkiln {

/// A name that the level does not have. what() lists those that it has.
struct UnknownName : Error {
    using Error::Error;
    UnknownName(const std::string& kind, std::string_view name, std::span<const std::string> known);
};

/// `kind` is "field", say. Throws UnknownName.
template <typename Entry>
const Entry& entryNamed(const std::vector<Entry>& entries, const std::string& kind, std::string_view name) {
    if (const Entry* found = findNamed(entries, name)) {
        return *found;
    }
    std::vector<std::string> names(entries.size());
    std::ranges::transform(entries, names.begin(), &Entry::name);
    throw UnknownName(kind, name, names);
}

/// Throws UnknownName unless the level has the entry.
void requireEntry(const Level& level, const EntryRef& entry);

/// The first agent for an empty name. Throws UnknownName.
const Agent& agentNamed(const Level& level, std::string_view name);

/// A marker's `at`. A search needs its area. Throws UnknownName.
Cell markerCell(const Level& level, std::string_view name);
std::vector<Cell> markerCells(const Level& level, std::span<const std::string> names);

std::vector<Area> markerAreas(const Level& level, std::span<const std::string> names);
std::vector<Area> areasOfKind(const Level& level, MarkerKind kind);
std::vector<std::string> namesOfKind(const Level& level, MarkerKind kind);

/// What the agent pays for when it covers these cells, which are on the map. Of equals, the first.
const Terrain& costliestTerrain(const Level& level, const Agent& agent, std::span<const Cell> cells);

/// The level as one agent meets it, with some doors closed. Throws UnknownName.
CostGrid agentGrid(const Level& level, std::string_view agent = {}, std::span<const std::string> closedDoors = {});

} // namespace navkiln
