-- The opening screen: the title, the ways to start, and the options.
local app = require "app"
local strings = require "strings"
local theme = require "theme"
local tiles = require "tiles"
local ui = require "ui"
local view = require "kumimoji.view"

local g = love.graphics
local menu = {}

local WIDEST, TALLEST, PADDING = 640, 740, 16
local WORD_ROWS = {
   "rivals", "contest", "strength", "pace", "lexicon", "hand_size", "length", "locale", "theme",
}
local ORDER = {
   strength = {"easy", "classic", "expert"}, hand_size = {"3", "7", "11"},
   pace = {"slow", "steady", "fast"},
}

local function draw_title(x, y, side)
   local title = "kumimoji"
   for index = 1, #title do
      g.push()
      g.translate(x + (index - 0.5) * side, y + side / 2 + (index % 2) * 6)
      g.rotate(math.sin(index * 2.4) * 0.06)
      local face = view.face(title:sub(index, index))
      tiles.draw(face, -side / 2, -side / 2, side, index > 4 and "seal" or nil)
      g.pop()
   end
end

local function is_idle(name)
   local is_alone = app.options.rivals == "0"
   return is_alone and (name == "strength" or name == "contest")
      or name == "pace" and (is_alone or app.options.contest ~= "race")
end

local function choices(name)
   local buttons = {}
   for index, value in ipairs(ORDER[name] or app.choices[name]) do
      local id = name .. "_" .. value
      buttons[index] = {
         id = id, label = strings.has(id) and strings.get(id) or value,
         primary = app.options[name] == value, dim = is_idle(name),
         run = function() app.choose(name, value) end,
      }
   end
   return buttons
end

local function levels()
   local level = tonumber(app.options[app.options.game])
   local function step(id, label, by)
      return {id = id, label = label, run = function() app.step_level(level, by) end}
   end
   local shown = {id = "level", label = tostring(level), primary = true, run = app.new_game}
   return {step("earlier", "<", -1), shown, step("later", ">", 1)}
end

local function starts()
   local buttons, is_words = {}, app.options.game == "words"
   local shown = {resume = app.can_resume, new_game = true, daily_game = is_words}
   for _, id in ipairs {"resume", "new_game", "daily_game"} do
      if shown[id] then
         buttons[#buttons + 1] =
            {id = id, label = strings.get(id), primary = #buttons == 0, run = app[id]}
      end
   end
   return buttons
end

-- Gives where the panel ends.
local function draw_options(x, y, width, pitch)
   local rows = app.options.game == "words" and WORD_ROWS or {"level_choice", "locale", "theme"}
   local label, inner, left = math.floor(width * 0.27), width - 2 * PADDING, x + PADDING
   local height = (#rows + 2.6) * pitch + 2 * PADDING - 6
   ui.panel(x, y, width, height, 20)
   ui.row(choices("game"), left, y + PADDING, inner, pitch - 6)
   ui.row(starts(), left, y + PADDING + pitch * 1.1, inner, pitch * 1.3 - 6)
   for index, name in ipairs(rows) do
      local top = y + PADDING + (index + 1.6) * pitch
      ui.text(strings.get(name), left, top + pitch / 2 - 3, label,
         {align = "left", size = 13, colour = theme.faint})
      ui.row(name == "level_choice" and levels() or choices(name), left + label, top, inner - label,
         pitch - 6)
   end
   return y + height
end

function menu.draw()
   local window_width, window_height = g.getDimensions()
   local width, height = math.min(WIDEST, window_width - 16), math.min(TALLEST, window_height - 16)
   local x, y = math.floor((window_width - width) / 2), math.floor((window_height - height) / 2)
   for top = 0, window_height, 56 do
      for left = 0, window_width, 56 do ui.box(theme.square, left + 3, top + 3, 50, 50, 8) end
   end
   local side = width / 8
   draw_title(x, y, side)
   y = draw_options(x, y + side + 20, width, math.floor((height - side - 116) / 11.6)) + 10
   ui.panel(x, y, width, 60, 14)
   ui.text(app.notice or strings.get("credits"), x + 12, y + 30, width - 24,
      {size = 12, colour = app.notice and theme.bad or theme.faint})
end

return menu
