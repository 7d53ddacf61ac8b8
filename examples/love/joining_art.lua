-- Draws a Tsunagi board with all its twists. A pair has a letter as well as a colour.
local theme = require "theme"
local ui = require "ui"

local g = love.graphics
local art = {}

local LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

-- Hues a golden angle apart, so that neighbouring pairs differ most.
local function colour_of(pair)
   local function channel(shift) return 0.5 + 0.3 * math.cos(pair * 2.4 + shift) end
   return {channel(0), channel(2.1), channel(4.2)}
end

local function draw_cell(self, colour, x, y)
   local side = self.side
   if not self.board.hex then
      return ui.box(colour, x - side * 0.48, y - side * 0.48, side * 0.96, side * 0.96, side * 0.1)
   end
   g.push()
   g.translate(x, y)
   g.rotate(math.pi / 6)
   g.setColor(colour)
   g.circle("fill", 0, 0, side * 0.55, 6)
   g.pop()
end

local function draw_ground(self)
   for _, cell in ipairs(self.cells) do
      draw_cell(self, cell.is_blocked and theme.faint or theme.panel, self:on_screen(cell.centre))
   end
   for _, cell in ipairs(self.game.blasted) do
      draw_cell(self, theme.misspelt, self:centre(cell.row, cell.col))
   end
end

local function draw_walls(self)
   g.setColor(theme.ink)
   g.setLineWidth(self.side * 0.1)
   for _, wall in ipairs(self.board.walls) do
      local x, y = self:centre(wall[1].row, wall[1].col)
      local to_x, to_y = self:centre(wall[2].row, wall[2].col)
      local across, down = (to_x - x) / 2, (to_y - y) / 2
      g.line(x + across - down, y + down - across, x + across + down, y + down + across)
   end
end

local function draw_lines(self)
   g.setLineWidth(self.side * 0.3)
   for _, segment in ipairs(self.segments) do
      local last_x, last_y
      g.setColor(colour_of(segment.pair))
      for _, point in ipairs(segment.points) do
         local x, y = self:on_screen(point)
         g.circle("fill", x, y, self.side * 0.15)
         if last_x then g.line(last_x, last_y, x, y) end
         last_x, last_y = x, y
      end
   end
end

local function draw_disc(self, cell, radius, colour, label, ink)
   local x, y = self:centre(cell.row, cell.col)
   g.setColor(colour)
   g.circle("fill", x, y, self.side * radius)
   ui.text(label, x - 30, y, 60, {size = math.floor(self.side * radius), bold = true, colour = ink})
end

local function draw_marks(self)
   local board, side = self.board, self.side
   for _, cell in ipairs(board.bridges) do
      local x, y = self:centre(cell.row, cell.col)
      ui.outline(theme.ink, x - side * 0.27, y - side * 0.27, side * 0.54, side * 0.54, 3)
   end
   for number, portal in ipairs(board.portals) do
      for _, cell in ipairs(portal) do
         draw_disc(self, cell, 0.36, theme.ink, tostring(number), theme.panel)
      end
   end
   for _, cell in ipairs(board.waypoints) do
      local letter = LETTERS:sub(cell.pair, cell.pair):lower()
      draw_disc(self, cell, 0.24, colour_of(cell.pair), letter, theme.seal_ink)
   end
   for pair, stones in ipairs(board.ends) do
      for _, cell in ipairs(stones) do
         draw_disc(self, cell, 0.38, colour_of(pair), LETTERS:sub(pair, pair), theme.seal_ink)
      end
   end
end

function art.draw(self)
   draw_ground(self)
   draw_walls(self)
   draw_lines(self)
   draw_marks(self)
   for _, cell in ipairs(self.advice and self.advice.cells or {}) do
      local radius, x, y = self.side * 0.42, self:centre(cell.row, cell.col)
      ui.outline(theme.seal, x - radius, y - radius, 2 * radius, 2 * radius, radius)
   end
end

return art
