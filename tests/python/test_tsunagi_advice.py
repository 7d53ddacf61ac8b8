"""Advice and hints, checked against the answers; and the faults that stopped a player."""

import itertools
import random

import pytest
from numberlink import TWIST_SETS, Rules, random_board, random_stroke
from support import ROOT, refused

from kumimoji import Record, tsunagi

SELF_TOUCHING = ".....AB.C.D..D.E...B..CAE|wrap"


def follow(game):
    """Each piece of advice, with the game that it leads to."""
    for _ in range(4 * game.board.fill):
        if not (advice := game.advice()):
            assert game.solved
            return
        assert game.advice(locale="ja").sentence != advice.sentence
        for move in advice.moves:
            game = game.apply(move)
        yield advice, game
    raise AssertionError("the advice goes round in a circle")


def is_begun_well(path, answer):
    return path in (answer[: len(path)], answer[::-1][: len(path)])


@pytest.mark.parametrize("twists", TWIST_SETS)
def test_advice_is_right_and_finishes_the_board(twists):
    for seed in range(4):
        options = {"width": 7 + seed // 2 * 2} if seed else {}
        board = tsunagi.generate(seed, twists=twists, **options)
        answer = board.solve().lines.paths
        for advice, game in follow(board.start()):
            assert advice.reason not in ("wrong_line", "choice")
            assert advice.cells
            assert set(advice.cells) <= set(answer[advice.pair])
            assert all(map(is_begun_well, game.lines.paths, answer))


def test_the_only_way_is_told_from_the_end_that_is_forced():
    for seed in range(20):
        board = tsunagi.generate(seed, width=7)
        rules, game = Rules(board), board.start()
        for advice, after in follow(game):
            taken = {cell for path in game.lines.paths for cell in path}
            ways = [cells[-1] for cells, _ in rules.steps[advice.moves[0].args]]
            free = [at for at in {*ways} - taken if rules.owner.get(at, advice.pair) == advice.pair]
            assert (advice.reason == "only_way") == (len(free) == 1)
            game = after


@pytest.mark.parametrize("wasted", [3, 8])
def test_a_game_that_cannot_be_won_is_started_again(wasted):
    game = tsunagi.Board.decode("A.AB.BC.C|strokes5", 3).start()
    for _ in range(wasted):
        game = game.press(0, 0).drag_finger(0, 1).lift().undo()
    assert [advice.reason for advice, _ in follow(game)][:1] == ["no_strokes"]


def test_an_answer_with_empty_cells_is_drawn_but_not_played():
    board = tsunagi.Board.from_text("A.A\n...\nB.B")
    found = board.solve(rules="numberlink")
    assert board.to_text(found.answer) == found.lines.to_text()
    assert board.to_svg(found.answer) == found.lines.to_svg()
    for call in (lambda: board.start(answer=found.answer), lambda: board.to_text("A.A...B.B")):
        with refused("no_line"):
            call()


def test_hard_boards_need_the_harder_reasons():
    def reasons(mark):
        boards = [tsunagi.generate(seed, size=11, difficulty=mark) for seed in range(6)]
        return [advice.reason for board in boards for advice, _ in follow(board.start())]

    easy, hard = reasons(1), reasons(5)
    assert set(hard) >= {"only_way", "must_fill", "no_touching", "dead_end"}
    assert easy.count("dead_end") < hard.count("dead_end")


@pytest.mark.parametrize("seed", range(2 * len(TWIST_SETS)))
def test_a_wrong_line_is_pointed_out_first(seed):
    board = tsunagi.generate(seed, size=7, twists=TWIST_SETS[seed // 2])
    rng, game, answer = random.Random(seed), board.start(), board.solve().lines.paths
    for _ in range(6):
        first, *rest = random_stroke(rng, board, game.lines.paths)
        game = game.press(*first)
        for cell in rest:
            game = game.drag_finger(*cell)
        game = game.lift()
    for advice, after in follow(game):
        is_right = list(map(is_begun_well, game.lines.paths, answer))
        assert (advice.reason == "wrong_line") == (not all(is_right))
        assert all(is_right) or not is_right[advice.pair]
        game = after


@pytest.mark.parametrize("twists", TWIST_SETS)
def test_a_board_with_several_answers_is_finished_and_one_with_none_has_no_advice(twists):
    rng = random.Random(3)
    for board in [random_board(rng, 4 + ("hex" in twists), twists) for _ in range(100)]:
        if (status := board.solve().status) == "impossible":
            assert board.start().advice() is None
            continue
        reasons = {advice.reason for advice, _ in follow(board.start())}
        assert "wrong_line" not in reasons
        assert ("choice" in reasons) == (status == "multiple")


def test_a_hint_needs_no_answer():
    game = tsunagi.generate(5).start(hints=True)
    assert not game.hinted
    assert game.hint().hinted
    assert game.hint().undo().hinted
    assert not game.hint().restart().hinted
    assert tsunagi.Game.from_json(game.hint().to_json()).hinted
    for _ in range(game.board.pairs):
        game = game.hint()
    assert game.solved
    assert game.strokes == 0
    with refused("impossible"):
        tsunagi.Board.decode("ABBA", 2).start(hints=True).hint()


def test_an_answer_that_touches_itself_is_taken():
    board = tsunagi.Board.decode(SELF_TOUCHING, 5)
    found = board.solve()
    assert board.to_text(found.answer) == found.lines.to_text()
    assert board.to_svg(found.answer) == found.lines.to_svg()
    assert list(follow(board.start(answer=found.answer)))
    with refused("line_shape"):
        board.check(found.answer)


@pytest.mark.parametrize("twist", ["portals", "wrap"])
def test_a_finger_off_the_board_draws_every_line(twist):
    """The finger moves a cell at a time, and never jumps with the line."""
    strayed = 0
    for seed in range(12):
        board = tsunagi.generate(seed, size=7, twists=[twist])
        game, jumps = board.start(), set(map(frozenset, board.portals))
        for path in board.solve().lines.paths:
            game, (row, col) = game.press(*path[0]), path[0]
            steps = [step for step in itertools.pairwise(path) if {*step} not in jumps]
            for before, after in steps:
                if any(before in jump for jump in jumps):
                    continue  # the drag into the portal has gone one cell beyond it
                down, across = ((after[i] - before[i] + 1) % 7 - 1 for i in (0, 1))
                row, col = row + down, col + across
                strayed += not (0 <= row < 7 and 0 <= col < 7)
                game = game.drag_finger(row, col)
                row, col = (row % 7, col % 7) if twist == "wrap" else (row, col)
            game = game.lift()
        assert game.solved
    assert strayed


def test_starting_from_kept_lines_cancelling_and_the_counters():
    board = tsunagi.Board.decode("A.AB.BC.C|boom3|strokes5", 3)
    game = board.start(lines="*ww......")
    assert game.lines.joined == (True, False, False)
    assert (game.strokes, game.undos, game.strokes_left, game.next_explosion) == (0, 0, 5, 3)
    assert game.press(0, 0).drag_finger(1, 1).cancel() == game
    drawn = game.press(1, 0).drag_finger(1, 2).lift()
    assert (drawn.strokes_left, drawn.next_explosion) == (4, 2)
    assert drawn.refusal("cancel") == "no_stroke"
    assert board.start(lines="*ww*ww*ww").solved
    assert board.start(explosions="off").next_explosion is None
    with refused("bad_lines"):
        board.start(lines="*")


def test_a_stored_record_with_hints_and_a_cancelled_stroke_opens():
    record = Record.from_file(ROOT / "tests/fixtures/record-4.txt")
    assert record.start.hinted
    assert (record.position.lines.encode(), record.position.strokes) == ("*ww*ww...", 0)
