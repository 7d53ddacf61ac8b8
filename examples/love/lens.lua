-- Magnifies a puzzle that has been fitted to the window. It never shows anything beyond the window.
local Lens = {}
Lens.__index = Lens

local GREATEST_POWER = 3

local function clamp(value, least, most)
   return math.max(least, math.min(value, most))
end

function Lens.new()
   return setmetatable({power = 1, x = 0, y = 0}, Lens)
end

local function shift_to(self, x, y)
   local width, height = love.graphics.getDimensions()
   self.x, self.y = clamp(x, width * (1 - self.power), 0), clamp(y, height * (1 - self.power), 0)
end

-- About a point of the window.
function Lens:zoom(factor, x, y)
   local power = clamp(self.power * factor, 1, GREATEST_POWER)
   factor, self.power = power / self.power, power
   shift_to(self, x + (self.x - x) * factor, y + (self.y - y) * factor)
end

function Lens:pinch(dx, dy, factor, x, y)
   shift_to(self, self.x + dx, self.y + dy)
   self:zoom(factor, x, y)
end

-- A corner and a cell's side, as they are seen.
function Lens:magnify(x, y, side)
   return self.x + x * self.power, self.y + y * self.power, side * self.power
end

return Lens
