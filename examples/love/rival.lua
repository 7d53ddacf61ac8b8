-- A computer's turn: planned a few slices a frame, then shown a step at a time.
local km = require "kumimoji"
local strings = require "strings"

local rival = {}

local STEP_SECONDS = 0.9
local THINKING_SECONDS = 0.003

local function think(turn)
   local deadline = love.timer.getTime() + THINKING_SECONDS
   repeat
      turn.steps = turn.planner:step(km.slice_nodes)
   until turn.steps or love.timer.getTime() > deadline
end

local function show_step(match, turn)
   local step = table.remove(turn.steps, 1)
   local name = strings.player(match.players[match.seat])
   match:show(step.party)
   match:say("step_" .. (step.out and "out" or step.kind), {
      name = name, word = strings.upper(step.word or step.tile or ""),
   })
   turn.wait = STEP_SECONDS
   if #turn.steps == 0 then match.rival_turn = nil end
end

function rival.update(match, dt)
   if match:is_mine() or match:is_over() then return end
   match.rival_turn = match.rival_turn or {planner = match.position:planner(), wait = STEP_SECONDS}
   local turn = match.rival_turn
   turn.wait = turn.wait - dt
   if not turn.steps then
      think(turn)
   elseif turn.wait <= 0 then
      show_step(match, turn)
   end
end

return rival
