"""A try at a step of the ladder: from a dealt position to the step's tile, or to a loss."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Self

from twenty48 import plan
from twenty48.app.app import App
from twenty48.app.path import Path
from twenty48.app.screens.coached import Coached
from twenty48.app.view import Banner, Card, Message, View
from twenty48.coach.questions import Watch
from twenty48.game.goals import STEPS
from twenty48.game.place import Place
from twenty48.game.records.attempt import Guide
from twenty48.game.records.ladder import practice_rates
from twenty48.plan.homing import GOAL
from twenty48.plan.ideas import IDEA_OF_STEP
from twenty48.plan.starts import practice_start
from twenty48.saving.in_progress import InProgress
from twenty48.words import games, path, playing
from twenty48.words import practice as words
from twenty48.words.plan import IDEAS


@dataclass(frozen=True)
class Guided(Coached):
    praised_at: int = 0  # the cursor then

    @classmethod
    def entered(cls, stored: InProgress) -> "Guided":
        """By a link or a button. A try under way goes on, unless it is for another step."""
        result, goal = stored.attempt.result, stored.place.goal or stored.library.goal()
        is_whole_game = 2 * max(stored.history.start.cells) < STEPS[0]  # which suits any step
        is_for_step = is_whole_game or not result.guide or result.guide.goal == goal
        is_past = result.finished or not is_for_step
        return cls.restored(stored.new_game() if is_past else stored, {})

    @cached_property
    def guide(self) -> Guide:
        guide = self.stored.attempt.result.guide
        assert guide  # the screen has settled
        return guide

    @property
    def idea(self) -> str:
        habit = self.guide.habit
        return habit if habit in plan.HABITS else IDEA_OF_STEP[self.guide.goal]

    def settled(self, app: App) -> Self:
        """A new game here has no guide, and gives way to a position dealt for the player."""
        if self.stored.attempt.result.guide:
            return super().settled(app)
        diagnosis = Path(app.library).diagnosis_at(self.stored.place.goal)
        goal, idea, home = diagnosis.goal, diagnosis.idea, diagnosis.home
        guide = Guide(goal, idea if idea in plan.HABITS else "", home.name)
        start = practice_start(goal, idea, home, Random())
        return self.with_stored(self.stored.new_try(start, guide))

    def marked_home(self, app: App) -> plan.Home | None:
        return app.analysis.home(self.history)

    def _approving(self, app: App, move: Watch) -> Self:
        quiet_moves = self.history.cursor - max(self.praised_at, self.warned_at)
        if self.has_ended or self.idea not in plan.HABITS or not move.home:
            return self
        before, direction, _ = move.turn
        if not plan.find_praise(before, direction, move.home, self.idea, quiet_moves):
            return self
        app.cheer(IDEAS[self.idea].praise)
        return replace(self, praised_at=self.history.cursor)

    def summed_up(self) -> Self:
        """With results alone: a fault that went unmentioned in play is not brought up now."""
        on_path, goal = Path(self.stored.library), self.guide.goal
        rates = words.rates(*practice_rates(on_path.results, goal))
        has_moved_up = on_path.was_raised_by(self.stored.attempt.result)
        if not (has_moved_up or goal == on_path.step.goal):
            return replace(self, card=Card(remark=rates))
        news = path.news(on_path.step, has_moved_up, is_in_practice=True)
        offer = on_path.next_offer
        is_play_again = offer.is_practice and not (has_moved_up and self.stored.place.goal)
        advice = Message("advice", *news, *(() if is_play_again else offer))
        return replace(self, card=Card(advice, rates))

    def view(self, app: App) -> View:
        goal, shown = self.guide.goal, super().view(app)
        is_alone = self.guide.alone or not self.stored.attempt.result.assisted
        accuracy = self.accuracy_note if goal > GOAL else ""
        name = "" if self.has_ended else IDEAS[self.idea].name
        notes = games.notes(accuracy or (name if is_alone else games.ASSISTED))
        shown = shown._replace(name=games.place_name(Place.guided(goal)), notes=notes)
        if self.has_ended:
            title = words.made(goal) if shown.won else playing.LOST
            rates = self.card.remark if self.card else ""
            return shown._replace(banner=Banner(title, rates, over=True))
        return shown

    def _remark(self, app: App) -> Message | None:
        """Up to 2048, a learner has one thing to think about, and no grades."""
        if self.is_on and self.graded and self.guide.goal > GOAL:
            return super()._remark(app)
        home = app.analysis.home(self.history) or plan.STANDARD
        return Message("advice", "", words.advice(self.idea, home))
