-- The main.lua of a .love file, which has the library beside it.
require("fail_fast")
local level = require("lib.navkiln").open("bastion.nav")
assert(level:query():find_path(level:marker("start").cell, level:marker("exit").cell))
love.event.quit()
