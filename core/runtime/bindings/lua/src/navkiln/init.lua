local ffi = require("ffi")
local C = require("navkiln.library")
local Level = require("navkiln.level")
local Router = require("navkiln.router")
local check = require("navkiln.errors").check
local enums = require("navkiln.enums")
local from_c = require("navkiln.from_c")
local handles = require("navkiln.handles")
local map_to_c = require("navkiln.map")
local to_c = require("navkiln.to_c")

---Baked navigation, path queries and crowds for games.
---@class navkiln
local navkiln = {}

---The release of the library that was loaded, such as "0.1.0".
navkiln.version = ffi.string(C.navkiln_version())

---@class navkiln.OpenOptions
---@field cell_size? number The distance in your world between the centres of neighbours. By default 1.
---@field origin? navkiln.AnyPoint Where the map's top left corner lies in your world.

local function open_options(given)
    given = to_c.options(given, "the options", "cell_size origin")
    local options = to_c.sized("navkiln_open_options")
    options.cell_size = to_c.number(given.cell_size, "cell_size", 0)
    options.origin = to_c.point(given.origin or {0, 0}, "origin")
    return options
end

---@return navkiln.Level
local function new_level(make, ...)
    local level, info = handles.create(Level, {}, C.navkiln_close, make, ...), to_c.sized("navkiln_info")
    check(C.navkiln_get_info(level._resource.pointer, info))
    level.name, level.width, level.height = ffi.string(info.name), info.width, info.height
    level.topology = enums.topology.names[info.topology]
    level.name_in_world = from_c.text(C.navkiln_name_in_world(level._resource.pointer))
    return level
end

---Opens the contents of a .nav file.
---@param bytes string
---@param options? navkiln.OpenOptions
---@return navkiln.Level
function navkiln.open_memory(bytes, options)
    local level = new_level(C.navkiln_open_memory, to_c.bytes(bytes, "the bytes"), #bytes, open_options(options))
    level._resource.memory = bytes
    return level
end

---Opens a .nav file. In LÖVE, the game's own files come first.
---@param path string
---@param options? navkiln.OpenOptions
---@return navkiln.Level
function navkiln.open(path, options)
    to_c.text(path, "the path")
    local love = rawget(_G, "love")
    local bytes = love and love.filesystem and love.filesystem.read(path)
    if bytes then
        return navkiln.open_memory(bytes, options)
    end
    return new_level(C.navkiln_open_file, path, open_options(options))
end

---A level from tables, with no file.
---@param map navkiln.Map
---@param options? navkiln.OpenOptions
---@return navkiln.Level
function navkiln.create_level(map, options)
    local keep = to_c.keeper()
    -- The names in it are the map's own strings.
    keep(map)
    return handles.holding(keep, new_level(C.navkiln_create_level, map_to_c(map, keep), open_options(options)))
end

---@param levels navkiln.Level[] Of one exported world.
---@param agent? string By default the first level's first.
---@return navkiln.Router
function navkiln.router(levels, agent)
    local members = {}
    local pointers, count = to_c.array(levels, "the levels", "const navkiln_level*", function(level, what)
        members[#members + 1] = level
        return handles.resource(level, Level, what).pointer
    end)
    return handles.create(Router, members, C.navkiln_destroy_router, C.navkiln_create_router, pointers, count,
        to_c.optional_text(agent, "the agent"))
end

---@class navkiln.Tile
---@field tileset integer Its index in level:names("tileset").
---@field index integer In its sheet, from 0.
---@field flip_x boolean
---@field flip_y boolean
---@field flip_diagonal boolean Comes before the other two. On hexes, a turn by 60 degrees.
---@field turn_120 boolean Only on hexes.

---@param tile integer One of a tile layer's `tiles`.
---@return navkiln.Tile? tile Nil for an empty cell.
function navkiln.unpack_tile(tile)
    if to_c.whole(tile, "the tile", 0, 2 ^ 32 - 1) == 0 then
        return nil
    end
    local function has(number)
        return math.floor(tile / 2 ^ number) % 2 == 1
    end
    return {
        tileset = math.floor(tile / 2 ^ 24),
        index = tile % 2 ^ 20,
        flip_x = has(20),
        flip_y = has(21),
        flip_diagonal = has(22),
        turn_120 = has(23),
    }
end

---Gives the runtime your engine's allocator, as in runtime.h, while no level is open. Nil restores the standard one.
---@param allocator? {allocate: ffi.cdata*, release: ffi.cdata*, user?: ffi.cdata*} Pointers to C functions.
function navkiln.set_allocator(allocator)
    local given = to_c.options(allocator, "the allocator", "allocate release user")
    local chosen = to_c.sized("navkiln_allocator")
    chosen.allocate = to_c.optional_pointer(given.allocate, "allocate")
    chosen.release = to_c.optional_pointer(given.release, "release")
    chosen.user = to_c.optional_pointer(given.user, "user")
    check(C.navkiln_set_allocator(chosen))
    -- Keeps what `user` points to from the collector.
    navkiln._allocator_user = given.user
end

return navkiln
