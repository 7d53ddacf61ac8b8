-- Usage: calls.lua SETUP CALL SECONDS. Prints the CPU ms of a call for each input, which
-- ends with NUL.
local km = require "kumimoji"

local source = ([[
local km, item, count = ...
%s
local start = os.clock()
for _ = 1, count do local _ = %s end
return os.clock() - start
]]):format(arg[1], arg[2])
local timer = assert((rawget(_G, "loadstring") or load)(source))

for item in io.read("*a"):gmatch("(%Z*)%z") do
   local count = 1
   local elapsed = timer(km, item, count)
   while elapsed < tonumber(arg[3]) do
      count = count * 2
      elapsed = timer(km, item, count)
   end
   print(elapsed / count * 1000)
end
