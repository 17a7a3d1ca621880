#include "tests/bench/peers.h"

#include "core/search/analyses/admissibility.h"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>
#include <libtcod/path.h>

namespace navkiln::bench {
namespace {

struct BoostArc {
    double cost = 0;
};
using BoostGraph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, BoostArc>;

struct BoostMap {
    BoostMap(const CostGrid& grid, bool isReversed) : costs(grid.shape().cellCount()), parents(costs.size()) {
        std::vector<std::pair<std::size_t, std::size_t>> ends;
        std::vector<BoostArc> arcs;
        forEachCell(grid.shape(), [&](Cell cell, std::size_t offset) {
            grid.forEachMoveFrom(cell, [&](const Move& move) {
                ends.emplace_back(offset, grid.shape().offsetOf(move.to));
                arcs.push_back({isReversed ? grid.moveBetween(move.to, cell).cost : move.cost});
            });
        });
        graph = BoostGraph(boost::edges_are_sorted, ends.begin(), ends.end(), arcs.begin(), costs.size());
    }

    auto parameters() {
        return boost::weight_map(boost::get(&BoostArc::cost, graph))
            .distance_map(costs.data())
            .predecessor_map(parents.data());
    }

    BoostGraph graph;
    std::vector<double> costs;
    std::vector<std::size_t> parents;
};

/// Boost's A* is left by an exception.
struct Arrived : std::exception {};

struct StopAtGoal : boost::default_astar_visitor {
    std::size_t goal = 0;

    void examine_vertex(std::size_t vertex,
                        const BoostGraph& /*graph*/) const { // NOLINT(readability-identifier-naming)
        if (vertex == goal) {
            throw Arrived();
        }
    }
};

/// libtcod takes 0 for no step, and needs costs of at least 1 for its heuristic.
struct TcodMap {
    const CostGrid& grid;
    double cheapest = grid.classCosts()[0];
    bool isReversed = false;

    static float stepCost(int fromX, int fromY, int toX, int toY, void* data) {
        constexpr std::array directions{6, 3, 7, 2, 0, 0, 5, 1, 4};
        const auto& map = *static_cast<const TcodMap*>(data);
        const bool isLegal = map.grid.canStep({fromX, fromY}, directions[(toY - fromY + 1) * 3 + toX - fromX + 1]);
        return isLegal ? static_cast<float>(map.grid.costAt(map.isReversed ? Cell{fromX, fromY} : Cell{toX, toY}) /
                                            map.cheapest)
                       : 0;
    }
};

} // namespace

PeerSearch boostField(const CostGrid& grid) {
    return [&shape = grid.shape(), map = std::make_shared<BoostMap>(grid, true)](Cell start, Cell goal) {
        boost::dijkstra_shortest_paths_no_color_map(map->graph, shape.offsetOf(goal), map->parameters());
        return map->costs[shape.offsetOf(start)];
    };
}

PeerSearch boostQuery(const CostGrid& grid) {
    return [&shape = grid.shape(), scale = scaleInUse(grid, {}),
            map = std::make_shared<BoostMap>(grid, false)](Cell start, Cell goal) {
        const Heuristic heuristic = resolveHeuristic(Heuristic::Auto, shape);
        const auto estimate = [&](std::size_t vertex) {
            const Cell cell{static_cast<int>(vertex) % shape.width, static_cast<int>(vertex) / shape.width};
            return measureDistance(heuristic, shape.topology, cell, goal, scale, scale * shape.diagonalCost);
        };
        try {
            boost::astar_search(map->graph, shape.offsetOf(start), estimate,
                                map->parameters().visitor(StopAtGoal{{}, shape.offsetOf(goal)}));
        } catch (const Arrived&) {
            return map->costs[shape.offsetOf(goal)];
        }
        return blockedCost;
    };
}

PeerSearch tcodField(const CostGrid& grid) {
    const auto map = std::make_shared<TcodMap>(TcodMap{.grid = grid, .isReversed = true});
    const std::shared_ptr<TCOD_Dijkstra> search(
        TCOD_dijkstra_new_using_function(grid.shape().width, grid.shape().height, TcodMap::stepCost, map.get(),
                                         std::numbers::sqrt2_v<float>),
        TCOD_dijkstra_delete);
    return [map, search](Cell start, Cell goal) {
        TCOD_dijkstra_compute(search.get(), goal.x, goal.y);
        return TCOD_dijkstra_get_distance(search.get(), start.x, start.y) * map->cheapest;
    };
}

PeerSearch tcodQuery(const CostGrid& grid) {
    const auto map = std::make_shared<TcodMap>(TcodMap{grid});
    const std::shared_ptr<TCOD_Path> search(TCOD_path_new_using_function(grid.shape().width, grid.shape().height,
                                                                         TcodMap::stepCost, map.get(),
                                                                         std::numbers::sqrt2_v<float>),
                                            TCOD_path_delete);
    return [map, search](Cell start, Cell goal) {
        double cost = TCOD_path_compute(search.get(), start.x, start.y, goal.x, goal.y) ? 0 : blockedCost;
        for (int step = 0; step < TCOD_path_size(search.get()); ++step) {
            const Cell from = start;
            TCOD_path_get(search.get(), step, &start.x, &start.y);
            cost += map->grid.moveBetween(from, start).cost;
        }
        return cost;
    };
}

} // namespace navkiln::bench
