---@meta _
-- The parties of the `kumimoji` module. Seats count from 1.
-- luacheck: no max comment line length (an overload cannot be wrapped)

---@class kumimoji
local km = {}

---@alias kumimoji.Seat string|kumimoji.Computer A person's name, or a computer.

---@class kumimoji.PartyOptions
---@field hints? boolean A flag for the front end, which the rules only carry.

---@class kumimoji.Player
---@field name string As it is shown.
---@field hand kumimoji.Tile[]
---@field grid kumimoji.Grid
---@field computer boolean
---@field resigned boolean
---@field out boolean
---@field strength kumimoji.Strength? None for a person.

---@class kumimoji.Step
---@field kind kumimoji.HintKind|"done"|"resigned"
---@field word string? The word laid.
---@field tile kumimoji.Tile? The tile traded.
---@field party kumimoji.Party The party after the step.
---@field out boolean The seat went out by ending its turn.

---A computer, to be given a seat in a party.
---@class kumimoji.Computer
---@field strength kumimoji.Strength
---@field key string The same for equal values, for use as a table key.
---@overload fun(strength?: kumimoji.Strength): kumimoji.Computer
km.Computer = {}

---Two to eight seats that share one bag. Each move is the mover's, and gives a new party.
---@class kumimoji.Party
---@field settings kumimoji.Settings
---@field lexicon kumimoji.Lexicon
---@field seed integer? None for a bag of one's own.
---@field hints boolean
---@field players kumimoji.Player[]
---@field turn integer The mover's seat.
---@field turns integer Goes up when the turn passes or a seat leaves.
---@field left integer The tiles still to draw.
---@field trades integer The trades since the bag was dealt or last shuffled.
---@field unseen kumimoji.Tile[] The tiles still to draw, sorted.
---@field over boolean
---@field ending "out"|"standing"|"tied"|nil
---@field winners integer[] The seats that won; empty until the party is over.
---@field last_round boolean A seat has gone out, and the others are taking their last turns.
---@field last_standing boolean Everyone but the mover has resigned.
---@field goes_out boolean The mover would go out by ending the turn.
---@field traded boolean The mover has traded this turn.
---@field passed_by integer? The seat that last passed the turn.
---@field hand kumimoji.Tile[] The mover's.
---@field grid kumimoji.Grid The mover's.
---@field verdict kumimoji.Verdict Of the mover's grid.
---@field game kumimoji.Game The mover's position as a game alone, with no seed.
---@field key string The same for equal values, for use as a table key.
---@overload fun(deal: kumimoji.Deal, seats: kumimoji.Seat[], options?: kumimoji.PartyOptions): kumimoji.Party?, string?, string?
km.Party = {}

---Loads a saved party.
---@param text string
---@param options? kumimoji.LexiconOptions
---@return kumimoji.Party? party
---@return string? message
---@return string? code
function km.Party.from_json(text, options) end

---The saved party.
---@return string
function km.Party:to_json() end

---The party as a person reads it, with every hand shown.
---@param options? { locale?: string }
---@return string
function km.Party:to_text(options) end

---Every seat's table and hand as an SVG picture.
---@param options? { locale?: string }
---@return string
function km.Party:to_svg(options) end

---The steps of a computer's turn for the mover, each with the party after it.
---@param strength? kumimoji.Strength The seat's by default; "classic" for a person.
---@return kumimoji.Step[]? steps
---@return string? message
---@return string? code
function km.Party:plan_turn(strength) end

---The party after a computer plays the mover's turn.
---@param strength? kumimoji.Strength The seat's by default; "classic" for a person.
---@return kumimoji.Party? party
---@return string? message
---@return string? code
function km.Party:computer_turn(strength) end

---The party when computers have played every turn to the end.
---@param strength? kumimoji.Strength Each seat's by default; "classic" for a person.
---@return kumimoji.Party
function km.Party:autoplay(strength) end

---The search of `plan_turn`, to be run in slices.
---@param strength? kumimoji.Strength The seat's by default; "classic" for a person.
---@return kumimoji.Planner? planner
---@return string? message
---@return string? code
function km.Party:planner(strength) end

---The same position with no seed, and the tiles to come in an order drawn afresh.
---@param seed integer From 0 to 4294967295.
---@return kumimoji.Party? party
---@return string? message
---@return string? code
function km.Party:shuffled(seed) end

---Passes the turn on, going out if the mover can.
---@return kumimoji.Party? party
---@return string? message
---@return string? code
function km.Party:end_turn() end

---Gives up, once fewer than three tiles are left.
---@return kumimoji.Party? party
---@return string? message
---@return string? code
function km.Party:resign() end

---Seats a newcomer, who takes the next hand.
---@param seat? kumimoji.Seat
---@return kumimoji.Party? party
---@return string? message
---@return string? code
function km.Party:join(seat) end

---Takes a seat away, and shuffles its tiles into the bag.
---@param seat integer From 1.
---@return kumimoji.Party? party
---@return string? message
---@return string? code
function km.Party:leave(seat) end

---Puts a hand tile on an empty square.
---@param at integer A position in the hand, from 1.
---@param row integer
---@param col integer
---@return kumimoji.Party? party
---@return string? message
---@return string? code
function km.Party:place(at, row, col) end

---Moves a table tile; a tile already there takes its place.
---@param row integer
---@param col integer
---@param to_row integer
---@param to_col integer
---@return kumimoji.Party? party
---@return string? message
---@return string? code
function km.Party:move(row, col, to_row, to_col) end

---Exchanges a hand tile and a table tile.
---@param at integer A position in the hand, from 1.
---@param row integer
---@param col integer
---@return kumimoji.Party? party
---@return string? message
---@return string? code
function km.Party:swap(at, row, col) end

---Takes a table tile to the end of the hand.
---@param row integer
---@param col integer
---@return kumimoji.Party? party
---@return string? message
---@return string? code
function km.Party:lift(row, col) end

---Takes every table tile to the end of the hand, in reading order.
---@return kumimoji.Party? party
---@return string? message
---@return string? code
function km.Party:lift_all() end

---Gives a wild in the hand a letter.
---@param at integer A position in the hand, from 1.
---@param letter? string None makes the wild blank.
---@return kumimoji.Party? party
---@return string? message
---@return string? code
function km.Party:assign(at, letter) end

---Gives a wild on the table a letter.
---@param row integer
---@param col integer
---@param letter? string None makes the wild blank.
---@return kumimoji.Party? party
---@return string? message
---@return string? code
function km.Party:assign_at(row, col, letter) end

---Puts the hand in alphabet order, wilds last.
---@return kumimoji.Party? party
---@return string? message
---@return string? code
function km.Party:sort() end

---Brings a word's plain tiles to the front of the hand.
---@param word kumimoji.Tiles
---@return kumimoji.Party? party
---@return string? message
---@return string? code
function km.Party:spell(word) end

---Everyone still in takes a tile. Needs an empty hand, a sound grid and a tile for each.
---@return kumimoji.Party? party
---@return string? message
---@return string? code
function km.Party:draw() end

---Returns one tile and takes three, once a turn.
---@param at integer A position in the hand, from 1.
---@return kumimoji.Party? party
---@return string? message
---@return string? code
function km.Party:trade(at) end

---Lays a word from the hand through what is on the table, using wilds where needed.
---@param word kumimoji.Tiles
---@param row integer
---@param col integer
---@param direction? kumimoji.Direction "across" by default.
---@return kumimoji.Party? party
---@return string? message
---@return string? code
---@overload fun(self: kumimoji.Party, laying: kumimoji.Laying): kumimoji.Party?, string?, string?
function km.Party:lay(word, row, col, direction) end

---Replaces the table with a grid of tiles held; the rest go to the hand.
---@param grid kumimoji.Grid|string A grid or its code.
---@return kumimoji.Party? party
---@return string? message
---@return string? code
function km.Party:arrange(grid) end

---Makes the move of that name.
---@param name string
---@param ... any
---@return kumimoji.Party? party
---@return string? message
---@return string? code
function km.Party:apply(name, ...) end

---Whether the move would be accepted.
---@param name string
---@param ... any
---@return boolean
function km.Party:can(name, ...) end

---The code that the move would be refused with, if any.
---@param name string
---@param ... any
---@return string? code
function km.Party:refusal(name, ...) end
