-- Memory stays level while values are made and dropped, with no call to the collector.
local host = require "host"
local km = require "kumimoji"

local MEGABYTE = 2 ^ 20

--- The last nine tenths of the values may raise neither peak by much over the first tenth.
local function stays_flat(name, count, make)
    for index = 1, count / 10 do make(index) end
    local _, heap_before, process_before = host.memory()
    for index = count / 10 + 1, count do make(index) end
    local _, heap, process = host.memory()
    assert(heap < heap_before + MEGABYTE, ("%s: %d, then %d"):format(name, heap_before, heap))
    assert(process < process_before + 4 * MEGABYTE, name .. ": the process grew")
end

local deal = km.generate(1)
stays_flat("games", 1000000, function(index)
    assert(deal:start():place(1, 0, index % 1000))
end)

local words = km.lexicon("english"):words(3)
stays_flat("lexicons", 1000, function()
    assert(km.Deal("cat", { lexicon = assert(km.Lexicon(words)) }))
end)

-- The collector paces itself by what it counts, so that must be all there is.
collectgarbage()
local kept = { km.Lexicon(words), km.Solver("quartz"), km.Party(deal, { "A", "B" }):planner() }
local counted = collectgarbage("count") * 1024
assert(#kept == 3 and math.abs(host.memory() - counted) < 1024, "the collector misses memory")
