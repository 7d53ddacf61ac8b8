---@meta kumimoji
-- Written by `make api` from the tables in csrc/api; do not edit.
-- luacheck: no max line length

---The crossword tile race.
---@class kumimoji
---@field version string The version, as text.
---@field slice_nodes integer A size for `step` that fits in a frame.
---@field limits table<string, integer> The stated limits, by name.
---@field error_codes table<kumimoji.Code, string> The name of each error code's class.
---@field moves kumimoji.MoveName[] The names of a game's moves.
---@field party_moves kumimoji.PartyMoveName[] The names of all of a party's moves.
---@field race_moves kumimoji.RaceMoveName[] The names of a race's moves.
local km = {}

---One text of tiles, or a list of single ones.
---@alias kumimoji.Tiles string|string[]

---A text, or the bytes of a file.
---@alias kumimoji.Document string

---@alias kumimoji.Path string

---YYYY-MM-DD, or in Python a date.
---@alias kumimoji.Day string

---A list of words; in Lua also a table with words for keys, less those that are false.
---@alias kumimoji.Words string[]|table<string, any>

---Each tile with its row and column.
---@alias kumimoji.Cells kumimoji.Grid|(kumimoji.Cell|[integer, integer, string])[]

---@alias kumimoji.SquareLike kumimoji.Square|[integer, integer]

---Rows, and then columns.
---@alias kumimoji.Size [integer, integer]|{rows: integer, cols: integer}

---@alias kumimoji.LexiconLike kumimoji.Lexicon|kumimoji.Language

---A person's name, or a computer.
---@alias kumimoji.Seat string|kumimoji.Computer

---128 random bits, as 16 bytes or as 32 hex digits.
---@alias kumimoji.Secret string

---@alias kumimoji.HintKind "rebuilt"|"rearranged"|"laid"|"drew"|"traded"

---@alias kumimoji.Language "english"|"japanese"

---@alias kumimoji.Preset "english"|"catalan"|"dutch"|"french"|"german"|"greek"|"hebrew"|"polish"|"russian"|"spanish"|"swedish"|"turkish"|"welsh"

---@alias kumimoji.ListFormat "auto"|"lines"|"csv"|"tsv"|"words"|"hunspell"|"json"

---@alias kumimoji.Tier "all"|"clean"|"everyday"|"basic"

---The name of a tier, or any `Lexicon`, whose words must then be in both.
---@alias kumimoji.Vocabulary kumimoji.Tier|kumimoji.Lexicon

---@alias kumimoji.Level "easy"|"medium"|"hard"

---@alias kumimoji.Length "short"|"medium"|"full"

---@alias kumimoji.Direction "across"|"down"|"down_right"|"down_left"

---@alias kumimoji.Strength "easy"|"classic"|"expert"

---@alias kumimoji.Ending "out"|"standing"|"tied"

---@alias kumimoji.StepKind "rebuilt"|"laid"|"drew"|"traded"|"done"|"resigned"|"rearranged"

---@alias kumimoji.Preference "common"|"compact"

---@alias kumimoji.SolveStatus "solved"|"impossible"|"unknown"

---@alias kumimoji.Answers "unique"|"multiple"|"impossible"|"unknown"

---@alias kumimoji.MoveName "place"|"move"|"swap"|"lift"|"lift_all"|"assign"|"assign_at"|"sort"|"spell"|"draw"|"trade"|"lay"|"arrange"

---@alias kumimoji.PartyMoveName "place"|"move"|"swap"|"lift"|"lift_all"|"assign"|"assign_at"|"sort"|"spell"|"draw"|"trade"|"lay"|"arrange"|"end_turn"|"resign"|"join"|"leave"

---@alias kumimoji.RaceMoveName "place"|"move"|"swap"|"lift"|"lift_all"|"assign"|"assign_at"|"sort"|"spell"|"draw"|"trade"|"lay"|"arrange"|"resign"|"finish"

---The cause of a refusal.
---@alias kumimoji.Code "no_such_tile"|"occupied"|"empty_square"|"too_wide"|"not_wild"|"missing_tiles"|"nothing_to_lay"|"hand_not_empty"|"not_sound"|"bag"|"over"|"trade"|"already_traded"|"standing"|"too_early"|"full"|"last_round"|"out"|"last_person"|"busy"|"off_board"|"not_a_line"|"mid_stroke"|"no_stroke"|"cannot_draw"|"nothing_to_undo"|"no_hint"|"nothing_to_redo"|"resigned"|"not_your_turn"|"hidden"|"under_way"|"bag_size"|"wild_count"|"tile_set"|"not_a_grid"|"wrong_tiles"|"apart"|"not_a_word"|"undecided"|"length"|"blocked"|"bridge_mark"|"no_line"|"stone"|"waypoint"|"bridge_lanes"|"portal_owners"|"line_shape"|"line_stray"|"portal_use"|"bad_tile"|"bad_grid"|"bad_progress"|"bad_date"|"bad_settings"|"bad_encoding"|"bad_word"|"bad_mix"|"bad_fold"|"no_words"|"unreadable"|"bad_puzzle"|"impossible"|"not_unique"|"bad_layout"|"bad_lines"|"bad_json"|"bad_save"|"bad_move"|"bad_record"|"newer_format"|"wrong_lexicon"|"out_of_range"|"too_large"|"seat_count"|"cannot_deal"

---A square of the table.
---@class kumimoji.Square
---@field row integer
---@field col integer

---A move as data, which every `apply` takes.
---@class kumimoji.Move
---@field name string
---@field args any[]
---@field seat integer|nil Whose it is, in a race.
---@field tick integer|nil When a race's record has it.

---A tile and its square.
---@class kumimoji.Cell
---@field row integer
---@field col integer
---@field tile string

---The outermost rows and columns that hold a tile.
---@class kumimoji.Bounds
---@field top integer
---@field left integer
---@field bottom integer
---@field right integer

---A run of touching tiles, from its first square.
---@class kumimoji.Run
---@field word string
---@field row integer
---@field col integer
---@field direction kumimoji.Direction
---@field tiles string[]

---One seat of a party or a race.
---@class kumimoji.Player
---@field name string As it is shown.
---@field hand string[]
---@field grid kumimoji.Grid
---@field computer boolean
---@field resigned boolean
---@field out boolean
---@field strength kumimoji.Strength|nil None for a person.

---One seat, as everyone at the table sees it.
---@class kumimoji.SeenPlayer
---@field name string As it is shown.
---@field hand_count integer How many tiles it has in hand.
---@field grid kumimoji.Grid
---@field computer boolean
---@field resigned boolean
---@field out boolean
---@field strength kumimoji.Strength|nil None for a person.

---A computer's next step in a game, and the game after it.
---@class kumimoji.Hint
---@field kind kumimoji.HintKind
---@field word string|nil The word laid.
---@field tile string|nil The tile traded.
---@field game kumimoji.Game The game after the step.
---@field moved integer How many of the table's tiles left their squares.
---@field moves kumimoji.Move[] The moves that make it, for `apply`.

---A step of a computer's turn, and the party after it.
---@class kumimoji.Step
---@field kind kumimoji.StepKind
---@field word string|nil The word laid.
---@field tile string|nil The tile traded.
---@field party kumimoji.Party The party after the step.
---@field out boolean Whether the seat went out by it.
---@field moved integer How many of the table's tiles left their squares.
---@field moves kumimoji.Move[] The moves that make it, for `apply`.

---How a search for a crossword ended.
---@class kumimoji.SolveResult
---@field status kumimoji.SolveStatus Only a proof gives impossible.
---@field grid kumimoji.Grid The crossword, or the fullest sound one found.
---@field unused string[] The tiles left over, sorted.
---@field nodes integer The work spent.
---@field moved integer How many tiles of `near` are no longer on their squares.

---A word on its squares, with the tiles and wilds that it lays.
---@class kumimoji.Laying
---@field word string The whole word, with the tiles that it runs through.
---@field row integer
---@field col integer
---@field direction kumimoji.Direction
---@field count integer The tiles that it takes from the hand.
---@field wilds integer How many of those are wild.

---How many words of a list were left out, and why.
---@class kumimoji.Skipped
---@field too_short integer
---@field too_long integer
---@field invalid integer

---@class (exact) kumimoji.GenerateOptions
---@field hand_size? integer By default 7.
---@field level? kumimoji.Level By default "medium".
---@field length? kumimoji.Length By default "short".
---@field lexicon? kumimoji.LexiconLike By default "english".
---@field double_set? boolean By default false.
---@field diagonals? boolean By default false.
---@field vocabulary? kumimoji.Tier
---@field tiles? integer
---@field wilds? integer

---The deal of a seed from 0 to 4294967295. Its tiles always make a crossword.
---@param seed integer
---@param options? kumimoji.GenerateOptions
---@return kumimoji.Deal
---@return string? message
---@return kumimoji.Code? code
function km.generate(seed, options) end

---The seed of a day, or of today in UTC.
---@param day? kumimoji.Day
---@return integer
---@return string? message
---@return kumimoji.Code? code
function km.daily_seed(day) end

---A built-in lexicon: english or japanese.
---@param name? kumimoji.LexiconLike By default "english".
---@return kumimoji.Lexicon
function km.lexicon(name) end

---@class (exact) kumimoji.JudgeOptions
---@field diagonals? boolean By default false.

---The verdict on a grid.
---@param grid kumimoji.Grid
---@param options? kumimoji.JudgeOptions
---@return kumimoji.Verdict
function km.judge(grid, options) end

---@class (exact) kumimoji.SolveOptions
---@field lexicon? kumimoji.LexiconLike
---@field diagonals? boolean By default false.
---@field keep? kumimoji.Grid
---@field budget? integer By default 1000000.
---@field vocabulary? kumimoji.Vocabulary
---@field near? kumimoji.Grid
---@field seed? integer By default 0.
---@field include? string[]
---@field within? kumimoji.Size
---@field prefer? kumimoji.Preference

---Make one crossword of all the tiles, or prove that there is none. The lexicon is that of `keep`, or else English.
---@param tiles kumimoji.Tiles
---@param options? kumimoji.SolveOptions
---@return kumimoji.SolveResult
---@return string? message
---@return kumimoji.Code? code
function km.solve(tiles, options) end

---The points for finishing that many tiles in that time.
---@param count integer
---@param elapsed_ms number
---@return integer
---@return string? message
---@return kumimoji.Code? code
function km.points(count, elapsed_ms) end

---The milliseconds on the clock of a saved game.
---@param text kumimoji.Document
---@return number
---@return string? message
---@return kumimoji.Code? code
function km.saved_elapsed(text) end

---@class (exact) kumimoji.LexiconOptions
---@field mix? table<string, integer>
---@field fold? table<string, string>
---@field skip_invalid? boolean By default false.
---@field language? kumimoji.Preset
---@field format? kumimoji.ListFormat
---@field proper_nouns? boolean By default true.

---A word list, with its alphabet and its mix of tiles.
---@class kumimoji.Lexicon
---@field name string english, japanese or custom.
---@field fingerprint string Sixteen hex digits that cover the words, mix and folds.
---@field alphabet string[] The letters, in order.
---@field mix table<string, integer> How many tiles of each letter one set has.
---@field fold table<string, string> Its own rules, from a letter to the letters that it plays as.
---@field skipped kumimoji.Skipped How many words of its list were left out.
---@field notes string[] What was doubtful in reading its list, each with the place and the remedy.
---@field language kumimoji.Preset|nil The preset that it was built with.
---@field key string The same for equal values, for use as a table key.
---@operator len: integer
---@overload fun(words: kumimoji.Words, options?: kumimoji.LexiconOptions): kumimoji.Lexicon, string?, kumimoji.Code?
km.Lexicon = {}

---@class (exact) kumimoji.LexiconFromTextOptions
---@field mix? table<string, integer>
---@field fold? table<string, string>
---@field skip_invalid? boolean By default false.
---@field language? kumimoji.Preset
---@field format? kumimoji.ListFormat
---@field proper_nouns? boolean By default true.
---@field column? integer|string
---@field header? boolean|integer
---@field encoding? string

---Build one from a text: a plain list, a table, a hunspell dictionary or JSON.
---@param text kumimoji.Document
---@param options? kumimoji.LexiconFromTextOptions
---@return kumimoji.Lexicon
---@return string? message
---@return kumimoji.Code? code
function km.Lexicon.from_text(text, options) end

---@class (exact) kumimoji.LexiconFromFileOptions
---@field mix? table<string, integer>
---@field fold? table<string, string>
---@field skip_invalid? boolean By default false.
---@field language? kumimoji.Preset
---@field format? kumimoji.ListFormat
---@field proper_nouns? boolean By default true.
---@field column? integer|string
---@field header? boolean|integer
---@field encoding? string

---Build one from a file of any of those kinds.
---@param path kumimoji.Path
---@param options? kumimoji.LexiconFromFileOptions
---@return kumimoji.Lexicon
---@return string? message
---@return kumimoji.Code? code
function km.Lexicon.from_file(path, options) end

---@class (exact) kumimoji.LexiconWordsOptions
---@field vocabulary? kumimoji.Vocabulary

---The words of one length, or all of them, shortest first.
---@param length? integer
---@param options? kumimoji.LexiconWordsOptions
---@return string[]
---@return string? message
---@return kumimoji.Code? code
function km.Lexicon:words(length, options) end

---@class (exact) kumimoji.LexiconMatchOptions
---@field vocabulary? kumimoji.Vocabulary

---The words that fit a pattern, where `?` or `*` is any one letter.
---@param pattern kumimoji.Tiles
---@param options? kumimoji.LexiconMatchOptions
---@return string[]
---@return string? message
---@return kumimoji.Code? code
function km.Lexicon:match(pattern, options) end

---@class (exact) kumimoji.LexiconAnagramsOptions
---@field vocabulary? kumimoji.Vocabulary

---The words that use every one of the tiles.
---@param tiles kumimoji.Tiles
---@param options? kumimoji.LexiconAnagramsOptions
---@return string[]
---@return string? message
---@return kumimoji.Code? code
function km.Lexicon:anagrams(tiles, options) end

---@class (exact) kumimoji.LexiconSpellableOptions
---@field limit? integer
---@field vocabulary? kumimoji.Vocabulary

---The words that the tiles can spell, longest first.
---@param tiles kumimoji.Tiles
---@param options? kumimoji.LexiconSpellableOptions
---@return string[]
---@return string? message
---@return kumimoji.Code? code
function km.Lexicon:spellable(tiles, options) end

---The tiles that a text is read as, one by one.
---@param text kumimoji.Tiles
---@return string[]
---@return string? message
---@return kumimoji.Code? code
function km.Lexicon:split(text) end

---@class (exact) kumimoji.LexiconWithWordsOptions
---@field skip_invalid? boolean By default false.

---A lexicon with these words too, and the same alphabet, mix and folds.
---@param words kumimoji.Words
---@param options? kumimoji.LexiconWithWordsOptions
---@return kumimoji.Lexicon
---@return string? message
---@return kumimoji.Code? code
function km.Lexicon:with_words(words, options) end

---A lexicon without these words, and with the same alphabet, mix and folds.
---@param words kumimoji.Words
---@return kumimoji.Lexicon
---@return string? message
---@return kumimoji.Code? code
function km.Lexicon:without_words(words) end

---That vocabulary as a lexicon with the same tiles, for a game that should also refuse other words.
---@param name kumimoji.Tier
---@return kumimoji.Lexicon
---@return string? message
---@return kumimoji.Code? code
function km.Lexicon:narrowed(name) end

---The narrowest vocabulary that holds the word, or none if it is not in the list.
---@param word string
---@return kumimoji.Tier|nil
function km.Lexicon:tier(word) end

---Whether the list has the word, after folding.
---@param word string
---@return boolean
function km.Lexicon:contains(word) end

---Index every length and vocabulary now, so that no later call pauses for it. Gives the lexicon.
---@return kumimoji.Lexicon
function km.Lexicon:prepare() end

---@class (exact) kumimoji.SettingsOptions
---@field hand_size? integer By default 7.
---@field level? kumimoji.Level By default "medium".
---@field length? kumimoji.Length By default "short".
---@field lexicon? kumimoji.LexiconLike By default "english".
---@field double_set? boolean By default false.
---@field diagonals? boolean By default false.
---@field vocabulary? kumimoji.Tier
---@field tiles? integer
---@field wilds? integer

---What kind of game is played.
---@class kumimoji.Settings
---@field hand_size integer The tiles that a player starts with: 3, 7 or 11, or with `tiles` any number.
---@field level kumimoji.Level easy, medium or hard, which sets the number of wilds unless that is given.
---@field length kumimoji.Length short, medium (half a set) or full (a whole set); none for any other number of tiles.
---@field lexicon kumimoji.Lexicon The lexicon that it is played with.
---@field double_set boolean Whether two sets of tiles are used: not in Japanese, nor with a set of over 144.
---@field diagonals boolean Whether diagonal runs of three or more must be words.
---@field vocabulary kumimoji.Tier|nil The words that the bag is dealt for, and that hints, help and computers keep to; or none.
---@field tiles integer The tiles in the bag.
---@field wilds integer The wilds among them.
---@field max_seats integer The largest party that the bag holds, or 0.
---@field key string The same for equal values, for use as a table key.
---@overload fun(options?: kumimoji.SettingsOptions): kumimoji.Settings, string?, kumimoji.Code?
km.Settings = {}

---These settings if they hold `n` seats, or else the same with the shortest length that does.
---@param n integer
---@return kumimoji.Settings
---@return string? message
---@return kumimoji.Code? code
function km.Settings:for_seats(n) end

---@class (exact) kumimoji.GridOptions
---@field lexicon? kumimoji.LexiconLike By default "english".

---Tiles on squares, within 60 rows and 60 columns.
---@class kumimoji.Grid
---@field lexicon kumimoji.Lexicon The lexicon that it is played with.
---@field bounds kumimoji.Bounds|nil The outermost rows and columns, or none for an empty grid.
---@field key string The same for equal values, for use as a table key.
---@operator len: integer
---@overload fun(cells?: kumimoji.Cells, options?: kumimoji.GridOptions): kumimoji.Grid, string?, kumimoji.Code?
km.Grid = {}

---@class (exact) kumimoji.GridDecodeOptions
---@field lexicon? kumimoji.LexiconLike By default "english".

---Read a grid code, such as cat/2o/2w.
---@param code string
---@param options? kumimoji.GridDecodeOptions
---@return kumimoji.Grid
---@return string? message
---@return kumimoji.Code? code
function km.Grid.decode(code, options) end

---@class (exact) kumimoji.GridFromTextOptions
---@field lexicon? kumimoji.LexiconLike By default "english".

---Read a grid as to_text writes it, or as people type it.
---@param text kumimoji.Document
---@param options? kumimoji.GridFromTextOptions
---@return kumimoji.Grid
---@return string? message
---@return kumimoji.Code? code
function km.Grid.from_text(text, options) end

---The grid code, which does not say where the grid stands.
---@return string
function km.Grid:encode() end

---Rows of letters, with wilds not marked.
---@return string
function km.Grid:to_text() end

---@class (exact) kumimoji.GridToSvgOptions
---@field diagonals? boolean By default false.
---@field marks? boolean By default true.

---A picture, with the faults marked unless `marks` is false.
---@param options? kumimoji.GridToSvgOptions
---@return string
function km.Grid:to_svg(options) end

---The tile on a square, or none.
---@param row integer
---@param col integer
---@return string|nil
function km.Grid:at(row, col) end

---Each row, column and tile, in reading order.
---@return kumimoji.Cell[]
function km.Grid:cells() end

---@class (exact) kumimoji.GridRunsOptions
---@field diagonals? boolean By default false.

---The runs of touching tiles: across, down, down-right, then down-left.
---@param options? kumimoji.GridRunsOptions
---@return kumimoji.Run[]
function km.Grid:runs(options) end

---@class (exact) kumimoji.GridGroupsOptions
---@field diagonals? boolean By default false.

---The squares of each joined group, largest first.
---@param options? kumimoji.GridGroupsOptions
---@return kumimoji.Square[][]
function km.Grid:groups(options) end

---What the judge says of a grid.
---@class kumimoji.Verdict
---@field grid kumimoji.Grid The grid that was judged.
---@field diagonals boolean Whether diagonals counted.
---@field sound boolean At least two tiles, in one group, with every run a word.
---@field not_words string[] The runs that the list lacks, in run order.
---@field misspelt kumimoji.Square[] The squares of those runs.
---@field apart kumimoji.Square[] The squares outside the largest group.
---@field undecided boolean Whether the search for the blanks' letters met its bound.
---@field resolved kumimoji.Grid|nil The grid with its blanks given letters; none if no letters suit, or if undecided.
---@field key string The same for equal values, for use as a table key.
km.Verdict = {}

---@class (exact) kumimoji.DealOptions
---@field hand_size? integer By default 7.
---@field level? kumimoji.Level By default "medium".
---@field length? kumimoji.Length By default "short".
---@field lexicon? kumimoji.LexiconLike By default "english".
---@field double_set? boolean By default false.
---@field diagonals? boolean By default false.
---@field vocabulary? kumimoji.Tier
---@field tiles? integer
---@field wilds? integer

---Settings and a bag of tiles.
---@class kumimoji.Deal
---@field settings kumimoji.Settings The settings that it was dealt with.
---@field lexicon kumimoji.Lexicon The lexicon that it is played with.
---@field seed integer|nil The seed, or none for a bag of one's own.
---@field bag string[] The tiles, in the order that they are drawn.
---@field solution kumimoji.Grid One crossword of the bag, or none for a bag of one's own.
---@field key string The same for equal values, for use as a table key.
---@overload fun(bag: kumimoji.Tiles, options?: kumimoji.DealOptions): kumimoji.Deal, string?, kumimoji.Code?
km.Deal = {}

---A game on this bag: a new one, or at a progress code.
---@param progress? string
---@return kumimoji.Game
---@return string? message
---@return kumimoji.Code? code
function km.Deal:start(progress) end

---Check a grid or grid code, and give it with its blanks resolved.
---@param answer kumimoji.Grid|string
---@return kumimoji.Grid
---@return string? message
---@return kumimoji.Code? code
function km.Deal:check(answer) end

---The same tiles in a fresh order, as a bag of one's own.
---@param seed integer|kumimoji.Secret
---@return kumimoji.Deal
---@return string? message
---@return kumimoji.Code? code
function km.Deal:shuffled(seed) end

---A game alone. Each move gives a new one.
---@class kumimoji.Game
---@field settings kumimoji.Settings The settings that it is played with.
---@field lexicon kumimoji.Lexicon The lexicon that it is played with.
---@field seed integer|nil The seed, or none for a bag of one's own.
---@field hand string[] The mover's tiles in hand, in order.
---@field grid kumimoji.Grid The mover's table.
---@field left integer How many tiles are still to come.
---@field unseen string[] Those tiles, sorted.
---@field returned string[] The traded tiles among them, which come last and in this order.
---@field trades integer The trades so far. A shuffle forgets those whose tiles have come again.
---@field verdict kumimoji.Verdict What the judge says of the mover's table.
---@field finished boolean Whether every tile is in one sound crossword.
---@field progress string The progress code, which Deal.start opens.
---@field can_spell boolean Whether the hand holds a wild or a word.
---@field key string The same for equal values, for use as a table key.
km.Game = {}

---@class (exact) kumimoji.GameFromJsonOptions
---@field lexicon? kumimoji.LexiconLike

---The game in a save. A given lexicon must be the save's, and a custom one must be given.
---@param text kumimoji.Document
---@param options? kumimoji.GameFromJsonOptions
---@return kumimoji.Game
---@return string? message
---@return kumimoji.Code? code
function km.Game.from_json(text, options) end

---Put the hand's tile at that position on an empty square.
---@param at integer
---@param row integer
---@param col integer
---@return kumimoji.Game
---@return string? message
---@return kumimoji.Code? code
function km.Game:place(at, row, col) end

---Move a table tile; a tile already there takes its place.
---@param row integer
---@param col integer
---@param to_row integer
---@param to_col integer
---@return kumimoji.Game
---@return string? message
---@return kumimoji.Code? code
function km.Game:move(row, col, to_row, to_col) end

---Exchange a hand tile and a table tile.
---@param at integer
---@param row integer
---@param col integer
---@return kumimoji.Game
---@return string? message
---@return kumimoji.Code? code
function km.Game:swap(at, row, col) end

---Take a table tile to the end of the hand.
---@param row integer
---@param col integer
---@return kumimoji.Game
---@return string? message
---@return kumimoji.Code? code
function km.Game:lift(row, col) end

---Take every table tile to the end of the hand, in reading order.
---@return kumimoji.Game
---@return string? message
---@return kumimoji.Code? code
function km.Game:lift_all() end

---Give a wild in the hand a letter. None, `*` or `?` makes it blank.
---@param at integer
---@param letter? string
---@return kumimoji.Game
---@return string? message
---@return kumimoji.Code? code
function km.Game:assign(at, letter) end

---Give a wild on the table a letter, or make it blank.
---@param row integer
---@param col integer
---@param letter? string
---@return kumimoji.Game
---@return string? message
---@return kumimoji.Code? code
function km.Game:assign_at(row, col, letter) end

---Put the hand in alphabet order, wilds last.
---@return kumimoji.Game
---@return string? message
---@return kumimoji.Code? code
function km.Game:sort() end

---Bring a word's plain tiles to the front of the hand.
---@param word kumimoji.Tiles
---@return kumimoji.Game
---@return string? message
---@return kumimoji.Code? code
function km.Game:spell(word) end

---Take the next tile, given an empty hand and a sound table.
---@return kumimoji.Game
---@return string? message
---@return kumimoji.Code? code
function km.Game:draw() end

---Return one hand tile and take three.
---@param at integer
---@return kumimoji.Game
---@return string? message
---@return kumimoji.Code? code
function km.Game:trade(at) end

---Lay a word from the hand through what is there, using wilds where needed. A `Laying` stands for all four arguments.
---@param word kumimoji.Tiles|kumimoji.Laying
---@param row? integer
---@param col? integer
---@param direction? kumimoji.Direction By default "across".
---@return kumimoji.Game
---@return string? message
---@return kumimoji.Code? code
function km.Game:lay(word, row, col, direction) end

---Replace the table with a grid, or grid code, of tiles held; the rest go to the hand.
---@param grid kumimoji.Grid|string
---@return kumimoji.Game
---@return string? message
---@return kumimoji.Code? code
function km.Game:arrange(grid) end

---Make the move of that name, or a `Move`.
---@param name kumimoji.MoveName|kumimoji.Move
---@param ... any
---@return kumimoji.Game
---@return string? message
---@return kumimoji.Code? code
function km.Game:apply(name, ...) end

---Whether that move would be accepted.
---@param name kumimoji.MoveName|kumimoji.Move
---@param ... any
---@return boolean
function km.Game:can(name, ...) end

---The code that would refuse that move, or none.
---@param name kumimoji.MoveName|kumimoji.Move
---@param ... any
---@return kumimoji.Code|nil
function km.Game:refusal(name, ...) end

---That move as a line of text, which is the same in both languages.
---@param name kumimoji.MoveName|kumimoji.Move
---@param ... any
---@return string
---@return string? message
---@return kumimoji.Code? code
function km.Game:write_move(name, ...) end

---The move in such a line, whether it is legal or not.
---@param text string
---@return kumimoji.Move
---@return string? message
---@return kumimoji.Code? code
function km.Game:read_move(text) end

---The game with the tiles to come in a fresh order, returned ones still last, and no seed.
---@param seed integer|kumimoji.Secret
---@return kumimoji.Game
---@return string? message
---@return kumimoji.Code? code
function km.Game:shuffled(seed) end

---@class (exact) kumimoji.GameLayingsOptions
---@field limit? integer
---@field vocabulary? kumimoji.Vocabulary

---Every way to lay tiles in one row or column that leaves the table sound, most tiles first.
---@param options? kumimoji.GameLayingsOptions
---@return kumimoji.Laying[]
---@return string? message
---@return kumimoji.Code? code
function km.Game:layings(options) end

---@class (exact) kumimoji.GameHintOptions
---@field vocabulary? kumimoji.Vocabulary

---The step that a computer would take next, or none.
---@param strength? kumimoji.Strength By default "expert".
---@param options? kumimoji.GameHintOptions
---@return kumimoji.Hint|nil
function km.Game:hint(strength, options) end

---@class (exact) kumimoji.GameAutoplayOptions
---@field vocabulary? kumimoji.Vocabulary

---The game when a computer has finished it, or is stuck.
---@param strength? kumimoji.Strength By default "expert".
---@param options? kumimoji.GameAutoplayOptions
---@return kumimoji.Game
function km.Game:autoplay(strength, options) end

---@class (exact) kumimoji.GameWordsInHandOptions
---@field vocabulary? kumimoji.Vocabulary

---Up to 40 words of the hand's plain tiles, longest first.
---@param options? kumimoji.GameWordsInHandOptions
---@return string[]
function km.Game:words_in_hand(options) end

---@class (exact) kumimoji.GameToJsonOptions
---@field elapsed_ms? number By default 0.

---The saved game, which the original reads too.
---@param options? kumimoji.GameToJsonOptions
---@return string
---@return string? message
---@return kumimoji.Code? code
function km.Game:to_json(options) end

---@class (exact) kumimoji.GameToSvgOptions
---@field locale? string By default "en".

---The game as a picture.
---@param options? kumimoji.GameToSvgOptions
---@return string
function km.Game:to_svg(options) end

---@class (exact) kumimoji.GameToTextOptions
---@field locale? string By default "en".
---@field elapsed_ms? number By default 0.

---The game as text for people.
---@param options? kumimoji.GameToTextOptions
---@return string
---@return string? message
---@return kumimoji.Code? code
function km.Game:to_text(options) end

---@class (exact) kumimoji.PartyOptions
---@field hints? boolean By default false.

---Two to eight seats that share one bag. Each move is the mover's, and gives a new party.
---@class kumimoji.Party
---@field settings kumimoji.Settings The settings that it is played with.
---@field lexicon kumimoji.Lexicon The lexicon that it is played with.
---@field seed integer|nil The seed, or none for a bag of one's own.
---@field hand string[] The mover's tiles in hand, in order.
---@field grid kumimoji.Grid The mover's table.
---@field left integer How many tiles are still to come.
---@field unseen string[] Those tiles, sorted.
---@field returned string[] The traded tiles among them, which come last and in this order.
---@field trades integer The trades so far. A shuffle forgets those whose tiles have come again.
---@field verdict kumimoji.Verdict What the judge says of the mover's table.
---@field hints boolean A flag for the front end, which is saved and changes no rule.
---@field players kumimoji.Player[] Each seat's player.
---@field turn integer The mover's seat.
---@field turns integer A count that goes up when the turn passes or a seat leaves.
---@field over boolean Whether there is an ending.
---@field ending kumimoji.Ending|nil out, standing or tied; or none.
---@field winners integer[] The seats that won; empty until it is over.
---@field last_round boolean Whether the others are taking their last turns.
---@field last_standing boolean Whether all but the mover resigned before the last round.
---@field goes_out boolean Whether the mover would go out by ending the turn.
---@field traded boolean Whether the mover has traded this turn.
---@field passed_by integer|nil The seat that last passed the turn, or none.
---@field game kumimoji.Game The mover's position as a game alone with no seed, to think with.
---@field key string The same for equal values, for use as a table key.
---@overload fun(deal: kumimoji.Deal, seats: kumimoji.Seat[], options?: kumimoji.PartyOptions): kumimoji.Party, string?, kumimoji.Code?
km.Party = {}

---@class (exact) kumimoji.PartyFromJsonOptions
---@field lexicon? kumimoji.LexiconLike

---The party in a save. A given lexicon must be the save's, and a custom one must be given.
---@param text kumimoji.Document
---@param options? kumimoji.PartyFromJsonOptions
---@return kumimoji.Party
---@return string? message
---@return kumimoji.Code? code
function km.Party.from_json(text, options) end

---Put the hand's tile at that position on an empty square.
---@param at integer
---@param row integer
---@param col integer
---@return kumimoji.Party
---@return string? message
---@return kumimoji.Code? code
function km.Party:place(at, row, col) end

---Move a table tile; a tile already there takes its place.
---@param row integer
---@param col integer
---@param to_row integer
---@param to_col integer
---@return kumimoji.Party
---@return string? message
---@return kumimoji.Code? code
function km.Party:move(row, col, to_row, to_col) end

---Exchange a hand tile and a table tile.
---@param at integer
---@param row integer
---@param col integer
---@return kumimoji.Party
---@return string? message
---@return kumimoji.Code? code
function km.Party:swap(at, row, col) end

---Take a table tile to the end of the hand.
---@param row integer
---@param col integer
---@return kumimoji.Party
---@return string? message
---@return kumimoji.Code? code
function km.Party:lift(row, col) end

---Take every table tile to the end of the hand, in reading order.
---@return kumimoji.Party
---@return string? message
---@return kumimoji.Code? code
function km.Party:lift_all() end

---Give a wild in the hand a letter. None, `*` or `?` makes it blank.
---@param at integer
---@param letter? string
---@return kumimoji.Party
---@return string? message
---@return kumimoji.Code? code
function km.Party:assign(at, letter) end

---Give a wild on the table a letter, or make it blank.
---@param row integer
---@param col integer
---@param letter? string
---@return kumimoji.Party
---@return string? message
---@return kumimoji.Code? code
function km.Party:assign_at(row, col, letter) end

---Put the hand in alphabet order, wilds last.
---@return kumimoji.Party
---@return string? message
---@return kumimoji.Code? code
function km.Party:sort() end

---Bring a word's plain tiles to the front of the hand.
---@param word kumimoji.Tiles
---@return kumimoji.Party
---@return string? message
---@return kumimoji.Code? code
function km.Party:spell(word) end

---Take the next tile, given an empty hand and a sound table.
---@return kumimoji.Party
---@return string? message
---@return kumimoji.Code? code
function km.Party:draw() end

---Return one hand tile and take three.
---@param at integer
---@return kumimoji.Party
---@return string? message
---@return kumimoji.Code? code
function km.Party:trade(at) end

---Lay a word from the hand through what is there, using wilds where needed. A `Laying` stands for all four arguments.
---@param word kumimoji.Tiles|kumimoji.Laying
---@param row? integer
---@param col? integer
---@param direction? kumimoji.Direction By default "across".
---@return kumimoji.Party
---@return string? message
---@return kumimoji.Code? code
function km.Party:lay(word, row, col, direction) end

---Replace the table with a grid, or grid code, of tiles held; the rest go to the hand.
---@param grid kumimoji.Grid|string
---@return kumimoji.Party
---@return string? message
---@return kumimoji.Code? code
function km.Party:arrange(grid) end

---Pass the turn on, going out if the mover can.
---@return kumimoji.Party
---@return string? message
---@return kumimoji.Code? code
function km.Party:end_turn() end

---Give up, once fewer than three tiles are left.
---@return kumimoji.Party
---@return string? message
---@return kumimoji.Code? code
function km.Party:resign() end

---Seat a newcomer: a name, a `Computer`, or a person with no name.
---@param seat? kumimoji.Seat
---@return kumimoji.Party
---@return string? message
---@return kumimoji.Code? code
function km.Party:join(seat) end

---Take a seat away, and shuffle its tiles into the bag.
---@param seat integer
---@return kumimoji.Party
---@return string? message
---@return kumimoji.Code? code
function km.Party:leave(seat) end

---Make the move of that name, or a `Move`.
---@param name kumimoji.PartyMoveName|kumimoji.Move
---@param ... any
---@return kumimoji.Party
---@return string? message
---@return kumimoji.Code? code
function km.Party:apply(name, ...) end

---Whether that move would be accepted.
---@param name kumimoji.PartyMoveName|kumimoji.Move
---@param ... any
---@return boolean
function km.Party:can(name, ...) end

---The code that would refuse that move, or none.
---@param name kumimoji.PartyMoveName|kumimoji.Move
---@param ... any
---@return kumimoji.Code|nil
function km.Party:refusal(name, ...) end

---That move as a line of text, which is the same in both languages.
---@param name kumimoji.PartyMoveName|kumimoji.Move
---@param ... any
---@return string
---@return string? message
---@return kumimoji.Code? code
function km.Party:write_move(name, ...) end

---The move in such a line, whether it is legal or not.
---@param text string
---@return kumimoji.Move
---@return string? message
---@return kumimoji.Code? code
function km.Party:read_move(text) end

---@class (exact) kumimoji.PartyHintOptions
---@field vocabulary? kumimoji.Vocabulary

---Advice for the mover's own table, with no tactics against rivals; none once it is over.
---@param strength? kumimoji.Strength By default "expert".
---@param options? kumimoji.PartyHintOptions
---@return kumimoji.Step|nil
function km.Party:hint(strength, options) end

---@class (exact) kumimoji.PartyPlanTurnOptions
---@field vocabulary? kumimoji.Vocabulary

---The steps of a computer's turn for the mover, each with the party after it.
---@param strength? kumimoji.Strength
---@param options? kumimoji.PartyPlanTurnOptions
---@return kumimoji.Step[]
---@return string? message
---@return kumimoji.Code? code
function km.Party:plan_turn(strength, options) end

---@class (exact) kumimoji.PartyPlannerOptions
---@field vocabulary? kumimoji.Vocabulary

---The search of plan_turn, to run in slices.
---@param strength? kumimoji.Strength
---@param options? kumimoji.PartyPlannerOptions
---@return kumimoji.Planner
---@return string? message
---@return kumimoji.Code? code
function km.Party:planner(strength, options) end

---All that the seat can see.
---@param seat integer
---@return kumimoji.SeatView
---@return string? message
---@return kumimoji.Code? code
function km.Party:seen_by(seat) end

---The party with the tiles to come in a fresh order, returned ones still last, and no seed.
---@param seed integer|kumimoji.Secret
---@return kumimoji.Party
---@return string? message
---@return kumimoji.Code? code
function km.Party:shuffled(seed) end

---@class (exact) kumimoji.PartyComputerTurnOptions
---@field vocabulary? kumimoji.Vocabulary
---@field fair? boolean By default false.

---The party after a computer plays the mover's turn. With `fair`, it knows only the mover's view.
---@param strength? kumimoji.Strength
---@param options? kumimoji.PartyComputerTurnOptions
---@return kumimoji.Party
---@return string? message
---@return kumimoji.Code? code
function km.Party:computer_turn(strength, options) end

---The saved party, which the original reads too.
---@return string
function km.Party:to_json() end

---@class (exact) kumimoji.PartyAutoplayOptions
---@field vocabulary? kumimoji.Vocabulary

---The party when computers have played to the end: at the strength given, or else each seat's own, or classic for a person.
---@param strength? kumimoji.Strength
---@param options? kumimoji.PartyAutoplayOptions
---@return kumimoji.Party
function km.Party:autoplay(strength, options) end

---@class (exact) kumimoji.PartyToSvgOptions
---@field locale? string By default "en".

---The party as a picture.
---@param options? kumimoji.PartyToSvgOptions
---@return string
function km.Party:to_svg(options) end

---@class (exact) kumimoji.PartyToTextOptions
---@field locale? string By default "en".

---The party as text for people.
---@param options? kumimoji.PartyToTextOptions
---@return string
function km.Party:to_text(options) end

---One to eight seats that share a bag and all move at once. Each move gives a new race.
---@class kumimoji.Race
---@field settings kumimoji.Settings The settings that it is played with.
---@field lexicon kumimoji.Lexicon The lexicon that it is played with.
---@field seed integer|nil The seed, or none for a bag of one's own.
---@field ticks integer The ticks that have passed.
---@field players kumimoji.Player[] Each seat's player.
---@field left integer How many tiles are in the bag.
---@field unseen string[] Those tiles, sorted.
---@field free_seats integer[] The seats still in with no computer and no move under way, in this tick's order.
---@field over boolean Whether a seat has finished, or all have resigned.
---@field winners integer[] The seat that finished, if one has.
---@field key string The same for equal values, for use as a table key.
---@overload fun(deal: kumimoji.Deal, seats: kumimoji.Seat[]): kumimoji.Race, string?, kumimoji.Code?
km.Race = {}

---@class (exact) kumimoji.RaceFromJsonOptions
---@field lexicon? kumimoji.LexiconLike

---The race in a save. A given lexicon must be the save's, and a custom one must be given.
---@param text kumimoji.Document
---@param options? kumimoji.RaceFromJsonOptions
---@return kumimoji.Race
---@return string? message
---@return kumimoji.Code? code
function km.Race.from_json(text, options) end

---Make the move of that name, or a `Move`.
---@param seat integer|kumimoji.Move
---@param name? kumimoji.RaceMoveName|kumimoji.Move
---@param ... any
---@return kumimoji.Race
---@return string? message
---@return kumimoji.Code? code
function km.Race:apply(seat, name, ...) end

---Whether that move would be accepted.
---@param seat integer|kumimoji.Move
---@param name? kumimoji.RaceMoveName|kumimoji.Move
---@param ... any
---@return boolean
function km.Race:can(seat, name, ...) end

---The code that would refuse that move, or none.
---@param seat integer|kumimoji.Move
---@param name? kumimoji.RaceMoveName|kumimoji.Move
---@param ... any
---@return kumimoji.Code|nil
function km.Race:refusal(seat, name, ...) end

---That move as a line of text, which is the same in both languages.
---@param seat integer|kumimoji.Move
---@param name? kumimoji.RaceMoveName|kumimoji.Move
---@param ... any
---@return string
---@return string? message
---@return kumimoji.Code? code
function km.Race:write_move(seat, name, ...) end

---The move in such a line, whether it is legal or not.
---@param text string
---@return kumimoji.Move
---@return string? message
---@return kumimoji.Code? code
function km.Race:read_move(text) end

---The ticks that the move takes a computer or a bot, at a pace of 1.
---@param seat integer|kumimoji.Move
---@param name? kumimoji.RaceMoveName|kumimoji.Move
---@param ... any
---@return integer
---@return string? message
---@return kumimoji.Code? code
function km.Race:cost(seat, name, ...) end

---Have a free seat pay for a move, as a bot does: it lands once its ticks have passed.
---@param seat integer|kumimoji.Move
---@param name? kumimoji.RaceMoveName|kumimoji.Move
---@param ... any
---@return kumimoji.Race
---@return string? message
---@return kumimoji.Code? code
function km.Race:begin(seat, name, ...) end

---@class (exact) kumimoji.RaceAdvanceOptions
---@field until_free? boolean By default false.

---Pass that many ticks, in which computers play and moves land. With `until_free`, stop once one of `free_seats` has something new to decide on.
---@param ticks integer
---@param options? kumimoji.RaceAdvanceOptions
---@return kumimoji.Race
---@return string? message
---@return kumimoji.Code? code
function km.Race:advance(ticks, options) end

---@class (exact) kumimoji.RaceAutoplayOptions
---@field max_ticks? integer By default 1000000.

---Advance until the race is over, or `ticks` reaches `max_ticks`.
---@param options? kumimoji.RaceAutoplayOptions
---@return kumimoji.Race
---@return string? message
---@return kumimoji.Code? code
function km.Race:autoplay(options) end

---All that the seat can see.
---@param seat integer
---@return kumimoji.SeatView
---@return string? message
---@return kumimoji.Code? code
function km.Race:seen_by(seat) end

---The race with the bag in a fresh order, and no seed.
---@param seed integer|kumimoji.Secret
---@return kumimoji.Race
---@return string? message
---@return kumimoji.Code? code
function km.Race:shuffled(seed) end

---The saved race. It shows every tile, so keep it hidden.
---@return string
function km.Race:to_json() end

---@class (exact) kumimoji.RaceToSvgOptions
---@field locale? string By default "en".

---The race as a picture.
---@param options? kumimoji.RaceToSvgOptions
---@return string
function km.Race:to_svg(options) end

---@class (exact) kumimoji.RaceToTextOptions
---@field locale? string By default "en".

---The race as text for people.
---@param options? kumimoji.RaceToTextOptions
---@return string
function km.Race:to_text(options) end

---A party or a race as one seat sees it. A move is the seat's own, and gives a new view; `draw` and `trade` are refused as `hidden`, though `can` answers for them.
---@class kumimoji.SeatView
---@field settings kumimoji.Settings The settings that it is played with.
---@field lexicon kumimoji.Lexicon The lexicon that it is played with.
---@field seat integer Whose view it is.
---@field hand string[] Its tiles in hand, in order.
---@field grid kumimoji.Grid Its table.
---@field verdict kumimoji.Verdict What the judge says of that table.
---@field left integer How many tiles are in the bag.
---@field unseen string[] The bag and the rivals' hands together, sorted.
---@field returned string[] A party's traded tiles that are still to come, in order. A race hides them.
---@field players kumimoji.SeenPlayer[] Each seat's table and count of tiles.
---@field turn integer|nil A party's mover; none in a race.
---@field ticks integer|nil A race's clock; none in a party.
---@field over boolean Whether the game has ended.
---@field winners integer[] The seats that won.
---@field game kumimoji.Game Its tiles as a game alone, to think with. The tiles to come are some of `unseen`.
---@field key string The same for equal values, for use as a table key.
km.SeatView = {}

---@class (exact) kumimoji.SeatViewFromJsonOptions
---@field lexicon? kumimoji.LexiconLike

---The view in that text. A custom lexicon must be given.
---@param text kumimoji.Document
---@param options? kumimoji.SeatViewFromJsonOptions
---@return kumimoji.SeatView
---@return string? message
---@return kumimoji.Code? code
function km.SeatView.from_json(text, options) end

---Put the hand's tile at that position on an empty square.
---@param at integer
---@param row integer
---@param col integer
---@return kumimoji.SeatView
---@return string? message
---@return kumimoji.Code? code
function km.SeatView:place(at, row, col) end

---Move a table tile; a tile already there takes its place.
---@param row integer
---@param col integer
---@param to_row integer
---@param to_col integer
---@return kumimoji.SeatView
---@return string? message
---@return kumimoji.Code? code
function km.SeatView:move(row, col, to_row, to_col) end

---Exchange a hand tile and a table tile.
---@param at integer
---@param row integer
---@param col integer
---@return kumimoji.SeatView
---@return string? message
---@return kumimoji.Code? code
function km.SeatView:swap(at, row, col) end

---Take a table tile to the end of the hand.
---@param row integer
---@param col integer
---@return kumimoji.SeatView
---@return string? message
---@return kumimoji.Code? code
function km.SeatView:lift(row, col) end

---Take every table tile to the end of the hand, in reading order.
---@return kumimoji.SeatView
---@return string? message
---@return kumimoji.Code? code
function km.SeatView:lift_all() end

---Give a wild in the hand a letter. None, `*` or `?` makes it blank.
---@param at integer
---@param letter? string
---@return kumimoji.SeatView
---@return string? message
---@return kumimoji.Code? code
function km.SeatView:assign(at, letter) end

---Give a wild on the table a letter, or make it blank.
---@param row integer
---@param col integer
---@param letter? string
---@return kumimoji.SeatView
---@return string? message
---@return kumimoji.Code? code
function km.SeatView:assign_at(row, col, letter) end

---Put the hand in alphabet order, wilds last.
---@return kumimoji.SeatView
---@return string? message
---@return kumimoji.Code? code
function km.SeatView:sort() end

---Bring a word's plain tiles to the front of the hand.
---@param word kumimoji.Tiles
---@return kumimoji.SeatView
---@return string? message
---@return kumimoji.Code? code
function km.SeatView:spell(word) end

---Take the next tile, given an empty hand and a sound table.
---@return kumimoji.SeatView
---@return string? message
---@return kumimoji.Code? code
function km.SeatView:draw() end

---Return one hand tile and take three.
---@param at integer
---@return kumimoji.SeatView
---@return string? message
---@return kumimoji.Code? code
function km.SeatView:trade(at) end

---Lay a word from the hand through what is there, using wilds where needed. A `Laying` stands for all four arguments.
---@param word kumimoji.Tiles|kumimoji.Laying
---@param row? integer
---@param col? integer
---@param direction? kumimoji.Direction By default "across".
---@return kumimoji.SeatView
---@return string? message
---@return kumimoji.Code? code
function km.SeatView:lay(word, row, col, direction) end

---Replace the table with a grid, or grid code, of tiles held; the rest go to the hand.
---@param grid kumimoji.Grid|string
---@return kumimoji.SeatView
---@return string? message
---@return kumimoji.Code? code
function km.SeatView:arrange(grid) end

---Pass the turn on, going out if the mover can.
---@return kumimoji.SeatView
---@return string? message
---@return kumimoji.Code? code
function km.SeatView:end_turn() end

---Give up, once fewer than three tiles are left.
---@return kumimoji.SeatView
---@return string? message
---@return kumimoji.Code? code
function km.SeatView:resign() end

---Win a race, given an empty hand, a sound table, and too few tiles left for a draw.
---@return kumimoji.SeatView
---@return string? message
---@return kumimoji.Code? code
function km.SeatView:finish() end

---Make the move of that name, or a `Move`.
---@param name kumimoji.RaceMoveName|kumimoji.PartyMoveName|kumimoji.Move
---@param ... any
---@return kumimoji.SeatView
---@return string? message
---@return kumimoji.Code? code
function km.SeatView:apply(name, ...) end

---Whether that move would be accepted.
---@param name kumimoji.RaceMoveName|kumimoji.PartyMoveName|kumimoji.Move
---@param ... any
---@return boolean
function km.SeatView:can(name, ...) end

---The code that would refuse that move, or none.
---@param name kumimoji.RaceMoveName|kumimoji.PartyMoveName|kumimoji.Move
---@param ... any
---@return kumimoji.Code|nil
function km.SeatView:refusal(name, ...) end

---That move as a line of text, which is the same in both languages.
---@param name kumimoji.RaceMoveName|kumimoji.PartyMoveName|kumimoji.Move
---@param ... any
---@return string
---@return string? message
---@return kumimoji.Code? code
function km.SeatView:write_move(name, ...) end

---The move in such a line, whether it is legal or not.
---@param text string
---@return kumimoji.Move
---@return string? message
---@return kumimoji.Code? code
function km.SeatView:read_move(text) end

---A whole position that agrees with the view, with the hidden tiles dealt at random.
---@param seed integer|kumimoji.Secret
---@return kumimoji.Party|kumimoji.Race
---@return string? message
---@return kumimoji.Code? code
function km.SeatView:guess(seed) end

---The view as text that is safe to send to its seat.
---@return string
function km.SeatView:to_json() end

---@class (exact) kumimoji.SeatViewToTextOptions
---@field locale? string By default "en".

---The view as text for people.
---@param options? kumimoji.SeatViewToTextOptions
---@return string
function km.SeatView:to_text(options) end

---@class (exact) kumimoji.ComputerOptions
---@field vocabulary? kumimoji.Tier
---@field pace? integer By default 1.

---A computer, to be given a seat in a party or a race.
---@class kumimoji.Computer
---@field strength kumimoji.Strength How well it plays.
---@field vocabulary kumimoji.Tier|nil The words that it keeps to, or none for the usual ones.
---@field pace integer The ticks that it takes for each tile in a race.
---@field key string The same for equal values, for use as a table key.
---@overload fun(strength?: kumimoji.Strength, options?: kumimoji.ComputerOptions): kumimoji.Computer, string?, kumimoji.Code?
km.Computer = {}

---@class (exact) kumimoji.SolverOptions
---@field lexicon? kumimoji.LexiconLike
---@field diagonals? boolean By default false.
---@field keep? kumimoji.Grid
---@field budget? integer By default 1000000.
---@field vocabulary? kumimoji.Vocabulary
---@field near? kumimoji.Grid
---@field seed? integer By default 0.
---@field include? string[]
---@field within? kumimoji.Size
---@field prefer? kumimoji.Preference

---The search of solve, run in slices.
---@class kumimoji.Solver
---@field done boolean Whether the result is ready.
---@field nodes integer The nodes used so far.
---@overload fun(tiles: kumimoji.Tiles, options?: kumimoji.SolverOptions): kumimoji.Solver, string?, kumimoji.Code?
km.Solver = {}

---Search for about that many nodes. Gives none until the result is ready.
---@param nodes integer
---@return kumimoji.SolveResult|nil
---@return string? message
---@return kumimoji.Code? code
function km.Solver:step(nodes) end

---The search of plan_turn, run in slices.
---@class kumimoji.Planner
---@field done boolean Whether the steps are ready.
km.Planner = {}

---Think for about that many nodes. Gives none until the steps are ready.
---@param nodes integer
---@return kumimoji.Step[]|nil
---@return string? message
---@return kumimoji.Code? code
function km.Planner:step(nodes) end

---The history of a game, party, race, nonogram or Tsunagi game. Its length is the number of its moves. Each move gives a new record, which shares the old one's history.
---@class kumimoji.Record
---@field position any The game, party or race as it now stands.
---@field start any The one that it began with.
---@field moves kumimoji.Move[] The moves that have been made, in order.
---@field can_undo boolean Whether it has a move.
---@field can_redo boolean Whether a move has been undone, and none made since.
---@field key string The same for equal values, for use as a table key.
---@operator len: integer
---@overload fun(start: any): kumimoji.Record
km.Record = {}

---@class (exact) kumimoji.RecordFromTextOptions
---@field lexicon? kumimoji.LexiconLike

---Replay a record's text through the rules. A custom lexicon must be given.
---@param text kumimoji.Document
---@param options? kumimoji.RecordFromTextOptions
---@return kumimoji.Record
---@return string? message
---@return kumimoji.Code? code
function km.Record.from_text(text, options) end

---@class (exact) kumimoji.RecordFromFileOptions
---@field lexicon? kumimoji.LexiconLike

---The same, from a file.
---@param path kumimoji.Path
---@param options? kumimoji.RecordFromFileOptions
---@return kumimoji.Record
---@return string? message
---@return kumimoji.Code? code
function km.Record.from_file(path, options) end

---Add a move, given as to the position's `apply`.
---@param name string|integer|kumimoji.Move
---@param ... any
---@return kumimoji.Record
---@return string? message
---@return kumimoji.Code? code
function km.Record:apply(name, ...) end

---Whether that move would be accepted.
---@param name string|integer|kumimoji.Move
---@param ... any
---@return boolean
function km.Record:can(name, ...) end

---The code that would refuse that move, or none.
---@param name string|integer|kumimoji.Move
---@param ... any
---@return kumimoji.Code|nil
function km.Record:refusal(name, ...) end

---The record without its last move.
---@return kumimoji.Record
---@return string? message
---@return kumimoji.Code? code
function km.Record:undo() end

---The record with the last undone move made again.
---@return kumimoji.Record
---@return string? message
---@return kumimoji.Code? code
function km.Record:redo() end

---The start, and the position after each move. The last is `position`.
---@return any[]
function km.Record:positions() end

---@class (exact) kumimoji.RecordAutoplayOptions
---@field vocabulary? kumimoji.Vocabulary
---@field max_ticks? integer By default 1000000.

---Add the moves of the position's `autoplay`.
---@param strength? kumimoji.Strength
---@param options? kumimoji.RecordAutoplayOptions
---@return kumimoji.Record
---@return string? message
---@return kumimoji.Code? code
function km.Record:autoplay(strength, options) end

---@class (exact) kumimoji.RecordComputerTurnOptions
---@field vocabulary? kumimoji.Vocabulary
---@field fair? boolean By default false.

---Add the moves of a party's `computer_turn`.
---@param strength? kumimoji.Strength
---@param options? kumimoji.RecordComputerTurnOptions
---@return kumimoji.Record
---@return string? message
---@return kumimoji.Code? code
function km.Record:computer_turn(strength, options) end

---@class (exact) kumimoji.RecordAdvanceOptions
---@field until_free? boolean By default false.

---Add all that happens in a race's `advance`.
---@param ticks integer
---@param options? kumimoji.RecordAdvanceOptions
---@return kumimoji.Record
---@return string? message
---@return kumimoji.Code? code
function km.Record:advance(ticks, options) end

---Add a race's `begin`.
---@param name string|integer|kumimoji.Move
---@param ... any
---@return kumimoji.Record
---@return string? message
---@return kumimoji.Code? code
function km.Record:begin(name, ...) end

---The start's save, and then a move a line.
---@return string
function km.Record:to_text() end

return km
