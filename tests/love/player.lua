-- A player who reads the game's state, but changes it only through LÖVE's event queue.
local app = require "app"
local rack = require "rack"
local ui = require "ui"

local player = {}
local push = love.event.push

function player.wait(frames)
   for _ = 1, frames or 1 do coroutine.yield() end
end

function player.settle()
   while app.match and app.match.camera.view ~= app.match.camera.target do player.wait() end
end

function player.click(x, y, button)
   push("mousepressed", x, y, button or 1)
   push("mousereleased", x, y, button or 1)
   player.wait()
end

function player.press(id)
   player.wait()
   local button = assert(ui.find(id), "no button " .. id)
   local width, height = love.graphics.getDimensions()
   assert(button.x >= 0 and button.x + button.w <= width and button.y + button.h <= height, id)
   player.click(button.x + button.w / 2, button.y + button.h / 2)
end

function player.key(key, modifier)
   if modifier then push("keypressed", modifier) end
   push("keypressed", key)
   push("keyreleased", key)
   if modifier then push("keyreleased", modifier) end
   player.wait()
end

function player.type(text)
   push("textinput", text)
   player.wait()
end

-- The middle of a place: {at =} in the hand, or {row =, col =} on the table.
function player.point(place)
   player.settle()
   local x, y, side
   if place.at then
      x, y, side = rack.locate(place.at, #app.match.hand)
   else
      x, y, side = app.match.camera:locate(place.row, place.col)
   end
   return x + side / 2, y + side / 2
end

function player.drag(from, to_x, to_y, held_frames)
   local x, y = player.point(from)
   push("mousepressed", x, y, 1)
   push("mousemoved", to_x, to_y, to_x - x, to_y - y)
   player.wait(held_frames or 0)
   push("mousereleased", to_x, to_y, 1)
   player.wait()
end

-- Walks the cursor to a square with the arrow keys, on a table that is not turned.
function player.go_to(square)
   local cursor = app.match.cursor
   for _ = cursor.row + 1, square.row do push("keypressed", "down") end
   for _ = square.row + 1, cursor.row do push("keypressed", "up") end
   for _ = cursor.col + 1, square.col do push("keypressed", "right") end
   for _ = square.col + 1, cursor.col do push("keypressed", "left") end
   player.wait()
end

-- With SCREENSHOTS set to a folder, saves the screen there in both themes.
function player.shoot(name)
   local folder = os.getenv("SCREENSHOTS")
   if not folder then return end
   player.settle()
   love.timer.sleep(0.3)
   for _ = 1, 2 do
      local path =
         ("%s/%s-%s-%d.png"):format(folder, name, app.options.theme, love.graphics.getWidth())
      love.graphics.captureScreenshot(function(image)
         local file = assert(io.open(path, "wb"))
         file:write(image:encode("png"):getString())
         file:close()
      end)
      player.key("f2")
   end
end

return player
