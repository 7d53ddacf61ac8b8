-- The saved games and the menu's options, in LÖVE's save folder.
--
-- Each save has two files, which are written in turn and end with their number. One that was cut
-- short lacks that line, so the other is read.
local km = require "kumimoji"

local storage = {}

local OPTIONS = "options.txt"
local RELEASED_GAME = "game.json" -- the first release's only save

local function file_of(name, number)
   return ("%s-%d.txt"):format(name, number % 2)
end

local function newest(name)
   local text, number = nil, 0
   for slot = 0, 1 do
      local found = love.filesystem.read(file_of(name, slot)) or ""
      local count = tonumber(found:sub(-40):match("\n# saved (%d+)\n$"))
      if count and count > number then text, number = found, count end
   end
   return text, number
end

local function has_released(name)
   return name == "words" and love.filesystem.getInfo(RELEASED_GAME) ~= nil
end

function storage.has(name)
   return has_released(name) or newest(name) ~= nil
end

-- `notes` are words and whole numbers by name, which follow the text as comments.
local function write(name, text, notes)
   local lines, number = {text}, select(2, newest(name)) + 1
   for key, value in pairs(notes) do lines[#lines + 1] = ("# %s=%s"):format(key, value) end
   lines[#lines + 1] = ("# saved %d\n"):format(number)
   return love.filesystem.write(file_of(name, number), table.concat(lines, "\n"))
end

-- The first release's options have no "# ".
local function notes_in(text)
   local notes = {}
   for key, value in ("\n" .. text):gmatch("\n#? ?([%w_]+)=(%w+)") do notes[key] = value end
   return notes
end

function storage.save(name, record, notes)
   if not write(name, record:to_text(), notes) then return false end
   if has_released(name) then love.filesystem.remove(RELEASED_GAME) end
   return true
end

function storage.forget(name)
   local _, number = newest(name)
   for slot = number - 1, number do love.filesystem.remove(file_of(name, slot)) end
   if has_released(name) then love.filesystem.remove(RELEASED_GAME) end
end

local function load_released()
   local text = love.filesystem.read(RELEASED_GAME) or ""
   local game = km.Game.from_json(text)
   if game then return km.Record(game), {kind = "alone", elapsed_ms = km.saved_elapsed(text)} end
   local party = km.Party.from_json(text)
   return party and km.Record(party), {kind = "party"}
end

-- Gives a record and its notes, or nil if there is none that can be read.
function storage.load(name)
   if has_released(name) then return load_released() end
   local text = newest(name)
   return text and km.Record.from_text(text), notes_in(text or "")
end

function storage.save_options(options)
   write("options", "", options)
end

-- Anything missing or unknown falls back to the first of its choices.
function storage.load_options(choices)
   local saved, options = notes_in(newest("options") or love.filesystem.read(OPTIONS) or ""), {}
   for name, values in pairs(choices) do
      options[name] = values[1]
      for _, value in ipairs(values) do
         if saved[name] == value then options[name] = value end
      end
   end
   return options
end

return storage
