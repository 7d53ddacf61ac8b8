-- The computers. A party's turn is planned a few slices a frame, and then shown a step at a time.
-- A race's clock follows ours.
local km = require "kumimoji"
local strings = require "strings"

local rival = {}

local STEP_SECONDS = 0.9
local THINKING_SECONDS = 0.003
local TICK_SECONDS = 0.1

local function think(turn)
   local deadline = love.timer.getTime() + THINKING_SECONDS
   repeat
      turn.steps = turn.planner:step(km.slice_nodes)
   until turn.steps or love.timer.getTime() > deadline
end

local function show_step(match, turn)
   local step, record = table.remove(turn.steps, 1), match.record
   local name = strings.player(match.players[match.seat])
   for _, move in ipairs(step.moves) do record = assert(record:apply(move)) end
   match:keep(record)
   match.floor = #record
   match:say("step_" .. (step.out and "out" or step.kind), {
      name = name, word = strings.upper(step.word or step.tile or ""),
   })
   turn.wait = STEP_SECONDS
   if #turn.steps == 0 then match.rival_turn = nil end
end

local function take_turn(match, dt)
   match.rival_turn = match.rival_turn or {
      planner = match.position:planner(nil, {vocabulary = match.VOCABULARY}), wait = STEP_SECONDS,
   }
   local turn = match.rival_turn
   turn.wait = turn.wait - dt
   if not turn.steps then
      think(turn)
   elseif turn.wait <= 0 then
      show_step(match, turn)
   end
end

-- At most a tick a frame, so that a pause of the whole program does not let the computers run on.
local function pass_time(match, dt)
   match.owed = math.min((match.owed or 0) + dt, 2 * TICK_SECONDS)
   if match.owed < TICK_SECONDS then return end
   match.owed = match.owed - TICK_SECONDS
   match:keep(assert(match.record:advance(1)))
end

function rival.update(match, dt)
   if match:is_over() then return end
   if match.is_race then return pass_time(match, dt) end
   if not match:is_mine() then take_turn(match, dt) end
end

return rival
