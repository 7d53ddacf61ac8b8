-- What host.c runs: the computer plays a game, with the module found in the program itself.
local km = require "kumimoji"

local game = km.generate(2026):start():autoplay()
print(game.grid)
print(game.finished and "Finished." or "Stuck.")
