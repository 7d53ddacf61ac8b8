-- Everything round a puzzle: its figures, what is being said, and its buttons.
local app = require "app"
local strings = require "strings"
local theme = require "theme"
local ui = require "ui"
local view = require "kumimoji.view"

local screen = {}

local TOP, BOTTOM = 64, 140

local function labelled(buttons)
   for _, button in ipairs(buttons) do button.label = button.label or strings.get(button.id) end
   return buttons
end

local function draw_top(puzzle, width)
   local figures = {{"level", puzzle.level}, {"clock", view.clock(puzzle.elapsed_ms)}}
   for _, figure in ipairs(puzzle:figures()) do figures[#figures + 1] = figure end
   ui.panel(0, 0, width, TOP, 0)
   ui.row(labelled {{id = "menu", run = app.to_menu}}, 10, 14, 76, 36)
   local left = ui.is_phone() and 90 or 0
   ui.figures(figures, left, 0, width - left)
end

local function draw_bottom(puzzle, width, y)
   local text = puzzle.advice and puzzle.advice.sentence or puzzle.message or puzzle:status()
   local buttons, room = puzzle:tools(), math.min(width - 24, 640)
   buttons[#buttons + 1] = {
      id = "advice", label = strings.get(puzzle.advice and "follow" or "advice"),
      primary = puzzle.advice ~= nil, run = function() puzzle:advise() end,
   }
   ui.box(theme.panel, 0, y, width, BOTTOM, 0)
   ui.text(text, (width - room) / 2, y + 42, room,
      {size = 14, colour = puzzle.advice and theme.accent or theme.faint})
   ui.row(labelled(buttons), (width - room) / 2, y + 84, room, 44)
end

-- A magnified puzzle reaches under the bars, where it takes no press.
function screen.shows_puzzle_at(y)
   return y >= TOP and y < love.graphics.getHeight() - BOTTOM
end

function screen.draw(puzzle)
   local width, height = love.graphics.getDimensions()
   puzzle:fit(8, TOP + 12, width - 16, height - TOP - BOTTOM - 24)
   puzzle.x, puzzle.y, puzzle.side = puzzle.camera:magnify(puzzle.x, puzzle.y, puzzle.side)
   puzzle:draw()
   draw_top(puzzle, width)
   draw_bottom(puzzle, width, height - BOTTOM)
end

return screen
