-- The hand, under the table. Tiles shrink and wrap when there are many.
local Camera = require "camera"
local theme = require "theme"
local tiles = require "tiles"
local ui = require "ui"

local rack = {}

local HEIGHT, LARGEST, MARGIN = 80, 68, 20

local function top()
   return love.graphics.getHeight() - Camera.BOTTOM + 12
end

-- The corner and side of the tile at a position in a hand of `count`.
function rack.locate(at, count)
   local width = love.graphics.getWidth()
   local room = width - 3 * MARGIN
   local fitting = room / 36 -- tiles that a finger can still pick from one row
   local rows = count <= fitting and 1 or count <= 3 * fitting and 2 or 3
   local cols = math.ceil(count / rows)
   local side = math.floor(math.min(LARGEST, room / cols, (HEIGHT - 4) / rows))
   local x = (width - cols * side) / 2 + (at - 1) % cols * side
   return x, top() + (HEIGHT - rows * side) / 2 + math.floor((at - 1) / cols) * side, side
end

function rack.contains(y)
   return y >= top() - 12 and y < top() + HEIGHT
end

function rack.place_at(match, px, py)
   for at = 1, #match.hand do
      local x, y, side = rack.locate(at, #match.hand)
      if px >= x and px < x + side and py >= y and py < y + side then return {at = at} end
   end
end

function rack.draw(match, empty_text)
   local width = love.graphics.getWidth()
   ui.box(theme.well, MARGIN, top(), width - 2 * MARGIN, HEIGHT, 14)
   if #match.hand == 0 then
      ui.text(empty_text, 0, top() + HEIGHT / 2, width, {colour = theme.faint})
   end
   for at, tile in ipairs(match.hand) do
      local x, y, side = rack.locate(at, #match.hand)
      local selected = match.selected and match.selected.at == at
      if selected then y = y - 7 end
      if not (match.carried and match.carried.at == at) then
         tiles.draw(match:face(tile), x, y, side)
         if selected then tiles.ring(x, y, side) end
      end
   end
end

return rack
