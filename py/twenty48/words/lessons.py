"""The lessons in lessons.json. Links and progress use their numbers, so add at the end."""

import json
from pkgutil import get_data
from typing import Any, NamedTuple

from twenty48.game.notation import read_board
from twenty48.game.rules import Game
from twenty48.game.task import Task


class Lesson(NamedTuple):
    title: str
    text: str
    habit: str  # in `plan.HABITS`. The first lesson of each is where a review's takeaway leads
    task: Task
    line: list[str]  # the moves that it teaches
    mistake: list[str]  # the first moves of a try that ends in the mistake that it warns of


def _lesson(data: dict[str, Any]) -> Lesson:
    start = Game(read_board(data["board"]), data["seed"])
    task = Task(start, data["goal"], data["moves"], data.get("make", 0))
    line, mistake = data["line"].split(), data["mistake"].split()
    return Lesson(data["title"], data["text"], data["habit"], task, line, mistake)


LESSONS = dict(enumerate(map(_lesson, json.loads(get_data(__name__, "lessons.json") or "")), 1))
