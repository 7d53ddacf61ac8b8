-- What the player can ask for at the table. Buttons and shortcuts both come here.
local app = require "app"
local dictionary = require "kumimoji.dictionary"

local actions = {}

local function move(name)
   return {
      ready = function(match) return match:can(name) end,
      run = function(match) match:play(name) end,
   }
end

local function selected_in_hand(match)
   return match.selected and match.selected.at
end

local function is_wild(match, place)
   local tile = match:is_mine() and match:tile_at(place)
   return tile and match:face(tile).wild
end

-- Opens the letter picker if the place holds a wild, and says whether it did.
function actions.pick_letter(match, place)
   if not is_wild(match, place) then return false end
   app.dialog = {kind = "wild", place = place}
   return true
end

local ALL = {
   draw = move("draw"), sort = move("sort"), lift_all = move("lift_all"),
   end_turn = move("end_turn"), resign = move("resign"), finish = move("finish"),
   undo = {
      ready = function(match) return match:can_undo() end,
      run = function(match) return match:can_undo() and match:undo() end,
   },
   redo = {
      ready = function(match) return match:can_redo() end,
      run = function(match) return match:can_redo() and match:redo() end,
   },
   hint = {
      ready = function(match) return match:is_mine() end,
      run = function(match) return match:is_mine() and match:hint() end,
   },
   trade = {
      ready = function(match) return match:can("trade", 1) end,
      run = function(match)
         if not selected_in_hand(match) then return match:say("trade_which") end
         match:play("trade", selected_in_hand(match))
      end,
   },
   wild = {
      ready = function(match) return is_wild(match, match.selected or match.cursor) end,
      run = function(match)
         local opened = actions.pick_letter(match, match.selected or match.cursor)
         if not opened then match:say("wild_which") end
      end,
   },
   zoom_in = {run = function(match) match.camera:zoom(1.25) end},
   zoom_out = {run = function(match) match.camera:zoom(0.8) end},
   fit = {run = function(match) match.camera:fit() end},
   turn = {run = function(match) match.camera:rotate() end},
   help = {run = function() app.dialog = {kind = "help"} end},
   shade = {run = app.toggle_theme},
   menu = {run = app.to_menu},
}

local ONLY_IN = {end_turn = {party = true}, finish = {race = true}}
ONLY_IN.resign = {party = true, race = true}

function actions.is_ready(match, name)
   return not ALL[name].ready or ALL[name].ready(match)
end

-- An action that is not ready still runs, so that the player is told why it is refused.
function actions.run(match, name)
   if not ONLY_IN[name] or ONLY_IN[name][match.kind] then ALL[name].run(match) end
end

-- Puts a tile on a square, and asks for the letter of a blank that has just left the hand.
function actions.put(match, from, to)
   local blank = from.at and match:face(match:tile_at(from)).blank
   match.cursor, match.selected = to, nil
   if match:put(from, to) and blank then actions.pick_letter(match, to) end
end

-- A click on a square, or Enter: puts the selected tile there, or selects what is there.
function actions.touch(match, square)
   if match.selected then return actions.put(match, match.selected, square) end
   if match:tile_at(square) then
      match.selected = square
   elseif square.row == match.cursor.row and square.col == match.cursor.col then
      actions.switch_direction(match)
   end
   match.cursor = square
end

-- Opens the meanings of the words that pass through a square.
function actions.define(match, square)
   local words = {}
   for _, run in ipairs(match.grid:runs()) do
      local along, aside = square.col - run.col, square.row - run.row
      if run.direction == "down" then along, aside = aside, along end
      if aside == 0 and along >= 0 and along < #run.tiles then
         local entries = dictionary.define(run.word, {lexicon = match.position.lexicon})
         words[#words + 1] = {word = run.word, entry = entries and entries[1]}
      end
   end
   if #words > 0 then app.dialog = {kind = "meanings", words = words} end
end

function actions.switch_direction(match)
   match.direction = match.direction == "across" and "down" or "across"
end

return actions
