-- What differs between Luas and between machines must not reach a result.
local km = require "kumimoji"
local calls = require "tests.lua.calls"
local show = require "tests.lua.show"
local support = require "tests.lua.support"

describe("a seed above 2^31", function()
    for _, seed in ipairs({ 2147483648, 3000000000, 4294967295 }) do
        it(("%.0f deals, saves and shuffles"):format(seed), function()
            local deal = km.generate(seed)
            local game, party = deal:start(), km.Party(deal, { "Aki", "Ben" })
            assert.are_not.same(km.generate(seed - 2147483648).bag, deal.bag)
            assert.equal(deal, km.generate(seed + 0.0))
            assert.matches(("%.0f"):format(seed), game:to_json(), 1, true)
            assert.equal(seed, km.Game.from_json(game:to_json()).seed)
            assert.equal(seed, km.Party.from_json(party:to_json()).seed)
            assert.are_not.equal(game:shuffled(seed - 2147483648), game:shuffled(seed))
        end)
    end

    it("does not wrap at 2^32", function()
        support.refused("out_of_range", {}, km.generate(4294967296))
    end)
end)

describe("under a decimal comma", function()
    -- `make test-lua` compiles this locale, and sets LOCPATH to it.
    local missing = not os.getenv("LOCPATH") and not os.setlocale("de_DE")
    os.setlocale("C")
    if missing then return pending("needs the locale de_DE") end

    for name, call in pairs(calls) do
        it(name .. " gives the same", function()
            assert(os.setlocale("de_DE"))
            local half, ran, result = ("%.1f"):format(0.5), pcall(call)
            os.setlocale("C")
            assert.is_true(half == "0,5" or package.loaded.jit ~= nil) -- LuaJIT has its own format
            assert.same({ true, show(assert(call())) }, { ran, show(result) })
        end)
    end
end)
