import pytest

from twenty48.coach import WEIGHTS
from twenty48.coach.network import Network


@pytest.fixture(scope="session")
def networks():
    return {size: Network(path.read_bytes()) for size, path in WEIGHTS.items()}


@pytest.fixture(scope="session")
def network(networks):
    return networks[4]
