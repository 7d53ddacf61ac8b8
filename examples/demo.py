"""Deals, plays, saves and loads a game, and solves a rack. demo.lua prints the same."""

import kumimoji as km

deal = km.generate(44, hand_size=3, level="hard")
game = deal.start()
print("Hand:", " ".join(game.hand))
print("It spells:", ", ".join(game.words_in_hand()))

try:
    game.draw()
except km.IllegalMove as error:
    print(f"Drawing now is refused ({error.code}): {error}")

game = game.lay("now", 0, 0, "across")
game = game.draw().place(0, 0, -1)
game = game.draw().place(0, 0, 3)
assert game.finished
print()
print(game.to_text(elapsed_ms=42_000))
print("Points:", km.points(len(deal.bag), 42_000))

assert km.Game.from_json(game.to_json()) == game
print("Saved and loaded:", game.progress)

print("\nEvery bag makes a crossword. One way to lay the 40 tiles of seed 2026:\n")
print(km.generate(2026, vocabulary="everyday").solution)

result = km.solve("QUARTZ JINX e?")
print(f"\nAny rack can be tried. Q U A R T Z J I N X E and a wild are {result.status}:\n")
print(result.grid)
