"""Each refusal has its code and class, and a message that names the cause and the place."""

import pickle

import pytest
from support import refused

import kumimoji as km

# The hand is s, q, * and x; CAT lies across row 4 from column 7; two tiles are left.
GAME = km.Deal("catsq*xeo").start().lay("cat", 4, 7)
SMALL = km.Deal("catso", hand_size=3, level="hard")

MOVES = [
    ("no_such_tile", ("place", 17, 0, 0), ["17"]),
    ("no_such_tile", ("place", -1, 0, 0), ["-1"]),
    ("occupied", ("place", 0, 4, 8), ["4", "8"]),
    ("occupied", ("lay", "sq", 4, 8), ["4", "8"]),
    ("empty_square", ("lift", 12, -34), ["12", "-34"]),
    ("empty_square", ("swap", 0, 12, -34), ["12", "-34"]),
    ("empty_square", ("move", 12, -34, 0, 0), ["12", "-34"]),
    ("too_wide", ("place", 0, 4, 67), ["60"]),
    ("too_wide", ("move", 4, 7, -56, 7), ["60"]),
    ("not_wild", ("assign", 1, "e"), ["1"]),
    ("not_wild", ("assign_at", 4, 9, "e"), ["4", "9"]),
    ("missing_tiles", ("spell", "sz"), ["z"]),
    ("missing_tiles", ("lay", "zz", 0, 0), ["z"]),
    ("nothing_to_lay", ("lay", "cat", 4, 7), []),
    ("hand_not_empty", ("draw",), ["hand"]),
    ("bag", ("trade", 0), ["2"]),
    ("bad_tile", ("assign", 2, "7"), ["7"]),
    ("bad_grid", ("arrange", "c!t"), ["!"]),
    ("out_of_range", ("place", 0, 1_000_001, 0), ["row", "1000000"]),
    ("out_of_range", ("place", 0, 0, 2**32 + 10), []),
    ("out_of_range", ("place", 0, -(10**30), 0), []),
]


@pytest.mark.parametrize(("code", "move", "mentions"), MOVES, ids=str)
def test_refused_move(code, move, mentions):
    before = GAME.to_json()
    with refused(code, *mentions):
        getattr(GAME, move[0])(*move[1:])
    assert (GAME.can(*move), GAME.refusal(*move)) == (False, code)
    assert GAME.to_json() == before


CALLS = [
    ("not_sound", lambda: SMALL.start().lay("cta", 0, 0).draw(), []),
    ("bag", lambda: km.Deal("cat", hand_size=3).start().lay("cat", 0, 0).draw(), []),
    ("bag_size", lambda: km.Deal("cats", hand_size=3).check("cats"), ["4", "5"]),
    ("wild_count", lambda: km.Deal("cats*", hand_size=3).check("cats"), ["1"]),
    ("tile_set", lambda: km.Deal("zzzzz", hand_size=3).check("zzzzz"), ["z"]),
    ("not_a_grid", lambda: SMALL.check("co!ts"), ["!"]),
    ("wrong_tiles", lambda: SMALL.check("coat"), []),
    ("apart", lambda: SMALL.check("cats//7o"), ["2", "7"]),
    ("not_a_word", lambda: SMALL.check("catso"), ["catso"]),
    ("bad_tile", lambda: km.Deal("abcdef7"), ["7"]),
    ("bad_grid", lambda: km.Grid.decode("cat/2o/2!"), ["!"]),
    ("bad_progress", lambda: SMALL.start("3::caz:"), []),
    ("bad_date", lambda: km.daily_seed("2026-02-30"), ["2026-02-30"]),
    ("bad_date", lambda: km.daily_seed("1/2/2026"), ["YYYY-MM-DD"]),
    ("bad_settings", lambda: km.Settings(lexicon="japanese", double_set=True), ["double"]),
    ("out_of_range", lambda: km.generate(2**32), ["4294967295"]),
    ("too_large", lambda: km.Deal("a" * 289), ["288"]),
    ("too_large", lambda: km.Grid([(0, 0, "a"), (0, 60, "b")]), ["60"]),
    ("too_large", lambda: km.Game.from_json(" " * (km.limits["text"] + 1)), [km.limits["text"]]),
]


@pytest.mark.parametrize(("code", "call", "mentions"), CALLS, ids=[row[0] for row in CALLS])
def test_refused_call(code, call, mentions):
    with refused(code, *mentions):
        call()


def test_limits_themselves_are_allowed():
    assert len(km.Deal("a" * 288).bag) == 288
    assert GAME.place(0, 4, 66).grid.bounds == (4, 7, 4, 66)
    far = GAME.lift_all().place(0, 1_000_000, -1_000_000)
    assert km.Game.from_json(far.to_json()) == far


WRONG_TYPES = [
    ("seed", lambda: km.generate("44")),
    ("seed", lambda: km.generate(4.5)),
    ("seed", lambda: km.generate()),
    ("hand_sise", lambda: km.generate(1, hand_sise=7)),
    ("level", lambda: km.Settings(level=2)),
    ("diagonals", lambda: km.Settings(diagonals="no")),
    ("lexicon", lambda: km.Grid(lexicon=5)),
    ("bag", lambda: km.Deal(5)),
    ("bag", lambda: km.Deal(["a", 5])),
    ("cell", lambda: km.Grid([(0, 0)])),
    ("grid", lambda: km.judge(GAME)),
    ("answer", lambda: SMALL.check(5)),
    ("row", lambda: GAME.place(0, "1", 2)),
    ("col", lambda: GAME.place(0, 1)),
    ("row", lambda: GAME.can("place", 0, None, 2)),
    ("draw", lambda: GAME.draw(1)),
    ("text", lambda: km.Game.from_json({})),
]


@pytest.mark.parametrize(("name", "call"), WRONG_TYPES, ids=[row[0] for row in WRONG_TYPES])
def test_wrong_type_names_the_argument(name, call):
    with pytest.raises(TypeError, match=name):
        call()


CHOICES = [
    ("medium", lambda: km.Settings(level="expert")),
    ("full", lambda: km.Settings(length="long")),
    ("11", lambda: km.Settings(hand_size=8)),
    ("japanese", lambda: km.lexicon("french")),
    ("across", lambda: GAME.lay("sq", 0, 0, "up")),
    ("place", lambda: GAME.can("jump")),
    ("en", lambda: GAME.to_text(locale="xx")),
]


@pytest.mark.parametrize(("offered", "call"), CHOICES, ids=[row[0] for row in CHOICES])
def test_unknown_choice_lists_the_known_ones(offered, call):
    with pytest.raises(ValueError, match=offered) as caught:
        call()
    assert type(caught.value) is ValueError


def test_error_classes():
    assert issubclass(km.KumimojiError, ValueError)
    classes = {getattr(km, name) for name in km.error_codes.values()}
    assert classes == set(km.KumimojiError.__subclasses__())


def test_errors_cross_process_boundaries():
    with pytest.raises(km.IllegalMove) as caught:
        GAME.draw()
    error, copied = caught.value, pickle.loads(pickle.dumps(caught.value))
    assert (type(copied), copied.code, str(copied)) == (type(error), error.code, str(error))


def test_an_error_in_the_callers_iterable_is_passed_on():
    with pytest.raises(ZeroDivisionError):
        km.Deal("a" * (1 // count) for count in (1, 0))


def test_messages_show_kana_and_not_their_codes():
    with refused("missing_tiles", "ぬ"):
        km.Deal("ねこあ", hand_size=3, lexicon="japanese").start().spell("\ue016\ue016")
