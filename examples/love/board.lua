-- Draws the table from the board model: its squares, the tiles and the typing cursor.
local Camera = require "camera"
local theme = require "theme"
local tiles = require "tiles"
local ui = require "ui"
local view = require "kumimoji.view"

local g = love.graphics
local board = {}

local LANDING_SECONDS, HINT_SECONDS = 0.22, 0.7
local ANGLES = {right = 0, down = math.pi / 2, left = math.pi, up = -math.pi / 2}

local function draw_squares(now)
   local width, height = Camera.box()
   local side = now.tile
   for y = now.y % side - side, height, side do
      for x = now.x % side - side, width, side do
         ui.box(theme.square, x + side * 0.05, Camera.TOP + y + side * 0.05, side * 0.9, side * 0.9,
            side > 24 and side * 0.14 or 0)
      end
   end
end

local function is_square(place, square)
   return place and place.row == square.row and place.col == square.col
end

-- A tile that the last move brought starts large, and settles. A hint's comes up from the rack.
local function draw_tile(match, square, landing)
   local x, y, side = match.camera:locate(square.row, square.col)
   local before = match.previous_grid
   if landing > 0 and not (before and before:at(square.row, square.col) == square.tile) then
      local extra = side * 0.4 * landing * landing
      x, y, side = x - extra / 2, y - extra, side + extra
      if match.is_hinted then y = y + (g.getHeight() - Camera.BOTTOM - y) * landing ^ 3 end
   end
   tiles.draw(match:face(square.tile), x, y, side, square.mark)
   if is_square(match.selected, square) then ui.box(theme.glow, x, y, side, side, side * 0.17) end
end

local function draw_cursor(match)
   local x, y, side = match.camera:locate(match.cursor.row, match.cursor.col)
   tiles.ring(x, y, side)
   if match:tile_at(match.cursor) then return end
   ui.box(theme.glow, x, y, side, side, side * 0.17)
   g.push()
   g.translate(x + side / 2, y + side / 2)
   g.rotate(ANGLES[view.typing_way(match.direction, match.camera.turn).name])
   g.setColor(theme.accent)
   g.line(-side * 0.07, -side * 0.15, side * 0.09, 0, -side * 0.07, side * 0.15)
   g.pop()
end

function board.draw(match)
   draw_squares(match.camera.view)
   local seconds = match.is_hinted and HINT_SECONDS or LANDING_SECONDS
   local landing = 1 - (love.timer.getTime() - match.changed_at) / seconds
   for _, square in ipairs(match.model.squares) do
      if square and not is_square(match.carried, square) then draw_tile(match, square, landing) end
   end
   if match:is_mine() then draw_cursor(match) end
end

return board
