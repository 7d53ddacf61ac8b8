"""How well each computer plays short games, alone and against the classic.

The games are English, of seeds 1 to 1,000 with a hand of 7. A duel is played once from each seat,
and the judge checks the table of every seat that goes out.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

import kumimoji as km
from bench.harness import Row, outcome
from bench.verify import verify

SEEDS = range(1, 1001)
EASY, CLASSIC, EXPERT = km.Computer("easy"), km.Computer("classic"), km.Computer("expert")
LEAST_FINISHED, LEAST_WON, MOST_LOST = 0.999, 0.55, 0.005


def finishes(deal: km.Deal, computer: km.Computer) -> bool:
    game = deal.start().autoplay(computer.strength)
    if game.finished:
        verify(game.grid, deal.bag)
    return game.finished


def duel(deal: km.Deal, computer: km.Computer, seat: int) -> str:
    """How a party against the classic ends for the computer in that seat."""
    party = km.Party(deal, [computer, CLASSIC] if seat == 0 else [CLASSIC, computer])
    while not party.over:
        party = party.computer_turn()
    for player in party.players:
        if player.out:
            verify(player.grid, [*player.grid.values(), *player.hand])
    if len(party.winners) != 1:
        return "shared"
    return "won" if party.winners == (seat,) else "lost"


def duels(deals: Sequence[km.Deal], computer: km.Computer) -> Counter[str]:
    return Counter(duel(deal, computer, seat) for deal in deals for seat in (0, 1))


def row(name: str, count: int, games: int, target: str = "", *, met: bool = True) -> Row:
    return {
        "workload": name,
        "games": f"{count:,} of {games:,}",
        "share": f"{count / games:.2%}",
        "target": target,
        "result": outcome(met) if target else "",
    }


def solo_rows(deals: Sequence[km.Deal]) -> Iterator[Row]:
    for computer in (EASY, CLASSIC, EXPERT):
        count = sum(finishes(deal, computer) for deal in deals)
        target = f"at least {LEAST_FINISHED:.1%}" if computer == EXPERT else ""
        met = count / len(deals) >= LEAST_FINISHED
        yield row(f"solo/{computer.strength} finishes", count, len(deals), target, met=met)


def expert_rows(ends: Counter[str]) -> Iterator[Row]:
    won, lost, games = ends["won"], ends["lost"], ends.total()
    least, most = f"at least {LEAST_WON:.0%}", f"at most {MOST_LOST:.1%}"
    yield row("duel/expert wins alone", won, games, least, met=won / games >= LEAST_WON)
    yield row("duel/expert shares", ends["shared"], games)
    yield row("duel/expert loses", lost, games, most, met=lost / games <= MOST_LOST)


def easy_rows(ends: Counter[str]) -> Iterator[Row]:
    won, lost, games = ends["won"], ends["lost"], ends.total()
    yield row("duel/easy wins alone", won, games, "at most 1/3 of its losses", met=3 * won <= lost)
    yield row("duel/easy shares", ends["shared"], games)
    yield row("duel/easy loses", lost, games)


def rows(rounds: int) -> Iterator[Row]:
    """Counts do not vary from run to run, so there is one round."""
    deals = [km.generate(seed) for seed in SEEDS]
    yield from solo_rows(deals)
    yield from expert_rows(duels(deals, EXPERT))
    yield from easy_rows(duels(deals, EASY))
