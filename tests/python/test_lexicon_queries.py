"""Each query of a lexicon gives what a line of plain Python gives."""

import re
from collections import Counter
from random import Random

import brute
import pytest
from support import random_rack, random_words, refused

import kumimoji as km

WIDEST = [chr(0x4E00 + index) for index in range(km.limits["alphabet"])]
LISTS = {
    "few letters": random_words(Random(1), "aäbß", 900, longest=15),
    "cyrillic": random_words(Random(2), "абвгдеёж", 1500),
    "widest": random_words(Random(3), WIDEST, 1500, longest=4),
}


@pytest.fixture(scope="module", params=[*LISTS, "english", "japanese"])
def listed(request):
    """A lexicon, and its words: shortest first, then in the list's order."""
    if request.param in LISTS:
        return km.Lexicon(reversed(LISTS[request.param])), LISTS[request.param]
    return km.lexicon(request.param), tuple(sorted(brute.ranks(request.param), key=len))


def spelt(words, tiles):
    held, wilds = Counter(tiles), tiles.count("*")
    strangers = str.maketrans("", "", "".join(held))
    short = (word for word in words if len(word) <= len(tiles))
    near = (word for word in short if len(word.translate(strangers)) <= wilds)
    return tuple(word for word in near if (Counter(word) - held).total() <= wilds)


def test_words(listed):
    lexicon, words = listed
    assert (lexicon.words(), len(lexicon)) == (words, len(words))
    for length in (0, 1, 2, 3, 9, 15, 16, 99):
        assert lexicon.words(length) == tuple(word for word in words if len(word) == length)


def test_contains(listed):
    (lexicon, words), rng = listed, Random(4)
    known = set(words)
    for word in rng.sample(words, 300):
        for tried in (word, word[1:], word[:-1], word[::-1], word + rng.choice(lexicon.alphabet)):
            assert (tried in lexicon) == (tried in known), tried
    assert not any(map(lexicon.contains, ["", "??", "7", words[-1] * 9]))


def test_match(listed):
    (lexicon, words), rng = listed, Random(5)
    text = "\n".join(words)
    for word in [words[0], words[-1], *rng.sample(words, 12)]:
        pattern = "".join(rng.choice([letter, letter, "?", "*"]) for letter in word)
        expression = re.sub(r"[?*]", ".", pattern)
        assert lexicon.match(pattern) == tuple(re.findall(f"^{expression}$", text, re.MULTILINE))
    assert lexicon.match("???") == lexicon.words(3)
    assert lexicon.match("") == lexicon.match("?" * 16) == ()


@pytest.mark.parametrize("wilds", [0, 1, 2])
def test_anagrams_and_spellable(listed, wilds):
    (lexicon, words), rng = listed, Random(wilds)
    racks = [random_rack(rng, count, lexicon, wilds) for count in (3, 8)]
    for rack in [*racks, [*rng.choice(words)[wilds:][::-1], *"*" * wilds]]:
        found = spelt(words, rack)
        assert lexicon.anagrams(rack) == tuple(word for word in found if len(word) == len(rack))
        longest_first = tuple(sorted(found, key=len, reverse=True))
        assert lexicon.spellable("".join(rack)) == longest_first
        for limit in (0, 1, 7, len(found) + 1):
            assert lexicon.spellable(rack, limit=limit) == longest_first[:limit]


def test_a_full_bag_spells_a_small_list():
    words = LISTS["few letters"]
    assert set(km.Lexicon(words).spellable("aäbß" * 72)) == set(words)
    assert km.Lexicon(words).anagrams("aäbß" * 72) == km.Lexicon(words).spellable("") == ()


def test_a_wild_is_free_whatever_letter_it_has():
    english = km.lexicon()
    assert english.anagrams("ca[z]") == english.anagrams("CA?") != ()
    assert english.spellable(["q", "[q]"]) == english.spellable("q*")


def test_refused_queries():
    for query in (km.lexicon().match, km.lexicon().anagrams, km.lexicon().spellable):
        with refused("bad_tile", "7"):
            query("ca7")
    with refused("out_of_range"):
        km.lexicon().spellable("cat", limit=-1)


def test_with_and_without_words(listed):
    lexicon, words = listed
    dropped = set(Random(6).sample(words, 50))
    fewer = lexicon.without_words([*dropped, "it's", "x", "", lexicon.alphabet[0] * 20])
    assert fewer.words() == tuple(word for word in words if word not in dropped)
    assert (fewer.name, fewer.mix, fewer.alphabet) == ("custom", lexicon.mix, lexicon.alphabet)
    assert fewer.fingerprint != lexicon.fingerprint
    again = fewer.with_words([*dropped, words[0]])
    assert (again, again.name, len(lexicon)) == (lexicon, lexicon.name, len(words))


def test_edits_keep_the_alphabet_and_folds():
    lexicon = km.Lexicon(["maß", "see"], fold={"ß": "ss"})
    edited = lexicon.with_words(["Maße"]).without_words(["MAẞ"])
    assert (edited.words(), edited.fold) == (("see", "masse"), lexicon.fold)
    with refused("bad_word", "z"):
        lexicon.with_words(["maze"])
    skipping = lexicon.with_words(["maze", "same"], skip_invalid=True)
    assert (skipping.words(4), skipping.skipped.invalid) == (("mass", "same"), 1)
    with refused("no_words"):
        lexicon.without_words(lexicon.words())


def test_a_phrase_is_not_the_word_that_its_letters_spell():
    english = km.lexicon()
    assert " Notable\n" in english
    assert not any(text in english for text in ["no table", "c a t", "a,t", "a\u3000t", "at,"])
