-- kumimoji.view: every recorded view and face, then labels and refusals.
local km = require "kumimoji"
local view = require "kumimoji.view"
local recorded = require "tests.lua.recorded"
local support = require "tests.lua.support"
local cases, refused = recorded.cases_for(it), support.refused

local AREA, VIEW = { top = -2, left = -2, rows = 5, cols = 5 }, { tile = 40, x = 10, y = 20 }

local function grid_of(cells, language)
    language = language or (cells:find("[\128-\255]") and "japanese" or "english")
    return assert(km.Grid(recorded.places(cells), { lexicon = language }))
end

local FUNCTIONS = {
    fittedMost = view.largest_tile,
    overflows = view.overflows,
    zoomView = view.zoom,
    panView = view.pan,
    keepInReach = view.keep_in_reach,
    squareUnder = view.square_under,
    edgePan = view.edge_pan,
    nextTurn = view.next_turn,
    turnPlace = view.turn_square,
    unturnPlace = view.unturn_square,
    turnArea = view.turn_area,
    turnView = view.turn_view,
    arrowStep = view.arrow_step,
}

function FUNCTIONS.tableArea(cells, extra)
    return view.table_area(grid_of(cells), support.map(extra, recorded.place))
end

function FUNCTIONS.fitView(area, width, height, least)
    return view.fit(area, width, height, { least = least })
end

function FUNCTIONS.typingWay(across, turn)
    return view.typing_way(across and "across" or "down", turn)
end

local function assert_board_model(out, cells, language, judged)
    local grid, squares = grid_of(cells, language), {}
    for at = 1, out.rows * out.cols do
        squares[at] = false
    end
    for _, filled in ipairs(out.filled) do
        local tile = recorded.place(filled[1] .. "=" .. filled[2])
        tile.glyph, tile.wild, tile.mark = filled[3], filled[4], filled[5]
        squares[(tile.row - out.top) * out.cols + tile.col - out.left + 1] = tile
    end
    out.squares, out.filled = squares, nil
    assert.same(out, view.board_model(grid, judged and km.judge(grid) or nil))
end

local function assert_close(expected, actual)
    if type(expected) == "table" then
        for name, part in pairs(expected) do
            assert_close(part, actual[name])
        end
    elseif type(expected) == "number" then
        assert.near(expected, actual, 1e-9)
    else
        assert.equal(expected, actual)
    end
end

describe("view vectors", function()
    cases("view", nil, function(case)
        if case.fn == "boardModel" then
            return assert_board_model(case.out, support.unpack(case.args))
        end
        assert_close(case.out, FUNCTIONS[case.fn](support.unpack(case.args)))
    end)

    cases("tiles", "face", function(case)
        local face = assert(view.face(recorded.READABLE[case.tile], { lexicon = case.language }))
        assert.same({ case.glyph, case.wild, case.blank }, { face.glyph, face.wild, face.blank })
        if case.forms then
            assert.same({ case.forms, case.corner }, { face.forms, face.corner })
        end
    end)
end)

describe("view", function()
    it("is a field of the main module", function()
        assert.equal(km.view, view)
    end)

    it("takes a record by name or in order", function()
        assert.same(view.fit(AREA, 640, 480), view.fit({ -2, -2, 5, 5 }, 640, 480))
        assert.same({ tile = 40, x = 11, y = 22 }, view.pan({ 40, 10, 20 }, 1, 2))
    end)

    it("refuses wild numbers", function()
        for _, number in ipairs({ 0 / 0, math.huge, -math.huge, 2e12 }) do
            refused("out_of_range", {}, view.fit(AREA, number, 480))
            refused("out_of_range", {}, view.zoom(VIEW, number, 0, 0))
            refused("out_of_range", {}, view.pan({ 40, number, 0 }, 0, 0))
            refused("out_of_range", {}, view.square_under(VIEW, 0, number))
            refused("out_of_range", {}, view.edge_pan(number, 0, 640, 480))
        end
    end)

    it("refuses impossible shapes, and the verdict of another grid", function()
        refused("out_of_range", {}, view.square_under({ 0, 0, 0 }, 1, 1))
        refused("out_of_range", {}, view.fit({ 0, 0, 0, 5 }, 640, 480))
        refused("out_of_range", {}, view.fit(AREA, -1, 480))
        local other = km.judge(km.Grid.decode("dog"))
        refused("bad_grid", {}, view.board_model(km.Grid.decode("cat"), other))
    end)

    it("steps the pass screen round seats that count from 1", function()
        local party = km.Party(km.generate(1), { "Aki", "Ben", "Cy" })
        local seats = support.map({ -1, 0, 1, 3 }, function(steps)
            return view.pass_screen(party, steps)
        end)
        assert.same({ 3, 1, 2, 1 }, seats)
    end)

    it("reads the clock", function()
        assert.same({ "0:00", "0:00", "1:05" }, support.map({ -5, 999.9, 65000 }, view.clock))
    end)

    it("overrides one label of one result", function()
        local expected = view.labels("ja")
        expected.left = "あと{count}枚"
        assert.same(expected, view.labels("ja", { left = expected.left }))
        assert.not_equal(expected.left, view.labels("ja").left)
    end)

    it("names a mistaken override", function()
        for word, overrides in pairs({ lefty = { lefty = "x" }, total = { left = "{total}" } }) do
            support.raises(word, function()
                view.labels("en", overrides)
            end)
        end
    end)

    it("fills values in as they are", function()
        assert.equal("{b}-3 {c} {", view.fill("{a}{b} {c} {", { a = "{b}", b = -3 }))
        assert.equal("3", view.fill("{n}", { n = 6 / 2 }))
    end)
end)
