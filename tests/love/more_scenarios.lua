-- The race, touch, the two puzzles, and saves that are cut short. These run at a phone's size too.
local app = require "app"
local km = require "kumimoji"
local player = require "player"
local storage = require "storage"
local ui = require "ui"

local scenarios = {}
local push = love.event.push

-- Two fingers start 200 pixels apart, and end at that span.
local function pinch(span)
   push("touchpressed", 1, 100, 400)
   push("touchpressed", 2, 300, 400)
   push("touchmoved", 2, 100 + span, 400)
   push("touchreleased", 1, 100, 400)
   push("touchreleased", 2, 100 + span, 400)
   player.wait(2)
end

local function pinch_in(match)
   local before = match.camera.target.tile
   pinch(120)
   assert(match.camera.target.tile < before, "a pinch zooms")
   player.press("fit")
end

local function drag_past_the_other_button(match)
   local x, y = player.point {at = 1}
   local to_x, to_y = player.point {row = 0, col = 0}
   push("mousepressed", x, y, 1)
   push("mousemoved", to_x, to_y, to_x - x, to_y - y)
   player.click(to_x, to_y, 2)
   assert(match.carried and #match.grid == 0, "the right button does not drop a tile")
   push("mousereleased", to_x, to_y, 1)
   player.wait()
   assert(#match.grid == 1)
   player.key("escape")
   player.press("resume")
   player.press("lift_all")
end

local function hint_to_the_end(match)
   local shot = false
   while not match:is_over() do
      if match.is_race and match:can("finish") then
         player.press("finish")
      elseif match:can("draw") then
         player.key("return")
      else
         player.key("h", "lctrl")
         if match.selected then player.press("trade") end
      end
      if not shot and match.position.left < 8 then
         shot = true
         player.shoot(match.kind)
      end
   end
   player.wait(2)
   assert(app.dialog.kind == "result")
end

function scenarios.race()
   for _, id in ipairs {"game_words", "rivals_2", "contest_race", "pace_fast"} do
      player.press(id)
   end
   player.shoot("menu")
   love.math.setRandomSeed(2)
   player.press("new_game")
   pinch_in(app.match)
   drag_past_the_other_button(app.match)
   local match = app.match
   while #match.players[2].grid == 0 do player.wait() end
   hint_to_the_end(match)
   assert(#match.position.winners == 1 and match.position.ticks > 0)
   player.shoot("race-result")
end

function scenarios.hints_alone()
   player.press("rivals_0")
   love.math.setRandomSeed(4)
   player.press("new_game")
   hint_to_the_end(app.match)
   local full = km.points(app.match.position.settings.tiles, app.match.elapsed_ms)
   assert(app.match:points() < full / 2, "hints cost points")
   player.press("menu")
   player.press("hand_size_3")
   for _ = 1, 8 do
      player.press("new_game")
      assert(app.match.position:autoplay().finished, "the smallest game can be finished")
      player.press("menu")
   end
   player.press("hand_size_7")
end

function scenarios.held_enter()
   for _, id in ipairs {"rivals_1", "contest_party", "new_game"} do player.press(id) end
   player.key("tab")
   for count = 1, 3 do push("keypressed", "return", "return", count > 1) end
   player.key("tab")
   assert(#app.match.grid == 1 and app.match:is_mine() and #app.match.record == 1)
   local hint, match = ui.find("hint"), app.match
   push("keypressed", "escape")
   push("keypressed", "escape")
   player.click(hint.x + 1, hint.y + 1)
   assert(not app.match and match.hints == 0, "a button goes with its screen")
end

-- Leaves with no chance to save, and as if in the middle of writing one more move.
function scenarios.killed()
   player.press("rivals_0")
   player.press("new_game")
   player.press("hint")
   player.wait()
   love.filesystem.write("expected.txt", app.match.record:to_text())
   local write = love.filesystem.write
   rawset(love.filesystem, "write", function(name, text)
      write(name, text:sub(1, -20))
      print("ok killed")
      os.exit(0)
   end)
   player.press("sort")
   player.wait(2)
   error("a move was not saved")
end

function scenarios.revived()
   player.press("resume")
   assert(app.match.record:to_text() == love.filesystem.read("expected.txt"))
   assert(app.match.hints == 1 and app.match:can_undo())
   local party = km.Party(km.generate(4), {"You", km.Computer("easy")}):trade(1)
   love.filesystem.write("game.json", party:to_json())
   app.resume()
   assert(app.match.is_party and app.match.position == party, "the first release's party opens")
end

-- run.sh copies tests/fixtures/game-folder into place. The word game's newer file is cut short.
function scenarios.pinned()
   assert(app.options.theme == "dark" and app.options.tsunagi == "7")
   for game, moves in pairs {words = 2, nonogram = 1, tsunagi = 3} do
      player.press("game_" .. game)
      player.press("resume")
      local session = app.match or app.puzzle
      assert(#session.record == moves and session.hints == 1 and session.elapsed_ms >= 61000, game)
      player.press("menu")
   end
end

local function stroke(puzzle, cells, button)
   local x, y = puzzle:centre(cells[1][1], cells[1][2])
   push("mousepressed", x, y, button or 1)
   for index = 2, #cells do
      x, y = puzzle:centre(cells[index][1], cells[index][2])
      push("mousemoved", x, y, 0, 0)
   end
   push("mousereleased", x, y, button or 1)
   player.wait()
end

function scenarios.nonogram()
   player.press("game_nonogram")
   player.press("new_game")
   player.wait()
   local puzzle = app.puzzle
   local answer = puzzle.game.puzzle:deduce().cells
   local side = puzzle.side
   pinch(280)
   assert(puzzle.side > side * 1.3, "a pinch magnifies a puzzle")
   stroke(puzzle, {{6, 1}}, 2)
   assert(puzzle.cells[7]:sub(2, 2) == ".", "a magnified puzzle takes a tap")
   player.shoot("nonogram-magnified")
   stroke(puzzle, {{6, 1}}, 2)
   pinch(50)
   assert(puzzle.side == side)
   stroke(puzzle, {{0, 0}})
   assert(puzzle.game.mistakes == 1)
   player.press("advice")
   assert(puzzle.advice.reason == "mistake")
   player.press("advice")
   player.press("mark")
   stroke(puzzle, {{8, 0}, {8, 3}})
   assert(puzzle.cells[9]:sub(1, 5) == "....?", "a drag marks")
   player.press("fill")
   for row, cells in ipairs(answer) do
      for first, after in cells:gmatch("()#+()") do
         stroke(puzzle, {{row - 1, first - 1}, {row - 1, after - 2}})
      end
      if row == 2 then
         assert(puzzle.done.rows[2][1] and not puzzle.done.rows[3][1], "a number is struck out")
         player.press("menu")
         player.press("resume")
         player.press("advice")
         player.shoot("nonogram")
         puzzle = app.puzzle
      end
   end
   player.wait(2)
   assert(puzzle.game.mistakes == 1 and puzzle.hints == 2 and puzzle.elapsed_ms > 0)
   assert(app.dialog.kind == "solved" and not storage.has("nonogram"))
   player.shoot("nonogram-solved")
   player.press("next_level")
   assert(app.puzzle.level == 2)
   for level = 1, app.puzzle.LEVELS do assert(app.puzzle.start(level).puzzle:deduce().solved) end
end

-- The finger goes where the advice's moves say, but the advice itself is not pressed.
local function draw_to_the_end(puzzle, name)
   while not puzzle:is_over() do
      local cells = {}
      for _, move in ipairs(assert(puzzle.game:advice()).moves) do
         if #move.args == 2 then cells[#cells + 1] = move.args end
      end
      stroke(puzzle, cells)
      if puzzle.game.strokes == 3 then player.shoot(name) end
   end
end

function scenarios.tsunagi()
   local seen = {}
   player.press("game_tsunagi")
   player.press("later")
   player.press("new_game")
   player.press("advice")
   player.press("advice")
   player.press("undo")
   assert(app.puzzle.level == 2 and #app.puzzle.segments == 0 and app.puzzle.game.strokes == 1)
   for level = 7, 95, 8 do
      player.press("menu")
      app.choose("tsunagi", tostring(level))
      player.press("new_game")
      player.wait()
      for _, twist in ipairs(app.puzzle.board.twists) do seen[twist] = true end
      draw_to_the_end(app.puzzle, "tsunagi-" .. level)
      player.wait()
      assert(app.dialog.kind == "solved" and app.options.tsunagi == tostring(level + 1))
   end
   for _, twist in ipairs(km.tsunagi.twists) do assert(seen[twist], twist) end
end

return scenarios
