"""Games, parties and races, for people and as JSON."""

from collections.abc import Iterator

from .. import Game, Grid, Party, Race, judge, view
from . import drawing, settings
from .report import Report
from .terminal import Line


def report(position: Game | Party | Race, elapsed: float = 0) -> Report:
    if isinstance(position, Game):
        return Report(True, game_data(position, elapsed), game_lines(position, elapsed))
    return Report(True, party_data(position), party_lines(position))


def common_data(kind: str, saved: Game | Party | Race) -> dict[str, object]:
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


def party_data(party: Party | Race) -> dict[str, object]:
    is_race = isinstance(party, Race)
    fields = (
        ("ticks", "over", "winners")
        if is_race
        else ("turn", "last_round", "over", "ending", "winners")
    )
    players = [seat._asdict() | {"grid": drawing.grid_data(seat.grid)} for seat in party.players]
    state = {name: getattr(party, name) for name in fields}
    return common_data("race" if is_race else "party", party) | state | {"players": players}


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
    yield f"Time: {view.clock(elapsed)}"


def party_lines(party: Party | Race) -> Iterator[Line]:
    yield settings.title(party.seed, party.settings)
    yield f"In the bag: {party.left}"
    if isinstance(party, Race):
        yield f"The race {'ended' if party.over else 'stands'} at tick {party.ticks:,}."
    elif party.over or party.last_round:
        yield "The party is over." if party.over else "This is the last round."
    for seat, player in enumerate(party.players):
        states = {
            "to move": isinstance(party, Party) and seat == party.turn and not party.over,
            "out": player.out,
            "resigned": player.resigned,
            "winner": seat in party.winners,
        }
        remark = ", ".join(state for state, holds in states.items() if holds)
        yield ""
        yield f"{player.name} ({remark})" if remark else player.name
        yield from position_lines(player.grid, player.hand, party.settings.diagonals)
