-- Where the table is on screen. kumimoji.view does the geometry; this adds the gliding.
local view = require "kumimoji.view"

local Camera = {}
Camera.__index = Camera

local LEAST_TILE = 14
local GLIDE_RATE = 14

-- A phone has two rows in the top bar, and two of buttons.
function Camera.arrange(is_phone)
   Camera.TOP, Camera.BOTTOM = is_phone and 108 or 64, is_phone and 206 or 156
end

-- The table's box lies between the top bar and the rack.
function Camera.box()
   local width, height = love.graphics.getDimensions()
   return width, math.max(1, height - Camera.TOP - Camera.BOTTOM)
end

function Camera.new()
   return setmetatable({turn = 0}, Camera)
end

function Camera:area()
   return view.turn_area(view.table_area(self.grid), self.turn)
end

function Camera:fit()
   local width, height = Camera.box()
   self.target = view.fit(self:area(), width, height, {least = LEAST_TILE})
   self.view, self.steered = self.view or self.target, false
end

-- Refits only when a tile nears the edge, so that the table does not shift under the pointer, and
-- never once the player has moved the view.
function Camera:follow(grid)
   self.grid = grid
   if self.steered or not self.target then return end
   local area, target, width, height = self:area(), self.target, Camera.box()
   local x, y = target.x + (area.left + 1) * target.tile, target.y + (area.top + 1) * target.tile
   local right, bottom = x + (area.cols - 2) * target.tile, y + (area.rows - 2) * target.tile
   if x < 0 or y < 0 or right > width or bottom > height then self:fit() end
end

function Camera:steer(target)
   self.target, self.steered = view.keep_in_reach(target, self:area(), Camera.box()), true
end

function Camera:pan(dx, dy)
   self:steer(view.pan(self.view, dx, dy))
   self.view = self.target
end

-- About a point of the window, or else the middle of the box.
function Camera:zoom(factor, x, y)
   local width, height = Camera.box()
   self:steer(view.zoom(self.target, factor, x or width / 2, y and y - Camera.TOP or height / 2))
end

-- The table follows two fingers at once, with no gliding.
function Camera:pinch(dx, dy, factor, x, y)
   self:pan(dx, dy)
   self:zoom(factor, x, y)
   self.view = self.target
end

function Camera:rotate()
   self.turn = view.next_turn(self.turn)
   self.target = view.turn_view(self.target, Camera.box())
   if not self.steered then self:fit() end
   self.view = self.target
end

-- Pans as little as brings a square into the box.
function Camera:reveal(square)
   local shown, target = view.turn_square(square.row, square.col, self.turn), self.target
   local width, height = Camera.box()
   local x, y = target.x + shown.col * target.tile, target.y + shown.row * target.tile
   local dx = math.max(0, -x) + math.min(0, width - target.tile - x)
   local dy = math.max(0, -y) + math.min(0, height - target.tile - y)
   self.target = view.pan(target, dx, dy)
end

-- The corner and side of a square in the window.
function Camera:locate(row, col)
   local shown, now = view.turn_square(row, col, self.turn), self.view
   return now.x + shown.col * now.tile, Camera.TOP + now.y + shown.row * now.tile, now.tile
end

-- The square under a point of the window, or nil outside the box.
function Camera:square_at(x, y)
   local _, height = Camera.box()
   if y < Camera.TOP or y >= Camera.TOP + height then return nil end
   local shown = view.square_under(self.view, x, y - Camera.TOP)
   return view.unturn_square(shown.row, shown.col, self.turn)
end

function Camera:update(dt)
   local now, target, share = self.view, self.target, 1 - math.exp(-GLIDE_RATE * dt)
   local dx, dy, growth = target.x - now.x, target.y - now.y, target.tile - now.tile
   if math.abs(dx) + math.abs(dy) + 20 * math.abs(growth) < 1 then
      self.view = target
   else
      self.view = {tile = now.tile + growth * share, x = now.x + dx * share, y = now.y + dy * share}
   end
end

return Camera
