"""The endgame lessons and the puzzles: one position, and the coach's answer to each move."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from twenty48.app.app import App
from twenty48.app.jobs import Job
from twenty48.app.screens.exercise.work import Instruction
from twenty48.app.view import ExerciseResult, Verdict, View, after_last_move, for_play
from twenty48.coach.judgement import Judgement
from twenty48.coach.questions import Awake, HintFor, Judge
from twenty48.game.history import MOVE_BY_LETTER, History
from twenty48.game.records import dates
from twenty48.game.records.puzzles import Learning, Puzzle
from twenty48.game.rules import Direction
from twenty48.game.task import Task
from twenty48.saving.fields import Data, field, matching, number, wrong
from twenty48.saving.stored_learning import read_puzzles, write_puzzle
from twenty48.words import games
from twenty48.words import learning as words
from twenty48.words.language import sentences
from twenty48.words.lessons import LESSONS

Phase = Literal["open", "faulted", "out of formation", "out of moves", "passed"]


@dataclass(frozen=True, kw_only=True)
class _Coached:
    """Moves never wait for the coach, who follows, and takes back any played after a fault."""

    task: Task
    history: History
    phase: Phase = "open"
    judged: int = 0  # moves
    question: HintFor | None = None  # until the board changes
    is_aided: bool = False  # by a hint, or by an earlier answer

    def note(self) -> Data:
        return {"moves": self.history.moves, "helped": self.is_aided}

    def _as_noted(self, note: Data) -> Self:
        """Its moves are judged again. Raises ValueError."""
        work = replace(self, is_aided=field(note, "helped", bool))
        for letter in matching(note, "moves", "[urdl]*"):
            work = work.move(MOVE_BY_LETTER[letter])
        return work

    @property
    def result(self) -> ExerciseResult:
        return self.phase if self.phase in ("open", "passed") else "missed"

    @property
    def offers_hint(self) -> bool:
        return self.phase == "open"

    # The coach

    def wants(self, app: App) -> list[Job]:
        if self.question or self.history.moves:
            return app.analysis.jobs_for(self._judge(self.judged), self.question)
        return app.analysis.jobs_for(Awake())

    def settled(self, app: App) -> Self:
        work = replace(self, is_aided=True) if app.analysis.answer(self.question) else self
        while work.phase == "open" and work.judged < work.history.cursor:
            if work._breaks_formation(work.judged):
                return replace(work._back_to(work.judged + 1), phase="out of formation")
            judgements = app.analysis.answer(work._judge(work.judged))
            if not judgements:
                break
            work = work._after_judging(judgements[0])
            if work.phase != "open":
                app.library.add_learning(work._learned())
        return work

    def _breaks_formation(self, index: int) -> bool:
        before = self.history.seek(index)
        return self.task.breaks_formation(before.game.cells, before.move_at(index))

    def _judge(self, index: int) -> Judge | None:
        if not 0 <= index < self.history.cursor:
            return None
        return Judge.next_moves(self.history.seek(index), self.task.goal)

    def _after_judging(self, judgement: Judgement) -> Self:
        judged = self.judged + 1
        if judgement.is_fault:
            return replace(self._back_to(judged), phase="faulted")
        if judged < self.history.cursor or not self.task.is_spent(self.history):
            return replace(self, judged=judged)
        phase: Phase = "passed" if self.task.is_met(self.history) else "out of moves"
        return replace(self, judged=judged, phase=phase)

    def _learned(self) -> Learning:
        """What there is to record, once the coach has answered."""
        raise NotImplementedError

    # What it says

    def described(self, app: App, shown: View) -> View:
        shown = shown._replace(
            moves=games.moves_made(self.history),
            is_being_read=not (self.history.moves or self.question),
            hint=for_play(app.analysis.answer(self.question)),
            tagline=words.aim(self.task, self.history.cursor),
        )
        judgements = app.analysis.answer(self._judge(self.judged - 1))
        if self.phase == "out of moves":
            return shown._replace(verdict=Verdict(words.OUT_OF_MOVES, words.SLOWER))
        if self.phase not in ("faulted", "passed") or not judgements:
            return shown
        (last,) = judgements
        if self.phase == "passed":
            return shown._replace(verdict=Verdict(words.PASSED, self._with_outcome(last.praise)))
        verdict = Verdict(words.WRONG, self._with_outcome(last.reason or last.explanation))
        return shown._replace(verdict=verdict, rings=after_last_move(self.history, last.cells))

    def _with_outcome(self, remark: str) -> str:
        """The coach's remark on the last move, with what follows from it."""
        raise NotImplementedError

    # Commands

    def move(self, direction: Direction) -> Self:
        history = self.history.play(direction)
        if history is self.history or self.phase != "open" or self.task.is_spent(self.history):
            return self
        return replace(self, history=history, question=None)

    def again(self) -> Self:
        was_wrong = self.phase in ("faulted", "out of formation")
        work = self._back_to(self.judged - 1 if was_wrong else 0)
        return replace(work, is_aided=self.is_aided or self.result == "missed")

    def ask_hint(self) -> Self:
        work = self.again() if self.result == "missed" else self
        if self.task.is_spent(work.history):
            return work
        return replace(work, question=HintFor(work.history.game.cells, self.task.goal))

    def _back_to(self, cursor: int) -> Self:
        history = self.history.seek(cursor).without_undone()
        return replace(self, history=history, phase="open", judged=cursor, question=None)


@dataclass(frozen=True, kw_only=True)
class Endgame(_Coached):
    """A lesson past 2048, where the plan no longer says what is right."""

    number: int

    @classmethod
    def of(cls, lesson: int) -> "Endgame":
        task = LESSONS[lesson].task
        return cls(task=task, history=History.begin(task.start), number=lesson)

    @classmethod
    def restored(cls, lesson: int, note: Data) -> "Endgame":
        return cls.of(lesson)._as_noted(note)

    @property
    def instruction(self) -> Instruction:
        return Instruction(LESSONS[self.number].title, LESSONS[self.number].text)

    def described(self, app: App, shown: View) -> View:
        shown = super().described(app, shown)
        if self.phase != "out of formation":
            return shown
        why = words.formation_broken(is_snake=LESSONS[self.number].habit == "order")
        rings = after_last_move(self.history, self.task.formation)
        return shown._replace(verdict=Verdict(words.WRONG, why), rings=rings)

    def _learned(self) -> Learning:
        return Learning(frozenset([self.number])) if self.phase == "passed" else Learning()

    def _with_outcome(self, remark: str) -> str:
        return words.LESSON_PASSED if self.phase == "passed" else remark


@dataclass(frozen=True, kw_only=True)
class PuzzleTry(_Coached):
    puzzle: Puzzle  # as it was before this try
    round_began: int  # when this pass through the puzzles did

    @classmethod
    def of(cls, puzzle: Puzzle, round_began: int) -> "PuzzleTry":
        history = History.begin(puzzle.task.start)
        return cls(task=puzzle.task, history=history, puzzle=puzzle, round_began=round_began)

    @classmethod
    def restored(cls, note: Data) -> "PuzzleTry":
        """Its puzzle may be solved by now. Raises ValueError."""
        puzzles = read_puzzles(note)
        if not puzzles:
            raise wrong("puzzles")
        return cls.of(puzzles[0], number(note, "began"))._as_noted(note)

    def note(self) -> Data:
        return super().note() | {"puzzles": write_puzzle(self.puzzle), "began": self.round_began}

    @property
    def instruction(self) -> Instruction:
        puzzle, is_aided = self.puzzle, self.is_aided or self.result == "missed"
        text = words.puzzle_text(puzzle.goal, puzzle.tries, puzzle.owed, is_aided)
        return Instruction(words.PUZZLE_TITLE, text)

    @property
    def _is_solved(self) -> bool:
        return self.phase == "passed" and not self.is_aided

    def again(self) -> "PuzzleTry":
        """A right answer stands."""
        return self if self.phase == "passed" else super().again()

    def _learned(self) -> Learning:
        """The first answer counts: a second has as many tries, and is dropped."""
        return Learning(puzzles=(self.puzzle.tried(self._is_solved, dates.now()),))

    def _with_outcome(self, remark: str) -> str:
        return sentences(remark, words.puzzle_left(self.puzzle.owed_after(self._is_solved)))
