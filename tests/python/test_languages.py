"""Tiles of several letters, and the presets that bring each language's tiles and folds."""

import pickle
from random import Random

import pytest
from support import random_words, refused

import kumimoji as km
from kumimoji import _recipes
from kumimoji.cli.lexicons import LANGUAGES

# For each: how many tiles it has, and words with the tiles that they play as. Model-written.
CUSTOMS = {
    "english": (26, {"Café": "c a f e", "naïve": "n a i v e"}),
    "catalan": (
        26,
        {"col·legi": "c o l·l e g i", "COĿLA": "c o l·l a", "anyç": "a ny ç", "què": "qu e"},
    ),
    "dutch": (26, {"ĳs": "i j s", "zeeën": "z e e e n"}),
    "french": (26, {"Œuf": "o e u f", "façade": "f a c a d e", "ÉTÉ": "e t e"}),
    "german": (29, {"Straße": "s t r a s s e", "Bär": "b ä r", "Café": "c a f e"}),
    "greek": (24, {"λόγος": "λ ο γ ο σ", "ΐδιο": "ι δ ι ο", "Άλφα": "α λ φ α"}),
    "hebrew": (22, {"שלום": "ש ל ו מ", "מֶלֶךְ": "מ ל כ"}),
    "polish": (32, {"ŻÓŁW": "ż ó ł w", "attaché": "a t t a c h e"}),
    "russian": (32, {"Ёж": "е ж", "мо́й": "м о й"}),
    "spanish": (28, {"churro": "ch u rr o", "Niño": "n i ñ o", "llegó": "ll e g o"}),
    "swedish": (27, {"Sjö": "s j ö", "idé": "i d e", "båt": "b å t"}),
    "turkish": (29, {"KIZ": "k ı z", "İŞ": "i ş", "KÂĞIT": "k a ğ ı t", "MİLLÎ": "m i l l i"}),
    "welsh": (29, {"Llong": "ll o ng", "dŵr": "d w r", "ffordd": "ff o r dd"}),
}
MIX = {"a": 30, "o": 30, "c": 14, "h": 14, "ch": 14, "l": 14, "ll": 14, "l·l": 14}
RNG = Random(1)
WORDS = [
    "|".join(RNG.choices(list(MIX), list(MIX.values()), k=RNG.randint(2, 6))) for _ in range(4000)
]
TILED = km.Lexicon([*WORDS, "chal", "c|hal", "al|la"], mix=MIX)


def unpickled(value):
    data = pickle.dumps(value)
    _recipes._known_lexicons.clear()
    return pickle.loads(data)


def test_every_preset_is_tried_and_offered_by_the_command():
    with pytest.raises(ValueError, match="klingon") as caught:
        km.Lexicon(["aa"], language="klingon")
    assert f"{', '.join(list(CUSTOMS)[:-1])} or welsh" in str(caught.value)
    assert LANGUAGES.split() == list(CUSTOMS)


@pytest.mark.parametrize("language", CUSTOMS)
def test_a_preset_follows_its_custom(language):
    _, words = CUSTOMS[language]
    lexicon = km.Lexicon([*words, "a-1"], language=language)
    assert (lexicon.language, len(lexicon), lexicon.skipped.invalid) == (language, len(words), 1)
    assert {word: " ".join(lexicon.split(word)) for word in words} == words
    assert all(word in lexicon for word in words)
    back = unpickled(lexicon)
    assert (back, back.language) == (lexicon, language)


@pytest.mark.parametrize("language", CUSTOMS)
def test_a_preset_deals_and_is_finished(language):
    tiles, words = CUSTOMS[language]
    alphabet = km.Lexicon(words, language=language).alphabet
    lexicon = km.Lexicon(random_words(Random(2), alphabet, 20_000), language=language)
    assert sum(count > 0 for count in lexicon.mix.values()) == tiles
    game = km.generate(1, lexicon=lexicon).start().autoplay()
    assert game.finished
    assert km.Game.from_json(game.to_json(), lexicon=lexicon) == game
    assert km.Grid.from_text(game.grid.to_text(), lexicon=lexicon).to_text() == game.grid.to_text()


def test_turkish_has_capitals_of_its_own():
    turkish = km.Lexicon(["kır", "kir"], language="turkish")
    assert km.Grid.from_text("ıi", lexicon=turkish).to_text() == "I İ"
    assert turkish.match("KIR") == ("kır",)
    assert turkish.with_words(["IRK"]).words() == ("kir", "kır", "ırk")
    assert turkish != km.Lexicon(turkish.words(), mix=turkish.mix, fold=turkish.fold)


def test_a_mix_or_fold_overrules_the_preset():
    assert km.Lexicon(["ёж"], language="russian", fold={"ё": "ё"}).words() == ("ёж",)
    assert km.Lexicon(["bär"], language="german", fold={"ä": "ae"}).words() == ("baer",)
    modern = km.Lexicon(["chó"], language="spanish", mix=dict.fromkeys("cho", 2))
    assert modern.split("chó") == ("c", "h", "o")
    assert unpickled(modern) == modern


def test_a_list_in_another_language_is_noted():
    with pytest.warns(UserWarning, match="position 0.*language"):
        km.Lexicon(["кот", "дом", "cat"], language="french")


def test_a_fold_may_drop_a_joiner():
    lexicon = km.Lexicon(["col·legi", "e-post", "don’t"], fold=dict.fromkeys("·-’", ""))
    assert lexicon.words() == ("dont", "epost", "collegi")
    assert "E-POST" in lexicon
    assert unpickled(lexicon) == lexicon
    for fold in ({"*": ""}, {" ": ""}, {"-": "a"}, {"a": "-"}):
        with refused("bad_fold"):
            km.Lexicon(["aa"], fold=fold)


def test_text_splits_by_the_longest_tile_unless_it_is_parted():
    assert TILED.alphabet == ("a", "c", "ch", "h", "l", "ll", "l·l", "o")
    assert TILED.split("CHlll·lc h,c|h[ll]l?") == (
        *("ch", "ll", "l·l", "c", "h", "c", "h", "[ll]", "l", "*"),
    )
    assert TILED.match("chal") == ("chal",)
    assert TILED.match(["c", "h", "a", "l"]) == ("c|hal",)
    assert "al|la" in TILED.anagrams("l l a a")
    with refused("bad_tile"):
        km.lexicon().split("c|h")


def test_every_word_is_written_so_that_it_reads_back():
    assert {TILED.split(word) for word in TILED.words()} >= {
        tuple(word.split("|")) for word in WORDS
    }
    assert km.Lexicon(TILED.words(), mix=TILED.mix) == unpickled(TILED) == TILED
    assert km.Lexicon(["chal"], mix=MIX) != km.Lexicon(["c|hal"], mix=MIX)


def test_they_go_wherever_a_tile_goes():
    deal = km.generate(5, lexicon=TILED)
    assert {"ch", "ll", "l·l"} <= set(deal.bag)
    assert TILED.split(str(deal).partition(": ")[2]) == deal.bag
    own = km.Deal(["c", "h", "ch", "a", "l"], hand_size=7, lexicon=TILED)
    assert unpickled(own) == own
    assert own.start().lay("chal", 0, 0).hand == ("c", "h")
    assert own.start().lay("c|hal", 0, 0).grid.runs()[0].word == "c|hal"
    laying = deal.start().layings(limit=1)[0]
    assert km.judge(deal.start().lay(laying.word, laying.row, laying.col, laying.direction).grid)
    assert km.solve(deal.bag, lexicon=TILED, include=["c|hal"]).status == "solved"
    party = km.Party(deal, [km.Computer("expert"), km.Computer("classic")]).autoplay()
    assert km.Party.from_json(party.to_json(), lexicon=TILED) == party
    assert ">L·L<" in deal.solution.to_svg()
    assert km.view.face("ch", lexicon=TILED)[:2] == ("ch", "CH")


def test_grids_keep_their_columns():
    grid = km.Grid.from_text("chal·lo\n.l", lexicon=TILED)
    assert grid.to_text() == "CH  A   L·L O\n.   L   .   ."
    for typed in (grid.to_text(), "ch a l·l o\n. l", "ch,a,l·l,o\n,l,,"):
        assert km.Grid.from_text(typed, lexicon=TILED) == grid
    assert km.Grid.from_text("c|h", lexicon=TILED) == km.Grid.from_text("c h", lexicon=TILED)
    with refused("bad_grid", "ambiguous"):
        km.Grid.from_text("ch a   o\n.  l", lexicon=TILED)


def test_the_command_prints_grids_that_read_back(command, tmp_path):
    (tmp_path / "cy.txt").write_text("llong\nllan\n")
    options = "--lexicon cy.txt --language welsh"
    solved = command(f"solve llongan {options}")[1]
    assert "LL" in solved
    assert command(f"judge - {options}", solved)[0] == 0
    assert command(f"words --letters 3 {options}")[1] == "llan\nllong\n"
