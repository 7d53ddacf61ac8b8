---@meta kumimoji.tsunagi
-- Written by `make api` from the tables in csrc/api; do not edit.
-- luacheck: no max line length

---@class kumimoji
local km = {}

---Tsunagi: join each pair of stones with a line, using every open cell.
---@class kumimoji.tsunagi
---@field twists kumimoji.tsunagi.Twist[] The names that `generate` takes.
km.tsunagi = {}

---@alias kumimoji.tsunagi.Twist "blocked"|"walls"|"bridges"|"waypoints"|"wrap"|"hex"|"shape"|"sparse"|"portals"|"boom"|"blast"|"strokes"

---@alias kumimoji.tsunagi.Explosions "on"|"soft"|"off"

---@alias kumimoji.tsunagi.Rules "tsunagi"|"flow"|"numberlink"

---@alias kumimoji.tsunagi.Reason "no_strokes"|"wrong_line"|"only_way"|"must_fill"|"no_touching"|"dead_end"|"search"|"choice"

---@alias kumimoji.tsunagi.MoveName "press"|"drag_finger"|"lift"|"undo"|"restart"|"hint"|"cancel"

---A cell that one pair's line must pass.
---@class kumimoji.tsunagi.Waypoint
---@field row integer
---@field col integer
---@field pair integer

---How many solutions there are, with up to two of them.
---@class kumimoji.tsunagi.Solution
---@field status kumimoji.Answers
---@field answer string|nil The answer code of the first solution found.
---@field other string|nil That of the second.
---@field lines kumimoji.tsunagi.Lines|nil The first solution, drawn.
---@field nodes integer

---The pairs that are not joined, and how much is not filled.
---@class kumimoji.tsunagi.Check
---@field unjoined integer[]
---@field unfilled integer

---How a player could go on with one line, and why.
---@class kumimoji.tsunagi.Advice
---@field cells kumimoji.Square[] Those to add to the line, in order; or those of it that are wrong.
---@field reason kumimoji.tsunagi.Reason
---@field sentence string It names the pair by its symbol.
---@field pair integer
---@field moves kumimoji.Move[] The moves that make it, for `apply`.

---One level of a ladder.
---@class kumimoji.tsunagi.Level
---@field board kumimoji.tsunagi.Board
---@field difficulty integer The board's own.
---@field teaches kumimoji.tsunagi.Twist|nil The twist that it is the first to have.

---A place in cell units, with y downwards.
---@class kumimoji.tsunagi.Point
---@field x number
---@field y number

---An unbroken part of a pair's line.
---@class kumimoji.tsunagi.Segment
---@field pair integer
---@field points kumimoji.tsunagi.Point[] The centres to draw it through.

---@class (exact) kumimoji.tsunagi.GenerateOptions
---@field size? integer By default 7.
---@field twists? kumimoji.tsunagi.Twist[]
---@field difficulty? integer
---@field width? integer
---@field height? integer
---@field pairs? integer

---A board that is proved to have one solution. `pairs` is the most pairs.
---@param seed integer
---@param options? kumimoji.tsunagi.GenerateOptions
---@return kumimoji.tsunagi.Board
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.generate(seed, options) end

---@class (exact) kumimoji.tsunagi.LadderOptions
---@field size? integer By default 7.
---@field count? integer By default 96.

---The first levels of a course that rises in difficulty, and brings in the twists one at a time.
---@param seed integer
---@param options? kumimoji.tsunagi.LadderOptions
---@return kumimoji.tsunagi.Level[]
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.ladder(seed, options) end

---The seed of a day, or of today in UTC.
---@param day? kumimoji.Day
---@return integer
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.daily_seed(day) end

---A Tsunagi board: its stones and its twists.
---@class kumimoji.tsunagi.Board
---@field size integer The cells along a side.
---@field width integer The columns in use. An oblong lies in the top left of its square.
---@field height integer The rows in use.
---@field pairs integer How many pairs of stones there are.
---@field ends [kumimoji.Square, kumimoji.Square][] The two squares of each pair.
---@field fill integer How much there is to fill: the open cells, with two for each bridge.
---@field blocked kumimoji.Square[] The squares that no line may use.
---@field off kumimoji.Square[] Those of them that are outside a shaped board.
---@field bridges kumimoji.Square[] The squares where two lines cross.
---@field walls [kumimoji.Square, kumimoji.Square][] The two squares of each wall.
---@field waypoints kumimoji.tsunagi.Waypoint[] The squares that are kept for one pair.
---@field portals [kumimoji.Square, kumimoji.Square][] The two squares of each portal.
---@field hex boolean Whether a cell has six neighbours.
---@field shape boolean Whether blocked cells at the border are off the board.
---@field sparse boolean Whether it is labelled as having few pairs.
---@field wrap boolean Whether opposite edges are neighbours.
---@field boom integer|nil The strokes between explosions that halve a line, or none.
---@field blast integer|nil The strokes between explosions that remove a line, or none.
---@field strokes integer|nil The limit on strokes, or none.
---@field twists kumimoji.tsunagi.Twist[] The names of its twists.
---@field difficulty integer|nil 1 to 5 for a person, among boards of its size; none unless it is proved unique.
---@field key string The same for equal values, for use as a table key.
km.tsunagi.Board = {}

---Read a layout code.
---@param code string
---@param size integer
---@return kumimoji.tsunagi.Board
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.Board.decode(code, size) end

---Read one board: a grid of letters or numbers, a puzz.link address, or the ADC format.
---@param text kumimoji.Document
---@return kumimoji.tsunagi.Board
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.Board.from_text(text) end

---The same, from a file.
---@param path kumimoji.Path
---@return kumimoji.tsunagi.Board
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.Board.from_file(path) end

---Read every board of a collection, in order.
---@param text kumimoji.Document
---@return kumimoji.tsunagi.Board[]
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.Board.all_from_text(text) end

---The same, from a file.
---@param path kumimoji.Path
---@return kumimoji.tsunagi.Board[]
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.Board.all_from_file(path) end

---The layout code.
---@return string
function km.tsunagi.Board:encode() end

---Check an answer code, and give its lines.
---@param answer string
---@return kumimoji.tsunagi.Lines
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.Board:check(answer) end

---@class (exact) kumimoji.tsunagi.BoardSolveOptions
---@field budget? integer By default 20000000.
---@field rules? kumimoji.tsunagi.Rules By default "tsunagi".

---Search, to tell unique, multiple and impossible apart.
---@param options? kumimoji.tsunagi.BoardSolveOptions
---@return kumimoji.tsunagi.Solution
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.Board:solve(options) end

---No lines, or those of a kept-lines code.
---@param code? string
---@return kumimoji.tsunagi.Lines
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.Board:lines(code) end

---@class (exact) kumimoji.tsunagi.BoardStartOptions
---@field answer? string
---@field hints? boolean By default false.
---@field explosions? kumimoji.tsunagi.Explosions By default "on".
---@field lines? string

---A new game, with the lines of any kept-lines code.
---@param options? kumimoji.tsunagi.BoardStartOptions
---@return kumimoji.tsunagi.Game
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.Board:start(options) end

---The middle of a square, on the board or beyond it, in cell units.
---@param row integer
---@param col integer
---@return kumimoji.tsunagi.Point
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.Board:centre(row, col) end

---@class (exact) kumimoji.tsunagi.BoardCellAtOptions
---@field beyond? boolean By default false.

---The cell under a point, or none. With `beyond`, any square, as `drag_finger` needs after a portal.
---@param x number
---@param y number
---@param options? kumimoji.tsunagi.BoardCellAtOptions
---@return kumimoji.Square|nil
function km.tsunagi.Board:cell_at(x, y, options) end

---The board as text, with an answer if one is given.
---@param answer? string
---@return string
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.Board:to_text(answer) end

---The board as a picture, with an answer if one is given.
---@param answer? string
---@return string
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.Board:to_svg(answer) end

---The lines drawn on a board. Each move gives new ones.
---@class kumimoji.tsunagi.Lines
---@field board kumimoji.tsunagi.Board The board that they are drawn on.
---@field paths kumimoji.Square[][] For each pair, the squares of its line, from the stone where it began.
---@field drawing integer|nil The pair being drawn, or none.
---@field reach kumimoji.Square The rows and columns from the finger to the tip, after a portal.
---@field joined boolean[] For each pair, whether its line joins its stones.
---@field solved boolean Whether every pair is joined and the board is full.
---@field filled integer How much of the board's fill is done.
---@field answer string The answer code, with . for a free cell.
---@field key string The same for equal values, for use as a table key.
km.tsunagi.Lines = {}

---On a stone, start its line afresh; on a line, shorten it to that cell and carry on; elsewhere, draw nothing.
---@param row integer
---@param col integer
---@return kumimoji.tsunagi.Lines
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.Lines:press(row, col) end

---Extend the line to a neighbour of its tip, cutting any other line there; or shorten it to one of its own cells.
---@param row integer
---@param col integer
---@return kumimoji.tsunagi.Lines
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.Lines:drag(row, col) end

---Drag cell by cell towards a far target, sideways first on square cells, until it is stopped or passes a portal.
---@param row integer
---@param col integer
---@return kumimoji.tsunagi.Lines
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.Lines:drag_through(row, col) end

---Drag through to that cell plus `reach`, so that the finger still steers after a portal.
---@param row integer
---@param col integer
---@return kumimoji.tsunagi.Lines
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.Lines:drag_finger(row, col) end

---End the stroke: every line steps back off a bridge, and a line of one cell is cleared.
---@return kumimoji.tsunagi.Lines
function km.tsunagi.Lines:let_go() end

---The lines as points to draw through. A line breaks at a portal, and at the edge of a wrapped board.
---@return kumimoji.tsunagi.Segment[]
function km.tsunagi.Lines:segments() end

---The kept-lines code.
---@return string
function km.tsunagi.Lines:encode() end

---The board and its lines as text.
---@return string
function km.tsunagi.Lines:to_text() end

---The board and its lines as a picture.
---@return string
function km.tsunagi.Lines:to_svg() end

---A Tsunagi board being played. Each move gives a new one.
---@class kumimoji.tsunagi.Game
---@field board kumimoji.tsunagi.Board The board.
---@field lines kumimoji.tsunagi.Lines The lines, with any stroke that is under way.
---@field strokes integer How many strokes have been counted.
---@field strokes_left integer|nil How many more the limit allows, or none.
---@field next_explosion integer|nil In how many strokes it comes, or none.
---@field undos integer How many earlier positions are kept, up to 200.
---@field solved boolean Whether the lines solve the board, and match any answer given.
---@field spent boolean Whether the strokes have run out with the board unsolved.
---@field over boolean Whether it is solved or spent.
---@field blasted kumimoji.Square[] The squares lost to the last lift, until the next move.
---@field answer string|nil The answer code that it was given, or none.
---@field hints boolean Whether hints are allowed.
---@field hinted boolean Whether a hint has drawn a line. `undo` leaves it, and `restart` clears it.
---@field explosions kumimoji.tsunagi.Explosions Whether explosions are on, soft or off.
---@field key string The same for equal values, for use as a table key.
km.tsunagi.Game = {}

---Load a saved game.
---@param text kumimoji.Document
---@return kumimoji.tsunagi.Game
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.Game.from_json(text) end

---Begin a stroke, on a stone or a line.
---@param row integer
---@param col integer
---@return kumimoji.tsunagi.Game
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.Game:press(row, col) end

---Follow a finger, through portals too.
---@param row integer
---@param col integer
---@return kumimoji.tsunagi.Game
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.Game:drag_finger(row, col) end

---End the stroke, and count it if it changed the lines.
---@return kumimoji.tsunagi.Game
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.Game:lift() end

---Bring back the lines before the last change. No stroke is refunded, and an explosion empties the history.
---@return kumimoji.tsunagi.Game
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.Game:undo() end

---Clear the lines and the count of strokes. `undo` brings the lines back.
---@return kumimoji.tsunagi.Game
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.Game:restart() end

---Draw one more line of the answer, for no stroke. It needs `hints`.
---@return kumimoji.tsunagi.Game
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.Game:hint() end

---Give up the stroke: the lines are as before its press, and nothing is counted.
---@return kumimoji.tsunagi.Game
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.Game:cancel() end

---Make the move of that name, or a `Move`.
---@param name kumimoji.tsunagi.MoveName|kumimoji.Move
---@param ... any
---@return kumimoji.tsunagi.Game
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.Game:apply(name, ...) end

---Whether that move would be accepted.
---@param name kumimoji.tsunagi.MoveName|kumimoji.Move
---@param ... any
---@return boolean
function km.tsunagi.Game:can(name, ...) end

---The code that would refuse that move, or none.
---@param name kumimoji.tsunagi.MoveName|kumimoji.Move
---@param ... any
---@return kumimoji.Code|nil
function km.tsunagi.Game:refusal(name, ...) end

---That move as a line of text, which is the same in both languages.
---@param name kumimoji.tsunagi.MoveName|kumimoji.Move
---@param ... any
---@return string
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.Game:write_move(name, ...) end

---The move in such a line, whether it is legal or not.
---@param text string
---@return kumimoji.Move
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.Game:read_move(text) end

---What is left to do.
---@return kumimoji.tsunagi.Check
function km.tsunagi.Game:check() end

---@class (exact) kumimoji.tsunagi.GameAdviceOptions
---@field locale? string By default "en".

---A wrong line, or else the easiest way to go on; none once it is solved, or if no answer is found.
---@param options? kumimoji.tsunagi.GameAdviceOptions
---@return kumimoji.tsunagi.Advice|nil
function km.tsunagi.Game:advice(options) end

---An exact save, with the history and any stroke under way.
---@return string
function km.tsunagi.Game:to_json() end

---The board and its lines as text.
---@return string
function km.tsunagi.Game:to_text() end

---The board and its lines as a picture.
---@return string
function km.tsunagi.Game:to_svg() end

---@class (exact) kumimoji.tsunagi.SolverOptions
---@field budget? integer By default 20000000.
---@field rules? kumimoji.tsunagi.Rules By default "tsunagi".

---The search of a board's solve, run in slices.
---@class kumimoji.tsunagi.Solver
---@field done boolean Whether the result is ready.
---@field nodes integer The nodes used so far.
---@overload fun(board: kumimoji.tsunagi.Board, options?: kumimoji.tsunagi.SolverOptions): kumimoji.tsunagi.Solver, string?, kumimoji.Code?
km.tsunagi.Solver = {}

---Search for about that many nodes. Gives none until the result is ready.
---@param nodes integer
---@return kumimoji.tsunagi.Solution|nil
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.Solver:step(nodes) end

---@class (exact) kumimoji.tsunagi.GeneratorOptions
---@field size? integer By default 7.
---@field twists? kumimoji.tsunagi.Twist[]
---@field difficulty? integer
---@field width? integer
---@field height? integer
---@field pairs? integer

---The work of generate, run in slices.
---@class kumimoji.tsunagi.Generator
---@field done boolean Whether the result is ready.
---@field nodes integer The nodes used so far.
---@overload fun(seed: integer, options?: kumimoji.tsunagi.GeneratorOptions): kumimoji.tsunagi.Generator, string?, kumimoji.Code?
km.tsunagi.Generator = {}

---Search for about that many nodes. Gives none until the result is ready.
---@param nodes integer
---@return kumimoji.tsunagi.Board|nil
---@return string? message
---@return kumimoji.Code? code
function km.tsunagi.Generator:step(nodes) end

return km.tsunagi
