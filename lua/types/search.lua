---@meta _
-- The solver of the `kumimoji` module, and the searches that run in slices.
-- luacheck: no max comment line length (an overload cannot be wrapped)

---@class kumimoji
local km = {}

---@class kumimoji.SolveOptions
---@field lexicon? kumimoji.LexiconLike That of `keep` by default, or else "english".
---@field diagonals? boolean
---@field keep? kumimoji.Grid Further tiles, which stay where they are.
---@field budget? integer The most nodes to spend; 1000000 by default.

---@class kumimoji.SolveResult
---@field status "solved"|"impossible"|"unknown" "impossible" is said only with a proof.
---@field grid kumimoji.Grid The crossword, or the fullest sound one found.
---@field unused kumimoji.Tile[] The tiles left over, sorted.
---@field nodes integer The work spent.

---Lays all the tiles as one crossword. The same arguments give the same result.
---@param tiles kumimoji.Tiles
---@param options? kumimoji.SolveOptions
---@return kumimoji.SolveResult? result
---@return string? message
---@return string? code
function km.solve(tiles, options) end

---The search of `solve`, to be run in slices. Stepping changes it.
---@class kumimoji.Solver
---@field done boolean
---@field nodes integer The work spent so far.
---@overload fun(tiles: kumimoji.Tiles, options?: kumimoji.SolveOptions): kumimoji.Solver?, string?, string?
km.Solver = {}

---Searches for about that many nodes, and gives the result once there is one.
---@param nodes integer At least 1.
---@return kumimoji.SolveResult? result
---@return string? message
---@return string? code
function km.Solver:step(nodes) end

---A computer's turn being planned, from `Party:planner`. Stepping changes it.
---@class kumimoji.Planner
---@field done boolean
km.Planner = {}

---Searches for about that many nodes, and gives the turn's steps once they are ready.
---@param nodes integer At least 1.
---@return kumimoji.Step[]? steps
---@return string? message
---@return string? code
function km.Planner:step(nodes) end
