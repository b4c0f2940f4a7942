"""What the screens of lessons and puzzles share."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from twenty48.app.app import App, Screen
from twenty48.app.path import Path
from twenty48.app.view import ExerciseResult, View
from twenty48.game.formats.links import Link, Topic
from twenty48.game.history import History, given_tile
from twenty48.game.rules import slide
from twenty48.game.task import Task
from twenty48.plan import HOMES, STANDARD, Home
from twenty48.saving.fields import Data
from twenty48.saving.library import Library
from twenty48.words import learning as words
from twenty48.words.lessons import LESSONS, TEACHING_ORDER, Lesson, lessons_on


@dataclass(frozen=True, kw_only=True)
class Exercise(Screen):
    name = "exercise"
    played: History

    @property
    def task(self) -> Task:
        raise NotImplementedError

    @property
    def result(self) -> ExerciseResult:
        raise NotImplementedError

    @property
    def instruction(self) -> tuple[str, str]:
        """A title and a text."""
        raise NotImplementedError

    @property
    def offers_hint(self) -> bool:
        return self.result == "open"

    @property
    def is_between_positions(self) -> bool:
        """Whether a right move is showing, with more of its lesson to come."""
        return False

    def following(self, library: Library) -> "tuple[str, Link | Exercise]":
        """The label of the button that leads on, and where it leads."""
        raise NotImplementedError

    def again(self) -> Self:
        """From before the wrong move, or else from the position's start."""
        raise NotImplementedError

    def view(self, app: App) -> View:
        best, won = app.library.best(self.history.game.size), self.result == "passed"
        title = self.instruction[0]
        return View("exercise", "position", self.history, best, title, result=self.result, won=won)


@dataclass(frozen=True, kw_only=True)
class LessonScreen(Exercise):
    """It is played in the standard home and shown in the player's, so all get the same tiles."""

    number: int
    home: Home = STANDARD

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.number]

    @property
    def fragment(self) -> str:
        return f"lesson={self.number}"

    @cached_property
    def history(self) -> History:
        start, home = self.played.start, self.home
        turned = History.begin(replace(start, cells=home.turn_board(start.cells)))
        for before, move, after in self.played.seek(0).turns():
            slid = slide(before, move).cells
            new = next(cell for cell, tile in enumerate(after) if tile != slid[cell])
            turned = turned.play(home.turn_move(move), given_tile(home.turn_cell(new), after[new]))
        return turned

    def marked_home(self, app: App) -> Home:
        return self.home

    def note(self) -> Data:
        return {"corner": HOMES.index(self.home)}

    def following(self, library: Library) -> tuple[str, Link | Exercise]:
        """A lesson on the player's own idea leads to practice, and any other to the next lesson."""
        path = Path(library)
        if self.number in lessons_on(path.diagnosis.idea):
            return path.practice_offer
        later = TEACHING_ORDER[TEACHING_ORDER.index(self.number) + 1 :]
        passed = library.learning().lessons
        topic = next((Topic(number) for number in later if number not in passed), None)
        return words.NEXT_LESSON if topic else words.FINISH, topic
