local ffi = require("ffi")
local C = require("navkiln.library")
local Field = require("navkiln.field")
local check = require("navkiln.errors").check
local enums = require("navkiln.enums")
local from_c = require("navkiln.from_c")
local handles = require("navkiln.handles")
local to_c = require("navkiln.to_c")

---Searches for one agent. It keeps its memory, so make one and use it again.
---@class navkiln.Query: navkiln.Handle
local Query = handles.class("query")

---@class navkiln.PathOptions
---@field method? navkiln.Method The last three need a level that was exported with --prepare.
---@field weight? number For "weighted". By default the level's.
---@field smooth? boolean Straightens `points`.

local function path_options(given)
    given = to_c.options(given, "the options", "method weight smooth")
    local options = to_c.sized("navkiln_path_options")
    options.method = to_c.choice(given.method, "method", enums.method, "exact")
    options.weight = to_c.number(given.weight, "weight", 0)
    options.smooth = to_c.optional_flag(given.smooth, "smooth")
    return options
end

local function ends(from, to, convert)
    return convert(from, "from"), convert(to, "to")
end

---@param from navkiln.AnyCell
---@param to navkiln.AnyCell
---@param options? navkiln.PathOptions
---@return navkiln.Path? path Nil when there is none.
function Query:find_path(from, to, options)
    local start, goal = ends(from, to, to_c.cell)
    local path = to_c.sized("navkiln_path")
    local is_found = check(C.navkiln_find_path(self._resource.pointer, start, goal, path_options(options), path))
    return is_found and from_c.path(path) or nil
end

---For a goal that cannot be reached, a path to the nearest cell that can.
---@param from navkiln.AnyCell
---@param to navkiln.AnyCell
---@param options? navkiln.PathOptions
---@return navkiln.Path? path
---@return boolean is_partial
function Query:find_path_towards(from, to, options)
    local start, goal = ends(from, to, to_c.cell)
    local path = to_c.sized("navkiln_path")
    local status = C.navkiln_find_path_towards(self._resource.pointer, start, goal, path_options(options), path)
    local is_partial = status == C.NAVKILN_PARTIAL
    return (check(status) or is_partial) and from_c.path(path) or nil, is_partial
end

---@param from navkiln.AnyCell
---@param goals navkiln.AnyCell[]
---@param options? navkiln.PathOptions
---@return navkiln.Path? path To the cheapest of them.
---@return integer? goal That one's index.
function Query:find_path_to_any(from, goals, options)
    local start, chosen = to_c.cell(from, "from"), path_options(options)
    local cells, count = to_c.cells(goals, "the goals")
    local path, goal = to_c.sized("navkiln_path"), to_c.out("size_t")
    if not check(C.navkiln_find_path_to_any(self._resource.pointer, start, cells, count, chosen, path, goal)) then
        return nil, nil
    end
    return from_c.path(path), from_c.count(goal[0]) + 1
end

---Starts find_path in slices, on the level as it is now.
---@param from navkiln.AnyCell
---@param to navkiln.AnyCell
---@param options? navkiln.PathOptions
function Query:begin_path(from, to, options)
    local start, goal = ends(from, to, to_c.cell)
    check(C.navkiln_begin_path(self._resource.pointer, start, goal, path_options(options)))
end

---@param expansions integer The most cells to expand now.
---@return boolean is_done
---@return navkiln.Path? path Nil until it is done, and when there is none.
function Query:continue_path(expansions)
    local path = to_c.sized("navkiln_path")
    local most = to_c.whole(expansions, "the expansions", 0, 2 ^ 32 - 1)
    local status = C.navkiln_continue_path(self._resource.pointer, most, path)
    return status ~= C.NAVKILN_IN_PROGRESS, check(status) and from_c.path(path) or nil
end

---A taut line across the navigation mesh, between any two positions.
---@param from navkiln.AnyPoint
---@param to navkiln.AnyPoint
---@param clearance? number From walls: less than half a cell, and by default a twentieth.
---@return navkiln.Path?
function Query:find_mesh_path(from, to, clearance)
    local start, goal = ends(from, to, to_c.point)
    local path, room = to_c.sized("navkiln_path"), to_c.number(clearance, "the clearance", 0)
    return check(C.navkiln_find_mesh_path(self._resource.pointer, start, goal, room, path)) and from_c.path(path) or nil
end

---@class navkiln.RangeCell: navkiln.Cell
---@field cost number
---@field previous? navkiln.RangeCell The one before it on a cheapest way; nil for the start.

---The cells that cost at most `budget` to get to, the cheapest first.
---@param from navkiln.AnyCell
---@param budget number
---@return navkiln.RangeCell[]
function Query:find_range(from, budget)
    local start, range = to_c.cell(from, "from"), to_c.sized("navkiln_range")
    check(C.navkiln_find_range(self._resource.pointer, start, to_c.number(budget, "the budget"), range))
    local cells = from_c.pairs(range.cells, range.count)
    for index, cell in ipairs(cells) do
        cell.cost = range.costs[index - 1]
        cell.previous = index > 1 and cells[range.previous[index - 1] + 1] or nil
    end
    return cells
end

---Whether there is a way, with no search of cells.
---@param from navkiln.AnyCell
---@param to navkiln.AnyCell
---@return boolean
function Query:reaches(from, to)
    return check(C.navkiln_reaches(self._resource.pointer, ends(from, to, to_c.cell)))
end

---Whether the starts would still reach the goal if some cells were walls. It changes nothing.
---@param walls navkiln.AnyCell[]
---@param starts navkiln.AnyCell[]
---@param goal navkiln.AnyCell
---@return boolean all
---@return boolean[] each
function Query:would_reach(walls, starts, goal)
    local built, built_count = to_c.cells(walls, "the walls")
    local from, count = to_c.cells(starts, "the starts")
    local to, reaches = to_c.cell(goal, "the goal"), ffi.new("uint8_t[?]", count)
    local all = check(C.navkiln_would_reach(self._resource.pointer, built, built_count, from, count, to, reaches))
    local each = {}
    for index = 1, count do
        each[index] = reaches[index - 1] ~= 0
    end
    return all, each
end

---What the agent pays for each unit of length into a cell; math.huge where it cannot stand.
---@param cell navkiln.AnyCell
---@return number
function Query:cost_at(cell)
    local cost = to_c.out("double")
    check(C.navkiln_cost_at(self._resource.pointer, to_c.cell(cell, "the cell"), cost))
    return cost[0]
end

---The largest factor on that distance which keeps a game's own A* admissible.
---@param heuristic navkiln.Heuristic
---@return number
function Query:safe_scale(heuristic)
    local scale = to_c.out("double")
    check(C.navkiln_safe_scale(self._resource.pointer, to_c.choice(heuristic, "the heuristic", enums.heuristic), scale))
    return scale[0]
end

---Any cell that `from` leads to within `radius` cells. The same seed gives the same cell.
---@param from navkiln.AnyCell
---@param radius number May be math.huge.
---@param seed integer|ffi.cdata* A uint64_t for one above 2^53.
---@return navkiln.Cell?
function Query:random_cell(from, radius, seed)
    local start, reach = to_c.cell(from, "from"), to_c.number(radius, "the radius")
    local bits = ffi.istype("uint64_t", seed) and seed or to_c.whole(seed, "the seed", 0, 2 ^ 53)
    local cell = ffi.new("navkiln_cell")
    return check(C.navkiln_random_cell(self._resource.pointer, start, reach, bits, cell)) and from_c.pair(cell) or nil
end

---@param cell navkiln.AnyCell
---@param radius number In cells.
---@return navkiln.Cell?
function Query:nearest_standable(cell, radius)
    local start, reach = to_c.cell(cell, "the cell"), to_c.number(radius, "the radius")
    local found = ffi.new("navkiln_cell")
    return check(C.navkiln_nearest_standable(self._resource.pointer, start, reach, found)) and from_c.pair(found) or nil
end

---The cheapest goal for a path to a marker that is an area, or is reached from beside.
---@param name string
---@param from navkiln.AnyCell
---@return navkiln.Cell?
function Query:marker_place(name, from)
    local start, place = to_c.cell(from, "from"), ffi.new("navkiln_cell")
    local is_found = check(C.navkiln_marker_place(self._resource.pointer, to_c.text(name, "the name"), start, place))
    return is_found and from_c.pair(place) or nil
end

---@class navkiln.Hit
---@field cell navkiln.Cell The last one before the obstacle.
---@field side? integer Of that cell, as for fences; nil when the ray starts where the agent cannot stand.
---@field point navkiln.Point
---@field distance number

---@param from navkiln.AnyPoint
---@param to navkiln.AnyPoint
---@return navkiln.Hit? hit Nil when the agent can go straight between them.
function Query:cast_ray(from, to)
    local start, goal = ends(from, to, to_c.point)
    local hit = to_c.sized("navkiln_hit")
    if check(C.navkiln_cast_ray(self._resource.pointer, start, goal, hit)) then
        return nil
    end
    return {
        cell = from_c.pair(hit.cell),
        side = hit.side >= 0 and hit.side or nil,
        point = from_c.pair(hit.point),
        distance = hit.distance,
    }
end

---@class navkiln.Costs
---@field walls? navkiln.AnyCell[]
---@field closed_doors? string[]
---@field terrains? table<string, number> In place of what the agent pays there.
---@field extra? {x: integer, y: integer, cost: number}[] Each move into one of these costs that much more.

local function terrain_costs(by_name)
    local terrains = {}
    for name, cost in pairs(to_c.table(by_name, "terrains")) do
        terrains[#terrains + 1] = {to_c.text(name, "a terrain's name"), to_c.number(cost, "a terrain's cost")}
    end
    return ffi.new("navkiln_terrain[?]", #terrains, terrains), #terrains
end

local function extra_cost(cell)
    return to_c.number(cell.cost, "an extra cell's cost")
end

---Lays costs over the level for this query's paths, ranges and rays. Nil takes them away.
---@param costs? navkiln.Costs
function Query:set_costs(costs)
    local given = to_c.options(costs, "the costs", "walls closed_doors terrains extra")
    local laid, keep = to_c.sized("navkiln_costs"), to_c.keeper()
    laid.walls, laid.wall_count = keep(to_c.cells(given.walls or {}, "walls"))
    laid.closed_doors, laid.closed_door_count =
        keep(to_c.array(given.closed_doors or {}, "closed_doors", "const char*", to_c.text))
    laid.terrains, laid.terrain_count = keep(terrain_costs(given.terrains or {}))
    laid.extra_cells, laid.extra_count = keep(to_c.cells(given.extra or {}, "extra"))
    laid.extra_costs = keep(to_c.array(given.extra or {}, "extra", "double", extra_cost))
    check(handles.holding(keep, C.navkiln_set_costs(self._resource.pointer, costs and laid)))
end

---A field to the cheapest of some goals. It searches the whole map.
---@param goals navkiln.AnyCell[]
---@return navkiln.Field
function Query:build_field(goals)
    return handles.create(Field, self._levels, C.navkiln_destroy_field, C.navkiln_build_field, self._resource.pointer,
        to_c.cells(goals, "the goals"))
end

---A field away from threats, to ground that costs each of them at least `safe_cost` to get to.
---@param threats navkiln.AnyCell[]
---@param safe_cost number
---@return navkiln.Field
function Query:build_flee_field(threats, safe_cost)
    local cells, count = to_c.cells(threats, "the threats")
    return handles.create(Field, self._levels, C.navkiln_destroy_field, C.navkiln_build_flee_field,
        self._resource.pointer, cells, count, to_c.number(safe_cost, "the safe cost"))
end

handles.guard(Query)
return Query
