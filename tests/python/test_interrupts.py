"""Searches release the GIL and stop on Ctrl-C.

Each case runs in a process of its own, with a switch interval so long that a second thread runs
only when the first releases the GIL. Nothing depends on timing.
"""

import subprocess
import sys

import pytest
from support import ENDLESS_RACK

PRELUDE = f"""
import signal, sys, threading
import kumimoji as km

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.setswitchinterval(1000)
rack = {ENDLESS_RACK!r}
solver = km.Solver(rack, budget=2**53)
game = km.Deal("retains**eo" + rack, hand_size=11).start()
party = km.Party(km.Deal(rack, hand_size=11), ["Aiko", "Ben"])

def interrupted(call, meanwhile=lambda: None):
    gate = threading.Lock()
    gate.acquire()

    def press():
        with gate:
            meanwhile()
            signal.raise_signal(signal.SIGINT)

    threading.Thread(target=press).start()
    try:
        gate.release()
        while True:
            call()
    except KeyboardInterrupt:
        print("stopped")
"""

pytestmark = pytest.mark.skipif(
    not getattr(sys, "_is_gil_enabled", lambda: True)(), reason="orders its threads by the GIL"
)


def output_of(program):
    command = [sys.executable, "-c", PRELUDE + program]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert (ended.returncode, ended.stderr) == (0, "")
    return ended.stdout.split()


@pytest.mark.parametrize(
    "call",
    [
        "sys.exit(km.solve(rack, budget=2**53).status)",
        "sys.exit(solver.step(2**53).status)",
        "game.layings(limit=1)",
        "game.hint()",
        "game.autoplay()",
        "party.plan_turn('expert')",
        "party.computer_turn('expert')",
        "party.planner('expert').step(2**53)",
    ],
)
def test_another_thread_runs_and_ctrl_c_stops_the_search(call):
    assert output_of(f"interrupted(lambda: {call})") == ["stopped"]


def test_a_solver_is_busy_while_it_steps_and_goes_on_after_ctrl_c():
    program = """
def step_too():
    try:
        solver.step(1)
    except km.IllegalMove as error:
        print(error.code)

interrupted(lambda: solver.step(2**53), step_too)
before = solver.nodes
print(solver.step(100), solver.done, solver.nodes > before)
"""
    assert output_of(program) == ["busy", "stopped", "None", "False", "True"]
