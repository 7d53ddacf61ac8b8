-- A nonogram or a Tsunagi board in play. Each kind adds `read`, `draw`, its pointer and its tools.
local Lens = require "lens"
local Session = require "session"
local strings = require "strings"

local Puzzle = Session:extend()

function Puzzle.new(class, record, notes)
   local self = Session.open(class, record, notes)
   self.level, self.game, self.camera = self.level or 1, record.position, Lens.new()
   self:read()
   return self
end

function Puzzle:is_over()
   return self.game.solved
end

-- A move that the rules refuse is a slip of the finger, and needs no message.
function Puzzle:play(...)
   local record = not self:is_over() and self.record:apply(...)
   if not record then return false end
   self.record, self.game, self.advice, self.is_unsaved = record, record.position, nil, true
   self:read()
   return true
end

-- The first press explains a step, and the second makes it.
function Puzzle:advise()
   if self.advice then
      for _, move in ipairs(self.advice.moves) do self:play(move) end
      return
   end
   self.advice = self.game:advice {locale = strings.locale}
   if not self.advice then return self:say("hint_none") end
   self.hints, self.is_unsaved = self.hints + 1, true
end

return Puzzle
