-- What the Lua specs share.
local assert = require "luassert"
local km = require "kumimoji"

local support = { unpack = table.unpack or unpack } -- luacheck: ignore 113 143

--- Expects a call's results to be `nil, message, code`, with each of `mentions` in the message.
function support.refused(code, mentions, result, message, actual)
    assert.same({ code = code }, { code = actual, result = result }, message)
    assert.is_string(km.error_codes[code])
    for _, mention in ipairs(mentions) do
        assert.matches(mention, message, 1, true)
    end
end

--- Expects `call` to raise an error that mentions `mention`.
function support.raises(mention, call)
    local ran, message = pcall(call)
    assert.is_false(ran)
    assert.matches(mention, (message:gsub("^.-:%d+: ", "")), 1, true)
end

function support.map(items, convert)
    local converted = {}
    for index, item in ipairs(items) do
        converted[index] = convert(item)
    end
    return converted
end

--- Every match of `pattern` in `text`, each passed through `convert` if that is given.
function support.split(text, pattern, convert)
    local parts = {}
    for part in text:gmatch(pattern) do
        parts[#parts + 1] = convert and assert(convert(part)) or part
    end
    return parts
end

return support
