"""Playing a nonogram: moves against a plain model, hints and saves."""

import json
import operator
import random

import pytest
from pictures import clues_of, columns_of, forced
from support import refused

import kumimoji as km
from kumimoji.nonogram import Game, Puzzle, generate

START = Puzzle.from_picture(["###.#", "#....", "....."]).start()
STATES = {"fill": "#", "mark": ".", "clear": "?"}


def dragged(cells, action, path):
    """The cells after a drag along `path`."""
    after, first = [list(row) for row in cells], cells[path[0][0]][path[0][1]]
    for row, col in path:
        if action == "clear" and first in ("?", cells[row][col]):
            after[row][col] = "?"
        elif cells[row][col] == "?":
            after[row][col] = STATES[action]
    return tuple(map("".join, after))


def between(start, end):
    return range(start, end + 1) if start <= end else range(start, end - 1, -1)


@pytest.mark.parametrize(("width", "height"), [(5, 5), (7, 6), (128, 5), (5, 70)])
def test_drags_follow_a_plain_model(width, height):
    rng, puzzle = random.Random(width), generate(1, width=width, height=height)
    game, answer = puzzle.start(), puzzle.deduce().cells
    for _ in range(200):
        action, row, col = rng.choice(list(STATES)), rng.randrange(height), rng.randrange(width)
        end = rng.choice([(row, rng.randrange(width)), (rng.randrange(height), col)])
        path = [(r, c) for r in between(row, end[0]) for c in between(col, end[1])]
        before, game = game, game.drag(action, row, col, *end)
        assert game.cells == dragged(before.cells, action, path)
        wrong = [before.cells[r][c] + game.cells[r][c] + answer[r][c] for r, c in path]
        assert game.mistakes == before.mistakes + wrong.count("?#.")
        rows, columns = clues_of([line.replace("?", ".") for line in game.cells])
        assert game.rows_met == tuple(map(operator.eq, rows, puzzle.rows))
        assert game.columns_met == tuple(map(operator.eq, columns, puzzle.columns))
        assert Game.from_json(game.to_json()) == game


def test_single_moves_leave_the_old_game_alone():
    game = START.fill(0, 0).mark(0, 3)
    assert game.cells == ("#??.?", "?????", "?????")
    assert START.cells == ("?????",) * 3
    assert {game.clear(0, 0).clear(0, 3)} == {START}
    assert game.mark(0, 0).fill(0, 3).cells[0] == ".??#?"


def test_a_mistake_is_counted_and_never_punished():
    game = START.fill(2, 2).fill(2, 2).mark(0, 0)
    assert (game.mistakes, game.cells[2]) == (1, "??#??")
    game = game.clear(0, 0).drag("fill", 0, 0, 0, 2).fill(0, 4).fill(1, 0)
    assert not game.solved
    assert (game.clear(2, 2).solved, game.clear(2, 2).mistakes) == (True, 1)


def test_any_answer_that_meets_the_clues_solves():
    game = Puzzle.from_text("2x2:1/1/1/1").start()
    assert game.hint() is None
    for ended in (game.fill(0, 0).fill(1, 1), game.fill(0, 1).fill(1, 0)):
        assert (ended.solved, ended.mistakes) == (True, 0)


def test_mistakes_are_known_where_only_search_finds_the_answer():
    puzzle = Puzzle.from_text("4x4:2/1/2/1/1.1/2/1/1")
    game = puzzle.start()
    for row in range(4):
        game = game.drag("fill", row, 0, row, 3)
    assert game.mistakes == "".join(puzzle.solve().picture).count(".")


def test_a_game_starts_with_its_givens():
    game = Puzzle.from_text("2x2:1/1/1/1,Ad").start()
    assert game.cells == ("#?", "??")
    assert Game.from_json(game.to_json()) == game


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_hints_are_forced_by_their_line_and_finish_the_game(difficulty):
    puzzle = generate(2, width=10, height=8, difficulty=difficulty)
    game = puzzle.start()
    while hint := game.hint():
        row, col = hint.row, hint.col
        assert game.cells[row][col] == "?"
        if hint.line == "row":
            cell = forced(puzzle.rows[row], game.cells[row])[col]
        else:
            cell = forced(puzzle.columns[col], columns_of(game.cells)[col])[row]
        assert cell == ".#"[hint.filled]
        game = (game.fill if hint.filled else game.mark)(row, col)
    assert (game.solved, game.mistakes) == (True, 0)


def test_hints_are_not_misled_by_wrong_cells():
    puzzle = generate(3, width=8)
    game, answer = puzzle.start(), puzzle.deduce().cells
    for row in range(8):
        game = game.drag(("fill", "mark")[row % 2], row, 0, row, 7)
    for _ in range(64):
        if hint := game.hint():
            assert answer[hint.row][hint.col] == ".#"[hint.filled]
            game = (game.fill if hint.filled else game.mark)(hint.row, hint.col)
    assert game.solved


def test_refused_moves():
    for cell in [(-1, 0), (0, -1), (3, 0), (0, 5)]:
        for move in (START.fill, START.mark, START.clear):
            with refused("off_board", *cell):
                move(*cell)
    with refused("off_board"):
        START.drag("fill", 0, 0, 0, 5)
    with refused("not_a_line"):
        START.drag("fill", 0, 0, 1, 1)
    with pytest.raises(ValueError, match="mark"):
        START.drag("paint", 0, 0, 0, 1)


def test_the_save():
    game = START.fill(2, 0).mark(0, 3)
    save = json.loads(game.to_json())
    assert list(save) == ["format", "game", "generator", "puzzle", "cells", "mistakes"]
    assert (save["game"], save["cells"], save["mistakes"]) == ("nonogram", list(game.cells), 1)
    assert Puzzle.from_text(save["puzzle"]) == game.puzzle
    assert Game.from_json(json.dumps(save, sort_keys=True)) == game


@pytest.mark.parametrize(
    "change",
    [
        {"format": 2},
        {"game": "kumimoji"},
        {"puzzle": "5x3:1"},
        {"puzzle": None},
        {"cells": ["?????"] * 2},
        {"cells": ["?????"] * 200},
        {"cells": ["????"] * 3},
        {"cells": ["????!"] * 3},
        {"cells": [1, 2, 3]},
        {"mistakes": -1},
        {"mistakes": "none"},
    ],
    ids=lambda change: str(change)[:30],
)
def test_a_damaged_save_is_refused(change):
    with pytest.raises(km.FormatError):
        Game.from_json(json.dumps(json.loads(START.to_json()) | change))


def test_a_given_cell_cannot_be_changed():
    game = Puzzle.from_text("2x2:1/1/1/1,Ad").start()
    assert game.cells == ("#?", "??")
    assert game.clear(0, 0) == game.mark(0, 0) == game.drag("clear", 0, 0, 0, 1) == game
    assert not game.clear(0, 0).fill(0, 1).fill(1, 0).solved
    with refused("bad_save", "cells", "given"):
        Game.from_json(game.to_json().replace("#?", "??"))
