-- Usage: build.lua words|file PATH.
-- Prints the CPU ms and peak bytes that building a lexicon adds, and the number of its words.
local km = require "kumimoji"

-- Only Linux has this file; elsewhere the answer is negative.
local function status_bytes(field)
   local status = io.open("/proc/self/status")
   if not status then return -1 end
   local kilobytes = status:read("*a"):match(field .. ":%s*(%d+)")
   status:close()
   return kilobytes * 1024
end

local source, path = arg[1], arg[2]
local input = path
if source == "words" then
   input = {}
   for word in io.lines(path) do input[#input + 1] = word end
end
local resident = status_bytes("VmRSS")
local start = os.clock()
local lexicon = assert((source == "words" and km.Lexicon or km.Lexicon.from_file)(input))
local elapsed = os.clock() - start
print(elapsed * 1000, resident > 0 and status_bytes("VmHWM") - resident or -1, #lexicon)
