-- The game's rules: an army marches on a flag, past gates and barricades. All that uses Navkiln is here.
local navkiln = require("navkiln")

---@class Siege
---@field level navkiln.Level
---@field query navkiln.Query
---@field crowd navkiln.Crowd
---@field field navkiln.Field
---@field flag navkiln.Cell
---@field camps navkiln.Marker[]
---@field routes {cost: number, points: navkiln.Point[]}[] From each camp that has a way to the flag.
---@field barricades table<string, {cell: navkiln.Cell, ground: string}>
---@field moods table<integer, navkiln.Event?> What last happened to each soldier.
local Siege = {cell_size = 24, soldiers_in_camp = 40}
Siege.__index = Siege

---@return Siege
function Siege.new()
    local level = navkiln.open("bastion.nav", {cell_size = Siege.cell_size})
    local self = setmetatable({level = level, query = level:query(), crowd = level:crowd(), barricades = {}}, Siege)
    self.camps = {level:marker("start"), level:marker("north-wave"), level:marker("south-wave")}
    for seed = 1, Siege.soldiers_in_camp do
        for _, camp in ipairs(self.camps) do
            local position = level:centre_of(assert(self.query:random_cell(camp.cell, 5, seed)))
            self.crowd:add(position, {radius = 6, speed = 70 + seed / 2})
        end
    end
    self:plant_flag(level:marker("exit").cell)
    return self
end

---One field leads the whole army, however large.
---@param cell navkiln.Cell
function Siege:plant_flag(cell)
    local flag = self.query:nearest_standable(cell, 4)
    if not flag or (self.flag and flag.x == self.flag.x and flag.y == self.flag.y) then
        return
    end
    if self.field then
        self.field:close()
    end
    self.flag, self.field, self.moods = flag, self.query:build_field({flag}), {}
    for id in self.crowd:units() do
        self.crowd:follow_field(id, self.field)
    end
    self:find_routes()
end

function Siege:find_routes()
    self.routes = {}
    for _, camp in ipairs(self.camps) do
        local sample = self.field:sample_cell(camp.cell)
        local route = {cost = sample.cost, points = {camp.position}}
        while sample.move == "step" or sample.move == "take_link" do
            table.insert(route.points, self.level:centre_of(sample.next))
            sample = self.field:sample_cell(sample.next)
        end
        if sample.move == "arrived" then
            table.insert(self.routes, route)
        end
    end
end

function Siege:take_up_change()
    self.field:repair()
    self:find_routes()
end

---@param cell navkiln.Cell
---@return string?
function Siege:gate_at(cell)
    for _, name in ipairs(self.level:names("door")) do
        for _, own in ipairs(self.level:door(name).cells) do
            if own.x == cell.x and own.y == cell.y then
                return name
            end
        end
    end
end

---@param name string
function Siege:toggle_gate(name)
    self.level:set_door(name, not self.level:door(name).closed)
    self:take_up_change()
end

---@param cell navkiln.Cell
function Siege:toggle_barricade(cell)
    local key = cell.x .. "," .. cell.y
    local standing = self.barricades[key]
    if standing then
        self.level:set_cells({cell}, standing.ground)
        self.barricades[key] = nil
    elseif self.query:cost_at(cell) < math.huge and not self:gate_at(cell) then
        self.barricades[key] = {cell = cell, ground = assert(self.level:terrain_at(cell))}
        self.level:set_cells({cell}, "obstacle")
    end
    self:take_up_change()
end

---@param seconds number
function Siege:update(seconds)
    self.crowd:step(seconds)
    for id, event in self.crowd:events() do
        self.moods[id] = event
    end
    for id, x, y in self.crowd:units() do
        -- A stranded soldier goes on by itself when a way opens.
        if self.moods[id] == "stranded" and self.field:sample_point({x, y}).move ~= "stranded" then
            self.moods[id] = nil
        end
    end
end

---@param mood navkiln.Event
---@return integer
function Siege:count(mood)
    local count = 0
    for _, own in pairs(self.moods) do
        count = count + (own == mood and 1 or 0)
    end
    return count
end

return Siege
