-- A result as text, so that results can be compared across states, locales and failures.
local function show(value)
    if type(value) == "userdata" then return (value.key:gsub("%z", "\\0")) end
    if type(value) == "number" then return (("%.17g"):format(value):gsub(",", ".")) end
    if type(value) ~= "table" then return tostring(value) end
    local parts = {}
    for key, item in pairs(value) do
        parts[#parts + 1] = show(key) .. "=" .. show(item)
    end
    table.sort(parts)
    return "{" .. table.concat(parts, " ") .. "}"
end

return show
