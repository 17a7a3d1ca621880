-- Copies results into plain Lua values, which stay good whatever happens to the handle.
local ffi = require("ffi")

---@class navkiln.Path
---@field cost number
---@field cells navkiln.Cell[] Both ends included. Two that are not neighbours are a link's ends.
---@field points navkiln.Point[] Where to walk straight between: each cell's centre, or fewer when smoothed.
---@field point_cells integer[] Each point's index in `cells`.
---@field expanded integer

local from_c = {}

---@return string?
function from_c.text(pointer)
    return pointer ~= nil and ffi.string(pointer) or nil
end

---For a name that the runtime leaves empty when there is none.
---@return string?
function from_c.name(pointer)
    return pointer ~= nil and pointer[0] ~= 0 and ffi.string(pointer) or nil
end

---@return integer
function from_c.count(size)
    return tonumber(size) --[[@as integer]]
end

---A cell or a point.
---@return any
function from_c.pair(pair)
    return {x = pair.x, y = pair.y}
end

---@param convert? fun(item: any): any
---@return any[]
function from_c.list(array, count, convert)
    local list = {}
    for index = 1, from_c.count(count) do
        list[index] = convert and convert(array[index - 1]) or array[index - 1]
    end
    return list
end

function from_c.pairs(array, count)
    return from_c.list(array, count, from_c.pair)
end

local function from_one(index)
    return index + 1
end

---@return navkiln.Path
function from_c.path(path)
    return {
        cost = path.cost,
        cells = from_c.pairs(path.cells, path.cell_count),
        points = from_c.pairs(path.points, path.point_count),
        point_cells = from_c.list(path.point_cells, path.point_count, from_one),
        expanded = from_c.count(path.expanded),
    }
end

return from_c
