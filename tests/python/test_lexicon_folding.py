"""Case and accents fold as Python's unicodedata says, and `fold` maps letters onto others."""

import locale
import unicodedata
from functools import partial

import pytest
from support import refused

import kumimoji as km

composed = partial(unicodedata.normalize, "NFC")
decomposed = partial(unicodedata.normalize, "NFD")

BLOCKS = {
    "latin": [(0x41, 0x7A), (0xC0, 0x24F), (0x1E00, 0x1EFF)],
    "greek": [(0x370, 0x3FF), (0x1F00, 0x1FFF)],
    "cyrillic": [(0x400, 0x52F)],
}
GERMAN = km.Lexicon(["Straße", "Café", "Maß", "Masse"], fold={"é": "e", "ß": "ss"})


def cased_letters(script):
    points = [point for first, last in BLOCKS[script] for point in range(first, last + 1)]
    return [
        chr(point) for point in points if unicodedata.category(chr(point)) in ("Lu", "Ll", "Lt")
    ]


def played(letter):
    """The one letter that a letter plays as: Unicode's simple case folding, composed."""
    if letter == "İ":
        return "i"
    forms = (composed(letter).casefold(), composed(letter).lower())
    return composed(next(form for form in forms if len(form) == 1))


def reading(word):
    try:
        return km.Lexicon([word]).words()[0]
    except km.FormatError as error:
        return error.code


@pytest.mark.parametrize("form", [str, decomposed], ids=["as it is", "decomposed"])
@pytest.mark.parametrize("script", BLOCKS)
def test_every_letter_folds_as_unicode_says(script, form):
    found = {letter: reading(form(letter) * 2) for letter in cased_letters(script)}
    assert len(found) > 250
    assert {letter: word for letter, word in found.items() if word != played(letter) * 2} == {}


@pytest.mark.parametrize("word", ["Ærøskøbing", "Việt", "Łódź", "ΐδιος", "ᾠδή", "Йошкарёж"])
def test_tiles_and_queries_fold_like_words(word):
    lexicon, expected = km.Lexicon([word]), "".join(map(played, word))
    for typed in (word, word.lower(), decomposed(word), decomposed(word.lower())):
        assert typed in lexicon
        assert lexicon.match(typed) == lexicon.anagrams(typed) == (expected,)
        grid = km.Grid.from_text(typed, lexicon=lexicon)
        assert "".join(grid.values()) == expected
        assert km.Grid.from_text(grid.to_text(), lexicon=lexicon) == grid


@pytest.mark.parametrize("script", BLOCKS)
def test_every_letter_is_printed_so_that_it_reads_back(script):
    letters = sorted(set(map(played, cased_letters(script))))
    for start in range(0, len(letters), 50):
        some = letters[start : start + 50]
        lexicon = km.Lexicon(letter * 2 for letter in some)
        grid = km.Grid([(0, col, letter) for col, letter in enumerate(some)], lexicon=lexicon)
        assert km.Grid.from_text(str(grid), lexicon=lexicon) == grid
        assert km.Grid.decode(grid.encode(), lexicon=lexicon) == grid


def test_the_locale_changes_nothing():
    before, readings = locale.setlocale(locale.LC_CTYPE), set()
    try:
        for name in ("C", ""):
            locale.setlocale(locale.LC_CTYPE, name)
            readings.add(reading("IİÉЖΣ"))
    finally:
        locale.setlocale(locale.LC_CTYPE, before)
    assert readings == {"iiéжσ"}


def test_accents_stay_distinct_unless_folded():
    lexicon = km.Lexicon(["año", "ano", "còte", "ёж"])
    assert len(lexicon) == 4
    assert [word for word in ("cote", "cóte", "еж", "anó") if word in lexicon] == []


@pytest.mark.parametrize("word", ["q\u0301at", "\u0301at", "ca\u0301\u0301t", "ca\0t"], ids=ascii)
def test_a_mark_that_makes_no_letter_is_not_dropped(word):
    assert reading(word) == "bad_word"
    assert word not in km.Lexicon(["qat", "at", "cát", "cat", "ca"])


def test_kana_fold_as_in_japanese():
    assert km.Lexicon(["ガッコウ", "か\u3099っこう", "ﾊﾟﾝ"]).words() == ("はん", "かつこう")


def test_fold_applies_to_words_tiles_and_queries():
    assert GERMAN.words() == ("cafe", "mass", "masse", "strasse")
    assert GERMAN.fold == {"é": "e", "ß": "ss"}
    assert not set(GERMAN.alphabet) & set(GERMAN.fold)
    assert all(word in GERMAN for word in ("STRAẞE", "strasse", "CAFÉ", "cafe\u0301"))
    assert GERMAN.match("m?ß") == GERMAN.anagrams("ßam") == GERMAN.spellable("ßam") == ("mass",)
    game = km.Deal("maß café", hand_size=7, lexicon=GERMAN).start()
    assert "".join(game.hand + game.unseen) == "masscafe"
    assert str(game.lay("Maß", 0, 0).grid) == "M A S S"
    assert km.Grid([(0, 0, "É")], lexicon=GERMAN)[0, 0] == "e"
    with refused("bad_tile"):
        km.Grid([(0, 0, "ß")], lexicon=GERMAN)


def test_a_fold_may_not_lead_to_another():
    with refused("bad_fold", '"a"', '"b"'):
        km.Lexicon(["abc"], fold={"a": "b", "b": "c"})


def test_fold_applies_before_the_length_is_taken():
    lexicon = km.Lexicon(["ß", "ß" * 8], fold={"ß": "ss"})
    assert (lexicon.words(), lexicon.skipped) == (("ss",), (0, 1, 0))


def test_the_rules_of_fold_are_themselves_folded_and_unordered():
    assert km.Lexicon(GERMAN.words(), fold={"ß": "SS", "E\u0301": "E"}) == GERMAN
