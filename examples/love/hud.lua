-- Everything round the table: the top bar, the seats, the status line, the rack and the buttons.
local Camera = require "camera"
local actions = require "actions"
local fonts = require "fonts"
local rack = require "rack"
local seats = require "seats"
local strings = require "strings"
local theme = require "theme"
local ui = require "ui"
local view = require "kumimoji.view"

local hud = {}

local BUTTONS = {
   alone = {"undo", "redo", "sort", "lift_all", "wild", "hint", "trade", "draw"},
   party = {
      "undo", "redo", "sort", "lift_all", "wild", "hint", "trade", "resign", "draw", "end_turn",
   },
   race = {"sort", "lift_all", "wild", "hint", "trade", "resign", "draw", "finish"},
}
local PRIMARY = {draw = true, end_turn = true, finish = true}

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

local function figures(match)
   local list = {{"bag", match.position.left}, {"hints", match.hints}}
   if not match.is_party then table.insert(list, 1, {"clock", view.clock(match.elapsed_ms)}) end
   if match.kind == "alone" then list[#list + 1] = {"points", match:points()} end
   return list
end

local function draw_top(match, width)
   ui.panel(0, 0, width, Camera.TOP, 0)
   if ui.is_phone() then
      ui.row(buttons(match, {"menu", "help", "fit", "turn"}), 10, 62, width - 20, 38)
   else
      ui.row(buttons(match, {"menu", "help", "shade"}), 20, 14, 240, 36)
      ui.row(buttons(match, {"zoom_out", "zoom_in"}), width - 264, 14, 96, 36)
      ui.row(buttons(match, {"fit", "turn"}), width - 160, 14, 140, 36)
   end
   ui.figures(figures(match), 0, 0, width)
end

local function draw_buttons(match, width, height)
   local list = buttons(match, BUTTONS[match.kind])
   if not ui.is_phone() then return ui.row(list, 20, height - 54, width - 40, 42) end
   ui.row({unpack(list, 1, #list / 2)}, 10, height - 104, width - 20, 42)
   ui.row({unpack(list, #list / 2 + 1)}, 10, height - 54, width - 20, 42)
end

local function status(match)
   local position, verdict = match.position, match.verdict
   if match.message then return match.message, theme.accent end
   if match.replay then return strings.get("replay"), theme.accent end
   if match:is_over() then return strings.get("tap_words"), theme.good end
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
   if match.is_race and match:can("finish") then return strings.get("can_finish"), theme.good end
   if match:can("draw") then return strings.get("can_draw"), theme.good end
   return strings.get(verdict.sound and "sound" or "begin"), theme.faint
end

local function draw_status(match, width, y)
   local text, colour = status(match)
   local w = math.min(width - 40, fonts.get(text, 14):getWidth(text) + 40)
   ui.panel((width - w) / 2, y, w, 34, 17)
   ui.text(text, (width - w) / 2, y + 17, w, {size = ui.is_phone() and 12 or 14, colour = colour})
end

function hud.draw(match)
   local width, height = love.graphics.getDimensions()
   local floor = height - Camera.BOTTOM
   draw_top(match, width)
   if match.players then seats.draw(match) end
   draw_status(match, width, floor - 44)
   ui.box(theme.shadow, 0, floor - 1, width, 2, 0)
   ui.box(theme.panel, 0, floor, width, Camera.BOTTOM, 0)
   rack.draw(match, strings.get("empty_hand"))
   draw_buttons(match, width, height)
end

return hud
