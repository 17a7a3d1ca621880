local navkiln = require("navkiln")
local support = require("support")
local cell, refuses = support.cell, support.refuses

describe("a level", function()
    local level
    before_each(function()
        level = support.open("hall", {cell_size = 10, origin = {100, 200}})
    end)
    after_each(function()
        level:close()
    end)

    it("describes itself", function()
        assert.equal(support.command("info tests/hall.yaml").name, level.name)
        assert.same({8, 4, "square8"}, {level.width, level.height, level.topology})
        assert.is_nil(level.name_in_world)
        assert.matches("^%d+%.%d+%.%d+$", navkiln.version)
        assert.matches("^navkiln level: ", tostring(level))
    end)

    it("places cells, which count from 0, in the world", function()
        assert.same({x = 105, y = 215}, level:centre_of({0, 1}))
        assert.same(cell(2, -1), level:cell_at({x = 129, y = 199}))
        assert.equal("mud", level:terrain_at({2, 1}))
        assert.is_nil(level:terrain_at({8, 0}))
        assert.equal(1, level:fences_at({0, 3}))
        assert.equal(4, level:fences_at({1, 3}))
    end)

    it("lists each kind of entry", function()
        for kind, names in pairs({
            level = {"Hall of Ünlü"}, terrain = {"floor", "mud", "wall"}, agent = {"walker", "bat"},
            marker = {"start", "exit", "box"}, door = {"gate"}, link = {"chute"}, field = {"to-exit"},
            route = {"across"}, portal = {"stairs", "recall"}, object_layer = {"things"}, tile_layer = {"decor"},
            tileset = {"meadow"},
        }) do
            assert.same(names, level:names(kind))
        end
    end)

    it("has properties", function()
        assert.same({music = "bells", ["loot.0.item"] = "sword"}, level:properties("level"))
        assert.equal("5", level:property("marker", "box", "gold"))
        assert.is_nil(level:property("marker", "box", "silver"))
        assert.same({}, level:properties("door", "gate"))
    end)

    it("has agents", function()
        assert.equal("walker", level:agent().name)
        assert.same(
            {name = "bat", cells_across = 2, ignores_fences = true, costs = {floor = 1, mud = 0.5, wall = math.huge}},
            level:agent("bat"))
    end)

    it("has markers", function()
        assert.same({
            name = "box", kind = "key", key = "brass", class = "chest", layer = "things", reach = "beside",
            cell = cell(1, 2), position = {x = 115, y = 225}, width = 2, height = 1,
        }, level:marker("box"))
        assert.same({
            name = "exit", kind = "goal", reach = "inside", cell = cell(7, 0), position = {x = 175, y = 205},
            width = 1, height = 1,
        }, level:marker("exit"))
    end)

    it("has doors, links and portals", function()
        assert.same({name = "gate", closed = false, cells = {cell(4, 1)}}, level:door("gate"))
        assert.same({from = cell(3, 3), to = cell(5, 3), cost = 9, two_way = false}, level:link("chute"))
        assert.same(
            {kind = "forced", cells = {cell(7, 3)}, to_level = "cellar", to_marker = "foot", key = "brass", cost = 1},
            level:portal("stairs"))
        assert.same({kind = "anywhere", cells = {}, to_level = "town", to_cell = cell(3, 4), cost = 20},
            level:portal("recall"))
    end)

    it("has tiles", function()
        local layer = level:tile_layer("decor")
        assert.same({32, false, 0.5, {x = 3, y = -4}}, {#layer.tiles, layer.visible, layer.opacity, layer.offset})
        assert.is_nil(navkiln.unpack_tile(layer.tiles[1 * 8 + 0 + 1]))
        assert.same({tileset = 1, index = 9, flip_x = true, flip_y = false, flip_diagonal = false, turn_120 = false},
            navkiln.unpack_tile(layer.tiles[1 * 8 + 2 + 1]))
        assert.same({tileset = 255, index = 5, flip_x = false, flip_y = true, flip_diagonal = false, turn_120 = true},
            navkiln.unpack_tile(0xffa00005))
        assert.same({image = "builtin:meadow", tile_width = 32, tile_height = 16, margin = 1, spacing = 2},
            level:tileset("meadow"))
    end)

    it("repairs a baked field after a change", function()
        local field, route = level:field("to-exit"), level:route("across")
        assert.near(route.cost, field:sample_cell({0, 0}).cost, 1e-4)
        assert.is_false(field:is_outdated() or level:is_route_outdated("across"))
        level:set_door("gate", true)
        assert.is_true(level:door("gate").closed)
        assert.is_true(field:is_outdated() and level:is_route_outdated("across"))
        field:repair()
        assert.is_false(field:is_outdated())
        local sample = field:sample_cell({3, 3})
        assert.same({"take_link", cell(5, 3), {x = 0, y = 0}}, {sample.move, sample.next, sample.direction})
    end)

    it("takes changes, and saves and restores them", function()
        local untouched = level:save_changes()
        level:set_cells({{0, 0}, cell(1, 0)}, "mud")
        level:set_fence({0, 0}, 1, "bars_entering")
        level:set_link("rope", {from = {0, 0}, to = {7, 0}, cost = 2, two_way = true})
        level:remove_link("chute")
        local copy = support.open("hall")
        copy:restore_changes(level:save_changes())
        assert.equal("mud", copy:terrain_at({1, 0}))
        assert.same({0, 8}, {copy:fences_at({0, 0}), copy:fences_at({0, 1})})
        assert.same({"rope"}, copy:names("link"))
        assert.same({from = cell(0, 0), to = cell(7, 0), cost = 2, two_way = true}, copy:link("rope"))
        copy:restore_changes(untouched)
        assert.equal("floor", copy:terrain_at({1, 0}))
        refuses("[damaged]", copy.restore_changes, copy, "not a save, though long enough to be taken for one")
    end)

    it("makes changes take hold together, even after an error", function()
        local query = level:query()
        refuses("my own error", level.change, level, function()
            level:set_cells({{0, 0}}, "mud")
            assert.equal(1, query:cost_at({0, 0}))
            error("my own error")
        end)
        assert.equal(3, query:cost_at({0, 0}))
    end)
end)

describe("a level from tables", function()
    it("takes every key", function()
        local map = support.map_of({"..~", ".#.", "..."})
        map.topology, map.corners, map.diagonal_cost = "square8", "always", 1.25
        map.fences = {0, 0, 0, 0, 0, 0, 1, 0, 0}
        map.agents = {{name = "man"}, {name = "ghost", cells_across = 2, costs = {wall = 2}, ignores_fences = true}}
        map.doors = {{name = "hatch", cells = {{2, 2}}, closed = true}}
        local level = navkiln.create_level(map, {cell_size = 2})
        assert.equal("mud", level:terrain_at({2, 0}))
        assert.equal(1.25, level:query():find_path({1, 0}, {0, 1}).cost)
        assert.equal(1, level:fences_at({0, 2}))
        assert.same({name = "ghost", cells_across = 2, ignores_fences = true, costs = {floor = 1, mud = 3, wall = 2}},
            level:agent("ghost"))
        assert.same({name = "hatch", closed = true, cells = {cell(2, 2)}}, level:door("hatch"))
        assert.same({x = 1, y = 1}, level:centre_of({0, 0}))
    end)

    it("is refused when they are wrong", function()
        for words, change in pairs({
            ["cells has 3 items, and not 2 by 2"] = {cells = {1, 1, 1}},
            ["each of cells must be a whole number from 1 to 3, not 0"] = {cells = {0, 1, 1, 1}},
            ["fences has 1 items"] = {fences = {0}},
            ['no key "typology"'] = {typology = "square8"},
            ["topology must be one of square4, square8"] = {topology = "round"},
            ['"lava", which is not a terrain'] = {agents = {{name = "a", costs = {lava = 1}}}},
            ["a terrain's cost must be a number, not nil"] = {terrains = {{name = "floor"}}},
        }) do
            local map = support.map_of({"..", ".."})
            for key, value in pairs(change) do
                map[key] = value
            end
            refuses(words, navkiln.create_level, map)
        end
    end)
end)

describe("a router", function()
    it("leads across a world as the command does", function()
        local levels = {support.open("harbour"), support.open("headland"), support.open("mine")}
        local router = navkiln.router(levels)
        local expected = support.command(
            "path ../../../../levels/lantern-isle/world.yaml --from harbour:landing --to mine:brass-key")
        local level, from = levels[1], levels[1]:marker("landing").cell
        local last_cells = expected.legs[#expected.legs].cells
        local goal = last_cells[#last_cells]
        assert.near(expected.cost, router:next_portal(level, from, levels[3], goal).cost, 1e-4)
        for _, wanted in ipairs(expected.legs) do
            local leg = router:next_portal(level, from, levels[3], goal)
            assert.equal(wanted.level, level.name_in_world)
            assert.equal(wanted.portal, leg.portal)
            assert.same(from, leg.cells[1])
            level, from = leg.next_level, leg.arrival
        end
        assert.is_nil(level or from)
        assert.is_nil(router:next_portal(levels[1], {0, 0}, levels[3], goal))
        refuses("[unknown_name]", navkiln.router, levels, "nobody")
    end)
end)
