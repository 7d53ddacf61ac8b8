"""Every recorded party, and every recorded choice of the classic computer."""

import json
import re

import pytest
from recorded import READABLE, cases, cells, options, play, tiles
from support import refused

import kumimoji as km

# Recorded as refused, but the original does save such parties: see docs/formats.md.
OPENED_HERE = ('"seed":4294967296', '"language":"japanese","doubleSet":true')
LEAVE_MARKS = {None: "-", "over": "v", "out": "o", "last_person": "p"}


def saved(party):
    return re.sub(r',"ext":\{.*', "}", party.to_json())


def digest(party):
    value = 0x811C9DC5
    for byte in saved(party).encode():
        value = (value ^ byte) * 0x01000193 % 2**32
    return f"{value:08x}"


def seat_of(seat):
    return km.Computer() if seat.get("computer") else seat.get("name", "")


def start(settings, seats):
    deal = km.generate(settings["seed"], **options(settings))
    return km.Party(deal, [seat_of(seat) for seat in seats], hints=settings["hints"])


def readable(text):
    return "".join(READABLE[code] if code >= "\ue000" else code for code in text)


def computer_turn(party):
    """The party after the turn, and the turn's steps in the recorded wording."""
    steps = party.plan_turn()
    assert steps[-1].party == party.computer_turn()
    parts = [(step.kind, step.word, step.tile, step.out and "out") for step in steps]
    return steps[-1].party, [" ".join(filter(None, part)) for part in parts]


def make_step(party, step):
    name, *given = step["do"]
    if name == "computer":
        party, said = computer_turn(party)
        assert said == [readable(text) for text in step["said"]]
        return party
    if name == "reload":
        loaded = km.Party.from_json(party.to_json())
        assert loaded == party
        return loaded
    return party.join(seat_of(*given)) if name == "join" else play(party, name, *given)


def state(party):
    flags = {
        "S": party.verdict.sound,
        "D": party.can("draw"),
        "T": party.can("trade", 0),
        "R": party.can("resign"),
        "O": party.goes_out,
        "A": party.last_standing,
        "Z": party.last_round,
        "E": party.over,
    }
    return [
        party.turn,
        party.left,
        "".join(letter for letter, flag in flags.items() if flag),
        party.refusal("end_turn"),
        party.refusal("join"),
        "".join(LEAVE_MARKS[party.refusal("leave", seat)] for seat in range(len(party.players))),
        digest(party),
    ]


def assert_end(party, case):
    assert saved(party) == case["end"]
    assert (party.ending, list(party.winners)) == (case["ending"], case["winners"])


@cases("party", "script")
def test_script(case):
    party = km.Party.from_json(case["start"])
    if "seats" in case:
        assert start(case["settings"], case["seats"]) == party
    for number, step in enumerate(case["steps"]):
        if step.get("refused"):
            with pytest.raises(km.KumimojiError):
                make_step(party, step)
        else:
            party = make_step(party, step)
        assert saved(party) == step.get("kept", saved(party))
        assert state(party) == step["is"], (number, step["do"])
    assert_end(party, case)
    players = party.players
    assert [player.grid.cells() for player in players] == list(map(cells, case["tables"]))
    assert [player.name for player in players] == case["names"]
    assert [seat for seat, player in enumerate(players) if not player.resigned] == case["stillIn"]
    assert km.view.pass_screen(party) == case["passViewStart"]


@cases("party", "decode")
def test_decode(case):
    if any(mark in case["text"] for mark in OPENED_HERE):
        party = km.Party.from_json(case["text"])
        assert party.seed in (0, 7)
        assert not party.settings.double_set
    elif case.get("refused"):
        with pytest.raises(km.FormatError):
            km.Party.from_json(case["text"])
    else:
        assert saved(km.Party.from_json(case["text"])) == case["recoded"]


@cases("party", "start")
def test_start(case):
    if case.get("refused"):
        with refused("bad_settings" if 2 <= len(case["seats"]) <= 8 else "seat_count"):
            start(case["settings"], case["seats"])
    else:
        assert start(case["settings"], case["seats"]).to_json() == case["out"]


@cases("party", "length")
def test_length(case):
    settings = km.Settings(
        hand_size=case["hand"], double_set=case["doubleSet"], length=case["chosen"]
    )
    counts = range(2, 9)
    assert [count <= settings.max_seats for count in counts] == case["fits"]
    assert [needed <= settings.tiles for needed in case["needed"]] == case["fits"]
    assert [settings.for_seats(count).length for count in counts] == case["length"]


@cases("party", "name")
def test_name(case):
    party = km.Party(km.generate(1), [case["name"], "Ben"])
    assert json.loads(party.to_json())["players"][0]["name"] == case["tidy"]
    assert party.players[0].name == (case["tidy"] or "Player 1")


def position(case, table):
    """A game with the case's hand, these cells on the table, and three tiles to trade for."""
    held = case["hand"] + "".join(cell[-1] for cell in table.split())
    deal = km.Deal(tiles(held + "***"), hand_size=3, **options(case))
    game = deal.start(f"{len(held)}::{held}:")
    for row, col, _ in cells(table):
        game = game.place(len(case["hand"]), row, col)
    assert (game.hand, game.grid.cells()) == (tiles(case["hand"]), cells(table))
    return game


@cases("computer", "laying")
def test_laying(case):
    hint, best = position(case, case["tiles"]).hint("classic"), case["best"]
    if best is None:
        assert hint is None or hint.kind != "laid"
        return
    assert (hint.kind, hint.word) == ("laid", readable(best["word"]))
    assert hint.game.hand == tiles(best["hand"])
    assert list(hint.game.grid.cells()) == sorted(cells(case["tiles"]) + cells(best["laid"]))


@cases("hands")
def test_trade_choice(case):
    # Two blanks are a sound table through which the classic computer lays nothing.
    game, at = position(case, "0,0=* 0,1=*"), case["tradeChoice"]
    hint = game.hint("classic")
    if at is None:
        assert hint is None or hint.kind != "traded"
    else:
        assert (hint.kind, hint.tile, hint.game) == ("traded", game.hand[at], game.trade(at))


@cases("computer", "game")
def test_game(case):
    party = start(case["settings"], [{"computer": True}] * case["seats"])
    assert party.to_json() == case["start"]
    for seat, expected, after in case["turns"]:
        assert party.turn == seat
        party, said = computer_turn(party)
        assert (",".join(said), digest(party)) == (readable(expected), after)
    assert_end(party, case)
