local C = require("navkiln.library")
local Level = require("navkiln.level")
local check = require("navkiln.errors").check
local from_c = require("navkiln.from_c")
local handles = require("navkiln.handles")
local to_c = require("navkiln.to_c")

---Finds cheapest ways across some levels of one exported world. Closing any of them closes it.
---@class navkiln.Router: navkiln.Handle
local Router = handles.class("router")

---@class navkiln.Leg
---@field cells navkiln.Cell[] The walk on this level, both ends included.
---@field portal? string To take at its end. Nil at a joined edge, and at the goal.
---@field next_level? navkiln.Level Nil when the walk ends at the goal.
---@field arrival? navkiln.Cell On the next level.
---@field cost number Of the whole way to the goal.

---The first leg of a cheapest way.
---@param from_level navkiln.Level
---@param from navkiln.AnyCell
---@param to_level navkiln.Level
---@param to navkiln.AnyCell
---@return navkiln.Leg? leg Nil when there is no way.
function Router:next_portal(from_level, from, to_level, to)
    local first = handles.resource(from_level, Level, "from_level").pointer
    local last = handles.resource(to_level, Level, "to_level").pointer
    local start, goal, leg = to_c.cell(from, "from"), to_c.cell(to, "to"), to_c.sized("navkiln_leg")
    if not check(C.navkiln_next_portal(self._resource.pointer, first, start, last, goal, leg)) then
        return nil
    end
    local copy = {cells = from_c.pairs(leg.cells, leg.cell_count), portal = from_c.text(leg.portal), cost = leg.cost}
    for _, level in ipairs(self._levels) do
        if level._resource.pointer == leg.next_level then
            copy.next_level, copy.arrival = level, from_c.pair(leg.arrival)
        end
    end
    return copy
end

handles.guard(Router)
return Router
