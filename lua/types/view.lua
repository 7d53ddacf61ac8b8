---@meta kumimoji.view
-- Geometry, faces and labels for front ends. Lengths are pixels, and turns are quarters clockwise.

---@class kumimoji
local km = {}

---@class kumimoji.view
---@field edge_pan_delay_ms integer How long a drag rests near an edge before the table pans.
km.view = {}

---@alias kumimoji.view.AreaLike kumimoji.view.Area|[integer, integer, integer, integer]
---@alias kumimoji.view.ViewLike kumimoji.view.View|[number, number, number]
---@alias kumimoji.view.Key "right"|"down"|"left"|"up"

---@class kumimoji.view.Area
---@field top integer
---@field left integer
---@field rows integer
---@field cols integer

---@class kumimoji.view.View
---@field tile number A tile's side.
---@field x number Where the corner of square (0, 0) is.
---@field y number

---@class kumimoji.view.Pan
---@field dx number
---@field dy number

---@class kumimoji.view.Way
---@field name kumimoji.view.Key
---@field arrow string

---@class kumimoji.view.Face
---@field glyph string The letter, or 五 for a blank.
---@field capital string
---@field corner string The other kana to print small.
---@field forms string Every form that the tile plays as.
---@field wild boolean
---@field blank boolean
---@field description string The tile in words.

---@class kumimoji.view.BoardTile
---@field row integer
---@field col integer
---@field tile kumimoji.Tile
---@field glyph string
---@field wild boolean
---@field mark "sound"|"misspelt"|"apart"|nil Nil without a verdict.

---@class kumimoji.view.BoardModel
---@field top integer
---@field left integer
---@field rows integer
---@field cols integer
---@field squares (kumimoji.view.BoardTile|false)[] In reading order, with false where empty.

---@class kumimoji.view.FitOptions
---@field least? number The smallest tile side, 32 by default.

---@class kumimoji.view.FaceOptions
---@field lexicon? kumimoji.LexiconLike
---@field locale? string That of the description, "en" by default.

---The tiles' bounds, grown to hold the extra squares, plus 2 squares all round.
---@param grid kumimoji.Grid
---@param extra? (kumimoji.Square|[integer, integer])[]
---@return kumimoji.view.Area? result
---@return string? message
---@return string? code
function km.view.table_area(grid, extra) end

---The largest tile side that `fit` gives in this box.
---@param width number
---@param height number
---@return number? result
---@return string? message
---@return string? code
function km.view.largest_tile(width, height) end

---The view that centres the area in the box.
---@param area kumimoji.view.AreaLike
---@param width number
---@param height number
---@param options? kumimoji.view.FitOptions
---@return kumimoji.view.View? result
---@return string? message
---@return string? code
function km.view.fit(area, width, height, options) end

---Whether the area is larger than the box.
---@param area kumimoji.view.AreaLike
---@param view kumimoji.view.ViewLike
---@param width number
---@param height number
---@return boolean? result
---@return string? message
---@return string? code
function km.view.overflows(area, view, width, height) end

---Zooms about a point, to a tile side of 12 to 88.
---@param view kumimoji.view.ViewLike
---@param factor number
---@param px number
---@param py number
---@return kumimoji.view.View? result
---@return string? message
---@return string? code
function km.view.zoom(view, factor, px, py) end

---Shifts the view.
---@param view kumimoji.view.ViewLike
---@param dx number
---@param dy number
---@return kumimoji.view.View? result
---@return string? message
---@return string? code
function km.view.pan(view, dx, dy) end

---Shifts the view as little as keeps some of the area in the box.
---@param view kumimoji.view.ViewLike
---@param area kumimoji.view.AreaLike
---@param width number
---@param height number
---@return kumimoji.view.View? result
---@return string? message
---@return string? code
function km.view.keep_in_reach(view, area, width, height) end

---The square drawn at a point.
---@param view kumimoji.view.ViewLike
---@param px number
---@param py number
---@return kumimoji.Square? result
---@return string? message
---@return string? code
function km.view.square_under(view, px, py) end

---How far to pan in one frame of a drag at this point.
---@param px number
---@param py number
---@param width number
---@param height number
---@return kumimoji.view.Pan? result
---@return string? message
---@return string? code
function km.view.edge_pan(px, py, width, height) end

---One more quarter, from 0 to 3.
---@param turn integer
---@return integer? result
---@return string? message
---@return string? code
function km.view.next_turn(turn) end

---Where a grid's square is drawn.
---@param row integer
---@param col integer
---@param turn integer
---@return kumimoji.Square? result
---@return string? message
---@return string? code
function km.view.turn_square(row, col, turn) end

---The grid's square that is drawn here.
---@param row integer
---@param col integer
---@param turn integer
---@return kumimoji.Square? result
---@return string? message
---@return string? code
function km.view.unturn_square(row, col, turn) end

---Where an area is drawn.
---@param area kumimoji.view.AreaLike
---@param turn integer
---@return kumimoji.view.Area? result
---@return string? message
---@return string? code
function km.view.turn_area(area, turn) end

---The view after one more quarter about the box's centre.
---@param view kumimoji.view.ViewLike
---@param width number
---@param height number
---@return kumimoji.view.View? result
---@return string? message
---@return string? code
function km.view.turn_view(view, width, height) end

---Which way a word runs on the screen.
---@param direction "across"|"down"
---@param turn integer
---@return kumimoji.view.Way? result
---@return string? message
---@return string? code
function km.view.typing_way(direction, turn) end

---The step on the grid that an arrow key makes.
---@param key kumimoji.view.Key
---@param turn integer
---@return kumimoji.Square? result
---@return string? message
---@return string? code
function km.view.arrow_step(key, turn) end

---Every square to draw, with the marks of the grid's verdict.
---@param grid kumimoji.Grid
---@param verdict? kumimoji.Verdict
---@return kumimoji.view.BoardModel? result
---@return string? message
---@return string? code
function km.view.board_model(grid, verdict) end

---The seat that the pass screen shows after stepping that far.
---@param party kumimoji.Party
---@param steps? integer
---@return integer? result
---@return string? message
---@return string? code
function km.view.pass_screen(party, steps) end

---What is printed on a tile.
---@param tile kumimoji.Tile
---@param options? kumimoji.view.FaceOptions
---@return kumimoji.view.Face? result
---@return string? message
---@return string? code
function km.view.face(tile, options) end

---Minutes and seconds, as in "1:05".
---@param ms number
---@return string? result
---@return string? message
---@return string? code
function km.view.clock(ms) end

---Every label by name, in "en" or "ja". The Japanese is model-written.
---@param locale? string
---@param overrides? table<string, string>
---@return table<string, string>? result
---@return string? message
---@return string? code
function km.view.labels(locale, overrides) end

---Replaces each {name} that has a value.
---@param text string
---@param values table<string, string|integer>
---@return string? result
---@return string? message
---@return string? code
function km.view.fill(text, values) end

return km.view
