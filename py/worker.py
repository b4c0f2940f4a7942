"""The coach's worker. twenty48/coach/questions.py has what it can be asked."""

from typing import Any

from twenty48.coach import Coach
from twenty48.coach.questions import reply_to

coach: Coach


def load(*weights: Any) -> None:
    global coach
    coach = Coach.from_bytes(*(file.to_bytes() for file in weights))


def answer(request: str) -> str:
    return reply_to(request, coach)


__export__ = ["load", "answer"]
