#pragma once

#include "core/grid/cost_grid.h"
#include "core/level/level.h"

#include <span>
#include <stdexcept>
#include <string>

namespace navkiln {

/// A name that the level does not have. what() lists those that it has.
struct UnknownName : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Throws UnknownName unless the level has the entry.
void requireEntry(const Level& level, const EntryRef& entry);

/// The first agent for an empty name. Throws UnknownName.
const Agent& agentNamed(const Level& level, std::string_view name);

/// Throws UnknownName.
Cell markerCell(const Level& level, std::string_view name);
std::vector<Cell> markerCells(const Level& level, std::span<const std::string> names);

std::vector<Cell> cellsOfKind(const Level& level, MarkerKind kind);

/// The level as one agent meets it, with some doors closed. Throws UnknownName.
CostGrid agentGrid(const Level& level, std::string_view agent = {}, std::span<const std::string> closedDoors = {});

} // namespace navkiln
