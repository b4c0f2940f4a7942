import json

import pytest

import worker
from twenty48.coach import Coach


@pytest.fixture(scope="session")
def coach():
    return Coach.load()


@pytest.fixture
def ask(coach):
    """The worker's functions, called as the page calls them. `ask.moves` counts those judged."""
    worker.coach = coach

    async def ask(question, details):
        ask.moves += len(details[0]) if question == "judge" else 0
        return json.loads(getattr(worker, question)(json.dumps(details)))

    ask.moves = 0
    return ask
