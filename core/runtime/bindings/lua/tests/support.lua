-- What the specs share. scripts/lua exports the levels into NAVKILN_LEVELS.
local navkiln = require("navkiln")

local support = {}

function support.path_of(name)
    return assert(os.getenv("NAVKILN_LEVELS")) .. "/" .. name .. ".nav"
end

function support.open(name, options)
    return navkiln.open(support.path_of(name), options)
end

function support.bytes_of(name)
    local file = assert(io.open(support.path_of(name), "rb"))
    local bytes = file:read("*a")
    file:close()
    return bytes
end

---A map from rows of "." for floor, "~" for mud and "#" for walls.
function support.map_of(rows)
    local cells = {}
    for glyph in table.concat(rows):gmatch(".") do
        cells[#cells + 1] = (".~#"):find(glyph, 1, true)
    end
    local terrains = {{name = "floor", cost = 1}, {name = "mud", cost = 3}, {name = "wall", cost = math.huge}}
    return {width = #rows[1], height = #rows, terrains = terrains, cells = cells}
end

function support.level_of(rows)
    return navkiln.create_level(support.map_of(rows))
end

function support.open_ground(side)
    local rows = {}
    for y = 1, side do
        rows[y] = ("."):rep(side)
    end
    return support.level_of(rows)
end

function support.cell(x, y)
    return {x = x, y = y}
end

---Until a chain of finalizers has run out.
function support.collect()
    for _ = 1, 4 do
        collectgarbage()
    end
end

---Fails unless the call raises an error that contains the words.
function support.refuses(words, call, ...)
    local is_done, message = pcall(call, ...)
    assert(not is_done, "there was no error; expected: " .. words)
    assert(tostring(message):find(words, 1, true), ("expected %q in %q"):format(words, tostring(message)))
end

---What the `navkiln` command prints as JSON.
function support.command(arguments)
    local pipe = assert(io.popen(('"$NAVKILN_PROGRAM" %s --format json'):format(arguments)))
    local text = pipe:read("*a")
    pipe:close()
    return assert(require("dkjson").decode(text))
end

return support
