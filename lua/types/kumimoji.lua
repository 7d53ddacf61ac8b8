---@meta kumimoji
-- Annotations for the Lua language server: add this folder to `workspace.library`.
-- Values are immutable, but for Solver and Planner. A refused call returns `nil, message, code`.
-- luacheck: no max comment line length (an overload cannot be wrapped)

---@alias kumimoji.Tile string "a", "あ", "*" (a blank wild) or "[a]" (a wild given a letter).
---@alias kumimoji.Tiles string|kumimoji.Tile[]
---@alias kumimoji.Level "easy"|"medium"|"hard"
---@alias kumimoji.Length "short"|"medium"|"full"
---@alias kumimoji.Direction "across"|"down"|"down_right"|"down_left"
---@alias kumimoji.Strength "easy"|"classic"|"expert"
---@alias kumimoji.HintKind "rebuilt"|"rearranged"|"laid"|"drew"|"traded"
---@alias kumimoji.LexiconLike kumimoji.Lexicon|"english"|"japanese"
---@alias kumimoji.Cells (kumimoji.Cell|[integer, integer, kumimoji.Tile])[]

---@class kumimoji.SettingsOptions
---@field hand_size? 3|7|11 7 by default.
---@field level? kumimoji.Level "medium" by default.
---@field length? kumimoji.Length "short" by default.
---@field lexicon? kumimoji.LexiconLike "english" by default.
---@field double_set? boolean
---@field diagonals? boolean

---@class kumimoji.LexiconOptions
---@field lexicon? kumimoji.LexiconLike

---@class kumimoji.DiagonalsOptions
---@field diagonals? boolean

---@class kumimoji.Square
---@field row integer
---@field col integer

---@class kumimoji.Cell
---@field row integer
---@field col integer
---@field tile kumimoji.Tile

---@class kumimoji.Bounds
---@field top integer
---@field left integer
---@field bottom integer
---@field right integer

---@class kumimoji.Run
---@field word string
---@field row integer
---@field col integer
---@field direction kumimoji.Direction
---@field tiles kumimoji.Tile[]

---@class kumimoji.Laying
---@field word string The whole word, with the tiles that it runs through.
---@field row integer
---@field col integer
---@field direction "across"|"down"
---@field count integer The tiles that it takes from the hand.
---@field wilds integer How many of those are wild.

---@class kumimoji.Hint
---@field kind kumimoji.HintKind
---@field word string? The word laid.
---@field tile kumimoji.Tile? The tile traded.
---@field game kumimoji.Game The game after the step.

---@class kumimoji
---@field version string
---@field limits table<string, integer>
---@field error_codes table<string, "IllegalMove"|"WrongAnswer"|"FormatError"|"LimitError">
---@field moves string[] The names that `apply`, `can` and `refusal` take on a game.
---@field party_moves string[] The names that they take on a party.
---@field slice_nodes integer A size for `step` that fits in a frame.
local km = {}

---Deals a bag whose tiles make a crossword. The same seed and settings give the same bag.
---@param seed integer From 0 to 4294967295.
---@param options? kumimoji.SettingsOptions
---@return kumimoji.Deal? deal
---@return string? message
---@return string? code
function km.generate(seed, options) end

---The seed of a day, or of today in UTC.
---@param day? string "YYYY-MM-DD"
---@return integer? seed
---@return string? message
---@return string? code
function km.daily_seed(day) end

---A built-in word list.
---@param name? kumimoji.LexiconLike
---@return kumimoji.Lexicon
function km.lexicon(name) end

---Says whether a grid is one crossword of real words, and if not, where it fails.
---@param grid kumimoji.Grid
---@param options? kumimoji.DiagonalsOptions
---@return kumimoji.Verdict
function km.judge(grid, options) end

---The score for finishing `count` tiles in that time.
---@param count integer
---@param elapsed_ms number
---@return integer? points
---@return string? message
---@return string? code
function km.points(count, elapsed_ms) end

---The time on a saved game's clock.
---@param text string
---@return number? elapsed_ms
---@return string? message
---@return string? code
function km.saved_elapsed(text) end

---@class kumimoji.Settings
---@field hand_size integer
---@field level kumimoji.Level
---@field length kumimoji.Length
---@field lexicon kumimoji.Lexicon
---@field double_set boolean
---@field diagonals boolean
---@field tiles integer The size of the bag.
---@field wilds integer How many of those tiles are wild.
---@field max_seats integer The largest party that the bag holds, or 0.
---@field key string The same for equal values, for use as a table key.
---@overload fun(options?: kumimoji.SettingsOptions): kumimoji.Settings?, string?, string?
km.Settings = {}

---These settings, with a length that holds a party of `n`.
---@param n integer
---@return kumimoji.Settings? settings
---@return string? message
---@return string? code
function km.Settings:for_seats(n) end

---Tiles on squares. `#grid` counts them.
---@class kumimoji.Grid
---@field lexicon kumimoji.Lexicon
---@field bounds kumimoji.Bounds? None when there are no tiles.
---@field key string The same for equal values, for use as a table key.
---@operator len: integer
---@overload fun(cells?: kumimoji.Cells, options?: kumimoji.LexiconOptions): kumimoji.Grid?, string?, string?
km.Grid = {}

---Reads a grid code such as "cat/2o/2w".
---@param code string
---@param options? kumimoji.LexiconOptions
---@return kumimoji.Grid? grid
---@return string? message
---@return string? code
function km.Grid.decode(code, options) end

---Reads a grid drawn as `to_text` draws it.
---@param text string
---@param options? kumimoji.LexiconOptions
---@return kumimoji.Grid? grid
---@return string? message
---@return string? code
function km.Grid.from_text(text, options) end

---The grid code, which keeps the wilds but not where the grid stands.
---@return string
function km.Grid:encode() end

---The grid drawn in rows of letters.
---@return string
function km.Grid:to_text() end

---The grid as an SVG picture, with its faults marked unless `marks` is false.
---@param options? { diagonals?: boolean, marks?: boolean }
---@return string
function km.Grid:to_svg(options) end

---The tile on a square, if any.
---@param row integer
---@param col integer
---@return kumimoji.Tile?
function km.Grid:at(row, col) end

---Every tile, in reading order.
---@return kumimoji.Cell[]
function km.Grid:cells() end

---Every line of touching tiles that has to be a word.
---@param options? kumimoji.DiagonalsOptions
---@return kumimoji.Run[]
function km.Grid:runs(options) end

---The squares of each group of joined tiles, largest first.
---@param options? kumimoji.DiagonalsOptions
---@return kumimoji.Square[][]
function km.Grid:groups(options) end

---@class kumimoji.Verdict
---@field grid kumimoji.Grid
---@field diagonals boolean
---@field sound boolean At least two tiles, in one group, with nothing misspelt.
---@field not_words string[]
---@field misspelt kumimoji.Square[]
---@field apart kumimoji.Square[] The squares outside the largest group.
---@field undecided boolean The search for the blanks' letters reached its bound.
---@field resolved kumimoji.Grid? The grid with its blanks given letters, if any suit.
---@field key string The same for equal values, for use as a table key.
km.Verdict = {}

---A bag in draw order, from a seed or of one's own.
---@class kumimoji.Deal
---@field settings kumimoji.Settings
---@field lexicon kumimoji.Lexicon
---@field seed integer? None for a bag of one's own.
---@field bag kumimoji.Tile[]
---@field solution kumimoji.Grid? None for a bag of one's own.
---@field key string The same for equal values, for use as a table key.
---@overload fun(bag: kumimoji.Tiles, options?: kumimoji.SettingsOptions): kumimoji.Deal?, string?, string?
km.Deal = {}

---The game at its opening, or at a progress code.
---@param progress? string
---@return kumimoji.Game? game
---@return string? message
---@return string? code
function km.Deal:start(progress) end

---Checks a handed-in answer, and gives it back with its blanks resolved.
---@param answer kumimoji.Grid|string A grid or its code.
---@return kumimoji.Grid? resolved
---@return string? message
---@return string? code
function km.Deal:check(answer) end

---A position in a game alone. Each move gives a new game.
---@class kumimoji.Game
---@field settings kumimoji.Settings
---@field lexicon kumimoji.Lexicon
---@field seed integer? None for a bag of one's own.
---@field hand kumimoji.Tile[]
---@field grid kumimoji.Grid
---@field left integer The tiles still to draw.
---@field trades integer The trades since the bag was dealt or last shuffled.
---@field unseen kumimoji.Tile[] The tiles still to draw, sorted.
---@field verdict kumimoji.Verdict
---@field finished boolean
---@field progress string The code that `Deal:start` opens.
---@field can_spell boolean The hand holds a wild or a word.
---@field key string The same for equal values, for use as a table key.
km.Game = {}

---Loads a saved game.
---@param text string
---@param options? kumimoji.LexiconOptions
---@return kumimoji.Game? game
---@return string? message
---@return string? code
function km.Game.from_json(text, options) end

---Up to 40 words that the hand's plain tiles spell, longest first.
---@return string[]
function km.Game:words_in_hand() end

---Every way to lay tiles in one line that leaves the table sound, most tiles first.
---@param options? { limit?: integer }
---@return kumimoji.Laying[]? layings
---@return string? message
---@return string? code
function km.Game:layings(options) end

---The same position with no seed, and the tiles to come in an order drawn afresh.
---@param seed integer From 0 to 4294967295.
---@return kumimoji.Game? game
---@return string? message
---@return string? code
function km.Game:shuffled(seed) end

---The step that a computer would take next, if it has one.
---@param strength? kumimoji.Strength "expert" by default.
---@return kumimoji.Hint?
function km.Game:hint(strength) end

---The game when a computer has finished it, or is stuck.
---@param strength? kumimoji.Strength "expert" by default.
---@return kumimoji.Game
function km.Game:autoplay(strength) end

---The saved game.
---@param options? { elapsed_ms?: number }
---@return string? text
---@return string? message
---@return string? code
function km.Game:to_json(options) end

---The game as a person reads it.
---@param options? { locale?: string, elapsed_ms?: number }
---@return string? text
---@return string? message
---@return string? code
function km.Game:to_text(options) end

---The table and the hand as an SVG picture.
---@param options? { locale?: string }
---@return string
function km.Game:to_svg(options) end

---Puts a hand tile on an empty square.
---@param at integer A position in the hand, from 1.
---@param row integer
---@param col integer
---@return kumimoji.Game? game
---@return string? message
---@return string? code
function km.Game:place(at, row, col) end

---Moves a table tile; a tile already there takes its place.
---@param row integer
---@param col integer
---@param to_row integer
---@param to_col integer
---@return kumimoji.Game? game
---@return string? message
---@return string? code
function km.Game:move(row, col, to_row, to_col) end

---Exchanges a hand tile and a table tile.
---@param at integer A position in the hand, from 1.
---@param row integer
---@param col integer
---@return kumimoji.Game? game
---@return string? message
---@return string? code
function km.Game:swap(at, row, col) end

---Takes a table tile to the end of the hand.
---@param row integer
---@param col integer
---@return kumimoji.Game? game
---@return string? message
---@return string? code
function km.Game:lift(row, col) end

---Takes every table tile to the end of the hand, in reading order.
---@return kumimoji.Game? game
---@return string? message
---@return string? code
function km.Game:lift_all() end

---Gives a wild in the hand a letter.
---@param at integer A position in the hand, from 1.
---@param letter? string None makes the wild blank.
---@return kumimoji.Game? game
---@return string? message
---@return string? code
function km.Game:assign(at, letter) end

---Gives a wild on the table a letter.
---@param row integer
---@param col integer
---@param letter? string None makes the wild blank.
---@return kumimoji.Game? game
---@return string? message
---@return string? code
function km.Game:assign_at(row, col, letter) end

---Puts the hand in alphabet order, wilds last.
---@return kumimoji.Game? game
---@return string? message
---@return string? code
function km.Game:sort() end

---Brings a word's plain tiles to the front of the hand.
---@param word kumimoji.Tiles
---@return kumimoji.Game? game
---@return string? message
---@return string? code
function km.Game:spell(word) end

---Takes a tile. Needs an empty hand and a sound grid.
---@return kumimoji.Game? game
---@return string? message
---@return string? code
function km.Game:draw() end

---Returns one tile and takes three.
---@param at integer A position in the hand, from 1.
---@return kumimoji.Game? game
---@return string? message
---@return string? code
function km.Game:trade(at) end

---Lays a word from the hand through what is on the table, using wilds where needed.
---@param word kumimoji.Tiles
---@param row integer
---@param col integer
---@param direction? kumimoji.Direction "across" by default.
---@return kumimoji.Game? game
---@return string? message
---@return string? code
---@overload fun(self: kumimoji.Game, laying: kumimoji.Laying): kumimoji.Game?, string?, string?
function km.Game:lay(word, row, col, direction) end

---Replaces the table with a grid of tiles held; the rest go to the hand.
---@param grid kumimoji.Grid|string A grid or its code.
---@return kumimoji.Game? game
---@return string? message
---@return string? code
function km.Game:arrange(grid) end

---Makes the move of that name.
---@param name string
---@param ... any
---@return kumimoji.Game? game
---@return string? message
---@return string? code
function km.Game:apply(name, ...) end

---Whether the move would be accepted.
---@param name string
---@param ... any
---@return boolean
function km.Game:can(name, ...) end

---The code that the move would be refused with, if any.
---@param name string
---@param ... any
---@return string? code
function km.Game:refusal(name, ...) end

return km
