"""Bots for the tests of studies, in a module that other processes can import."""

import os
import signal
import time

import kumimoji as km
from kumimoji.analysis import fair


def classic(party):
    return party.computer_turn("classic")


def dies_on(seed, party):
    if party.seed == seed:
        os.kill(os.getpid(), signal.SIGKILL)
    return classic(party)


def sleeps_on_3(party):
    time.sleep(1000 * (party.seed == 3))
    return classic(party)


def spins_on_3(party):
    while party.seed == 3:
        pass
    return classic(party)


def hinted(view):
    """The next move in a party or a race. It is not marked as fair."""
    hint = view.game.hint()
    names = ["finish"] if view.turn is None else []
    wanted = [*(km.Move(name, ()) for name in names), *(hint.moves if hint else ())]
    if view.turn is not None:
        endings = ["resign", "end_turn"] if view.hand and not hint else ["end_turn"]
        wanted += [*(km.Move(name, ()) for name in endings), km.Move("trade", (0,))]
    return next((move for move in wanted if view.can(move)), km.Move("resign", ()))


@fair
def decorated(view):
    return hinted(view)
