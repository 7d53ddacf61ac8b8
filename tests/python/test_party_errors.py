"""A party's refusals, and saves that were tampered with."""

import json
from random import Random

import pytest
from support import refused

import kumimoji as km


def seated(bag, *seats):
    return km.Party(km.Deal(bag, hand_size=3), seats or ["Aiko", "Ben"])


ROOMY = seated("qqzdog" + "q" * 9)
TIGHT = seated("catdogse")
LAST_ROUND = seated("catdogse").lay("cat", 0, 0).draw().place(0, 0, 3).end_turn()
OVER = TIGHT.resign().resign()

MOVES = [
    ("trade", ROOMY, ("end_turn",), ["trade"]),
    ("already_traded", ROOMY.trade(0), ("trade", 0), ["trade"]),
    ("too_early", ROOMY, ("resign",), [3, 9]),
    ("standing", TIGHT.resign(), ("end_turn",), ["standing"]),
    ("bag", TIGHT, ("join", "Cho"), [3, 2]),
    ("bag", seated("catdogse").lay("cat", 0, 0).draw().place(0, 0, 3), ("draw",), []),
    ("full", seated("a" * 40, *"abcdefgh"), ("join",), [8]),
    ("last_round", LAST_ROUND, ("join",), ["last round"]),
    ("last_round", LAST_ROUND, ("draw",), ["last round"]),
    ("out", LAST_ROUND, ("leave", 0), ["out"]),
    ("last_person", seated("catdogse", "Aiko", km.Computer()), ("leave", 0), ["last"]),
    ("last_person", TIGHT.leave(1), ("leave", 0), ["last"]),
    ("over", TIGHT, ("leave", 5), [5]),
    ("over", TIGHT, ("leave", -1), [-1]),
    ("over", OVER, ("sort",), ["over"]),
    ("over", OVER, ("join",), ["over"]),
    ("no_such_tile", TIGHT, ("place", 17, 0, 0), [17]),
    ("bad_encoding", ROOMY, ("join", "a\ud800"), []),
]


@pytest.mark.parametrize(("code", "party", "move", "mentions"), MOVES, ids=[m[0] for m in MOVES])
def test_refused_move(code, party, move, mentions):
    with refused(code, *mentions):
        getattr(party, move[0])(*move[1:])
    assert (party.can(*move), party.refusal(*move)) == (False, code)


CALLS = [
    ("seat_count", lambda: seated("a" * 40, "Aiko"), [2, 8]),
    ("seat_count", lambda: seated("a" * 40, *"abcdefghi"), [2, 8]),
    ("seat_count", lambda: km.Settings().for_seats(9), [2, 8]),
    ("bad_settings", lambda: seated("catdogs"), [7, 8]),
    ("bad_encoding", lambda: seated("catdogse", "\udc80", "Ben"), []),
    ("over", OVER.plan_turn, []),
    ("over", OVER.computer_turn, []),
    ("bad_save", lambda: km.Party.from_json(TIGHT.game.to_json()), ["game"]),
    ("bad_save", lambda: km.Game.from_json(TIGHT.to_json()), []),
]


@pytest.mark.parametrize(("code", "call", "mentions"), CALLS, ids=[row[0] for row in CALLS])
def test_refused_call(code, call, mentions):
    with refused(code, *mentions):
        call()


@pytest.mark.parametrize(
    ("error", "mention", "call"),
    [
        (TypeError, "deal", lambda: km.Party(TIGHT.game, ["a", "b"])),
        (TypeError, "seats", lambda: km.Party(km.generate(1), 2)),
        (TypeError, "seats", lambda: km.Party(km.generate(1), "Aiko")),
        (TypeError, "seats", lambda: km.Party(km.generate(1), ["a", 2])),
        (TypeError, "hints", lambda: km.Party(km.generate(1), ["a", "b"], hints=1)),
        (TypeError, "seat", lambda: ROOMY.join(2)),
        (TypeError, "seat", lambda: ROOMY.leave("Ben")),
        (ValueError, "classic", lambda: km.Computer("wizard")),
        (ValueError, "classic", lambda: ROOMY.plan_turn("wizard")),
        (ValueError, "end_turn", lambda: ROOMY.can("jump")),
        (ValueError, "place", lambda: ROOMY.game.can("end_turn")),
    ],
)
def test_mistake_is_named(error, mention, call):
    with pytest.raises(error, match=mention) as caught:
        call()
    assert type(caught.value) is error


def holding(hand, **more):
    return [{"name": "", "hand": hand, "grid": "", **more}, {"name": "", "hand": "dog", "grid": ""}]


@pytest.mark.parametrize(
    ("changes", "mention"),
    [
        ({"players": holding("caz")}, "players"),
        ({"players": holding("cats")}, "players"),
        ({"players": holding("ca")}, "players"),
        ({"players": holding("cat", grid="a")}, "players"),
        ({"players": holding("ca\ue000")}, "hand"),
        ({"players": holding("cat", name="x" * 21)}, "name"),
        ({"players": holding("cat", computer="yes")}, "computer"),
        ({"players": []}, "players"),
        ({"taken": 9}, "taken"),
        ({"turn": 2}, "turn"),
        ({"turns": -1}, "turns"),
        ({"passedBy": 2}, "passedBy"),
        ({"dealt": 9}, "dealt"),
        ({"resigned": [1, 1]}, "twice"),
        ({"resigned": [0]}, "resigned"),
        ({"resignRun": [1]}, "resignRun"),
        ({"out": [1]}, "lastTurns"),
        ({"out": [1], "lastTurns": []}, "lastTurns"),
        ({"ending": "out"}, "ending"),
        ({"ending": "standing"}, "ending"),
        ({"ending": "tied"}, "ending"),
        ({"ending": "won"}, "ending"),
        ({"ext": {"players": 1}}, "players"),
    ],
    ids=ascii,
)
def test_tampered_save(changes, mention):
    with refused("bad_save", mention):
        km.Party.from_json(json.dumps(json.loads(TIGHT.to_json()) | changes))


def test_a_save_with_any_standing_is_refused_or_can_end():
    rng, loaded = Random(0), 0
    save = json.loads(seated("catdogsunqqq", "a", "b", "c").trade(0).to_json())
    for _ in range(3000):
        keys = rng.sample(["out", "lastTurns", "resigned", "resignRun"], rng.randint(1, 3))
        changes = {key: rng.sample(range(3), rng.randint(0, 3)) for key in keys}
        changes |= {"turn": rng.randrange(3), "ending": rng.choice([None, None, "out", "tied"])}
        try:
            party = km.Party.from_json(json.dumps(save | changes))
        except km.FormatError:
            continue
        loaded += 1
        for _ in party.players:
            party = party if party.over else party.resign()
        assert party.winners, changes
        assert km.Party.from_json(party.to_json()) == party
    assert 0 < loaded < 3000


def test_ext_is_written_only_when_needed():
    party = km.Party(km.generate(7), ["Aiko", km.Computer()])
    assert "ext" not in json.loads(party.place(0, 0, 0).to_json())
    assert json.loads(party.place(0, -4, 9).to_json())["ext"] == {
        "players": [{"top": -4, "left": 9}, {}]
    }
    assert json.loads(TIGHT.to_json())["ext"] == {"seeded": False}
    assert km.Party.from_json(TIGHT.to_json()).seed is None


def test_a_shuffle_keeps_a_traded_tile_last():
    party = km.Party(km.generate(5), ["a", "b"])
    traded = party.trade(3)
    for seed in range(5):
        assert traded.shuffled(seed).returned == (party.hand[3],)
        assert party.game.trade(3).shuffled(seed).returned == (party.hand[3],)


def fresh_save(**options):
    return json.loads(km.Party(km.generate(5, **options), ["a", "b", "c"]).to_json())


@pytest.mark.parametrize(
    "changes",
    [
        {"out": [1], "lastTurns": [], "ending": "out"},
        {"resigned": [0, 2], "ending": "standing"},
        {"startTable": "a" * 55},
    ],
)
def test_a_save_with_an_unearned_ending_is_refused(changes):
    with refused("bad_save"):
        km.Party.from_json(json.dumps(fresh_save() | changes))


def test_the_originals_seeds_and_japanese_double_sets_open():
    save = fresh_save(lexicon="japanese")
    save["settings"] |= {"seed": 1_767_225_600_000, "doubleSet": True}
    assert km.Party.from_json(json.dumps(save)).seed == 1_767_225_600_000 % 2**32


def test_a_japanese_game_of_the_original_names_the_word_list():
    save = json.loads(km.generate(5, lexicon="japanese").start().to_json()) | {"seed": 6}
    with refused("bad_save", "word list"):
        km.Game.from_json(json.dumps(save))


def test_a_wrong_word_is_data_too():
    with pytest.raises(km.WrongAnswer) as caught:
        km.Deal("zxq", hand_size=3, tiles=3).check("zxq")
    assert (caught.value.code, caught.value.word) == ("not_a_word", "zxq")
