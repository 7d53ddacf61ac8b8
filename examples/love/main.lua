-- Kumimoji in LÖVE: run `make play`. This file hands LÖVE's events to whatever is on screen.
require "kumimoji" -- registers kumimoji.view too

local app = require "app"
local board = require "board"
local dialogs = require "dialogs"
local hud = require "hud"
local keyboard = require "keyboard"
local menu = require "menu"
local mouse = require "mouse"
local theme = require "theme"
local ui = require "ui"

local function at_table()
   return app.match and not app.dialog
end

function love.load()
   love.keyboard.setKeyRepeat(true)
   app.load()
end

function love.update(dt)
   if app.match then app.update(dt) end
   if at_table() then mouse.update(app.match, dt) end
end

function love.draw()
   love.graphics.clear(theme.table)
   ui.begin_layer()
   if not app.match then return menu.draw() end
   board.draw(app.match)
   hud.draw(app.match)
   mouse.draw(app.match)
   if app.dialog then dialogs.draw(app.dialog, app.match) end
end

function love.mousepressed(x, y, button)
   ui.point(x, y)
   if button == 1 and ui.press() then return end
   if at_table() then mouse.pressed(app.match, x, y, button) end
end

function love.mousemoved(x, y, dx, dy)
   ui.point(x, y)
   if at_table() then mouse.moved(app.match, x, y, dx, dy) end
end

function love.mousereleased(x, y)
   ui.point(x, y)
   mouse.released(at_table() and app.match, x, y)
end

function love.wheelmoved(_, notches)
   if at_table() then app.match.camera:zoom(1.12 ^ notches, ui.x, ui.y) end
end

function love.resize()
   if app.match then app.match.camera:fit() end
end

love.keypressed = keyboard.pressed
love.keyreleased = keyboard.released
love.textinput = keyboard.typed

function love.quit()
   app.save()
end
