local C = require("navkiln.library")
local check = require("navkiln.errors").check
local from_c = require("navkiln.from_c")
local handles = require("navkiln.handles")
local to_c = require("navkiln.to_c")

---Keeps one unit's search for one goal, so that a change costs only what it affects.
---@class navkiln.Replanner: navkiln.Handle
local Replanner = handles.class("replanner")

---A cheapest path from where the unit is now, on the level as it is now.
---@param from navkiln.AnyCell
---@return navkiln.Path?
function Replanner:replan(from)
    local path = to_c.sized("navkiln_path")
    local is_found = check(C.navkiln_replan(self._resource.pointer, to_c.cell(from, "from"), path))
    return is_found and from_c.path(path) or nil
end

handles.guard(Replanner)
return Replanner
