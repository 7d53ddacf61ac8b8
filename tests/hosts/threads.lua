-- Run on several threads at once, which race to ready the built-in lists and must all agree.
local show = require "tests.lua.show"

local results = {}
for round = 1, 3 do
    for name, call in pairs(require "tests.lua.calls") do
        results[#results + 1] = round .. name .. show(call())
    end
end
table.sort(results)
return table.concat(results, "\n")
