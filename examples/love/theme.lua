-- The colours in use, by name: theme.ink, theme.accent and so on.
local theme = {}

-- name = {light, dark}, as RGB or RGBA.
local COLOURS = {
   table = {"e9e2d2", "151b28"}, square = {"5a482012", "ffffff08"},
   panel = {"fbf8f1", "20283a"}, well = {"ece5d6", "171d2c"}, hover = {"ddd3bd", "3b4866"},
   button = {"ece5d6", "2e3950"}, ink = {"2b2a33", "edf0f7"}, faint = {"746d60", "98a3bb"},
   accent = {"27548a", "7db4f0"}, on_accent = {"ffffff", "101827"}, glow = {"27548a28", "7db4f028"},
   good = {"2c7a55", "72d1a2"}, bad = {"b8352b", "ff9585"}, seal = {"cf4630", "e0593f"},
   shadow = {"3a2c1026", "00000055"}, veil = {"2b2a3388", "05070cb8"},
   tile = {"fffdf6", "f3e9d2"}, tile_edge = {"cdb98e", "b09a6c"}, tile_ink = {"2b2a33", "23222b"},
   misspelt = {"ffdcd5", "f7bdb2"}, misspelt_edge = {"d4705f", "bd5a49"},
   apart = {"e2e5ea", "aab3c5"}, apart_edge = {"9aa3b2", "6d778c"},
   wild_ink = {"c23d28", "b5321e"}, seal_edge = {"962d1c", "a03723"},
   seal_ink = {"fffdf6", "fffdf6"},
}

local function parse(hex)
   local colour = {}
   for pair in hex:gmatch("..") do colour[#colour + 1] = tonumber(pair, 16) / 255 end
   return colour
end

function theme.use(mode)
   for name, pair in pairs(COLOURS) do theme[name] = parse(pair[mode == "dark" and 2 or 1]) end
end

return theme
