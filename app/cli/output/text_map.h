#pragma once

#include "core/grid/plane.h"
#include "core/level/level.h"

#include <functional>
#include <span>
#include <string>

namespace navkiln::cli {

/// Prints the level after a blank line, with `mark(cell)` in place of the glyph wherever that is not empty, and then
/// the legend. A level too large for a terminal prints nothing and gives false.
bool printMap(const Level& level, const std::function<std::string(Cell)>& mark, const std::string& legend);

/// The arrow nearest to the step's direction on screen, or a mark for a link.
std::string arrowText(Topology topology, Cell from, Cell to);

/// Prints a walk on the map or, where the level is too large for that, lists the cells at which it turns.
void printWalk(const Level& level, std::span<const Cell> cells);

/// Lists the corners of a path that moves freely.
void printPoints(std::span<const Point> points);

} // namespace navkiln::cli
