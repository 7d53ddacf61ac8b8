"""Every recorded view and face. The pass screen is checked with the recorded parties."""

import pytest
from recorded import READABLE, cases, cells, square

import kumimoji as km
from kumimoji import view

FUNCTIONS = {
    "tableArea": lambda table, extra: view.table_area(grid_of(table), list(map(square, extra))),
    "fittedMost": view.largest_tile,
    "fitView": lambda area, width, height, *least: view.fit(
        area, width, height, **({"least": least[0]} if least else {})
    ),
    "overflows": view.overflows,
    "zoomView": view.zoom,
    "panView": view.pan,
    "keepInReach": view.keep_in_reach,
    "squareUnder": view.square_under,
    "edgePan": view.edge_pan,
    "nextTurn": view.next_turn,
    "turnPlace": view.turn_square,
    "unturnPlace": view.unturn_square,
    "turnArea": view.turn_area,
    "turnView": view.turn_view,
    "typingWay": lambda across, turn: view.typing_way("across" if across else "down", turn),
    "arrowStep": view.arrow_step,
}


def grid_of(table, language=None):
    language = language or ("english" if table.isascii() else "japanese")
    return km.Grid(cells(table), lexicon=language)


def argument(given):
    if not isinstance(given, dict):
        return given
    return view.View(**given) if "tile" in given else view.Area(**given)


def assert_board_model(out, table, language, judged):
    grid = grid_of(table, language)
    model = view.board_model(grid, km.judge(grid) if judged else None)
    squares = [False] * (out["rows"] * out["cols"])
    for where, code, *shown in out["filled"]:
        row, col = square(where)
        at = (row - out["top"]) * out["cols"] + col - out["left"]
        squares[at] = (row, col, READABLE[code], *shown)
    assert model == (out["top"], out["left"], out["rows"], out["cols"], tuple(squares))


@cases("view")
def test_view(case):
    if case["fn"] == "boardModel":
        assert_board_model(case["out"], *case["args"])
        return
    result = FUNCTIONS[case["fn"]](*map(argument, case["args"]))
    plain = result._asdict() if isinstance(result, tuple) else result
    assert plain == pytest.approx(case["out"], abs=1e-9)


@cases("tiles", "face")
def test_face(case):
    face = view.face(READABLE[case["tile"]], lexicon=case["language"])._asdict()
    names = case.keys() & face.keys()
    assert {name: face[name] for name in names} == {name: case[name] for name in names}
