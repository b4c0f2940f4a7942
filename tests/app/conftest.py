import json

import pytest

from twenty48.app.jobs import NoAnswerError
from twenty48.coach.questions import reply_to, request_for


@pytest.fixture
def ask(coach):
    """The coach, by way of JSON as in the page. `ask.questions` lists what it was asked."""

    async def ask(question):
        ask.questions.append(question)
        return question.read(json.loads(reply_to(request_for(question), coach)))

    ask.questions = []
    return ask


@pytest.fixture
def silent():
    async def ask(question):
        raise NoAnswerError("silent")

    return ask
