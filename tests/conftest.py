import itertools
import json
import threading
import time
from functools import cache

import pytest
from hypothesis import HealthCheck, settings

from tools.host import Host
from tools.site.build import DIST
from tools.site.release import WASM
from twenty48.app.jobs import NoAnswerError
from twenty48.coach import WEIGHTS, Coach
from twenty48.coach.network import Network
from twenty48.coach.questions import reply_to, request_for
from twenty48.game.records import dates

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def clock():
    """Every reading is a second after the last, so no two moves share a moment. It starts afresh
    for each test, or midnight would fall in whichever one the order of the tests chose."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(dates, "now", itertools.count(1_801_000_000_000, 1000).__next__)
        yield


class Clocks:
    """The device's clock, and the steady one that cannot be set."""

    def __init__(self):
        self.wall, self.steady = 1_801_000_000_000, 0

    def wait(self, milliseconds):
        self.wall += milliseconds
        self.steady += milliseconds


@pytest.fixture
def clocks(monkeypatch):
    clocks = Clocks()
    monkeypatch.setattr(dates, "now", lambda: clocks.wall)
    monkeypatch.setattr(time, "monotonic_ns", lambda: clocks.steady * 1_000_000)
    return clocks


@pytest.fixture
def host():
    """The built site, served under a sub-path."""
    assert (DIST / "index.html").exists(), "Build the site first: make site"
    host = Host(DIST)
    yield host
    host.stop()


@pytest.fixture
def pyodide(host):
    """It does not arrive until this event is set."""
    host.held[WASM] = threading.Event()
    return host.held[WASM]


@pytest.fixture(scope="session")
def coach():
    return Coach.load()


_reply_to = cache(reply_to)  # many tests review the same games


@pytest.fixture
def ask(coach):
    """The coach, by way of JSON as in the page. `ask.questions` lists what it was asked."""

    async def ask(question):
        ask.questions.append(question)
        return question.read(json.loads(_reply_to(request_for(question), coach)))

    ask.questions = []
    return ask


@pytest.fixture
def silent():
    async def ask(question):
        raise NoAnswerError("silent")

    return ask


@pytest.fixture(scope="session")
def networks():
    return {size: Network(path.read_bytes()) for size, path in WEIGHTS.items()}


@pytest.fixture(scope="session")
def network(networks):
    return networks[4]
