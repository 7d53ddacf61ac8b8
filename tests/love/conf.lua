-- Makes this folder run the example in its own window.
package.path = love.filesystem.getSource() .. "/../../examples/love/?.lua;" .. package.path
dofile(love.filesystem.getSource() .. "/../../examples/love/conf.lua")

-- Smoothing makes a software renderer several times slower, so it is kept for screenshots.
local configure = love.conf
function love.conf(t)
   configure(t)
   t.window.vsync = 0
   if not os.getenv("SCREENSHOTS") then t.window.msaa = 0 end
end
