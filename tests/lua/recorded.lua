-- Reads the notation of the recorded cases; see tests/vectors/kumimoji/README.md.
local json = require "dkjson"
local support = require "tests.lua.support"
local split, unpack = support.split, support.unpack

local CHARACTER = "[^\128-\191][\128-\191]*"
local KANA = "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわん"

local READABLE = { ["*"] = "*" }
for letter in ("abcdefghijklmnopqrstuvwxyz"):gmatch(".") do
    READABLE[letter], READABLE[letter:upper()] = letter, "[" .. letter .. "]"
end
for place, kana in ipairs(split(KANA, CHARACTER)) do
    READABLE[string.char(0xEE, 0x80, 0x7F + place)] = kana
    READABLE[string.char(0xEF, 0x80, 0x7F + place)] = "[" .. kana .. "]"
end

-- Busted gives `it` to spec files only, so each passes its own.
local function cases(it, name, kind, check)
    local number, found = 0, false
    for line in io.lines("tests/vectors/kumimoji/" .. name .. ".jsonl") do
        number = number + 1
        if line:match('^{"kind": ?"(%a+)"') == kind then
            found = true
            it(name .. ":" .. number, function()
                check((json.decode(line)))
            end)
        end
    end
    assert(found, "no such cases")
end

local function options(case, size)
    return {
        hand_size = size or case.size,
        level = case.level,
        length = case.gameLength,
        lexicon = case.language,
        double_set = case.doubleSet,
        diagonals = case.diagonals,
    }
end

local function tiles(codes)
    return split(codes, CHARACTER, function(code)
        return READABLE[code]
    end)
end

local function word(codes)
    return table.concat(tiles(codes))
end

-- Reads a square, "row,col", or a cell, "row,col=tile".
local function place(text)
    local row, col, code = text:match("^(-?%d+),(-?%d+)=?(.*)$")
    return { row = tonumber(row), col = tonumber(col), tile = READABLE[code] }
end

local function places(text)
    return split(text, "[^ ]+", place)
end

local function play(game, name, ...)
    local given, args = { ... }, {}
    if name == "place_many" then
        for _, entry in ipairs(given) do
            game = entry[3] and assert(play(game, "assign", entry[1], entry[3])) or game
            game = assert(play(game, "place", entry[1], entry[2]))
        end
        return game
    end
    for _, argument in ipairs(given) do
        if type(argument) == "number" then
            args[#args + 1] = argument + 1
        elseif argument:find(",") then
            args[#args + 1] = place(argument).row
            args[#args + 1] = place(argument).col
        else
            args[#args + 1] = word(argument)
        end
    end
    return game[name](game, unpack(args))
end

return {
    CHARACTER = CHARACTER,
    READABLE = READABLE,
    cases_for = function(it)
        return function(name, kind, check)
            cases(it, name, kind, check)
        end
    end,
    options = options,
    tiles = tiles,
    word = word,
    place = place,
    places = places,
    play = play,
}
