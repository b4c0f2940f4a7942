"""The screen of a lesson or a puzzle: a position, a goal, and the coach's answer to each move."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from twenty48.app.app import App, Screen
from twenty48.app.jobs import Job
from twenty48.app.view import Verdict, View
from twenty48.coach.questions import Awake, HintFor, Judge
from twenty48.game.formats.links import Topic
from twenty48.game.history import History
from twenty48.game.records import dates
from twenty48.game.records.puzzles import Learning, Puzzle
from twenty48.game.rules import Direction
from twenty48.game.task import Task
from twenty48.saving.fields import Data, field, matching, number
from twenty48.saving.kinds import LEARNING
from twenty48.saving.library import Library
from twenty48.saving.stored_learning import read_puzzles, write_puzzle
from twenty48.words import games
from twenty48.words import learning as words
from twenty48.words.lessons import LESSONS
from twenty48.words.reasons import KINDS

Phase = Literal["open", "faulted", "out of moves", "passed"]


class Round(NamedTuple):
    """One pass through the puzzles. What was missed in it waits for the next."""

    began: int
    habit: str = ""  # whose puzzles come first


_NO_ROUND = Round(0)


@dataclass(frozen=True)
class Exercise(Screen):
    """Moves never wait for the coach, who follows, and takes back any played after a fault."""

    name = "exercise"
    task: Task
    played: History
    lesson: int = 0
    puzzle: Puzzle | None = None
    round: Round = _NO_ROUND
    phase: Phase = "open"
    judged: int = 0  # moves
    question: HintFor | None = None  # until the board changes
    helped: bool = False

    @classmethod
    def of_lesson(cls, lesson: int) -> "Exercise":
        """Raises ValueError."""
        if lesson not in LESSONS:
            raise ValueError(words.no_such_lesson(len(LESSONS)))
        task = LESSONS[lesson].task
        return cls(task, History.begin(task.start), lesson)

    @classmethod
    def of_puzzle(cls, puzzle: Puzzle, turn: Round) -> "Exercise":
        return cls(puzzle.task, History.begin(puzzle.task.start), puzzle=puzzle, round=turn)

    @classmethod
    def next_puzzle(cls, library: Library, turn: Round) -> "Exercise | None":
        for puzzle in library.learning().waiting(turn.habit):
            if not puzzle.tries or puzzle.seen < turn.began:
                return cls.of_puzzle(puzzle, turn)
        return None

    @classmethod
    def on(cls, library: Library, topic: Topic, note: Data) -> "Exercise | None":
        """None if no puzzle is waiting. The moves in a note are judged again."""
        if topic.lesson is None:
            exercise = cls.next_puzzle(library, Round(dates.now()))
        else:
            exercise = cls.of_lesson(topic.lesson)
        with suppress(ValueError):  # no note, or a move that this release's lesson does not allow
            for puzzle in read_puzzles(note):  # which may be solved by now
                turn = Round(number(note, "began"), field(note, "habit", str))
                exercise = cls.of_puzzle(puzzle, turn)
            if exercise:
                played = exercise.played.extended(matching(note, "moves", "[urdl]*"))
                return replace(exercise, played=played, helped=field(note, "helped", bool))
        return exercise

    def note(self) -> Data:
        puzzle = write_puzzle(self.puzzle) if self.puzzle else ""
        where = {"moves": self.played.moves, "puzzles": puzzle, "helped": self.helped}
        return where | self.round._asdict()

    @property
    def history(self) -> History:
        return self.played

    @property
    def fragment(self) -> str:
        return f"lesson={self.lesson}" if self.lesson else "puzzles"

    @property
    def result(self) -> Literal["open", "passed", "missed"]:
        return self.phase if self.phase in ("open", "passed") else "missed"

    def following(self, library: Library) -> "Exercise | None":
        if self.puzzle:
            return Exercise.next_puzzle(library, self.round)
        return Exercise.of_lesson(self.lesson + 1) if self.lesson + 1 in LESSONS else None

    # The coach

    def wants(self, app: App) -> list[Job]:
        if self.question or self.played.moves:
            return app.analysis.jobs_for(self._judge(self.judged), self.question)
        return app.analysis.jobs_for(Awake())

    def settled(self, app: App) -> "Exercise":
        exercise = replace(self, helped=True) if app.analysis.answer(self.question) else self
        while judgements := app.analysis.answer(exercise._judge(exercise.judged)):
            exercise = exercise._judged(judgements[0].is_fault)
            if exercise.phase != "open":
                exercise._record(app.library)
        return exercise

    def _judge(self, index: int) -> Judge | None:
        if not 0 <= index < self.played.cursor:
            return None
        return Judge.next_moves(self.played.seek(index), self.task.goal)

    def _judged(self, is_fault: bool) -> "Exercise":
        judged = self.judged + 1
        if is_fault:
            return replace(self._back_to(judged), phase="faulted")
        if judged < self.played.cursor or not self.task.is_spent(self.played):
            return replace(self, judged=judged)
        phase: Phase = "passed" if self.task.is_met(self.played) else "out of moves"
        return replace(self, judged=judged, phase=phase)

    def _record(self, library: Library) -> None:
        """A puzzle's first answer counts: a second has as many tries, and is dropped."""
        before = after = library.learning()
        if self.puzzle:
            is_solved = self.phase == "passed" and not self.helped
            after = before.with_puzzles([self.puzzle.tried(is_solved, dates.now())])
        elif self.phase == "passed":
            after = before.merged(Learning(frozenset([self.lesson])))
        if after != before:
            library.write(LEARNING, "", after)

    # What it says

    def view(self, app: App) -> View:
        return View(
            "exercise",
            "position",
            self.played,
            app.library.best(self.played.game.size),
            words.lesson_name(self.lesson, len(LESSONS)) if self.lesson else words.PUZZLE,
            games.moves_made(self.played),
            result=self.result,
            is_being_read=not (self.played.moves or self.question),
            hint=app.analysis.answer(self.question),
            verdict=self._verdict(app),
            tagline=words.aim(self.task, self.played.cursor),
            won=self.phase == "passed",
        )

    @property
    def instruction(self) -> tuple[str, str]:
        """A title and a text."""
        if puzzle := self.puzzle:
            return words.PUZZLE_TITLE, words.puzzle_text(puzzle.goal, turned=bool(puzzle.tries % 8))
        return LESSONS[self.lesson].title, LESSONS[self.lesson].text

    def _verdict(self, app: App) -> Verdict | None:
        judgements = app.analysis.answer(self._judge(self.judged - 1))
        if self.phase == "open" or not judgements:
            return None
        (last,) = judgements
        if self.phase == "faulted":
            return Verdict(words.WRONG, last.reason or last.explanation)
        if self.phase == "out of moves":
            return Verdict(words.OUT_OF_MOVES, words.SLOWER)
        habit = LESSONS[self.lesson].habit if self.lesson else ""
        is_apt = last.merit and habit in ("", KINDS[last.merit].habit)
        return Verdict(words.PASSED, last.praise if is_apt else "")

    # Commands

    def move(self, direction: Direction) -> "Exercise":
        played = self.played.play(direction)
        if played is self.played or self.phase != "open" or self.task.is_spent(self.played):
            return self
        return replace(self, played=played, question=None)

    def again(self) -> "Exercise":
        """From before the wrong move, or else from the start."""
        return self._back_to(self.judged - 1 if self.phase == "faulted" else 0)

    def ask_hint(self) -> "Exercise":
        exercise = self.again() if self.result == "missed" else self
        if self.task.is_spent(exercise.played):
            return exercise
        return replace(exercise, question=HintFor(exercise.played.game.cells, self.task.goal))

    def _back_to(self, cursor: int) -> "Exercise":
        played = self.played.seek(cursor).without_undone()
        return replace(self, played=played, phase="open", judged=cursor, question=None)


def solve_puzzles(app: App, habit: str = "") -> None:
    """Those of this habit come first."""
    show_or_list(app, Exercise.next_puzzle(app.library, Round(dates.now(), habit)))


def take_lesson(app: App, habit: str) -> None:
    """The first on this habit."""
    numbers = [number for number, lesson in LESSONS.items() if lesson.habit == habit]
    app.show(Exercise.of_lesson(min(numbers, default=1)))


def show_or_list(app: App, exercise: Exercise | None) -> None:
    if exercise:
        app.show(exercise)
    else:
        app.open("learn")
