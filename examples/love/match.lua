-- One game in play, alone or against computers. A Game and a Party take the same moves, and both
-- are immutable, so undo is a list of earlier positions.
local Camera = require "camera"
local km = require "kumimoji"
local strings = require "strings"
local view = require "kumimoji.view"

local Match = {}
Match.__index = Match

local PERSON = 1
local MESSAGE_SECONDS = 4
-- These show new tiles or pass the turn, so there is no going back.
local FINAL = {draw = true, trade = true, end_turn = true, resign = true}

-- A game alone comes with the time on its clock; a party has no clock.
function Match.new(position, elapsed_ms)
   local self = setmetatable({
      is_party = elapsed_ms == nil,
      elapsed_ms = elapsed_ms or 0,
      history = {},
      faces = {},
      cursor = {row = 0, col = 0},
      direction = "across",
      camera = Camera.new(),
   }, Match)
   self:show(position)
   self.camera:fit()
   return self
end

-- Reads once a move what every frame draws, since each read of a list makes a new table.
function Match:show(position)
   local seat = self.is_party and position.turn or PERSON
   local changed_seat = seat ~= self.seat
   self.position, self.seat, self.selected = position, seat, nil
   self.players = self.is_party and position.players or nil
   self.hand, self.verdict = position.hand, position.verdict
   self.previous_grid, self.grid = self.grid, position.grid
   self.model = view.board_model(self.grid, self.verdict)
   self.changed_at = love.timer.getTime()
   self.camera:follow(self.grid)
   if changed_seat then self.camera:fit() end
end

function Match:is_over()
   if self.is_party then return self.position.over end
   return self.position.finished
end

function Match:is_mine()
   return self.seat == PERSON and not self:is_over()
end

function Match:say(key, values)
   self.message, self.message_left = strings.get(key, values), MESSAGE_SECONDS
end

function Match:face(tile)
   self.faces[tile] = self.faces[tile] or view.face(tile, {lexicon = self.position.lexicon})
   return self.faces[tile]
end

function Match:advance(position)
   self.history[#self.history + 1] = self.position
   self.message = nil
   self:show(position)
end

-- Makes a move by name, or says why not.
function Match:play(name, ...)
   if not self:is_mine() then return false end
   local position, message, code = self.position:apply(name, ...)
   if not position then
      self:say(strings.has("refused_" .. code) and "refused_" .. code or "refused", {why = message})
      return false
   end
   self:advance(position)
   if FINAL[name] then self.history = {} end
   return true
end

-- A place is {at = position in the hand} or {row =, col =}.
function Match:tile_at(place)
   if place.at then return self.hand[place.at] end
   return self.grid:at(place.row, place.col)
end

function Match:put(from, to)
   if from.at then
      return self:play(self:tile_at(to) and "swap" or "place", from.at, to.row, to.col)
   end
   if from.row == to.row and from.col == to.col then return false end
   return self:play("move", from.row, from.col, to.row, to.col)
end

function Match:assign(place, letter)
   if place.at then return self:play("assign", place.at, letter) end
   return self:play("assign_at", place.row, place.col, letter)
end

function Match:undo()
   self:show(table.remove(self.history))
end

-- The expert's next step: tiles are laid for the player, and anything final is only suggested.
function Match:hint()
   local position = self.position
   local step = self.is_party and position:plan_turn("expert")[1] or position:hint("expert")
   if not step then return self:say("hint_none") end
   if step.kind == "laid" or step.kind == "rearranged" or step.kind == "rebuilt" then
      self:advance(step.party or step.game)
   end
   for at, tile in ipairs(self.hand) do
      if tile == step.tile then self.selected = {at = at} end
   end
   self:say("hint_" .. step.kind, {word = strings.upper(step.word or "")})
end

function Match:points()
   return km.points(self.position.settings.tiles, self.elapsed_ms)
end

function Match:to_json()
   if self.is_party then return self.position:to_json() end
   return self.position:to_json {elapsed_ms = math.floor(self.elapsed_ms)}
end

function Match:update(dt)
   if not self:is_over() then self.elapsed_ms = self.elapsed_ms + dt * 1000 end
   if not self.message then return end
   self.message_left = self.message_left - dt
   if self.message_left <= 0 then self.message = nil end
end

return Match
