-- What is Lua's own about custom lexicons: files, raw bytes, argument errors and the collector.
local km = require "kumimoji"
local support = require "tests.lua.support"
local refused, raises = support.refused, support.raises

--- Every word of up to four of these letters.
local function all_words(letters)
    local words = support.map(letters, tostring)
    for index = 1, #letters * (1 + #letters * (1 + #letters)) do
        for _, letter in ipairs(letters) do
            words[#words + 1] = words[index] .. letter
        end
    end
    return words
end

local WORDS = all_words({ "α", "β", "γ", "δ", "ε" })

local function from_file(bytes, options)
    local path = os.tmpname()
    local file = assert(io.open(path, "wb"))
    file:write(bytes)
    file:close()
    local lexicon, message, code = km.Lexicon.from_file(path, options)
    os.remove(path)
    return lexicon, message, code
end

describe("a custom lexicon", function()
    it("is the same from words, text and files", function()
        local clean = km.Lexicon({ "at", "año" })
        for _, bytes in ipairs({
            "\239\187\191# mine\r\nAÑO\t3\r\n\r\n at \r\nat",
            "\255\254a\0t\0\n\0a\0\241\0o\0",
            "\254\255\0a\0t\0\n\0a\0n\3\3\0o",
        }) do
            assert.equal(clean, km.Lexicon.from_text(bytes))
            assert.equal(clean.key, from_file(bytes).key)
        end
        assert.same({ "custom", 2, { "at", "año" } }, { clean.name, #clean, clean:words() })
        assert.are_not.equal(clean.key, km.Lexicon({ "at" }).key)
    end)

    it("made of the English words and mix is the English one", function()
        local loaded = km.Lexicon.from_file("wordlists/english.txt", { mix = km.lexicon().mix })
        assert.equal(km.lexicon(), loaded)
        assert.equal(km.generate(5), km.generate(5, { lexicon = loaded }))
    end)

    it("names the line or position of what it cannot read, or skips it", function()
        refused("bad_word", { "position 2", "'", "skip_invalid" }, km.Lexicon({ "at", "don't" }))
        refused("bad_encoding", { "line 2", "UTF-8" }, from_file("at\nca\195\n"))
        local read = from_file("at\nca\195\ndon't\na\n", { skip_invalid = true })
        assert.same({ too_short = 1, too_long = 0, invalid = 2 }, read.skipped)
    end)

    it("reports a file that cannot be read", function()
        refused("unreadable", { "absent.txt" }, km.Lexicon.from_file("tests/absent.txt"))
        refused("unreadable", { "tests" }, km.Lexicon.from_file("tests"))
    end)

    it("raises for a mistake in the program", function()
        for _, row in ipairs({
            { "words", "cat" },
            { "words", { "cat", {} } },
            { "mix", { "aa" }, { mix = 5 } },
            { "mix", { "aa" }, { mix = { a = "many" } } },
            { "fold", { "aa" }, { fold = { e = true } } },
            { "folds", { "aa" }, { folds = {} } },
        }) do
            raises(row[1], function()
                km.Lexicon(row[2], row[3])
            end)
        end
    end)

    it("answers queries with arrays", function()
        local lexicon = km.Lexicon({ "Maß", "am", "sams" }, { fold = { ["ß"] = "ss" } })
        assert.same({ "mass" }, lexicon:match("M?ß"))
        assert.same({ "mass", "sams" }, lexicon:anagrams({ "s", "s", "*", "m" }))
        assert.same({ "mass", "sams", "am" }, lexicon:spellable("maß"))
        assert.same({ "mass" }, lexicon:spellable("maß", { limit = 1 }))
        assert.same({ "as" }, lexicon:with_words({ "AS" }):without_words({ "am" }):words(2))
    end)
end)

local function deal_of(lexicon)
    return assert(km.generate(1, { lexicon = lexicon }))
end

local function party_of(lexicon)
    return km.Party(deal_of(lexicon), { "Aiko", km.Computer() })
end

local holders = { deal = deal_of }

function holders.settings(lexicon)
    return km.Settings({ lexicon = lexicon }):for_seats(2)
end

function holders.solution(lexicon)
    return deal_of(lexicon).solution
end

function holders.game(lexicon)
    return deal_of(lexicon):start():trade(1):hint().game
end

function holders.loaded_game(lexicon)
    return km.Game.from_json(deal_of(lexicon):start():to_json(), { lexicon = lexicon })
end

function holders.verdict(lexicon)
    return km.judge(km.Grid.from_text("Β*", { lexicon = lexicon }))
end

function holders.solved_grid(lexicon)
    return km.solve("αβγ", { lexicon = lexicon }).grid
end

function holders.party(lexicon)
    return party_of(lexicon):plan_turn()[1].party
end

function holders.players_grid(lexicon)
    return party_of(lexicon):computer_turn().players[1].grid
end

function holders.solver(lexicon)
    return km.Solver("αβγδ*", { lexicon = lexicon })
end

function holders.planner(lexicon)
    return party_of(lexicon):planner()
end

local function collect()
    for _ = 1, 4 do
        collectgarbage()
    end
end

describe("a lexicon lives as long as, and no longer than, its", function()
    for name, make in pairs(holders) do
        it(name, function()
            -- Coroutines leave no stale references on this function's stack.
            local weak, held = setmetatable({}, { __mode = "v" }), {}
            coroutine.wrap(function()
                local lexicon = km.Lexicon(WORDS)
                weak.lexicon, held.value = lexicon, assert(make(lexicon))
            end)()
            collect()
            coroutine.wrap(function()
                local value, twin = held.value, make(km.Lexicon(WORDS))
                held.alive, held.value = weak.lexicon ~= nil, nil
                if name == "solver" then
                    value, twin = value:step(1e7).grid, twin:step(1e7).grid
                elseif name == "planner" then
                    value, twin = value:step(1e7)[1].party, twin:step(1e7)[1].party
                end
                held.alike = value == twin and value.key == twin.key
            end)()
            collect()
            assert.same({ alive = true, alike = true }, held)
            assert.is_nil(weak.lexicon)
        end)
    end
end)

describe("a set of words", function()
    it("leaves out the keys that are false", function()
        local words = km.Lexicon({ cat = true, dog = false, cow = 12 })
        assert.same({ "cat", "cow" }, words:words())
        assert.same({ "cat" }, words:without_words({ cat = false, cow = true }):words())
    end)
end)
