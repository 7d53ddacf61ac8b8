-- Values and calls behave as Lua programmers expect.
local km = require "kumimoji"
local support = require "tests.lua.support"

local function values()
    return {
        Lexicon = km.lexicon("japanese"),
        Settings = km.Settings({ hand_size = 11 }),
        Grid = km.Grid({ { -3, 5, "a" }, { -3, 6, "[t]" } }),
        Verdict = km.judge(km.Grid.decode("c~*;t")),
        Deal = km.generate(7),
        Game = km.generate(7):start():trade(1):place(1, -4, 9),
        Computer = km.Computer(),
        Party = km.Party(km.generate(7), { "Aiko", km.Computer() }):computer_turn(),
    }
end

for class, value in pairs(values()) do
    describe("a " .. class, function()
        it("is equal only to its like, and shares a key only with that", function()
            for other_class, other in pairs(values()) do
                assert.equal(class == other_class, value == other)
                assert.equal(class == other_class, value.key == other.key)
            end
            assert.is_string(value.key)
            assert.is_false(value == io.stdout)
        end)

        it("cannot be changed", function()
            for _, field in ipairs({ "novel", support.unpack(getmetatable(km[class]).fields) }) do
                assert.has_error(function()
                    value[field] = 1
                end)
            end
        end)

        it("prints as more than an address", function()
            assert.equal(tostring(values()[class]), tostring(value))
            assert.is_nil(tostring(value):find("0x%x+"))
        end)
    end)
end

describe("a game", function()
    local start = km.Deal("c*t", { hand_size = 3 }):start()

    it("is played from deal to finish, with positions from 1", function()
        local game = km.generate(44, { hand_size = 3, level = "hard" }):start():lay("now", 0, 0)
        game = game:draw():place(1, 0, -1):draw():place(1, 0, 3)
        assert.is_true(game.finished)
        assert.equal("S N O W Y", tostring(game.grid))
        assert.equal(game:to_text(), tostring(game))
    end)

    it("is found by its key however it was reached", function()
        local seen = { [start:place(1, 0, 0):place(1, 0, 1).key] = true }
        assert.is_true(seen[start:place(2, 0, 1):place(1, 0, 0).key])
        assert.is_nil(seen[start:place(1, 1, 0):place(1, 1, 1).key])
    end)

    it("hands out new arrays", function()
        table.remove(start.hand)
        assert.same({ "c", "*", "t" }, start.hand)
    end)

    it("takes optional arguments in place or by name", function()
        assert.equal(start:lay("cat", 0, 0, "down"), start:lay("cat", 0, 0, { direction = "down" }))
        assert.equal(start, start:assign(2, "a"):assign(2))
        assert.equal(start:sort(), km.Game.sort(start))
    end)

    it("takes whole floats as integers, and gives integers back", function()
        local cell = start:place(1.0, 6 / 2, 0).grid:cells()[1]
        assert.equal("3,0", cell.row .. "," .. cell.col)
    end)

    it("has parts that outlive it", function()
        local verdict = start:lay("cat", 0, 0).verdict
        collectgarbage()
        collectgarbage()
        assert.equal("C A T", tostring(verdict.grid))
    end)

    it("is played inside a coroutine", function()
        local place = coroutine.wrap(function()
            coroutine.yield(start:place(1, 0, 0))
        end)
        assert.equal(start:place(1, 0, 0), place())
    end)
end)

describe("text", function()
    local game = km.generate(44, { hand_size = 3 }):start():place(1, -2, 5)
    local save = game:to_json({ elapsed_ms = 65000 })

    it("folds into tiles", function()
        for _, typed in ipairs({ "QU?[E]", "q, u, *, [e]", "ｑＵ＊[e]", { "Q", "u", "?", "[e]" } }) do
            assert.same({ "q", "u", "*", "[e]" }, km.Deal(typed, { hand_size = 3 }).bag)
        end
        local kana = km.Deal("ガッコウ", { hand_size = 3, lexicon = "japanese" })
        assert.same({ "か", "つ", "こ", "う" }, kana.bag)
    end)

    it("or cells, named or not, make a grid", function()
        local grid = km.Grid({ { 0, 0, "a" }, { row = 1, col = 1, tile = "*" } })
        assert.equal(grid, km.Grid.from_text("A .\r\n. ?\r\n"))
        assert.equal(grid, km.Grid(grid:cells()))
        assert.equal(2, #grid)
        assert.is_nil(grid:at(0, 1))
        assert.is_nil(km.Grid().bounds)
    end)

    it("loads as a save however an editor stored it", function()
        local utf16 = "\255\254" .. save:gsub(".", function(byte)
            return byte .. "\0"
        end)
        for _, stored in ipairs({ "\239\187\191" .. save, utf16, (save:gsub("\n", "\r\n")) }) do
            assert.equal(game, km.Game.from_json(stored))
            assert.equal("65000", tostring(km.saved_elapsed(stored)))
        end
    end)
end)

describe("the module", function()
    it("sets no global", function()
        assert.is_nil(rawget(_G, "kumimoji"))
    end)

    it("gives today's seed in UTC", function()
        local before = tonumber(os.date("!%Y%m%d"))
        local seed = km.daily_seed()
        assert.is_true(before <= seed and seed <= tonumber(os.date("!%Y%m%d")))
    end)
end)
