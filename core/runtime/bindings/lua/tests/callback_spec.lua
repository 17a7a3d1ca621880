-- In a process of its own, since LuaJIT remembers which C functions have called back and stops compiling those.
local ffi = require("ffi")
local navkiln = require("navkiln")
local support = require("support")

ffi.cdef("void* aligned_alloc(size_t, size_t); void free(void*);")

local function fill_a_crowd()
    local level = support.open("hall")
    local crowd, position = level:crowd(), {0.5, 0.5}
    for _ = 1, 20000 do
        crowd:add(position)
    end
    level:close()
end

describe("a callback", function()
    it("may first be called in a loop that grew hot without it", function()
        local calls = 0
        fill_a_crowd()
        navkiln.set_allocator({
            allocate = ffi.cast("void* (*)(void*, size_t, size_t)", function(_, bytes, alignment)
                calls = calls + 1
                return ffi.C.aligned_alloc(alignment, (bytes / alignment + 1) * alignment)
            end),
            release = ffi.cast("void (*)(void*, void*, size_t)", function(_, block)
                ffi.C.free(block)
            end),
        })
        fill_a_crowd()
        assert.is_true(calls > 0)
    end)
end)
