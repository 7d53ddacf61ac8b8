-- The keyboard: typing words at the cursor, shortcuts, and moving through a menu's buttons.
local actions = require "actions"
local app = require "app"
local romaji = require "romaji"
local strings = require "strings"
local ui = require "ui"
local view = require "kumimoji.view"

local keyboard = {}

local WITH_CONTROL = {
   z = "undo", y = "redo", s = "sort", l = "lift_all", w = "wild", h = "hint", t = "trade",
   d = "draw", e = "end_turn", g = "resign", f = "fit", r = "turn",
}
local SYMBOLS = {["+"] = "zoom_in", ["="] = "zoom_in", ["-"] = "zoom_out", ["?"] = "help"}
local ARROWS = {left = -1, up = -1, right = 1, down = 1}
local PAN_PIXELS = 48
local held = {}

local function control_is_held()
   return held.lctrl or held.rctrl or held.lgui or held.rgui
end

local function step_cursor(match, rows, cols)
   match.cursor = {row = match.cursor.row + rows, col = match.cursor.col + cols}
   match.camera:reveal(match.cursor)
end

local function step_along(match, count)
   local down = match.direction == "down"
   step_cursor(match, down and count or 0, down and 0 or count)
end

local function lift(match)
   if match:tile_at(match.cursor) then match:play("lift", match.cursor.row, match.cursor.col) end
end

-- The letter that a character plays as: the core folds case, katakana and voicing marks.
local function fold(match, character)
   local tiles = match.position.lexicon:split(character)
   return tiles and tiles[1]
end

-- A plain tile of that letter, or else a wild.
local function find_in_hand(match, letter)
   local wild
   for at, tile in ipairs(match.hand) do
      if tile == letter then return at end
      if match:face(tile).wild then wild = at end
   end
   return wild
end

local function type_letter(match, letter)
   local there = match:tile_at(match.cursor)
   if there and match:face(there).glyph == letter then return step_along(match, 1) end
   local at = find_in_hand(match, letter)
   if not at then return match:say("not_in_hand", {letter = strings.upper(letter)}) end
   local is_wild = match.hand[at] ~= letter
   if not match:put({at = at}, match.cursor) then return end
   if is_wild then
      match:assign(match.cursor, letter ~= "*" and letter or nil)
      match:join_last() -- one key, one undo
   end
   step_along(match, 1)
end

local function enter(match)
   if match.selected then return actions.touch(match, match.cursor) end
   if match.is_race and match:can("finish") then return actions.run(match, "finish") end
   local passes = match.is_party and not match:can("draw")
   actions.run(match, passes and "end_turn" or "draw")
end

local KEYS = {
   ["return"] = enter, kpenter = enter, space = actions.switch_direction, delete = lift,
   f1 = function(match) actions.run(match, "help") end,
   backspace = function(match)
      if not match:tile_at(match.cursor) then step_along(match, -1) end
      lift(match)
   end,
   tab = function(match)
      if #match.hand == 0 then return end
      match.selected = {at = (match.selected and match.selected.at or 0) % #match.hand + 1}
   end,
   escape = function(match)
      if match.selected then match.selected = nil else app.to_menu() end
   end,
}

local function press_at_table(match, key)
   if ARROWS[key] and control_is_held() then
      local step = view.arrow_step(key, 0)
      match.camera:pan(-step.col * PAN_PIXELS, -step.row * PAN_PIXELS)
   elseif ARROWS[key] then
      local step = view.arrow_step(key, match.camera.turn)
      step_cursor(match, step.row, step.col)
   elseif control_is_held() then
      if WITH_CONTROL[key] then actions.run(match, WITH_CONTROL[key]) end
   elseif KEYS[key] then
      KEYS[key](match)
   end
end

local function press_in_menu(key)
   if ARROWS[key] or key == "tab" then
      ui.move_focus(ARROWS[key] or 1)
   elseif key == "return" or key == "space" then
      local button = ui.find(ui.focus)
      if button then ui.press(button) end
   elseif key == "escape" then
      if app.dialog then app.close_dialog() else app.to_menu() end
   end
end

-- A held Enter would otherwise place a tile, and then go on to end the turn.
function keyboard.pressed(key, _, is_repeat)
   if is_repeat and (key == "return" or key == "kpenter" or key == "escape") then return end
   held[key] = true
   if key == "f2" then return app.toggle_theme() end
   local session, dialog = app.match or app.puzzle, app.dialog
   if app.match and not dialog then press_at_table(app.match, key) else press_in_menu(key) end
   if session ~= (app.match or app.puzzle) or dialog ~= app.dialog then ui.begin_layer() end
end

function keyboard.released(key)
   held[key] = nil
end

local function type_character(match, character)
   if SYMBOLS[character] and not app.dialog then return actions.run(match, SYMBOLS[character]) end
   local letter = match:is_mine() and character ~= " " and fold(match, character)
   if not letter then return end
   if not app.dialog then
      type_letter(match, letter)
   elseif app.dialog.kind == "wild" then
      match:assign(app.dialog.place, letter ~= "*" and letter or nil)
      app.close_dialog()
   end
end

local function as_kana(match, text)
   if match.position.lexicon.name ~= "japanese" or not text:find("^[%a']+$") then return text end
   local kana = ""
   for letter in text:lower():gmatch(".") do
      local more, waiting = romaji.read((match.romaji or "") .. letter)
      kana, match.romaji = kana .. more, waiting
   end
   return kana
end

-- An input method can send a whole word at once.
function keyboard.typed(text)
   if not app.match or control_is_held() then return end
   for character in as_kana(app.match, text):gmatch("[^\128-\191][\128-\191]*") do
      type_character(app.match, character)
   end
end

return keyboard
