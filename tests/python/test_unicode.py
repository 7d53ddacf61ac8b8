"""The generated tables, and the rules over them, agree with Python's unicodedata."""

import sys
import unicodedata
from functools import partial
from random import Random

import pytest
from support import refused

import kumimoji as km

composed = partial(unicodedata.normalize, "NFC")
decomposed = partial(unicodedata.normalize, "NFD")
RUN = 40  # of characters, so that they fit an alphabet

# The tables are of Unicode 14. A later Python knows more letters, so it checks those of 3.2.
IS_SAME_VERSION = unicodedata.unidata_version == "14.0.0"
# These fold further, as test_lexicon_folding.py shows.
KANA_AND_WIDTHS = {*range(0x3041, 0x3100), *range(0xFF00, 0xFFA0)}
# Within each of these, all are letters with no case and no parts.
UNIFORM = [range(0x3500, 0x4D00), range(0x4F00, 0x9F00), range(0x20100, 0x2A600)]


def characters():
    for point in range(0x80, 0x32000):
        char = chr(point)
        is_stable = unicodedata.ucd_3_2_0.category(char) == unicodedata.category(char) != "Cn"
        is_plain = point in KANA_AND_WIDTHS or any(point in block for block in UNIFORM)
        if (IS_SAME_VERSION or is_stable) and not is_plain and not 0xD800 <= point < 0xE000:
            yield char


def played(char):
    """Simple case folding, composed."""
    char = composed(char)
    forms = (char.casefold(), char.lower(), char.lower()[0])
    return composed(next(form for form in forms if len(form) == 1)) if len(char) == 1 else char


def words_of(entries):
    return set(km.Lexicon([*entries, "aa"], format="auto", skip_invalid=True).words()) - {"aa"}


@pytest.mark.parametrize("form", [str, decomposed], ids=["as it is", "decomposed"])
def test_every_letter_and_nothing_else_is_played(form):
    every = list(characters())
    assert len(every) > 15_000
    for start in range(0, len(every), RUN):
        run = every[start : start + RUN]
        # Hebrew's letters with a point, in one character, come apart into a letter and a mark.
        letters = [char for char in run if char.isalpha() and not "\ufb1d" <= char <= "\ufb4f"]
        others = [char for char in run if not char.isalpha()]
        found = words_of("a" + form(char) for char in letters + others)
        assert found == {"a" + played(char) for char in letters}, hex(ord(run[0]))


def test_canonically_equal_texts_are_one_word():
    bases = "aeiouAEOUαηωΑиЕاويनरকேಕெ하ᄒ"
    marks = "\u0300\u0301\u0302\u0304\u0306\u0308\u031b\u0323\u0313\u0345\u0653\u0654\u093c"
    marks += "\u09c7\u09be\u0bbe\u1161\u11ab"
    rng, accepted = Random(1), 0
    for _ in range(3000):
        text = "a" + rng.choice(bases) + "".join(rng.choices(marks, k=rng.randint(1, 3)))
        readings = [words_of([form(text)]) for form in (str, composed, decomposed)]
        assert readings[0] == readings[1] == readings[2], ascii(text)
        assert all(word == composed(word) for word in readings[0])
        accepted += len(readings[0])
    assert accepted > 100


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("options", [{}, {"format": "auto"}], ids=["first rules", "Unicode's"])
@pytest.mark.parametrize("word", ["việt", "한글", "أمل", "\u0958लम", "\u0929ाम", "কোন", "ภาษา"])
def test_a_word_is_found_in_any_form(word, options):
    forms = [word, composed(word), decomposed(word), word.replace("ệ", "ê\u0323")]
    for listed in forms:
        lexicon = km.Lexicon([listed], **options)
        assert [form for form in forms if form not in lexicon] == []
    assert len(km.Lexicon(forms, format="auto")) == 1


def test_digits_are_not_letters_and_the_okina_is():
    assert km.Lexicon(["ʻohana"]).words() == ("ʻohana",)
    assert km.Lexicon(["๑๒๓", "ภาษา"], format="auto").words() == ("ภาษา",)
    with refused("bad_word", "๑"):
        km.Lexicon(["๑๒๓", "ʻohana"])


@pytest.mark.parametrize(
    ("words", "best"), [(["๑๒๓", "มา"], 1), (["Տուն", "տուն"], 1), (["ⱢⱢ", "ɫɫ"], 1)]
)
def test_the_first_rules_keep_their_lists_with_a_note(words, best):
    with pytest.warns(UserWarning, match='position 0.*format="auto"') as caught:
        kept = km.Lexicon(words)
    assert kept.notes == (str(caught[0].message),)
    assert sorted(kept.words()) == sorted(words)
    assert all(kept.match(word) == (word,) for word in words)
    grid = km.Grid.from_text(words[1], lexicon=kept)
    assert km.Grid.from_text(grid.to_text(), lexicon=kept) == grid
    assert km.Lexicon(words, format="lines") == kept
    assert len(km.Lexicon(words, format="auto")) == best


def test_every_capital_reads_back():
    smalls = sorted(
        {played(char) for char in characters() if char.lower() != char and char.isalpha()}
    )
    assert len(smalls) > (1000 if sys.version_info < (3, 12) else 500)
    for start in range(0, len(smalls), RUN):
        run = smalls[start : start + RUN]
        lexicon = km.Lexicon([char * 2 for char in run], format="auto")
        capitals = [km.view.face(char, lexicon=lexicon).capital for char in run]
        assert lexicon.split(capitals) == tuple(run)
        assert all(
            capital in (char, composed(char.upper()))
            for char, capital in zip(run, capitals, strict=True)
        )
