local ffi = require("ffi")
local C = require("navkiln.library")
local Field = require("navkiln.field")
local check = require("navkiln.errors").check
local enums = require("navkiln.enums")
local from_c = require("navkiln.from_c")
local handles = require("navkiln.handles")
local raise = require("navkiln.errors").raise
local resources = require("navkiln.resources")
local to_c = require("navkiln.to_c")

---Units of one agent, which avoid each other.
---@class navkiln.Crowd: navkiln.Handle
---@field _count integer
---@field _steps integer
---@field _state any What the last read gave.
---@field _is_read boolean Whether no unit has been added, removed or moved since.
local Crowd = handles.class("crowd")

-- Structs are read as flat arrays of numbers, since indexing one makes garbage in a loop that is not compiled.
local doubles, words = ffi.typeof("const double*"), ffi.typeof("const uint32_t*")
local event_words = ffi.sizeof("navkiln_event") / 4
local event_unit, event_kind = ffi.offsetof("navkiln_event", "unit") / 4, ffi.offsetof("navkiln_event", "kind") / 4

local unit, new_id = to_c.sized("navkiln_unit"), to_c.out("uint32_t")
local unit_position = unit.position

local function unit_id(id)
    return to_c.whole(id, "a unit's id", 0, 2 ^ 32 - 1)
end

---@param crowd navkiln.Crowd
local function read(crowd)
    crowd._state, crowd._is_read = to_c.sized("navkiln_crowd_state"), false
    crowd._is_read = check(C.navkiln_read_crowd(crowd._resource.pointer, crowd._state))
    return crowd._state
end
jit.off(read)

---@class navkiln.UnitOptions
---@field radius? number In the world's units. By default the playtest's for the agent.
---@field speed? number In those units a second, on ground of cost 1. By default 3 cells.

---A new unit stands until it is sent somewhere.
---@param position navkiln.AnyPoint
---@param options? navkiln.UnitOptions
---@return integer id Ids count up from 1, and none is used twice.
function Crowd:add(position, options)
    local given = to_c.options(options, "the options", "radius speed")
    unit.radius, unit.speed = to_c.number(given.radius, "radius", 0), to_c.number(given.speed, "speed", 0)
    unit_position.x, unit_position.y = to_c.xy(position, "the position")
    check(C.navkiln_add_unit(self._resource.pointer, unit, new_id))
    self._count, self._is_read = self._count + 1, false
    return new_id[0]
end

---@param id integer
function Crowd:remove(id)
    check(C.navkiln_remove_unit(self._resource.pointer, unit_id(id)))
    resources.borrow(self._resource, id, nil)
    self._count, self._is_read = self._count - 1, false
end

---@return integer
function Crowd:count()
    return self._count
end

---@param id integer
---@return {position: navkiln.Point, radius: number, speed: number}
function Crowd:unit(id)
    check(C.navkiln_get_unit(self._resource.pointer, unit_id(id), unit))
    return {position = from_c.pair(unit_position), radius = unit.radius, speed = unit.speed}
end

---Changes what is given, and keeps the rest and the unit's orders.
---@param id integer
---@param changes {position?: navkiln.AnyPoint, radius?: number, speed?: number}
function Crowd:set_unit(id, changes)
    local given = to_c.options(to_c.table(changes, "the changes"), "the changes", "position radius speed")
    check(C.navkiln_get_unit(self._resource.pointer, unit_id(id), unit))
    unit.radius = to_c.number(given.radius, "radius", unit.radius)
    unit.speed = to_c.number(given.speed, "speed", unit.speed)
    if given.position ~= nil then
        unit_position.x, unit_position.y = to_c.xy(given.position, "position")
    end
    check(C.navkiln_set_unit(self._resource.pointer, id, unit))
    self._is_read = false
end

---The unit goes on following the field even if that is closed or collected. Repair it after a change.
---@param id integer
---@param field navkiln.Field Of this level and agent.
function Crowd:follow_field(id, field)
    local followed = handles.resource(field, Field, "the field")
    check(C.navkiln_follow_field(self._resource.pointer, unit_id(id), followed.pointer))
    resources.borrow(self._resource, id, followed)
end

---The unit finds its own way across any gap between the cells, so one cell means "go there".
---@param id integer
---@param cells navkiln.AnyCell[]
function Crowd:follow_path(id, cells)
    check(C.navkiln_follow_path(self._resource.pointer, unit_id(id), to_c.cells(cells, "the cells")))
    resources.borrow(self._resource, id, nil)
end

---@param id integer
function Crowd:stop(id)
    check(C.navkiln_follow_field(self._resource.pointer, unit_id(id), nil))
    resources.borrow(self._resource, id, nil)
end

---@param seconds number Up to 60.
function Crowd:step(seconds)
    local status = C.navkiln_step_crowd(self._resource.pointer, to_c.number(seconds, "the seconds"))
    if status ~= C.NAVKILN_INVALID_ARGUMENT then
        -- Even a step that ran out of memory has ended the life of the arrays.
        self._steps, self._state, self._is_read = self._steps + 1, nil, false
    end
    check(status)
    local state = read(self)
    local events = ffi.cast(words, state.events)
    for at = 0, (from_c.count(state.event_count) - 1) * event_words, event_words do
        if events[at + event_kind] == C.NAVKILN_UNIT_ARRIVED then
            resources.borrow(self._resource, events[at + event_unit], nil)
        end
    end
end

---Loops over the units as they are now, by rising id, and makes no garbage for each. The loop may add, remove and
---command units, but not step the crowd.
---@return fun(): (id: integer, x: number, y: number, velocity_x: number, velocity_y: number)
function Crowd:units()
    local state = self._is_read and self._state or read(self)
    local positions, velocities = ffi.cast(doubles, state.positions), ffi.cast(doubles, state.velocities)
    local ids, index, count = state.ids, -1, from_c.count(state.unit_count)
    return function()
        index = index + 1
        if index >= count then
            return ---@diagnostic disable-line: missing-return-value
        end
        handles.resource(self, Crowd)
        if self._state ~= state then
            raise("the crowd was stepped, or changed and read again, inside a loop over its units")
        end
        local at = 2 * index
        return ids[index], positions[at], positions[at + 1], velocities[at], velocities[at + 1]
    end
end

---Loops over what happened in the last step, in order. A unit that arrives stays in the crowd, and stands.
---@return fun(): (id: integer, event: navkiln.Event, link: string?)
function Crowd:events()
    local state, steps = self._state or read(self), self._steps
    local events = ffi.cast(words, state.events)
    local index, count = -1, from_c.count(state.event_count)
    return function()
        index = index + 1
        if index >= count then
            return ---@diagnostic disable-line: missing-return-value
        end
        handles.resource(self, Crowd)
        if self._steps ~= steps then
            raise("the crowd was stepped inside a loop over its events")
        end
        local kind = enums.event.names[events[index * event_words + event_kind]]
        local has_link = kind ~= "arrived" and kind ~= "stranded"
        return events[index * event_words + event_unit], kind, has_link and from_c.text(state.events[index].link) or nil
    end
end

handles.guard(Crowd)
return Crowd
