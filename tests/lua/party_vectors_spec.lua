-- Every recorded party, and every recorded choice of the classic computer.
local json = require "dkjson"
local km = require "kumimoji"
local recorded = require "tests.lua.recorded"
local support = require "tests.lua.support"
local map, refused, unpack = support.map, support.refused, support.unpack
local cases, options = recorded.cases_for(it), recorded.options
local tiles, places = recorded.tiles, recorded.places

local LEAVE_MARKS = { allowed = "-", over = "v", out = "o", last_person = "p" }

local function saved(party)
    return (party:to_json():gsub(',"ext":{.*', "}"))
end

-- Lua 5.1 has no bit operators, so the hash looks up the xor of two bytes at 256 * a + b.
local XOR = { [0] = 0 }
for index = 1, 65535 do
    local a, b = math.floor(index / 256), index % 256
    XOR[index] = 2 * XOR[math.floor(a / 2) * 256 + math.floor(b / 2)] + (a + b) % 2
end

-- FNV-1a, with its prime split as 2^24 + 403 so that a double holds every product exactly.
local function digest(party)
    local text, value = saved(party), 2166136261
    for index = 1, #text do
        local low = value % 256
        local mixed = XOR[low * 256 + text:byte(index)]
        value = ((value - low + mixed) * 403 + mixed * 16777216) % 4294967296
    end
    return ("%04x%04x"):format(math.floor(value / 65536), value % 65536)
end

local function seat_of(seat)
    return seat.computer and km.Computer() or seat.name or ""
end

local function from_one(seat)
    return seat + 1
end

local function start(settings, seats)
    local deal = assert(km.generate(settings.seed, options(settings)))
    return km.Party(deal, map(seats, seat_of), { hints = settings.hints })
end

local function readable(text)
    return (text:gsub("[\238\239]..", recorded.READABLE))
end

local function wording(step)
    local detail = step.word or step.tile or step.out and "out"
    return detail and step.kind .. " " .. detail or step.kind
end

local function computer_turn(party, said)
    local steps, message, code = party:plan_turn()
    if not steps then
        return nil, message, code
    end
    assert.equal(readable(said), table.concat(map(steps, wording), ","))
    assert.equal(party:computer_turn(), steps[#steps].party)
    return steps[#steps].party
end

local function make_step(party, step)
    local name, given = unpack(step["do"])
    if name == "computer" then
        return computer_turn(party, table.concat(step.said or {}, ","))
    elseif name == "reload" then
        local loaded = assert(km.Party.from_json(party:to_json()))
        assert.equal(party, loaded)
        return loaded
    elseif name == "join" then
        return party:join(seat_of(given))
    end
    return recorded.play(party, unpack(step["do"]))
end

local function state(party)
    local flags = (party.verdict.sound and "S" or "")
        .. (party:can("draw") and "D" or "")
        .. (party:can("trade", 1) and "T" or "")
        .. (party:can("resign") and "R" or "")
        .. (party.goes_out and "O" or "")
        .. (party.last_standing and "A" or "")
        .. (party.last_round and "Z" or "")
        .. (party.over and "E" or "")
    local leaves = ""
    for seat = 1, #party.players do
        leaves = leaves .. LEAVE_MARKS[party:refusal("leave", seat) or "allowed"]
    end
    local end_turn, join = party:refusal("end_turn"), party:refusal("join")
    return { party.turn - 1, party.left, flags, end_turn, join, leaves, digest(party) }
end

local function assert_end(party, case)
    assert.equal(case["end"], saved(party))
    assert.equal(case.ending, party.ending)
    assert.same(map(case.winners, from_one), party.winners)
end

local function assert_players(party, case)
    local names, tables, still_in = {}, {}, {}
    for seat, player in ipairs(party.players) do
        names[seat], tables[seat] = player.name, player.grid:cells()
        still_in[#still_in + 1] = not player.resigned and seat - 1 or nil
    end
    assert.same({ case.names, map(case.tables, places), case.stillIn }, { names, tables, still_in })
    assert.equal(case.passViewStart + 1, km.view.pass_screen(party))
end

describe("party vectors", function()
    cases("party", "script", function(case)
        local party = assert(km.Party.from_json(case.start))
        if case.seats then
            assert.equal(party, start(case.settings, case.seats))
        end
        for _, step in ipairs(case.steps) do
            local after, message, code = make_step(party, step)
            assert.equal(step.refused or false, km.error_codes[code or ""] ~= nil, message)
            party = after or party
            assert.equal(step.kept, step.kept and saved(party))
            assert.same(step.is, state(party))
        end
        assert_end(party, case)
        assert_players(party, case)
    end)

    cases("party", "decode", function(case)
        local party, message, code = km.Party.from_json(case.text)
        -- Recorded as refused, but the original does save such parties: see docs/formats.md.
        if case.text:find('"seed":4294967296') or case.text:find('"japanese","doubleSet":true') then
            return assert.is_false(assert(party, message).settings.double_set)
        end
        if case.refused then
            assert.is_nil(party)
            return assert.equal("FormatError", km.error_codes[code])
        end
        assert.equal(case.recoded, saved(assert(party, message)))
    end)

    cases("party", "start", function(case)
        if case.refused then
            local code = (#case.seats < 2 or #case.seats > 8) and "seat_count" or "bad_settings"
            return refused(code, {}, start(case.settings, case.seats))
        end
        assert.equal(case.out, assert(start(case.settings, case.seats)):to_json())
    end)

    cases("party", "length", function(case)
        local chosen = { hand_size = case.hand, double_set = case.doubleSet, length = case.chosen }
        local settings = km.Settings(chosen)
        for index, fits in ipairs(case.fits) do
            assert.equal(fits == 1, index + 1 <= settings.max_seats)
            assert.equal(fits == 1, case.needed[index] <= settings.tiles)
            assert.equal(case.length[index], settings:for_seats(index + 1).length)
        end
    end)

    cases("party", "name", function(case)
        local party = assert(km.Party(km.generate(1), { case.name, "Ben" }))
        assert.equal(case.tidy, json.decode(party:to_json()).players[1].name)
        assert.equal(case.tidy == "" and "Player 1" or case.tidy, party.players[1].name)
    end)
end)

describe("computer vectors", function()
    -- A game with the case's hand, these cells on the table, and three tiles to trade for.
    local function position(case, cells)
        local held = case.hand .. table.concat(support.split(cells, "=([^ ]+)"))
        local deal = assert(km.Deal(tiles(held .. "***"), options(case, 3)))
        local game = assert(deal:start(#tiles(held) .. "::" .. held .. ":"))
        for _, cell in ipairs(places(cells)) do
            game = assert(game:place(#tiles(case.hand) + 1, cell.row, cell.col))
        end
        assert.same({ tiles(case.hand), places(cells) }, { game.hand, game.grid:cells() })
        return game
    end

    cases("computer", "laying", function(case)
        local hint, best = position(case, case.tiles):hint("classic"), case.best
        if not best then
            return assert.is_true(hint == nil or hint.kind ~= "laid")
        end
        assert.equal("laid " .. readable(best.word), wording(hint))
        assert.same(tiles(best.hand), hint.game.hand)
        local cells = places(case.tiles .. " " .. best.laid)
        assert.equal(km.Grid(cells, { lexicon = case.language }), hint.game.grid)
    end)

    cases("hands", nil, function(case)
        -- Two blanks are a sound table through which the classic computer lays nothing.
        local game = position(case, "0,0=* 0,1=*")
        local hint = game:hint("classic")
        if not case.tradeChoice then
            return assert.is_true(hint == nil or hint.kind ~= "traded")
        end
        assert.equal("traded " .. game.hand[case.tradeChoice + 1], wording(hint))
        assert.equal(game:trade(case.tradeChoice + 1), hint.game)
    end)

    cases("computer", "game", function(case)
        local seats = {}
        for seat = 1, case.seats do
            seats[seat] = { computer = true }
        end
        local party = assert(start(case.settings, seats))
        assert.equal(case.start, party:to_json())
        for _, turn in ipairs(case.turns) do
            assert.equal(turn[1] + 1, party.turn)
            party = assert(computer_turn(party, turn[2]))
            assert.equal(turn[3], digest(party))
        end
        assert_end(party, case)
    end)
end)
