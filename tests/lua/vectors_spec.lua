-- Every recorded case that the API reaches. tests/vectors/kumimoji/README.md explains them.
local json = require "dkjson"
local km = require "kumimoji"
local recorded = require "tests.lua.recorded"
local support = require "tests.lua.support"
local map, split, refused, unpack = support.map, support.split, support.refused, support.unpack
local cases, options, play = recorded.cases_for(it), recorded.options, recorded.play
local tiles, word, place, places = recorded.tiles, recorded.word, recorded.place, recorded.places
local CHARACTER, READABLE = recorded.CHARACTER, recorded.READABLE

local LINES = { across = "across", down = "down", downRight = "down_right", downLeft = "down_left" }

local function grid_of(case)
    return km.Grid(places(case.tiles), { lexicon = case.language })
end

local function assert_no_such_settings(chosen)
    if chosen.double_set then
        return refused("bad_settings", {}, km.Settings(chosen))
    end
    support.raises("hand", function()
        km.Settings(chosen)
    end)
end

describe("dealing vectors", function()
    cases("random", "daily", function(case)
        assert.equal(case.seed, km.daily_seed(case.day))
    end)

    cases("deals", nil, function(case)
        if case.refused then
            local code = case.doubleSet and "bad_settings" or "out_of_range"
            return refused(code, {}, km.generate(case.seed, options(case)))
        end
        local deal = assert(km.generate(case.seed, options(case)))
        assert.same(tiles(case.givens), deal.bag)
        assert.equal(case.solution, deal.solution:encode())
    end)
end)

describe("grid vectors", function()
    cases("grids", "decode", function(case)
        if case.refused then
            return refused("bad_grid", {}, km.Grid.decode(case.code, { lexicon = case.language }))
        end
        local grid = assert(km.Grid.decode(case.code, { lexicon = case.language }))
        assert.same(places(case.tiles), grid:cells())
        assert.equal(case.recoded, grid:encode())
    end)

    cases("grids", "encode", function(case)
        if case.refused then
            return refused("too_large", {}, grid_of(case))
        end
        local grid = assert(grid_of(case))
        assert.same({ case.code, case.text }, { grid:encode(), grid:to_text() })
        assert.same(case.bounds, grid.bounds)
    end)
end)

describe("judging vectors", function()
    local function assert_resolves(grid, resolved, rules)
        assert.equal(#grid, #resolved)
        for _, cell in ipairs(grid:cells()) do
            local tile = resolved:at(cell.row, cell.col)
            assert.is_true(cell.tile == "*" and tile:sub(1, 1) == "[" or tile == cell.tile)
        end
        local after = resolved:runs(rules)
        for index, run in ipairs(grid:runs(rules)) do
            assert.is_true(not run.word:find("%*") or grid.lexicon:contains(after[index].word))
        end
    end

    local function recorded_run(text)
        local line, first, codes = text:match("^(%a+) ([^ ]+) (.+)$")
        local run = place(first)
        run.direction, run.tiles = LINES[line], tiles(codes)
        run.word = word(codes):gsub("[][]", "")
        return run
    end

    local function size(group)
        return #group
    end

    cases("judge", nil, function(case)
        local grid, rules = assert(grid_of(case)), { diagonals = case.diagonals }
        local verdict = km.judge(grid, rules)
        assert.same({ case.sound, false }, { verdict.sound, verdict.undecided })
        assert.same(case.notWords, verdict.not_words)
        assert.same(places(case.misspelt), verdict.misspelt)
        assert.same(places(case.apart), verdict.apart)
        assert.same(case.groups, map(grid:groups(rules), size))
        assert.same(map(case.runs, recorded_run), grid:runs(rules))
        if case.wilds then
            assert_resolves(grid, verdict.resolved, rules)
        else
            assert.is_nil(verdict.resolved)
        end
    end)

    cases("check", "check", function(case)
        local chosen, result = options(case.options, case.size), case.result
        if case.refused then
            return assert_no_such_settings(chosen)
        end
        local foreign = chosen.lexicon == "japanese" and "[A-Za-z]" or "[\128-\255]"
        if case.givens:find(foreign) then
            assert.is_false(result.ok)
            return refused("bad_tile", {}, km.Deal(tiles(case.givens), chosen))
        end
        local deal = assert(km.Deal(tiles(case.givens), chosen))
        if not result.ok then
            return refused(result.code, { result.word }, deal:check(case.answer))
        end
        local resolved = assert(deal:check(case.answer))
        assert.is_nil(resolved:encode():find("%*"))
        assert.is_true(km.judge(resolved, { diagonals = chosen.diagonals }).sound)
    end)

    cases("check", "points", function(case)
        assert.equal(case.points, km.points(case.tiles, case.elapsedMs))
    end)
end)

local function assert_position(game, expected)
    local taken, returned = game.progress:match("^(%d+):(.-):")
    assert.same({ expected.taken, expected.returned }, { tonumber(taken), returned })
    assert.same(tiles(expected.hand), game.hand)
    assert.same(places(expected.tiles), game.grid:cells())
end

describe("playing vectors", function()
    local function state(game)
        local flags = (game.verdict.sound and "S" or "")
            .. (game:can("draw") and "D" or "")
            .. (game:can("trade", 1) and "T" or "")
            .. (game.finished and "F" or "")
        return { game.progress, game.left, flags }
    end

    cases("solo", "script", function(case)
        local game = assert(km.Deal(tiles(case.bag), options(case)):start(case.start))
        for _, step in ipairs(case.steps) do
            local after, message, code = play(game, unpack(step["do"]))
            assert.equal(step.refused or false, km.error_codes[code or ""] ~= nil, message)
            game = after or game
            assert.same(step.is, state(game))
        end
        assert.same(places(case.tiles), game.grid:cells())
    end)

    cases("solo", "progress", function(case)
        local deal = assert(km.Deal(tiles(case.bag), options(case, 3)))
        if case.refused then
            return refused("bad_progress", {}, deal:start(case.code))
        end
        assert_position(assert(deal:start(case.code)), case.opened)
    end)

    cases("hands", nil, function(case)
        local deal = assert(km.Deal(word(case.hand) .. "***", options(case, 3)))
        local game = assert(deal:start(#tiles(case.hand) .. "::" .. case.hand .. ":"))
        assert.same(split(case.words, "[^ ]+", word), game:words_in_hand())
        assert.equal(case.canSpell, game.can_spell)
        assert.same(tiles(case.sorted), game:sort().hand)
        for _, attempt in ipairs(case.spelling) do
            if attempt.refused then
                refused("missing_tiles", {}, game:spell(tiles(attempt.word)))
            else
                assert.same(tiles(attempt.hand), game:spell(tiles(attempt.word)).hand)
            end
        end
    end)
end)

describe("saving vectors", function()
    cases("saves", "export", function(case)
        local game = assert(km.Game.from_json(case.json))
        local deal = km.generate(case.settings.seed, options(case.settings))
        assert.same(tiles(case.givens), deal.bag)
        assert.equal(deal:start(game.progress), game)
        assert_position(game, case)
        local ours = case.json:gsub('("generator": ")[^"]*', "%1kumimoji-c " .. km.version)
        assert.equal(ours, game:to_json({ elapsed_ms = case.elapsedMs }))
    end)

    cases("saves", "open", function(case)
        local game, message, code = km.Game.from_json(case.json)
        if case.refused then
            assert.is_nil(game)
            return assert.equal("FormatError", km.error_codes[code])
        end
        assert(game, message)
        local deal = km.generate(game.seed, options((json.decode(game:to_json()))))
        assert.same(tiles(case.opened.givens), deal.bag)
        assert.equal(deal:start(case.opened.progress), game)
        assert.equal(case.opened.progress, game.progress)
        assert.equal(case.opened.elapsedMs, km.saved_elapsed(case.json))
    end)

    cases("saves", "clock", function(case)
        local text = km.Deal("cat", { hand_size = 3 }):start():to_text({ elapsed_ms = case.ms })
        assert.equal(case.text, text:match("(%-?%d+:%d+)[^\n]*\n$"))
    end)
end)

describe("tile vectors", function()
    local function read_tile(text, lexicon)
        return assert(km.Grid({ { 0, 0, text } }, { lexicon = lexicon })):at(0, 0)
    end

    cases("tiles", "face", function(case)
        local expected = case.blank and "*" or case.wild and "[" .. case.glyph .. "]" or case.glyph
        assert.equal(expected, read_tile(READABLE[case.tile], case.language))
        for form in ((case.forms or "") .. (case.corner or "")):gmatch(CHARACTER) do
            assert.equal(expected, read_tile(form, case.language))
        end
    end)

    cases("tiles", "kana", function(case)
        if case.refused then
            local cells = { { 0, 0, case.kana } }
            return refused("bad_tile", {}, km.Grid(cells, { lexicon = "japanese" }))
        end
        assert.equal(case.base, read_tile(case.kana, "japanese"))
        assert.equal(case.base, read_tile(case.code, "japanese"))
        assert.equal("[" .. case.base .. "]", read_tile(case.wild, "japanese"))
    end)

    cases("tiles", "mix", function(case)
        local lexicon = km.lexicon(case.language)
        local function with_count(letter)
            return { letter, lexicon.mix[letter] }
        end
        assert.same(case.mix, map(lexicon.alphabet, with_count))
    end)

    cases("tiles", "list", function(case)
        assert.equal(case.words, #km.lexicon(case.language))
    end)

    cases("tiles", "count", function(case)
        local chosen = { hand_size = case.hand, length = case.length, double_set = case.doubleSet }
        if case.refused then
            return assert_no_such_settings(chosen)
        end
        for index, level in ipairs({ "easy", "medium", "hard" }) do
            chosen.level = level
            local settings = km.Settings(chosen)
            assert.same({ case.tiles, case.wilds[index] }, { settings.tiles, settings.wilds })
        end
    end)
end)
