-- The cards that open over the table: a wild's letter, the help and the result.
local app = require "app"
local strings = require "strings"
local theme = require "theme"
local tiles = require "tiles"
local ui = require "ui"
local view = require "kumimoji.view"

local dialogs = {}
local draw = {}

-- Dims the table, draws a titled card in the middle, and gives its corner.
local function card(title, w, h)
   local width, height = love.graphics.getDimensions()
   local x, y = math.floor((width - w) / 2), math.floor((height - h) / 2)
   ui.box(theme.veil, 0, 0, width, height, 0)
   ui.panel(x, y, w, h, 20)
   ui.text(title, x, y + 44, w, {size = 24, bold = true})
   return x, y
end

local function button(id, run, primary)
   return {id = id, label = strings.get(id), run = run, primary = primary}
end

function draw.wild(dialog, match)
   local alphabet, cols, side = match.position.lexicon.alphabet, 9, 56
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

function draw.help()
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
   if not match.is_party then
      return strings.get("score", {points = match:points()}),
         strings.get("summary", {count = #match.grid, clock = view.clock(match.elapsed_ms)})
   end
   local names = {}
   for index, seat in ipairs(match.position.winners) do
      names[index] = strings.player(match.players[seat])
   end
   return strings.get("winners", {names = table.concat(names, ", ")}),
      strings.get("ending_" .. match.position.ending)
end

function draw.result(_, match)
   local headline, detail = outcome(match)
   local x, y = card(strings.get("finished"), 540, 290)
   ui.text(headline, x + 20, y + 118, 500,
      {size = match.is_party and 20 or 44, bold = true, colour = theme.accent})
   ui.text(detail, x + 20, y + 176, 500, {colour = theme.faint})
   ui.row({
      button("new_game", app.new_game, true), button("see_table", app.close_dialog),
      button("menu", app.to_menu),
   }, x + 28, y + 220, 484, 42)
end

function dialogs.draw(dialog, match)
   ui.begin_layer()
   draw[dialog.kind](dialog, match)
end

return dialogs
