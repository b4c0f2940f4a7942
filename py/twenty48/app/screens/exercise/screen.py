"""The way from one lesson or puzzle to the next. Each kind of work marks its own moves."""

from contextlib import suppress
from dataclasses import dataclass

from twenty48.app.app import App, Screen
from twenty48.app.jobs import Job
from twenty48.app.path import diagnose
from twenty48.app.screens.exercise.coached import Endgame, PuzzleTry
from twenty48.app.screens.exercise.drill import Drill
from twenty48.app.screens.exercise.work import Instruction, Work
from twenty48.app.view import ExerciseResult, View
from twenty48.game import problems
from twenty48.game.formats.links import Topic
from twenty48.game.history import History
from twenty48.game.problems import InputError
from twenty48.game.records import dates
from twenty48.game.records.puzzles import Puzzle
from twenty48.game.rules import Direction
from twenty48.saving.fields import Data
from twenty48.saving.library import Library
from twenty48.words import learning as words
from twenty48.words.lessons import LESSONS, TEACHING_ORDER


@dataclass(frozen=True)
class Exercise(Screen):
    name = "exercise"
    work: Work

    @classmethod
    def of_lesson(cls, library: Library, number: int) -> "Exercise":
        """Raises ValueError."""
        if number not in LESSONS:
            raise InputError(problems.NO_SUCH_LESSON.given(count=len(LESSONS)))
        if LESSONS[number].is_endgame:
            return cls(Endgame.of(number))
        return cls(Drill.of(number, diagnose(library).home))

    @classmethod
    def next_puzzle(cls, library: Library, round_began: int) -> "Exercise | None":
        """What was missed in this pass through the puzzles waits for the next."""
        for puzzle in library.learning().waiting():
            if not puzzle.tries or puzzle.seen < round_began:
                return cls(PuzzleTry.of(puzzle, round_began))
        return None

    @classmethod
    def on(cls, library: Library, topic: Topic, note: Data) -> "Exercise | None":
        """As the note left it, or else afresh. None if no puzzle is waiting. Raises ValueError."""
        with suppress(ValueError):  # no note, or one that this release's lesson does not allow
            if topic.lesson is None:
                return cls(PuzzleTry.restored(note))
            if lesson := LESSONS.get(topic.lesson):
                kind = Endgame if lesson.is_endgame else Drill
                return cls(kind.restored(topic.lesson, note))
        if topic.lesson is None:
            return cls.next_puzzle(library, dates.now())
        return cls.of_lesson(library, topic.lesson)

    def note(self) -> Data:
        return self.work.note()

    @property
    def lesson(self) -> int:
        """0 for a puzzle."""
        return self.work.number if isinstance(self.work, Drill | Endgame) else 0

    @property
    def puzzle(self) -> Puzzle | None:
        return self.work.puzzle if isinstance(self.work, PuzzleTry) else None

    @property
    def history(self) -> History:
        return self.work.history

    @property
    def fragment(self) -> str:
        return f"lesson={self.lesson}" if self.lesson else "puzzles"

    @property
    def result(self) -> ExerciseResult:
        return self.work.result

    @property
    def instruction(self) -> Instruction:
        return self.work.instruction

    @property
    def is_between_positions(self) -> bool:
        """Whether a right move is showing, with more of its lesson to come."""
        return isinstance(self.work, Drill) and self.work.phase == "solved"

    def onward(self, library: Library) -> str:
        """The label of the button that leads on."""
        if self.is_between_positions:
            return words.NEXT
        if self.lesson:
            return words.NEXT_LESSON if self._next_lesson(library) else words.FINISH
        return words.NEXT_PUZZLE if self.following(library) else words.FINISH

    def following(self, library: Library) -> "Exercise | None":
        if isinstance(self.work, PuzzleTry):
            return Exercise.next_puzzle(library, self.work.round_began)
        number = self._next_lesson(library)
        return Exercise.of_lesson(library, number) if number else None

    def _next_lesson(self, library: Library) -> int | None:
        done = library.learning().lessons | {self.lesson}
        return next((number for number in TEACHING_ORDER if number not in done), None)

    def wants(self, app: App) -> list[Job]:
        return self.work.wants(app)

    def settled(self, app: App) -> "Exercise":
        return self._with(self.work.settled(app))

    def view(self, app: App) -> View:
        history = self.history
        best, won = app.library.best(history.game.size), self.result == "passed"
        name = words.LESSON if self.lesson else words.PUZZLE
        shown = View("exercise", "position", history, best, name, result=self.result, won=won)
        return self.work.described(app, shown)

    # Commands

    def move(self, direction: Direction) -> "Exercise":
        return self._with(self.work.move(direction))

    def again(self) -> "Exercise":
        return self._with(self.work.again())

    def ask_hint(self) -> "Exercise":
        return self._with(self.work.ask_hint())

    def _with(self, work: Work) -> "Exercise":
        return self if work is self.work else Exercise(work)


def go_on(app: App) -> None:
    """To the next position of a lesson or, once it is passed, to the next lesson or puzzle."""
    match app.screen:
        case Exercise(Drill(phase="solved") as drill):
            app.screen = Exercise(drill.next_position())
        case Exercise(result="passed") as exercise:
            if following := exercise.following(app.library):
                app.show(following)
            else:
                app.open("learn")
