-- Bad data gives `nil, message, code`; a mistake in the program raises, naming the argument.
local km = require "kumimoji"
local support = require "tests.lua.support"
local refused, unpack = support.refused, support.unpack

-- The hand is s, q, * and x; CAT lies across row 4 from column 7; two tiles are left.
local game = km.Deal("catsq*xeo"):start():lay("cat", 4, 7)

describe("a refused move", function()
    for _, row in ipairs({
        { "no_such_tile", { "place", 17, 0, 0 }, { "17" } },
        { "no_such_tile", { "place", 0, 0, 0 }, { "0", "1" } },
        { "occupied", { "place", 1, 4, 8 }, { "4", "8" } },
        { "empty_square", { "lift", 12, -34 }, { "12", "-34" } },
        { "too_wide", { "place", 1, 4, 67 }, { "60" } },
        { "not_wild", { "assign", 2, "e" }, { "2" } },
        { "missing_tiles", { "spell", "sz" }, { "z" } },
        { "hand_not_empty", { "draw" }, { "hand" } },
        { "bag", { "trade", 1 }, { "2" } },
        { "out_of_range", { "place", 1, 0, 2 ^ 32 + 10 }, {} },
    }) do
        local code, move, mentions = unpack(row)
        it(table.concat(move, " ") .. " gives " .. code, function()
            local before = game.key
            refused(code, mentions, game[move[1]](game, unpack(move, 2)))
            assert.is_false(game:can(unpack(move)))
            assert.equal(code, game:refusal(unpack(move)))
            assert.equal(before, game.key)
        end)
    end

    it("is told apart from a legal one", function()
        assert.is_true(game:can("place", 4, 0, 0))
        assert.is_nil(game:refusal("place", 4, 0, 0))
    end)
end)

describe("bad data", function()
    it("is refused with its cause", function()
        refused("bad_tile", { "7" }, km.Deal("abcdef7"))
        refused("bad_grid", { "!" }, km.Grid.decode("c!t"))
        refused("bad_date", { "2026-02-30" }, km.daily_seed("2026-02-30"))
        refused("bad_json", { "line 2" }, km.Game.from_json("{\n@"))
        refused("not_a_word", { "catso" }, km.Deal("catso", { hand_size = 3 }):check("catso"))
    end)

    it("is refused with the limit that it passed", function()
        refused("out_of_range", { "4294967295" }, km.generate(2 ^ 32))
        refused("too_large", { "288" }, km.Deal(("a"):rep(289)))
        local limit = km.limits.text
        refused("too_large", { tostring(limit) }, km.Game.from_json((" "):rep(limit + 1)))
    end)

    it("that is not UTF-8, or holds a NUL, is refused without being echoed", function()
        for _, text in ipairs({ "abcdefg\255", "abcdefg\227\129", "abcdefg\0h" }) do
            for _, read in ipairs({ km.Deal, km.Grid.decode, km.Game.from_json }) do
                local result, message, code = read(text)
                assert.is_nil(result)
                assert.equal("FormatError", km.error_codes[code])
                assert.is_nil(message:find("[%c\128-\255]"))
            end
            assert.is_false(km.lexicon():contains(text))
        end
    end)
end)

describe("a mistake in the program", function()
    for index, row in ipairs({
        { "seed", km.generate },
        { "seed", km.generate, "44" },
        { "seed", km.generate, 4.5 },
        { "seed", km.generate, 0 / 0 },
        { "hand_sise", km.generate, 1, { hand_sise = 7 } },
        { "diagonals", km.Settings, { diagonals = "no" } },
        { "medium", km.Settings, { level = "expert" } },
        { "japanese", km.lexicon, "french" },
        { "bag", km.Deal, { "a", 5 } },
        { "cell", km.Grid, { { 0, 0 } } },
        { "grid", km.judge, game },
        { "grid", km.judge, io.stdout },
        { "Game", game.draw },
        { "Game", game.draw, game.grid },
        { "col", game.place, game, 1, 1 },
        { "row", game.can, game, "place", 1, true, 2 },
        { "place", game.can, game, "jump" },
        { "across", game.lay, game, "sq", 0, 0, "up" },
    }) do
        it(index .. " raises and mentions " .. row[1], function()
            support.raises(row[1], function()
                row[2](unpack(row, 3))
            end)
        end)
    end
end)

describe("a slip that is easy to make in Lua", function()
    it("is named", function()
        assert.error_matches(function() game:place(1.5, 0, 0) end, "a fraction")
        assert.error_matches(function() km.Party(km.generate(1), { "A", nil, "B" }) end, "gaps")
        assert.error_matches(function() km.Game:from_json(game:to_json()) end, "colon")
    end)
end)
