"""A lesson: a worked example, then practice. The plan marks it, so it never waits."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from twenty48.app.app import App
from twenty48.app.screens.exercise.screen import Exercise, LessonScreen
from twenty48.app.view import ExerciseResult, Message, View, after_last_move
from twenty48.game.formats.links import Link
from twenty48.game.history import MOVE_BY_LETTER, History
from twenty48.game.records.puzzles import Learning
from twenty48.game.rules import Direction, slide
from twenty48.game.task import Task
from twenty48.plan.marking import fault_in, merit_of, planned_move
from twenty48.saving import fields
from twenty48.saving.library import Library
from twenty48.words import games, reasons
from twenty48.words import learning as words
from twenty48.words import plan as plan_words
from twenty48.words.lessons import RIGHT_IN_A_ROW

Phase = Literal["open", "missed", "solved", "passed"]  # a position is solved, and a lesson passed


class Remark(NamedTuple):
    text: str
    cells: tuple[int, ...]  # the tiles that it is about, as the player saw them before the move


@dataclass(frozen=True, kw_only=True)
class Drill(LessonScreen):
    dealt: int = 0  # how many practice positions have come; none, during the worked example
    streak: int = 0  # how many in a row were right at the first try, before this one
    was_missed: bool = False
    wants_hint: bool = False
    is_recorded: bool = False

    def as_noted(self, note: fields.Data) -> "Drill":
        """Raises ValueError."""
        dealt = fields.number(note, "dealt")
        drill = self._at(dealt, fields.number(note, "streak", RIGHT_IN_A_ROW - 1))
        drill = replace(drill, was_missed=fields.field(note, "missed", bool))
        for letter in fields.matching(note, "moves", "[urdl]*"):
            if drill.phase == "open":
                drill = drill.move(self.home.turn_move(MOVE_BY_LETTER[letter]))
        # A pass was recorded when it was made, and may have been erased since.
        return replace(drill, is_recorded=drill.phase == "passed")

    def note(self) -> fields.Data:
        count = {"dealt": self.dealt, "streak": self.streak, "missed": self.was_missed}
        return super().note() | count | {"moves": self.played.moves}

    @property
    def is_example(self) -> bool:
        return not self.dealt

    @property
    def task(self) -> Task:
        practice = self.lesson.practice
        return self.lesson.task if self.is_example else practice[(self.dealt - 1) % len(practice)]

    @property
    def phase(self) -> Phase:
        if self.fault:
            return "missed"
        if not self.task.is_spent(self.played):
            return "open"
        return "passed" if self._streak_if_solved == RIGHT_IN_A_ROW else "solved"

    @property
    def result(self) -> ExerciseResult:
        return "open" if self.phase == "solved" else self.phase

    @property
    def is_between_positions(self) -> bool:
        return self.phase == "solved"

    @property
    def offers_hint(self) -> bool:
        return self.is_example and self.phase == "open"

    @property
    def _streak_if_solved(self) -> int:
        return 0 if self.is_example or self.was_missed else self.streak + 1

    def following(self, library: Library) -> tuple[str, Link | Exercise]:
        return (words.NEXT, None) if self.is_between_positions else super().following(library)

    def settled(self, app: App) -> "Drill":
        if self.is_recorded or self.phase != "passed":
            return self
        app.library.add_learning(Learning(frozenset([self.number])))
        return replace(self, is_recorded=True)

    # Marking

    def _taught_move(self, history: History) -> Direction:
        """A tile to make comes from a chain of merges, which only the lesson's line carries on."""
        if self.task.make:
            return self.lesson.line[history.cursor]
        return planned_move(history.game.cells, self.lesson.habit)

    @cached_property
    def fault(self) -> Remark | None:
        """What was wrong with the last move."""
        if not self.played.cursor:
            return None
        before = self.played.seek(self.played.cursor - 1)
        move, taught = before.move_at(before.cursor), self._taught_move(before)
        if reason := fault_in(before.game.cells, move, taught, self.lesson.habit, self.home):
            return Remark(reasons.wrong(reason), reason.cells)
        if self.task.make and move != taught:
            return Remark(words.chain_broken(self.home.turn_move(taught)), self._next_pair(before))
        return None

    def _next_pair(self, history: History) -> tuple[int, ...]:
        """The tiles that the chain merges next: the largest pair of its next two moves."""
        cells = history.game.cells
        places = {cell: cell for cell, tile in enumerate(cells) if tile}
        for move in self.lesson.line[history.cursor :][:2]:
            targets = slide(history.game.cells, move).targets
            places = {cell: targets[place] for cell, place in places.items()}
            history = history.play(move)
            sharing = Counter(places.values())
            merged = [cell for cell, place in places.items() if sharing[place] > 1]
        largest = max(cells[cell] for cell in merged)
        return tuple(self.home.turn_cell(cell) for cell in merged if cells[cell] == largest)

    # What it says

    @property
    def instruction(self) -> tuple[str, str]:
        lesson = self.lesson
        return lesson.title, lesson.text_for(self.home) if self.is_example else lesson.rule

    def view(self, app: App) -> View:
        idea = plan_words.IDEAS[self.lesson.habit].name
        notes = games.notes("" if idea == self.lesson.title else idea)
        shown = super().view(app)._replace(notes=notes, moves=self._step)
        if fault := self.fault:
            rings = after_last_move(self.history, fault.cells)
            return shown.saying(Message("verdict", words.WRONG, fault.text), rings=rings)
        if self.phase == "passed":
            return shown.saying(Message("verdict", words.PASSED, words.LESSON_PASSED))
        if self.phase == "solved":
            return shown.saying(Message("verdict", words.RIGHT, self._what_is_left))
        if self.wants_hint:
            return shown.pointing(*self.hint)
        if self.is_example:
            aim = words.example_aim(self.task, self.played.cursor)
        else:
            aim = words.practice_aim(self.home, self.task.moves, self.played.cursor)
        return shown.saying(Message("task", aim, self.instruction[1]))

    @property
    def _step(self) -> str:
        if self.is_example:
            return words.EXAMPLE
        if self.was_missed:
            return words.SECOND_TRY
        return words.practice_step(self.streak + 1, RIGHT_IN_A_ROW)

    @property
    def _what_is_left(self) -> str:
        if self.is_example:
            return words.on_your_own(RIGHT_IN_A_ROW)
        if self.was_missed:
            return words.COUNT_RESTARTS
        return words.to_go(RIGHT_IN_A_ROW - self._streak_if_solved)

    @property
    def hint(self) -> tuple[Direction, str, tuple[int, ...]]:
        """A move, its reason, and the tiles that the reason names."""
        taught = self._taught_move(self.played)
        move = self.home.turn_move(taught)
        if self.task.make:
            return move, words.CHAIN_HINT, self._next_pair(self.played)
        reason = merit_of(self.played.game.cells, taught, self.lesson.habit, self.home)
        return (move, reasons.right(reason), reason.cells) if reason else (move, "", ())

    # Commands

    def move(self, direction: Direction) -> "Drill":
        """While a right move is showing, any swipe brings the next position."""
        if self.phase == "solved":
            return self.next_position()
        played = self.played.play(self.home.unturn_move(direction))
        if played is self.played or self.phase != "open":
            return self
        return replace(self, played=played, wants_hint=False)

    def next_position(self) -> "Drill":
        return self._at(self.dealt + 1, self._streak_if_solved)

    def again(self) -> "Drill":
        if self.phase == "missed":
            played = self.played.seek(self.played.cursor - 1).without_undone()
            return replace(self, played=played, was_missed=True)
        if self.phase == "open":
            return replace(self, played=History.begin(self.task.start), wants_hint=False)
        return self

    def ask_hint(self) -> "Drill":
        drill = self.again() if self.is_example and self.phase == "missed" else self
        return replace(drill, wants_hint=True) if drill.offers_hint else self

    def _at(self, dealt: int, streak: int) -> "Drill":
        drill = replace(self, dealt=dealt, streak=streak, was_missed=False, wants_hint=False)
        return replace(drill, played=History.begin(drill.task.start))
