-- Each scenario is one run of LÖVE. They share a save folder, and run.sh gives their order.
local actions = require "actions"
local app = require "app"
local km = require "kumimoji"
local player = require "player"

local EVERYDAY = {vocabulary = "everyday"}

local scenarios = {}

local function start(seed, options)
   for _, id in ipairs(options) do player.press(id) end
   love.math.setRandomSeed(seed)
   player.press("new_game")
   return assert(app.match)
end

-- Types a step's new tiles one by one where it only adds to the table, and else asks for the hint.
local function lay(match, step)
   if step.kind ~= "laid" then return player.press("hint") end
   local goal = (step.game or step.party).grid
   for _, cell in ipairs(goal:cells()) do
      if not match:tile_at(cell) then
         player.go_to(cell)
         player.type(match:face(cell.tile).glyph)
      end
   end
   assert(#match.grid == #goal and match.verdict.sound, "typing did not lay " .. step.word)
end

local function take(match, step)
   if step.kind == "drew" or step.kind == "done" then
      player.key(step.kind == "drew" and "d" or "e", "lctrl")
   elseif step.kind == "resigned" then
      player.press("resign")
   elseif step.kind == "traded" then
      player.press("hint")
      player.press("trade")
   else
      lay(match, step)
   end
end

local function play_alone(match, until_left)
   while not match:is_over() and match.position.left > until_left do
      take(match, assert(match.position:hint("expert", EVERYDAY)))
   end
end

local function plain_tile(match)
   for at, tile in ipairs(match.hand) do
      if not match:face(tile).wild then return {at = at}, tile end
   end
end

local function try_mouse(match)
   local opening = match.position
   local place, tile = plain_tile(match)
   player.drag(place, player.point {row = 0, col = 0})
   assert(match.grid:at(0, 0) == tile, "a drag places a tile")
   place, tile = plain_tile(match)
   player.click(player.point(place))
   player.click(player.point {row = 2, col = 2})
   assert(match.grid:at(2, 2) == tile and #match.verdict.apart == 1, "two clicks place a tile")
   player.drag({row = 2, col = 2}, player.point {row = 0, col = 1})
   assert(match.grid:at(0, 1) == tile and not match.grid:at(2, 2), "a drag moves a tile")
   player.drag({row = 0, col = 1}, player.point {at = 1})
   assert(#match.grid == 1, "a drag to the rack lifts a tile")
   local x, y = player.point {row = 0, col = 0}
   player.click(x, y, 2)
   assert(#match.grid == 0, "a right click lifts a tile")
   player.press("sort")
   assert(match.position == match.position:sort())
   for _ = 1, 6 do player.key("z", "lctrl") end
   assert(match.position == opening, "undo goes back to the opening")
   player.press("redo")
   assert(#match.grid == 1, "redo makes the first move again")
   player.press("undo")
end

local function try_camera(match)
   local camera = match.camera
   local fitted = camera.target
   love.event.push("wheelmoved", 0, -2)
   player.wait()
   assert(camera.target.tile < fitted.tile, "the wheel zooms")
   player.press("fit")
   local x, y = player.point {row = 1, col = 1}
   player.drag({row = 1, col = 1}, x + 40, y)
   assert(camera.view.x == fitted.x + 40, "a drag of the table pans")
   player.drag(plain_tile(match), 4, 300, 8)
   assert(camera.view.x > fitted.x + 40, "a tile held at the edge pans")
   player.press("undo")
   player.press("turn")
   player.press("fit")
   local place, tile = plain_tile(match)
   player.drag(place, player.point {row = 1, col = 2})
   assert(camera.turn == 1 and match.grid:at(1, 2) == tile, "a turned table takes tiles")
   player.press("undo")
   for _ = 1, 3 do player.key("r", "lctrl") end
   player.press("fit")
end

function scenarios.first_half()
   player.shoot("menu")
   local match = start(11, {})
   try_mouse(match)
   try_camera(match)
   player.key("f1")
   assert(app.dialog.kind == "help")
   player.shoot("help")
   player.key("escape")
   play_alone(match, match.position.left / 2)
   player.key("f1") -- stops the clock, so that the save on quitting is this one
   local save = match.position:to_json {elapsed_ms = math.floor(match.elapsed_ms)}
   love.filesystem.write("expected.json", save)
end

function scenarios.second_half()
   player.press("resume")
   local match, expected = assert(app.match), love.filesystem.read("expected.json")
   assert(match.position == km.Game.from_json(expected) and #match.grid > 0, "the same position")
   local lost_ms = match.elapsed_ms - km.saved_elapsed(expected)
   assert(lost_ms >= 0 and lost_ms < 500, "the clock goes on from the save")
   play_alone(match, 4)
   player.press("fit")
   player.key("tab")
   player.shoot("table")
   player.key("escape")
   play_alone(match, -1)
   player.wait()
   assert(match.position.finished and app.dialog.kind == "result")
   local deal = km.generate(match.position.seed, EVERYDAY)
   assert(deal:check(match.grid) and match:points() > 0, "the dealer accepts the table")
   player.shoot("result")
   player.press("replay")
   player.wait()
   assert(#match.grid < 20, "a replay starts from the beginning")
   while match.replay do player.wait() end
   player.click(player.point(match.grid:cells()[1]))
   assert(app.dialog.kind == "meanings" and app.dialog.words[1].entry.gloss)
   player.shoot("meanings")
   player.key("escape")
   player.press("menu")
   assert(not app.can_resume, "a finished game is not kept")
   local today = km.daily_seed() -- read twice, in case midnight passes
   player.press("daily_game")
   assert(app.match.position == km.generate(app.match.position.seed, EVERYDAY):start())
   assert(app.match.position.seed == today or app.match.position.seed == km.daily_seed())
end

function scenarios.wilds_and_marks()
   love.filesystem.write("game.json", km.Deal("cat*qxze"):start():to_json())
   player.press("resume")
   local match = app.match
   player.type("CAT")
   player.drag({at = 1}, player.point {row = 0, col = 3})
   player.shoot("wild")
   player.press("letter_s")
   assert(match.grid:at(0, 3) == "[s]" and match.verdict.sound, "the picker names the wild")
   player.go_to {row = 1, col = 0}
   player.type("q")
   player.go_to {row = 2, col = 3}
   player.key("tab")
   player.key("return")
   assert(match.verdict.not_words[1] == "cq" and #match.verdict.apart == 1)
   player.shoot("marks")
   player.key("backspace")
   assert(#match.verdict.apart == 0, "Backspace lifts a tile")
end

function scenarios.party()
   local match = start(3, {"rivals_2", "strength_classic"})
   local shown, resumed = 0, false
   player.press("hint")
   assert(#match.grid > 0 and match.hints == 1, "the first hint is a word")
   while not match:is_over() do
      local before = match.position
      if not match:is_mine() then
         local grid = match.grid
         player.wait()
         assert(match.grid == grid, "the player's table stays on screen")
         if match.position ~= before then shown = shown + 1 end
      elseif shown > 0 and not resumed then
         player.shoot("party")
         player.key("escape")
         player.press("resume")
         match, resumed = app.match, true
         assert(match.position == before, "a party resumes")
      else
         local step = before:hint("expert", EVERYDAY)
         take(match, #match.hand == 0 and before.traded and {kind = "done"} or step)
         if match:is_mine() and step.kind == "drew" then player.press("end_turn") end
      end
   end
   player.wait()
   assert(resumed and shown > 2 and #match.position.winners > 0 and app.dialog.kind == "result")
   player.shoot("party-result")
end

function scenarios.kana()
   local match = start(5, {"rivals_0", "lexicon_japanese", "locale_ja"})
   local left = match.position.left
   play_alone(match, left - 8)
   assert(match.position.lexicon.name == "japanese" and #match.grid > 7)
   player.shoot("kana")
   local deal = km.Deal("かつこうしやんあ", {lexicon = "japanese"})
   love.filesystem.write("game.json", deal:start():to_json())
   app.resume()
   for letter in ("gakkoushann"):gmatch(".") do player.type(letter) end
   assert(app.match.grid:runs()[1].word == "かつこうしやん", "romaji is typed as kana")
   for _ = 1, 3 do player.key("backspace") end
   actions.define(app.match, {row = 0, col = 0})
   local reading = app.dialog.words[1].entry.reading
   assert(reading == "かっこう", "a meaning has the real spelling")
   player.shoot("kana-meanings")
   player.key("escape")
   player.key("f1")
   player.shoot("kana-help")
   player.key("escape")
   player.key("escape")
   player.shoot("kana-menu")
end

function scenarios.no_font()
   assert(app.options.locale == "en" and app.options.lexicon == "english")
   player.press("resume")
   assert(not app.match and app.notice:find("font"), "a kana game says what it lacks")
   player.press("lexicon_japanese")
   assert(app.options.lexicon == "english" and app.notice:find("KUMIMOJI_FONT"))
   player.shoot("no-font")
   love.filesystem.write("game.json", "{")
   player.press("resume")
   assert(not app.match and app.notice:find("cannot be read"))
end

return scenarios
