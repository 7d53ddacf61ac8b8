"""Pictures and whole parties are the same in Python and in Lua."""

import pytest
from parity.bridge import Position
from support import STRENGTHS


@pytest.mark.parametrize("lexicon", ["english", "japanese"])
def test_pictures(both, lexicon):
    deal = both.generate(9, lexicon=lexicon)
    game = deal.start().place(Position(0), 0, 0).place(Position(0), 4, -4).trade(Position(0))
    party = both.Party(deal, ["<Aki & あき>", both.Computer()]).computer_turn()
    pictures = [game.to_svg(), game.grid.to_svg(), game.grid.to_svg(diagonals=True, marks=False)]
    pictures += [party.to_svg(), party.to_svg(locale="ja")]
    assert len(set(pictures)) == len(pictures)
    assert game.trades == 1


@pytest.mark.parametrize("strength", STRENGTHS)
def test_autoplay(both, strength):
    party = both.Party(both.generate(2), ["Aki", both.Computer("easy")])
    assert party.autoplay().over
    assert "</svg>" in party.autoplay(strength).to_svg()
