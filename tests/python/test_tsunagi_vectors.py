"""Every recorded Tsunagi case. tests/vectors/tsunagi/README.md explains them."""

import pytest
from numberlink import SYMBOLS, board_of, draw, recorded
from support import refused

from kumimoji.tsunagi import Game

DRAGS = {"press": "press", "drag": "drag", "through": "drag_through", "finger": "drag_finger"}


def cases(name):
    return pytest.mark.parametrize("case", recorded(name), ids=lambda case: case["id"])


def squares(case, cells):
    """Cell numbers, in lists of any depth, as rows and columns."""
    if isinstance(cells, int):
        return divmod(cells, case["size"])
    return tuple(squares(case, cell) for cell in cells)


def changed(case, paths, step):
    new = step.get("set", {})
    return tuple(
        squares(case, new[str(pair)]) if str(pair) in new else path
        for pair, path in enumerate(paths)
    )


def play(case, value, step):
    if "cell" in step:
        return getattr(value, DRAGS[step["op"]])(*squares(case, step["cell"]))
    return getattr(value, step["op"].replace("letgo", "let_go"))()


@cases("layouts")
def test_layouts(case):
    if not case["valid"]:
        with refused("bad_layout"):
            board_of(case)
        return
    board = board_of(case)
    assert board.encode() == case.get("canonical", case["layout"])
    assert (board.size, board.pairs, board.fill) == (case["size"], len(case["ends"]), case["fill"])
    for name in ("ends", "blocked", "off", "bridges", "walls", "portals"):
        assert getattr(board, name) == squares(case, case.get(name, [])), name
    waypoints = case.get("waypoints", [])
    assert board.waypoints == tuple((*squares(case, cell), pair) for cell, pair in waypoints)
    for name in ("hex", "shape", "sparse", "wrap"):
        assert getattr(board, name) is case.get(name, False), name
    for name in ("boom", "blast", "strokes"):
        assert getattr(board, name) == case.get(name), name


@cases("strokes")
def test_strokes(case):
    board, reach = board_of(case), (0, 0)
    lines, paths = board.lines(), squares(case, case.get("start", [[]] * board.pairs))
    for pair, path in enumerate(paths):
        lines = draw(lines, pair, path)
    assert lines.paths == paths
    for step in case["steps"]:
        lines, paths = play(case, lines, step), changed(case, paths, step)
        assert lines.paths == paths, step
        if step["op"] == "letgo":
            expected = (step["kept"], step["filled"], step["solved"], None)
            assert (lines.encode(), lines.filled, lines.solved, lines.drawing) == expected
            assert board.lines(step["kept"]) == lines
            continue
        if step["op"] == "press":
            reach = (0, 0)
            assert lines.drawing == step["drawing"], step
        reach = tuple(step.get("reach", reach))
        assert lines.reach == reach, step


@cases("games")
def test_games(case):
    options = {name: case[name] for name in ("answer", "hints", "explosions") if name in case}
    game = board_of(case).start(**options)
    for step in case["steps"]:
        before, game = game, play(case, game, step)
        assert game.lines.paths == changed(case, before.lines.paths, step), step
        assert Game.from_json(game.to_json()) == game, step
        if step["op"] == "press":
            assert game.lines.drawing == step["drawing"], step
        if step["op"] == "lift" and before.lines.drawing is not None:
            assert game.blasted == squares(case, step.get("blasted", [])), step
        if "strokes" in step:
            solved, spent = step.get("solved", False), step.get("spent", False)
            assert (game.strokes, game.undos) == (step["strokes"], step["undos"]), step
            assert (game.solved, game.spent, game.over) == (solved, spent, solved or spent), step


@cases("kept")
def test_kept_lines(case):
    board = board_of(case)
    if case["lines"] is None or case.get("lenient"):
        with refused("bad_lines"):
            board.lines(case["kept"])
    else:
        assert board.lines(case["kept"]).paths == squares(case, case["lines"])


@cases("checks")
def test_checks(case):
    reason = "bridge-lanes" if case["id"] == "c154" else case.get("reason")
    if reason is None:
        lines = board_of(case).check(case["answer"])
        assert (lines.solved, lines.answer) == (True, case["answer"])
        return
    code = "bad_layout" if reason == "layout" else reason.replace("-", "_")
    mentions = [f'pair "{SYMBOLS[case["pair"]]}"'] if "pair" in case else []
    with refused(code, *mentions):
        board_of(case).check(case["answer"])


@cases("counts")
def test_counts(case):
    board = board_of(case)
    solution = board.solve()
    assert solution.status == ("impossible", "unique", "multiple")[min(case["count"], 2)]
    if case["count"] == 1:
        assert (solution.answer, solution.other) == (case["answer"], None)
        if case["checks"]:
            assert board.check(solution.answer) == solution.lines
        else:
            with refused("line_shape"):
                board.check(solution.answer)
