-- Seeded deals, searches and puzzles as one text, which no platform or racing thread may change.
-- Threads that start this together also race to the first use of each built-in list.
local km = require "kumimoji"
local show = require "tests.lua.show"

local lines = {}
local function note(result, message)
    lines[#lines + 1] = show(assert(result, message))
end

for seed = 1, 6 do
    local lexicon, diagonals = seed % 2 == 0 and "english" or "japanese", seed % 3 == 0
    local options = { lexicon = lexicon, diagonals = diagonals }
    local deal = assert(km.generate(seed, options))
    note(deal.solution:encode())
    note(km.solve(deal.bag, options))
    note(deal:start():layings({ limit = 5 }))
    for _, strength in ipairs({ "easy", "classic", "expert" }) do
        note(km.Party(deal, { "Aki", "Ben" }):autoplay(strength):to_json())
    end

    local puzzle = assert(km.nonogram.generate(seed, { width = 9 + seed }))
    note(puzzle:to_text())
    note(puzzle:solve())

    local board = assert(km.tsunagi.generate(seed, { size = 4 + seed % 4 }))
    note(board:encode())
    note(board:solve())
end
return table.concat(lines, "\n")
