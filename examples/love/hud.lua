-- Everything round the table: the top bar, the seats, the status line, the rack and the buttons.
local Camera = require "camera"
local actions = require "actions"
local fonts = require "fonts"
local rack = require "rack"
local strings = require "strings"
local theme = require "theme"
local ui = require "ui"
local view = require "kumimoji.view"

local hud = {}

local ALONE = {"undo", "sort", "lift_all", "wild", "hint", "trade", "draw"}
local PARTY = {"undo", "sort", "lift_all", "wild", "hint", "trade", "resign", "draw", "end_turn"}
local PRIMARY = {draw = true, end_turn = true}

local function buttons(match, names)
   local list = {}
   for index, name in ipairs(names) do
      list[index] = {
         id = name, label = strings.get(name), primary = PRIMARY[name],
         dim = not actions.is_ready(match, name), run = function() actions.run(match, name) end,
      }
   end
   return list
end

local function draw_figures(match, width)
   local figures = {{"bag", tostring(match.position.left)}}
   if not match.is_party then
      figures = {{"clock", view.clock(match.elapsed_ms)}, figures[1], {"points", match:points()}}
   end
   for index, figure in ipairs(figures) do
      local x = width / 2 + (index - 1 - #figures / 2) * 104
      ui.text(strings.get(figure[1]), x, 16, 104, {size = 11, colour = theme.faint})
      ui.text(tostring(figure[2]), x, 39, 104, {size = 22, bold = true})
   end
end

local function draw_seats(match)
   for seat, player in ipairs(match.players) do
      local y, moving = Camera.TOP + 14 + (seat - 1) * 62, seat == match.seat
      local counts = strings.get("seat", {hand = #player.hand, table = #player.grid})
      ui.panel(20, y, 210, 54, 12)
      if moving then ui.outline(theme.accent, 20, y, 210, 54, 12) end
      ui.text(strings.standing(player), 34, y + 18, 194,
         {align = "left", size = 14, bold = true, colour = moving and theme.accent or theme.ink})
      ui.text(counts, 34, y + 38, 194, {align = "left", size = 12, colour = theme.faint})
   end
end

local function status(match)
   local position, verdict = match.position, match.verdict
   if match.message then return match.message, theme.accent end
   if match:is_over() then return strings.get("finished"), theme.good end
   if not match:is_mine() then
      local name = strings.player(match.players[match.seat])
      return strings.get("thinking", {name = name}), theme.faint
   end
   local not_words = verdict.not_words
   if #not_words > 0 then
      local words = table.concat(not_words, ", ", 1, math.min(#not_words, 3))
      return strings.get("not_words", {words = strings.upper(words)}), theme.bad
   end
   if #verdict.apart > 0 then return strings.get("apart"), theme.bad end
   if match.is_party and position.goes_out then return strings.get("go_out"), theme.good end
   if match.is_party and position.last_round then return strings.get("last_round"), theme.bad end
   if position:can("draw") then return strings.get("can_draw"), theme.good end
   return strings.get(verdict.sound and "sound" or "begin"), theme.faint
end

local function draw_status(match, width, y)
   local text, colour = status(match)
   local w = math.min(width - 40, fonts.get(text, 14):getWidth(text) + 40)
   ui.panel((width - w) / 2, y, w, 32, 16)
   ui.text(text, (width - w) / 2, y + 16, w, {size = 14, colour = colour})
end

function hud.draw(match)
   local width, height = love.graphics.getDimensions()
   local floor = height - Camera.BOTTOM
   ui.panel(0, 0, width, Camera.TOP, 0)
   ui.row(buttons(match, {"menu", "help", "shade"}), 20, 14, 280, 36)
   draw_figures(match, width)
   ui.row(buttons(match, {"zoom_out", "zoom_in"}), width - 284, 14, 96, 36)
   ui.row(buttons(match, {"fit", "turn"}), width - 180, 14, 160, 36)
   if match.is_party then draw_seats(match) end
   draw_status(match, width, floor - 44)
   ui.box(theme.shadow, 0, floor - 1, width, 2, 0)
   ui.box(theme.panel, 0, floor, width, Camera.BOTTOM, 0)
   rack.draw(match, strings.get("empty_hand"))
   ui.row(buttons(match, match.is_party and PARTY or ALONE), 20, height - 54, width - 40, 42)
end

return hud
