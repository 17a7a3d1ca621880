-- Finds and loads the runtime's shared library.
local has_ffi, ffi = pcall(require, "ffi")
if not has_ffi then
    error("navkiln: this module needs LuaJIT, for its FFI", 0)
end

local file_names = {Windows = "navkiln-runtime.dll", OSX = "libnavkiln-runtime.dylib"}
local file_name = file_names[ffi.os] or "libnavkiln-runtime.so"

---Beside this module first, and last wherever the system looks.
---@return string[]
local function places()
    local module_path = debug.getinfo(1, "S").source:match("^@(.*)") or ""
    local folder = module_path:match("^.*[/\\]") or ""
    local love = rawget(_G, "love")
    local game = love and love.filesystem and love.filesystem.getRealDirectory(module_path)
    if not game then
        return {(folder == "" and "./" or folder) .. file_name, file_name}
    end
    -- LÖVE names a module from the game's root. No library loads from inside a .love file, so look beside that too.
    local beside_game = love.filesystem.getSourceBaseDirectory()
    return {game .. "/" .. folder .. file_name, beside_game .. "/" .. file_name, file_name}
end

-- Declarations outlive a module that is reloaded, and may not be repeated.
if not pcall(ffi.typeof, "navkiln_level*") then
    ffi.cdef(require("navkiln.declarations"))
end

local failures = {}
for _, path in ipairs(places()) do
    local is_loaded, library = pcall(ffi.load, path)
    if is_loaded then
        return library --[[@as table<string, any>]]
    end
    failures[#failures + 1] = "\n\t" .. tostring(library)
end
error("navkiln: cannot load " .. file_name .. "; put it beside navkiln.lua" .. table.concat(failures), 0)
