"""The module under free threading and in subinterpreters, each time in a fresh process."""

import subprocess
import sys
import sysconfig

import pytest

import kumimoji as km

RACE = """
import sys, threading
from concurrent.futures import ThreadPoolExecutor
import kumimoji as km

start = threading.Barrier(4)

def first_use(_):
    start.wait()
    return km.generate(7)

def search(_):
    start.wait()
    return km.solve(deals[0].bag), km.Party(deals[0], ["Aki", "Ben"]).autoplay("classic")

with ThreadPoolExecutor(4) as pool:
    deals = list(pool.map(first_use, range(4)))
    results = list(pool.map(search, range(4)))
print(deals.count(deals[0]), results.count(results[0]))
"""

ISOLATED = """
from concurrent import interpreters

DEAL = "import kumimoji as km; print(km.generate(7).solution.encode(), flush=True)"
for _ in range(2):
    interpreter = interpreters.create()
    interpreter.exec(DEAL)
    interpreter.close()
    exec(DEAL)
"""


def printed(program):
    command = [sys.executable, "-W", "error", "-c", program]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.split()


def test_threads_that_race_to_first_use_and_share_a_deal_agree():
    assert printed(RACE) == ["4", "4"]


@pytest.mark.skipif(not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="needs free threading")
def test_importing_leaves_the_gil_off():
    assert printed("import sys, kumimoji; print(sys._is_gil_enabled())") == ["False"]


@pytest.mark.skipif(sys.version_info < (3, 14), reason="needs concurrent.interpreters")
def test_isolated_subinterpreters_come_and_go_beside_the_main_one():
    assert printed(ISOLATED) == km.generate(7).solution.encode().split() * 4
