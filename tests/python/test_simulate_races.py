"""Races, fair bots, own deals and records in a study."""

import copy
import functools
import random
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import bots
import pytest

import kumimoji as km
from kumimoji.analysis import fair, simulate

HINTED = fair(functools.partial(bots.hinted))


def test_rows_are_the_races_run_by_hand():
    strengths = ["expert", "easy", "classic"]
    for row in simulate(strengths, 3, race=True, rotate=True):
        order = [*range(row.rotation, 3), *range(row.rotation)]
        race = km.Race(km.generate(row.seed), [km.Computer(strengths[at]) for at in order])
        record = km.Record(race).autoplay()
        end = record.position
        trades = record.to_text().count("begins trade") - record.to_text().count("drops")
        laid = sum(len(player.grid) for player in end.players)
        assert row[2:] == ("out", (order[end.winners[0]],), end.ticks, trades, laid)


@pytest.mark.parametrize(("race", "seats"), [(True, 1), (True, 3), (False, 2), (False, 3)])
def test_a_fair_bot_is_shown_only_its_view_and_plays_to_the_end(race, seats):
    shown = set()

    def bot(view):
        shown.add(type(view))
        return bots.hinted(view)

    results = simulate([fair(bot), "expert", "easy"][:seats], 3, race=race, rotate=True)
    assert (results.failures, len(results), shown) == ((), 3 * seats, {km.SeatView})
    assert any(0 in row.winners for row in results)


def test_a_fair_bot_pays_for_its_moves():
    (row,) = simulate(HINTED, [7], race=True)
    assert row.turns >= row.tiles_laid == 40


def test_fair_bots_keep_their_mark_in_other_processes():
    def study(**options):
        return simulate([bots.decorated, HINTED], 3, race=True, record=True, **options)

    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        assert study(executor=pool) == study()
    assert (study().players, len(study())) == (("decorated", "hinted"), 3)


def rehidden(party, seed):
    return party.seen_by(party.turn).guess(seed)


def until_it_takes_a_tile(party, **options):
    moves = km.Record(party).computer_turn("expert", **options).moves
    taking = [at for at, move in enumerate(moves) if move.name in ("draw", "trade")]
    return moves[: min(taking, default=len(moves)) + 1]


def test_a_fair_computer_plays_alike_wherever_the_hidden_tiles_are():
    differed = {True: 0, False: 0}
    for seed in range(4):
        record = km.Record(km.Party(km.generate(seed), ["a", "b", "c"])).autoplay("expert")
        for party in record.positions()[:-1]:
            for is_fair in differed:
                turns = {until_it_takes_a_tile(rehidden(party, at), fair=is_fair) for at in (1, 2)}
                differed[is_fair] += len(turns) > 1
            assert party.computer_turn("classic", fair=True) == party.computer_turn("classic")
    assert differed[True] == 0 < differed[False]


def test_beside_a_fair_bot_the_computers_are_fair():
    for record in simulate([HINTED, "expert"], 6, record=True, level="hard").records:
        positions = record.positions()
        starts = {party.turns: party for party in reversed(positions)}
        for turns, party in starts.items():
            if party.turn == 1 and not party.over:
                assert party.computer_turn(fair=True) == starts[turns + 1]


@pytest.mark.parametrize(
    ("race", "bot", "reason"),
    [
        (False, lambda view: None, "returned None, not a Move"),
        (False, lambda view: km.Move("join", ("x",)), "who is playing"),
        (False, lambda view: km.Move("sort", ()), "without ending its turn"),
        (True, lambda view: view, "type SeatView, not a Move"),
        (True, lambda view: km.Move("draw", ()), "chose 'draw', which is refused: a draw"),
        (True, lambda view: km.Move("fly", ()), "chose 'fly', which is refused"),
        (True, lambda view: km.Move("trade", ("x",)), "chose 'trade', which is refused"),
        (True, lambda view: km.Move("sort", ()), "free moves in one tick"),
        (True, lambda view: None, "no progress"),
    ],
)
def test_a_bad_fair_bot_is_a_failure(race, bot, reason):
    (failure,) = simulate([fair(bot), fair(bot)], [1], race=race).failures
    assert failure.player in (0, 1)
    assert reason in failure.reason


def test_a_bot_cannot_move_for_another_seat():
    resign_for_1 = fair(lambda view: km.Move("resign", (), seat=1))
    assert simulate([resign_for_1, "expert"], [7], race=True)[0].winners == (1,)


def test_a_fair_bot_alone_is_told_to_race():
    with pytest.raises(ValueError, match="race=True"):
        simulate(HINTED, 1)


def test_own_deals_are_played_with_their_own_settings():
    pytest.importorskip("pandas")
    own = km.Deal("cat dog se", hand_size=3, lexicon=km.Lexicon(["cat", "cats", "dog", "doge"]))
    results = simulate(["expert", "easy"], [own, km.generate(5, level="hard"), 6], record=True)
    assert [(row.seed, row.deal) for row in results] == [(None, 0), (5, 1), (6, 2)]
    assert results[1] == simulate(["expert", "easy"], [5], level="hard")[0]
    assert results.settings == results.records[0].start.settings == own.settings
    assert results.records[2].start.settings == km.Settings()
    assert results.to_csv().splitlines()[1].startswith('"",0,')
    assert list(results.to_pandas().deal) == [0, 1, 2]
    (failure,) = simulate(["easy"] * 3, [own]).failures
    assert (failure.seed, failure.deal, failure.player) == (None, 0, None)


def wandering(position):
    """By every way that a bot can come by a position."""
    assert isinstance(position, km.Party | km.Game)
    position = copy.deepcopy(position).sort()
    if (
        position.hand
        and not position.grid
        and (layings := position.lexicon.spellable(position.hand))
    ):
        position = position.lay(layings[0], row=0, col=0, direction="down")
    if isinstance(position, km.Game):
        return hint.game if (hint := position.hint()) else position
    if random.Random(position.turns).random() < 0.5:
        return position.plan_turn("classic")[-1].party
    return position.apply("sort").computer_turn()


@pytest.mark.parametrize(
    ("players", "race"),
    [
        (["expert"], False),
        (["classic", "easy"], False),
        ([wandering], False),
        ([wandering, HINTED, "easy"], False),
        ([HINTED, "easy"], True),
    ],
)
def test_records_replay_to_their_rows_and_change_none(players, race):
    results = simulate(players, 3, race=race, rotate=True, record=True)
    plain = simulate(players, 3, race=race, rotate=True)
    assert (list(results), results.failures, plain.records) == (list(plain), (), ())
    for row, record in zip(results, results.records, strict=True):
        end = record.position
        tables = [player.grid for player in end.players] if len(players) > 1 else [end.grid]
        assert (record.start.seed, sum(map(len, tables))) == (row.seed, row.tiles_laid)


def test_a_position_from_nowhere_has_no_record():
    def bot(party):
        return km.Party.from_json(party.computer_turn().to_json())

    assert "no record" in simulate([bot, "easy"], 1, record=True).failures[0].reason


def test_a_slow_race_is_run_to_its_end():
    (row,) = simulate([km.Computer("expert", pace=1000)] * 2, 1, race=True)
    assert row.ending == "out"
