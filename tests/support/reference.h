#pragma once

#include "core/level/level.h"

#include <map>
#include <span>

// The movement rules in their plainest form, to check the product against. They share no code with it.

namespace navkiln::test {

/// For each place where the agent can stand, the cost of the cheapest step or link to each other place.
using Graph = std::map<Cell, std::map<Cell, double>>;

/// An empty agent name means the first.
Graph referenceGraph(const Level& level, std::string_view agent = {}, const std::vector<std::string>& closedDoors = {});

/// Where the first agent, whose graph it is, has got to the marker.
std::vector<Cell> referencePlaces(const Level& level, const Graph& graph, const Marker& marker);

/// The cost to the cheapest goal, from each place that can reach one.
std::map<Cell, double> referenceCosts(const Graph& graph, const std::vector<Cell>& goals);

/// blockedCost when there is no path.
double referenceCost(const Graph& graph, Cell start, Cell goal);

/// The sum of a walk's steps; blockedCost when one of them is illegal.
double walkCost(const Graph& graph, std::span<const Cell> cells);

double referenceDistance(Heuristic heuristic, const GridShape& shape, Cell from, Cell to);

/// Both blocked, or within the relative tolerance.
bool sameCost(double a, double b, double tolerance = 1e-6);

} // namespace navkiln::test
