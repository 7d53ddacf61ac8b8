-- Text, panels and buttons. Drawing a button also lists it, for the next click or key to find.
local fonts = require "fonts"
local strings = require "strings"
local theme = require "theme"

local g = love.graphics
local ui = {x = -1, y = -1, buttons = {}}

function ui.is_phone()
   return g.getWidth() < 940
end

-- Only the buttons drawn since the last call answer, which makes a dialog modal.
function ui.begin_layer()
   ui.buttons = {}
end

function ui.point(x, y)
   ui.x, ui.y, ui.focus = x, y, nil
end

local function is_under_pointer(button)
   return ui.x >= button.x and ui.x < button.x + button.w
      and ui.y >= button.y and ui.y < button.y + button.h
end

function ui.hovered()
   for _, button in ipairs(ui.buttons) do
      if is_under_pointer(button) then return button end
   end
end

function ui.find(id)
   for index, button in ipairs(ui.buttons) do
      if button.id == id then return button, index end
   end
end

-- The list is dropped, since the press may have changed the screen before it is drawn again.
function ui.press(button)
   button = button or ui.hovered()
   if not button then return false end
   ui.begin_layer()
   button.run()
   return true
end

function ui.move_focus(step)
   if #ui.buttons == 0 then return end
   local _, index = ui.find(ui.focus)
   ui.focus = ui.buttons[index and (index + step - 1) % #ui.buttons + 1 or 1].id
end

function ui.box(colour, x, y, w, h, radius)
   g.setColor(colour)
   g.rectangle("fill", x, y, w, h, radius or 10, radius or 10, 12)
end

function ui.outline(colour, x, y, w, h, radius)
   g.setColor(colour)
   g.setLineWidth(2.5)
   g.rectangle("line", x, y, w, h, radius, radius, 12)
end

function ui.panel(x, y, w, h, radius)
   ui.box(theme.shadow, x, y + 3, w, h, radius)
   ui.box(theme.panel, x, y, w, h, radius)
end

-- Wraps to the width, and centres on the height y. The style has size, colour, bold and align.
function ui.text(text, x, y, width, style)
   local font = fonts.get(text, style.size or 15, style.bold)
   local _, lines = font:getWrap(text, width)
   g.setFont(font)
   g.setColor(style.colour or theme.ink)
   y = math.floor(y - #lines * font:getHeight() / 2 + 0.5)
   g.printf(text, math.floor(x), y, width, style.align or "center")
end

-- A button has id, label, x, y, w, h and run, and may be primary or dim.
function ui.button(button)
   ui.buttons[#ui.buttons + 1] = button
   local x, y, w, h = button.x, button.y, button.w, button.h
   local fill, ink = theme.button, theme.ink
   if button.dim then
      fill, ink = theme.square, theme.faint
   elseif button.primary then
      fill, ink = theme.accent, theme.on_accent
   elseif is_under_pointer(button) then
      fill = theme.hover
   end
   ui.box(fill, x, y, w, h, 9)
   if ui.focus == button.id then ui.outline(theme.seal, x - 2, y - 2, w + 4, h + 4, 11) end
   ui.text(button.label, x, y + h / 2, w, {colour = ink, size = w < 84 and 12 or 14})
end

-- Lays buttons side by side across a width.
function ui.row(buttons, x, y, width, height)
   local pitch = (width + 8) / #buttons
   for index, button in ipairs(buttons) do
      button.x, button.y, button.w, button.h = x + (index - 1) * pitch, y, pitch - 8, height
      ui.button(button)
   end
end

-- Names with their values, side by side in the middle of a width.
function ui.figures(figures, x, y, width)
   local pitch = math.min(104, width / #figures)
   for index, figure in ipairs(figures) do
      local left = x + width / 2 + (index - 1 - #figures / 2) * pitch
      ui.text(strings.get(figure[1]), left, y + 16, pitch, {size = 10, colour = theme.faint})
      ui.text(tostring(figure[2]), left, y + 39, pitch, {size = 20, bold = true})
   end
end

return ui
