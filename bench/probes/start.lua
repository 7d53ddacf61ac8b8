-- Usage: start.lua LEXICON. Prints the CPU ms and peak bytes that loading and one deal add.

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
assert(require("kumimoji").generate(1, {lexicon = arg[1]}))
local elapsed = os.clock() - start
print(elapsed * 1000, resident > 0 and status_bytes("VmHWM") - resident or -1)
