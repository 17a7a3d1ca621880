-- The header's constants, which are strings in Lua.
local C = require("navkiln.library")

---@alias navkiln.Topology "square4"|"square8"|"hex_odd_r"|"hex_even_r"|"hex_odd_q"|"hex_even_q"
---@alias navkiln.Corners "never"|"one"|"always"
---@alias navkiln.ArtKind "object_layer"|"tile_layer"|"tileset"
---@alias navkiln.EntryKind "level"|"terrain"|"agent"|"marker"|"door"|"link"|"field"|"route"|"portal"|navkiln.ArtKind
---@alias navkiln.Move "step"|"take_link"|"arrived"|"stranded"
---@alias navkiln.Heuristic "tightest"|"zero"|"manhattan"|"octile"|"euclidean"|"chebyshev"|"hex"
---@alias navkiln.Method "exact"|"weighted"|"hierarchy"|"waypoints"|"mesh"
---@alias navkiln.Fence "no_fence"|"bars_leaving"|"bars_entering"|"bars_both"
---@alias navkiln.Event "arrived"|"stranded"|"entered_link"|"left_link"

---@class navkiln.Enum
---@field values table<string, integer>
---@field names table<integer, any>
---@field listed string For messages.

---@param prefix string
---@param words string
---@return navkiln.Enum
local function enum(prefix, words)
    local made = {values = {}, names = {}, listed = words:gsub(" ", ", ")}
    for name in words:gmatch("%S+") do
        local value = C["NAVKILN_" .. prefix .. name:upper()]
        made.values[name], made.names[value] = value, name
    end
    return made
end

return {
    topology = enum("", "square4 square8 hex_odd_r hex_even_r hex_odd_q hex_even_q"),
    corners = enum("CORNERS_", "never one always"),
    entry = enum("", "level terrain agent marker door link field route portal object_layer tile_layer tileset"),
    marker = enum("", "point spawn goal key"),
    reach = enum("REACH_", "inside beside none"),
    move = enum("", "step take_link arrived stranded"),
    heuristic = enum("", "tightest zero manhattan octile euclidean chebyshev hex"),
    method = enum("", "exact weighted hierarchy waypoints mesh"),
    fence = enum("", "no_fence bars_leaving bars_entering bars_both"),
    avoidance = enum("", "separation orca"),
    event = enum("UNIT_", "arrived stranded entered_link left_link"),
    portal = enum("PORTAL_", "optional forced anywhere"),
}
