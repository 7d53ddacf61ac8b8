-- The saved game and the menu's options, in LÖVE's save folder.
local km = require "kumimoji"

local storage = {}

local GAME, OPTIONS = "game.json", "options.txt"

function storage.has_game()
   return love.filesystem.getInfo(GAME) ~= nil
end

function storage.save_game(text)
   return love.filesystem.write(GAME, text)
end

function storage.forget_game()
   love.filesystem.remove(GAME)
end

-- Gives a game and its clock, or a party, or nil if the file is neither.
function storage.load_game()
   local text = love.filesystem.read(GAME) or ""
   local game = km.Game.from_json(text)
   if game then return game, km.saved_elapsed(text) end
   return (km.Party.from_json(text))
end

function storage.save_options(options)
   local lines = {}
   for name, value in pairs(options) do lines[#lines + 1] = name .. "=" .. value .. "\n" end
   table.sort(lines)
   love.filesystem.write(OPTIONS, table.concat(lines))
end

-- Anything missing or unknown falls back to the first of its choices.
function storage.load_options(choices)
   local saved, options = {}, {}
   for name, value in (love.filesystem.read(OPTIONS) or ""):gmatch("([%w_]+)=(%w+)") do
      saved[name] = value
   end
   for name, values in pairs(choices) do
      options[name] = values[1]
      for _, value in ipairs(values) do
         if saved[name] == value then options[name] = value end
      end
   end
   return options
end

return storage
