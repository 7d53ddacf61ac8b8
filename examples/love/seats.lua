-- The other seats' tables in small: down the side, or along the top on a phone.
local Camera = require "camera"
local strings = require "strings"
local theme = require "theme"
local ui = require "ui"

local seats = {}

local function draw_table(model, x, y, w, h)
   local bounds = model.bounds
   if not bounds then return end
   local cols, rows = bounds.right - bounds.left + 1, bounds.bottom - bounds.top + 1
   local side = math.min(16, w / cols, h / rows)
   x, y = x + (w - side * cols) / 2, y + (h - side * rows) / 2
   for _, cell in ipairs(model.cells) do
      local left, top = x + (cell.col - bounds.left) * side, y + (cell.row - bounds.top) * side
      ui.box(theme.tile_edge, left, top, side * 0.9, side * 0.9, 0)
      if side >= 11 then
         ui.text(cell.glyph, left - 4, top + side * 0.45, side + 8,
            {size = 9, colour = theme.tile_ink})
      end
   end
end

local function model_of(match, player)
   local cells = {}
   for index, cell in ipairs(player.grid:cells()) do
      cells[index] = {row = cell.row, col = cell.col, glyph = match:face(cell.tile).capital}
   end
   return {cells = cells, bounds = player.grid.bounds}
end

local function draw_seat(match, seat, x, y, w, h)
   local player, moving = match.players[seat], seat == match.seat
   match.rival_models[seat] = match.rival_models[seat] or model_of(match, player)
   ui.panel(x, y, w, h, 12)
   if moving then ui.outline(theme.accent, x, y, w, h, 12) end
   ui.text(("%s · %d"):format(strings.standing(player), player.hand_count), x, y + 14, w,
      {size = 11, bold = true, colour = moving and theme.accent or theme.ink})
   draw_table(match.rival_models[seat], x + 6, y + 28, w - 12, h - 34)
end

function seats.draw(match)
   local width, height = Camera.box()
   local count = #match.players - 1
   match.rival_models = match.rival_models or {}
   for index = 0, count - 1 do
      if ui.is_phone() then
         local pitch = math.min(150, (width - 8) / count)
         draw_seat(match, index + 2, 8 + index * pitch, Camera.TOP + 8, pitch - 8, 96)
      else
         local pitch = math.min(200, (height - 60) / count)
         draw_seat(match, index + 2, 16, Camera.TOP + 12 + index * pitch, 190, pitch - 10)
      end
   end
end

return seats
