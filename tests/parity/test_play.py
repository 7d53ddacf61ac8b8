"""Python and Lua give the same result for the same call. The bridge does the comparing."""

# ruff: noqa: PT017 (a call here may succeed or be refused, so pytest.raises does not fit)

from collections import Counter
from random import Random

import pytest
from parity.bridge import Bridge, Position
from support import random_move, random_options, refused

import kumimoji as km


def look_at(both, game, rng):
    """Calls everything on a game and its grid that is neither a field nor a move."""
    grid, lexicon, diagonals = game.grid, game.lexicon, rng.random() < 0.5
    elapsed = rng.randrange(10**7) / 4
    saved = game.to_json(elapsed_ms=elapsed)
    assert both.Game.from_json(saved).progress == game.progress
    assert abs(both.saved_elapsed(saved) - elapsed) <= 0.5
    assert str(game) == game.to_text()
    assert str(both.Grid.from_text(str(grid), lexicon=lexicon)) == grid.to_text()
    assert len(both.Grid.decode(grid.encode(), lexicon=lexicon)) == len(grid)
    assert both.Grid(grid.cells(), lexicon=lexicon).at(0, 0) == grid.at(0, 0)
    assert sum(map(len, grid.groups(diagonals=diagonals))) == len(grid)
    words = {run.word for run in grid.runs(diagonals=diagonals)}
    assert set(both.judge(grid, diagonals=diagonals).not_words) <= words
    assert all(map(lexicon.contains, game.words_in_hand()))


def test_random_moves_legal_and_not(both):
    played, codes = Counter(), Counter()
    for seed in range(24):
        rng = Random(seed)
        game = both.generate(rng.getrandbits(32), **random_options(rng)).start()
        for step in range(60):
            name, args = random_move(rng, game._python, Position)
            code = game.refusal(name, *args)
            assert game.can(name, *args) == (code is None)
            try:
                game = game.apply(name, *args) if step % 2 else getattr(game, name)(*args)
                played[name] += 1
            except km.KumimojiError as error:
                assert error.code == code
                codes[code] += 1
            if step % 15 == 14:
                look_at(both, game, rng)
    # Random play seldom empties the hand soundly; the next test draws.
    assert played.keys() >= set(km.moves) - {"draw"}
    assert len(codes) >= 8


def test_a_game_to_its_finish(both):
    game = both.generate(44, hand_size=3, level="hard").start().lay("now", 0, 0, direction="down")
    game = game.draw().place(Position(0), -1, 0).draw().place(Position(0), 3, 0)
    assert game.finished
    assert game.refusal("draw") == "bag"


@pytest.mark.parametrize("seed", range(6))
def test_answers(both, seed):
    options = random_options(Random(seed))
    deal = both.generate(seed, **options)
    own = both.Deal(deal.bag, **options)
    assert own.check(deal.solution).encode() == deal.solution.encode()
    assert own.start(deal.start().progress).seed is None
    with refused("wrong_tiles"):
        deal.check(both.Grid(deal.solution.cells()[1:], lexicon=deal.lexicon))


def test_plain_functions(both):
    assert both.daily_seed("2028-02-29") == 20280229
    assert both.points(40, 0.5) == 800
    assert len(both.lexicon("japanese")) > len(both.lexicon())
    assert both.Settings(hand_size=11).tiles == 50


@pytest.mark.parametrize(
    "call",
    [
        lambda km: km.generate("44"),
        lambda km: km.generate(4.5),
        lambda km: km.generate(-1),
        lambda km: km.generate(1, hand_sise=7),
        lambda km: km.generate(1, level="expert"),
        lambda km: km.generate(1, diagonals=1),
        lambda km: km.Deal("abc7"),
        lambda km: km.Grid.decode("c!t"),
        lambda km: km.Game.from_json("{"),
        lambda km: km.daily_seed("2026-13-01"),
        lambda km: km.judge(km.Settings()),
    ],
)
def test_bad_calls_fail_alike(both, call):
    with pytest.raises((TypeError, ValueError)):
        call(both)


def test_the_bridge_notices_a_difference():
    bridge = Bridge()
    game = bridge.module.Deal("abc", hand_size=3).start()
    with pytest.raises(AssertionError, match="in Python but"):
        game.place(1, 0, 0)  # Unmarked, this is the second tile in Python and the first in Lua.
    bridge.close()
