"""Print a saved game or party.

A save made with your own word list needs the same word list options again.
"""

import argparse
import json
from collections.abc import Iterator

from ... import FormatError, Game, Grid, Lexicon, Party, Settings, judge, saved_elapsed
from .. import definitions, drawing, lexicons, settings
from ..inputs import BadInput, Inputs, blaming, name_of
from ..report import Report
from ..terminal import Line

EXAMPLES = ("kumimoji deal 44 --save > game.json", "kumimoji show game.json")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the save; - for standard input")
    settings.add_settings(parser, "a save has its own; any given here must agree with them")
    definitions.add_define(parser, "the words on the table")
    lexicons.add_lexicon(parser)


def run(args: argparse.Namespace, inputs: Inputs) -> Report:
    lexicon = lexicons.chosen_lexicon(args, inputs) if lexicons.names_a_lexicon(args) else None
    data = inputs.read(args.file)
    with blaming(args.file):
        saved = load(data, lexicon, args.file)
    check_settings(args, saved.settings)
    if isinstance(saved, Party):
        report = Report(True, party_data(saved), party_lines(saved))
        tables = [player.grid for player in saved.players]
    else:
        elapsed = saved_elapsed(data)
        report = Report(True, game_data(saved, elapsed), game_lines(saved, elapsed))
        tables = [saved.grid]
    return definitions.with_grids(report, args, tables, saved.settings.diagonals)


def is_party(data: bytes) -> bool:
    try:
        save = json.loads(data)
    except (ValueError, RecursionError):
        return b'"players"' in data  # either reader will say what is wrong, and where
    return isinstance(save, dict) and "game" not in save and bool({"v", "players"} & set(save))


def load(data: bytes, lexicon: Lexicon | None, path: str) -> Game | Party:
    try:
        return (Party if is_party(data) else Game).from_json(data, lexicon=lexicon)
    except FormatError as error:
        if error.code != "wrong_lexicon":
            raise
        raise BadInput(
            f"{name_of(path)} was saved with another word list; give the --lexicon that it was "
            "dealt with, and the same --fold, --mix, --add and --remove"
        ) from None


def check_settings(args: argparse.Namespace, saved: Settings) -> None:
    for name, value in settings.given_settings(args).items():
        if getattr(saved, name) != value:
            raise BadInput(f"the save disagrees with --{name.replace('_', '-')}; leave it out")


def common_data(kind: str, saved: Game | Party) -> dict[str, object]:
    chosen = settings.settings_data(saved.settings)
    return {"kind": kind, "seed": saved.seed, "settings": chosen, "left": saved.left}


def game_data(game: Game, elapsed: float) -> dict[str, object]:
    return common_data("game", game) | {
        "hand": game.hand,
        "grid": drawing.grid_data(game.grid),
        "verdict": drawing.verdict_data(game.verdict),
        "finished": game.finished,
        "elapsed_ms": elapsed,
    }


def party_data(party: Party) -> dict[str, object]:
    fields = ("turn", "last_round", "over", "ending", "winners")
    players = [seat._asdict() | {"grid": drawing.grid_data(seat.grid)} for seat in party.players]
    state = {name: getattr(party, name) for name in fields}
    return common_data("party", party) | state | {"players": players}


def position_lines(grid: Grid, hand: tuple[str, ...], diagonals: bool) -> Iterator[Line]:
    if grid:
        yield from drawing.marked_lines(judge(grid, diagonals=diagonals))
    else:
        yield "The table is empty."
    yield f"Hand: {drawing.tile_text(hand, grid.lexicon)}" if hand else "The hand is empty."


def game_lines(game: Game, elapsed: float) -> Iterator[Line]:
    yield settings.title(game.seed, game.settings)
    yield from position_lines(game.grid, game.hand, game.settings.diagonals)
    yield "Finished." if game.finished else f"In the bag: {game.left}"
    minutes, seconds = divmod(int(elapsed // 1000), 60)
    yield f"Time: {minutes}:{seconds:02}"


def party_lines(party: Party) -> Iterator[Line]:
    yield settings.title(party.seed, party.settings)
    yield f"In the bag: {party.left}"
    if party.over or party.last_round:
        yield "The party is over." if party.over else "This is the last round."
    for seat, player in enumerate(party.players):
        states = {
            "to move": seat == party.turn and not party.over,
            "out": player.out,
            "resigned": player.resigned,
            "winner": seat in party.winners,
        }
        remark = ", ".join(state for state, holds in states.items() if holds)
        yield ""
        yield f"{player.name} ({remark})" if remark else player.name
        yield from position_lines(player.grid, player.hand, party.settings.diagonals)
