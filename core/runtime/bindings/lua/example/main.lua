-- Storm the bastion. `scripts/lua example` adds the module, the level and its picture to this folder's files.
local Siege = require("siege")
local view = require("view")

local siege ---@type Siege
local is_dragging = false

function love.load()
    siege = Siege.new()
    view.load()
end

function love.mousepressed(x, y, button)
    local cell = siege.level:cell_at({x, y})
    local gate = siege:gate_at(cell)
    if button == 2 then
        siege:toggle_barricade(cell)
    elseif gate then
        siege:toggle_gate(gate)
    else
        is_dragging = true
        siege:plant_flag(cell)
    end
end

function love.mousemoved(x, y)
    if is_dragging then
        siege:plant_flag(siege.level:cell_at({x, y}))
    end
end

function love.mousereleased()
    is_dragging = false
end

function love.keypressed(key)
    if key == "escape" then
        love.event.quit()
    end
end

function love.update(seconds)
    -- After a pause, such as a drag of the window, the army does not leap.
    siege:update(math.min(seconds, 0.1))
end

function love.draw()
    view.draw(siege, love.timer.getTime())
end
