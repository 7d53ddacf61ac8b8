-- Prints many deals, for two builds to be compared.
local km = require "kumimoji"

for index = 0, 119 do
    local deal = assert(km.generate(index * 36092162, {
        lexicon = index % 2 == 0 and "english" or "japanese",
        level = ({ "easy", "medium", "hard" })[index % 3 + 1],
        length = index % 7 == 0 and "full" or "short",
        diagonals = index % 5 == 0,
    }))
    print(table.concat(deal.bag), deal.solution:encode())
end
