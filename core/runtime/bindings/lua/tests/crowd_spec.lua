local ffi = require("ffi")
local support = require("support")
local refuses = support.refuses

local function story_of(crowd, seconds)
    local story = {}
    for _ = 1, seconds do
        crowd:step(1)
        for id, event, link in crowd:events() do
            story[#story + 1] = {id, event, link}
        end
    end
    return story
end

local function army(options, size)
    local level = support.open_ground(64)
    for x = 0, 63 do
        level:set_cells({{x, 7}}, x % 32 == 0 and "floor" or "wall")
    end
    local crowd, field = level:crowd(options), level:query():build_field({{63, 63}})
    for index = 0, size - 1 do
        crowd:follow_field(crowd:add({index % 50 + 0.5, math.floor(index / 50) + 0.5}), field)
    end
    return crowd, field
end

local function sum_after(crowd, steps)
    local sum = 0
    for _ = 1, steps do
        crowd:step(1 / 30)
    end
    for id, x, y in crowd:units() do
        sum = sum + id * x + y
    end
    return sum
end

describe("a crowd", function()
    local level, crowd
    before_each(function()
        level = support.open("hall")
        crowd = level:crowd()
    end)

    it("keeps its units", function()
        assert.equal(1, crowd:add({0.5, 1.5}, {radius = 0.25, speed = 6}))
        assert.equal(2, crowd:add({x = 3.5, y = 0.5}))
        crowd:set_unit(1, {speed = 1.5})
        assert.same({position = {x = 0.5, y = 1.5}, radius = 0.25, speed = 1.5}, crowd:unit(1))
        assert.equal(3, crowd:unit(2).speed)
        assert.same({1, 0.5, 1.5, 0, 0}, {crowd:units()()})
        crowd:set_unit(2, {position = {6.5, 2.5}, radius = 0.125})
        crowd:remove(1)
        assert.same({2, 6.5, 2.5, 0, 0}, {crowd:units()()})
        assert.same({1, 0.125}, {crowd:count(), crowd:unit(2).radius})
        refuses("[unknown_name]", crowd.remove, crowd, 1)
        assert.equal(1, crowd:count())
    end)

    it("follows a path, and stops", function()
        local id = crowd:add({0.5, 0.5})
        crowd:follow_path(id, {{3, 0}})
        crowd:step(0.5)
        local _, x, y, velocity_x, velocity_y = crowd:units()()
        assert.is_true(x > 1 and velocity_x > 1)
        assert.same({0.5, 0}, {y, velocity_y})
        crowd:stop(id)
        assert.same({}, story_of(crowd, 5))
        crowd:follow_path(id, level:query():find_path(level:cell_at(crowd:unit(id).position), {7, 0}).cells)
        assert.same({{id, "arrived"}}, story_of(crowd, 10))
    end)

    it("reports links, arrivals and the stranded", function()
        level:set_door("gate", true)
        crowd:follow_field(crowd:add({3.5, 2.5}), level:query():build_field({{7, 0}}))
        crowd:follow_field(crowd:add({7.5, 2.5}), level:query():build_field({{0, 0}}))
        assert.is_nil(crowd:events()())
        assert.same({{2, "stranded"}, {1, "entered_link", "chute"}, {1, "left_link", "chute"}, {1, "arrived"}},
            story_of(crowd, 20))
    end)

    it("is of one agent", function()
        local bats = level:crowd({agent = "bat"})
        refuses("another level or agent", bats.follow_field, bats, bats:add({0.5, 0.5}), level:field("to-exit"))
    end)

    it("may gain and lose units inside a loop", function()
        for x = 0, 3 do
            crowd:add({x + 0.5, 0.5})
        end
        local seen = {}
        for id, x in crowd:units() do
            seen[#seen + 1] = id
            crowd:remove(id)
            crowd:add({x, 1.5})
        end
        assert.same({1, 2, 3, 4}, seen)
        assert.equal(5, (crowd:units()()))
    end)

    it("ends a loop whose arrays have gone", function()
        for _ = 1, 2 do
            crowd:follow_path(crowd:add({0.5, 0.5}), {{7, 0}})
        end
        level:set_cells({{7, 0}}, "wall")
        local units = crowd:units()
        crowd:step(0.1)
        refuses("inside a loop over its units", units)
        local events = crowd:events()
        crowd:step(0.1)
        refuses("inside a loop over its events", events)
        units = crowd:units()
        level:close()
        refuses("the crowd is closed", units)
    end)

    it("moves differently with each option", function()
        local plain = sum_after(army(nil, 300), 300)
        assert.equal(plain, sum_after(army({avoidance = "separation"}, 300), 300))
        assert.not_equal(plain, sum_after(army({avoidance = "orca"}, 300), 300))
        assert.not_equal(plain, sum_after(army({avoids_congestion = true}, 300), 300))
    end)

    it("gives the same positions through run_tasks", function()
        local calls = ffi.new("int[1]")
        local run_tasks = ffi.cast("void (*)(void*, size_t, void (*)(void*, size_t), void*)",
            function(user, count, task, context)
                ffi.cast("int*", user)[0] = calls[0] + 1
                for index = tonumber(count) - 1, 0, -1 do
                    task(context, index)
                end
            end)
        assert.equal(sum_after(army(nil, 1200), 200), sum_after(army({run_tasks = run_tasks, user = calls}, 1200), 200))
        assert.is_true(calls[0] >= 200)
        run_tasks:free()
        refuses("run_tasks must be a C pointer", level.crowd, level, {run_tasks = print})
    end)

    for _, mode in ipairs({"on", "off"}) do
        it("makes no garbage for each unit, with the compiler " .. mode, function()
            local function bytes_in_a_frame(size)
                local units, field = army(nil, size)
                local least = math.huge
                collectgarbage("stop")
                -- The least of some frames, since compiling takes memory too.
                for _ = 1, 12 do
                    local before = collectgarbage("count")
                    sum_after(units, 1)
                    for id in units:units() do
                        units:follow_field(id, field)
                    end
                    least = math.min(least, (collectgarbage("count") - before) * 1024)
                end
                collectgarbage("restart")
                return least
            end
            finally(jit.on)
            jit.flush()
            jit[mode]()
            local few, many = bytes_in_a_frame(10), bytes_in_a_frame(2000)
            assert.is_true(many <= few, ("%d bytes for 2000 units, and %d for 10"):format(many, few))
            assert.is_true(many < 2000)
        end)
    end
end)
