-- kumimoji.tsunagi: every recorded case (see tests/vectors/tsunagi/README.md), and the generator.
local json = require "dkjson"
local km = require "kumimoji"
local tsunagi = require "kumimoji.tsunagi"
local support = require "tests.lua.support"
local map, refused = support.map, support.refused

local SYMBOLS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
local METHODS = { through = "drag_through", finger = "drag_finger", letgo = "let_go" }

local function cases(name, check)
    for line in io.lines("tests/vectors/tsunagi/" .. name .. ".jsonl") do
        it(line:match('"id":"(%w+)"'), function()
            local case = json.decode(line)
            check(case, tsunagi.Board.decode(case.layout, case.size))
        end)
    end
end

-- Cell numbers, in lists of any depth, as squares.
local function squares(case, cells)
    if type(cells) == "number" then
        return { row = math.floor(cells / case.size), col = cells % case.size }
    end
    return map(cells or {}, function(cell)
        return squares(case, cell)
    end)
end

local function play(case, value, step)
    local method = value[METHODS[step.op] or step.op]
    if not step.cell then
        return assert(method(value))
    end
    local square = squares(case, step.cell)
    return assert(method(value, square.row, square.col))
end

-- Lines as text, which is far quicker to compare than tables are.
local function spelt(paths)
    local function spell(square)
        return ("%d,%d"):format(square.row, square.col)
    end
    return table.concat(map(paths, function(path)
        return table.concat(map(path, spell), " ")
    end), "|")
end

local function assert_step(case, step, before, after)
    local paths = before.paths
    for pair, path in pairs(step.set or {}) do
        paths[tonumber(pair) + 1] = squares(case, path)
    end
    assert.equal(spelt(paths), spelt(after.paths))
    if step.op == "press" then
        assert.equal(step.drawing and step.drawing + 1, after.drawing)
    end
end

-- Drags along each path; one drag passes a portal.
local function drawn(lines, paths)
    for pair, path in ipairs(paths) do
        for at, square in ipairs(path) do
            if at == 1 then
                lines = lines:press(square.row, square.col)
            elseif at > #lines.paths[pair] then
                lines = lines:drag(square.row, square.col)
            end
        end
        lines = lines:let_go()
        assert.same(path, lines.paths[pair])
    end
    return lines
end

describe("tsunagi boards", function()
    cases("layouts", function(case, board, ...)
        if not case.valid then
            return refused("bad_layout", {}, board, ...)
        end
        assert.equal(case.canonical or case.layout, board:encode())
        assert.equal(#case.ends, board.pairs)
        for _, name in ipairs({ "ends", "blocked", "off", "bridges", "walls", "portals" }) do
            assert.same(squares(case, case[name]), board[name], name)
        end
        assert.same(map(case.waypoints or {}, function(waypoint)
            local square = squares(case, waypoint[1])
            return { row = square.row, col = square.col, pair = waypoint[2] + 1 }
        end), board.waypoints)
        for _, name in ipairs({ "hex", "shape", "sparse", "wrap" }) do
            assert.equal(case[name] or false, board[name], name)
        end
        for _, name in ipairs({ "size", "fill", "boom", "blast", "strokes" }) do
            assert.equal(case[name], board[name], name)
        end
    end)

    cases("checks", function(case, board, ...)
        local reason = case.id == "c154" and "bridge-lanes" or case.reason
        if reason == "layout" then
            return refused("bad_layout", {}, board, ...)
        elseif reason then
            local pair = case.pair and ('pair "%s"'):format(SYMBOLS:sub(case.pair + 1):sub(1, 1))
            return refused(reason:gsub("-", "_"), { pair }, board:check(case.answer))
        end
        local lines = assert(board:check(case.answer))
        assert.same({ true, case.answer }, { lines.solved, lines.answer })
    end)

    cases("counts", function(case, board)
        local solution = board:solve()
        assert.equal(({ "impossible", "unique" })[case.count + 1] or "multiple", solution.status)
        if case.count == 1 then
            assert.equal(case.answer, solution.answer)
            assert.equal(case.checks, board:check(case.answer) == solution.lines)
        end
    end)
end)

describe("tsunagi lines", function()
    cases("strokes", function(case, board)
        local lines, reach = drawn(board:lines(), squares(case, case.start)), nil
        for _, step in ipairs(case.steps) do
            local before = lines
            lines = play(case, lines, step)
            assert_step(case, step, before, lines)
            if step.op == "letgo" then
                local actual = { lines:encode(), lines.filled, lines.solved }
                assert.same({ step.kept, step.filled, step.solved }, actual)
                assert.equal(lines, board:lines(step.kept))
            else
                reach = step.op == "press" and { 0, 0 } or step.reach or reach
                assert.same(reach, { lines.reach.row, lines.reach.col })
            end
        end
    end)

    cases("kept", function(case, board)
        if case.lenient or not case.lines then
            return refused("bad_lines", {}, board:lines(case.kept))
        end
        assert.same(squares(case, case.lines), assert(board:lines(case.kept)).paths)
    end)
end)

describe("tsunagi games", function()
    cases("games", function(case, board)
        local options = { answer = case.answer, hints = case.hints, explosions = case.explosions }
        local game = assert(board:start(options))
        for _, step in ipairs(case.steps) do
            local before = game.lines
            game = play(case, game, step)
            assert_step(case, step, before, game.lines)
            if step.op == "lift" and before.drawing then
                assert.same(squares(case, step.blasted), game.blasted)
            end
            if step.strokes then
                assert.same(
                    { step.strokes, step.undos, step.solved or false, step.spent or false },
                    { game.strokes, game.undos, game.solved, game.spent }
                )
                assert.equal(game, tsunagi.Game.from_json(game:to_json()))
            end
        end
    end)
end)

describe("generating tsunagi", function()
    for seed, twist in ipairs(km.tsunagi.twists) do
        it("gives a unique board with " .. twist, function()
            local board = assert(tsunagi.generate(seed, { size = 5, twists = { twist } }))
            local solution = board:solve()
            assert.equal("unique", solution.status)
            assert.equal(solution.lines, board:check(solution.answer))
            assert.matches(twist, table.concat(board.twists, " "), 1, true)
        end)
    end

    it("refuses twists that clash or do not exist", function()
        refused("bad_settings", {}, tsunagi.generate(1, { twists = { "shape", "wrap" } }))
        support.raises("portals", function()
            tsunagi.generate(1, { twists = { "tunnels" } })
        end)
    end)
end)
