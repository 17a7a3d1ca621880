-- Turns the table that describes a level into a navkiln_map.
local enums = require("navkiln.enums")
local raise = require("navkiln.errors").raise
local to_c = require("navkiln.to_c")

---@class navkiln.Map
---@field width integer
---@field height integer
---@field topology? navkiln.Topology By default "square4".
---@field terrains {name: string, cost: number}[] A wall costs math.huge.
---@field cells integer[] Row by row, each an index in `terrains`.
---@field fences? integer[] Row by row, as Level:fences_at gives them.
---@field agents? {name: string, cells_across?: integer, costs?: table<string, number>, ignores_fences?: boolean}[]
---@field doors? {name: string, cells: navkiln.AnyCell[], closed?: boolean}[]
---@field diagonal_cost? number From 1 to 2; by default the root of 2.
---@field corners? navkiln.Corners By default "never".

local function terrain_of(given, what)
    to_c.options(given, what, "name cost")
    return {to_c.text(given.name, "a terrain's name"), to_c.number(given.cost, "a terrain's cost")}
end

local function agent_costs(by_name, terrains)
    local is_terrain = {}
    for _, terrain in ipairs(terrains) do
        is_terrain[terrain.name] = true
    end
    for name in pairs(to_c.table(by_name, "an agent's costs")) do
        if not is_terrain[name] then
            raise(("an agent has a cost for %q, which is not a terrain"):format(tostring(name)), "unknown_name")
        end
    end
    return to_c.array(terrains, "terrains", "double", function(terrain)
        return to_c.number(by_name[terrain.name], "an agent's cost", terrain.cost)
    end)
end

---The runtime cannot know how long this array is.
local function grid_of(list, what, map, least, most)
    local array, count = to_c.array(list, what, "uint8_t", function(value, each)
        return to_c.whole(value, each, least, most) - least
    end)
    if count ~= map.width * map.height then
        raise(("%s has %d items, and not %d by %d"):format(what, count, map.width, map.height))
    end
    return array
end

---@param given navkiln.Map
---@param keep function From to_c.keeper.
return function(given, keep)
    to_c.options(to_c.table(given, "the map"), "the map",
        "width height topology terrains cells fences agents doors diagonal_cost corners")
    local map = to_c.sized("navkiln_map")
    map.width, map.height = to_c.int32(given.width, "width"), to_c.int32(given.height, "height")
    map.topology = to_c.choice(given.topology, "topology", enums.topology, "square4")
    map.corners = to_c.choice(given.corners, "corners", enums.corners, "never")
    map.diagonal_cost = to_c.number(given.diagonal_cost, "diagonal_cost", 0)
    map.terrains, map.terrain_count = keep(to_c.array(given.terrains, "terrains", "navkiln_terrain", terrain_of))
    map.cells = keep(grid_of(given.cells, "cells", map, 1, math.min(#given.terrains, 255)))
    map.fences = given.fences and keep(grid_of(given.fences, "fences", map, 0, 255))
    map.agents, map.agent_count = keep(to_c.array(given.agents or {}, "agents", "navkiln_agent", function(item, what)
        to_c.options(item, what, "name cells_across costs ignores_fences")
        local agent = to_c.sized("navkiln_agent")
        agent.name = to_c.text(item.name, "an agent's name")
        agent.cells_across = to_c.int32(item.cells_across or 1, "cells_across")
        agent.costs = item.costs and keep(agent_costs(item.costs, given.terrains))
        agent.ignores_fences = to_c.optional_flag(item.ignores_fences, "ignores_fences")
        return agent
    end))
    map.doors, map.door_count = keep(to_c.array(given.doors or {}, "doors", "navkiln_door", function(item, what)
        to_c.options(item, what, "name cells closed")
        local door = to_c.sized("navkiln_door")
        door.name = to_c.text(item.name, "a door's name")
        door.cells, door.cell_count = keep(to_c.cells(item.cells, "a door's cells"))
        door.closed = to_c.optional_flag(item.closed, "closed")
        return door
    end))
    return map
end
