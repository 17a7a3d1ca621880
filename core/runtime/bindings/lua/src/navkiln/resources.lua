-- Decides when each of the runtime's objects is destroyed. Finalizers run in no useful order, so a level destroys
-- whatever still needs it first. A resource never refers to its handle, which would keep that from being collected.

---@class navkiln.Resource
---@field pointer any Nil once it is destroyed.
---@field destroy? function Nil for one that is a part of its level.
---@field is_closed boolean It may still be alive for its borrowers.
---@field borrowers integer
---@field borrowed table<integer, navkiln.Resource> The field that each unit of a crowd follows.
---@field levels navkiln.Resource[]
---@field dependants table<navkiln.Resource, true>
---@field memory any What C points into.

local resources = {}

---@param destroy? function
---@param levels navkiln.Resource[] Those that must outlive it.
---@return navkiln.Resource
function resources.new(pointer, destroy, levels)
    local resource = {
        pointer = pointer,
        destroy = destroy,
        is_closed = false,
        borrowers = 0,
        borrowed = {},
        levels = levels,
        dependants = {},
    }
    for _, level in ipairs(levels) do
        level.dependants[resource] = true
    end
    return resource
end

---@param resource navkiln.Resource
local function destroy(resource)
    local pointer = resource.pointer
    if not pointer then
        return
    end
    resource.pointer, resource.is_closed = nil, true
    for dependant in pairs(resource.dependants) do
        destroy(dependant)
    end
    if resource.destroy then
        resource.destroy(pointer)
    end
    resource.memory = nil
    for key in pairs(resource.borrowed) do
        resources.borrow(resource, key, nil)
    end
    for _, level in ipairs(resource.levels) do
        level.dependants[resource] = nil
    end
end
-- An allocator may be a callback, which LuaJIT allows only under a call from the interpreter.
jit.off(destroy)

---@param resource navkiln.Resource
function resources.close(resource)
    resource.is_closed = true
    if resource.borrowers == 0 then
        destroy(resource)
    end
end

---Keeps `lent` alive for the borrower, in place of what it had under that key.
---@param borrower navkiln.Resource
---@param key integer
---@param lent? navkiln.Resource
function resources.borrow(borrower, key, lent)
    local before = borrower.borrowed[key]
    borrower.borrowed[key] = lent
    if lent then
        lent.borrowers = lent.borrowers + 1
    end
    if before then
        before.borrowers = before.borrowers - 1
        if before.is_closed then
            resources.close(before)
        end
    end
end

return resources
