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

double standingCost(const Level& level, const Agent& agent, const std::set<Cell>& closed, Cell at) {
    double costliest = 0;
    for (int dy = 1 - agent.size; dy < agent.size; ++dy) {
        for (int dx = 1 - agent.size; dx < agent.size; ++dx) {
            const Cell cell = at + Cell{dx, dy};
            if (isHex(level.grid.topology) ? hexSteps(level.grid.topology, at, cell) >= agent.size : dx < 0 || dy < 0) {
                continue;
            }
            if (!level.grid.contains(cell) || closed.contains(cell)) {
                return blockedCost;
            }
            costliest = std::max(costliest, agent.costOf(level.terrainAt(cell)));
        }
    }
    return costliest;
}

/// Zero where the move between two places next to each other is no step.
double lengthOfStep(const GridShape& shape, const std::map<Cell, double>& places, Cell from, Cell to) {
    if (isHex(shape.topology)) {
        return hexSteps(shape.topology, from, to) == 1 ? 1 : 0;
    }
    if (from.x == to.x || from.y == to.y) {
        return from == to ? 0 : 1;
    }
    const std::size_t openSides = places.count({from.x, to.y}) + places.count({to.x, from.y});
    const std::size_t needed = shape.corners == Corners::Never ? 2 : shape.corners == Corners::One ? 1 : 0;
    return shape.topology == Topology::Square8 && openSides >= needed ? shape.diagonalCost : 0;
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
    const std::map<Cell, double> places =
        standingCosts(level, agent.empty() ? level.agents.front() : *findNamed(level.agents, agent), closedDoors);
    Graph graph;
    for (const auto& [from, unused] : places) {
        std::map<Cell, double>& steps = graph[from];
        for (int around = 0; around < 9; ++around) {
            const Cell to = from + Cell{around % 3 - 1, around / 3 - 1};
            if (const double length = lengthOfStep(level.grid, places, from, to); length > 0 && places.contains(to)) {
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
