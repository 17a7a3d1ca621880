-- Plays the example with the X server's own pointer and keyboard. It stands in for main.lua, which is example.lua here.
-- Usage: love FOLDER PICTURE
require("fail_fast")
local Siege = require("siege")
require("example")

local new_siege, update_example, draw_example = Siege.new, love.update, love.draw
local siege, picture_path
local is_picture_wanted = false

function Siege.new()
    siege = new_siege()
    return siege
end

local function wait_for(what, holds)
    local deadline = love.timer.getTime() + 120 -- Only so that a failure ends.
    while not holds() do
        assert(love.timer.getTime() < deadline, "never came true: " .. what)
        coroutine.yield()
    end
end

local function march_until(what, holds)
    for _ = 1, 3000 do
        if holds() then
            return
        end
        update_example(1 / 10)
    end
    error("did not come true in five minutes of the game: " .. what)
end

local function xdotool(words)
    assert(os.execute("xdotool " .. words) == 0, words)
end

local function point_at(x, y, after)
    local left, top = love.window.getPosition()
    local centre = siege.level:centre_of({x, y})
    xdotool(("mousemove %d %d %s"):format(left + centre.x, top + centre.y, after or ""))
end

local function toggle_gate(name)
    local gate = siege.level:door(name)
    point_at(gate.cells[1].x, gate.cells[1].y, "click 1")
    wait_for(name .. " moves", function()
        return siege.level:door(name).closed ~= gate.closed
    end)
end

local function wait_for_terrain(x, y, terrain)
    wait_for("the terrain is " .. terrain, function()
        return siege.level:terrain_at({x, y}) == terrain
    end)
end

local function wait_for_flag(x, y)
    wait_for("the flag moves", function()
        return siege.flag.x == x and siege.flag.y == y
    end)
end

local function all_are(mood)
    return function()
        return siege:count(mood) == 3 * Siege.soldiers_in_camp
    end
end

local function count_near_flag(cells)
    local flag, count = siege.level:centre_of(siege.flag), 0
    for _, x, y in siege.crowd:units() do
        count = count + ((x - flag.x) ^ 2 + (y - flag.y) ^ 2 < (cells * Siege.cell_size) ^ 2 and 1 or 0)
    end
    return count
end

local function take_picture()
    is_picture_wanted = true
    wait_for("the picture is taken", function()
        return not is_picture_wanted
    end)
end

local play = coroutine.wrap(function()
    xdotool("search --sync --name 'storm the bastion' windowfocus --sync")
    wait_for("the window has the focus", love.window.hasFocus)
    assert(#siege.routes == 3)
    for _, name in ipairs({"main-gate", "south-gate", "postern"}) do
        toggle_gate(name)
    end
    assert(#siege.routes == 0)
    march_until("all are shut out", all_are("stranded"))

    toggle_gate("south-gate")
    toggle_gate("postern")
    local cost = siege.routes[3].cost
    for y = 26, 27 do
        point_at(20, y, "click 3")
        wait_for_terrain(20, y, "obstacle")
    end
    assert(siege.routes[3].cost > cost, "the barricades lengthen the way")
    march_until("the first arrive", function()
        return siege:count("arrived") > 0
    end)
    assert(siege:count("stranded") == 0)
    take_picture()
    point_at(20, 26, "click 3")
    wait_for_terrain(20, 26, "road")
    march_until("all arrive at the keep", all_are("arrived"))

    toggle_gate("main-gate")
    point_at(24, 10, "mousedown 1")
    wait_for_flag(24, 10)
    point_at(16, 10)
    wait_for_flag(16, 10)
    xdotool("mouseup 1")
    assert(count_near_flag(8) == 0)
    march_until("all arrive in the field", all_are("arrived"))
    assert(count_near_flag(8) == siege.crowd:count())

    function love.quit()
        print("The LÖVE example was played to its end.")
    end
    xdotool("key Escape")
    wait_for("the game quits", function() end)
end)

local load_example = love.load
function love.load(arguments)
    picture_path = arguments[1]
    load_example()
end

function love.update()
    play()
end

function love.draw()
    draw_example()
    if is_picture_wanted then
        love.graphics.captureScreenshot(function(image)
            local file = assert(io.open(picture_path, "wb"))
            assert(file:write(image:encode("png"):getString()))
            assert(file:close())
            is_picture_wanted = false
        end)
    end
end
