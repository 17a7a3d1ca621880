local support = require("support")
local cell, refuses = support.cell, support.refuses

describe("a query", function()
    local level, query
    before_each(function()
        level = support.level_of({
            "..~..#.",
            ".###.#.",
            ".....#.",
        })
        query = level:query()
    end)

    it("finds a path as lists from 1 of cells from 0", function()
        local path = query:find_path({0, 0}, {x = 2, y = 0})
        assert.equal(4, path.cost)
        assert.same({cell(0, 0), cell(1, 0), cell(2, 0)}, path.cells)
        assert.same({x = 2.5, y = 0.5}, path.points[3])
        assert.same({1, 2, 3}, path.point_cells)
        assert.is_number(path.expanded)
        assert.same({1, 5}, query:find_path({0, 2}, {4, 2}, {smooth = true}).point_cells)
    end)

    it("answers nil where there is no way", function()
        assert.is_nil(query:find_path({0, 0}, {6, 0}))
        assert.is_nil(query:find_path_to_any({0, 0}, {{6, 0}}))
        assert.is_nil(query:nearest_standable({2, 1}, 0.5))
        assert.is_nil(query:random_cell({2, 1}, 9, 1))
        assert.is_nil(level:replanner({6, 0}):replan({0, 0}))
        assert.is_false(query:reaches({0, 0}, {6, 0}))
        assert.is_true(query:reaches({0, 0}, {4, 0}))
    end)

    it("goes as near as it can", function()
        local path, is_partial = query:find_path_towards({0, 0}, {6, 0})
        assert.same({cell(4, 0), true}, {path.cells[#path.cells], is_partial})
        path, is_partial = query:find_path_towards({0, 0}, {1, 0})
        assert.same({1, false}, {path.cost, is_partial})
    end)

    it("picks the cheapest goal", function()
        local path, goal = query:find_path_to_any({0, 0}, {{2, 0}, {1, 2}, {6, 0}})
        assert.same({3, 2}, {path.cost, goal})
    end)

    it("searches in slices", function()
        query:begin_path({0, 0}, {4, 2}, {method = "weighted", weight = 1})
        assert.same({false}, {query:continue_path(1)})
        local is_done, path = query:continue_path(1000)
        assert.same({true, 6}, {is_done, path.cost})
        query:begin_path({0, 0}, {6, 0})
        assert.same({true}, {query:continue_path(1000)})
        refuses("no path is in progress", query.continue_path, query, 1)
    end)

    it("finds a range, with the way to each cell", function()
        local range = query:find_range({1, 0}, 2)
        local start = {x = 1, y = 0, cost = 0}
        local corner = {x = 0, y = 0, cost = 1, previous = start}
        assert.same({start, corner, {x = 0, y = 1, cost = 2, previous = corner}}, range)
    end)

    it("tells what a wall would cut off", function()
        assert.same({false, {false, true}}, {query:would_reach({{1, 0}, {0, 1}}, {{0, 0}, {0, 2}}, {4, 0})})
        assert.same({true, {true}}, {query:would_reach({}, {{0, 0}}, {4, 0})})
    end)

    it("tells of places", function()
        assert.same({3, math.huge}, {query:cost_at({2, 0}), query:cost_at({5, 0})})
        assert.same({1, math.huge}, {query:safe_scale("manhattan"), query:safe_scale("zero")})
        assert.same(cell(6, 1), query:nearest_standable({7, 1}, 3))
        local rows = {}
        for seed = 0, 40 do
            local found = query:random_cell({6, 0}, math.huge, seed)
            assert.same(found, query:random_cell({6, 0}, math.huge, seed + 0ULL))
            rows[found.y + 1] = found.x
        end
        assert.same({6, 6, 6}, rows)
        assert.same(cell(1, 1), support.open("hall"):query():marker_place("box", {1, 0}))
    end)

    it("casts rays", function()
        assert.is_nil(query:cast_ray({0.5, 0.5}, {4.5, 0.5}))
        assert.same({cell = cell(4, 0), side = 0, point = {x = 5, y = 0.5}, distance = 4.5},
            query:cast_ray({0.5, 0.5}, {6.5, 0.5}))
        assert.is_nil(query:cast_ray({5.5, 0.5}, {6.5, 0.5}).side)
    end)

    it("takes costs of its own", function()
        local function cost_with(costs)
            query:set_costs(costs)
            return query:find_path({1, 0}, {3, 0}).cost
        end
        assert.equal(10, cost_with({walls = {{2, 0}}}))
        assert.equal(1.5, cost_with({terrains = {mud = 0.5}}))
        assert.equal(6, cost_with({extra = {{x = 0, y = 0, cost = 7}, {x = 3, y = 0, cost = 2}}}))
        assert.equal(4, cost_with(nil))
        local hall = support.open("hall"):query()
        hall:set_costs({closed_doors = {"gate"}})
        assert.is_nil(hall:find_path({7, 0}, {0, 0}))
    end)

    it("builds fields", function()
        local field = query:build_field({{4, 0}, {0, 2}})
        assert.same({move = "step", next = cell(0, 1), direction = {x = 0, y = 1}, cost = 2}, field:sample_cell({0, 0}))
        assert.equal("arrived", field:sample_point({4.9, 0.1}).move)
        assert.equal("stranded", field:sample_point({6.5, 0.5}).move)
        level:set_cells({{5, 0}}, "floor")
        field:repair()
        assert.equal(2, field:sample_cell({6, 0}).cost)
        assert.same(cell(2, 2), query:build_flee_field({{0, 2}}, 4):sample_cell({1, 2}).next)
    end)

    it("replans", function()
        local replanner = level:replanner({3, 0}, "default")
        assert.equal(4, replanner:replan({1, 0}).cost)
        level:set_cells({{2, 0}}, "wall")
        assert.equal(10, replanner:replan({1, 0}).cost)
    end)
end)

describe("a path", function()
    local valley = support.open("mill-valley")
    local from, to = valley:marker("start").cell, valley:marker("exit").cell

    for flags, options in pairs({
        [""] = {},
        ["--smooth"] = {smooth = true},
        ["--weight 3"] = {method = "weighted", weight = 3},
        ["--algorithm hierarchy"] = {method = "hierarchy"},
        ["--algorithm navmesh"] = {method = "mesh"},
    }) do
        it("is the command's, with the flags: " .. flags, function()
            local expected =
                support.command("path ../../../../levels/mill-valley.yaml --from start --to exit " .. flags)
            local path = valley:query():find_path(from, to, options)
            assert.near(expected.cost, path.cost, 1e-3)
            assert.equal(#(expected.points or expected.cells), #path.points)
        end)
    end

    it("crosses the mesh between any two points", function()
        local start = {x = from.x + 0.25, y = from.y + 0.75}
        local query = valley:query()
        assert.same(start, query:find_mesh_path(start, valley:centre_of(to), 0.1).points[1])
        assert.is_true(#query:find_path(from, to, {method = "waypoints"}).cells < #query:find_path(from, to).cells)
        refuses("clearance", query.find_mesh_path, query, start, start, 0.7)
        local unprepared = support.open("hall"):query()
        refuses("[unsupported]", unprepared.find_mesh_path, unprepared, {0, 0}, {1, 1})
    end)

    it("costs what a naive search finds, on seeded random maps", function()
        local prices = {["."] = 1, ["~"] = 3, ["#"] = math.huge}
        local function naive_costs(rows, start)
            local costs = setmetatable({[start.x .. "," .. start.y] = 0}, {__index = function()
                return math.huge
            end})
            repeat
                local has_changed = false
                for y = 0, #rows - 1 do
                    for x = 0, #rows[1] - 1 do
                        local cost = prices[rows[y + 1]:sub(x + 1, x + 1)] + math.min(costs[x - 1 .. "," .. y],
                            costs[x + 1 .. "," .. y], costs[x .. "," .. y - 1], costs[x .. "," .. y + 1])
                        if cost < costs[x .. "," .. y] then
                            costs[x .. "," .. y], has_changed = cost, true
                        end
                    end
                end
            until not has_changed
            return costs
        end

        math.randomseed(21)
        local found, missed = 0, 0
        for _ = 1, 60 do
            local rows, width = {}, math.random(2, 12)
            for y = 1, math.random(2, 12) do
                rows[y] = ("?"):rep(width):gsub(".", function()
                    return ({".", ".", "~", "#"})[math.random(4)]
                end)
            end
            rows[1] = "." .. rows[1]:sub(2)
            local query, costs = support.level_of(rows):query(), naive_costs(rows, cell(0, 0))
            for _ = 1, 20 do
                local goal = cell(math.random(width) - 1, math.random(#rows) - 1)
                local path = query:find_path({0, 0}, goal)
                assert.equal(costs[goal.x .. "," .. goal.y], path and path.cost or math.huge)
                found, missed = found + (path and 1 or 0), missed + (path and 0 or 1)
            end
        end
        assert.is_true(found > 200 and missed > 200)
    end)
end)
