#include "core/grid/wire_values.h"
#include "core/runtime/calls/arguments.h"
#include "core/runtime/file/nav_checks.h"
#include "core/runtime/file/nav_format.h"
#include "core/search/analyses/regions.h"

namespace navkiln::nav {
namespace {

using namespace runtime;

/// Copies the name of one more of some entries.
template <typename Entry>
bool addNamed(File& file, std::vector<Entry>& entries, const char* kind, const char* name) {
    if (name == nullptr || *name == 0) {
        return fail(NAVKILN_INVALID_ARGUMENT, {"every ", kind, " needs a name"});
    }
    if (std::ranges::find(entries, std::string_view(name), &Entry::name) != entries.end()) {
        return fail(NAVKILN_INVALID_ARGUMENT, {"more than one ", kind, " is named \"", name, "\""});
    }
    entries.push_back({file.ownNames.emplace_back(name)});
    return true;
}

bool takeShape(File& file, const navkiln_map& map) {
    const std::optional topology = fromWire<Topology>(map.topology);
    const std::optional corners =
        fromWire<Corners>(static_cast<std::uint32_t>(std::clamp<std::int64_t>(map.corners, -1, INT32_MAX)));
    const double diagonal = map.diagonal_cost == 0 ? file.shape.diagonalCost : map.diagonal_cost;
    if (!holds(topology && corners, "the topology or the corner rule is unknown") ||
        !holds(std::min(map.width, map.height) >= 1 && std::max(map.width, map.height) <= maxGridSide,
               "the width and the height must be from 1 to 8192") ||
        !holds(diagonal >= 1 && diagonal <= 2, "diagonal_cost must be from 1 to 2")) {
        return false;
    }
    file.shape = {*topology, map.width, map.height, *corners, diagonal};
    return true;
}

bool takeCells(File& file, const navkiln_map& map) {
    if (!areGiven(map.cells, map.terrains) ||
        !holds(map.terrain_count >= 1 && map.terrain_count <= maxTerrains, "there must be from 1 to 255 terrains") ||
        !std::ranges::all_of(std::span(map.terrains, map.terrain_count), [&](const navkiln_terrain& terrain) {
            return addNamed(file, file.terrains, "terrain", terrain.name) && isTerrainCost(terrain.cost);
        })) {
        return false;
    }
    const std::size_t cells = file.shape.cellCount();
    const std::size_t fences = map.fences != nullptr ? cells : 0;
    file.ownBytes = unfilledBlock<std::uint8_t>(cells + fences);
    std::copy_n(map.fences, fences, std::copy_n(map.cells, cells, file.ownBytes.get()));
    file.terrain = {file.ownBytes.get(), cells};
    file.fences = {file.ownBytes.get() + cells, fences};
    return holds(highestOf(file.terrain) < file.terrains.size(), "a cell's index is past the last terrain") &&
           holds(highestOf(file.fences) >> sideCount(file.shape.topology) == 0,
                 "a fence is on a side that these cells lack");
}

bool takeAgent(File& file, const navkiln_map& map, const navkiln_agent& given) {
    if (!addNamed(file, file.agents, "agent", given.name) ||
        !holds(given.cells_across >= 0 && given.cells_across <= maxAgentSize,
               "an agent can be at most 64 cells across")) {
        return false;
    }
    Agent& agent = file.agents.back();
    agent.size = std::max(given.cells_across, 1);
    agent.ignoresFences = given.ignores_fences != 0;
    for (std::size_t terrain = 0; terrain < map.terrain_count; ++terrain) {
        agent.terrainCosts.push_back(given.costs != nullptr ? given.costs[terrain] : map.terrains[terrain].cost);
    }
    if (!std::ranges::all_of(agent.terrainCosts, isTerrainCost)) {
        return false;
    }
    agent.grid = std::make_shared<const CostGrid>(file.groundOf(agent));
    Regions regions = walkableRegions(*agent.grid);
    agent.ownRegions = std::move(regions.regionOf);
    agent.regionOf = agent.ownRegions;
    agent.regionCount = regions.sizes.size();
    return true;
}

bool takeDoor(File& file, const navkiln_door& given) {
    if (!addNamed(file, file.doors, "door", given.name) || !areOnMap(file.shape, given.cells, given.cell_count)) {
        return false;
    }
    file.doors.back().cells = cellsFromC(given.cells, given.cell_count);
    file.doors.back().cellsInC.assign(given.cells, given.cells + given.cell_count);
    return true;
}

} // namespace

bool File::make(const navkiln_map& map) {
    if (!takeShape(*this, map) || !takeCells(*this, map) ||
        !holds(map.agent_count <= maxAgents, "there can be at most 256 agents") ||
        (map.agent_count > 0 && !isSized(map.agents)) || (map.door_count > 0 && !isSized(map.doors))) {
        return false;
    }
    linkTable = std::make_shared<const LinkTable>();
    std::vector<navkiln_agent> given = readSizedArray(map.agents, map.agent_count);
    given.resize(std::max<std::size_t>(given.size(), 1), {.name = "default"});
    agents.reserve(given.size());
    return std::ranges::all_of(given, [&](const navkiln_agent& agent) { return takeAgent(*this, map, agent); }) &&
           std::ranges::all_of(readSizedArray(map.doors, map.door_count),
                               [&](const navkiln_door& door) { return takeDoor(*this, door); });
}

} // namespace navkiln::nav
