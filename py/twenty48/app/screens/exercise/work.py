"""What the exercise screen asks of a lesson or a puzzle, and what the kinds of work share."""

from typing import NamedTuple, Protocol

from twenty48.app.app import App
from twenty48.app.jobs import Job
from twenty48.app.view import ExerciseResult, View
from twenty48.game.history import History
from twenty48.game.rules import Direction
from twenty48.saving.fields import Data


class Instruction(NamedTuple):
    title: str
    text: str


class Work(Protocol):
    """A frozen value. What `Screen` has too means the same here."""

    @property
    def history(self) -> History: ...
    @property
    def result(self) -> ExerciseResult: ...
    @property
    def instruction(self) -> Instruction: ...
    @property
    def offers_hint(self) -> bool: ...
    def note(self) -> Data: ...
    def wants(self, app: App) -> list[Job]: ...
    def settled(self, app: App) -> "Work": ...
    def move(self, direction: Direction) -> "Work": ...
    def ask_hint(self) -> "Work": ...

    def again(self) -> "Work":
        """From before the wrong move, or else from the position's start."""

    def described(self, app: App, shown: View) -> View:
        """The view, with this work's words and marks."""
