"""Every public call, found by introspection, survives bad arguments and being made wrongly."""

import contextlib
import gc
import inspect
import pickle
import sys
from itertools import cycle, islice

import pytest

import kumimoji as km
from kumimoji import nonogram, tsunagi, view

DEAL = km.generate(44, hand_size=3, level="hard")
GAME = DEAL.start().lay("now", 0, 0).draw()
PARTY = km.Party(km.generate(4), ["Aki", km.Computer("easy")])
CUSTOM = km.Lexicon(["äb", "bä"])
PUZZLE = nonogram.Puzzle.from_picture(["#.", "##"])
BOARD = tsunagi.Board.decode("A.AB.BC.C", 3)
VALUES = [DEAL, GAME, PARTY, CUSTOM, GAME.grid, GAME.verdict, GAME.settings, km.Computer()]
VALUES += [PUZZLE, PUZZLE.start(), BOARD, BOARD.lines(), BOARD.start()]
SEARCHES = [km.Solver("at"), PARTY.planner("easy")]
FOREIGN = km.Grid.from_text("ん", lexicon="japanese")

SCALARS = [None, True, -1, 2**31, -(2**31), 2**63 - 1, -(2**63), 10**30, 0.5, 1e308]
SCALARS += [float("nan"), float("inf"), "", "a\0b", "\ud800", "\U0010ffff", "%s%n", "a" * 500]
SCALARS += [b"\xff\xfe\0", b"\xc0\x80", object()]
BAD = [*SCALARS, *VALUES, *SEARCHES, FOREIGN, km.judge(FOREIGN), km.lexicon("japanese"), [], {}]
for scalar in SCALARS:
    BAD += [[scalar] * 3, [scalar] * 4, [[scalar] * 3], {scalar: scalar}, {"a": scalar}]

# Good values by parameter name, so that a bad argument is reached. Any other parameter takes 1.
GOOD = {
    **dict.fromkeys(["tiles", "word", "pattern", "bag", "text"], "at"),
    **dict.fromkeys(["row", "col", "at"], 0),
    **dict.fromkeys(["words", "picture"], ("at",)),
    **dict.fromkeys(["rows", "columns"], ((1,),)),
    "grid": GAME.grid,
    "deal": DEAL,
    "party": PARTY,
    "seats": ["a", "b"],
    "tile": "a",
    "area": (0, 0, 5, 5),
    "view": (32, 0, 0),
    "action": "fill",
    "direction": "across",
    "key": "up",
    "clue": [1],
    "cells": "??",
    "values": {},
    "code": "A.AB.BC.C",
    "size": 3,
    "name": "trade",
    "answer": "AAABBBCCC",
    "path": "missing",
}
CLEAN = (TypeError, ValueError)


def public_calls():
    for module in (km, view, nonogram, tsunagi):
        for name, member in vars(module).items():
            is_plain = isinstance(member, type) and issubclass(member, tuple | Exception)
            if callable(member) and not is_plain and not name.startswith("_"):
                yield pytest.param(member, id=f"{module.__name__}.{name}")
    for value in VALUES + SEARCHES:
        for name in dir(value):
            if not name.startswith("_") and name != "to_numpy" and callable(getattr(value, name)):
                yield pytest.param(getattr(value, name), id=f"{type(value).__name__}.{name}")


def survive(call, *args, **options):
    reads_a_file = call.__name__.endswith("from_file")
    with contextlib.suppress(*CLEAN, *[OSError] * reads_a_file):
        call(*args, **options)


def parameters_of(call):
    try:
        return list(inspect.signature(call).parameters.values())
    except ValueError:
        return [inspect.Parameter("only", inspect.Parameter.POSITIONAL_ONLY)]


@pytest.mark.parametrize("call", list(public_calls()))
def test_bad_arguments_raise_only_type_and_value_errors(call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    parameters = parameters_of(call)
    good = [GOOD.get(each.name, 1) for each in parameters if each.default is each.empty]
    for index, parameter in enumerate(parameters):
        for bad in BAD:
            if parameter.kind is parameter.KEYWORD_ONLY:
                survive(call, *good, **{parameter.name: bad})
            else:
                survive(call, *[*good, 0, 0, 0][:index], bad, *good[index + 1 :])
    for name in ("unknown", "a\0b", "\ud800"):
        with pytest.raises(CLEAN):
            call(*good, **{name: 1})


@pytest.mark.parametrize("value", VALUES + SEARCHES, ids=lambda value: type(value).__name__)
def test_a_class_cannot_be_used_on_what_it_did_not_make(value):
    kind = type(value)
    with pytest.raises(TypeError):
        object.__new__(kind)
    with pytest.raises(TypeError):
        type("Subclass", (kind,), {})
    with contextlib.suppress(TypeError):
        assert kind.__new__(kind) == kind()
    stranger = GAME if value is BOARD else BOARD
    with pytest.raises(TypeError):
        value.__class__ = type(stranger)
    for member in vars(kind).values():
        if inspect.isgetsetdescriptor(member) or type(member) is type(str.upper):
            with pytest.raises(TypeError):
                member.__get__(stranger)


def test_operators_take_any_operand():
    for bad in BAD:
        assert bad not in GAME.grid
        assert bad not in CUSTOM
        assert all((value == bad) is (value is bad) for value in VALUES)


@pytest.mark.parametrize("value", VALUES, ids=lambda value: type(value).__name__)
def test_a_forged_pickle_is_checked(value):
    function, args = value.__reduce__()

    class Forged:
        def __reduce__(self):
            return function, forged

    for index in range(len(args)):
        for bad in SCALARS[:-1]:
            forged = (*args[:index], bad, *args[index + 1 :])
            with contextlib.suppress(*CLEAN, AttributeError):
                assert type(pickle.loads(pickle.dumps(Forged()))) is type(value)


def test_a_million_calls_leave_memory_and_reference_counts_flat():
    word, cells, save = "".join(["n", "ow"]), [(0, 0, "ä")], GAME.to_json()
    calls = [
        lambda: GAME.place(0, 0, -1).hand,
        lambda: GAME.place(0, 0, 0),
        lambda: GAME.place(word, 0, 0),
        lambda: GAME.refusal("lay", word, 9, 9),
        lambda: GAME.verdict.resolved.cells(),
        lambda: km.Grid(cells, lexicon=CUSTOM).lexicon.mix,
        lambda: km.Grid([*cells, word], lexicon=CUSTOM),
        lambda: km.Settings(lexicon=CUSTOM, level=word),
        lambda: km.Settings(unknown=word),
        lambda: km.Game.from_json(save[:40]),
        lambda: CUSTOM.match("\ud800"),
        lambda: PARTY.players,
        lambda: view.fill("{a}", {"a": word}),
        lambda: nonogram.solve_line([1, word], "??"),
        lambda: BOARD.check("AAABBBCCC").paths,
        lambda: BOARD.check(word),
    ]
    watched = [word, cells, cells[0], save, CUSTOM, GAME, km.Game, km.Grid, km.Cell, km.IllegalMove]

    def after(count):
        for call in islice(cycle(calls), count):
            try:  # noqa: SIM105 (suppress would double the time)
                call()
            except CLEAN:
                pass
        gc.collect()
        return sys.getallocatedblocks(), [sys.getrefcount(each) for each in watched]

    blocks, counts = after(10_000)
    later_blocks, later_counts = after(1_000_000)
    assert later_counts == counts
    assert later_blocks - blocks < 1000
