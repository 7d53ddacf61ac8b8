-- Deals, plays, saves and loads a game, and solves a rack. demo.py prints the same.
local km = require "kumimoji"

local deal = km.generate(44, {hand_size = 3, level = "hard"})
local game = deal:start()
print("Hand: " .. table.concat(game.hand, " "))
print("It spells: " .. table.concat(game:words_in_hand(), ", "))

local _, message, code = game:draw()
print(("Drawing now is refused (%s): %s"):format(code, message))

game = game:lay("now", 0, 0, "across")
game = game:draw():place(1, 0, -1)
game = game:draw():place(1, 0, 3)
assert(game.finished)
print()
print(game:to_text({elapsed_ms = 42000}))
print("Points: " .. km.points(#deal.bag, 42000))

assert(km.Game.from_json(game:to_json()) == game)
print("Saved and loaded: " .. game.progress)

print("\nEvery bag makes a crossword. One way to lay the 40 tiles of seed 2026:\n")
print(km.generate(2026, {vocabulary = "everyday"}).solution)

local result = km.solve("QUARTZ JINX e?")
print(("\nAny rack can be tried. Q U A R T Z J I N X E and a wild are %s:\n"):format(result.status))
print(result.grid)
