-- Usage: steps.lua solver|planner BUDGET [unprepared]. Prints the CPU ms of every step.
-- Each input ends with NUL, and is a lexicon, "diagonals" or "plain", and a rack or a seed.
local km = require "kumimoji"

-- Starting the search happens in some frame too, so it counts as a step.
local function run(start_search)
   local start = os.clock()
   local search, result = assert(start_search()), nil
   print((os.clock() - start) * 1000)
   while not result do
      start = os.clock()
      result = search:step(km.slice_nodes)
      print((os.clock() - start) * 1000)
      assert(result or not search.done)
   end
   return result
end

local searches = {}

function searches.solver(rack, options)
   options.budget = tonumber(arg[2])
   run(function() return km.Solver(rack, options) end)
end

function searches.planner(seed, options)
   options.hand_size, options.length = 11, "full"
   local expert = km.Computer("expert")
   local party = assert(km.Party(km.generate(tonumber(seed), options), {expert, expert}))
   while not party.over do
      local steps = run(function() return party:planner() end)
      party = steps[#steps].party
   end
end

-- As a game's loading screen does. Without it, the steps include each first use of a word length.
if arg[3] ~= "unprepared" then
   for _, lexicon in ipairs({"english", "japanese"}) do km.lexicon(lexicon):prepare() end
end

for line in io.read("*a"):gmatch("(%Z*)%z") do
   local lexicon, rule, item = line:match("([^ ]+) ([^ ]+) ([^ ]+)")
   searches[arg[1]](item, {lexicon = lexicon, diagonals = rule == "diagonals"})
end
