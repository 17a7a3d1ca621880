-- Turns the runtime's errors into Lua's.
local ffi = require("ffi")
local C = require("navkiln.library")

local errors = {}

local own_source = debug.getinfo(1, "S").source

local codes = {}
for code in ("unknown_name invalid_argument cannot_read damaged unsupported out_of_memory"):gmatch("%S+") do
    codes[C["NAVKILN_" .. code:upper()]] = code
end

---Raises an error at the game's own line.
---@param message string
---@param code? string
function errors.raise(message, code)
    local depth = 1
    while (debug.getinfo(depth, "S") or {}).source == own_source do
        depth = depth + 1
    end
    error(("navkiln: %s [%s]"):format(message, code or "invalid_argument"), depth)
end

---Raises if the status is an error. Otherwise tells whether it is NAVKILN_OK, and not some other answer.
---@param status integer
---@return boolean
function errors.check(status)
    if status < 0 then
        errors.raise(ffi.string(C.navkiln_error_message()), codes[status] or tostring(status))
    end
    return status == C.NAVKILN_OK
end

return errors
