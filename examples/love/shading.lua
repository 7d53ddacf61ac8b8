-- A nonogram: tap or drag to fill or to mark, with each number struck out as it is settled.
local Puzzle = require "puzzle"
local nonogram = require("kumimoji").nonogram
local pictures = require "pictures"
local strings = require "strings"
local theme = require "theme"
local ui = require "ui"

local g = love.graphics
local Shading = Puzzle:extend()
Shading.LEVELS = #pictures + 24

local CLUE = 0.62 -- the room for a number, in cells
local STATE_OF = {fill = "#", mark = "."}

-- The pictures come first, and then generated puzzles.
function Shading.start(level)
   if not pictures[level] then
      local difficulty = ({"easy", "medium", "hard"})[level % 3 + 1]
      local width = level > #pictures + 12 and 15 or 10
      return assert(nonogram.generate(level, {width = width, difficulty = difficulty})):start()
   end
   local rows = {}
   for row in pictures[level].rows:gmatch("%S+") do rows[#rows + 1] = row end
   return assert(nonogram.Puzzle.from_picture(rows, {repair = "givens"})):start()
end

local function longest(clues)
   local most = 1
   for _, clue in ipairs(clues) do most = math.max(most, #clue) end
   return most
end

function Shading:read()
   local puzzle = self.game.puzzle
   self.rows, self.columns, self.mode = puzzle.rows, puzzle.columns, self.mode or "fill"
   self.cells, self.done = self.game.cells, self.game.runs_done
end

function Shading:figures()
   return {{"mistakes", self.game.mistakes}}
end

function Shading:status()
   return strings.get("shading_" .. self.mode)
end

function Shading:title()
   return pictures[self.level] and strings.get("picture_" .. pictures[self.level].name)
end

function Shading:tools()
   local function mode(id)
      return {id = id, primary = self.mode == id, run = function() self.mode = id end}
   end
   return {mode("fill"), mode("mark")}
end

function Shading:fit(x, y, w, h)
   local left, top = longest(self.rows) * CLUE, longest(self.columns) * CLUE
   local across, down = left + #self.columns, top + #self.rows
   self.side = math.floor(math.min(48, w / across, h / down))
   self.x = math.floor(x + (w - across * self.side) / 2 + left * self.side)
   self.y = math.floor(y + (h - down * self.side) / 2 + top * self.side)
end

function Shading:centre(row, col)
   return self.x + (col + 0.5) * self.side, self.y + (row + 0.5) * self.side
end

local function cell_under(self, x, y)
   return math.floor((y - self.y) / self.side), math.floor((x - self.x) / self.side)
end

-- The right button marks. A press on a cell that is so already clears instead.
function Shading:pressed(x, y, button)
   local row, col = cell_under(self, x, y)
   if not (self.rows[row + 1] and self.columns[col + 1]) then return end
   local action = button == 2 and "mark" or self.mode
   if self.cells[row + 1]:sub(col + 1, col + 1) == STATE_OF[action] then action = "clear" end
   self.drag = {action = action, row = row, col = col, to_row = row, to_col = col}
end

-- A drag keeps to the row or the column in which it has gone further.
function Shading:moved(x, y)
   local drag, row, col = self.drag, cell_under(self, x, y)
   if not drag then return end
   local is_down = math.abs(row - drag.row) > math.abs(col - drag.col)
   drag.to_row = is_down and math.max(0, math.min(row, #self.rows - 1)) or drag.row
   drag.to_col = is_down and drag.col or math.max(0, math.min(col, #self.columns - 1))
end

function Shading:released()
   local drag = self.drag
   self.drag = nil
   if drag then self:play("drag", drag.action, drag.row, drag.col, drag.to_row, drag.to_col) end
end

function Shading:cancel()
   self.drag = nil
end

local function draw_number(self, number, is_done, x, y)
   local size = math.max(9, math.floor(self.side * 0.42))
   ui.text(tostring(number), x - 20, y, 40, {size = size, colour = is_done and theme.faint or nil})
   if not is_done then return end
   g.setLineWidth(1.5)
   g.line(x - size * 0.5, y + size * 0.35, x + size * 0.5, y - size * 0.35)
end

local function draw_clues(self)
   for row, clue in ipairs(self.rows) do
      for at, number in ipairs(clue) do
         local x, y = self:centre(row - 1, -0.5 - (#clue - at + 0.5) * CLUE)
         draw_number(self, number, self.done.rows[row][at], x, y)
      end
   end
   for col, clue in ipairs(self.columns) do
      for at, number in ipairs(clue) do
         local x, y = self:centre(-0.5 - (#clue - at + 0.5) * CLUE, col - 1)
         draw_number(self, number, self.done.columns[col][at], x, y)
      end
   end
end

-- A wider gap after every fifth cell helps the counting.
local function draw_cell(self, row, col, state)
   local side, x, y = self.side, self:centre(row, col)
   local w, h = side - (col % 5 == 4 and 3 or 1), side - (row % 5 == 4 and 3 or 1)
   ui.box(state == "#" and theme.accent or theme.panel, x - side / 2, y - side / 2, w, h, 2)
   if state ~= "." or self:is_over() then return end
   local arm = side * 0.16
   g.setColor(theme.faint)
   g.setLineWidth(1.5)
   g.line(x - arm, y - arm, x + arm, y + arm)
   g.line(x - arm, y + arm, x + arm, y - arm)
end

local function outline(self, colour, row, col, to_row, to_col)
   local x, y = self:centre(math.min(row, to_row) - 0.5, math.min(col, to_col) - 0.5)
   local cols, rows = math.abs(to_col - col) + 1, math.abs(to_row - row) + 1
   ui.outline(colour, x, y, cols * self.side, rows * self.side, 3)
end

function Shading:draw()
   local drag = self.drag
   draw_clues(self)
   for row, cells in ipairs(self.cells) do
      for col = 1, #cells do draw_cell(self, row - 1, col - 1, cells:sub(col, col)) end
   end
   for _, cell in ipairs(self.advice and self.advice.cells or {}) do
      outline(self, theme.seal, cell.row, cell.col, cell.row, cell.col)
   end
   if drag then outline(self, theme.good, drag.row, drag.col, drag.to_row, drag.to_col) end
end

return Shading
