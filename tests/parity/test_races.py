"""Races, views and records give the same results in both languages, and keep their promises."""

import random
from collections import Counter

import pytest
from parity.bridge import Position
from parity.test_moves_as_data import PUZZLES
from support import random_move, random_party_move, refused

import kumimoji as km


def tiles_of(race):
    held = [tile for player in race.players for tile in (*player.hand, *player.grid.values())]
    return Counter("*" if tile[0] == "[" else tile for tile in (*held, *race.unseen))


def racing_move(rng, race, seat):
    view = race.seen_by(seat)
    if rng.random() < 0.1:
        return (rng.choice(["finish"] * 9 + ["resign"]),)
    if rng.random() < 0.4 and (hint := view.game.hint()):
        return (hint.moves[0],)
    name, args = random_move(rng, view.game._python, Position)
    return name, *args


def checked_move(record, *move):
    """The record after the move, or as it was if that is refused for the reason foretold."""
    code = record.refusal(*move)
    assert record.position.refusal(*move) == code
    if code is None:
        after = record.apply(*move)
        assert after.position._python == record.position.apply(*move)._python
        return after
    with refused(code):
        record.apply(*move)
    return record


def check_replay(both, record):
    assert both.Record.from_text(record.to_text())._python == record._python
    position = record.start
    for move, after in zip(record.moves, record.positions()[1:], strict=True):
        assert position.read_move(position.write_move(move)).name == move.name
        position = position.apply(move)
        assert isinstance(position._python, km.Race) or position._python == after._python


@pytest.mark.parametrize("seed", range(4))
def test_a_random_race(both, seed):
    rng = random.Random(seed)
    deal = both.generate(seed, hand_size=4, tiles=24, lexicon=["english", "japanese"][seed % 2])
    record = both.Record(both.Race(deal, ["Aki", both.Computer("easy", pace=3), "Ben"]))
    tiles = tiles_of(record.position._python)
    for _ in range(25):
        seat = Position(rng.choice([0, 2]))
        move = racing_move(rng, record.position, seat)
        assert record.position.seen_by(seat).can(*move) == record.can(seat, *move)
        if rng.random() < 0.3 and seat in record.position.free_seats and record.can(seat, *move):
            assert record.position.cost(seat, *move) >= 0
            record = record.begin(seat, *move)
        else:
            record = checked_move(record, seat, *move)
        record = record.advance(rng.randrange(3))
        race = record.position
        assert tiles_of(race._python) == tiles
        assert both.Race.from_json(race.to_json())._python == race._python
    check_replay(both, record.autoplay(max_ticks=200))


@pytest.mark.parametrize("seed", range(3))
def test_a_random_party_and_its_views(both, seed):
    rng = random.Random(seed)
    record = both.Record(both.Party(both.generate(seed), ["Aki", "Ben", "Cho"]))
    for _ in range(20):
        party = record.position
        name, args = random_party_move(rng, party._python, Position, both.Computer)
        record = checked_move(record, name, *args)
        view = party.seen_by(Position(rng.randrange(len(party.players))))
        assert both.SeatView.from_json(view.to_json())._python == view._python
        assert view.guess(seed).seen_by(Position(view.seat)).to_text() == view.to_text()
        if not record.position.over and rng.random() < 0.2:
            record = record.computer_turn(fair=True)
    check_replay(both, record)


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_a_random_puzzle(both, puzzle):
    start, next_move = PUZZLES[puzzle]
    rng, record = random.Random(1), both.Record(start(both, 2))
    for _ in range(40):
        record = checked_move(record, *next_move(rng))
    assert len(record) > 5
    check_replay(both, record)


def test_a_secret_shuffles_alike(both):
    deal = both.generate(3).shuffled("00112233445566778899AABBCCDDEEFF")
    assert deal._python == km.generate(3).shuffled(bytes(range(0, 256, 17)))


def test_the_largest_race_on_a_small_stack(both):
    deal = both.generate(1, hand_size=21, tiles=288, double_set=True, diagonals=True)
    record = both.Record(both.Race(deal, [*[both.Computer("expert")] * 7, "Aki"])).advance(25)
    race, seat = record.position, Position(7)
    hint = race.seen_by(seat).game.hint()
    assert race.seen_by(seat).apply(hint.moves[0]).guess(1).to_svg()
    assert race.begin(seat, hint.moves[0]).to_text()
    record = record.begin(seat, hint.moves[0]).advance(25)
    assert both.Record.from_text(record.to_text()).undo().positions()
