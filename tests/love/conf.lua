-- Makes this folder run the example unchanged, in its own window.
package.path = love.filesystem.getSource() .. "/../../examples/love/?.lua;" .. package.path
dofile(love.filesystem.getSource() .. "/../../examples/love/conf.lua")
