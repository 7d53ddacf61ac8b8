"""Settings and fixtures for every pytest run. Being here also makes `support` importable."""

import pytest
from hypothesis import HealthCheck, settings
from parity.bridge import Bridge

# The same examples on every run and machine, however loaded it is.
settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


@pytest.fixture(scope="session")
def bridge():
    started = Bridge()
    yield started
    started.close()


@pytest.fixture
def both(bridge):
    """The module in both languages at once; see parity/bridge.py."""
    return bridge.module
