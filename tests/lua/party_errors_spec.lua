-- A party's refusals, with seats counted from 1.
local km = require "kumimoji"
local support = require "tests.lua.support"
local refused, unpack = support.refused, support.unpack

local function seated(bag, seats)
    return km.Party(km.Deal(bag, { hand_size = 3 }), seats or { "Aiko", "Ben" })
end

local roomy, tight = seated("qqzdogqqqqqqqqq"), seated("catdogse")
local last_round = tight:lay("cat", 0, 0):draw():place(1, 0, 3):end_turn()
local over = tight:resign():resign()

describe("a party", function()
    for index, row in ipairs({
        { "trade", roomy, "end_turn" },
        { "already_traded", roomy:trade(1), "trade", 1 },
        { "too_early", roomy, "resign" },
        { "standing", tight:resign(), "end_turn" },
        { "bag", tight, "join", km.Computer() },
        { "full", seated(("a"):rep(40), support.split("abcdefgh", ".")), "join" },
        { "last_round", last_round, "draw" },
        { "out", last_round, "leave", 1 },
        { "last_person", tight:leave(2), "leave", 1 },
        { "over", tight, "leave", 0 },
        { "over", over, "sort" },
        { "bad_encoding", roomy, "join", "a\255" },
    }) do
        local code, party, name = unpack(row)
        it(index .. " refuses " .. name .. " as " .. code, function()
            refused(code, {}, party[name](party, unpack(row, 4)))
            assert.is_false(party:can(unpack(row, 3)))
            assert.equal(code, party:refusal(unpack(row, 3)))
        end)
    end

    it("refuses seats that it cannot hold, and a turn after the end", function()
        refused("seat_count", { "2", "8" }, seated("catdogse", { "Aiko" }))
        refused("bad_settings", { "7", "8" }, seated("catdogs"))
        refused("over", {}, over:plan_turn())
        refused("over", {}, over:computer_turn())
    end)

    it("refuses a tampered save with the reason", function()
        for _, row in ipairs({
            { '"hand":"cat"', '"hand":"caz"', "players" },
            { '"turn":0', '"turn":2', "turn" },
            { '"ending":null', '"ending":"tied"', "resigned" },
        }) do
            local text = tight:to_json():gsub(row[1], row[2])
            refused("bad_save", { row[3] }, km.Party.from_json(text))
        end
    end)

    for index, row in ipairs({
        { "deal", km.Party, tight.game, { "a", "b" } },
        { "seats", km.Party, km.generate(1), { "a", 2 } },
        { "seat", roomy.leave, roomy, "Ben" },
        { "classic", km.Computer, "wizard" },
        { "Party", roomy.end_turn, roomy.game },
    }) do
        it(index .. " raises and mentions " .. row[1], function()
            support.raises(row[1], function()
                row[2](unpack(row, 3))
            end)
        end)
    end
end)
