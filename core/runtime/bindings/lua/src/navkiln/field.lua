local C = require("navkiln.library")
local check = require("navkiln.errors").check
local enums = require("navkiln.enums")
local from_c = require("navkiln.from_c")
local handles = require("navkiln.handles")
local to_c = require("navkiln.to_c")

---A flow field: the way to a goal from every cell. It stays as it is until it is repaired.
---@class navkiln.Field: navkiln.Handle
---@field _baked_name? string
local Field = handles.class("field")

---@class navkiln.Sample
---@field move navkiln.Move
---@field next navkiln.Cell The cell itself when arrived or stranded.
---@field direction navkiln.Point Of length 1, on the way to `next`; zero unless the move is a step.
---@field cost number To the goal; math.huge when stranded.

---@return navkiln.Sample
local function copied(sample)
    return {
        move = enums.move.names[sample.move],
        next = from_c.pair(sample.next),
        direction = from_c.pair(sample.direction),
        cost = sample.cost,
    }
end

---@param cell navkiln.AnyCell
---@return navkiln.Sample
function Field:sample_cell(cell)
    return copied(C.navkiln_sample_cell(self._resource.pointer, to_c.cell(cell, "the cell")))
end

---A unit that walks along `direction`, in strides of less than half a cell, arrives.
---@param point navkiln.AnyPoint
---@return navkiln.Sample
function Field:sample_point(point)
    return copied(C.navkiln_sample_point(self._resource.pointer, to_c.point(point, "the point")))
end

---Whether the level's changes have made it wrong.
---@return boolean
function Field:is_outdated()
    return not check(C.navkiln_check_field(self._resource.pointer))
end

---Brings it up to date, by redoing only the cells that the changes affect.
function Field:repair()
    if self._baked_name then
        check(C.navkiln_repair_baked_field(self._levels[1]._resource.pointer, self._baked_name))
    else
        check(C.navkiln_repair_field(self._resource.pointer))
    end
end

handles.guard(Field)
return Field
