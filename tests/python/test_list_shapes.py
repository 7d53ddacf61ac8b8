"""Lists in the shapes and encodings that people have them in."""

import gzip
import json
import pickle
import warnings

import pytest
from release.work import random_lists
from support import ROOT, refused

import kumimoji as km
from kumimoji import _recipes

INPUTS = ROOT / "tests/fixtures/inputs"
EXPECTED = json.loads((INPUTS / "expected.json").read_text("utf-8"))
WORDS = ["badger", "heron", "otter", "vole"]

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def lines(template, top=""):
    return top + "".join(template.format(word, at + 1) + "\n" for at, word in enumerate(WORDS))


def words_in(text, **options):
    return sorted(km.Lexicon.from_text(text, **options).words())


@pytest.mark.parametrize(
    "name", [name for name in EXPECTED if EXPECTED[name]["kind"] == "wordlist"]
)
def test_each_kind_of_file(name):
    case = EXPECTED[name]
    options, right = case.get("options", {}), sorted(case["right"]["words"])
    assert sorted(km.Lexicon.from_file(INPUTS / name, format="auto", **options).words()) == right
    usual = km.Lexicon.from_file(INPUTS / name, skip_invalid=name == "latin1.txt", **options)
    assert sorted(usual.words()) == right or (case["or_a_message"] and usual.notes)


# The first release takes each of these, and misreads it.
MISREAD = {
    "header": (lines("{},{}", "word,count\n"), 1),
    "header of any name": (lines("{}\t{}", "animal\tseen\n"), 1),
    "header over definitions": (lines("{}\ta wild animal", "Word\tDefinition\n"), 1),
    "quoted header": (lines('"{}";"{}"', '"term";"uses"\n'), 1),
    "title": (lines("{}", "My river animals\n"), 1),
    "title apart": (lines("{}", "Animals\n\n"), 1),
    "title and header": (lines("{},{}", "# made today\nRiver animals,\n\nword,count\n"), 2),
    "title over definitions": (lines("{}\tan animal [n -S]", "Club words (2019 edition).\n\n"), 1),
    "phrase": (lines("{}") + "water rat\n", 5),
    "phrase in a table": (lines("{};{}") + "water rat;5\n", 5),
    "commas": ("badger, heron, otter\nvole\n", 1),
    "one line": ("badger heron otter vole", 1),
    "tabs": ("badger\theron\totter\tvole\n", 1),
    "label first": (lines("noun,{}"), 1),
    "cell of two lines": (lines('{},"an animal\nof rivers"'), 1),
}


@pytest.mark.parametrize(("text", "line"), MISREAD.values(), ids=MISREAD)
def test_a_list_that_was_misread_keeps_its_lexicon_and_gets_a_note(text, line):
    with pytest.warns(UserWarning, match=rf'^line {line}\b.*format="auto"') as caught:
        usual = km.Lexicon.from_text(text, skip_invalid=True)
    assert usual.notes == tuple(str(warning.message) for warning in caught)
    assert caught[0].filename == __file__
    as_lines = km.Lexicon.from_text(text, format="lines", skip_invalid=True)
    assert (usual, as_lines.notes) == (as_lines, ())
    assert sorted(usual.words()) != WORDS == words_in(text, format="auto")


# It refuses each of these, or with skip_invalid loses words of it.
REFUSED = {
    "rank first": lines("{1},{0},9", "rank,entry,uses\n"),
    "two headers": lines("{1},{0},9", "sep=,\nValues,,Figures\nrank,entry,uses\n"),
    "a failed formula": lines("{1},{0}").replace("2", "#N/A"),
    "count first": lines("   {1} {0}"),
    "numbered": lines("{1}. {0}"),
    "bullets": lines("- {}"),
    "index of a data frame": lines("{1},{0}", ",word\n"),
    "decimal commas": lines("0,{1};{0}"),
    "bars": lines("| {} | {} |", "| word | count |\n|---|---|\n"),
    "colons": lines("{}: a wild animal"),
    "hunspell": lines("{}/SM", "4\n\tA remark\n"),
    "hunspell with fields": lines("{}/1,2 po:noun", "4\n"),
    "flags with no count": lines("{}/S"),
    "array": json.dumps(WORDS),
    "array on lines": json.dumps(WORDS, indent=2),
    "keys": json.dumps(dict.fromkeys(WORDS, 1), indent=1),
    "keys with senses": json.dumps({word: ["a wild animal"] for word in WORDS}),
    "wrapped": json.dumps({"name": "rivers", "words": WORDS}),
    "wrapped in any key": json.dumps({"version": 2, "animals": WORDS}),
    "by letter": json.dumps({word[0]: [word] for word in WORDS}),
    "objects": json.dumps([{"kind": "noun", "word": word} for word in WORDS]),
    "pairs": json.dumps([[7, word] for word in WORDS]),
    "escapes": json.dumps(WORDS).replace("o", "\\u006f"),
}


@pytest.mark.parametrize("skip_invalid", [False, True])
@pytest.mark.parametrize("text", REFUSED.values(), ids=REFUSED)
def test_other_shapes_get_the_right_reading(text, skip_invalid):
    for data in (text, text.replace("\n", "\r\n").encode("utf-16"), gzip.compress(text.encode())):
        assert words_in(data, skip_invalid=skip_invalid) == WORDS


CLEAN = [
    lines("{}"),
    lines("{} {}"),
    lines("{},{}"),
    lines("{}\ta wild animal, often"),
    lines("{},noun"),
]
CLEAN += [lines("{} a wild animal"), lines("{} (n.)"), lines("{}").title(), lines("\n{}\n")]


@pytest.mark.parametrize("text", CLEAN)
@pytest.mark.parametrize("options", [{}, {"format": "auto"}])
def test_a_plain_list_has_no_note(text, options):
    lexicon = km.Lexicon.from_text(text, **options)
    assert (sorted(lexicon.words()), lexicon.notes) == (WORDS, ())


@pytest.mark.parametrize("text", ["otter\tx\nher:on\ty\n", "otter a thing\nher0n the bird\n"])
def test_a_stray_bad_word_is_no_reason_to_read_another_column(text):
    assert words_in(text, skip_invalid=True) == words_in(text, format="auto") == ["otter"]


def test_a_phrase_deep_in_a_long_list_is_seen():
    english = list(km.lexicon().words(6))
    text = "\n".join([*english[:9000], "water rat", *english[9000:]])
    assert km.Lexicon.from_text(text).notes[0].startswith("line 9001,")
    assert km.Lexicon.from_text(text, format="auto").words() == tuple(english)


@pytest.mark.parametrize(
    ("text", "mention", "remedy"),
    [
        (lines("{}", "word\n"), "header=false", {"header": True}),
        ("badger,blaireau\nheron,héron\notter,loutre\nvole,campagnol\n", '"words"', {"column": 0}),
        (lines("{}/S", "4\n"), "unmunch", None),
    ],
)
def test_a_guess_is_noted(text, mention, remedy):
    lexicon = km.Lexicon.from_text(text, format="auto")
    assert sorted(lexicon.words()) == WORDS
    assert [mention in note for note in lexicon.notes] == [True]
    if remedy:
        assert km.Lexicon.from_text(text, **remedy).notes == ()


def test_options_overrule_what_is_found():
    table = "en,fr\nbadger,blaireau\notter,loutre\n"
    for options in ({"column": "FR"}, {"column": 1, "header": True}, {"column": 1, "header": 1}):
        assert words_in(table, **options) == ["blaireau", "loutre"]
    assert words_in(table, column=0, header=2) == ["otter"]
    assert words_in("word,count\notter,1\n", header=False) == ["otter", "word"]
    assert words_in("ab cd\nef gh\n", format="words") == ["ab", "cd", "ef", "gh"]
    assert words_in("a, b\totter\n", format="tsv", column=1) == ["otter"]
    assert words_in("otter/S\nvole\nrat\n", format="hunspell") == ["otter", "rat", "vole"]
    assert words_in('[{"en": "otter", "fr": "loutre"}]', column="fr") == ["loutre"]
    with refused("no_words", '"de"', "en,fr"):
        words_in(table, column="de")
    with refused("out_of_range", "column"):
        words_in(table, column=-1)
    with pytest.raises(ValueError, match="lines"):
        words_in(table, format="lines", column=1)
    with pytest.raises(ValueError, match="auto or lines"):
        km.Lexicon(WORDS, format="csv")


def test_proper_nouns_can_be_left_out():
    words = ["Oslo", "NATO", "Élan", "Ωμέγα", "otter", "Otter", "élan", "ねこ"]
    assert set(km.Lexicon(words, proper_nouns=False).words()) == {"otter", "élan", "ねこ"}
    with refused("no_words", "small letter"):
        km.Lexicon(["OTTER"], proper_nouns=False)


SWEDISH = "båt\nhus\nsjö\nträd\nœuf\n"


@pytest.mark.parametrize("skip_invalid", [False, True])
def test_western_encodings_are_read_with_a_note(skip_invalid):
    read = km.Lexicon.from_text(SWEDISH.encode("cp1252"), skip_invalid=skip_invalid)
    assert read == km.Lexicon.from_text(SWEDISH)
    assert ["line 1" in note and "windows-1252" in note for note in read.notes] == [True]
    assert km.Lexicon.from_text(SWEDISH.encode("cp1252"), encoding="Latin_1").notes == ()
    assert km.Lexicon.from_text(SWEDISH, encoding="latin-1") == read


def test_a_refusal_names_the_encoding_that_it_read():
    with refused("bad_word", "windows-1252", "line 1", "skip_invalid"):
        km.Lexicon.from_file(INPUTS / "latin1.txt")


@pytest.mark.parametrize(
    ("language", "text", "encoding"),
    [
        ("russian", "кошка\nсобака\nДом\n", "koi8-r"),
        ("russian", "кошка\nсобака\nДом\n", "cp1251"),
        ("russian", "КОШКА\nСОБАКА\nОСТРОВ\n", "cp1251"),
        ("greek", "γάτα\nσκύλος\n", "iso-8859-7"),
        ("hebrew", "חתול\nשלום\n", "cp1255"),
        ("polish", "żółw\nśląsk\nłąka\n", "iso-8859-2"),
        ("polish", "żółw\nśląsk\nłąka\n", "cp1250"),
    ],
)
def test_other_encodings_need_a_name_or_a_language(language, text, encoding):
    data = text.encode(encoding)
    with refused("bad_encoding", "line 1", "encoding"):
        km.Lexicon.from_text(data, skip_invalid=True)
    assert km.Lexicon.from_text(data, encoding=encoding) == km.Lexicon.from_text(text)
    assert words_in(data, language=language) == words_in(text, language=language)


def test_an_unknown_encoding_lists_the_known():
    with pytest.raises(ValueError, match=r"koi8-r.*ebcdic"):
        km.Lexicon.from_text(b"otter", encoding="ebcdic")


@pytest.mark.parametrize(
    ("data", "name"),
    [
        (b"PK\x03\x04\nword\n", "zip"),
        (b"%PDF-1.4\nstream\n", "PDF"),
        (b"<?xml version='1.0'?>\nword\n", "XML"),
        ("otter\n".encode("utf-32"), "UTF-32"),
        (gzip.compress(b"otter\n" * 99)[:-9], "gzip"),
        (gzip.compress(gzip.compress(b"otter\n")), "gzip"),
    ],
)
def test_what_is_not_a_list_is_named(data, name):
    with refused("bad_encoding", name):
        km.Lexicon.from_text(data, skip_invalid=True)


def test_bad_json_names_its_line():
    with refused("bad_json", "line 2"):
        km.Lexicon.from_text('["otter",\n"vole" "rat"]')
    with refused("bad_json", "line 1"):
        km.Lexicon.from_text('// rivers\n["otter", "vole"]')
    with refused("bad_word", "line 2", "null"):
        km.Lexicon.from_text('["otter",\nnull]')


def test_repeats_do_not_count_towards_the_limit():
    assert words_in("cat\ndog\n" * 2_000_001) == ["cat", "dog"]


def test_whatever_the_first_release_accepted_is_the_same_lexicon():
    accepted = 0
    for text, options in random_lists(10):
        try:
            as_lines = km.Lexicon.from_text(text, format="lines", **options)
        except km.KumimojiError:
            continue
        if not as_lines.skipped.invalid:
            accepted += 1
            assert km.Lexicon.from_text(text, **options) == as_lines, ascii(text)
    assert accepted > 300


@pytest.mark.parametrize("form", ["lines", "auto"])
def test_any_lexicon_comes_back_from_its_pickle_in_silence(form):
    rebuilt = 0
    for text, options in random_lists(2):
        try:
            lexicon = km.Lexicon.from_text(text, format=form, **options)
        except km.KumimojiError:
            continue
        data = pickle.dumps(lexicon)
        _recipes._known_lexicons.clear()
        with warnings.catch_warnings(action="error"):
            assert pickle.loads(data) == lexicon
        rebuilt += 1
    assert rebuilt > 100


def test_a_save_of_another_reading_points_to_the_first():
    words = "word,count\n" + "".join(f"{word},1\n" for word in km.lexicon().words(5))
    save = km.Deal("abc", hand_size=3, lexicon=km.Lexicon.from_text(words)).start().to_json()
    with refused("wrong_lexicon", 'format="lines"'):
        km.Game.from_json(save, lexicon=km.Lexicon.from_text(words, format="auto"))


def test_the_command_takes_the_options_and_passes_on_the_notes(command, tmp_path):
    (tmp_path / "list.csv").write_text("term,count\notter,12\nOslo,3\n")
    (tmp_path / "list.gz").write_bytes(gzip.compress("1;KIZ\n2;İŞ\n".encode("cp1254")))
    status, out, err = command("words --lexicon list.csv")
    assert (status, out.split()) == (0, ["oslo", "term", "otter"])
    assert "list.csv: line 1" in err
    assert "--format auto" in err
    assert command("words --lexicon list.csv --format auto --no-proper-nouns") == (0, "otter\n", "")
    line = "words --lexicon list.gz --language turkish --column 2 --no-header"
    assert command(line) == (0, "iş\nkız\n", "")
    assert command(f"{line} --encoding ebcdic")[0] == command("words --language welsh")[0] == 2
