-- What the three games share in play: a record, a clock, a count of hints, and a message.
local strings = require "strings"

local Session = {}
Session.__index = Session

local MESSAGE_SECONDS = 4

function Session:extend()
   local class = setmetatable({}, self)
   class.__index = class
   return class
end

function Session.open(class, record, notes)
   return setmetatable({
      record = record, is_unsaved = true, level = tonumber(notes.level), kind = notes.kind,
      elapsed_ms = tonumber(notes.elapsed_ms) or 0, hints = tonumber(notes.hints) or 0,
   }, class)
end

function Session:notes()
   local elapsed_ms = math.floor(self.elapsed_ms)
   return {level = self.level, kind = self.kind, elapsed_ms = elapsed_ms, hints = self.hints}
end

function Session:say(key, values)
   self.message, self.message_left = strings.get(key, values), MESSAGE_SECONDS
end

function Session:update(dt)
   if not self:is_over() then self.elapsed_ms = self.elapsed_ms + dt * 1000 end
   if not self.message then return end
   self.message_left = self.message_left - dt
   if self.message_left <= 0 then self.message = nil end
end

return Session
