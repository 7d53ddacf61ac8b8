-- Draws one tile. Each mark has a shape as well as a colour.
local fonts = require "fonts"
local theme = require "theme"
local ui = require "ui"

local g = love.graphics
local tiles = {}

local function star(x, y, radius)
   local waist = radius * 0.3
   g.polygon("fill", x, y - radius, x + waist, y, x, y + radius, x - waist, y)
   g.polygon("fill", x - radius, y, x, y - waist, x + radius, y, x, y + waist)
   g.circle("fill", x, y, radius * 0.42, 4)
end

-- Scales down from a few font sizes, so that zooming does not make a font every frame.
local function glyph(text, x, y, height)
   local size = math.ceil(height / 6) * 6
   local font, scale = fonts.get(text, size, true), height / size
   g.setFont(font)
   g.print(text, x, y, 0, scale, scale, font:getWidth(text) / 2, font:getHeight() / 2)
end

local function zigzag(x, y, side)
   local points = {}
   for step = 0, 6 do
      points[#points + 1] = x + side * (0.26 + 0.08 * step)
      points[#points + 1] = y + side * (step % 2 == 0 and 0.78 or 0.73)
   end
   g.setLineWidth(math.max(1, side / 36))
   g.line(points)
end

local function body(x, y, side, kind)
   local inset, radius = side * 0.04, side * 0.15
   local inner = side - 2 * inset
   ui.box(theme.shadow, x + inset, y + inset * 2.2, inner, inner, radius)
   ui.box(theme[kind .. "_edge"], x + inset, y + inset, inner, inner, radius)
   ui.box(theme[kind], x + inset, y + inset, inner, inner - side * 0.07, radius)
end

-- `face` is from view.face; `mark` is from the board model, or "seal" for the title's red tile.
function tiles.draw(face, x, y, side, mark)
   body(x, y, side, mark ~= "sound" and mark or "tile")
   g.setColor(mark == "seal" and theme.seal_ink or face.wild and theme.wild_ink or theme.tile_ink)
   if face.blank then
      star(x + side / 2, y + side * 0.46, side * 0.26)
   else
      local height = side * (#face.glyph == 1 and 0.5 or 0.56) -- kana need more room
      glyph(face.capital, x + side / 2, y + side * 0.46, height)
      if face.wild then star(x + side * 0.81, y + side * 0.19, side * 0.09) end
   end
   if not face.wild and side >= 44 and face.corner ~= "" then
      glyph(face.corner, x + side * 0.76, y + side * 0.79, side * 0.15)
   end
   if mark == "misspelt" then
      g.setColor(theme.wild_ink)
      zigzag(x, y, side)
   elseif mark == "apart" then
      g.setColor(theme.apart_edge)
      for dot = -1, 1 do
         g.circle("fill", x + side * (0.5 + dot * 0.13), y + side * 0.78, side / 30)
      end
   end
end

function tiles.ring(x, y, side)
   ui.outline(theme.accent, x + 1, y + 1, side - 2, side - 2, side * 0.17)
end

return tiles
