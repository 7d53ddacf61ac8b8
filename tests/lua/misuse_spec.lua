-- Every public call, found by introspection, survives bad arguments and being made wrongly.
local km = require "kumimoji"
local unpack = table.unpack or unpack -- luacheck: ignore 113 143

local deal = km.generate(44, { hand_size = 3, level = "hard" })
local game = deal:start():lay("now", 0, 0, "across"):draw()
local party = km.Party(km.generate(4), { "Aki", km.Computer("easy") })
local puzzle = km.nonogram.Puzzle.from_picture({ "#.", "##" })
local board = km.tsunagi.Board.decode("A.AB.BC.C", 3)
local foreign = km.Grid.from_text("ん", { lexicon = "japanese" })
local values = {
    deal, game, party, km.Lexicon({ "äb", "bä" }), game.grid, game.verdict, game.settings,
    km.Computer(), km.Solver("at"), party:planner("easy"), puzzle, puzzle:start(), board,
    board:lines(), board:start(),
}
local area, view = km.view.table_area(game.grid), { tile = 32, x = 0, y = 0 }

local bad = { foreign, km.judge(foreign), {}, unpack(values) }
for _, scalar in ipairs({
    true, -1, 2 ^ 31, -2 ^ 31, 2 ^ 63, -2 ^ 63, 1e308, 0.5, 0 / 0, 1 / 0, "", "a\0b", "%s%n",
    "\237\160\128", "\192\128", "\255\254\0", ("a"):rep(500), print, io.stdout,
}) do
    bad[#bad + 1] = scalar
    bad[#bad + 1] = { scalar, { scalar, scalar, scalar } }
    bad[#bad + 1] = { { scalar, scalar, scalar } }
end

local OPTIONS = [[answer budget density diagonals difficulty double_set elapsed_ms explosions fold
    format hand_size height hints keep least length level lexicon limit locale marks mix size
    skip_invalid solved twists width]]

-- Good arguments of each shape that the API takes, so that a bad one among them is reached.
local shapes = {
    {}, { 1 }, { 1, 1, 1, 1 }, { 1, 0, 0 }, { 1, 1 }, { "at" }, { "at", 0, 0 }, { { "at" } },
    { game.grid }, { deal, { "a", "b" } }, { area, 9, 9 }, { view, 1, 1 }, { view, area, 9, 9 },
    { "fill", 0, 0, 0, 0 },
}

local function survive(call, ...)
    local ran, result, message, code = pcall(call, ...)
    local refused = ran and result == nil and message ~= nil
    if (not ran and type(result) ~= "string") or (refused and not km.error_codes[code]) then
        error("an unclean failure: " .. tostring(message or result))
    end
end

--- Tries the options that the call lists when it is given an unknown one.
local function sweep_options(call, shape)
    local arguments = { unpack(shape) }
    arguments[#shape + 1] = { unknown_option = 1 }
    local _, message = pcall(call, unpack(arguments))
    if not tostring(message):find("unknown_option", 1, true) then return end
    for option in OPTIONS:gmatch("%S+") do
        for _, value in ipairs(message:find(option, 1, true) and bad or {}) do
            arguments[#shape + 1] = { [option] = value }
            survive(call, unpack(arguments))
        end
    end
end

local function sweep(call)
    for _, shape in ipairs(shapes) do
        sweep_options(call, shape)
        for index = 1, #shape do
            local arguments = { unpack(shape) }
            for _, value in ipairs(bad) do
                arguments[index] = value
                survive(call, unpack(arguments))
            end
        end
    end
end

--- Gives the number of calls that were swept.
local function sweep_members(members)
    local count = 0
    for name, member in pairs(members) do
        local is_class = type(member) == "table" and (getmetatable(member) or {}).fields
        if type(member) == "function" or is_class then
            local self
            for _, value in ipairs(values) do
                if value[name] == member then self = value end
            end
            sweep(self and function(...) return member(self, ...) end or member)
            count = count + 1 + (is_class and sweep_members(member) or 0)
        end
    end
    return count
end

describe("misuse", function()
    local modules = { km = km, view = km.view, nonogram = km.nonogram, tsunagi = km.tsunagi }
    for name, module in pairs(modules) do
        it("of any call of " .. name .. " fails cleanly", function()
            assert.is_true(sweep_members(module) > 10)
        end)
    end

    it("of a method, with a dot or on another class, raises", function()
        for name, method in pairs(km.Game) do
            if game[name] then
                assert.is_false((pcall(method)))
                for _, value in ipairs(bad) do
                    assert(value == game or not pcall(method, value), name)
                end
            end
        end
    end)
end)
