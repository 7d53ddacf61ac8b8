-- Usage: start.lua LEXICON [TILES].
-- Prints the CPU ms and peak bytes that loading and one deal add, or loading and solving TILES.

-- Only Linux has this file; elsewhere the answer is negative.
local function status_bytes(field)
   local status = io.open("/proc/self/status")
   if not status then return -1 end
   local kilobytes = status:read("*a"):match(field .. ":%s*(%d+)")
   status:close()
   return kilobytes * 1024
end

local resident = status_bytes("VmRSS")
local start = os.clock()
local km = require "kumimoji"
if arg[2] then
   assert(km.judge(km.solve(arg[2], {lexicon = arg[1]}).grid).sound)
else
   assert(km.generate(1, {lexicon = arg[1]}))
end
local elapsed = os.clock() - start
print(elapsed * 1000, resident > 0 and status_bytes("VmHWM") - resident or -1)
