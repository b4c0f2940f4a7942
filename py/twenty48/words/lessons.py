"""The lessons in lessons.json. Links and progress use their numbers, so add at the end."""

import json
from pkgutil import get_data
from typing import Any, NamedTuple

from twenty48.game.cells import Cells
from twenty48.game.notation.boards import read_board
from twenty48.game.rules import DIRECTIONS, Direction, Game, goal_tile
from twenty48.game.task import Task
from twenty48.plan import Home
from twenty48.plan.home import CORNER, ROW, SIZE
from twenty48.plan.ideas import IDEA_OF_STEP, IDEAS
from twenty48.words import plan
from twenty48.words.directions import WAY
from twenty48.words.language import _

RIGHT_IN_A_ROW = 3  # the practice positions that pass a lesson

_GOAL = goal_tile(SIZE)
_STEP_OF = {idea: goal for goal, idea in IDEA_OF_STEP.items()}
_FORMATIONS = {"": (), "row": tuple(ROW), "corner": (CORNER,)}


class Lesson(NamedTuple):
    title: str
    habit: str  # or later idea
    text: str  # of the worked example. A direction in braces is turned to the player's home
    task: Task  # the worked example
    line: list[Direction]  # the moves that it teaches
    mistake: list[Direction]  # the first moves of a try that ends in the mistake that it warns of
    rule: str  # the text above its practice, which is true from any home
    practice: tuple[Task, ...]  # dealt in turn, and then again from the first

    @property
    def is_endgame(self) -> bool:
        """One position past 2048, which the coach marks."""
        return not self.practice

    @property
    def step(self) -> int:
        """The tile that it is listed under, on the ladder."""
        return self.task.goal if self.task.goal > _GOAL else _STEP_OF.get(self.habit, _GOAL)

    def text_for(self, home: Home) -> str:
        return self.text.format_map({move: WAY[home.turn_move(move)] for move in DIRECTIONS})


def practice_task(cells: Cells, moves: int) -> Task:
    return Task(Game(cells, "practice"), max(_GOAL, 2 * max(cells)), moves)


def _lesson(data: dict[str, Any]) -> Lesson:
    start = Game(read_board(data["board"]).cells, data["seed"])
    formation = _FORMATIONS[data.get("formation", "")]
    boards = [read_board(text).cells for text in data.get("practice", [])]
    return Lesson(
        title=_(data["title"]),
        habit=data["habit"],
        text=_(data["text"]),
        task=Task(start, data["goal"], data["moves"], data.get("make", 0), formation),
        line=data["line"].split(),
        mistake=data["mistake"].split(),
        rule=_(data["rule"]) if "rule" in data else plan.IDEAS[data["habit"]].advice,
        practice=tuple(practice_task(cells, data.get("practice_moves", 1)) for cells in boards),
    )


def _teaching_rank(number: int) -> tuple[int, bool, int]:
    lesson = LESSONS[number]
    return lesson.step, lesson.is_endgame, 0 if lesson.is_endgame else [*IDEAS].index(lesson.habit)


def lessons_on(idea: str) -> list[int]:
    return [n for n, lesson in LESSONS.items() if lesson.habit == idea and not lesson.is_endgame]


LESSONS = dict(enumerate(map(_lesson, json.loads(get_data(__name__, "lessons.json") or "")), 1))
TEACHING_ORDER = sorted(LESSONS, key=_teaching_rank)
