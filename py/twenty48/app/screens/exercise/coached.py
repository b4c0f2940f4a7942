"""The endgame lessons and the puzzles: one position, and the coach's answer to each move."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from twenty48.app.app import App
from twenty48.app.jobs import Job
from twenty48.app.screens.exercise.screen import Exercise, LessonScreen
from twenty48.app.view import ExerciseResult, Message, View, after_last_move
from twenty48.coach.questions import Awake, HintFor, Judge
from twenty48.coach.teaching import homes_for
from twenty48.game.history import MOVE_BY_LETTER, History
from twenty48.game.records import dates
from twenty48.game.records.puzzles import Learning, Puzzle
from twenty48.game.rules import Direction
from twenty48.game.task import Task
from twenty48.plan import Home
from twenty48.saving.fields import Data, field, matching, wrong
from twenty48.saving.library import Library
from twenty48.saving.stored_learning import read_puzzles, write_puzzle
from twenty48.words import games
from twenty48.words import learning as words
from twenty48.words.language import sentences

Phase = Literal["open", "faulted", "out of formation", "out of moves", "passed"]


@dataclass(frozen=True, kw_only=True)
class _Coached(Exercise):
    """Moves never wait for the coach, who follows, and takes back any played after a fault."""

    phase: Phase = "open"
    judged: int = 0  # moves
    wants_hint: bool = False  # until the board changes
    is_aided: bool = False  # by a hint, or by an earlier answer

    def note(self) -> Data:
        return super().note() | {"moves": self.history.moves, "helped": self.is_aided}

    def as_noted(self, note: Data) -> Self:
        """Its moves are judged again. Raises ValueError."""
        screen = replace(self, is_aided=field(note, "helped", bool))
        for letter in matching(note, "moves", "[urdl]*"):
            screen = screen.move(MOVE_BY_LETTER[letter])
        return screen

    @property
    def result(self) -> ExerciseResult:
        return self.phase if self.phase in ("open", "passed") else "missed"

    # The coach

    def _question(self, app: App) -> HintFor | None:
        cells, home = self.history.game.cells, self.marked_home(app)
        return HintFor(cells, self.task.goal, home) if self.wants_hint else None

    def _judge(self, app: App, index: int) -> Judge | None:
        if not 0 <= index < self.history.cursor:
            return None
        return Judge.next_move(self.history.seek(index), self.task.goal, self.marked_home(app))

    def wants(self, app: App) -> list[Job]:
        if self.wants_hint or self.history.moves:
            return app.analysis.jobs_for(self._judge(app, self.judged), self._question(app))
        return app.analysis.jobs_for(Awake())

    def settled(self, app: App) -> Self:
        screen = replace(self, is_aided=True) if app.analysis.answer(self._question(app)) else self
        while screen.phase == "open" and screen.judged < screen.history.cursor:
            screen, before = screen._judging_next(app), screen
            if screen is before:
                break
        if (screen.phase, screen.is_aided) != (self.phase, self.is_aided):
            app.library.add_learning(screen._learned())
        return screen

    def _judging_next(self, app: App) -> Self:
        """Itself, while the coach has yet to answer."""
        judged, (cells, move, _) = self.judged + 1, next(self.played.seek(self.judged).turns())
        if self.task.breaks_formation(cells, move):
            return replace(self._back_to(judged), phase="out of formation")
        if not (judgements := app.analysis.answer(self._judge(app, self.judged))):
            return self
        if judgements[0].is_fault:
            return replace(self._back_to(judged), phase="faulted")
        if judged < self.played.cursor or not self.task.is_spent(self.played):
            return replace(self, judged=judged)
        phase: Phase = "passed" if self.task.is_met(self.played) else "out of moves"
        return replace(self, judged=judged, phase=phase)

    def _learned(self) -> Learning:
        """What there is to record, once the coach has given a hint or an answer."""
        raise NotImplementedError

    # What it says

    def view(self, app: App) -> View:
        shown = (
            super()
            .view(app)
            ._replace(
                moves=games.moves_made(self.history),
                is_being_read=not (self.history.moves or self.wants_hint),
                message=Message(
                    "task", words.aim(self.task, self.history.cursor), self.instruction[1]
                ),
            )
        )
        shown = shown.hinting(app.analysis.answer(self._question(app)))
        judgements = app.analysis.answer(self._judge(app, self.judged - 1))
        if self.phase == "out of moves":
            return shown.saying(Message("verdict", words.OUT_OF_MOVES, words.SLOWER))
        if self.phase not in ("faulted", "passed") or not judgements:
            return shown
        (last,) = judgements
        if self.phase == "passed":
            return shown.saying(Message("verdict", words.PASSED, last.praise))
        verdict = Message("verdict", words.WRONG, last.reason or last.explanation)
        return shown.saying(verdict, rings=after_last_move(self.history, last.cells))

    # Commands

    def move(self, direction: Direction) -> Self:
        played = self.played.play(direction)
        if played is self.played or self.phase != "open" or self.task.is_spent(self.played):
            return self
        return replace(self, played=played, wants_hint=False)

    def again(self) -> Self:
        was_wrong = self.phase in ("faulted", "out of formation")
        screen = self._back_to(self.judged - 1 if was_wrong else 0)
        return replace(screen, is_aided=self.is_aided or self.result == "missed")

    def ask_hint(self) -> Self:
        screen = self.again() if self.result == "missed" else self
        return replace(screen, wants_hint=not self.task.is_spent(screen.played))

    def _back_to(self, cursor: int) -> Self:
        played = self.played.seek(cursor).without_undone()
        return replace(self, played=played, phase="open", judged=cursor, wants_hint=False)


@dataclass(frozen=True, kw_only=True)
class Endgame(_Coached, LessonScreen):
    """A lesson past 2048, where the plan no longer says what is right."""

    @property
    def task(self) -> Task:
        return self.lesson.task

    @property
    def instruction(self) -> tuple[str, str]:
        return self.lesson.title, self.lesson.text_for(self.home)

    def move(self, direction: Direction) -> Self:
        return super().move(self.home.unturn_move(direction))

    def _learned(self) -> Learning:
        return Learning(frozenset([self.number])) if self.phase == "passed" else Learning()

    def view(self, app: App) -> View:
        shown = super().view(app)._replace(notes=games.notes(words.LESSON))
        if self.phase == "passed":
            return shown.saying(Message("verdict", words.PASSED, words.LESSON_PASSED))
        if self.phase != "out of formation":
            return shown
        why = words.formation_broken(is_snake=self.lesson.habit == "order")
        rings = after_last_move(self.history, map(self.home.turn_cell, self.task.formation))
        return shown.saying(Message("verdict", words.WRONG, why), rings=rings)


@dataclass(frozen=True, kw_only=True)
class PuzzleTry(_Coached):
    puzzles: tuple[Puzzle, ...]  # this one as it was before this try, and the rest of its round

    @classmethod
    def first(cls, library: Library) -> "PuzzleTry | None":
        waiting = tuple(library.learning().waiting())
        return cls._of(waiting) if waiting else None

    @classmethod
    def restored(cls, note: Data) -> "PuzzleTry":
        """Its puzzle may be solved by now. Raises ValueError."""
        if not (puzzles := read_puzzles(note)):
            raise wrong("puzzles")
        return cls._of(puzzles).as_noted(note)

    @classmethod
    def _of(cls, puzzles: tuple[Puzzle, ...]) -> "PuzzleTry":
        return cls(puzzles=puzzles, played=History.begin(puzzles[0].task.start))

    def note(self) -> Data:
        return super().note() | {"puzzles": " ".join(map(write_puzzle, self.puzzles))}

    @property
    def puzzle(self) -> Puzzle:
        return self.puzzles[0]

    @property
    def task(self) -> Task:
        return self.puzzle.task

    @property
    def history(self) -> History:
        return self.played

    @property
    def fragment(self) -> str:
        return "puzzles"

    def marked_home(self, app: App) -> Home | None:
        """A puzzle is turned another way at each try."""
        return next(iter(homes_for(self.played.start.cells, None)), None)

    @property
    def instruction(self) -> tuple[str, str]:
        puzzle, is_aided = self.puzzle, self.is_aided or self.result == "missed"
        return words.PUZZLE_TITLE, words.puzzle_text(
            puzzle.goal, puzzle.tries, puzzle.owed, is_aided
        )

    def following(self, library: Library) -> tuple[str, "PuzzleTry | None"]:
        """What was missed in this round waits for the next."""
        later = tuple(each for each in library.learning().waiting() if each in self.puzzles[1:])
        return (words.NEXT_PUZZLE, self._of(later)) if later else (words.FINISH, None)

    def again(self) -> Self:
        """A right answer stands."""
        return self if self.phase == "passed" else super().again()

    def _learned(self) -> Learning:
        """The first hint or answer counts: a second has as many tries, and is dropped."""
        is_solved = self.phase == "passed" and not self.is_aided
        return Learning(puzzles=(self.puzzle.tried(is_solved, dates.now()),))

    def view(self, app: App) -> View:
        shown = super().view(app)._replace(notes=games.notes(words.PUZZLE))
        if not (shown.message and shown.says("verdict")):
            return shown
        stored = (
            each for each in app.library.learning().puzzles if each.cells == self.puzzle.cells
        )
        left = words.puzzle_left(next((each.owed for each in stored), 0))
        return shown.saying(shown.message._replace(detail=sentences(shown.message.detail, left)))
