"""What the recorded views leave out: importing, labels, the clock, and refusals."""

import importlib
import math
import pickle
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import refused

import kumimoji as km
from kumimoji import view

AREA, VIEW = view.Area(-2, -2, 5, 5), view.View(40, 10, 20)
TAKING_A_NUMBER = [
    lambda n: view.largest_tile(n, 480),
    lambda n: view.fit(AREA, 640, n),
    lambda n: view.fit(AREA, 640, 480, least=n),
    lambda n: view.overflows(AREA, VIEW, n, 480),
    lambda n: view.zoom(VIEW, n, 0, 0),
    lambda n: view.pan(VIEW, 0, n),
    lambda n: view.pan((40, n, 0), 0, 0),
    lambda n: view.keep_in_reach(VIEW, AREA, n, 480),
    lambda n: view.square_under(VIEW, n, 0),
    lambda n: view.edge_pan(0, n, 640, 480),
    lambda n: view.turn_view(VIEW, 640, n),
]


def test_it_imports_and_its_records_pickle():
    assert importlib.import_module("kumimoji.view") is km.view
    model = view.board_model(km.Grid.decode("cat"))
    assert pickle.loads(pickle.dumps((AREA, model))) == (AREA, model)


@pytest.mark.parametrize("number", [math.nan, math.inf, -math.inf, 2e12])
@pytest.mark.parametrize("call", TAKING_A_NUMBER)
def test_a_wild_number_is_refused(call, number):
    with refused("out_of_range"):
        call(number)


@pytest.mark.parametrize(
    "call",
    [
        lambda: view.square_under((0, 0, 0), 1, 1),
        lambda: view.square_under((1e-300, 0, 0), 1, 1),
        lambda: view.zoom((-1, 0, 0), 2, 1, 1),
        lambda: view.fit((0, 0, 0, 5), 640, 480),
        lambda: view.fit(AREA, -1, 480),
    ],
)
def test_an_impossible_shape_is_refused(call):
    with refused("out_of_range"):
        call()


@given(st.integers(-99, 99), st.integers(-99, 99), st.integers(-9, 9))
def test_unturning_undoes_any_turn(row, col, turn):
    turned = view.turn_square(row, col, turn)
    assert turned == view.turn_square(row, col, turn % 4)
    assert view.unturn_square(*turned, turn) == (row, col)


def test_a_verdict_must_be_of_the_grid():
    with refused("bad_grid"):
        view.board_model(km.Grid.decode("cat"), km.judge(km.Grid.decode("dog")))


def test_the_pass_screen_steps_round_every_seat():
    party = km.Party(km.generate(1), ["Aki", "Ben", "Cy"])
    assert [view.pass_screen(party, steps) for steps in range(-1, 4)] == [2, 0, 1, 2, 0]


@pytest.mark.parametrize(
    ("ms", "text"), [(-5, "0:00"), (999.9, "0:00"), (65_000, "1:05"), (6_000_000, "100:00")]
)
def test_clock(ms, text):
    assert view.clock(ms) == text


def test_both_locales_have_the_same_labels_and_placeholders():
    english, japanese = (
        {name: set(re.findall(r"{\w+}", text)) for name, text in view.labels(locale).items()}
        for locale in ("en", "ja")
    )
    assert english == japanese
    assert view.labels("ja")["finished"] != view.labels()["finished"]


def test_an_override_changes_one_label_of_one_result():
    before = dict(view.labels())
    assert view.labels("en", {"left": "{count} to go"}) == {**before, "left": "{count} to go"}
    assert view.labels() == before


@pytest.mark.parametrize(
    ("overrides", "mention"), [({"lefty": "x"}, "lefty"), ({"left": "{total}"}, "total")]
)
def test_a_mistaken_override_is_named(overrides, mention):
    with pytest.raises(ValueError, match=mention):
        view.labels("en", overrides)


def test_fill_puts_values_in_as_they_are():
    assert view.fill("{a}{b} {a} {c} {", {"a": "{b}", "b": -3}) == "{b}-3 {b} {c} {"
    assert view.fill("{a}" * 500, {"a": "ねこ" * 50}) == "ねこ" * 25_000
