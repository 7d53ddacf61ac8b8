"""Seeded work whose results are promised for ever, written against the release's API."""

import hashlib
import itertools
import json
import random

import kumimoji as km
from kumimoji import nonogram, tsunagi

# Spelt out, since `tsunagi.twists` may grow.
TWISTS = [
    "blocked",
    "shape",
    "bridges",
    "walls",
    "waypoints",
    "portals",
    "hex",
    "sparse",
    "wrap",
    "boom",
    "blast",
    "strokes",
]

# A board is kept only if it is proved within a budget. These change with the SAT restart interval.
SENSITIVE_BOARDS = [(12, 77), (15, 7), (15, 18)]  # side and seed


def every_setting():
    choices = {
        "lexicon": ("english", "japanese"),
        "hand_size": (7, 11),
        "level": ("easy", "medium", "hard"),
        "length": ("short", "medium", "full"),
        "double_set": (False, True),
        "diagonals": (False, True),
    }
    for values in itertools.product(*choices.values()):
        options = dict(zip(choices, values, strict=True))
        if options["lexicon"] == "english" or not options["double_set"]:
            yield options


def deals(scale):
    for seed, options in enumerate(list(every_setting()) * scale):
        deal = km.generate(seed, **options)
        yield [seed, options], [deal.bag, deal.solution.encode()]


def classic_games(scale):
    for seed, options in enumerate(list(every_setting())[::3] * scale):
        game = km.generate(seed, **options).start().autoplay("classic")
        yield [seed, options], [game.progress, game.finished]


def classic_parties(scale):
    for seed, options in enumerate(list(every_setting())[::5] * scale):
        deal = km.generate(seed, **options)
        seats = min(2 + seed % 3, deal.settings.max_seats)
        party = km.Party(deal, [km.Computer("classic")] * seats).autoplay()
        players = [[player.hand, player.grid.encode()] for player in party.players]
        yield [seed, options], [players, party.turns, party.ending, party.winners]


def nonograms(scale):
    shapes = [(5, 5), (10, 10), (15, 15), (20, 12), (12, 25), (30, 30)]
    kinds = list(itertools.product(shapes, ("easy", "medium", "hard"), (0.45, 0.5, 0.6)))
    for seed, ((width, height), difficulty, density) in enumerate(kinds * 2 * scale):
        options = {"width": width, "height": height, "difficulty": difficulty, "density": density}
        try:
            puzzle = nonogram.generate(seed, **options)
        except km.KumimojiError as error:
            yield [seed, options], error.code
        else:
            yield [seed, options], [puzzle.rows, puzzle.columns, puzzle.difficulty]


def nonogram_mistakes(scale):
    """Random pictures, many of which have several solutions, filled in as they were drawn."""
    for seed in range(20 * scale):
        side, draw = 6 + seed % 20, random.Random(seed).random
        picture = [[int(draw() < 0.5) for _ in range(side)] for _ in range(side)]
        game = nonogram.Puzzle.from_picture(picture).start()
        for row, col in itertools.product(range(side), repeat=2):
            if picture[row][col] or row == col:
                game = game.fill(row, col)
        yield seed, [game.mistakes, game.cells]


def boards(requests):
    for seed, size, twists in requests:
        try:
            board = tsunagi.generate(seed, size=size, twists=twists)
        except km.KumimojiError as error:
            yield [seed, size, twists], error.code
        else:
            yield [seed, size, twists], [board.encode()]


def plain_boards(scale):
    seeds = range(1 + scale // 3)
    return boards((seed, size, []) for size in range(4, 16) for seed in seeds)


def twisted_boards(scale):
    sizes = (5, 7, 9) if scale == 1 else range(4, 16)
    mixes = [*TWISTS, "walls+bridges", "wrap+portals+waypoints", "hex+blocked"]
    kinds = list(itertools.product(sizes, mixes)) * (1 + scale // 20)
    return boards((seed, size, mix.split("+")) for seed, (size, mix) in enumerate(kinds))


def sensitive_boards(scale):
    return boards((seed, size, []) for size, seed in SENSITIVE_BOARDS)


LIST_WORDS = "cat Dog öl КОТ λόγος İzmir ẞ Տուն տուն ガッコウ ﾊﾟﾝ 한글 क़लम ๑๒ ʻo a don't 12 ﬁ ǅ ᾈ"
LIST_PIECES = [
    *LIST_WORDS.split(),
    *["e\u0301", "\u0323", "\u1112\u1161", "\u093c", "\u0345", "\u3099", "\ufeff"],
    *[" ", "\t", ",", ";", "#", '"', "/", "、", "\r\n", *"\n" * 12],
]


def random_lists(scale):
    for seed in range(400 * scale):
        draw = random.Random(seed)
        text = "".join(draw.choices(LIST_PIECES, k=draw.randint(1, 14)))
        options = draw.choice(
            [{}, {}, {"fold": {"ß": "ss", "Տ": "t"}}, {"mix": dict.fromkeys("catdogé", 2)}]
        )
        yield text, options | {"skip_invalid": draw.random() < 0.5}


def read_as_lines(text, **options):
    """The release has no other way to read."""
    options |= {"format": "lines"} if hasattr(km.Lexicon, "notes") else {}
    try:
        lexicon = km.Lexicon.from_text(text, **options)
    except km.KumimojiError as error:
        return error.code
    return [lexicon.fingerprint, lexicon.skipped]


def word_lists(scale):
    for text, options in random_lists(scale):
        yield [text, options], read_as_lines(text, **options)


def letters(scale):
    """Every character, alone or accented, in runs that fit an alphabet."""
    for start in range(0x80, 0x3400 if scale == 1 else 0x32000, 16):
        run = [chr(point) for point in range(start, start + 16) if not 0xD800 <= point < 0xE000]
        text = "".join(f"{it}{it}\n{it}{it}\u0301\n{it}{it}\u0308\u0304\n" for it in run)
        yield start, read_as_lines(text, skip_invalid=True)


# Each yields pairs of a request and its result. The quick digests are those of scale 1.
WORK = {
    work.__name__: work
    for work in (
        deals,
        classic_games,
        classic_parties,
        nonograms,
        nonogram_mistakes,
        plain_boards,
        twisted_boards,
        sensitive_boards,
        word_lists,
        letters,
    )
}


def digest(results):
    return hashlib.sha256(json.dumps(results).encode()).hexdigest()
