"""The coach's worker. twenty48/coach/questions.py has what it can be asked."""

import sys
from typing import Any

sys.path.append("package.zip")  # see tools/site/compile_python.py

from twenty48.coach import Coach
from twenty48.coach.book import Book
from twenty48.coach.questions import reply_to

coach: Coach


def load(*weights: Any) -> None:
    global coach
    coach = Coach.from_bytes(*(file.to_bytes() for file in weights))


def load_book(file: Any) -> None:
    coach.book = Book(file.to_bytes())


def answer(request: str) -> str:
    return reply_to(request, coach)


__export__ = ["load", "load_book", "answer"]
