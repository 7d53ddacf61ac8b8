"""Record: undo and redo, its text, and long histories."""

import gc
import pickle
import random

import pytest
from support import random_move, random_options, refused

import kumimoji as km


def snow():
    record = km.Record(km.generate(44, hand_size=3, level="hard").start())
    return record.apply("lay", "now", 0, 0).apply("draw").apply("place", 0, 0, -1)


@pytest.mark.parametrize("seed", range(12))
def test_undo_and_redo_pass_through_every_position(seed):
    rng = random.Random(seed)
    positions = [km.generate(seed, **random_options(rng)).start()]
    record = km.Record(positions[0])
    while len(record) < 150:
        move = km.Move(*random_move(rng, record.position))
        if record.can(move):
            record = record.apply(move)
            positions.append(positions[-1].apply(move))
    assert record.positions() == tuple(positions)
    assert km.Record.from_text(record.to_text()).positions() == tuple(positions)
    walked = record
    for position in reversed(positions[:-1]):
        walked = walked.undo()
        assert walked.position == position
    while walked.can_redo:
        walked = walked.redo()
    assert (walked, walked.position) == (record, record.position)


def test_a_move_forgets_what_was_undone():
    record = snow().undo().apply("sort")
    with refused("nothing_to_redo"):
        record.redo()
    with refused("nothing_to_undo"):
        km.Record(record.start).undo()
    assert [move.name for move in record.moves] == ["lay", "draw", "sort"]


def test_arrange_keeps_its_corner():
    grid = km.Grid([(-3, 5, "n"), (-3, 6, "o")])
    record = km.Record(snow().start).apply("arrange", grid)
    assert record.to_text().endswith("arrange no -3 5\n")
    assert km.Record.from_text(record.to_text()).moves == (km.Move("arrange", (grid,)),)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_as_people_save_it(encoding):
    moves = "\n# the opening\n\n  LAY Now 0 0 ACROSS  # good\nDraw\nplace\t0 0 -1"
    text = ("# my game\n" + snow().start.to_json() + moves).replace("\n", "\r\n")
    assert km.Record.from_text(text.encode(encoding)) == snow()


@pytest.mark.parametrize("line", ["lift 9 9", "fly", "lift 0", "sort 1", "resign", "lift 0 1e9"])
def test_a_bad_line_is_named(line):
    text = snow().to_text()
    with refused("bad_record", f"line {len(text.splitlines()) + 1}:"):
        km.Record.from_text(text + line)


@pytest.mark.parametrize("line", ["@1 0 drops", "@9 1 drops", "@4", "@1 1 waits", "@-1"])
def test_a_races_time_must_add_up(line):
    race = km.Race(km.Deal("cat dog se", hand_size=3), ["Aki", "Ben"])
    with refused("bad_record"):
        km.Record.from_text(km.Record(race).begin(0, "lay", "cat", 0, 0).to_text() + line)


def test_large_numbers_are_exact_or_refused():
    record = km.Record(km.Race(km.generate(1), ["Aki"])).advance(km.limits["ticks"])
    assert km.Record.from_text(record.to_text()).position == record.position
    with refused("out_of_range", str(2**40)):
        snow().start.write_move("lift", 2**40, 0)
    with refused("bad_move"):
        snow().start.read_move(f"lift {2**40} 0")


@pytest.mark.parametrize("strength", ["easy", "classic", "expert"])
def test_computers_are_recorded_move_for_move(strength):
    game = km.generate(8).start()
    party = km.Party(km.generate(8), ["a", km.Computer("easy")])
    race = km.Race(km.generate(8, length="full"), [km.Computer(strength)] * 4)
    for record, position in [
        (km.Record(game).autoplay(strength), game.autoplay(strength)),
        (km.Record(party).autoplay(strength), party.autoplay(strength)),
        (km.Record(party).computer_turn(strength), party.computer_turn(strength)),
        (km.Record(race).advance(5000), race.advance(5000)),
    ]:
        assert record.position == position == km.Record.from_text(record.to_text()).position
    for step in party.plan_turn(strength):
        party = party.apply(step.moves[0].name, *step.moves[0].args)
        assert party == step.party


def test_a_nonogram_hint_lists_its_move():
    game = km.nonogram.generate(1, width=5).start()
    hint = game.hint()
    assert hint.moves == (km.Move("fill" if hint.filled else "mark", (hint.row, hint.col)),)


def test_idle_ticks_add_no_lines():
    record = start = km.Record(km.Race(km.generate(1), ["a", km.Computer("easy", pace=9)]))
    for _ in range(200):
        record = record.advance(1)
    assert record == start.advance(200)
    assert km.Record.from_text(record.to_text()).position == record.position


def test_a_record_keeps_its_word_list():
    words = ["чай", "ча", "ай"]
    record = km.Record(km.Deal("чай", lexicon=km.Lexicon(words), hand_size=3).start())
    record = record.apply("lay", "чай", 0, 0)
    gc.collect()
    assert pickle.loads(pickle.dumps(record)).position.finished
    with refused("wrong_lexicon"):
        km.Record.from_text(record.to_text())


def test_a_long_history_reloads_and_is_freed():
    record = km.Record(km.generate(1).start())
    for _ in range(60_000):
        record = record.apply("place", 0, 0, 0).apply("lift", 0, 0)
    text = record.to_text()
    assert len(text) > km.limits["text"]
    assert km.Record.from_text(text).undo() == record.undo()


def test_a_call_for_another_game_is_a_mistake():
    with pytest.raises(TypeError, match="record of a Race"):
        snow().advance(1)
    with pytest.raises(TypeError, match="a Party, a Race, or the Game"):
        km.Record(km.generate(1))


def test_the_command_shows_or_checks_a_record(command, tmp_path):
    (tmp_path / "good.txt").write_text(snow().to_text())
    (tmp_path / "bad.txt").write_text(snow().to_text() + "lift 9 9\n")
    assert "3  place 0 0 -1" in command("replay good.txt").out
    assert "place" not in command("replay good.txt --at 2").out
    assert command("replay good.txt --check").status == 0
    assert command("replay bad.txt --check").status == 1
    assert command("replay good.txt --at 4").status == 2


def test_the_command_shows_a_race_and_a_puzzle(command, tmp_path):
    race = km.Record(km.Race(km.generate(1), ["\x1b[2J", km.Computer("expert")])).autoplay()
    puzzle = km.Record(km.nonogram.generate(1, width=5).start()).apply("mark", 0, 0)
    files = {"race.txt": race, "puzzle.txt": puzzle}
    for name, record in files.items():
        (tmp_path / name).write_text(record.to_text())
    (tmp_path / "race.json").write_text(race.position.to_json())
    assert "1 finish" in command("replay race.txt").out
    assert "\x1b" not in command("replay race.txt").out
    assert "mark 0 0" in command("replay puzzle.txt --json").out
    assert "winner" in command("show race.json").out


def test_a_record_with_no_save_at_its_head_is_a_bad_save():
    with refused("bad_save"):
        km.Record.from_text("place 0 0 0\n")


def test_a_finger_too_far_to_write_down_is_refused():
    board = km.tsunagi.generate(1, twists=["wrap"])
    record = km.Record(board.start()).apply("press", *board.ends[0][0])
    assert not record.can("drag_finger", 2**31 - 1, 0)
    record = record.apply("drag_finger", 1_000_000, 0)
    assert km.Record.from_text(record.to_text()) == record


def test_a_name_that_is_cut_at_a_space_replays():
    record = km.Record(km.Party(km.generate(1), ["Aki", "Ben"])).apply("join", "a" * 19 + " x")
    assert km.Record.from_text(record.to_text()).position == record.position
