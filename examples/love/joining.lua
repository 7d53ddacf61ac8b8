-- A level of Tsunagi's ladder, and the finger that draws on it.
local Puzzle = require "puzzle"
local joining_art = require "joining_art"
local strings = require "strings"
local tsunagi = require("kumimoji").tsunagi

local Joining = Puzzle:extend()
Joining.LEVELS = 96
Joining.draw = joining_art.draw

local LADDER = assert(tsunagi.ladder(1, {count = Joining.LEVELS})) -- too slow for a frame

function Joining.start(level)
   return LADDER[level].board:start()
end

-- The cells that are on the board, and the box round them, with a margin for lines that wrap.
local function survey(board)
   local cells, box = {}, {left = math.huge, top = math.huge, right = 0, bottom = 0}
   local margin, blocked = board.wrap and 1 or 0.6, {}
   for _, cell in ipairs(board.blocked) do blocked[cell.row * board.size + cell.col] = true end
   for at = 0, board.size ^ 2 - 1 do
      local centre = board:centre(math.floor(at / board.size), at % board.size)
      if board:cell_at(centre.x, centre.y) then
         cells[#cells + 1] = {centre = centre, is_blocked = blocked[at]}
         box.left = math.min(box.left, centre.x - margin)
         box.right = math.max(box.right, centre.x + margin)
         box.top = math.min(box.top, centre.y - margin)
         box.bottom = math.max(box.bottom, centre.y + margin)
      end
   end
   return cells, box
end

function Joining:read()
   self.board, self.segments = self.game.board, self.game.lines:segments()
   if not self.box then self.cells, self.box = survey(self.board) end
end

function Joining:figures()
   local game, left = self.game, self.game.strokes_left
   local figures = {left and {"strokes_left", left} or {"strokes", game.strokes}}
   if game.next_explosion then figures[2] = {"next_explosion", game.next_explosion} end
   return figures
end

function Joining:status()
   if self.game.spent then return strings.get("spent") end
   local lessons = {}
   for index, twist in ipairs(self.board.twists) do
      lessons[index] = strings.get("twist_" .. twist)
   end
   return #lessons > 0 and table.concat(lessons, " ") or strings.get("joining")
end

function Joining.title() end

function Joining:tools()
   local function move(id)
      return {id = id, dim = not self.game:can(id), run = function() self:play(id) end}
   end
   return {move("undo"), move("restart")}
end

function Joining:fit(x, y, w, h)
   local box = self.box
   self.side = math.min(84, w / (box.right - box.left), h / (box.bottom - box.top))
   self.x = x + w / 2 - (box.left + box.right) / 2 * self.side
   self.y = y + h / 2 - (box.top + box.bottom) / 2 * self.side
end

function Joining:on_screen(point)
   return self.x + point.x * self.side, self.y + point.y * self.side
end

function Joining:centre(row, col)
   return self:on_screen(self.board:centre(row, col))
end

local function cell_under(self, x, y, beyond)
   return self.board:cell_at((x - self.x) / self.side, (y - self.y) / self.side, {beyond = beyond})
end

function Joining:pressed(x, y)
   local cell = cell_under(self, x, y, false)
   self.finger = cell and self:play("press", cell.row, cell.col) and cell or nil
end

-- After a portal the finger may have to steer from off the board.
function Joining:moved(x, y)
   local cell, last = cell_under(self, x, y, true), self.finger
   if not (cell and last) or cell.row == last.row and cell.col == last.col then return end
   self.finger = cell
   self:play("drag_finger", cell.row, cell.col)
end

function Joining:released()
   self.finger = nil
   self:play("lift")
end

function Joining:cancel()
   self.finger = nil
   self:play("cancel")
end

return Joining
