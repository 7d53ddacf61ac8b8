---@meta kumimoji.nonogram
-- Written by `make api` from the tables in csrc/api; do not edit.
-- luacheck: no max line length

---@class kumimoji
local km = {}

---Nonograms that never need a guess.
---@class kumimoji.nonogram
km.nonogram = {}

---The runs of a row or column; none, or a single 0, for an empty one.
---@alias kumimoji.nonogram.Clue integer[]

---Rows of `#` (filled), `.` (blank) and `?` (unknown).
---@alias kumimoji.nonogram.Picture string[]

---@alias kumimoji.nonogram.PictureLike string|string[]|((integer|boolean)[])[]

---@alias kumimoji.nonogram.Difficulty "easy"|"medium"|"hard"

---@alias kumimoji.nonogram.Format "non"|"nin"|"pattern"|"picture"|"xml"|"mk"|"cwd"|"g"|"tournament"|"json"|"pbm"|"puzzlink"

---@alias kumimoji.nonogram.WrittenFormat "non"|"nin"|"pattern"|"picture"|"xml"

---@alias kumimoji.nonogram.Repair "givens"|"cells"

---@alias kumimoji.nonogram.Reason "mistake"|"empty_line"|"finished_line"|"full_line"|"overlap"|"must_cover"|"out_of_reach"|"contradiction"|"search"|"choice"

---@alias kumimoji.nonogram.Action "fill"|"mark"|"clear"

---@alias kumimoji.nonogram.MoveName "fill"|"mark"|"clear"|"drag"

---How far line reasoning gets.
---@class kumimoji.nonogram.Deduction
---@field solved boolean
---@field known integer How many cells are fixed.
---@field cells kumimoji.nonogram.Picture
---@field contradiction boolean
---@field rounds integer

---How many answers there are, with up to two of them.
---@class kumimoji.nonogram.Solution
---@field status kumimoji.Answers
---@field picture kumimoji.nonogram.Picture|nil An answer, if one was found.
---@field other kumimoji.nonogram.Picture|nil A second answer.
---@field nodes integer

---A forced cell, and whether its row or its column forces it.
---@class kumimoji.nonogram.Hint
---@field row integer
---@field col integer
---@field filled boolean
---@field line "row"|"column"|nil Which of the two forces the cell; none if neither does alone.
---@field moves kumimoji.Move[] The moves that make it, for `apply`.

---Some cells that a player could settle next, and why.
---@class kumimoji.nonogram.Advice
---@field cells kumimoji.Square[]
---@field reason kumimoji.nonogram.Reason
---@field sentence string It counts rows and columns from 1.
---@field filled boolean Whether the cells are filled, or blank.
---@field line "row"|"column"|nil The line of those cells that shows it, if one does alone.
---@field moves kumimoji.Move[] The moves that make it, for `apply`.

---For each number of each clue, whether the player has settled its run.
---@class kumimoji.nonogram.RunsDone
---@field rows boolean[][]
---@field columns boolean[][]

---@class (exact) kumimoji.nonogram.GenerateOptions
---@field width? integer By default 15.
---@field height? integer
---@field difficulty? kumimoji.nonogram.Difficulty By default "medium".
---@field density? number By default 0.5.

---A puzzle that line reasoning alone finishes.
---@param seed integer
---@param options? kumimoji.nonogram.GenerateOptions
---@return kumimoji.nonogram.Puzzle
---@return string? message
---@return kumimoji.Code? code
function km.nonogram.generate(seed, options) end

---The line with every forced cell settled, or none for a contradiction.
---@param clue kumimoji.nonogram.Clue
---@param cells string
---@return string|nil
---@return string? message
---@return kumimoji.Code? code
function km.nonogram.solve_line(clue, cells) end

---The seed of a day, or of today in UTC.
---@param day? kumimoji.Day
---@return integer
---@return string? message
---@return kumimoji.Code? code
function km.nonogram.daily_seed(day) end

---@class (exact) kumimoji.nonogram.PuzzleOptions
---@field givens? string[]

---A nonogram's clues.
---@class kumimoji.nonogram.Puzzle
---@field width integer The number of columns.
---@field height integer The number of rows.
---@field rows integer[][] The clue of each row, from the top.
---@field columns integer[][] The clue of each column, from the left.
---@field givens kumimoji.nonogram.Picture|nil The cells that are given at the start, or none. Of the formats, only a Pattern id holds them.
---@field difficulty kumimoji.nonogram.Difficulty|nil easy, medium or hard; none if line reasoning does not finish it.
---@field key string The same for equal values, for use as a table key.
---@overload fun(rows: kumimoji.nonogram.Clue[], columns: kumimoji.nonogram.Clue[], options?: kumimoji.nonogram.PuzzleOptions): kumimoji.nonogram.Puzzle, string?, kumimoji.Code?
km.nonogram.Puzzle = {}

---@class (exact) kumimoji.nonogram.PuzzleFromPictureOptions
---@field repair? kumimoji.nonogram.Repair

---The puzzle of one text, a list of row strings, or a list of lists of booleans or of 0 and 1. With `repair`, few givens are added or few cells changed, so that it needs no guess.
---@param picture kumimoji.nonogram.PictureLike
---@param options? kumimoji.nonogram.PuzzleFromPictureOptions
---@return kumimoji.nonogram.Puzzle
---@return string? message
---@return kumimoji.Code? code
function km.nonogram.Puzzle.from_picture(picture, options) end

---@class (exact) kumimoji.nonogram.PuzzleFromTextOptions
---@field format? kumimoji.nonogram.Format

---Read one puzzle. The format is detected unless given.
---@param text kumimoji.Document
---@param options? kumimoji.nonogram.PuzzleFromTextOptions
---@return kumimoji.nonogram.Puzzle
---@return string? message
---@return kumimoji.Code? code
function km.nonogram.Puzzle.from_text(text, options) end

---@class (exact) kumimoji.nonogram.PuzzleFromFileOptions
---@field format? kumimoji.nonogram.Format

---The same, from a file.
---@param path kumimoji.Path
---@param options? kumimoji.nonogram.PuzzleFromFileOptions
---@return kumimoji.nonogram.Puzzle
---@return string? message
---@return kumimoji.Code? code
function km.nonogram.Puzzle.from_file(path, options) end

---@class (exact) kumimoji.nonogram.PuzzleAllFromTextOptions
---@field format? kumimoji.nonogram.Format

---Read every puzzle of a pack, in order.
---@param text kumimoji.Document
---@param options? kumimoji.nonogram.PuzzleAllFromTextOptions
---@return kumimoji.nonogram.Puzzle[]
---@return string? message
---@return kumimoji.Code? code
function km.nonogram.Puzzle.all_from_text(text, options) end

---@class (exact) kumimoji.nonogram.PuzzleAllFromFileOptions
---@field format? kumimoji.nonogram.Format

---The same, from a file.
---@param path kumimoji.Path
---@param options? kumimoji.nonogram.PuzzleAllFromFileOptions
---@return kumimoji.nonogram.Puzzle[]
---@return string? message
---@return kumimoji.Code? code
function km.nonogram.Puzzle.all_from_file(path, options) end

---Reason a line at a time, until nothing changes.
---@return kumimoji.nonogram.Deduction
function km.nonogram.Puzzle:deduce() end

---@class (exact) kumimoji.nonogram.PuzzleSolveOptions
---@field budget? integer By default 4000000.

---Search, to tell unique, multiple and impossible apart.
---@param options? kumimoji.nonogram.PuzzleSolveOptions
---@return kumimoji.nonogram.Solution
---@return string? message
---@return kumimoji.Code? code
function km.nonogram.Puzzle:solve(options) end

---A new game.
---@return kumimoji.nonogram.Game
---@return string? message
---@return kumimoji.Code? code
function km.nonogram.Puzzle:start() end

---The puzzle as non, nin, pattern, picture or xml.
---@param format? kumimoji.nonogram.WrittenFormat By default "non".
---@return string
---@return string? message
---@return kumimoji.Code? code
function km.nonogram.Puzzle:to_text(format) end

---@class (exact) kumimoji.nonogram.PuzzleToSvgOptions
---@field solved? boolean By default false.

---The puzzle as a picture: empty, or with its answer, which must be unique.
---@param options? kumimoji.nonogram.PuzzleToSvgOptions
---@return string
---@return string? message
---@return kumimoji.Code? code
function km.nonogram.Puzzle:to_svg(options) end

---A nonogram being played. Each move gives a new one.
---@class kumimoji.nonogram.Game
---@field puzzle kumimoji.nonogram.Puzzle The clues.
---@field cells kumimoji.nonogram.Picture The rows: `#` filled, `.` marked blank, `?` untouched.
---@field mistakes integer How many times a blank cell was filled.
---@field solved boolean Whether every clue is met. Blank cells need not be marked.
---@field rows_met boolean[] For each row, whether its filled cells meet its clue.
---@field columns_met boolean[] The same for each column.
---@field runs_done kumimoji.nonogram.RunsDone Which numbers of the clues may be struck out.
---@field key string The same for equal values, for use as a table key.
km.nonogram.Game = {}

---Load a saved game.
---@param text kumimoji.Document
---@return kumimoji.nonogram.Game
---@return string? message
---@return kumimoji.Code? code
function km.nonogram.Game.from_json(text) end

---Fill a cell.
---@param row integer
---@param col integer
---@return kumimoji.nonogram.Game
---@return string? message
---@return kumimoji.Code? code
function km.nonogram.Game:fill(row, col) end

---Mark a cell as blank.
---@param row integer
---@param col integer
---@return kumimoji.nonogram.Game
---@return string? message
---@return kumimoji.Code? code
function km.nonogram.Game:mark(row, col) end

---Make a cell untouched again.
---@param row integer
---@param col integer
---@return kumimoji.nonogram.Game
---@return string? message
---@return kumimoji.Code? code
function km.nonogram.Game:clear(row, col) end

---Fill, mark or clear along a row or column, both ends included.
---@param action kumimoji.nonogram.Action
---@param row integer
---@param col integer
---@param to_row integer
---@param to_col integer
---@return kumimoji.nonogram.Game
---@return string? message
---@return kumimoji.Code? code
function km.nonogram.Game:drag(action, row, col, to_row, to_col) end

---Make the move of that name, or a `Move`.
---@param name kumimoji.nonogram.MoveName|kumimoji.Move
---@param ... any
---@return kumimoji.nonogram.Game
---@return string? message
---@return kumimoji.Code? code
function km.nonogram.Game:apply(name, ...) end

---Whether that move would be accepted.
---@param name kumimoji.nonogram.MoveName|kumimoji.Move
---@param ... any
---@return boolean
function km.nonogram.Game:can(name, ...) end

---The code that would refuse that move, or none.
---@param name kumimoji.nonogram.MoveName|kumimoji.Move
---@param ... any
---@return kumimoji.Code|nil
function km.nonogram.Game:refusal(name, ...) end

---That move as a line of text, which is the same in both languages.
---@param name kumimoji.nonogram.MoveName|kumimoji.Move
---@param ... any
---@return string
---@return string? message
---@return kumimoji.Code? code
function km.nonogram.Game:write_move(name, ...) end

---The move in such a line, whether it is legal or not.
---@param text string
---@return kumimoji.Move
---@return string? message
---@return kumimoji.Code? code
function km.nonogram.Game:read_move(text) end

---A cell that one line forces; or else one of the only answer; or none.
---@return kumimoji.nonogram.Hint|nil
function km.nonogram.Game:hint() end

---@class (exact) kumimoji.nonogram.GameAdviceOptions
---@field locale? string By default "en".

---A wrong cell, or else the easiest deduction that is open; none once it is solved, or if reasoning is stuck and the search gives up.
---@param options? kumimoji.nonogram.GameAdviceOptions
---@return kumimoji.nonogram.Advice|nil
function km.nonogram.Game:advice(options) end

---The saved game.
---@return string
function km.nonogram.Game:to_json() end

---The cells with the clues round them.
---@return string
function km.nonogram.Game:to_text() end

---The game as a picture.
---@return string
function km.nonogram.Game:to_svg() end

---@class (exact) kumimoji.nonogram.SolverOptions
---@field budget? integer By default 4000000.

---The search of a puzzle's solve, run in slices.
---@class kumimoji.nonogram.Solver
---@field done boolean Whether the result is ready.
---@field nodes integer The nodes used so far.
---@overload fun(puzzle: kumimoji.nonogram.Puzzle, options?: kumimoji.nonogram.SolverOptions): kumimoji.nonogram.Solver, string?, kumimoji.Code?
km.nonogram.Solver = {}

---Search for about that many nodes. Gives none until the result is ready.
---@param nodes integer
---@return kumimoji.nonogram.Solution|nil
---@return string? message
---@return kumimoji.Code? code
function km.nonogram.Solver:step(nodes) end

return km.nonogram
