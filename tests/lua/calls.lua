-- Calls from all over the API, which are run short of memory, on threads and under another locale.
-- To cover a new one, add a line. It gives one result, the same each time, and a small one.
local km = require "kumimoji"

local english = km.lexicon("english")
local words = english:words(2)
local custom = km.Lexicon(words)
local deal = km.generate(44, { hand_size = 3, level = "hard" })
local game = deal:start():lay("now", 0, 0, "across")
local kana = km.generate(5, { lexicon = "japanese" }):start():place(1, 0, 0)
local party = km.Party(km.generate(4), { "Aki", km.Computer("easy") })
local grid = km.Grid({ { 0, 0, "z" }, { 0, 1, "x" }, { 3, 3, "*" }, { 3, 4, "a" } })
local race = km.Race(km.generate(4), { "Aki", km.Computer("easy") }):advance(9)
local seen = race:seen_by(1)
local record = km.Record(deal:start()):apply("lay", "now", 0, 0):apply("draw")
local race_record = km.Record(race):apply(1, "trade", 1):advance(3)
local area = km.view.table_area(grid)
local save, party_save = game:to_json({ elapsed_ms = 1234.5 }), party:to_json()
local nonogram = km.nonogram
local puzzle = nonogram.Puzzle.from_text("4x4:2/1/2/1/1.1/2/1/1")
local shading = puzzle:start():drag("fill", 0, 0, 0, 3)
local DIGRAPH = { ch = 2, a = 2, t = 2 }
local GIVENS, CELLS = { repair = "givens" }, { repair = "cells" }
local tsunagi = km.tsunagi
local board = tsunagi.Board.decode("A.AB.BC.C|boom3", 3)
local joining = board:start({ answer = "AAABBBCCC", hints = true }):hint()

km.dictionary.load("kumimoji dictionary 1 english 30\nmice\tmouse\ta\nmouse\t\taa rodent\n")

local function raised(...)
    local _, message = pcall(...)
    return message:find("memory") and error(message, 0) or message
end

return {
    generate = function() return km.generate(4294967295, { hand_size = 3 }) end,
    settings = function() return km.Settings({ level = "easy" }):for_seats(4) end,
    own_deal = function() return km.Deal({ "a", "t", "*" }, { lexicon = custom }):start() end,
    check = function() return deal:check(deal.solution:encode()) end,
    points = function() return km.points(40, 61234.5) end,
    puzzle_moves = function() return { shading:apply("mark", 1, 1), joining:refusal("lift") } end,
    tsunagi_game_svg = function() return #joining:to_svg() + #joining:to_text() end,
    tier = function() return { english:tier("cat"), #custom:narrowed("basic") } end,
    prepare = function() return #custom:prepare() end,
    shared_words = function()
        return km.Solver("atom", { vocabulary = custom }):step(9999).status
    end,
    define = function() return km.dictionary.define("mice")[1].headword end,
    daily_seed = function() return km.daily_seed("2026-02-03") end,

    lexicon = function() return km.Lexicon(words).fingerprint end,
    folds = function() return km.Lexicon({ "été", "te" }, { fold = { ["é"] = "e" } }).mix end,
    from_text = function() return km.Lexicon.from_text("ÄB\nba\n!\n", { skip_invalid = true }) end,
    from_file = function() return km.Lexicon.from_file("LICENSE", { skip_invalid = true }) end,
    with_words = function() return custom:with_words({ "tea" }):without_words({ "at" }) end,
    language = function() return km.Lexicon({ "Llave", "chal" }, { language = "spanish" }).mix end,
    split = function() return km.Lexicon({ "chat" }, { mix = DIGRAPH }):split("chat") end,
    list_shapes = function()
        local shapes = { "word,count\ncat,3\ndog,4\n", '["cat", "dog"]', "2\ncat/S\ndog/S\n" }
        for index, text in ipairs(shapes) do
            local lexicon = assert(km.Lexicon.from_text(text, { format = "auto" }))
            shapes[index] = { lexicon.fingerprint, lexicon.notes }
        end
        return shapes
    end,
    encodings = function()
        local latin1, utf16 = "\233t\233\nte\n", "\255\254a\0t\0\n\0"
        return { #assert(km.Lexicon.from_text(latin1)), #assert(km.Lexicon.from_text(utf16)) }
    end,
    queries = function() return { english:match("d?ne"), english:anagrams("stop") } end,
    spellable = function() return english:spellable("quart?", { limit = 5 }) end,

    grid = function() return { grid:cells(), grid:runs(), grid:groups(), grid.bounds } end,
    grid_text = function() return km.Grid.from_text(game.grid:to_text()) end,
    sheet = function() return km.Grid.from_text("c\ta\tt\r\n\t\to\r\n") end,
    grid_code = function() return km.Grid.decode(grid:encode()) end,
    judge = function() return km.judge(grid) end,

    moves = function() return game:draw():place(1, 0, -1):lift_all():sort():arrange(game.grid) end,
    fields = function() return { kana.hand, kana.unseen, kana.progress, kana.key:byte(1, 9) } end,
    refused = function() return { deal:start():draw() } end,
    mistake = function() return raised(km.generate, 1, { level = "none" }) end,
    fraction = function() return raised(km.generate, 4.5) end,
    save = function() return game:to_json({ elapsed_ms = 1234.5 }) end,
    load = function() return km.Game.from_json(save) end,
    elapsed = function() return km.saved_elapsed((save:gsub("123%d[.%d]*", "1.2345e3"))) end,
    bad_save = function() return { km.Game.from_json(save:sub(1, 40)) } end,
    text = function() return { kana:to_text({ elapsed_ms = 61500.5 }), tostring(party) } end,
    svg = function() return { grid:to_svg(), kana:to_svg(), party:to_svg() } end,

    layings = function() return game:draw():layings({ limit = 3 }) end,
    hint = function() return game:draw():hint() end,
    autoplay = function() return game:autoplay() end,
    solve = function() return km.solve("quartz") end,
    requests = function()
        local asked = { seed = 3, include = { "cat" }, within = { 4, 5 }, prefer = "compact" }
        return km.solve("catdoger", asked)
    end,
    near = function() return km.solve("qs", { near = grid, budget = 2000 }) end,
    solver = function() return km.Solver("quartz"):step(100000) end,

    party = function() return party:join("Cy").players end,
    party_save = function() return km.Party.from_json(party_save):to_json() end,
    party_hint = function() return party:hint() end,
    plan = function() return party:plan_turn("easy") end,
    planner = function() return party:planner("easy"):step(1000000) end,

    fair_turn = function() return party:computer_turn("easy", { fair = true }) end,
    sizes = function() return km.generate(3, { hand_size = 4, tiles = 12, wilds = 0 }) end,
    secret = function() return race:shuffled(("5a"):rep(16)).unseen end,

    race = function() return km.Race(km.generate(4), { "Aki", "Ben" }):apply(2, "trade", 1) end,
    race_time = function() return race:begin(1, "trade", 1):advance(4, { until_free = true }) end,
    race_end = function() return race:apply(1, "resign"):autoplay({ max_ticks = 20 }).players end,
    race_cost = function() return { race:cost(1, "sort"), race:refusal(1, "finish") } end,
    race_save = function() return km.Race.from_json(race:to_json()) end,
    race_shown = function() return #race:to_text() + #race:to_svg() end,
    seen = function() return { party:seen_by(2).players, seen:sort().unseen, seen:to_text() } end,
    seen_save = function() return km.SeatView.from_json(seen:to_json()) end,
    guess = function() return { seen:guess(5), seen.game } end,

    move_text = function() return race:read_move(race:write_move(1, "arrange", game.grid)) end,
    record = function() return record:apply("sort"):undo():undo():redo().moves end,
    positions = function() return { record:positions(), race_record:positions() } end,
    record_play = function()
        return #record:autoplay() + #km.Record(party):computer_turn("easy")
    end,
    record_time = function() return race_record:begin(1, "trade", 1):advance(2):to_text() end,
    record_text = function() return km.Record.from_text(race_record:to_text()).moves end,
    bad_record = function() return { km.Record.from_text(record:to_text() .. "draw\n") } end,
    puzzle_records = function()
        local texts = { km.Record(shading):apply("mark", 1, 1), km.Record(joining):apply("hint") }
        for index, made in ipairs(texts) do
            texts[index] = assert(km.Record.from_text(made:to_text())).position
        end
        return texts
    end,

    area = function() return km.view.table_area(grid, { { row = 9, col = 9 } }) end,
    view = function() return km.view.zoom(km.view.fit(area, 800.5, 600), 1.25, 10.5, 20) end,
    board_model = function() return km.view.board_model(grid, km.judge(grid)) end,
    face = function() return km.view.face("は", { lexicon = "japanese", locale = "ja" }) end,
    clock = function() return km.view.clock(61500.5) end,
    labels = function() return km.view.labels("ja") end,
    fill = function() return km.view.fill("{who} has {count}", { who = "Aki", count = 3 }) end,

    nonogram = function() return nonogram.generate(3, { width = 8, density = 0.45 }) end,
    clues = function() return nonogram.Puzzle(puzzle.rows, puzzle.columns):deduce() end,
    non = function() return nonogram.Puzzle.from_text(puzzle:to_text()):solve() end,
    picture = function() return nonogram.Puzzle.from_picture({ "#.", "##" }):start():hint() end,
    puzzle_files = function()
        local puzzles = {
            "P1 2 2 1 0 1 1", '{"rows": [[1]], "columns": [[1]]}', puzzle:to_text("xml"),
        }
        for index, text in ipairs(puzzles) do
            puzzles[index] = assert(nonogram.Puzzle.all_from_text(text))
        end
        return puzzles
    end,
    repaired = function() return nonogram.Puzzle.from_picture({ "#.", ".#" }, CELLS) end,
    runs_done = function() return shading.runs_done end,
    shading = function() return nonogram.Game.from_json(shading:to_json()):to_svg() end,

    tsunagi = function() return tsunagi.generate(3, { size = 5, twists = { "bridges" } }) end,
    layout = function() return tsunagi.Board.decode(board:encode(), 3):solve() end,
    board_files = function() return tsunagi.Board.all_from_text("A.A\nB.B\n\nAB\n..\nAB\n") end,
    difficulty = function() return { board.difficulty, board:solve({ rules = "numberlink" }) } end,
    kept_lines = function() return board:start({ lines = "*w......." }):press(1, 0):cancel() end,
    answer = function() return { board:check("AAABBBCCC").paths, board:check("AAABABCCC") } end,
    lines = function() return board:lines("*w......."):press(1, 0):drag_finger(1, 2):let_go() end,
    stroke = function() return joining:press(1, 0):drag_finger(1, 1):lift():undo():check() end,
    joining = function() return assert(tsunagi.Game.from_json(joining:to_json())):restart() end,
    advice = function() return { assert(shading:advice()), assert(board:start():advice()) } end,
    givens = function() return nonogram.Puzzle.from_picture({ "#.", ".#" }, GIVENS) end,
    sliced = function() return assert(nonogram.Solver(puzzle)):step(100000) end,
    flow = function() return assert(tsunagi.Solver(board, { rules = "flow" })):step(100000) end,
    made = function() return assert(tsunagi.Generator(3, { width = 4 })):step(1000000) end,
    ladder = function() return tsunagi.ladder(3, { size = 6, count = 1 }) end,
    found_hint = function() return board:start({ hints = true }):hint() end,
    segments = function() return { joining.lines:segments(), board:centre(1, 1) } end,
}
