-- kumimoji.nonogram: the recorded puzzles, the line solver against brute force, files and play.
local json = require "dkjson"
local km = require "kumimoji"
local nonogram = require "kumimoji.nonogram"
local support = require "tests.lua.support"
local Puzzle, refused, raises = nonogram.Puzzle, support.refused, support.raises

local NON = "width 3\nheight 2\nrows\n1,1\n1\ncolumns\n2\n0\n1\n"
local PUZZLE = assert(Puzzle({ { 1, 1 }, { 1 } }, { { 2 }, {}, { 1 } }))

local function clue_of(line)
    return support.split(line, "#+", string.len)
end

-- Every line of `length` cells, in a list and grouped by clue.
local function all_lines(length)
    local lines, by_clue = {}, {}
    for bits = 0, 2 ^ length - 1 do
        local line = ""
        for at = 0, length - 1 do
            line = line .. (math.floor(bits / 2 ^ at) % 2 == 1 and "#" or ".")
        end
        local key = table.concat(clue_of(line), ",")
        by_clue[key] = by_clue[key] or {}
        table.insert(by_clue[key], line)
        table.insert(lines, line)
    end
    return lines, by_clue
end

-- What the `layouts` that fit `cells` have in common, or nil if none fits.
local function forced(layouts, cells)
    local pattern, common = cells:gsub("%.", "%%."):gsub("%?", "."), nil
    for _, line in ipairs(layouts) do
        if line:match(pattern) then
            common = (common or line):gsub("()(.)", function(at, cell)
                return cell == line:sub(at, at) and cell or "?"
            end)
        end
    end
    return common
end

describe("solving a nonogram", function()
    it("agrees with brute force on random lines", function()
        local state, impossible = 1, 0
        local function random(count)
            state = state * 16807 % 2147483647
            return state % count + 1
        end
        for length = 3, 10 do
            local lines, by_clue = all_lines(length)
            for _ = 1, 500 do
                local clue = clue_of(lines[random(#lines)])
                local cells = lines[random(#lines)]:gsub(".", function()
                    return random(4) > 1 and "?"
                end)
                local expected = forced(by_clue[table.concat(clue, ",")], cells)
                assert.equal(expected, (nonogram.solve_line(clue, cells)), cells)
                impossible = impossible + (expected and 0 or 1)
            end
        end
        assert.is_true(impossible > 500 and impossible < 3500)
    end)

    it("passes the recorded puzzles", function()
        local count = 0
        for line in io.lines("tests/vectors/nonogram/random.jsonl") do
            local case = json.decode(line)
            local puzzle = assert(Puzzle(case.rows, case.columns))
            local deduction, solution = puzzle:deduce(), puzzle:solve()
            assert.same({ case.line_solvable, case.deduced }, { deduction.solved, deduction.known })
            assert.equal(case.unique and "unique" or "multiple", solution.status, case.id)
            assert.equal(puzzle, Puzzle.from_picture(solution.other or solution.picture))
            local bits = table.concat(solution.picture):gsub(".", { ["#"] = "1", ["."] = "0" })
            assert.equal(case.solution, case.unique and bits or nil)
            count = count + 1
        end
        assert.equal(200, count)
    end)

    it("finds both diagonals, and deduces neither", function()
        local puzzle = Puzzle.from_text("2x2:1/1/1/1")
        local solution = puzzle:solve()
        local found = { table.concat(solution.picture), table.concat(solution.other) }
        table.sort(found)
        assert.same({ "#..#", ".##." }, found)
        assert.is_false(puzzle:deduce().solved)
        assert.is_nil(puzzle.difficulty)
    end)
end)

describe("a generated nonogram", function()
    for _, options in ipairs({
        { width = 5, height = 5, density = 0.7, difficulty = "hard" },
        { width = 128, height = 5, density = 0.3, difficulty = "easy" },
        { width = 50, height = 50, difficulty = "medium" },
    }) do
        it("is finished by hints at width " .. options.width, function()
            local puzzle = assert(nonogram.generate(nonogram.daily_seed("2026-02-03"), options))
            local game = puzzle:start()
            for hint in function() return game:hint() end do
                game = game[hint.filled and "fill" or "mark"](game, hint.row, hint.col)
            end
            assert.same({ true, 0 }, { game.solved, game.mistakes })
            assert.equal(options.difficulty, puzzle.difficulty)
        end)
    end
end)

describe("a nonogram", function()
    it("is read from a file saved on Windows", function()
        local path = os.tmpname()
        finally(function() os.remove(path) end)
        local file = assert(io.open(path, "wb"))
        file:write('\239\187\191title "\169 me"\r\n', (NON:gsub("\n", "\r\n")))
        file:close()
        assert.equal(PUZZLE, Puzzle.from_file(path))
        assert.is_nil((Puzzle.from_file(path .. ".none")))
    end)

    it("is a value, however it was made", function()
        assert.equal(nonogram, km.nonogram)
        assert.equal(PUZZLE.key, Puzzle.from_text("3 2\n1 1\n1\n2\n0\n1").key)
        assert.equal(PUZZLE, Puzzle.from_picture({ { 1, 0, 1 }, { true, false, false } }))
        assert.has_error(function() PUZZLE.width = 9 end)
    end)

    it("is played with cells counted from 0", function()
        local game = PUZZLE:start():mark(0, 1):drag("fill", 0, 2, 0, 0):fill(1, 1)
        assert.same({ "#.#", "?#?" }, game.cells)
        assert.same({ false, false, true }, game.columns_met)
        assert.equal(1, game.mistakes)
        assert.equal(game, nonogram.Game.from_json(game:to_json()))
        assert.is_true(game:clear(1, 1):fill(1, 0).solved)
    end)

    it("gives nil, a message and a code for bad data", function()
        refused("bad_puzzle", { "colour", "line 4" }, Puzzle.from_text((NON:gsub("1,1", "1a,1b"))))
        refused("too_large", { "128" }, Puzzle.from_picture(("#"):rep(129)))
        refused("off_board", {}, PUZZLE:start():fill(2, 0))
        refused("not_a_line", {}, PUZZLE:start():drag("mark", 0, 0, 1, 1))
    end)

    it("raises for a mistake in the program", function()
        raises("difficulty", function() nonogram.generate(1, { difficulty = "fiendish" }) end)
        raises("size", function() nonogram.generate(1, { size = 9 }) end)
        raises("rows", function() Puzzle(7, {}) end)
        raises("paint", function() PUZZLE:start():drag("paint", 0, 0, 0, 1) end)
    end)
end)
