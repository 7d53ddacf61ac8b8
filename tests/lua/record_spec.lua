-- What only Lua has of records: its collector, and a fourth result.
local km = require "kumimoji"

describe("a record", function()
    it("keeps its history and its word list when all else is collected", function()
        local function played()
            local deal = km.Deal("чай", { lexicon = km.Lexicon({ "чай" }), hand_size = 3 })
            local record = km.Record(deal:start())
            for _ = 1, 100 do
                record = record:apply("lay", "чай", 0, 0):apply("lift_all")
            end
            return record:undo():undo()
        end
        local record = played()
        collectgarbage()
        assert.equal(198, #record)
        assert.is_true(record:redo().position.finished)
        assert.equal("nothing_to_redo", select(3, record:redo():redo():redo()))
        local options = { lexicon = record.start.lexicon }
        assert.equal(record, km.Record.from_text(record:to_text(), options))
    end)

    it("reads and lists more moves than the stack has room for", function()
        local lines = ("place 0 0 0\nlift 0 0\n"):rep(10000)
        local record = assert(km.Record.from_text(km.generate(1):start():to_json() .. lines))
        assert.equal(20001, #record:positions())
        assert.same({ name = "place", args = { 1, 0, 0 } }, record.moves[19999])
    end)

    it("takes a move as a table", function()
        local record = km.Record(km.Race(km.generate(1), { "a", "b" }))
        local move = { name = "trade", args = { 1 }, seat = 2 }
        assert.equal(record:apply(2, "trade", 1), record:apply(move))
        assert.equal(record:apply(2, "sort"), record:apply(2, { name = "sort" }))
    end)
end)

describe("a wrong answer", function()
    it("gives the run that is not a word", function()
        local _, _, code, word = km.Deal("zxq", { hand_size = 3, tiles = 3 }):check("zxq")
        assert.same({ "not_a_word", "zxq" }, { code, word })
    end)
end)
