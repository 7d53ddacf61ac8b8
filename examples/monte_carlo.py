"""A bot that plays as the classic computer does, but first weighs each trade by playing on.

It never reads the bag's order: every trial is played on a `shuffled` copy of the party.
"""

import argparse

import kumimoji as km
from kumimoji.analysis import simulate

FUTURES = 16


def opened(party: km.Party, trade: int | None) -> km.Party:
    return party if trade is None else party.trade(trade)


def share(future: km.Party, trade: int | None) -> float:
    """The mover's share of the win when classic computers play on from that choice."""
    winners = opened(future, trade).autoplay("classic").winners
    return 1 / len(winners) if future.turn in winners else 0


def play(party: km.Party) -> km.Party:
    """Opens with the trade, or none, that wins most often, and leaves the rest to the classic."""
    # One position for each distinct tile, since equal tiles are the same trade.
    positions = {tile: at for at, tile in enumerate(party.hand) if party.can("trade", at)}
    choices = [None, *positions.values()]
    # Every choice meets the same futures, so that luck cancels out of the comparison.
    futures = [party.shuffled(seed) for seed in range(FUTURES)]
    best = max(choices, key=lambda trade: sum(share(future, trade) for future in futures))
    return opened(party, best).computer_turn("classic")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=50, help="default: %(default)s")
    print(
        simulate(
            {"monte carlo": play, "classic": "classic"}, parser.parse_args().seeds, rotate=True
        )
    )
