-- Plays a seat of server.py's race by the expert's hints, and prints who won. It needs LuaSocket.
-- Usage: lua client.lua PORT TOKEN [LINE]
-- Given LINE, it loses its connection before it sends that one, to show a reconnection.
local km = require "kumimoji"
local socket = require "socket"

local PAUSE_SECONDS, PATIENCE = 0.005, 200
local port, token, lost_at = tonumber(arg[1]), arg[2], tonumber(arg[3] or 0)
local connection
local sent = 0

local function connect()
  connection = assert(socket.connect("127.0.0.1", port))
  assert(connection:send(token .. "\n"))
end

---@param line string
---@return string? answer
local function exchange(line)
  sent = sent + 1
  if sent == lost_at then connection:close() end
  return connection:send(line .. "\n") and connection:receive("*l")
end

--- The move may or may not have been made when a connection is lost, so it only looks again.
---@param line string
---@return kumimoji.SeatView
local function ask(line)
  local answer = exchange(line)
  if not answer then
    io.stdout:write("reconnecting\n")
    io.stdout:flush()
    connect()
    answer = assert(exchange("look"), "the server has gone")
  end
  return assert(km.SeatView.from_json(answer:match("^%S+ (.*)")))
end

---@param view kumimoji.SeatView
---@return string
local function next_line(view)
  if view:can("finish") then return "finish" end
  local hint = view:can("resign") and view.game:hint()
  return hint and assert(view:write_move(hint.moves[1])) or "look"
end

connect()
local view, waits = ask("look"), 0
while not view.over do
  socket.sleep(PAUSE_SECONDS)
  local line = next_line(view)
  waits = line == "look" and waits + 1 or 0
  view = ask(waits == PATIENCE and "resign" or line)
end
connection:close()
local winner = view.players[view.winners[1]]
print("winner: " .. (winner and winner.name or "nobody"))
