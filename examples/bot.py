"""A bot that beats the classic computer by laying out its whole table afresh."""

import kumimoji as km
from kumimoji.analysis import simulate


def lay_out(party: km.Party) -> km.Party:
    """The party with as many of the mover's tiles laid as the solver can manage."""
    best = km.solve(
        [*party.hand, *party.grid.values()],
        lexicon=party.lexicon,
        diagonals=party.settings.diagonals,
        budget=20_000,
    )
    return party.arrange(best.grid) if len(best.grid) > len(party.grid) else party


def play(party: km.Party) -> km.Party:
    """Draws for as long as every tile fits, and trades the rarest tile that does not."""
    mix = party.lexicon.mix
    while True:
        party = lay_out(party)
        if party.can("draw"):
            party = party.draw()
        elif party.hand and party.can("trade", 0):
            counts = [mix.get(tile, sum(mix.values())) for tile in party.hand]  # keeps wilds
            party = party.trade(counts.index(min(counts)))
        elif party.hand and party.can("resign"):
            return party.resign()
        else:
            return party.end_turn()


if __name__ == "__main__":
    print(simulate({"bot": play, "classic": "classic"}, 200, rotate=True))
