"""Dealing, judging, searching, parties and saves all work on a list of one's own."""

import copy
import gc
import json
import pickle
import subprocess
import sys
import weakref
from collections import Counter
from pathlib import Path
from random import Random
from urllib.parse import unquote

import brute
import pytest
from support import STRENGTHS, random_options, random_rack, random_words, refused

import kumimoji as km

WIDEST = [chr(0x4E00 + index) for index in range(km.limits["alphabet"])]
SMALL = {
    "within a-z": random_words(Random(1), "bdkoz", 45, longest=5),
    "greek": random_words(Random(2), "αάβγδε", 35, longest=5),
    # The short words are in the last letters, which a 32-bit set of letters would lose.
    "widest": (
        *random_words(Random(3), WIDEST[-6:], 70, longest=5),
        *("".join(WIDEST[start : start + 14]) for start in range(0, 56, 14)),
    ),
}
GREEK = random_words(Random(4), "αάβγδεζη", 3000)


@pytest.fixture(scope="module", params=["ngerman", "spanish", "bulgarian"])
def debian(request):
    """The lexicon of one of Debian's lists, and the lines of its file."""
    path = Path("/usr/share/dict", request.param)
    if not path.exists():
        pytest.skip(f"needs Debian's w{request.param}")
    return km.Lexicon.from_file(path), path.read_text("utf-8").lower().split()


def test_a_debian_list_is_read_whole(debian):
    lexicon, lines = debian
    longest = km.limits["word"]
    assert set(lexicon.words()) == {line for line in lines if 2 <= len(line) <= longest}
    lengths = Counter(map(len, lines))
    too_long = sum(count for length, count in lengths.items() if length > longest)
    assert lexicon.skipped == (lengths[1], too_long, 0)
    assert sum(lexicon.mix.values()) == 144


@pytest.mark.parametrize(
    ("name", "language", "word"), [("ngerman", "german", "Straße"), ("spanish", "spanish", "Árbol")]
)
def test_a_debian_list_plays_with_its_preset(name, language, word):
    path = Path("/usr/share/dict", name)
    if not path.exists():
        pytest.skip(f"needs Debian's w{name}")
    lexicon = km.Lexicon.from_file(path, language=language)
    assert word in lexicon
    assert km.generate(1, lexicon=lexicon).start().autoplay().finished


@pytest.mark.parametrize("seed", range(4))
def test_a_debian_list_deals_and_solves(debian, seed):
    lexicon, diagonals = debian[0], seed == 3
    length = "full" if seed == 2 else "short"
    deal = km.generate(seed, lexicon=lexicon, length=length, diagonals=diagonals)
    assert deal.check(deal.solution.encode()).lexicon == lexicon
    assert Counter(tile for tile in deal.bag if tile != "*") <= Counter(lexicon.mix)
    result = km.solve(deal.bag, lexicon=lexicon, diagonals=diagonals)
    assert result.status == "solved"
    for grid in (deal.solution, result.grid):
        table = brute.table_of(grid)
        runs = brute.runs_of(table, diagonals)
        assert brute.joined(table, runs)
        assert all("".join(map(table.get, run)) in lexicon for run in runs)


def test_computers_play_a_debian_list(debian):
    lexicon = debian[0]
    deal = km.generate(1, lexicon=lexicon, length="medium")
    game = deal.start().autoplay()
    assert game.finished
    assert km.Game.from_json(game.to_json(), lexicon=lexicon) == game
    party = km.Party(deal, [km.Computer(strength) for strength in STRENGTHS])
    while not party.over:
        party = party.computer_turn()
        assert km.Party.from_json(party.to_json(), lexicon=lexicon) == party
    assert all(km.judge(player.grid).sound for player in party.players if player.out)


@pytest.mark.parametrize("name", ["english", "japanese"])
def test_a_built_in_list_loaded_as_custom_is_that_list(name):
    built_in = km.lexicon(name)
    loaded = km.Lexicon.from_file(brute.WORDLISTS / f"{name}.txt", mix=built_in.mix)
    assert (loaded, hash(loaded), loaded.name) == (built_in, hash(built_in), name)
    assert loaded.fingerprint == built_in.fingerprint
    assert km.generate(1, lexicon=loaded).start().to_json() == (
        km.generate(1, lexicon=name).start().to_json()
    )


def test_the_english_words_and_mix_deal_the_same_bags():
    # A fold that no word uses keeps this list custom, so that nothing built in does the dealing.
    custom = km.Lexicon(km.lexicon().words(), mix=km.lexicon().mix, fold={"é": "e"})
    assert custom.name == "custom"
    for seed in range(40):
        options = random_options(Random(seed)) | {"double_set": False}
        ours = km.generate(seed, **options | {"lexicon": custom})
        theirs = km.generate(seed, **options | {"lexicon": "english"})
        assert (ours.bag, ours.solution.encode()) == (theirs.bag, theirs.solution.encode())


@pytest.mark.parametrize("diagonals", [False, True])
@pytest.mark.parametrize("words", SMALL.values(), ids=SMALL)
def test_solve_agrees_with_brute_force(words, diagonals):
    lexicon, rng, seen = km.Lexicon(words), Random(5), set()
    for case in range(30):
        rack = random_rack(rng, rng.randint(2, 6 - diagonals), lexicon, wilds=int(case % 4 == 0))
        result = km.solve(rack, lexicon=lexicon, diagonals=diagonals)
        possible = any(brute.solutions(rack, {}, words, diagonals))
        assert result.status == ("solved" if possible else "impossible"), rack
        assert not result.grid or brute.sound(brute.table_of(result.grid), words, diagonals)
        seen.add(result.status)
    assert seen == {"solved", "impossible"}


@pytest.mark.parametrize("diagonals", [False, True])
@pytest.mark.parametrize("words", SMALL.values(), ids=SMALL)
def test_layings_and_verdicts_agree_with_brute_force(words, diagonals):
    lexicon, rng, count = km.Lexicon(words), Random(6), 0
    for case in range(4):
        rack = random_rack(rng, 7, lexicon, wilds=case % 2)
        game = km.Deal(rack, lexicon=lexicon, diagonals=diagonals).start()
        while listed := game.layings():
            table = brute.table_of(game.grid)
            assert list(listed) == brute.layings(game.hand, table, words, diagonals)
            placed = game.place(0, 1, 1).grid if (1, 1) not in table else game.grid
            sound = brute.sound(brute.table_of(placed), words, diagonals)
            assert km.judge(placed, diagonals=diagonals).sound == sound
            game, count = game.lay(rng.choice(listed)), count + 1
        assert brute.layings(game.hand, brute.table_of(game.grid), words, diagonals) == []
    assert count > 4


@pytest.mark.parametrize("words", [["at"], ["ab", "cd"], ["abcdefghijkl"]], ids=str)
def test_a_list_too_small_to_deal_from(words):
    with refused("cannot_deal", "word"):
        km.generate(1, lexicon=km.Lexicon(words))


def test_a_set_too_small_for_the_game():
    lexicon = km.Lexicon(GREEK, mix=dict.fromkeys("αάβγδεζη", 1))
    assert len(km.generate(1, lexicon=lexicon, hand_size=3).bag) == 5
    with refused("bad_settings", 8):
        km.generate(1, lexicon=lexicon)


def test_the_fingerprint_covers_words_mix_and_folds():
    mix = {"a": 3, "t": 3}
    lexicons = [
        km.Lexicon(["at"], mix=mix),
        km.Lexicon(["ta"], mix=mix),
        km.Lexicon(["at", "ta"], mix=mix),
        km.Lexicon(["at"], mix=mix | {"a": 4}),
        km.Lexicon(["at"], mix=mix | {"z": 0}),
        km.Lexicon(["at"], mix=mix, fold={"á": "a"}),
        km.Lexicon(["at"], mix=mix, fold={"á": "t"}),
        km.Lexicon(["aт"], mix={"a": 3, "т": 3}),
    ]
    assert len({lexicon.fingerprint for lexicon in lexicons}) == len(set(lexicons)) == len(lexicons)


@pytest.mark.parametrize(("name", "language"), [("within a-z", "english"), ("widest", "japanese")])
def test_a_save_opens_only_with_its_list(name, language):
    lexicon = km.Lexicon(SMALL[name])
    deal = km.Deal([*lexicon.alphabet[-5:] * 4, "*"][::-1], lexicon=lexicon)
    game = deal.start().assign(0, lexicon.alphabet[-1]).place(0, 0, 0).place(0, 0, 1)
    assert json.loads(game.to_json())["language"] == language
    for value in (game, km.Party(deal, ["Aiko", km.Computer()]).place(1, 0, 0)):
        save, load = value.to_json(), type(value).from_json
        assert lexicon.fingerprint in save
        assert load(save, lexicon=km.Lexicon(SMALL[name])) == value
        for other in (None, language, lexicon.without_words(SMALL[name][:1])):
            with refused("wrong_lexicon"):
                load(save, lexicon=other)
    with refused("wrong_lexicon"):
        km.Game.from_json(km.generate(1, lexicon=language).start().to_json(), lexicon=lexicon)


def test_tiles_outside_a_to_z_are_saved_by_their_place_in_the_alphabet():
    grid = km.Grid([(0, 0, "ñ"), (0, 1, "a"), (0, 2, "[o]")], lexicon=km.Lexicon(["año"]))
    assert unquote(grid.encode()) == "~\ue002;~\ue000;~\uf001;"


def party_of(lexicon):
    return km.Party(km.generate(1, lexicon=lexicon), ["Aiko", km.Computer()])


HOLDERS = {
    "settings": lambda lexicon: km.Settings(lexicon=lexicon).for_seats(2),
    "grid": lambda lexicon: km.Grid.from_text("ΆΒ", lexicon=lexicon),
    "deal": lambda lexicon: km.generate(1, lexicon=lexicon),
    "solution": lambda lexicon: km.generate(1, lexicon=lexicon).solution,
    "game": lambda lexicon: km.generate(1, lexicon=lexicon).start().trade(0),
    "hinted game": lambda lexicon: km.generate(1, lexicon=lexicon).start().hint().game,
    "solved grid": lambda lexicon: km.solve(GREEK[-1], lexicon=lexicon).grid,
    "verdict": lambda lexicon: km.judge(km.Grid.from_text("Β*", lexicon=lexicon)),
    "party": lambda lexicon: party_of(lexicon).plan_turn()[0].party,
    "player's grid": lambda lexicon: party_of(lexicon).computer_turn().players[0].grid,
}
each_holder = pytest.mark.parametrize("make", HOLDERS.values(), ids=HOLDERS)


def outliving(make, folded="ώ"):
    """What `make` gives, with a weak reference to a lexicon that nothing else holds."""
    lexicon = km.Lexicon(GREEK, fold={folded: "η"})
    return make(lexicon), weakref.ref(lexicon)


@each_holder
def test_a_value_keeps_its_lexicon_alive_and_no_longer(make):
    value, lexicon = outliving(make)
    assert lexicon() is not None
    assert value == make(km.Lexicon(GREEK, fold={"ώ": "η"}))
    assert value != make(km.Lexicon(GREEK))
    del value
    assert lexicon() is None


@pytest.mark.parametrize(
    "make",
    [lambda lexicon: km.Solver("βγδ*εζ", lexicon=lexicon), lambda it: party_of(it).planner()],
    ids=["solver", "planner"],
)
def test_a_search_keeps_its_lexicon_alive(make):
    search, lexicon = outliving(make)
    gc.collect()
    assert search.step(10**7) == make(lexicon()).step(10**7) is not None
    del search
    assert lexicon() is None


@pytest.mark.parametrize(
    ("make", "letter"), [*zip(HOLDERS.values(), WIDEST, strict=False)], ids=HOLDERS
)
def test_a_pickle_finds_its_lexicon_or_builds_it_again(make, letter):
    # Rebuilt lexicons are kept for a while, so each case has one of its own.
    value, lexicon = outliving(make, letter)
    data = pickle.dumps(value)
    copied = pickle.loads(data)
    assert copied == copy.deepcopy(value) == value
    assert getattr(copied, "grid", copied).lexicon is lexicon()
    del value, copied
    assert lexicon() is None
    assert pickle.loads(data) == outliving(make, letter)[0]


def test_pickles_cross_processes():
    folded = km.Lexicon(["maß"], fold={"ß": "ss"})
    values = [folded, km.Lexicon(["a", "at"]).skipped, party_of(km.Lexicon(GREEK))]
    echo = "import pickle, sys; pickle.dump(pickle.load(sys.stdin.buffer), sys.stdout.buffer)"
    command = [sys.executable, "-c", echo]
    done = subprocess.run(command, input=pickle.dumps(values), capture_output=True, check=True)
    assert pickle.loads(done.stdout) == values
