-- The Lua end of bridge.py: reads a request a line, and answers it with a line of JSON.
local json = require "dkjson"
local km = require "kumimoji"
local unpack = table.unpack or unpack -- luacheck: ignore 113 143

-- Values stay here behind handles. Handle 1 is the module, and equal values share a handle.
local values, handles = { km }, {}

-- A search in slices is no value: it has no key, and equals only itself.
local function key_of(value)
    local found, key = pcall(function()
        return value.key
    end)
    return found and key or value
end

local function handle_of(value)
    local key = key_of(value)
    if not handles[key] then
        values[#values + 1] = value
        handles[key] = #values
    end
    assert(values[handles[key]] == value, "unequal values share a key")
    return handles[key]
end

local function map(items, convert)
    local converted = {}
    for key, item in pairs(items) do
        converted[key] = convert(item)
    end
    return converted
end

local function export(item)
    if type(item) == "userdata" then
        return { ["$handle"] = handle_of(item) }
    end
    return type(item) == "table" and map(item, export) or item
end

local function import(item)
    if type(item) ~= "table" then
        return item
    end
    return values[item["$handle"]] or map(item, import)
end

-- Adds the public names of a module or class, spelt as test_names.py spells Python's.
local function list_names(names, prefix, owner)
    local meta = getmetatable(owner) or {}
    for _, field in ipairs(meta.fields or {}) do
        names[#names + 1] = prefix .. field
    end
    for record, fields in pairs(meta.records or {}) do
        names[#names + 1] = prefix .. record
        for _, field in ipairs(fields) do
            names[#names + 1] = prefix .. record .. "." .. field
        end
    end
    for name, item in pairs(owner) do
        names[#names + 1] = prefix .. name .. (type(item) == "function" and "()" or "")
        local inner = type(item) == "table" and getmetatable(item)
        if type(inner) == "table" and (inner.fields or inner.records) then
            list_names(names, prefix .. name .. ".", item)
        end
    end
    return names
end

local actions = {}

function actions.read(target)
    return target
end

function actions.length(target)
    return #target
end

function actions.text(target)
    return tostring(target)
end

function actions.names(target)
    return list_names({}, "", target)
end

function actions.call(target, owner, ...)
    if type(owner) == "userdata" then
        return target(owner, ...)
    end
    return target(...)
end

local function answer(request)
    local owner, target = nil, values[request.path[1]]
    for step = 2, #request.path do
        owner, target = target, target[request.path[step]]
    end
    local args = import(request.args)
    local ran, result, message, code =
        pcall(actions[request.action], target, owner, unpack(args, 1, request.count))
    if not ran then
        return { raised = tostring(result) }
    elseif result == nil and code then
        return { code = code, message = message }
    end
    return { ok = true, result = export(result) }
end

for line in io.lines() do
    io.write(json.encode(answer(assert(json.decode(line)))), "\n")
    io.flush()
end
