"""The screen of a lesson or a puzzle: a position, a goal, and the coach's answer to each move."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from twenty48.game.history import History
from twenty48.game.records.puzzles import Puzzle
from twenty48.game.rules import Direction
from twenty48.game.task import Task

if TYPE_CHECKING:
    from twenty48.coach.hints import Hint
    from twenty48.coach.review import Judgement


class Round(NamedTuple):
    """One pass through the puzzles. What was missed in it waits for the next."""

    began: int
    habit: str = ""  # whose puzzles come first


class Exercise(NamedTuple):
    """Moves never wait for the coach, who follows, and takes back any played after a fault."""

    task: Task
    history: History
    lesson: int = 0
    puzzle: Puzzle | None = None
    round: Round = Round(0)
    judged: int = 0  # moves
    judgement: "Judgement | None" = None  # of the last of those
    hinting: bool = False
    hint: "Hint | None" = None
    helped: bool = False

    @classmethod
    def of_puzzle(cls, puzzle: Puzzle, turn: Round) -> "Exercise":
        task = puzzle.task
        return cls(task, History.begin(task.start), puzzle=puzzle, round=turn)

    @property
    def fragment(self) -> str:
        return f"lesson={self.lesson}" if self.lesson else "puzzles"

    @property
    def is_faulted(self) -> bool:
        return bool(self.judgement and self.judgement.is_fault)

    @property
    def result(self) -> Literal["open", "passed", "missed"]:
        if self.is_faulted:
            return "missed"
        if self.judged < self.history.cursor or not self.task.is_spent(self.history):
            return "open"
        return "passed" if self.task.is_met(self.history) else "missed"

    def move(self, direction: Direction) -> "Exercise":
        history = self.history.play(direction)
        if history is self.history or self.is_faulted or self.task.is_spent(self.history):
            return self
        return self._replace(history=history, hinting=False, hint=None)

    def answered(self, judgement: "Judgement") -> "Exercise":
        exercise = self._replace(judged=self.judged + 1, judgement=judgement)
        return exercise.back_to(exercise.judged) if judgement.is_fault else exercise

    def again(self) -> "Exercise":
        """From before the wrong move, or else from the start."""
        cursor = self.judged - 1 if self.is_faulted else 0
        return self.back_to(cursor)._replace(judged=cursor, judgement=None)

    def ask_hint(self) -> "Exercise":
        exercise = self.again() if self.result == "missed" else self
        return exercise._replace(hinting=not self.task.is_spent(exercise.history))

    def back_to(self, cursor: int) -> "Exercise":
        history = self.history.seek(cursor).without_undone()
        return self._replace(history=history, hinting=False, hint=None)
