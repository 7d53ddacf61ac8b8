"""Say whether a grid answers a deal: it is sound, and uses exactly the bag's tiles.

Exits with 1 if it does not. Give the settings that the game was dealt with.
Write a wild as *, as [e], or just as the letter that it stands for.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator

from ... import Deal, Grid, Lexicon, WrongAnswer, generate, judge
from ..._tiles import kind_of
from .. import drawing, grids, lexicons, settings
from ..inputs import BadInput, Inputs
from ..report import Report, counted
from ..terminal import Line

EXAMPLES = (
    "echo snowy | kumimoji check - --seed 44 --hand-size 3 --level hard",
    "kumimoji deal --daily 2026-01-31 --solution > answer.txt",
    "kumimoji check answer.txt --daily 2026-01-31",
)

# These find fault with the question, whatever the answer.
BAD_BAG = ("bag_size", "wild_count", "tile_set")


def configure(parser: argparse.ArgumentParser) -> None:
    grids.add_grid(parser)
    which = parser.add_mutually_exclusive_group(required=True)
    which.add_argument("--seed", type=settings.whole_number, help="the deal's seed")
    settings.add_daily(which)
    which.add_argument("--bag", metavar="TILES", help="a bag of your own")
    settings.add_settings(parser)
    lexicons.add_lexicon(parser)


def run(args: argparse.Namespace, inputs: Inputs) -> Report:
    reclaim_file(args)
    lexicon = lexicons.chosen_lexicon(args, inputs)
    deal = chosen_deal(args, lexicon)
    grid = with_wilds_marked(grids.chosen_grid(args, inputs, lexicon), deal)
    try:
        grid = deal.check(grid)
    except WrongAnswer as error:
        if error.code in BAD_BAG:
            raise BadInput(f"--bag does not fit the settings: {error}") from None
        return wrong(deal, grid, error)
    data: dict[str, object] = {"correct": True, "code": None, "message": None}
    data |= {"missing": [], "extra": [], "grid": drawing.grid_data(grid)}
    closing = f"# Correct: all {counted(len(grid), 'tile')} make one crossword."
    return Report(True, data, [*drawing.grid_lines(grid), closing])


def reclaim_file(args: argparse.Namespace) -> None:
    """In `check --daily answer.txt`, argparse takes the file for the day."""
    took_file = args.daily and not re.fullmatch(r"today|\d[\d/.-]*", args.daily)
    if took_file and args.grid is None and args.code is None:
        args.grid, args.daily = args.daily, "today"


def chosen_deal(args: argparse.Namespace, lexicon: Lexicon) -> Deal:
    seed, options = settings.chosen_seed(args), settings.settings_to_deal(args)
    if seed is None:
        return Deal(args.bag, lexicon=lexicon, **options)
    return generate(seed, lexicon=lexicon, **options)


def with_wilds_marked(grid: Grid, deal: Deal) -> Grid:
    """Grid text need not mark wilds, so letters that the bag lacks take its spare wilds."""
    spare = Counter(map(kind_of, deal.bag))
    spare.subtract(map(kind_of, grid.values()))
    cells = []
    for row, col, tile in grid.cells():
        if spare[tile] < 0 < spare["*"]:
            spare[tile] += 1
            spare["*"] -= 1
            tile = f"[{tile}]"
        cells.append((row, col, tile))
    return Grid(cells, lexicon=grid.lexicon)


def wrong(deal: Deal, grid: Grid, error: WrongAnswer) -> Report:
    bag, laid = Counter(map(kind_of, deal.bag)), Counter(map(kind_of, grid.values()))
    missing, extra = sorted((bag - laid).elements()), sorted((laid - bag).elements())

    def lines() -> Iterator[Line]:
        yield from drawing.marked_lines(judge(grid, diagonals=deal.settings.diagonals))
        if missing:
            yield f"# Not laid: {drawing.tile_text(missing, deal.lexicon)}"
        if extra:
            yield f"# Not in the bag: {drawing.tile_text(extra, deal.lexicon)}"
        yield f"# Wrong for this deal. {settings.title(deal.seed, deal.settings)}"

    data: dict[str, object] = {"correct": False, "code": error.code, "message": str(error)}
    data |= {"missing": missing, "extra": extra, "grid": drawing.grid_data(grid)}
    return Report(False, data, lines())
