"""`evaluate`, `review`, and how a notebook and the command show a record."""

import json
from html.parser import HTMLParser
from pathlib import Path
from random import Random
from statistics import fmean
from xml.etree import ElementTree

import pytest

import kumimoji as km
from kumimoji.analysis import evaluate, review

EXPERT = km.Computer("expert")
TRADE = km.Move("trade", (0,))
SMALL = {"hand_size": 3, "tiles": 14}
GUESSES = range(first := Random(0).getrandbits(31), first + 20)


def ticks_by_hand(game, move):
    record = km.Record(game).apply(move).autoplay("expert")
    ticks, tables = 0, [position.grid for position in record.positions()]
    for move, old, new in zip(record.moves, tables, tables[1:], strict=False):
        kinds = [
            {at: tile if len(tile) == 1 else "*" for at, tile in it.items()} for it in (old, new)
        ]
        ticks += (move.name == "trade") + len(kinds[1].items() - kinds[0].items())
    end = record.position
    return ticks + (0 if end.finished else len(end.grid) + 10 * (len(end.hand) + end.left))


def test_alone_the_value_is_the_ticks_of_the_games_played_by_hand():
    game = km.generate(3, **SMALL).start()
    evaluations = evaluate(game, samples=20)
    assert [each.value for each in evaluations] == sorted(each.value for each in evaluations)
    for move, value, low, high in evaluations:
        assert value == pytest.approx(
            fmean(ticks_by_hand(game.shuffled(at), move) for at in GUESSES)
        )
        assert low <= value <= high


@pytest.mark.parametrize("kind", [km.Party, km.Race])
def test_with_rivals_it_is_the_share_of_wins(kind):
    position = kind(km.generate(3, **SMALL), [EXPERT, km.Computer("easy")])
    guesses = [position.seen_by(0).guess(at) for at in GUESSES]
    ends = [
        (it.begin(0, TRADE) if kind is km.Race else it.apply(TRADE)).autoplay() for it in guesses
    ]
    ((move, value, low, high),) = evaluate(position, [TRADE], seat=0, samples=20)
    assert value == pytest.approx(fmean((0 in it.winners) / len(it.winners or [0]) for it in ends))
    assert move == TRADE
    assert 0 <= low < value < high <= 1


@pytest.mark.parametrize("kind", [km.Party, km.Race, None])
def test_neither_hidden_tiles_nor_threads_change_a_value(kind):
    deal = km.generate(5, **SMALL)
    position = kind(deal, ["a", "b"]) if kind else deal.start()
    others = [position.seen_by(0), position.seen_by(0).guess(9)] if kind else [position.shuffled(9)]
    expected = evaluate(position, seat=0, samples=18, workers=1)
    assert len(expected) > 2
    assert all(position.can(each.move) for each in expected)
    assert all(evaluate(other, seat=0, samples=18, workers=3) == expected for other in others)
    assert evaluate(position, seat=0, samples=18, seed=1) != expected


def test_a_winning_move_is_sure_and_resigning_is_hopeless():
    race = km.Race(km.Deal("cat dog se", hand_size=3), ["a", "b"]).apply(0, "lay", "cat", 0, 0)
    race = race.apply(0, "draw").apply(0, "lay", "cats", 0, 0)
    best, worst = evaluate(race.seen_by(0), [km.Move("resign", ()), km.Move("finish", ())])
    assert (best.move.name, best.value, worst.value) == ("finish", 1, 0)
    assert 0.95 < best.low < 1


def test_a_custom_lexicon_and_a_race_of_one():
    words = km.Lexicon([word for length in (2, 3, 4) for word in km.lexicon().words(length)])
    race = km.Race(km.generate(1, lexicon=words, **SMALL), ["a"])
    assert 14 <= evaluate(race, samples=4)[0].value < evaluate(race, samples=4, pace=3)[0].value


RACE = km.Race(km.generate(1), ["a", "b"])


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: evaluate(RACE), TypeError, "pass seat="),
        (lambda: evaluate(km.generate(1)), TypeError, "not Deal"),
        (lambda: evaluate(RACE, seat=2), km.LimitError, "no seat"),
        (lambda: evaluate(RACE.seen_by(0), seat=1), ValueError, "does not show seat 1"),
        (lambda: evaluate(RACE, [km.Move("draw", ())], seat=0), km.IllegalMove, "empty hand"),
        (lambda: evaluate(RACE, seat=0, samples=1), ValueError, "2 or more"),
        (lambda: evaluate(km.Party(km.generate(1), ["a", "b"]), seat=1), ValueError, "turn of"),
        (lambda: evaluate(RACE, [TRADE._replace(seat=1)], seat=0), ValueError, "is seat 1's"),
        (lambda: review(RACE), TypeError, "needs the Record"),
        (lambda: review(km.Record(km.nonogram.generate(1).start())), TypeError, "a game alone"),
        (lambda: review(km.Record(RACE), seat=2), ValueError, "no seat"),
    ],
)
def test_bad_arguments_are_refused(call, error, message):
    with pytest.raises(error, match=message):
        call()


def blundered(start):
    """Good play, but for one move that lifts the whole table. Gives that move's number too."""
    record, seat = km.Record(start), [0] * isinstance(start, km.Race)

    def game():
        return record.position.seen_by(0).game if seat else record.position

    while len(game().grid) < 6:
        record = record.apply(*seat, game().hint().moves[0])
    record = record.advance(6) if seat else record  # so that the rival is level
    return record.apply(*seat, "lift_all"), len(record)


NAME = "<script>&\x1b"


@pytest.mark.parametrize(
    "start", [km.generate(4, **SMALL).start(), km.Race(km.generate(4, **SMALL), [NAME, EXPERT])]
)
def test_a_review_marks_the_blunder_with_a_better_move(start):
    record, number = blundered(start)
    found = review(record, seat=0)
    worst = found.mistakes[0]
    assert (worst.number, worst.move.name, found[-1]) == (number, "lift_all", worst)
    assert record.undo().position.can(worst.better)
    assert 0 < worst.low <= worst.loss <= worst.high
    assert found == review(record, seat=0, workers=1)
    assert "lift_all" in str(found).splitlines()[1]
    assert "\x1b" not in str(found)
    plot = ElementTree.fromstring(found.to_svg())
    assert len(plot.findall("{*}circle")) == len(found.mistakes)
    assert "script" not in tags(found._repr_html_())


def test_a_review_of_one_seat_and_of_no_moves():
    party = km.Record(km.Party(km.generate(2, **SMALL), [EXPERT] * 2)).autoplay()
    assert {remark.seat for remark in review(party, seat=1, samples=2)} == {1}
    left = km.Record(km.Party(km.generate(2, **SMALL), ["a", "b", "c"]))
    left = left.computer_turn().computer_turn().computer_turn().apply("leave", 0)
    assert review(left, seat=2, samples=2)
    empty = review(km.Record(party.start))
    assert (len(empty), empty.mistakes) == (0, ())
    assert "svg" in tags(empty._repr_html_())


def test_a_racer_is_judged_without_the_tiles_that_came_later():
    race = km.Race(km.Deal("cat dog sexa", hand_size=3), ["a", "b"])
    record = km.Record(race).begin(0, "lay", "cat", 0, 0)
    disturbed = record.apply(1, "lay", "dog", 0, 0).apply(1, "draw").advance(3)
    assert review(disturbed, seat=0)[0][3:] == review(record.advance(3), seat=0)[0][3:]


def tags(html):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append(tag)
    parser.feed(html)
    return found


def test_a_notebook_shows_a_record_as_frames_under_a_slider():
    record = km.Record(km.Race(km.generate(4, **SMALL), [NAME, EXPERT])).advance(9)
    html = record._repr_html_()
    assert tags(html).count("svg") == html.count("<div hidden>") + 1 == len(record) + 1
    assert f'type="range" min="0" max="{len(record)}"' in html
    assert not {"script", "link", "img"} & set(tags(html))


def test_a_long_record_shows_some_of_its_positions():
    record = km.Record(km.nonogram.generate(1, width=5).start())
    for name in ("mark", "clear") * 500:
        record = record.apply(name, 0, 0)
    html = record._repr_html_()
    assert 100 < tags(html).count("svg") <= 201
    assert "1,000 of 1,000" in html


def test_the_command_prints_the_review(command):
    record, number = blundered(km.generate(4, **SMALL).start())
    Path("game.txt").write_text(record.to_text(), encoding="utf-16")
    assert command("review game.txt --samples 8").out == f"{review(record, samples=8)}\n"
    assert json.loads(command("review game.txt --samples 8 --json").out)["mistakes"][0] == number
    Path("puzzle.txt").write_text(km.nonogram.generate(1).start().to_json())
    assert command("review puzzle.txt").status == 2
