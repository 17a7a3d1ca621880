local ffi = require("ffi")
local C = require("navkiln.library")
local Crowd = require("navkiln.crowd")
local Field = require("navkiln.field")
local Query = require("navkiln.query")
local Replanner = require("navkiln.replanner")
local check = require("navkiln.errors").check
local enums = require("navkiln.enums")
local from_c = require("navkiln.from_c")
local handles = require("navkiln.handles")
local to_c = require("navkiln.to_c")

---@class navkiln.Level: navkiln.Handle
---@field name string
---@field name_in_world? string What portals call it; nil unless it was exported as part of a world.
---@field width integer
---@field height integer
---@field topology navkiln.Topology
local Level = handles.class("level")

---- Cells ----

---@param point navkiln.AnyPoint
---@return navkiln.Cell cell It may be off the map.
function Level:cell_at(point)
    return from_c.pair(C.navkiln_cell_at(self._resource.pointer, to_c.point(point, "the point")))
end

---@param cell navkiln.AnyCell
---@return navkiln.Point
function Level:centre_of(cell)
    return from_c.pair(C.navkiln_centre_of(self._resource.pointer, to_c.cell(cell, "the cell")))
end

---@param cell navkiln.AnyCell
---@return string? terrain Nil off the map.
function Level:terrain_at(cell)
    return from_c.text(C.navkiln_terrain_at(self._resource.pointer, to_c.cell(cell, "the cell")))
end

---Bit d is set when a fence bars leaving by side d. The sides run clockwise from 0: E, S, W, N on squares, from E on
---pointy hexes and from SE on flat ones.
---@param cell navkiln.AnyCell
---@return integer
function Level:fences_at(cell)
    return C.navkiln_fences_at(self._resource.pointer, to_c.cell(cell, "the cell"))
end

---- Entries ----

---@param kind navkiln.EntryKind
---@return string[]
function Level:names(kind)
    local names, chosen = {}, to_c.choice(kind, "the kind", enums.entry)
    repeat
        local name = from_c.text(C.navkiln_entry_name(self._resource.pointer, chosen, #names))
        names[#names + 1] = name
    until not name
    return names
end

local function owner(kind, name)
    local chosen = to_c.choice(kind, "the kind", enums.entry)
    return chosen, kind ~= "level" and to_c.text(name, "the name") or nil
end

---A plain value of an entry's `properties`, as text. Dots lead into maps and lists, as in "loot.0.item".
---@param kind navkiln.EntryKind
---@param name? string Nil for the kind "level".
---@param key string
---@return string?
function Level:property(kind, name, key)
    local chosen, entry = owner(kind, name)
    return from_c.text(C.navkiln_property(self._resource.pointer, chosen, entry, to_c.text(key, "the key")))
end

---@param kind navkiln.EntryKind
---@param name? string Nil for the kind "level".
---@return table<string, string>
function Level:properties(kind, name)
    local properties, chosen, entry = {}, owner(kind, name)
    for index = 0, math.huge do
        local key = from_c.text(C.navkiln_property_key(self._resource.pointer, chosen, entry, index))
        if not key then
            break
        end
        properties[key] = self:property(kind, name, key)
    end
    return properties
end

---@param level navkiln.Level
local function entry(level, get, struct, name)
    local found = to_c.sized(struct)
    check(get(level._resource.pointer, to_c.text(name, "the name"), found))
    return found
end
jit.off(entry)

---@class navkiln.Agent
---@field name string
---@field cells_across integer
---@field costs table<string, number> By terrain.
---@field ignores_fences boolean

---@param name? string By default the first.
---@return navkiln.Agent
function Level:agent(name)
    local agent = entry(self, C.navkiln_get_agent, "navkiln_agent", name == nil and self:names("agent")[1] or name)
    local costs = {}
    for index, terrain in ipairs(self:names("terrain")) do
        costs[terrain] = agent.costs[index - 1]
    end
    return {
        name = ffi.string(agent.name),
        cells_across = agent.cells_across,
        costs = costs,
        ignores_fences = agent.ignores_fences ~= 0,
    }
end

---@class navkiln.Marker
---@field name string
---@field kind "point"|"spawn"|"goal"|"key"
---@field cell navkiln.Cell The top left of its area.
---@field position navkiln.Point
---@field width integer
---@field height integer
---@field reach "inside"|"beside"|"none"
---@field key? string
---@field class? string
---@field layer? string

---@param name string
---@return navkiln.Marker
function Level:marker(name)
    local marker = entry(self, C.navkiln_get_marker, "navkiln_marker", name)
    return {
        name = name,
        kind = enums.marker.names[marker.kind],
        cell = from_c.pair(marker.cell),
        position = from_c.pair(marker.position),
        width = marker.width,
        height = marker.height,
        reach = enums.reach.names[from_c.count(marker.reach)],
        key = from_c.name(marker.key),
        class = from_c.name(C.navkiln_marker_class(self._resource.pointer, name)),
        layer = from_c.name(C.navkiln_marker_layer(self._resource.pointer, name)),
    }
end

---@param name string
---@return {name: string, closed: boolean, cells: navkiln.Cell[]}
function Level:door(name)
    local door = entry(self, C.navkiln_get_door, "navkiln_door", name)
    return {name = ffi.string(door.name), closed = door.closed ~= 0, cells = from_c.pairs(door.cells, door.cell_count)}
end

---@param name string
---@return {from: navkiln.Cell, to: navkiln.Cell, cost: number, two_way: boolean}
function Level:link(name)
    local link = entry(self, C.navkiln_get_link, "navkiln_link", name)
    return {from = from_c.pair(link.from), to = from_c.pair(link.to), cost = link.cost, two_way = link.two_way ~= 0}
end

---@class navkiln.Portal
---@field kind "optional"|"forced"|"anywhere"
---@field cells navkiln.Cell[]
---@field to_level string
---@field to_marker? string
---@field to_cell? navkiln.Cell Nil when it leads to a marker.
---@field key? string
---@field cost number

---@param name string
---@return navkiln.Portal
function Level:portal(name)
    local portal = entry(self, C.navkiln_get_portal, "navkiln_portal", name)
    local to_marker = from_c.name(portal.to_marker)
    return {
        kind = enums.portal.names[portal.kind],
        cells = from_c.pairs(portal.cells, portal.cell_count),
        to_level = ffi.string(portal.to_level),
        to_marker = to_marker,
        to_cell = not to_marker and from_c.pair(portal.to_cell) or nil,
        key = from_c.name(portal.key),
        cost = portal.cost,
    }
end

---@class navkiln.TileLayer
---@field tiles integer[] That of cell x, y is at y * width + x + 1. navkiln.unpack_tile reads one.
---@field visible boolean
---@field opacity number
---@field offset navkiln.Point In pixels.

---@param name string
---@return navkiln.TileLayer
function Level:tile_layer(name)
    local layer = entry(self, C.navkiln_get_tile_layer, "navkiln_tile_layer", name)
    -- Not from self.width, which the game can overwrite.
    local info = to_c.sized("navkiln_info")
    check(C.navkiln_get_info(self._resource.pointer, info))
    return {
        tiles = from_c.list(layer.tiles, info.width * info.height),
        visible = layer.visible ~= 0,
        opacity = layer.opacity,
        offset = from_c.pair(layer.offset),
    }
end

---@class navkiln.Tileset
---@field image? string The file's name, with no folder. Nil when each tile has a file of its own.
---@field tile_width integer
---@field tile_height integer
---@field margin integer
---@field spacing integer

---@param name string
---@return navkiln.Tileset
function Level:tileset(name)
    local tileset = entry(self, C.navkiln_get_tileset, "navkiln_tileset", name)
    return {
        image = from_c.name(tileset.image),
        tile_width = tileset.tile_width,
        tile_height = tileset.tile_height,
        margin = tileset.margin,
        spacing = tileset.spacing,
    }
end

---A baked route.
---@param name string
---@return navkiln.Path
function Level:route(name)
    return from_c.path(entry(self, C.navkiln_get_route, "navkiln_path", name))
end

---A baked field.
---@param name string
---@return navkiln.Field
function Level:field(name)
    local field =
        handles.create(Field, {self}, nil, C.navkiln_get_field, self._resource.pointer, to_c.text(name, "the name"))
    field._baked_name = name
    return field
end

---- What searches and moves on it ----

---@param agent? string By default the first.
---@return navkiln.Query
function Level:query(agent)
    return handles.create(Query, {self}, C.navkiln_destroy_query, C.navkiln_create_query, self._resource.pointer,
        to_c.optional_text(agent, "the agent"))
end

---@param goal navkiln.AnyCell
---@param agent? string By default the first.
---@return navkiln.Replanner
function Level:replanner(goal, agent)
    return handles.create(Replanner, {self}, C.navkiln_destroy_replanner, C.navkiln_create_replanner,
        self._resource.pointer, to_c.optional_text(agent, "the agent"), to_c.cell(goal, "the goal"))
end

---@class navkiln.CrowdOptions
---@field agent? string By default the first.
---@field avoidance? "separation"|"orca"
---@field avoids_congestion? boolean Sends the units that follow fields around jams.
---@field run_tasks? ffi.cdata* A C function of your engine that lends its threads, as in runtime.h.
---@field user? ffi.cdata* Is passed to it.

---@param options? navkiln.CrowdOptions
---@return navkiln.Crowd
function Level:crowd(options)
    local given = to_c.options(options, "the options", "agent avoidance avoids_congestion run_tasks user")
    local chosen = to_c.sized("navkiln_crowd_options")
    chosen.avoidance = to_c.choice(given.avoidance, "avoidance", enums.avoidance, "separation")
    chosen.avoids_congestion = to_c.optional_flag(given.avoids_congestion, "avoids_congestion")
    chosen.run_tasks = to_c.optional_pointer(given.run_tasks, "run_tasks")
    chosen.user = to_c.optional_pointer(given.user, "user")
    local crowd = handles.create(Crowd, {self}, C.navkiln_destroy_crowd, C.navkiln_create_crowd, self._resource.pointer,
        to_c.optional_text(given.agent, "agent"), chosen)
    crowd._count, crowd._steps, crowd._is_read, crowd._resource.memory = 0, 0, false, {given.run_tasks, given.user}
    return crowd
end

---- Changes ----

---@param name string
---@param closed boolean
function Level:set_door(name, closed)
    check(C.navkiln_set_door(self._resource.pointer, to_c.text(name, "the name"), to_c.flag(closed, "closed")))
end

---@param cells navkiln.AnyCell[]
---@param terrain string
function Level:set_cells(cells, terrain)
    local array, count = to_c.cells(cells, "the cells")
    check(C.navkiln_set_cells(self._resource.pointer, array, count, to_c.text(terrain, "the terrain")))
end

---@param cell navkiln.AnyCell
---@param side integer As for fences_at.
---@param fence navkiln.Fence
function Level:set_fence(cell, side, fence)
    check(C.navkiln_set_fence(self._resource.pointer, to_c.cell(cell, "the cell"), to_c.int32(side, "the side"),
        to_c.choice(fence, "the fence", enums.fence)))
end

---Adds or replaces a link.
---@param name string
---@param link {from: navkiln.AnyCell, to: navkiln.AnyCell, cost: number, two_way?: boolean}
function Level:set_link(name, link)
    local given = to_c.options(to_c.table(link, "the link"), "the link", "from to cost two_way")
    local made = to_c.sized("navkiln_link")
    made.from, made.to = to_c.cell(given.from, "from"), to_c.cell(given.to, "to")
    made.cost, made.two_way = to_c.number(given.cost, "cost"), to_c.optional_flag(given.two_way, "two_way")
    check(C.navkiln_set_link(self._resource.pointer, to_c.text(name, "the name"), made))
end

---@param name string
function Level:remove_link(name)
    check(C.navkiln_set_link(self._resource.pointer, to_c.text(name, "the name"), nil))
end

---The changes that `edit` makes take hold together when it returns, or raises an error.
---@param edit fun()
function Level:change(edit)
    check(C.navkiln_begin_changes(self._resource.pointer))
    local is_done, failure = pcall(edit)
    if not self:is_closed() then
        check(C.navkiln_commit_changes(self._resource.pointer))
    end
    if not is_done then
        error(failure, 0)
    end
end

---Whether the changes have made a baked route wrong, or have opened a cheaper way.
---@param name string
---@return boolean
function Level:is_route_outdated(name)
    return not check(C.navkiln_check_route(self._resource.pointer, to_c.text(name, "the name")))
end

---How the level differs from its file, as bytes for a saved game.
---@return string
function Level:save_changes()
    local size = to_c.out("size_t")
    check(C.navkiln_save_changes(self._resource.pointer, nil, 0, size))
    local buffer = ffi.new("char[?]", size[0])
    check(C.navkiln_save_changes(self._resource.pointer, buffer, size[0], size))
    return ffi.string(buffer, size[0])
end

---It also undoes all other changes.
---@param saved string
function Level:restore_changes(saved)
    check(C.navkiln_restore_changes(self._resource.pointer, to_c.bytes(saved, "the save"), #saved))
end

handles.guard(Level)
return Level
