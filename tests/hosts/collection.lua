-- A value of a custom lexicon works whichever of its relatives have been collected.
local km = require "kumimoji"
local show = require "tests.lua.show"

local words = km.lexicon("english"):words(3)

local function family()
    local lexicon = assert(km.Lexicon(words))
    local deal = assert(km.Deal("catdogpensunhatredbig", { lexicon = lexicon, hand_size = 3 }))
    local game = assert(deal:start():lay("cat", 0, 0, "across"))
    local party = assert(km.Party(deal, { "Aki", "Ben" }))
    return {
        lexicon = lexicon, settings = deal.settings, deal = deal, game = game, grid = game.grid,
        resolved = game.verdict.resolved, hint = game:hint(), party = party,
        player = party.players[1], planner = party:planner("easy"),
        solver = km.Solver("catog", { lexicon = lexicon }),
        solved = km.solve("catog", { lexicon = lexicon }),
    }
end

local uses = {
    lexicon = function(lexicon) return lexicon:match("c?t") end,
    settings = function(settings) return settings.lexicon:match("c?t") end,
    deal = function(deal) return deal:start():words_in_hand() end,
    game = function(game) return game:draw():to_json() end,
    grid = function(grid) return km.judge(grid).sound end,
    resolved = function(grid) return grid:runs() end,
    hint = function(hint) return hint.game:to_json() end,
    party = function(party) return party:computer_turn("easy"):to_json() end,
    player = function(player) return km.judge(player.grid).sound end,
    planner = function(planner) return planner:step(1000000) end,
    solver = function(solver) return solver:step(1000000) end,
    solved = function(result) return result.grid:runs() end,
}

local expected, names = {}, {}
for name, value in pairs(family()) do
    expected[name], names[#names + 1] = show(uses[name](value)), name
end
table.sort(names)

local function check(values, name)
    assert(show(uses[name](values[name])) == expected[name], name .. " changed")
end

-- Each value in turn is the last one left, with the others dropped in a shuffled order.
math.randomseed(7)
for _, survivor in ipairs(names) do
    local values, order = family(), {}
    for _, name in ipairs(names) do
        if name ~= survivor then table.insert(order, math.random(#order + 1), name) end
    end
    order[#order + 1] = survivor
    for _, name in ipairs(order) do
        collectgarbage()
        collectgarbage()
        check(values, name)
        values[name] = nil
    end
end

-- A finalizer may use values that are garbage along with it, and that outlived the module's table.
local outcome
local function abandon(values)
    local function finalize() outcome = { pcall(check, values, "game") } end
    local proxy = rawget(_G, "newproxy")
    if not proxy then return setmetatable({}, { __gc = finalize }) end
    getmetatable(proxy(true)).__gc = finalize
end
abandon(family())
package.loaded.kumimoji, km = nil, nil
collectgarbage()
collectgarbage()
assert(outcome[1], outcome[2])
