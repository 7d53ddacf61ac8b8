-- Fails each allocation of each call in turn. The host checks afterwards that nothing leaked.
local host = require "host"
local show = require "tests.lua.show"

local FOR_EVER = 2 ^ 31 - 1

-- LuaJIT's compiler would allocate at moments of its own choosing.
if package.loaded.jit then package.loaded.jit.off() end

--- Refuses request 1, then 2 and so on, until the call makes no more. Lua 5.3 and 5.4 ask again
--- after a refusal, so only a lasting one reaches them.
local function starve(name, call, lasting, check)
    local request = 0
    repeat
        request = request + 1
        collectgarbage()
        local refused, ran, result = host.starve(request, lasting and FOR_EVER or request, call)
        if ran then
            assert(check(result), ("%s: wrong after refusal %d"):format(name, request))
        else
            assert(refused and result:find("memory"), name .. ": " .. result)
        end
    until not refused
    return request - 1
end

assert(starve("opening", package.preload.kumimoji, true, function(km) return km.version end) > 0)

local refusals = 0
for name, call in pairs(require "tests.lua.calls") do
    local expected = show(assert(call()))
    local function is_expected(result) return show(result) == expected end
    refusals = refusals + starve(name, call, true, is_expected)
    refusals = refusals + starve(name, call, false, is_expected)
end
assert(refusals > 0)
