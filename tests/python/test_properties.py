"""Laws that hold for every deal, move and grid."""

# ruff: noqa: PT017 (a call here may succeed or be refused, so pytest.raises does not fit)

import pickle
from collections import Counter
from itertools import product
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from support import random_move, random_options

import kumimoji as km

seeds = st.integers(0, 2**32 - 1)
randoms = seeds.map(Random)
deals = st.builds(lambda seed, rng: km.generate(seed, **random_options(rng)), seeds, randoms)
own_deals = st.builds(
    km.Deal,
    st.lists(st.sampled_from([*"aeinostq*", "[z]"]), min_size=7, max_size=30),
    hand_size=st.sampled_from([3, 7]),
    diagonals=st.booleans(),
)


def families(tiles):
    return Counter("*" if tile[0] in "*[" else tile for tile in tiles)


def positions(game, rng, moves):
    """The game after each of some random moves, which must go as `refusal` says that they will."""
    for _ in range(moves):
        name, arguments = random_move(rng, game)
        code = game.refusal(name, *arguments)
        assert game.can(name, *arguments) == (code is None)
        try:
            after = getattr(game, name)(*arguments)
        except km.KumimojiError as error:
            assert error.code == code
        else:
            assert code is None
            assert after == game.apply(name, *arguments)
            game = after
        yield game


@given(deals | own_deals, randoms)
def test_moves_conserve_tiles(deal, rng):
    for game in positions(deal.start(), rng, 60):
        taken, returned = game.progress.split(":")[:2]
        traded = [f"[{code}]" if code.isupper() else code for code in returned]
        line = deal.bag + km.Deal([*traded, *"*" * 7], lexicon=deal.lexicon).bag[:-7]
        held = families([*game.hand, *game.grid.values()])
        assert held + families(line[int(taken) :]) == families(deal.bag)
        assert game.left == len(line) - int(taken)


@given(deals | own_deals, randoms)
def test_what_is_saved_loads_back_equal(deal, rng):
    *_, game = positions(deal.start(), rng, 40)
    loaded = km.Game.from_json(game.to_json())
    assert (loaded, hash(loaded), loaded.to_json()) == (game, hash(game), game.to_json())
    assert deal.start(game.progress).progress == game.progress
    for value in (deal, game, game.grid, game.verdict, game.settings):
        assert pickle.loads(pickle.dumps(value)) == value
        assert eval(repr(value), dict(vars(km))) == value


@given(deals)
def test_every_solution_passes_check(deal):
    assert deal.check(deal.solution) == deal.check(deal.solution.encode()) == deal.solution
    assert len(deal.bag) == deal.settings.tiles
    assert deal.bag.count("*") == deal.settings.wilds


@given(deals)
def test_grid_text_keeps_every_letter(deal):
    read = km.Grid.from_text(deal.solution.to_text(), lexicon=deal.lexicon)
    cornered = km.Grid.decode(deal.solution.encode(), lexicon=deal.lexicon)
    assert dict(read) == {square: tile.strip("[]") for square, tile in cornered.items()}


@given(st.text("ab*~;%/:019AEF[] .\n\0あ\ue000", max_size=12) | st.text(max_size=12))
@settings(max_examples=300)
def test_any_text_is_read_or_refused_with_a_code(text):
    deal = km.Deal("ab*", hand_size=3)
    for read in (km.Grid.decode, km.Grid.from_text, km.Game.from_json, deal.start, deal.check):
        try:
            value = read(text)
        except km.KumimojiError as error:
            assert km.error_codes[error.code] == type(error).__name__
            assert not any(character < " " for character in str(error))
        else:
            assert pickle.loads(pickle.dumps(value)) == value


def plain_runs(table, diagonals):
    """Each run as a list of squares, in the order that the rules give."""
    lines = [(0, 1, 2), (1, 0, 2)] + [(1, 1, 3), (1, -1, 3)] * diagonals
    for (down, right, least), (row, col) in product(lines, sorted(table)):
        run = []
        while (square := (row + down * len(run), col + right * len(run))) in table:
            run.append(square)
        if len(run) >= least and (row - down, col - right) not in table:
            yield run


def plain_judge(table, lexicon, diagonals):
    """The rules as written: try every letter for every blank, and merge groups run by run."""
    runs = list(plain_runs(table, diagonals))
    blanks = [square for square in table if table[square] == "*"]

    def word(run, chosen):
        return "".join(chosen.get(square, table[square]).strip("[]") for square in run)

    open_runs = [run for run in runs if "*" in word(run, {})]
    suited = any(
        all(word(run, dict(zip(blanks, letters, strict=True))) in lexicon for run in open_runs)
        for letters in product(lexicon.alphabet, repeat=len(blanks))
    )
    wrong = [run for run in runs if not (suited if run in open_runs else word(run, {}) in lexicon)]
    groups = [{square} for square in table]
    for run in runs:
        touched = [group for group in groups if group.intersection(run)]
        groups = [group for group in groups if group not in touched] + [set().union(*touched)]
    groups.sort(key=lambda group: (-len(group), min(group)))
    return {
        "sound": len(table) >= 2 and len(groups) == 1 and not wrong,
        "not_words": tuple(word(run, {}) for run in wrong),
        "misspelt": tuple(sorted(set().union(*wrong))),
        "apart": tuple(sorted(set().union(*groups[1:]))),
    }


def assert_judges_agree(table, lexicon, diagonals):
    expected = plain_judge(table, lexicon, diagonals)
    verdict = km.judge(km.Grid(table, lexicon=lexicon), diagonals=diagonals)
    assert {name: getattr(verdict, name) for name in expected} == expected


near = st.tuples(st.integers(-2, 2), st.integers(-2, 2))


@given(
    st.dictionaries(near, st.sampled_from([*"aeiotsn", "[a]"])),
    st.sets(near, max_size=2),
    st.booleans(),
)
@settings(max_examples=200)
def test_judge_agrees_with_a_plain_one_on_scattered_tiles(table, blanks, diagonals):
    assert_judges_agree(table | dict.fromkeys(blanks, "*"), km.lexicon(), diagonals)


@given(deals, randoms)
def test_judge_agrees_with_a_plain_one_on_nearly_sound_grids(deal, rng):
    table = dict(deal.solution)
    removed, changed, *blanks = rng.sample(sorted(table), rng.randint(2, 4))
    if rng.random() < 0.4:
        del table[removed]
    if rng.random() < 0.4:
        table[changed] = rng.choice(deal.lexicon.alphabet)
    assert_judges_agree(table | dict.fromkeys(blanks, "*"), deal.lexicon, deal.settings.diagonals)
