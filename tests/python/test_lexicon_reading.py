"""A list as people have it gives the lexicon of a clean one, and what cannot be read says why."""

import codecs
from collections import Counter
from itertools import product
from random import Random

import pytest
from support import random_words, refused

import kumimoji as km

WORDS = ("öl", "кот", "café", "niño", "λογοσ", "straße")
CLEAN = "\n".join(WORDS) + "\n"
MANY_LETTERS = [chr(0x4E00 + index) for index in range(200)]


def lines(template):
    return "".join(template.format(word) for word in WORDS)


FILES = {
    "clean": CLEAN,
    "no last line end": CLEAN.strip(),
    "mark": "\ufeff" + CLEAN,
    "crlf": lines("{}\r\n"),
    "cr": lines("{}\r"),
    "capitals": "ÖL\nКОТ\nCAFÉ\nNiÑo\nΛΟΓΟΣ\nSTRAẞE\n",
    "decomposed": CLEAN.replace("é", "e\u0301").replace("ñ", "N\u0303"),
    "stray spaces": lines(" \t{}  \n"),
    "wide spaces": lines("\u3000{}\u00a0\n"),
    "blank lines": lines("\n \n{}\n\r\n"),
    "comments": "# Bob's list, 2nd ed.\n" + lines("  # not this\n{} # nor this\n"),
    "repeats": CLEAN + CLEAN.title(),
    "another order": "\n".join(reversed(WORDS)),
    "tab": lines("{}\tit's a word\n"),
    "comma": lines("{},1234\n"),
    "semicolon": lines("{};noun;12\n"),
    "space": lines("{} a thing [n -S]\n"),
    "quoted": lines('"{}","a thing, or two"\r\n'),
}


@pytest.mark.parametrize("text", FILES.values(), ids=FILES)
def test_untidy_file_gives_the_clean_lexicon(text, tmp_path):
    clean, path = km.Lexicon(WORDS), tmp_path / "słowa.txt"
    assert clean.words() == WORDS
    marked = "\ufeff" + text.removeprefix("\ufeff")
    for data in (text.encode(), marked.encode("utf-16-le"), marked.encode("utf-16-be")):
        path.write_bytes(data)
        for read in (km.Lexicon.from_text(data), km.Lexicon.from_file(path)):
            assert (read, read.fingerprint, read.skipped) == (clean, clean.fingerprint, (0, 0, 0))
    assert km.Lexicon.from_text(text) == km.Lexicon.from_file(str(path)) == clean


def test_words_are_any_iterable_of_single_words():
    clean = km.Lexicon(WORDS)
    for words in (list(WORDS), set(WORDS), iter(WORDS), dict.fromkeys(WORDS)):
        assert km.Lexicon(words) == clean
    assert km.Lexicon(["", " ", *(f" {word}\n" for word in WORDS)]) == clean
    assert (clean.name, len(clean), clean.fold) == ("custom", len(WORDS), {})
    assert list(clean.alphabet) == sorted(set("".join(WORDS)))
    for phrase in ("ice cream", "cat\ndog", "cat,12"):
        with refused("bad_word"):
            km.Lexicon([phrase])


def test_words_of_the_wrong_length_are_left_out_and_counted():
    longest = "é" * km.limits["word"]
    words = ["a", "я", "e\u0301", "at", "at", longest, longest + "z", "q" * 100_000]
    for lexicon in (km.Lexicon(words), km.Lexicon.from_text("\n".join(words))):
        assert lexicon.words() == ("at", longest)
        assert lexicon.skipped == km.Skipped(too_short=3, too_long=2, invalid=0)
        assert lexicon == km.Lexicon(["at", longest])


@pytest.mark.parametrize("odd", ["'", "\u2019", "-", "7", ".", "/", "*", "?", "\u00d7", "😀"])
def test_a_word_that_cannot_be_played(odd):
    words = ["cat", "", f"don{odd}t", "dog"]
    with refused("bad_word", "line 3", odd, "skip_invalid"):
        km.Lexicon.from_text("\r\n".join(words))
    with refused("bad_word", "position 2", odd, "skip_invalid"):
        km.Lexicon(words)
    text = "\n".join(words)
    for read in (
        km.Lexicon(words, skip_invalid=True),
        km.Lexicon.from_text(text, skip_invalid=True),
    ):
        assert (read.words(), read.skipped) == (("cat", "dog"), (0, 0, 1))


@pytest.mark.parametrize("line", [b"ca\xc3", b"c\xc0\xaft", b"c\xed\xa0\x80t"])
def test_bytes_that_are_not_utf8(line):
    data = b"cat\n" + line + b"\ndog\n"
    with refused("bad_encoding", "line 2", "UTF-8"):
        km.Lexicon.from_text(data)
    read = km.Lexicon.from_text(data, skip_invalid=True)
    assert (read.words(), read.skipped) == (("cat", "dog"), (0, 0, 1))


def test_broken_utf16_is_refused():
    with refused("bad_encoding"):
        km.Lexicon.from_text(codecs.BOM_UTF16_LE + "cat\n".encode("utf-16-le") + b"\x00\xd8a\x00")


@pytest.mark.parametrize("text", ["", "\ufeff", "# only this\n\n", "a\nb\n", "it's\n"], ids=ascii)
def test_a_list_needs_a_word(text):
    with refused("no_words"):
        km.Lexicon.from_text(text, skip_invalid=True)


def test_a_file_that_cannot_be_read(tmp_path):
    with pytest.raises(FileNotFoundError, match="absent"):
        km.Lexicon.from_file(tmp_path / "absent.txt")
    with pytest.raises(IsADirectoryError):
        km.Lexicon.from_file(tmp_path)


def test_a_file_takes_the_options(tmp_path):
    (tmp_path / "list").write_text("Maß\nit's\n", "utf-8")
    options = {"mix": {"m": 2, "a": 3, "s": 4}, "fold": {"ß": "ss"}}
    read = km.Lexicon.from_file(tmp_path / "list", skip_invalid=True, **options)
    assert read == km.Lexicon(["mass"], **options)


def test_the_limits_on_letters_and_folds():
    most = km.limits["alphabet"]
    assert len(km.Lexicon(letter * 2 for letter in MANY_LETTERS[:most]).alphabet) == most
    with refused("too_large", most):
        km.Lexicon(letter * 2 for letter in MANY_LETTERS[: most + 1])
    with refused("too_large", most):
        km.Lexicon([MANY_LETTERS[0] * 2], mix=dict.fromkeys(MANY_LETTERS[: most + 1], 1))
    rules = dict.fromkeys(MANY_LETTERS[: km.limits["folds"]], "a")
    assert km.Lexicon([letter * 2 for letter in rules], fold=rules).words() == ("aa",)
    with refused("too_large", km.limits["folds"]):
        km.Lexicon(["aa"], fold=rules | {"é": "e"})


def test_a_list_may_be_longer_than_other_texts():
    text = "# a long preface\n" * (km.limits["text"] // 10) + CLEAN
    assert km.Lexicon.from_text(text) == km.Lexicon(WORDS)


def test_a_given_mix_is_the_alphabet():
    mix = {"t": 3, "a": 2, "c": 1, "z": 0, "é": 4}
    lexicon = km.Lexicon(["cat", "zat", "dog"], mix=mix, skip_invalid=True)
    assert (lexicon.mix, list(lexicon.alphabet)) == (mix, sorted(mix))
    assert (lexicon.words(), lexicon.skipped.invalid) == (("cat", "zat"), 1)
    with refused("bad_word", "line 2", "d"):
        km.Lexicon.from_text("cat\ndog", mix=mix)
    for total in (5, km.limits["bag"]):
        assert km.Lexicon(["aa"], mix={"A": total}).mix == {"a": total}


BAD_MIXES = [
    {"a": 4},
    {"a": 200, "t": 89},
    {"a": 9, "t": -1},
    {"atlas": 9},
    {"a": 9, "7": 1},
    {"": 9},
]
BAD_FOLDS = [{"é": ""}, {"é": "eeeee"}, {"ch": "c"}, {"": "e"}, {"é": "e!"}, {"'": "e"}]


@pytest.mark.parametrize(
    ("name", "value"),
    [("mix", mix) for mix in BAD_MIXES] + [("fold", fold) for fold in BAD_FOLDS],
    ids=ascii,
)
def test_bad_mix_or_fold(name, value):
    with refused(f"bad_{name}"):
        km.Lexicon(["aa"], **{name: value})


@pytest.mark.parametrize("size", [1, 2, 9, 26, 62])
def test_a_derived_mix_follows_the_letters_of_the_distinct_words(size):
    letters = [letter for at, letter in enumerate(MANY_LETTERS[:size]) for _ in range(1 + at % 7)]
    words = random_words(Random(size), letters, 5 * size)
    mix, counts = km.Lexicon(words).mix, Counter("".join(words))
    assert (sum(mix.values()), mix.keys()) == (144, counts.keys())
    assert min(mix.values()) >= 1
    assert all(mix[a] >= mix[b] for a, b in product(mix, repeat=2) if counts[a] > counts[b])
    assert all(abs(mix[letter] - 144 * counts[letter] / counts.total()) < 2 for letter in mix)
    assert km.Lexicon(words + words[:1] * 500).mix == mix


def test_a_rare_letter_has_a_tile_only_if_the_dealer_would_meet_it():
    english = km.lexicon()
    short = ["ñ" + word for word in english.words(4)[:100]]
    long = ["ç" + word for word in english.words(7)[:100]]
    mix = km.Lexicon([*english.words(), *short, *long, "crêpe"]).mix
    assert (mix["ñ"], mix["ç"], mix["ê"], sum(mix.values())) == (1, 0, 0, 144)


@pytest.mark.parametrize(
    ("name", "call"),
    [
        ("words", lambda: km.Lexicon("cat")),
        ("words", lambda: km.Lexicon(5)),
        ("words", lambda: km.Lexicon(["cat", 5])),
        ("words", lambda: km.lexicon().with_words("cat")),
        ("words", lambda: km.lexicon().without_words("cat")),
        ("mix", lambda: km.Lexicon(["aa"], mix=5)),
        ("mix", lambda: km.Lexicon(["aa"], mix={"a": "9"})),
        ("fold", lambda: km.Lexicon(["aa"], fold={"é": 5})),
        ("folds", lambda: km.Lexicon(["aa"], folds={})),
        ("text", lambda: km.Lexicon.from_text(["cat"])),
    ],
)
def test_wrong_type_names_the_argument(name, call):
    with pytest.raises(TypeError, match=name):
        call()


def test_an_error_in_the_callers_iterable_is_passed_on():
    with pytest.raises(ZeroDivisionError):
        km.Lexicon("at" * (1 // count) for count in (1, 0))
