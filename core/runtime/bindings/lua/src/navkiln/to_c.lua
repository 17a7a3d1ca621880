-- Checks arguments and converts them. The FFI by itself would round 1.5, wrap 2^32, cut a string at a NUL and take nil
-- for a null pointer, all in silence. `what` names the argument in the message.
local ffi = require("ffi")
local raise = require("navkiln.errors").raise

---Cells count from 0, as in the editor.
---@class navkiln.Cell
---@field x integer
---@field y integer

---A position in the world.
---@class navkiln.Point
---@field x number
---@field y number

---@alias navkiln.AnyCell navkiln.Cell|[integer, integer]
---@alias navkiln.AnyPoint navkiln.Point|navkiln.Cell|[number, number]

local to_c = {}

local no_options = {}

local function refuse(what, wanted, value)
    local shown = type(value) == "string" and ("%q"):format(value:sub(1, 60))
        or type(value) == "table" and "a table"
        or tostring(value)
    raise(("%s must be %s, not %s"):format(what, wanted, shown))
end
to_c.refuse = refuse

---@param default? number
---@return number
function to_c.number(value, what, default)
    if value == nil and default then
        return default
    elseif type(value) ~= "number" or value ~= value then
        refuse(what, "a number", value)
    end
    return value
end

---@return integer
function to_c.whole(value, what, least, most)
    if type(value) ~= "number" or value % 1 ~= 0 or value < least or value > most then
        refuse(what, ("a whole number from %.0f to %.0f"):format(least, most), value)
    end
    return value
end

function to_c.int32(value, what)
    return to_c.whole(value, what, -2 ^ 31, 2 ^ 31 - 1)
end

---@return integer
function to_c.flag(value, what)
    if type(value) ~= "boolean" then
        refuse(what, "true or false", value)
    end
    return value and 1 or 0
end

function to_c.optional_flag(value, what)
    return value ~= nil and to_c.flag(value, what) or 0
end

---@return string
function to_c.bytes(value, what)
    if type(value) ~= "string" then
        refuse(what, "a string", value)
    end
    return value
end

function to_c.text(value, what)
    if to_c.bytes(value, what):find("\0", 1, true) then
        refuse(what, "a string with no NUL", value)
    end
    return value
end

---@return string?
function to_c.optional_text(value, what)
    return value ~= nil and to_c.text(value, what) or nil
end

---@param enum navkiln.Enum
---@param default? string
function to_c.choice(value, what, enum, default)
    return enum.values[value == nil and default or value] or refuse(what, "one of " .. enum.listed, value)
end

---Not a Lua function, which the runtime could call on another thread, or in the middle of a collection.
function to_c.optional_pointer(value, what)
    if type(value) ~= "nil" and type(value) ~= "cdata" then
        refuse(what, "a C pointer", value)
    end
    return value
end

---@return table
function to_c.table(value, what)
    if type(value) ~= "table" then
        refuse(what, "a table", value)
    end
    return value
end

---A table that has only some of the keys, or nil for an empty one.
---@param keys string With a space between them.
---@return table
function to_c.options(value, what, keys)
    if value == nil then
        return no_options
    end
    for key in pairs(to_c.table(value, what)) do
        if type(key) ~= "string" or not (" " .. keys .. " "):find(" " .. key .. " ", 1, true) then
            raise(("there is no key %q in %s; the keys are %s"):format(tostring(key), what, (keys:gsub(" ", ", "))))
        end
    end
    return value
end

---The length of a list. A cell in place of a list of cells would otherwise pass for an empty one.
---@return integer
function to_c.length(list, what)
    local keys = 0
    for _ in pairs(to_c.table(list, what)) do
        keys = keys + 1
    end
    if keys ~= #list then
        raise(what .. " must be a list, with keys from 1 and no gaps")
    end
    return keys
end

local function coordinates(pair, what, check)
    if type(pair) ~= "table" then
        refuse(what, "a table with x and y", pair)
    end
    local x, y = pair.x or pair[1], pair.y or pair[2]
    if x == nil or y == nil then
        raise(what .. " must have x and y")
    end
    return check(x, what), check(y, what)
end

---@return number x, number y
function to_c.xy(point, what)
    return coordinates(point, what, to_c.number)
end

function to_c.point(point, what)
    return ffi.new("navkiln_point", to_c.xy(point, what))
end

function to_c.cell(cell, what)
    return ffi.new("navkiln_cell", coordinates(cell, what, to_c.int32))
end

---A zeroed struct with its `size` set.
---@param name string
---@return any
function to_c.sized(name)
    return ffi.new(name, {size = ffi.sizeof(name)})
end

---Room for what a function gives through a pointer, at index 0.
---@param name string
---@return any
function to_c.out(name)
    return ffi.new(name .. "[1]")
end

---@param item_type string
---@param convert fun(item: any, what: string): any
---@return any array, integer count
function to_c.array(list, what, item_type, convert)
    local count = to_c.length(list, what)
    local array, each = ffi.new(item_type .. "[?]", count), "each of " .. what
    for index = 1, count do
        array[index - 1] = convert(list[index], each)
    end
    return array, count
end

function to_c.cells(list, what)
    return to_c.array(list, what, "navkiln_cell", to_c.cell)
end

---A pointer in a struct does not keep its target from the collector. Pass each target through `keep`, and hold on to
---`keep` until the call has returned.
---@return fun(target: any, count?: integer): any, integer?
function to_c.keeper()
    local kept = {}
    return function(target, count)
        kept[#kept + 1] = target
        return target, count
    end
end

return to_c
