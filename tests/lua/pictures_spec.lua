-- Pictures and whole parties as a Lua program meets them.
local km = require "kumimoji"

local function count(svg, mark)
    local found = 0
    for names in svg:gmatch('class="(tile[^"]*)"') do
        if names:find(mark, 1, true) then found = found + 1 end
    end
    return found
end

describe("to_svg", function()
    it("marks tiles", function()
        local grid = km.Grid({ { 0, 0, "z" }, { 0, 1, "x" }, { 3, 3, "[a]" } })
        for mark, tiles in pairs({ tile = 3, misspelt = 2, apart = 1, wild = 1 }) do
            assert.equal(tiles, count(grid:to_svg(), mark))
        end
        assert.equal(0, count(grid:to_svg({ marks = false }), "misspelt"))
    end)

    it("shows a kana's corner forms", function()
        assert.truthy(km.Grid({ { 0, 0, "は" } }, { lexicon = "japanese" }):to_svg():find("ぱ"))
    end)

    it("keeps names as text", function()
        local svg = km.Party(km.generate(1), { "<script>", "Ben" }):to_svg()
        assert.is_nil(svg:find("<script", 1, true))
        assert.truthy(svg:find("&lt;script", 1, true))
    end)
end)

describe("a party's autoplay", function()
    it("plays every turn, and trades are counted", function()
        local start = km.Party(km.generate(4), { "Aki", km.Computer("expert") })
        local party = start
        while not party.over do
            party = party:computer_turn()
        end
        assert.equal(party, start:autoplay())
        assert.same({ 0, 1 }, { start.trades, start:trade(1).trades })
    end)
end)
