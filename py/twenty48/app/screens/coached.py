"""Practice with the coach switched on: it grades each move, and offers to take a bad one back."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from twenty48 import plan
from twenty48.app.app import App
from twenty48.app.jobs import Job
from twenty48.app.screens.play import Play
from twenty48.app.view import Message, View, after_last_move
from twenty48.coach.judgement import Judgement
from twenty48.coach.questions import Awake, HintFor, Watch
from twenty48.coach.review import accuracy_of
from twenty48.coach.watching import Watched
from twenty48.game.history import Turn
from twenty48.plan.homing import GOAL
from twenty48.plan.slips import WARNING_GAP, plain_break
from twenty48.saving.fields import Data, SaveError, field, number
from twenty48.saving.in_progress import InProgress
from twenty48.words import coaching, games, learning, reasons
from twenty48.words import practice as words
from twenty48.words.language import sentences

_MOST_WAITING = 20  # moves: a coach that falls further behind skips the oldest
_PATIENCE = 3  # times as long between slips past 2048, for each warning that is turned down


class Objection(NamedTuple):
    text: str
    habit: str = "other"
    cells: tuple[int, ...] = ()  # of the tiles that it names, before the move


class Losses(NamedTuple):
    """What the graded moves gave up, and what random ones would have. Undo changes neither."""

    own: float = 0.0
    at_random: float = 0.0

    def plus(self, move: Judgement | None) -> "Losses":
        if not move:
            return self
        lost = move.chance_lost if move.is_fault else 0
        return Losses(self.own + lost, self.at_random + move.random_loss)


@dataclass(frozen=True)
class Coached(Play):
    """Moves never wait for the coach. It follows, and objects only to the last one."""

    is_on: bool = True
    seen: int = 0  # the cursor, when the coach last looked
    waiting: tuple[Watch, ...] = ()  # the moves that it has yet to answer, oldest first
    graded: Judgement | None = None  # the last that it has answered
    losses: Losses = Losses()  # noqa: RUF009 - of the moves before that one
    objection: Objection | None = None
    retracted: Turn | None = None  # a move that was objected to here, and taken back
    # The cursor after the last move that was objected to, and after the last that stood even so.
    warned_at: int = -WARNING_GAP
    refused_at: int = -WARNING_GAP
    refusals: int = 0

    @classmethod
    def restored(cls, stored: InProgress, note: Data) -> Self:
        screen = cls(stored, seen=stored.history.cursor)
        with suppress(SaveError):  # there is no note, or another release's
            noted = field(note, "coach", dict)
            losses = Losses(field(noted, "own", float), field(noted, "at_random", float))
            is_on, seen = field(noted, "is_on", bool), number(noted, "seen")
            return replace(screen, is_on=is_on, seen=seen, losses=losses)
        return screen

    def note(self) -> Data:
        """A move that is objected to is watched again after a reload."""
        losses = self.losses if self.objection else self.losses.plus(self.graded)
        seen = self.seen - bool(self.objection)
        return {"coach": losses._asdict() | {"is_on": self.is_on, "seen": seen}}

    @property
    def idea(self) -> str:
        """The one being practised, if any."""
        return ""

    @property
    def is_coached(self) -> bool:
        return self.is_on

    def switched(self) -> Self:
        return replace(self, is_on=not self.is_on, waiting=(), objection=None)

    def retried(self) -> Self:
        """The coach may have failed unasked, and a hint would spoil a try."""
        return self

    def marked_home(self, app: App) -> plan.Home | None:
        return app.analysis.home(self.history) if self.is_on else super().marked_home(app)

    def _question(self, app: App) -> HintFor | None:
        if not self.wants_hint:
            return None
        return HintFor(self.history.game.cells, None, app.analysis.home(self.history), self.idea)

    def with_stored(self, stored: InProgress) -> Self:
        screen, cursor = super().with_stored(stored), self.history.cursor
        if stored.attempt.result.id != self.stored.attempt.result.id:
            return type(self)(stored, is_on=self.is_on, seen=stored.history.cursor)
        if stored.history == self.history or not self.objection:
            return screen
        screen = replace(screen, objection=None, warned_at=cursor)
        if stored.history.cursor > cursor:
            return replace(screen, refused_at=cursor, refusals=self.refusals + 1)
        return replace(screen, retracted=self._last_turn).ask_hint()

    @property
    def _last_turn(self) -> Turn:
        return next(self.history.seek(self.history.cursor - 1).turns())

    def wants(self, app: App) -> list[Job]:
        watching = app.analysis.jobs_for(*self.waiting[:1], Awake()) if self.is_on else []
        return super().wants(app) + watching

    def settled(self, app: App) -> Self:
        screen = super().settled(app)._with_new_move(app)
        while screen.waiting and (watched := app.analysis.answer(screen.waiting[0])):
            screen = screen._with_answer(app, watched)
        is_asleep = app.analysis.failed or not app.analysis.answer(Awake())
        if screen.waiting and is_asleep and screen._is_last_move(question := screen.waiting[-1]):
            before, move, _ = question.turn
            slip = question.home and plain_break(before, move, question.home, self.idea)
            if slip and plan.should_warn(slip, chances=None):
                return replace(screen, objection=_objection_from(slip.reason))
        return screen

    def _with_new_move(self, app: App) -> Self:
        """To make the same move again, after taking it back, is to turn the warning down."""
        cursor = self.history.cursor
        if not (self.is_on and cursor == self.seen + 1):
            return self if cursor == self.seen else replace(self, seen=cursor)
        if (turn := self._last_turn) == self.retracted:
            return replace(self, seen=cursor, refused_at=cursor, refusals=self.refusals + 1)
        if not self.stored.attempt.result.guide:  # it may be a copy of a game in progress
            app.assistance.note_advice(self.history)
        question = Watch(turn, app.analysis.home(self.history, cursor - 1), self.idea)
        return replace(self, seen=cursor, waiting=(*self.waiting, question)[-_MOST_WAITING:])

    def _with_answer(self, app: App, watched: Watched) -> Self:
        question, *later = self.waiting
        losses = self.losses.plus(self.graded)
        screen = replace(self, waiting=tuple(later), graded=watched.judgement, losses=losses)
        if later or not self._is_last_move(question):
            return screen
        since_warning, since_refusal = map(self._moves_since, (self.warned_at, self.refused_at))
        if self.idea not in plan.HABITS:  # a strong player may have a way of their own
            since_warning //= _PATIENCE**self.refusals
        if not watched.is_worth_a_warning(since_warning, since_refusal):
            return replace(screen, objection=None)._approving(app, question)
        if watched.hint:  # so that it shows at once, if the move is taken back
            asked = HintFor(question.turn.before, None, question.home, self.idea)
            app.analysis.remember(asked, watched.hint)
        if watched.reason:
            return replace(screen, objection=_objection_from(watched.reason))
        return replace(screen, objection=Objection(watched.judgement.reason))

    def _approving(self, app: App, move: Watch) -> Self:
        """After a move that it has nothing against."""
        return self

    def _is_last_move(self, question: Watch) -> bool:
        history = self.history
        is_going_on = history.cursor > 0 and history.at_end and not self.stored.attempt.just_won
        return is_going_on and self._last_turn == question.turn != self.retracted

    def _moves_since(self, cursor: int) -> int:
        """Another try at the same position, or at an earlier one, is not too soon."""
        moves = self.history.cursor - cursor
        return moves if moves > 0 else WARNING_GAP

    def view(self, app: App) -> View:
        shown = super().view(app)._replace(is_being_read=not self.wants_hint)
        shown = shown._replace(notes=games.notes(self.accuracy_note) or shown.notes)
        if (objection := self.objection) and not self.wants_hint:
            text = sentences(learning.WRONG, objection.text)
            warning = Message("warning", "", text, words.TAKE_BACK, habit=objection.habit)
            return shown.saying(warning, rings=after_last_move(self.history, objection.cells))
        return shown if self.has_ended else shown.saying(self._remark(app))

    @property
    def accuracy_note(self) -> str:
        losses = self.losses.plus(self.graded)
        has_begun = self.graded or any(losses)
        return games.accuracy(accuracy_of(*losses)) if self.is_on and has_begun else ""

    def _remark(self, app: App) -> Message | None:
        """A screen reader hears only of faults."""
        if not self.is_on:
            return None
        if not (move := self.graded):
            return Message("grade", "", words.COACH_IS_ON)
        # Whoever asks for grades wants no habits, but must not be told that a lost corner is fine.
        upset = move.why if move.slip and (move.goal > GOAL or move.habit == "corner") else None
        heading = coaching.grade(move.move, move.grade if upset else move.label)
        detail = reasons.wrong(upset) if upset else move.reason
        return Message("advice" if detail else "grade", heading, detail)


def _objection_from(reason: plan.Reason) -> Objection:
    return Objection(reasons.wrong(reason), reason.habit, reason.cells)
