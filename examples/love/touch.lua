-- Two fingers pinch and pan the table or the puzzle. LÖVE reports a single finger as the mouse.
local touch = {}

local fingers = {}

local function pinch()
   local id, one = next(fingers)
   local other = id and select(2, next(fingers, id))
   if not other then return nil end
   local span = math.sqrt((one.x - other.x) ^ 2 + (one.y - other.y) ^ 2)
   return {x = (one.x + other.x) / 2, y = (one.y + other.y) / 2, span = math.max(1, span)}
end

-- Says whether this finger starts a pinch.
function touch.pressed(id, x, y)
   fingers[id] = {x = x, y = y}
   return pinch() ~= nil
end

function touch.moved(camera, id, x, y)
   local before, finger = pinch(), fingers[id]
   if not finger then return end
   finger.x, finger.y = x, y
   if not (before and camera) then return end
   local after = pinch()
   camera:pinch(after.x - before.x, after.y - before.y, after.span / before.span, after.x, after.y)
end

function touch.released(id)
   fingers[id] = nil
end

return touch
