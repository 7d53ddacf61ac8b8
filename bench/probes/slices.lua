-- Prints the CPU ms of every slice of a puzzle's search, its start included.
-- Inputs end with NUL: `nonogram ID`, `solve RULES SIZE CODE` or `generate SEED SIZE [DIFFICULTY]`.
local km = require "kumimoji"

local searches = {}

function searches.nonogram(id)
   local puzzle = assert(km.nonogram.Puzzle.from_text(id))
   return function() return km.nonogram.Solver(puzzle, {budget = 200000}) end
end

function searches.solve(rules, size, code)
   local board = assert(km.tsunagi.Board.decode(code, tonumber(size)))
   return function() return km.tsunagi.Solver(board, {rules = rules, budget = 200000}) end
end

function searches.generate(seed, size, difficulty)
   local options = {size = tonumber(size), difficulty = difficulty and tonumber(difficulty)}
   return function() return km.tsunagi.Generator(tonumber(seed), options) end
end

for line in io.read("*a"):gmatch("(%Z*)%z") do
   local kind, first, second, third = line:match("(%S+) (%S+) ?(%S*) ?(%S*)")
   local begin = searches[kind](first, second, third ~= "" and third or nil)
   local start = os.clock()
   local search = assert(begin())
   print((os.clock() - start) * 1000)
   while not search.done do
      start = os.clock()
      local _, problem = search:step(km.slice_nodes)
      print((os.clock() - start) * 1000)
      assert(not problem, problem)
   end
end
