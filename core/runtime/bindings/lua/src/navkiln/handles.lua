-- What the objects that a game holds have in common: closing, finalizers, and the checks before each call.
local ffi = require("ffi")
local check = require("navkiln.errors").check
local raise = require("navkiln.errors").raise
local resources = require("navkiln.resources")
local to_c = require("navkiln.to_c")

---@class navkiln.Handle
---@field _resource navkiln.Resource
---@field _levels navkiln.Level[] Keeps them from the collector.
local Handle = {}

---Frees it now, and not when it is collected. Closing a level closes all that was made from it. Twice is harmless.
function Handle:close()
    resources.close(self._resource)
end

---@return boolean
function Handle:is_closed()
    return self._resource.is_closed
end

local handles = {}

---@param name string
---@return any
function handles.class(name)
    local class = {_name = name}
    class.__index = class
    class.__tostring = function(handle)
        return ("navkiln %s: %p%s"):format(name, handle, handle:is_closed() and " (closed)" or "")
    end
    return class
end

---The resource of a handle that must be open and of that class.
---@return navkiln.Resource
function handles.resource(handle, class, what)
    if getmetatable(handle) ~= class then
        to_c.refuse(what, "a " .. class._name, handle)
    elseif handle._resource.is_closed then
        raise(("the %s is closed"):format(class._name), "closed")
    end
    return handle._resource
end

---Returns the other arguments. Until they have been worked out, the first cannot be collected.
function handles.holding(_, ...)
    return ...
end

---Call it once all the methods are there. Each then runs only on an open handle, which lives until it returns.
function handles.guard(class)
    local receiver = "the value before a method's colon"
    for name, method in pairs(class) do
        if not name:find("^_") then
            -- LuaJIT forgets a local after its last use in compiled code, and allows no callback under such code.
            jit.off(method)
            class[name] = function(self, first, second, third, fourth)
                handles.resource(self, class, receiver)
                return handles.holding(self, method(self, first, second, third, fourth))
            end
        end
    end
    for name, method in pairs(Handle) do
        class[name] = function(self)
            if getmetatable(self) ~= class then
                to_c.refuse(receiver, "a " .. class._name, self)
            end
            return method(self)
        end
    end
end

---Apart from handles.create, so that the closure can see no handle.
local function finalizer_of(resource)
    return ffi.gc(ffi.new("char[1]"), function()
        resources.close(resource)
    end)
end

---@param levels navkiln.Level[] Those that it is made from.
---@param destroy? function
---@param make function Is called with the remaining arguments, and then with where to put the new pointer.
---@return any
function handles.create(class, levels, destroy, make, ...)
    local count = select("#", ...)
    local arguments = {...}
    local made = to_c.out((destroy and "navkiln_" or "const navkiln_") .. class._name .. "*")
    arguments[count + 1] = made
    check(make(unpack(arguments, 1, count + 1)))
    local needed = {}
    for index, level in ipairs(levels) do
        needed[index] = level._resource
    end
    local resource = resources.new(made[0], destroy, needed)
    return setmetatable({_resource = resource, _levels = levels, _finalizer = finalizer_of(resource)}, class)
end
jit.off(handles.create)

return handles
