---@meta kumimoji.nonogram
-- Black-and-white nonograms. Cells are (row, col) from 0, so cell (0, 0) is in `cells[1]`.
-- luacheck: no max comment line length (an overload cannot be wrapped)

---@class kumimoji
local km = {}

---@class kumimoji.nonogram
km.nonogram = {}

---@alias kumimoji.nonogram.Clue integer[] A line's runs; {} or {0} for an empty line.
---@alias kumimoji.nonogram.Picture string[] Rows of "#" (filled), "." (blank) and "?" (unknown).
---@alias kumimoji.nonogram.Difficulty "easy"|"medium"|"hard"
---@alias kumimoji.nonogram.Format "non"|"nin"|"pattern"|"picture"

---@class kumimoji.nonogram.GenerateOptions
---@field width? integer From 5 to 128; 15 by default.
---@field height? integer The width by default.
---@field difficulty? kumimoji.nonogram.Difficulty "medium" by default.
---@field density? number The share of cells filled, from 0.3 to 0.7; 0.5 by default.

---@class kumimoji.nonogram.ReadOptions
---@field format? kumimoji.nonogram.Format Detected by default.

---@class kumimoji.nonogram.SolveOptions
---@field budget? integer 4,000,000 nodes by default.

---@class kumimoji.nonogram.SvgOptions
---@field solved? boolean Draws the answer, which must be unique.

---@class kumimoji.nonogram.Deduction
---@field solved boolean
---@field known integer How many cells are fixed.
---@field cells kumimoji.nonogram.Picture
---@field contradiction boolean
---@field rounds integer

---@class kumimoji.nonogram.Solution
---@field status "unique"|"multiple"|"impossible"|"unknown"
---@field picture kumimoji.nonogram.Picture? An answer, if one was found.
---@field other kumimoji.nonogram.Picture? A second answer, for "multiple".
---@field nodes integer

---@class kumimoji.nonogram.Hint
---@field row integer
---@field col integer
---@field filled boolean
---@field line "row"|"column" The line that forces the cell.

---A puzzle that line reasoning finishes. The same seed and options give the same puzzle.
---@param seed integer From 0 to 4294967295.
---@param options? kumimoji.nonogram.GenerateOptions
---@return kumimoji.nonogram.Puzzle? puzzle
---@return string? message
---@return string? code
function km.nonogram.generate(seed, options) end

---The seed of a day, or of today in UTC.
---@param day? string "YYYY-MM-DD"
---@return integer? seed
---@return string? message
---@return string? code
function km.nonogram.daily_seed(day) end

---The line with every forced cell set, or nil alone for a contradiction.
---@param clue kumimoji.nonogram.Clue
---@param cells string
---@return string? cells
---@return string? message
---@return string? code
function km.nonogram.solve_line(clue, cells) end

---The clues of a picture, and any cells given.
---@class kumimoji.nonogram.Puzzle
---@field width integer
---@field height integer
---@field rows kumimoji.nonogram.Clue[]
---@field columns kumimoji.nonogram.Clue[]
---@field givens kumimoji.nonogram.Picture? Only a Pattern id has them.
---@field difficulty kumimoji.nonogram.Difficulty? None if `deduce` does not finish it.
---@field key string The same for equal values, for use as a table key.
---@overload fun(rows: kumimoji.nonogram.Clue[], columns: kumimoji.nonogram.Clue[]): kumimoji.nonogram.Puzzle?, string?, string?
km.nonogram.Puzzle = {}

---The puzzle whose clues describe a picture.
---@param picture string|string[]|(boolean|integer)[][]
---@return kumimoji.nonogram.Puzzle? puzzle
---@return string? message
---@return string? code
function km.nonogram.Puzzle.from_picture(picture) end

---Reads .non, .nin, a Pattern id or a typed picture.
---@param text string
---@param options? kumimoji.nonogram.ReadOptions
---@return kumimoji.nonogram.Puzzle? puzzle
---@return string? message
---@return string? code
function km.nonogram.Puzzle.from_text(text, options) end

---Reads a file as `from_text` reads a text.
---@param path string
---@param options? kumimoji.nonogram.ReadOptions
---@return kumimoji.nonogram.Puzzle? puzzle
---@return string? message
---@return string? code
function km.nonogram.Puzzle.from_file(path, options) end

---Reasons on one line at a time, until nothing changes.
---@return kumimoji.nonogram.Deduction
function km.nonogram.Puzzle:deduce() end

---Searches for an answer, and for a second one.
---@param options? kumimoji.nonogram.SolveOptions
---@return kumimoji.nonogram.Solution? solution
---@return string? message
---@return string? code
function km.nonogram.Puzzle:solve(options) end

---A new game, unless the clues have no answer.
---@return kumimoji.nonogram.Game? game
---@return string? message
---@return string? code
function km.nonogram.Puzzle:start() end

---The puzzle as a file's text.
---@param format? kumimoji.nonogram.Format "non" by default.
---@return string? text
---@return string? message
---@return string? code
function km.nonogram.Puzzle:to_text(format) end

---A picture of the clues and the grid.
---@param options? kumimoji.nonogram.SvgOptions
---@return string? svg
---@return string? message
---@return string? code
function km.nonogram.Puzzle:to_svg(options) end

---A puzzle in play. Each move gives a new game.
---@class kumimoji.nonogram.Game
---@field puzzle kumimoji.nonogram.Puzzle
---@field cells kumimoji.nonogram.Picture "." is a cell marked blank.
---@field mistakes integer How often a blank cell was filled.
---@field solved boolean Every clue is met.
---@field rows_met boolean[]
---@field columns_met boolean[]
---@field key string The same for equal values, for use as a table key.
km.nonogram.Game = {}

---The game in a save.
---@param text string
---@return kumimoji.nonogram.Game? game
---@return string? message
---@return string? code
function km.nonogram.Game.from_json(text) end

---Fills a cell.
---@param row integer
---@param col integer
---@return kumimoji.nonogram.Game? game
---@return string? message
---@return string? code
function km.nonogram.Game:fill(row, col) end

---Marks a cell as blank.
---@param row integer
---@param col integer
---@return kumimoji.nonogram.Game? game
---@return string? message
---@return string? code
function km.nonogram.Game:mark(row, col) end

---Makes a cell unknown again.
---@param row integer
---@param col integer
---@return kumimoji.nonogram.Game? game
---@return string? message
---@return string? code
function km.nonogram.Game:clear(row, col) end

---Acts along a row or column, passing over cells in the other state.
---@param action "fill"|"mark"|"clear"
---@param row integer
---@param col integer
---@param to_row integer
---@param to_col integer
---@return kumimoji.nonogram.Game? game
---@return string? message
---@return string? code
function km.nonogram.Game:drag(action, row, col, to_row, to_col) end

---A cell that one line forces, if there is one.
---@return kumimoji.nonogram.Hint?
function km.nonogram.Game:hint() end

---The saved game.
---@return string
function km.nonogram.Game:to_json() end

---The clues and the cells, for reading.
---@return string
function km.nonogram.Game:to_text() end

---A picture of the clues and the cells.
---@return string
function km.nonogram.Game:to_svg() end

return km.nonogram
