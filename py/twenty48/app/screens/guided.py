"""A game with the coach, on one habit. It offers to take back a move that breaks the plan."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from twenty48 import plan
from twenty48.app.app import App
from twenty48.app.jobs import Job
from twenty48.app.path import Path
from twenty48.app.screens.play import Play
from twenty48.app.view import Card, Message, View, after_last_move
from twenty48.coach.questions import Awake, HintFor
from twenty48.game.history import History
from twenty48.game.place import GUIDED
from twenty48.game.records.attempt import Guide
from twenty48.game.rules import Direction
from twenty48.plan.diagnosis import FEWEST_MOVES
from twenty48.plan.slips import WARNING_GAP
from twenty48.saving.fields import Data
from twenty48.saving.in_progress import InProgress
from twenty48.words import games
from twenty48.words import path as words
from twenty48.words import plan as plan_words
from twenty48.words.language import sentences


@dataclass(frozen=True)
class Guided(Play):
    # These three are about the last move.
    is_judged: bool = False  # so that nothing more will be said of it
    check: HintFor | None = None  # the hint that it must be compared with
    warning: plan.Slip | None = None
    retracted: Direction | None = None  # a move that was warned of here, and taken back
    cursor_at_refusal: int = -WARNING_GAP  # after the last move that stood in spite of a warning
    cursor_at_remark: int = 0

    @classmethod
    def entered(cls, stored: InProgress) -> "Guided":
        """By a link or a button. A game under way goes on, if its habit is still the player's."""
        result, habit = stored.attempt.result, Path(stored.library).habit
        is_past = result.finished or (result.guide and result.guide.habit != habit)
        return cls(stored.new_game() if is_past else stored)

    @classmethod
    def restored(cls, stored: InProgress, note: Data) -> "Guided":
        screen, refusal = cls(stored, is_judged=note.get("judged") is True), note.get("refusal")
        return replace(screen, cursor_at_refusal=refusal) if type(refusal) is int else screen

    def note(self) -> Data:
        return {"refusal": self.cursor_at_refusal, "judged": self.is_judged}

    @cached_property
    def guide(self) -> Guide:
        if guide := self.stored.attempt.result.guide:
            return guide
        path = Path(self.stored.library)
        return Guide(path.habit, path.diagnosis.home.name)

    def marked_home(self, app: App) -> plan.Home | None:
        return None if self.history.game.won else app.analysis.home(self.history)

    def with_stored(self, stored: InProgress) -> Self:
        screen = super().with_stored(stored)
        if stored.attempt.result.id != self.stored.attempt.result.id:
            return type(self)(stored)
        if stored.history == self.history:
            return screen
        screen = replace(screen, is_judged=False, check=None, warning=None, retracted=None)
        if stored.history.cursor > self.history.cursor:
            return screen._after_refusal(self, stored.history)
        if self.warning:  # it is taken back, and the hint says what to do in its place
            stored = stored.with_guide(self.guide._replace(taken_back=self.guide.taken_back + 1))
            screen = replace(screen, stored=stored, retracted=self.warning.reason.worse).ask_hint()
        return replace(screen, cursor_at_refusal=min(self.cursor_at_refusal, stored.history.cursor))

    def _after_refusal(self, earlier: "Guided", later: History) -> Self:
        """To make the same move again, or to play on, is to turn a warning down."""
        if earlier.retracted == later.move_at(earlier.history.cursor):
            return replace(self, is_judged=True, cursor_at_refusal=later.cursor)
        return replace(self, cursor_at_refusal=earlier.history.cursor) if earlier.warning else self

    def wants(self, app: App) -> list[Job]:
        return super().wants(app) + app.analysis.jobs_for(self.check, Awake())

    def settled(self, app: App) -> Self:
        guide, history = self.guide, self.history
        if self.has_ended and guide.habit:  # at once, since the player may not wait for the card
            guide = guide._replace(was_kept=self._standings[guide.habit].verdict == "kept")
        screen = super().settled(app)
        screen = screen.with_stored(screen.stored.with_guide(guide))
        home = screen.marked_home(app)
        if screen.is_judged or not (home and history.cursor and history.at_end):
            return screen
        if app.home not in (None, home):  # the move was made for the home that was marked
            return replace(screen, is_judged=True)
        return screen._judging(app, home)

    def _judging(self, app: App, home: plan.Home) -> Self:
        """A slip is measured against the hint. Until the coach wakes, only a grave one counts."""
        cursor, habit, analysis = self.history.cursor, self.guide.habit, app.analysis
        cells, move, _ = next(self.history.seek(cursor - 1).turns())
        learned, check = plan.up_to(habit) if habit else plan.HABITS, HintFor(cells, None, home)
        if not (slip := plan.find_slip(cells, move, home, learned)):
            quiet_moves = cursor - self.cursor_at_remark
            for each in [habit] if habit else learned:
                if not self.has_ended and plan.find_praise(cells, move, home, each, quiet_moves):
                    app.cheer(plan_words.HABITS[each].praise)
                    return replace(self, is_judged=True, cursor_at_remark=cursor)
            return replace(self, is_judged=True)
        if hint := analysis.answer(check):
            slip = plan.find_slip(cells, move, home, learned, among=(move, hint.move))
        elif analysis.answer(Awake()) and not analysis.failed:
            return replace(self, check=check)
        chances, since_refusal = hint.chances if hint else None, cursor - self.cursor_at_refusal
        if slip and plan.should_warn(slip, chances, moves_since_refusal=since_refusal):
            return replace(self, check=check, warning=slip, cursor_at_remark=cursor)
        return replace(self, check=check, warning=None, is_judged=hint is not None)

    @property
    def _standings(self) -> dict[str, plan.Standing]:
        """A very short game tests no habit."""
        is_telling = self.history.cursor >= FEWEST_MOVES
        home = plan.Home.named(self.guide.home)
        return plan.standings(
            [plan.tally(self.history if is_telling else self.history.seek(0), home)]
        )

    def summed_up(self) -> Self:
        guide, standings, path = self.guide, self._standings, Path(self.stored.library)
        lacking = (each for each in standings.values() if each.verdict == "lacking")
        if guide.habit:
            how_kept = plan_words.how_kept(standings[guide.habit])
        else:
            how_kept = next(map(plan_words.evidence, lacking), words.ALL_KEPT)
        upcoming = words.what_comes_next(guide.habit, guide.was_kept, path.diagnosis.habit)
        text = sentences(how_kept, words.taken_back(guide.taken_back), upcoming)
        is_play_again = path.next_step.link == GUIDED and self.history.game.over
        step = () if is_play_again else path.next_step
        return replace(self, card=Card(Message("advice", "", text, *step)))

    def view(self, app: App) -> View:
        habit, home = self.guide.habit, self.marked_home(app)
        notes = games.notes(words.habit_name(habit))
        shown = super().view(app)._replace(notes=notes, is_being_read=not self.wants_hint)
        if self.warning and not self.wants_hint:
            reason, line = self.warning.reason, plan_words.slip_line(self.warning)
            warning = Message("warning", "", line, words.TAKE_BACK, habit=reason.habit)
            return shown.saying(warning, rings=after_last_move(self.history, reason.cells))
        advice = words.guided_advice(habit, home) if home else words.PAST_THE_PLAN
        return shown if self.has_ended else shown.saying(Message("advice", "", advice))
