-- The cards that open over the table: a wild's letter, the help, meanings and the result.
local app = require "app"
local strings = require "strings"
local theme = require "theme"
local tiles = require "tiles"
local ui = require "ui"
local view = require "kumimoji.view"

local dialogs = {}
local draw = {}

-- Dims the table, draws a titled card in the middle, and gives its corner and its width.
local function card(title, w, h)
   local width, height = love.graphics.getDimensions()
   w = math.min(w, width - 16)
   local x, y = math.floor((width - w) / 2), math.floor((height - h) / 2)
   ui.box(theme.veil, 0, 0, width, height, 0)
   ui.panel(x, y, w, h, 20)
   ui.text(title, x, y + 44, w, {size = ui.is_phone() and 20 or 24, bold = true})
   return x, y, w
end

local function button(id, run, primary)
   return {id = id, label = strings.get(id), run = run, primary = primary}
end

function draw.wild(dialog, match)
   local alphabet, cols = match.position.lexicon.alphabet, ui.is_phone() and 7 or 9
   local side = math.min(56, math.floor((love.graphics.getWidth() - 72) / cols))
   local bottom = 84 + math.ceil(#alphabet / cols) * side
   local x, y = card(strings.get("wild_title"), cols * side + 56, bottom + 84)
   ui.box(theme.well, x + 20, y + 76, cols * side + 16, bottom - 68, 14)
   local function choose(letter)
      match:assign(dialog.place, letter)
      app.close_dialog()
   end
   for index, letter in ipairs(alphabet) do
      local left = x + 28 + (index - 1) % cols * side
      local top = y + 84 + math.floor((index - 1) / cols) * side
      ui.button {
         id = "letter_" .. letter, label = "", run = function() choose(letter) end,
         x = left + 3, y = top + 3, w = side - 6, h = side - 6,
      }
      tiles.draw(match:face(letter), left, top, side)
   end
   ui.row({button("any_letter", choose, true), button("close", app.close_dialog)},
      x + 28, y + bottom + 22, cols * side, 42)
end

local function draw_touch_help()
   local x, y, w = card(strings.get("help_title"), 480, 380)
   ui.text(strings.get("rules") .. "\n\n" .. strings.get("touch_help"), x + 20, y + 190, w - 40,
      {size = 14, align = "left"})
   ui.row({button("close", app.close_dialog, true)}, x + 20, y + 318, w - 40, 42)
end

function draw.help()
   if ui.is_phone() then return draw_touch_help() end
   local rows = strings.help()
   local x, y = card(strings.get("help_title"), 800, 220 + #rows * 30)
   ui.text(strings.get("rules"), x + 40, y + 98, 720, {size = 14, colour = theme.faint})
   for index, row in ipairs(rows) do
      local middle = y + 122 + index * 30
      if index % 2 == 1 then ui.box(theme.square, x + 28, middle - 15, 744, 30, 6) end
      ui.text(row[1], x + 40, middle, 220, {size = 14, align = "left", colour = theme.accent})
      ui.text(row[2], x + 260, middle, 510, {size = 14, align = "left"})
   end
   ui.row({button("close", app.close_dialog, true)}, x + 310, y + 154 + #rows * 30, 180, 42)
end

-- The large line and the small line of the result.
local function outcome(match)
   if not match.players then
      return strings.get("score", {points = match:points()}),
         strings.get("summary", {
            count = #match.grid, clock = view.clock(match.elapsed_ms), hints = match.hints,
         })
   end
   local names = {}
   for index, seat in ipairs(match.position.winners) do
      names[index] = strings.player(match.players[seat])
   end
   if #names == 0 then return strings.get("ending_tied"), "" end
   return strings.get("winners", {names = table.concat(names, ", ")}),
      strings.get("ending_" .. (match.is_party and match.position.ending or "out"))
end

local function draw_ending(headline, size, detail, first_row, second_row)
   local x, y, w = card(strings.get("finished"), 540, 340)
   ui.text(headline, x + 20, y + 112, w - 40, {size = size, bold = true, colour = theme.accent})
   ui.text(detail, x + 20, y + 170, w - 40, {colour = theme.faint})
   ui.row(first_row, x + 20, y + 222, w - 40, 42)
   ui.row(second_row, x + 20, y + 274, w - 40, 42)
end

function draw.result(_, match)
   local headline, detail = outcome(match)
   local function replay()
      app.close_dialog()
      match:start_replay()
   end
   draw_ending(headline, match.players and 20 or 40, detail,
      {button("new_game", app.new_game, true), button("menu", app.to_menu)},
      {button("see_table", app.close_dialog), button("replay", replay)})
end

function draw.solved(_, puzzle)
   local values = {clock = view.clock(puzzle.elapsed_ms), hints = puzzle.hints}
   draw_ending(puzzle:title() or strings.get("level_done", {level = puzzle.level}), 28,
      strings.get("puzzle_summary", values), {button("next_level", app.new_game, true)},
      {button("see_board", app.close_dialog), button("menu", app.to_menu)})
end

-- A Japanese entry has the word's real kana, which tiles cannot always spell.
local function headline_of(found)
   local entry = found.entry
   if not entry then return strings.upper(found.word) end
   if entry.reading and entry.reading ~= entry.headword then
      return ("%s（%s）"):format(entry.headword, entry.reading)
   end
   return entry.reading or strings.upper(found.word)
end

function draw.meanings(dialog)
   local height = 150 + #dialog.words * 130
   local x, y, w = card(strings.get("meanings"), 560, height)
   for index, found in ipairs(dialog.words) do
      local top = y + index * 130 - 36
      local gloss = found.entry and found.entry.gloss or strings.get("no_meaning")
      ui.text(headline_of(found), x + 20, top, w - 40,
         {size = 18, bold = true, colour = theme.accent})
      ui.text(gloss, x + 20, top + 60, w - 40, {size = 13})
   end
   ui.row({button("close", app.close_dialog, true)}, x + 20, y + height - 62, w - 40, 42)
end

function dialogs.draw(dialog, match)
   ui.begin_layer()
   draw[dialog.kind](dialog, match)
end

return dialogs
