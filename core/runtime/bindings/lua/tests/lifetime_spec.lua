local ffi = require("ffi")
local navkiln = require("navkiln")
local support = require("support")
local collect, refuses = support.collect, support.refuses

ffi.cdef("void* aligned_alloc(size_t, size_t); void free(void*);")

local function family()
    local level = support.open("harbour")
    local query, crowd = level:query(), level:crowd()
    local landing = level:marker("landing")
    local field = query:build_field({{12, 9}})
    crowd:follow_field(crowd:add(landing.position), field)
    crowd:step(0.1)
    local replanner = level:replanner({12, 9})
    replanner:replan(landing.cell)
    return {level, query, crowd, field, replanner, navkiln.router({level})}
end

local function permutations(items, count, visit)
    if count == 1 then
        return visit(items)
    end
    for index = 1, count do
        items[index], items[count] = items[count], items[index]
        permutations(items, count - 1, visit)
        items[index], items[count] = items[count], items[index]
    end
end

describe("memory", function()
    -- The runtime's own arrays go through this allocator, which counts them and spoils each as it is freed.
    local held, has_room = 0, true
    local allocate = ffi.cast("void* (*)(void*, size_t, size_t)", function(_, bytes, alignment)
        if not has_room then
            return nil
        end
        held = held + tonumber(bytes)
        return ffi.C.aligned_alloc(alignment, (bytes / alignment + 1) * alignment)
    end)
    local release = ffi.cast("void (*)(void*, void*, size_t)", function(_, block, bytes)
        held = held - tonumber(bytes)
        ffi.fill(block, bytes, 0xdd)
        ffi.C.free(block)
    end)

    before_each(function()
        collect()
        navkiln.set_allocator({allocate = allocate, release = release})
    end)
    after_each(function()
        has_room = true
        collect()
        assert.equal(0, held)
        navkiln.set_allocator(nil)
    end)

    it("is freed by closing, in every order", function()
        permutations({1, 2, 3, 4, 5, 6}, 6, function(order)
            local handles = family()
            assert(held > 0)
            for _, index in ipairs(order) do
                handles[index]:close()
                handles[index]:close()
            end
            assert(held == 0, table.concat(order))
        end)
    end)

    it("is freed by the collector, whichever handle is dropped first", function()
        math.randomseed(7)
        for _ = 1, 30 do
            local handles = family()
            for _ = 1, 6 do
                handles[math.random(6)] = nil
                collectgarbage()
                if handles[3] then
                    handles[3]:step(0.1)
                end
            end
        end
        collect()
        assert.equal(0, held)
    end)

    it("is freed when a level's finalizer runs before the others", function()
        local handles = family()
        -- As the collector may, once all of them are garbage.
        handles[1]._finalizer = nil
        collect()
        assert.equal(0, held)
    end)

    it("is closed with its level", function()
        local handles = family()
        handles[1]:close()
        for _, handle in ipairs(handles) do
            assert.is_true(handle:is_closed())
            assert.matches("(closed)", tostring(handle), 1, true)
            for name, method in pairs(getmetatable(handle)) do
                if not name:find("^_") and name ~= "close" and name ~= "is_closed" then
                    refuses("is closed [closed]", method, handle)
                end
            end
        end
    end)

    it("of a level lasts while anything needs it", function()
        local field = support.open("hall"):field("to-exit")
        local router = navkiln.router({support.open("harbour"), support.open("mine")})
        collect()
        assert.equal("arrived", field:sample_cell({7, 0}).move)
        assert.is_false(router:is_closed())
    end)

    it("of a string lasts while its level does", function()
        local level = navkiln.open_memory(support.bytes_of("hall"))
        local size = #support.bytes_of("hall")
        for filler = 1, 20 do
            collect()
            assert(string.char(filler):rep(size))
        end
        assert.equal("mud", level:terrain_at({2, 1}))
        assert.equal("bells", level:property("level", nil, "music"))
    end)

    for way, let_go in pairs({
        arrives = function(crowd)
            crowd:step(30)
            assert.same({1, "arrived"}, {crowd:events()()})
        end,
        ["is stopped"] = function(crowd) crowd:stop(1) end,
        ["is removed"] = function(crowd) crowd:remove(1) end,
        ["takes a path"] = function(crowd) crowd:follow_path(1, {{0, 0}}) end,
        ["takes another field"] = function(crowd, other) crowd:follow_field(1, other) end,
    }) do
        it("of a closed field lasts until its follower " .. way, function()
            local level = support.open_ground(20)
            local query, crowd = level:query(), level:crowd()
            local field, other = query:build_field({{19, 19}}), query:build_field({{0, 19}})
            crowd:follow_field(crowd:add({0.5, 0.5}), field)
            crowd:step(0.1)
            local before = held
            field:close()
            assert.equal(before, held)
            refuses("the field is closed", crowd.follow_field, crowd, 1, field)
            let_go(crowd, other)
            assert.is_true(held < before)
        end)
    end

    it("that runs out is an error", function()
        local query = support.open_ground(20):query()
        has_room = false
        refuses("[out_of_memory]", query.build_field, query, {{0, 0}})
        refuses("while a level is open", navkiln.set_allocator)
    end)
end)

describe("a handle that nothing else holds", function()
    it("lives until its result is copied", function()
        local kept = support.open("mill-valley")
        local name = kept:names("route")[1]
        local expected = kept:route(name)
        -- With these, each step is a whole collection, and the next is due at once.
        local pause, speed = collectgarbage("setpause", 0), collectgarbage("setstepmul", 0)
        finally(function()
            collectgarbage("setpause", pause)
            collectgarbage("setstepmul", speed)
        end)
        collectgarbage()
        local route = support.open("mill-valley"):route(name)
        collectgarbage("setpause", pause)
        assert.same(expected, route)
    end)
end)

describe("the module", function()
    it("can be loaded again", function()
        local again = dofile(package.searchpath("navkiln", package.path))
        assert.equal(8, again.open(support.path_of("hall")).width)
    end)

    it("says where it looked for a library that is missing", function()
        local file = assert(io.open(package.searchpath("navkiln", package.path)))
        local source = file:read("*a"):gsub("libnavkiln%-runtime", "libnavkiln-absent")
        file:close()
        refuses("elsewhere/libnavkiln-absent.so", assert(loadstring(source, "@elsewhere/navkiln.lua")))
    end)
end)
