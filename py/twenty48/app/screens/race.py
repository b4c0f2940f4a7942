"""A game against the clock, with no undo and no hint."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from twenty48.app.app import App
from twenty48.app.jobs import Job, Timer
from twenty48.app.screens.play import Play
from twenty48.app.view import Banner, Card, Clock, Message, View
from twenty48.game.records import dates
from twenty48.game.records.races import Race
from twenty48.game.rules import Direction
from twenty48.saving.assistance import Assistance
from twenty48.saving.in_progress import InProgress
from twenty48.words import games
from twenty48.words import racing as words
from twenty48.words.language import sentences


@dataclass(frozen=True)
class Racing(Play):
    """The time comes from the dates of stored moves, so it runs on while the page does not."""

    clock: dates.ClockWatch = field(kw_only=True)  # the tab's, so that it watches on any screen

    @classmethod
    def entered(cls, stored: InProgress, clock: dates.ClockWatch) -> "Racing":
        """By a link. A race under way goes on, but for one on random tiles that was given up."""
        screen = cls(stored, clock=clock)
        goes_on = screen.is_running and (stored.place.seed or stored.is_being_played)
        return screen if goes_on else screen.with_stored(stored.new_game())

    @cached_property
    def race(self) -> Race:
        """Against the player's best as it stands now, or against the one that this race beat."""
        race = self.stored.attempt.result.race or Race(self.stored.place.goal)
        best = self.stored.library.best_race(race.goal)
        return (
            race._replace(best_splits=best.splits) if best and best.splits != race.splits else race
        )

    @property
    def is_running(self) -> bool:
        return self.history.cursor > 0 and not self.has_ended

    @property
    def time_now(self) -> int:
        pause = dates.now() - self.stored.attempt.result.updated if self.is_running else 0
        return self.race.time + max(0, pause)

    def move(self, direction: Direction) -> Self:
        checked = self._with_clock_checked()
        moved = checked.with_stored(checked.stored.move(direction))
        return self if moved is checked else moved

    def ask_hint(self) -> Self:
        return self

    def summed_up(self) -> Self:
        race = self.race
        said = [words.against_friend(race), words.standing(race)] if race.is_won else []
        stake = Assistance(self.stored.library).stake(self.history.start)
        advice = Message("advice", "", sentences(*said, games.COST_OF_ADVICE[stake]))
        return replace(self, card=Card(advice))

    def wants(self, app: App) -> list[Job]:
        second, part = divmod(self.time_now, 1000)
        return [Timer(second, 1 - part / 1000)] if self.is_running else super().wants(app)

    def settled(self, app: App) -> Self:
        screen = super().settled(app)._with_clock_checked()
        is_at_stake = not (self.race.flaw or self.has_ended)
        if is_at_stake and app.assistance.was_advised(self.history.start):
            return screen.with_stored(screen.stored.with_flaw("coach"))
        return screen

    def _with_clock_checked(self) -> Self:
        """When the device's clock is set, the last move's date moves with it."""
        updated = self.stored.attempt.result.updated
        moment = self.clock.corrected(updated) if self.is_running else updated
        if moment == updated or self.refreshed().stored != self.stored:  # another tab has moved
            return self
        return self.with_stored(self.stored.with_last_move_at(moment))

    def view(self, app: App) -> View:
        race, shown = self.race, super().view(app)
        text = words.time(race.time) if self.has_ended else words.clock(self.time_now)
        helped = games.ASSISTED if self.stored.attempt.result.was_helped else ""
        notes = games.notes(words.to_beat_note(race), helped)
        shown = shown._replace(notes=notes, clock=Clock(text, race.time))
        if race.is_won:
            title, detail = words.finish(race, self.history.cursor)
            return shown._replace(banner=Banner(title, detail, over=True), won=True)
        if self.has_ended:
            return shown.saying(Message("tagline", "", words.standing(race) if race.flaw else ""))
        if race.splits:
            return shown.saying(Message("verdict", words.split(race), words.standing(race)))
        best = self.stored.library.best_race(race.goal)
        line = words.standing(race) if race.flaw else words.start(race, best)
        return shown.saying(Message("tagline", "", line))
