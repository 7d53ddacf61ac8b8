"""Custom lexicons are built, asked, refused and played alike in Python and in Lua."""

from random import Random

import pytest
from support import ROOT, STRENGTHS, random_rack, random_words, refused

import kumimoji as km

INPUTS = ROOT / "tests/fixtures/inputs"

WORDS = random_words(Random(1), "aeñößжλ", 1500)
UNTIDY = '\ufeff# list\r\nStraße\t12\r\n"CAFE\u0301",x\r\na\r\ndon\'t\r\nМаß\tm\r\n' + "z" * 16


def test_building(both, tmp_path):
    options = {"fold": {"ß": "ss", "é": "e"}, "skip_invalid": True}
    (tmp_path / "list").write_text(UNTIDY, "utf-16")
    read = both.Lexicon.from_text(UNTIDY, **options)
    assert (read.skipped, read.fold, len(read)) == ((1, 1, 1), options["fold"], 3)
    assert both.Lexicon.from_file(str(tmp_path / "list"), **options).words() == read.words()
    mix = {"a": 4, "т": 3, "z": 0}
    assert both.Lexicon(["AТ", "тa"], mix=mix).mix == mix


def test_queries(both):
    lexicon, rng = both.Lexicon(WORDS), Random(2)
    assert lexicon.words() == WORDS
    assert lexicon.words(99) == ()
    for case, word in enumerate(rng.sample(WORDS, 12)):
        assert lexicon.contains(word)
        assert word in lexicon.words(len(word))
        assert word in lexicon.match("?" + word[1:])
        assert word in lexicon.anagrams(["*", *word[:0:-1]])
        assert lexicon.spellable(word + "?", limit=case) == lexicon.spellable(word + "*")[:case]
    fewer = lexicon.without_words(WORDS[:9])
    assert fewer.with_words(WORDS[:9]).fingerprint == lexicon.fingerprint
    assert fewer.with_words(["xyz", "a" * 9], skip_invalid=True).skipped.invalid == 1
    assert "quartz" in both.lexicon().anagrams("ZTRA?Q")


@pytest.mark.parametrize("strength", STRENGTHS)
def test_play(both, strength):
    lexicon = both.Lexicon(WORDS)
    deal = both.generate(3, lexicon=lexicon)
    assert len(deal.check(deal.solution.encode())) == len(deal.bag)
    assert deal.start().layings(limit=20)
    game = deal.start().autoplay(strength)
    assert str(both.Game.from_json(game.to_json(), lexicon=lexicon)) == game.to_text()
    assert str(both.Grid.from_text(str(game.grid), lexicon=lexicon)) == game.grid.to_text()
    party = both.Party(deal, ["Aiko", both.Computer(strength)]).computer_turn().computer_turn()
    assert both.Party.from_json(party.to_json(), lexicon=lexicon).to_text() == party.to_text()
    rack = random_rack(Random(strength), 15, km.Lexicon(WORDS), wilds=1)
    assert both.solve(rack, lexicon=lexicon).status == "solved"


@pytest.mark.parametrize(
    ("code", "call"),
    [
        ("bad_word", lambda km: km.Lexicon(["cat", "don't"])),
        ("bad_word", lambda km: km.Lexicon.from_text("cat\ndon't")),
        ("bad_word", lambda km: km.lexicon().with_words(["año"])),
        ("bad_mix", lambda km: km.Lexicon(["aa"], mix={"a": 4})),
        ("bad_mix", lambda km: km.Lexicon(["aa"], mix={"aaaaa": 9})),
        ("bad_fold", lambda km: km.Lexicon(["aa"], fold={"é": ""})),
        ("no_words", lambda km: km.Lexicon([])),
        ("too_large", lambda km: km.Lexicon([chr(0x4E00 + at) * 2 for at in range(63)])),
        ("cannot_deal", lambda km: km.generate(1, lexicon=km.Lexicon(["ab", "cd"]))),
        ("bad_tile", lambda km: km.Lexicon(WORDS).match("x?")),
        ("out_of_range", lambda km: km.lexicon().spellable("cat", limit=-1)),
        ("bad_grid", lambda km: km.Grid.from_text("cat\n  o")),
        ("bad_grid", lambda km: km.Grid.from_text("cat\n\ndog")),
    ],
)
def test_refusals(both, code, call):
    with refused(code):
        call(both)


def test_a_save_needs_its_list(both):
    save = both.generate(3, lexicon=both.Lexicon(WORDS)).start().to_json()
    for options in ({}, {"lexicon": both.Lexicon(WORDS[1:])}):
        with refused("wrong_lexicon"):
            both.Game.from_json(save, **options)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(
    "options", [{"skip_invalid": True}, {"format": "auto"}, {"language": "swedish"}]
)
@pytest.mark.parametrize(
    "name", ["header.csv", "phrases.txt", "latin1.txt", "hunspell.dic", "array.json"]
)
def test_files_and_their_notes(both, name, options):
    read = both.Lexicon.from_file(str(INPUTS / name), **options)
    assert read.words()
    assert all(note.startswith("line ") for note in read.notes)
    assert read.language == options.get("language")


def test_options_of_a_table(both):
    text = "Term;Meaning\nOslo;city\notter;utter\n"
    read = both.Lexicon.from_text(text, column="meaning", header=True, encoding="utf-8")
    assert read.words() == ("city", "utter")
    assert both.Lexicon.from_text(text, proper_nouns=False).words() == ("otter",)


def test_tiles_of_several_letters(both):
    welsh = both.Lexicon(["llong", "Ban|gor", "dŵr"], language="welsh")
    assert welsh.words() == ("dwr", "llong", "ban|gor")
    assert welsh.split("LLONG n|g") == ("ll", "o", "ng", "n", "g")
    grid = both.solve("ll o ng", lexicon=welsh).grid
    assert both.Grid.from_text(grid.to_text(), lexicon=welsh).encode() == grid.encode()
    assert ">LL<" in grid.to_svg()


def test_files_of_many_puzzles(both):
    puzzles = both.nonogram.Puzzle.all_from_text("1x1:1/1\n2x1:1/1/2\n")
    assert [puzzle.width for puzzle in puzzles] == [1, 2]
    assert "<count>" in both.nonogram.Puzzle.all_from_file(str(INPUTS / "oblong.mk"))[0].to_text(
        "xml"
    )
    boards = both.tsunagi.Board.all_from_text("A.A\nB.B\n\nAA\nBB\n")
    assert [board.size for board in boards] == [3, 2]
    assert both.tsunagi.Board.from_file(str(INPUTS / "adc.txt")).pairs == 5
    assert len(both.tsunagi.Board.all_from_file(str(INPUTS / "puzzlink.txt"))) == 1
