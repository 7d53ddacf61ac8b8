-- The mouse at the table. A press becomes a click, a carried tile or a pan.
local Camera = require "camera"
local actions = require "actions"
local rack = require "rack"
local tiles = require "tiles"
local ui = require "ui"
local view = require "kumimoji.view"

local mouse = {}

local DRAG_PIXELS = 6
local press

local function place_at(match, x, y)
   return match.camera:square_at(x, y) or rack.place_at(match, x, y)
end

local function right_click(match, place)
   if actions.pick_letter(match, place) then return end
   if place.row and match:tile_at(place) then match:play("lift", place.row, place.col) end
end

local function click_hand(match, place)
   local selected = match.selected
   if selected and selected.row then
      match:put(place, selected)
   elseif selected and selected.at == place.at then
      match.selected = nil
   else
      match.selected = place
   end
end

local function drop(match, from, x, y)
   local square, button = match.camera:square_at(x, y), ui.hovered()
   if square then
      actions.put(match, from, square)
   elseif from.row and rack.contains(y) then
      match:play("lift", from.row, from.col)
   elseif from.at and button and button.id == "trade" then
      match:play("trade", from.at)
   end
end

function mouse.pressed(match, x, y, button)
   local place = place_at(match, x, y)
   if not place or press then return end
   if button == 2 then return right_click(match, place) end
   local on_tile = button == 1 and match:is_mine() and match:tile_at(place)
   press = {match = match, revision = match.revision, place = place, tile = on_tile, x = x, y = y}
end

function mouse.moved(match, x, y, dx, dy)
   if not press then return end
   press.dragging = press.dragging or math.abs(x - press.x) + math.abs(y - press.y) > DRAG_PIXELS
   if not press.dragging then return end
   if press.tile then
      match.carried = press.place
   elseif press.place.row then
      match.camera:pan(dx, dy)
   end
end

-- Does nothing if a key has changed the screen or the position since the press.
function mouse.released(match, x, y)
   local done = press
   if not done then return end
   press, done.match.carried = nil, nil
   if match ~= done.match or match.revision ~= done.revision then return end
   if match:is_over() and done.place.row and not done.dragging then
      return actions.define(match, done.place)
   end
   if not match:is_mine() then return end
   if done.dragging then
      if done.tile then drop(match, done.place, x, y) end
   elseif done.place.at then
      click_hand(match, done.place)
   else
      actions.touch(match, done.place)
   end
end

-- A tile held at an edge of the table pans it, after a pause that lets it merely cross the edge.
function mouse.update(match, dt)
   if not match.carried then return end
   local pan = view.edge_pan(ui.x, ui.y - Camera.TOP, Camera.box())
   local at_edge = match.camera:square_at(ui.x, ui.y) and (pan.dx ~= 0 or pan.dy ~= 0)
   press.edge_ms = at_edge and (press.edge_ms or 0) + dt * 1000 or 0
   if press.edge_ms >= view.edge_pan_delay_ms then
      match.camera:pan(pan.dx * dt * 60, pan.dy * dt * 60)
   end
end

function mouse.draw(match)
   if not match.carried then return end
   local square = match.camera:square_at(ui.x, ui.y)
   if square then tiles.ring(match.camera:locate(square.row, square.col)) end
   local side = math.max(48, match.camera.view.tile * 1.12)
   tiles.draw(match:face(press.tile), ui.x - side / 2, ui.y - side / 2, side)
end

return mouse
