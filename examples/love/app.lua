-- What is on screen: the menu, or a match or a puzzle with perhaps a dialog over it.
local Joining = require "joining"
local Match = require "match"
local Shading = require "shading"
local fonts = require "fonts"
local km = require "kumimoji"
local rival = require "rival"
local storage = require "storage"
local strings = require "strings"
local theme = require "theme"

local PACES = {slow = 60, steady = 35, fast = 18} -- a computer's ticks for a tile
local PUZZLES = {nonogram = Shading, tsunagi = Joining}

local app = {}

local function numbers(count)
   local list = {}
   for number = 1, count do list[number] = tostring(number) end
   return list
end

-- The menu's options. The first value of each is its default.
app.choices = {
   game = {"words", "nonogram", "tsunagi"},
   rivals = {"0", "1", "2", "3"},
   contest = {"party", "race"},
   strength = {"classic", "easy", "expert"},
   pace = {"steady", "slow", "fast"},
   lexicon = {"english", "japanese"},
   hand_size = {"7", "3", "11"},
   length = {"short", "medium", "full"},
   nonogram = numbers(Shading.LEVELS),
   tsunagi = numbers(Joining.LEVELS),
   locale = {"en", "ja"},
   theme = {"light", "dark"},
}

local function apply_options()
   if not fonts.has_kana() then app.options.locale, app.options.lexicon = "en", "english" end
   theme.use(app.options.theme)
   strings.use(app.options.locale)
   km.lexicon(app.options.lexicon):prepare() -- now, so that no frame of play has to
   app.can_resume = storage.has(app.options.game)
end

local function can_show(language)
   if language ~= "japanese" and language ~= "ja" or fonts.has_kana() then return true end
   app.notice = strings.get("no_font")
   return false
end

function app.load()
   app.options = storage.load_options(app.choices)
   apply_options()
end

function app.choose(name, value)
   app.notice = nil
   if not can_show(value) then return end
   app.options[name] = value
   apply_options()
   storage.save_options(app.options)
end

function app.toggle_theme()
   app.choose("theme", app.options.theme == "dark" and "light" or "dark")
end

-- The level of the chosen puzzle, which goes round at either end.
function app.step_level(from, step)
   local levels = app.choices[app.options.game]
   app.choose(app.options.game, levels[(from - 1 + step) % #levels + 1])
end

local function open(record, notes)
   local Puzzle = PUZZLES[app.options.game]
   app.dialog, app.notice = nil, nil
   if Puzzle then
      app.puzzle = Puzzle:new(record, notes)
   else
      record.position.lexicon:prepare()
      app.match = Match.new(record, notes)
   end
end

-- A bag too small for a trade can leave the first hand with no way on, so that one is dealt again.
local function playable_deal(settings)
   local deal = assert(km.generate(love.math.random(0, 2 ^ 31 - 1), settings))
   local game = deal:start()
   if game:can("trade", 1) or game:autoplay().finished then return deal end
   return playable_deal(settings)
end

local function new_words()
   local options, rivals = app.options, tonumber(app.options.rivals)
   local settings = {
      vocabulary = Match.VOCABULARY,
      lexicon = options.lexicon, hand_size = tonumber(options.hand_size), length = options.length,
   }
   if rivals > 0 then settings.length = km.Settings(settings):for_seats(rivals + 1).length end
   local deal = playable_deal(settings)
   if rivals == 0 then return open(km.Record(deal:start()), {kind = "alone"}) end
   local seats, is_race = {strings.get("you")}, options.contest == "race"
   for seat = 2, rivals + 1 do
      seats[seat] = km.Computer(options.strength, {pace = is_race and PACES[options.pace] or nil})
   end
   open(km.Record(assert((is_race and km.Race or km.Party)(deal, seats))), {kind = options.contest})
end

function app.new_game()
   local Puzzle = PUZZLES[app.options.game]
   if not Puzzle then return new_words() end
   local level = tonumber(app.options[app.options.game])
   open(km.Record(Puzzle.start(level)), {level = level})
end

-- The default settings, so that everyone has the same bag.
function app.daily_game()
   local settings = {lexicon = app.options.lexicon, vocabulary = Match.VOCABULARY}
   open(km.Record(assert(km.generate(km.daily_seed(), settings)):start()), {kind = "alone"})
end

function app.resume()
   local record, notes = storage.load(app.options.game)
   if not record then
      app.notice = strings.get("bad_save")
   elseif PUZZLES[app.options.game] or can_show(record.position.lexicon.name) then
      open(record, notes)
   end
end

function app.save()
   local session, name = app.match or app.puzzle, app.options.game
   if not session then return end
   session.is_unsaved = false
   if session:is_over() then
      storage.forget(name)
   elseif not storage.save(name, session.record, session:notes()) then
      app.notice = strings.get("not_saved")
      session:say("not_saved")
   end
end

function app.to_menu()
   app.save()
   app.match, app.puzzle, app.dialog = nil, nil, nil
   app.can_resume = storage.has(app.options.game)
end

function app.close_dialog()
   app.dialog = nil
end

-- A dialog stops the clock and the computers.
function app.update(dt)
   local session = app.match or app.puzzle
   if not session then return end
   if app.match then app.match.camera:update(dt) end
   if session.is_unsaved then app.save() end
   if app.dialog then return end
   session:update(dt)
   if app.match then rival.update(app.match, dt) end
   if session:is_over() and not session.announced then
      session.announced, app.dialog = true, {kind = app.match and "result" or "solved"}
      if app.puzzle then app.step_level(session.level, 1) end
   end
end

return app
