#include "tests/support/reference.h"

#include <cmath>
#include <numbers>
#include <set>

namespace navkiln::test {
namespace {

int hexSteps(Topology topology, Cell a, Cell b) {
    const bool columns = topology == Topology::HexOddQ || topology == Topology::HexEvenQ;
    const int shiftedParity = topology == Topology::HexOddR || topology == Topology::HexOddQ ? 1 : 0;
    const auto line = [&](Cell cell) { return columns ? cell.x : cell.y; };
    const auto halfCellsAlong = [&](Cell cell) {
        return 2 * (columns ? cell.y : cell.x) + (std::abs(line(cell)) % 2 == shiftedParity ? 1 : 0);
    };
    // Each change of line also moves half a cell along it.
    const int lines = std::abs(line(a) - line(b));
    return lines + std::max(0, std::abs(halfCellsAlong(a) - halfCellsAlong(b)) - lines) / 2;
}

std::vector<Cell> coveredCells(const Level& level, const Agent& agent, Cell at) {
    std::vector<Cell> cells;
    for (int dy = 1 - agent.size; dy < agent.size; ++dy) {
        for (int dx = 1 - agent.size; dx < agent.size; ++dx) {
            const Cell cell = at + Cell{dx, dy};
            if (isHex(level.grid.topology) ? hexSteps(level.grid.topology, at, cell) < agent.size
                                           : dx >= 0 && dy >= 0) {
                cells.push_back(cell);
            }
        }
    }
    return cells;
}

/// -1 unless the two cells share a side.
int sideTowards(Topology topology, Cell from, Cell to) {
    int side = sideCount(topology) - 1;
    while (side >= 0 && neighbour(topology, from, side) != to) {
        --side;
    }
    return side;
}

bool barsLeaving(const Level& level, const Agent& agent, Cell cell, int side) {
    const Bar bar = level.fences.at(cell, side);
    return !agent.ignoresFences && (bar == Bar::Leaving || bar == Bar::Both);
}

double standingCost(const Level& level, const Agent& agent, const std::set<Cell>& closed, Cell at) {
    double costliest = 0;
    const std::vector<Cell> cells = coveredCells(level, agent, at);
    for (const Cell cell : cells) {
        if (!level.grid.contains(cell) || closed.contains(cell)) {
            return blockedCost;
        }
        for (int side = 0; !agent.ignoresFences && side < sideCount(level.grid.topology); ++side) {
            if (level.fences.at(cell, side) == Bar::Both &&
                std::ranges::count(cells, neighbour(level.grid.topology, cell, side)) > 0) {
                return blockedCost;
            }
        }
        costliest = std::max(costliest, agent.costOf(level.terrainAt(cell)));
    }
    return costliest;
}

bool isUnfenced(const Level& level, const Agent& agent, Cell from, Cell to) {
    if (level.fences.empty()) {
        return true;
    }
    const int side = sideTowards(level.grid.topology, from, to);
    return std::ranges::none_of(coveredCells(level, agent, from),
                                [&](Cell cell) { return barsLeaving(level, agent, cell, side); });
}

/// Zero where the move between two places next to each other is no step.
double lengthOfStep(const Level& level, const Agent& agent, const std::map<Cell, double>& places, Cell from, Cell to) {
    const GridShape& shape = level.grid;
    if (isHex(shape.topology)) {
        return hexSteps(shape.topology, from, to) == 1 && isUnfenced(level, agent, from, to) ? 1 : 0;
    }
    if (from.x == to.x || from.y == to.y) {
        return from != to && isUnfenced(level, agent, from, to) ? 1 : 0;
    }
    int detours = 0;
    for (const Cell middle : {Cell{from.x, to.y}, Cell{to.x, from.y}}) {
        const bool hasRoom = shape.corners == Corners::Always || places.contains(middle);
        detours += hasRoom && isUnfenced(level, agent, from, middle) && isUnfenced(level, agent, middle, to) ? 1 : 0;
    }
    return shape.topology == Topology::Square8 && detours >= (shape.corners == Corners::Never ? 2 : 1)
               ? shape.diagonalCost
               : 0;
}

std::map<Cell, double> standingCosts(const Level& level, const Agent& agent, const std::vector<std::string>& doors) {
    std::set<Cell> closed;
    for (const std::string& name : doors) {
        const std::vector<Cell>& cells = findNamed(level.doors, name)->cells;
        closed.insert(cells.begin(), cells.end());
    }
    std::map<Cell, double> places;
    for (int y = 0; y < level.grid.height; ++y) {
        for (int x = 0; x < level.grid.width; ++x) {
            if (const double cost = standingCost(level, agent, closed, {x, y}); cost != blockedCost) {
                places[{x, y}] = cost;
            }
        }
    }
    return places;
}

} // namespace

Graph referenceGraph(const Level& level, std::string_view agent, const std::vector<std::string>& closedDoors) {
    const Agent& walker = agent.empty() ? level.agents.front() : *findNamed(level.agents, agent);
    const std::map<Cell, double> places = standingCosts(level, walker, closedDoors);
    Graph graph;
    for (const auto& [from, unused] : places) {
        std::map<Cell, double>& steps = graph[from];
        for (int around = 0; around < 9; ++around) {
            const Cell to = from + Cell{around % 3 - 1, around / 3 - 1};
            if (const double length = places.contains(to) ? lengthOfStep(level, walker, places, from, to) : 0;
                length > 0) {
                steps[to] = length * places.at(to);
            }
        }
    }
    const auto addLink = [&](Cell from, Cell to, double cost) {
        if (from != to && places.contains(from) && places.contains(to)) {
            double& known = graph[from].try_emplace(to, cost).first->second;
            known = std::min(known, cost);
        }
    };
    for (const Link& link : level.links) {
        addLink(link.from, link.to, link.cost);
        if (link.twoWay) {
            addLink(link.to, link.from, link.cost);
        }
    }
    return graph;
}

std::vector<Cell> referencePlaces(const Level& level, const Graph& graph, const Marker& marker) {
    const Agent& agent = level.agents.front();
    const auto isInside = [&](Cell cell) {
        const Cell offset = cell - marker.at;
        return level.grid.contains(cell) && offset.x >= 0 && offset.y >= 0 && offset.x < marker.size.x &&
               offset.y < marker.size.y;
    };
    std::vector<Cell> places;
    for (const auto& [at, steps] : graph) {
        bool isPlace = isInside(at);
        for (const Cell cell :
             marker.reach == MarkerReach::Beside ? coveredCells(level, agent, at) : std::vector<Cell>()) {
            for (int side = 0; side < sideCount(level.grid.topology); ++side) {
                isPlace = isPlace || (!isInside(cell) && isInside(neighbour(level.grid.topology, cell, side)) &&
                                      !barsLeaving(level, agent, cell, side));
            }
        }
        if (isPlace) {
            places.push_back(at);
        }
    }
    return places;
}

std::map<Cell, double> referenceCosts(const Graph& graph, const std::vector<Cell>& goals) {
    std::map<Cell, std::vector<std::pair<Cell, double>>> incoming;
    for (const auto& [from, steps] : graph) {
        for (const auto& [to, cost] : steps) {
            incoming[to].emplace_back(from, cost);
        }
    }
    std::set<std::pair<double, Cell>> waiting;
    for (const Cell goal : goals) {
        if (graph.contains(goal)) {
            waiting.emplace(0, goal);
        }
    }
    std::map<Cell, double> costs;
    while (!waiting.empty()) {
        const auto [cost, cell] = *waiting.begin();
        waiting.erase(waiting.begin());
        if (costs.emplace(cell, cost).second) {
            for (const auto& [from, step] : incoming[cell]) {
                if (!costs.contains(from)) {
                    waiting.emplace(cost + step, from);
                }
            }
        }
    }
    return costs;
}

double referenceCost(const Graph& graph, Cell start, Cell goal) {
    const std::map<Cell, double> costs = referenceCosts(graph, {goal});
    return costs.contains(start) ? costs.at(start) : blockedCost;
}

double walkCost(const Graph& graph, std::span<const Cell> cells) {
    double total = 0;
    for (std::size_t step = 1; step < cells.size(); ++step) {
        if (!graph.contains(cells[step - 1]) || !graph.at(cells[step - 1]).contains(cells[step])) {
            return blockedCost;
        }
        total += graph.at(cells[step - 1]).at(cells[step]);
    }
    return total;
}

double referenceDistance(Heuristic heuristic, const GridShape& shape, Cell from, Cell to) {
    const double low = std::min(std::abs(from.x - to.x), std::abs(from.y - to.y));
    const double high = std::max(std::abs(from.x - to.x), std::abs(from.y - to.y));
    switch (heuristic) {
    case Heuristic::Zero:
        return 0;
    case Heuristic::Manhattan:
        return low + high;
    case Heuristic::Octile:
        return high + (std::numbers::sqrt2 - 1) * low;
    case Heuristic::Euclidean:
        return std::hypot(low, high);
    case Heuristic::Chebyshev:
        return high;
    case Heuristic::Hex:
    case Heuristic::Auto:
        break;
    }
    if (isHex(shape.topology)) {
        return hexSteps(shape.topology, from, to);
    }
    return high + (shape.topology == Topology::Square8 ? shape.diagonalCost - 1 : 1) * low;
}

bool sameCost(double a, double b, double tolerance) {
    return a == b || std::abs(a - b) <= tolerance * std::min(a, b);
}

} // namespace navkiln::test
