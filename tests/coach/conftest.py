import pytest

from twenty48.coach import WEIGHTS, Coach
from twenty48.coach.network import Network


@pytest.fixture(scope="session")
def coach():
    return Coach.load()


@pytest.fixture(scope="session")
def network():
    return Network(WEIGHTS[4].read_bytes())
