-- One word game: alone, in a party or in a race. Undo, redo and replay come from its record.
local Camera = require "camera"
local Session = require "session"
local km = require "kumimoji"
local strings = require "strings"
local view = require "kumimoji.view"

local Match = Session:extend()
Match.VOCABULARY = "everyday"

local PERSON = 1
local REPLAY_SECONDS = 0.12
-- These show new tiles or pass the turn, so there is no going back.
local FINAL = {draw = true, trade = true, end_turn = true, resign = true}

function Match.new(record, notes)
   local self = Session.open(Match, record, notes)
   self.is_party, self.is_race = self.kind == "party", self.kind == "race"
   self.faces, self.camera, self.revision = {}, Camera.new(), 0
   self.cursor, self.direction = {row = 0, col = 0}, "across"
   self.floor, self.follows = 0, {} -- undo stops at the one, and takes the others with the last
   for count, move in ipairs(record.moves) do
      if FINAL[move.name] then self.floor = count end
   end
   self:show(record.position)
   self.camera:fit()
   return self
end

-- Reads once a move what every frame draws, since each read of a list makes a new table.
function Match:show(position)
   local is_alone = self.kind == "alone"
   self.position, self.seen = position, is_alone and position or position:seen_by(PERSON)
   self.players = not is_alone and self.seen.players or nil
   self.seat, self.hand = self.is_party and position.turn or PERSON, self.seen.hand
   self.rival_models = nil
   if self.grid == self.seen.grid then return end
   self.previous_grid, self.grid, self.verdict = self.grid, self.seen.grid, self.seen.verdict
   self.model = view.board_model(self.grid, self.verdict)
   self.changed_at, self.is_hinted = love.timer.getTime(), false
   self.camera:follow(self.grid)
end

-- Takes a record that anyone's moves have changed.
function Match:keep(record)
   self.is_unsaved = self.is_unsaved or #record ~= #self.record
   self.record = record
   self:show(record.position)
end

-- The same after a move of the player's, which makes a selection or a drag stale.
function Match:keep_own(record)
   self.selected, self.message, self.revision = nil, nil, self.revision + 1
   self:keep(record)
end

function Match:is_over()
   if self.kind == "alone" then return self.record.position.finished end
   return self.record.position.over
end

function Match:is_mine()
   return self.seat == PERSON and not self:is_over()
end

function Match:face(tile)
   self.faces[tile] = self.faces[tile] or view.face(tile, {lexicon = self.position.lexicon})
   return self.faces[tile]
end

-- Calls `apply` or `can` on the record, with the seat if it needs one.
function Match:ask(method, ...)
   if self.is_race then return self.record[method](self.record, PERSON, ...) end
   return self.record[method](self.record, ...)
end

function Match:can(...)
   return self:is_mine() and self:ask("can", ...)
end

-- Makes a move by name, or says why not.
function Match:play(name, ...)
   if not self:is_mine() then return false end
   local record, message, code = self:ask("apply", name, ...)
   if not record then
      self:say(strings.has("refused_" .. code) and "refused_" .. code or "refused", {why = message})
      return false
   end
   self:keep_own(record)
   self.follows[#record] = nil
   if FINAL[name] then self.floor = #record end
   return true
end

-- Makes the last move one step with the move before, for undo and redo.
function Match:join_last()
   self.follows[#self.record] = true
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

-- A race's record has the others' moves and the time in it, which cannot be taken back.
function Match:can_undo()
   return self:is_mine() and not self.is_race and #self.record > self.floor
end

function Match:can_redo()
   return self:is_mine() and self.record.can_redo
end

function Match:undo()
   local record = self.record
   repeat record = record:undo() until not self.follows[#record + 1]
   self:keep_own(record)
end

function Match:redo()
   local record = self.record
   repeat record = record:redo() until not (record.can_redo and self.follows[#record + 1])
   self:keep_own(record)
end

-- The expert's next step: tiles are laid for the player, and anything final is only suggested.
function Match:hint()
   if self.is_race and self:can("finish") then return self:say("can_finish") end
   local asked = self.is_race and self.seen.game or self.position
   local step = asked:hint("expert", {vocabulary = Match.VOCABULARY})
   if step and step.kind == "traded" and #self.grid == 0 then -- any word is a better start
      step = asked:hint("classic", {vocabulary = Match.VOCABULARY}) or step
   end
   if not step then return self:say("hint_none") end
   self.hints, self.is_unsaved = self.hints + 1, true
   if step.kind == "laid" or step.kind == "rearranged" or step.kind == "rebuilt" then
      for count, move in ipairs(step.moves) do
         if self:play(move) and count > 1 then self:join_last() end
      end
      self.is_hinted = true
   end
   for at, tile in ipairs(self.hand) do
      if tile == step.tile then self.selected = {at = at} end
   end
   self:say("hint_" .. step.kind, {word = strings.upper(step.word or "")})
end

-- Each hint costs one tile's share of the points.
function Match:points()
   local tiles = self.position.settings.tiles
   return math.floor(km.points(tiles, self.elapsed_ms) * math.max(0, 1 - self.hints / tiles))
end

function Match:start_replay()
   self.replay = {positions = self.record:positions(), at = 0, wait = 0}
end

-- Passes over the moves that left the player's table as it was.
local function replay_on(self, replay)
   local grid = self.grid
   repeat
      replay.at = replay.at + 1
      self:show(replay.positions[replay.at])
   until self.grid ~= grid or replay.at == #replay.positions
   replay.wait = REPLAY_SECONDS
   if replay.at == #replay.positions then self.replay = nil end
end

function Match:update(dt)
   Session.update(self, dt)
   if not self.replay then return end
   self.replay.wait = self.replay.wait - dt
   if self.replay.wait <= 0 then replay_on(self, self.replay) end
end

return Match
