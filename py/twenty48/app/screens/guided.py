"""A game with the coach, on one habit. It offers to take back a move that breaks the plan."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from twenty48 import plan
from twenty48.app import path
from twenty48.app.app import App
from twenty48.app.jobs import Job
from twenty48.app.screens.play import Play
from twenty48.app.view import Card, Caution, Verdict, View, after_last_move
from twenty48.coach.judgement import error_at
from twenty48.coach.questions import Awake, ChancesOn
from twenty48.game.cells import Cells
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

_HOMES = {" ".join(home): home for home in plan.HOMES}
_SETTLED_TILE = 32  # until then the largest tile wanders, and says nothing of the player's corner


@dataclass(frozen=True)
class Guided(Play):
    warning: plan.Slip | None = None  # about the last move
    retracted: plan.Slip | None = None  # a move that was warned of here, and taken back
    cursor_at_refusal: int = -WARNING_GAP  # after the last move that stood in spite of a warning
    cursor_at_remark: int = 0

    @classmethod
    def entered(cls, stored: InProgress) -> "Guided":
        """By a link or a button. A game under way goes on, if its habit is still the player's."""
        result, habit = stored.attempt.result, path.present_habit(path.diagnose(stored.library))
        is_past = result.finished or (result.guide and result.guide.habit != (habit or ""))
        return cls(stored.new_game() if is_past else stored)

    @classmethod
    def restored(cls, stored: InProgress, note: Data) -> "Guided":
        refusal = note.get("refusal")
        return cls(stored, cursor_at_refusal=refusal) if type(refusal) is int else cls(stored)

    def note(self) -> Data:
        return {"refusal": self.cursor_at_refusal}

    @property
    def habit(self) -> plan.Habit | None:
        """None stands for all of them."""
        return next((habit for habit in plan.HABITS if habit == self._guide.habit), None)

    @property
    def home(self) -> plan.Home:
        return _HOMES.get(self._guide.home, plan.STANDARD)

    @cached_property
    def _guide(self) -> Guide:
        if guide := self.stored.attempt.result.guide:
            return guide
        diagnosis = path.diagnose(self.stored.library)
        return Guide(path.present_habit(diagnosis) or "", " ".join(diagnosis.home))

    # The last move

    @cached_property
    def _last_turn(self) -> tuple[Cells, Direction] | None:
        """Its board and direction. None after an undo, or once 2048 is made."""
        history = self.history
        if not history.cursor or not history.at_end or history.game.won:
            return None
        return history.seek(history.cursor - 1).game.cells, history.move_at(history.cursor - 1)

    @cached_property
    def _slip(self) -> plan.Slip | None:
        if not self._last_turn or self.cursor_at_refusal == self.history.cursor:
            return None
        learned = plan.up_to(self.habit) if self.habit else plan.HABITS
        return plan.find_slip(*self._last_turn, self.home, learned)

    @property
    def _chances_question(self) -> ChancesOn | None:
        return ChancesOn(self._last_turn[0]) if self._last_turn and self._slip else None

    def _warning(self, app: App) -> plan.Slip | None:
        """A coach that is awake has the last word. Until then only a grave slip is warned of."""
        chances = app.analysis.answer(self._chances_question)
        is_answer_due = not chances and app.analysis.answer(Awake()) and not app.analysis.failed
        if not self._slip or is_answer_due:
            return None
        margin = error_at(max(chances.values())) if chances else 0
        since_refusal = self.history.cursor - self.cursor_at_refusal
        return self._slip if plan.should_warn(self._slip, chances, margin, since_refusal) else None

    def _praise(self) -> plan.Reason | None:
        if not self._last_turn:
            return None
        quiet_moves = self.history.cursor - self.cursor_at_remark
        finds = (
            plan.find_praise(*self._last_turn, self.home, habit, quiet_moves)
            for habit in ([self.habit] if self.habit else plan.HABITS)
        )
        return next(filter(None, finds), None)

    # Commands

    def with_stored(self, stored: InProgress) -> Self:
        screen = super().with_stored(stored)
        if stored.attempt.result.id != self.stored.attempt.result.id:
            return type(self)(stored)
        if stored.history == self.history:
            return screen
        screen = replace(screen, warning=None, retracted=None)
        if stored.history.cursor > self.history.cursor:
            return replace(screen, cursor_at_refusal=self._refusal_after(stored.history))
        if self.warning:
            guide = self._guide._replace(taken_back=self._guide.taken_back + 1)
            screen = replace(screen, stored=stored.with_guide(guide), retracted=self.warning)
        return replace(screen, cursor_at_refusal=min(self.cursor_at_refusal, stored.history.cursor))

    def _refusal_after(self, later: History) -> int:
        """To make the same move again, or to play on, is to turn a warning down."""
        if self.retracted and self.retracted.move == later.move_at(self.history.cursor):
            return later.cursor
        return self.history.cursor if self.warning else self.cursor_at_refusal

    def wants(self, app: App) -> list[Job]:
        return super().wants(app) + app.analysis.jobs_for(self._chances_question, Awake())

    def settled(self, app: App) -> Self:
        screen = super().settled(app)._following_home()
        if warning := screen._warning(app):
            screen = replace(screen, cursor_at_remark=screen.history.cursor)
        elif not screen.has_ended and (find := screen._praise()):
            app.cheer(plan_words.praise(find))
            screen = replace(screen, cursor_at_remark=screen.history.cursor)
        return replace(screen, warning=warning)

    def _following_home(self) -> Self:
        """A new game gets its guide here too."""
        home = self.home
        if self._last_turn and max(self._last_turn[0]) >= _SETTLED_TILE:
            home = plan.follow_home(self._last_turn[0], home)
        return self.with_stored(self.stored.with_guide(self._guide._replace(home=" ".join(home))))

    # What it shows

    def summed_up(self) -> Self:
        standings = plan.standings([plan.tally(self.history)])
        if self.habit:
            standing = standings[self.habit]
            if self.history.cursor < FEWEST_MOVES:
                standing = standing._replace(verdict="untested")
            how_kept, was_kept = plan_words.how_kept(standing), standing.verdict == "kept"
        else:
            lacking = (each for each in standings.values() if each.verdict == "lacking")
            how_kept, was_kept = next(map(plan_words.evidence, lacking), words.ALL_KEPT), False
        stored = self.stored.with_guide(self._guide._replace(was_kept=was_kept))
        diagnosis = path.diagnose(stored.library)
        upcoming = words.what_comes_next(self.habit, was_kept, diagnosis.habit or None)
        text = sentences(how_kept, words.taken_back(self._guide.taken_back), upcoming)
        step = path.next_step(stored.library, diagnosis)
        is_play_again = step.link == GUIDED and self.history.game.over
        return replace(self, stored=stored, card=Card(text, None if is_play_again else step))

    def view(self, app: App) -> View:
        is_won = self.history.game.won
        shown = super().view(app)
        shown = shown._replace(
            notes=games.notes(words.habit_name(self.habit)),
            is_being_read=not self.question,
            suggestion=None,
            advice=words.PAST_THE_PLAN if is_won else words.guided_advice(self.habit, self.home),
            home=None if is_won else self.home,
        )
        if self.warning and not self.question:
            return shown._replace(
                caution=Caution(self.warning.habit, plan_words.slip_line(self.warning)),
                rings=after_last_move(self.history, self.warning.cells),
            )
        if slip := self.retracted:
            better, reason = slip.better[0], plan_words.hint_reason(slip.reason)
            verdict = Verdict(words.try_instead(better), reason)
            return shown._replace(verdict=verdict, rings=slip.cells, best_move=better)
        return shown
