"""Deal a bag of tiles that can all be laid as one crossword.

The same seed, settings and word list always deal the same bag. * is a wild.
"""

import argparse
from collections.abc import Iterator

from ... import Deal, Grid, generate, solve
from .. import drawing, lexicons, settings
from ..inputs import BadInput, Inputs
from ..report import Report
from ..terminal import Line

EXAMPLES = (
    "kumimoji deal --daily",
    "kumimoji deal 44 --hand-size 3 --solution",
    "kumimoji deal 44 --save > game.json",
)


def configure(parser: argparse.ArgumentParser) -> None:
    settings.add_seed(parser)
    parser.add_argument("--solution", action="store_true", help="print one way to lay every tile")
    parser.add_argument("--save", action="store_true", help="print the new game as a saved game")
    settings.add_settings(parser)
    lexicons.add_lexicon(parser)


def run(args: argparse.Namespace, inputs: Inputs) -> Report:
    if args.save and (args.solution or args.json):
        raise BadInput("--save prints a saved game, so it cannot go with --solution or --json")
    deal = generate(
        settings.seed_or_random(args),
        lexicon=lexicons.chosen_lexicon(args, inputs),
        **settings.settings_to_deal(args),
    )
    if args.save:
        return Report(True, {}, deal.start().to_json().splitlines())
    data = {
        "seed": deal.seed,
        "settings": settings.settings_data(deal.settings),
        "hand": deal.start().hand,
        "bag": deal.bag,
        "solution": drawing.grid_data(deal.solution if args.solution else None),
    }
    return Report(True, data, lines(deal, args.solution))


def solution_for_people(deal: Deal) -> Grid:
    """The dealer's, unless it has a word that is not offered and another can be found."""
    dealt: Grid = deal.solution
    lexicon, diagonals = deal.lexicon, deal.settings.diagonals
    tiers = {lexicon.tier(run.word) for run in dealt.runs(diagonals=diagonals)}
    if "all" not in tiers or deal.settings.vocabulary == "all":
        return dealt
    words = deal.settings.vocabulary
    other = solve(deal.bag, lexicon=lexicon, diagonals=diagonals, vocabulary=words)
    return other.grid if other.status == "solved" else dealt


def lines(deal: Deal, solved: bool) -> Iterator[Line]:
    yield f"# {settings.title(deal.seed, deal.settings)}"
    if solved:
        yield from drawing.grid_lines(solution_for_people(deal))
        return
    hand = deal.start().hand
    yield "# Hand"
    yield from drawing.tile_lines(hand, deal.lexicon)
    yield "# To draw, in order"
    yield from drawing.tile_lines(deal.bag[len(hand) :], deal.lexicon)
