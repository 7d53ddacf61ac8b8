-- Runs the example with a scenario as its player. Every frame counts as a tenth of a second, so
-- that no result depends on the machine's speed. The slowest frame is printed, and never judged.
dofile(love.filesystem.getSource() .. "/../../examples/love/main.lua")

local MOST_FRAMES = 5000
local name = assert(os.getenv("SCENARIO"))
local scenario =
   coroutine.create(require("scenarios")[name] or require("more_scenarios")[name])
local frames, spent, slowest = 0, {play = 0, draw = 0}, {play = 0, draw = 0}

-- A frame's time is that of the game's own callbacks. Drawing is apart, as Xvfb has no GPU.
for _, callback in ipairs {
   "update", "draw", "mousepressed", "mousemoved", "mousereleased", "keypressed", "textinput",
} do
   local run, part = love[callback], callback == "draw" and "draw" or "play"
   love[callback] = function(...)
      local began = love.timer.getTime()
      run(...)
      spent[part] = spent[part] + love.timer.getTime() - began
   end
end
local load, update = love.load, love.update

-- A phone's size, if PHONE is set.
function love.load()
   if os.getenv("PHONE") then love.window.setMode(390, 844, {vsync = 0}) end
   love.math.setRandomSeed(1)
   load()
end

function love.errorhandler(message)
   io.stderr:write(debug.traceback(name .. ": " .. tostring(message)), "\n")
   os.exit(1)
end

function love.update()
   for part, seconds in pairs(spent) do
      slowest[part], spent[part] = frames > 2 and math.max(slowest[part], seconds) or 0, 0
   end
   update(0.1)
   frames = frames + 1
   assert(frames < MOST_FRAMES, "the scenario does not end")
   if frames == 1 or coroutine.status(scenario) == "dead" then return end
   local ok, problem = coroutine.resume(scenario)
   if not ok then error(debug.traceback(scenario, problem), 0) end
   if coroutine.status(scenario) == "dead" then
      print(("ok %s: %d frames, at worst %.1f ms of play and %.1f ms of drawing"):format(
         name, frames, slowest.play * 1000, slowest.draw * 1000))
      love.event.quit()
   end
end
