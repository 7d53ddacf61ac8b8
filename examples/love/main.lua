-- Kumimoji in LÖVE: run `make play`. This file hands LÖVE's events to whatever is on screen.

-- A C module cannot load from inside a .love, so it is looked for beside it too.
local extension = love.system.getOS() == "Windows" and "dll" or "so"
package.cpath = ("%s;%s/?.%s"):format(
   package.cpath, love.filesystem.getSourceBaseDirectory(), extension)
require "kumimoji" -- registers kumimoji.view too

local Camera = require "camera"
local app = require "app"
local board = require "board"
local dialogs = require "dialogs"
local hud = require "hud"
local keyboard = require "keyboard"
local menu = require "menu"
local mouse = require "mouse"
local puzzle_screen = require "puzzle_screen"
local theme = require "theme"
local touch = require "touch"
local ui = require "ui"

local held_button -- while one is down, the others do nothing

local function at_table()
   return not app.dialog and app.match
end

-- A puzzle has a place on screen once it has been drawn.
local function at_puzzle()
   return not app.dialog and app.puzzle and app.puzzle.side and app.puzzle
end

local function camera()
   local session = at_table() or at_puzzle()
   return session and session.camera
end

function love.load()
   love.keyboard.setKeyRepeat(true)
   Camera.arrange(ui.is_phone())
   app.load()
end

function love.update(dt)
   app.update(dt)
   if at_table() then mouse.update(app.match, dt) end
end

function love.draw()
   love.graphics.clear(theme.table)
   ui.begin_layer()
   if app.match then
      board.draw(app.match)
      hud.draw(app.match)
      mouse.draw(app.match)
   elseif app.puzzle then
      puzzle_screen.draw(app.puzzle)
   else
      menu.draw()
   end
   if app.dialog then dialogs.draw(app.dialog, app.match or app.puzzle) end
end

function love.mousepressed(x, y, button)
   if held_button and held_button ~= button then return end
   held_button = button
   ui.point(x, y)
   if button == 1 and ui.press() then return end
   if at_table() then mouse.pressed(app.match, x, y, button) end
   if at_puzzle() and puzzle_screen.shows_puzzle_at(y) then app.puzzle:pressed(x, y, button) end
end

function love.mousemoved(x, y, dx, dy)
   ui.point(x, y)
   if at_table() then mouse.moved(app.match, x, y, dx, dy) end
   if at_puzzle() then app.puzzle:moved(x, y) end
end

function love.mousereleased(x, y, button)
   if button ~= held_button then return end
   held_button = nil
   ui.point(x, y)
   mouse.released(at_table(), x, y)
   if at_puzzle() then app.puzzle:released() end
end

function love.touchpressed(id, x, y)
   if not touch.pressed(id, x, y) then return end
   mouse.released(nil)
   if at_puzzle() then app.puzzle:cancel() end
end

function love.touchmoved(id, x, y)
   touch.moved(camera(), id, x, y)
end

love.touchreleased = touch.released

function love.wheelmoved(_, notches)
   if camera() then camera():zoom(1.12 ^ notches, ui.x, ui.y) end
end

function love.resize()
   Camera.arrange(ui.is_phone())
   if app.match then app.match.camera:fit() end
end

love.keypressed = keyboard.pressed
love.keyreleased = keyboard.released
love.textinput = keyboard.typed

function love.quit()
   app.save()
end
