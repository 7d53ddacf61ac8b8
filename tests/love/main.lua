-- Runs the example with a scenario as its player. Every frame counts as a tenth of a second, so
-- that no result depends on the machine's speed.
dofile(love.filesystem.getSource() .. "/../../examples/love/main.lua")

local MOST_FRAMES = 5000
local name = assert(os.getenv("SCENARIO"))
local scenario = coroutine.create(require("scenarios")[name])
local update, frames = love.update, 0

function love.errorhandler(message)
   io.stderr:write(debug.traceback(name .. ": " .. tostring(message)), "\n")
   os.exit(1)
end

function love.update()
   update(0.1)
   frames = frames + 1
   assert(frames < MOST_FRAMES, "the scenario does not end")
   if frames == 1 or coroutine.status(scenario) == "dead" then return end
   local ok, problem = coroutine.resume(scenario)
   if not ok then error(debug.traceback(scenario, problem), 0) end
   if coroutine.status(scenario) == "dead" then
      print("ok " .. name)
      love.event.quit()
   end
end
