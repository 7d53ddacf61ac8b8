"""Parties and computers give the same results in Python and in Lua."""

# ruff: noqa: PT017 (a call here may succeed or be refused, so pytest.raises does not fit)

from random import Random

import pytest
from parity.bridge import Position
from support import random_options, random_party_move, random_table

import kumimoji as km


def test_random_parties(both):
    seen = set()
    for seed in range(8):
        rng = Random(seed)
        options, seats = random_table(rng)
        seats = [both.Computer() if seat is None else seat for seat in seats]
        party = both.Party(both.generate(seed, **options), seats, hints=seed % 2 == 0)
        for step in range(40):
            if step % 4 == 3 and not party.over:
                assert party.plan_turn()[-1].party.turns == party.turns + 1
                party = party.computer_turn("classic")
            name, args = random_party_move(rng, party._python, Position, both.Computer)
            code = party.refusal(name, *args)
            assert party.can(name, *args) == (code is None)
            seen.add(code or name)
            try:
                party = party.apply(name, *args) if step % 2 else getattr(party, name)(*args)
            except km.KumimojiError as error:
                assert error.code == code
        assert str(both.Party.from_json(party.to_json())) == party.to_text()
        assert party.to_text(locale="ja") != str(party)
    assert seen >= {"end_turn", "resign", "join", "leave", "trade", "over", "too_early"}


@pytest.mark.parametrize("seed", range(4))
def test_hints_and_autoplay(both, seed):
    game = both.generate(seed, **random_options(Random(seed))).start()
    hint = game.hint("classic")
    assert hint or not (game.can_spell or game.can("trade", Position(0)))
    after = hint.game if hint else game
    assert after.autoplay("classic").progress == game.autoplay("classic").progress
    assert game.autoplay("classic").hint("classic") is None


def test_settings_for_seats(both):
    settings = both.Settings(hand_size=3)
    assert settings.max_seats == 0
    assert settings.for_seats(8).max_seats == 8
