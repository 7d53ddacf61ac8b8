-- Only what Lua 5.1 to 5.4 and LuaJIT have in common.
std = "min"
max_line_length = 100

files["tests/lua"] = {std = "+busted"}
-- Annotations declare functions without bodies.
files["lua/types"] = {unused = false}
files["examples/love"] = {std = "luajit+love"}
files["tests/love"] = {std = "luajit+love"}
