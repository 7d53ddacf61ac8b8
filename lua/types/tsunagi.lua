---@meta kumimoji.tsunagi
-- Join each pair of stones with a line. Cells are (row, col) from 0, and pairs count from 1.

---@class kumimoji
local km = {}

---@class kumimoji.tsunagi
---@field twists string[] The names that `generate` takes.
km.tsunagi = {}

---@alias kumimoji.tsunagi.Explosions "on"|"soft"|"off"

---@class kumimoji.tsunagi.GenerateOptions
---@field size? integer From 4 to 15; 7 by default.
---@field twists? string[] Any of `km.tsunagi.twists` that go together; none by default.

---@class kumimoji.tsunagi.SolveOptions
---@field budget? integer 20,000,000 nodes by default.

---@class kumimoji.tsunagi.StartOptions
---@field answer? string The answer code that the lines must match.
---@field hints? boolean Allows `hint`, which also needs the answer.
---@field explosions? kumimoji.tsunagi.Explosions "on" by default.

---@class kumimoji.tsunagi.Waypoint
---@field row integer
---@field col integer
---@field pair integer

---@class kumimoji.tsunagi.Solution
---@field status "unique"|"multiple"|"impossible"|"unknown"
---@field answer string? An answer code, if a solution was found.
---@field other string? That of a second solution, for "multiple".
---@field lines kumimoji.tsunagi.Lines? The first solution, drawn.
---@field nodes integer

---@class kumimoji.tsunagi.Check
---@field unjoined integer[] The pairs still to join.
---@field unfilled integer The cells and bridge lanes still to fill.

---A board that is proved unique. The same seed and options give the same board.
---@param seed integer From 0 to 4294967295.
---@param options? kumimoji.tsunagi.GenerateOptions
---@return kumimoji.tsunagi.Board? board
---@return string? message
---@return string? code
function km.tsunagi.generate(seed, options) end

---The seed of a day, or of today in UTC.
---@param day? string "YYYY-MM-DD"
---@return integer? seed
---@return string? message
---@return string? code
function km.tsunagi.daily_seed(day) end

---The stones and twists of a puzzle.
---@class kumimoji.tsunagi.Board
---@field size integer The length of a side.
---@field pairs integer How many pairs there are.
---@field ends kumimoji.Square[][] Each pair's two stones.
---@field fill integer The open cells, with two for each bridge.
---@field blocked kumimoji.Square[]
---@field off kumimoji.Square[] The blocked cells that lie outside a shaped board.
---@field bridges kumimoji.Square[]
---@field walls kumimoji.Square[][] The two cells that each wall parts.
---@field waypoints kumimoji.tsunagi.Waypoint[]
---@field portals kumimoji.Square[][] The two cells of each portal.
---@field hex boolean
---@field shape boolean
---@field sparse boolean
---@field wrap boolean
---@field boom integer? The strokes between explosions that halve a line.
---@field blast integer? The strokes between explosions that clear a line.
---@field strokes integer? The stroke limit.
---@field twists string[]
---@field difficulty integer? From 1 to 5; none unless the board is proved unique.
---@field key string The same for equal values, for use as a table key.
km.tsunagi.Board = {}

---The board of a layout code.
---@param code string
---@param size integer
---@return kumimoji.tsunagi.Board? board
---@return string? message
---@return string? code
function km.tsunagi.Board.decode(code, size) end

---Reads a grid of letters or numbers, as Numberlink and Flow have them.
---@param text string
---@return kumimoji.tsunagi.Board? board
---@return string? message
---@return string? code
function km.tsunagi.Board.from_text(text) end

---The layout code.
---@return string
function km.tsunagi.Board:encode() end

---The lines of an answer code, or its first fault.
---@param answer string
---@return kumimoji.tsunagi.Lines? lines
---@return string? message
---@return string? code
function km.tsunagi.Board:check(answer) end

---Searches for a solution, and for a second one.
---@param options? kumimoji.tsunagi.SolveOptions
---@return kumimoji.tsunagi.Solution? solution
---@return string? message
---@return string? code
function km.tsunagi.Board:solve(options) end

---Empty lines, or those of a kept-lines code.
---@param code? string
---@return kumimoji.tsunagi.Lines? lines
---@return string? message
---@return string? code
function km.tsunagi.Board:lines(code) end

---A new game.
---@param options? kumimoji.tsunagi.StartOptions
---@return kumimoji.tsunagi.Game? game
---@return string? message
---@return string? code
function km.tsunagi.Board:start(options) end

---The board for reading, with an answer if one is given.
---@param answer? string
---@return string? text
---@return string? message
---@return string? code
function km.tsunagi.Board:to_text(answer) end

---A picture of the board, with an answer if one is given.
---@param answer? string
---@return string? svg
---@return string? message
---@return string? code
function km.tsunagi.Board:to_svg(answer) end

---What is drawn on a board. Each move gives new lines.
---@class kumimoji.tsunagi.Lines
---@field board kumimoji.tsunagi.Board
---@field paths kumimoji.Square[][] Each pair's line, from the stone where it began.
---@field drawing integer? The pair being drawn.
---@field reach kumimoji.Square What `drag_finger` adds to the finger's cell, after a portal.
---@field joined boolean[]
---@field solved boolean
---@field filled integer How much of the board's `fill` is covered.
---@field answer string The answer code, with "." for a free cell.
---@field key string The same for equal values, for use as a table key.
km.tsunagi.Lines = {}

---Begins a stroke on a stone or a line.
---@param row integer
---@param col integer
---@return kumimoji.tsunagi.Lines? lines
---@return string? message
---@return string? code
function km.tsunagi.Lines:press(row, col) end

---Extends the line by one cell, or shortens it to one of its own.
---@param row integer
---@param col integer
---@return kumimoji.tsunagi.Lines? lines
---@return string? message
---@return string? code
function km.tsunagi.Lines:drag(row, col) end

---Drags cell by cell towards a target, as far as the line can go.
---@param row integer
---@param col integer
---@return kumimoji.tsunagi.Lines? lines
---@return string? message
---@return string? code
function km.tsunagi.Lines:drag_through(row, col) end

---Drags through to the finger's cell, shifted by the reach.
---@param row integer
---@param col integer
---@return kumimoji.tsunagi.Lines? lines
---@return string? message
---@return string? code
function km.tsunagi.Lines:drag_finger(row, col) end

---Ends the stroke.
---@return kumimoji.tsunagi.Lines
function km.tsunagi.Lines:let_go() end

---The kept-lines code.
---@return string
function km.tsunagi.Lines:encode() end

---The board and its lines, for reading.
---@return string
function km.tsunagi.Lines:to_text() end

---A picture of the board and its lines.
---@return string
function km.tsunagi.Lines:to_svg() end

---A board in play. Each move gives a new game, and an ignored move an equal one.
---@class kumimoji.tsunagi.Game
---@field board kumimoji.tsunagi.Board
---@field lines kumimoji.tsunagi.Lines
---@field strokes integer The strokes counted so far.
---@field undos integer How many moves can be undone.
---@field solved boolean
---@field spent boolean Unsolved at the stroke limit.
---@field over boolean Solved or spent.
---@field blasted kumimoji.Square[] The cells lost to an explosion at the last lift.
---@field answer string?
---@field hints boolean
---@field explosions kumimoji.tsunagi.Explosions
---@field key string The same for equal values, for use as a table key.
km.tsunagi.Game = {}

---The game in a save.
---@param text string
---@return kumimoji.tsunagi.Game? game
---@return string? message
---@return string? code
function km.tsunagi.Game.from_json(text) end

---Begins a stroke on a stone or a line.
---@param row integer
---@param col integer
---@return kumimoji.tsunagi.Game? game
---@return string? message
---@return string? code
function km.tsunagi.Game:press(row, col) end

---Moves the finger to a cell.
---@param row integer
---@param col integer
---@return kumimoji.tsunagi.Game? game
---@return string? message
---@return string? code
function km.tsunagi.Game:drag_finger(row, col) end

---Ends the stroke, and counts it if it changed the lines.
---@return kumimoji.tsunagi.Game
function km.tsunagi.Game:lift() end

---Brings back the lines before the last change. It refunds no stroke.
---@return kumimoji.tsunagi.Game
function km.tsunagi.Game:undo() end

---Clears the lines and the stroke count.
---@return kumimoji.tsunagi.Game
function km.tsunagi.Game:restart() end

---Draws one pair's line from the answer.
---@return kumimoji.tsunagi.Game
function km.tsunagi.Game:hint() end

---What is left to do.
---@return kumimoji.tsunagi.Check
function km.tsunagi.Game:check() end

---The saved game.
---@return string
function km.tsunagi.Game:to_json() end

return km.tsunagi
