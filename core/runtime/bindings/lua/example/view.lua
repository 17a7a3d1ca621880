-- Draws the siege over a picture of the level.
local Siege = require("siege")

local graphics = love.graphics
local cell_size = Siege.cell_size

local function colour(hex, alpha)
    return {math.floor(hex / 0x10000) / 255, math.floor(hex / 0x100) % 256 / 255, hex % 256 / 255, alpha or 1}
end

local ink, paper, gold, shade = colour(0x23202b), colour(0xf6efdd), colour(0xf5c542), colour(0x000000, 0.25)
local wood, dark_wood, steel = colour(0xb57b43), colour(0x5b3a1e), colour(0xdfe5ec)
local liveries = {colour(0xd8433b), colour(0x3873d9), colour(0x9a4fd0)}

local view = {}
local map, font

function view.load()
    map, font = graphics.newImage("bastion.png"), graphics.newFont(15)
end

local function draw_route(route, time)
    for index = 2, #route.points do
        local from, to = route.points[index - 1], route.points[index]
        local is_link = math.abs(to.x - from.x) + math.abs(to.y - from.y) > 2 * cell_size
        for part = time % 0.5, is_link and -1 or 0.999, 0.5 do
            local x, y = from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part
            graphics.setColor(shade)
            graphics.circle("fill", x, y, 3)
            graphics.setColor(1, 1, 1)
            graphics.circle("fill", x, y, 1.8)
        end
    end
end

local function draw_gate(gate)
    local first, last = gate.cells[1], gate.cells[#gate.cells]
    local x, y = first.x * cell_size, first.y * cell_size
    local width, height = (last.x + 1) * cell_size - x, (last.y + 1) * cell_size - y
    if gate.closed then
        graphics.setColor(wood)
        graphics.rectangle("fill", x, y, width, height, 3)
        graphics.setColor(dark_wood)
        for plank = 6, width - 1, 6 do
            graphics.rectangle("fill", x + plank, y, 1, height)
        end
        graphics.setColor(ink)
        for band = cell_size / 4, height, cell_size / 2 do
            graphics.rectangle("fill", x, y + band - 1, width, 3)
        end
    end
    graphics.setColor(gold)
    graphics.rectangle("line", x, y, width, height, 3)
end

local function draw_barricade(cell)
    local x, y = cell.x * cell_size, cell.y * cell_size
    graphics.setColor(dark_wood)
    graphics.rectangle("fill", x + 1, y + 1, 22, 22, 2)
    graphics.setColor(wood)
    graphics.rectangle("fill", x + 3, y + 3, 18, 18)
    graphics.setColor(dark_wood)
    graphics.line(x + 3, y + 3, x + 21, y + 21)
    graphics.line(x + 21, y + 3, x + 3, y + 21)
end

local function draw_soldier(id, x, y, velocity_x, velocity_y, time)
    local speed = math.sqrt(velocity_x ^ 2 + velocity_y ^ 2)
    local top = y - math.min(speed / 40, 1.5) * math.abs(math.sin(time * 9 + id))
    local spear = x + (velocity_x < -1 and -5.5 or 5.5)
    graphics.setColor(shade)
    graphics.ellipse("fill", x, y + 5, 6, 3)
    graphics.setColor(ink)
    graphics.circle("fill", x, top + 1, 5.5)
    graphics.circle("fill", x, top - 5, 4.2)
    graphics.rectangle("fill", spear - 0.6, top - 11, 1.2, 15)
    graphics.setColor(liveries[id % #liveries + 1])
    graphics.circle("fill", x, top + 1, 4.4)
    graphics.setColor(steel)
    graphics.circle("fill", x, top - 5, 3.1)
    graphics.polygon("fill", spear - 1.8, top - 10, spear + 1.8, top - 10, spear, top - 15)
end

local function draw_flag(point, time)
    local x, y, wave = point.x, point.y, 2 * math.sin(time * 5)
    graphics.setColor(gold)
    graphics.ellipse("line", x, y + 3, 11, 7)
    graphics.polygon("fill", x, y - 30, x + 22, y - 22 + wave, x, y - 14)
    graphics.setColor(ink)
    graphics.polygon("line", x, y - 30, x + 22, y - 22 + wave, x, y - 14)
    graphics.line(x, y + 3, x, y - 31)
end

---@param siege Siege
local function draw_status(siege)
    local top, width = map:getHeight(), map:getWidth()
    local arrived, stranded = siege:count("arrived"), siege:count("stranded")
    graphics.setColor(ink)
    graphics.rectangle("fill", 0, top, width, graphics.getHeight() - top)
    graphics.setColor(1, 1, 1)
    graphics.print({
        gold, "Click or drag", paper, " to move the flag      ",
        gold, "Click a gate", paper, " to shut or open it      ",
        gold, "Right-click", paper, " for a barricade",
    }, font, 16, top + 13)
    graphics.setColor(paper)
    local marching = siege.crowd:count() - arrived - stranded
    local tally = ("%d marching   %d arrived   %d shut out"):format(marching, arrived, stranded)
    graphics.printf(tally, font, 0, top + 13, width - 16, "right")
end

---@param siege Siege
---@param time number
function view.draw(siege, time)
    graphics.setLineWidth(2)
    graphics.setColor(1, 1, 1)
    graphics.draw(map)
    for _, route in ipairs(siege.routes) do
        draw_route(route, time)
    end
    for _, name in ipairs(siege.level:names("door")) do
        draw_gate(siege.level:door(name))
    end
    for _, barricade in pairs(siege.barricades) do
        draw_barricade(barricade.cell)
    end
    for id, x, y, velocity_x, velocity_y in siege.crowd:units() do
        draw_soldier(id, x, y, velocity_x, velocity_y, time)
    end
    draw_flag(siege.level:centre_of(siege.flag), time)
    draw_status(siege)
end

return view
