"""The playing screen."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Self

from twenty48.app import today
from twenty48.app.app import App, Command, Screen
from twenty48.app.jobs import Job, Timer
from twenty48.app.view import Banner, Card, Message, View
from twenty48.game.formats.links import place_fragment
from twenty48.game.history import History
from twenty48.game.place import Place
from twenty48.game.records import dates
from twenty48.game.rules import Direction
from twenty48.saving.in_progress import InProgress
from twenty48.words import daily, endings, games, playing

if TYPE_CHECKING:
    from twenty48.coach.questions import HintFor
    from twenty48.plan import Home

_LAST_SLIDE = 0.3  # seconds


@dataclass(frozen=True)
class Play(Screen):
    name = "play"
    stored: InProgress
    wants_hint: bool = False  # until the board changes
    card: Card | None = None  # from when an ending is summed up until the board changes

    @property
    def history(self) -> History:
        return self.stored.history

    @property
    def fragment(self) -> str:
        return place_fragment(self.stored.place)

    @property
    def has_ended(self) -> bool:
        """For now: a won game can go on, and a lost one can be undone."""
        return self.stored.attempt.just_won or self.history.game.over

    @property
    def is_coached(self) -> bool:
        return False

    def with_stored(self, stored: InProgress) -> Self:
        """After one of the stored game's own commands."""
        if stored is self.stored:
            return self
        is_same_game = stored.attempt.result.id == self.stored.attempt.result.id
        is_same_board = is_same_game and stored.history.game == self.history.game
        if is_same_board and stored.attempt.just_won == self.stored.attempt.just_won:
            return replace(self, stored=stored)
        return replace(self, stored=stored, wants_hint=False, card=None)

    def refreshed(self) -> Self:
        return self.with_stored(InProgress.at(self.stored.library, self.stored.place))

    def move(self, direction: Direction) -> Self:
        return self.with_stored(self.stored.move(direction))

    def ask_hint(self) -> Self:
        return replace(self, wants_hint=not self.has_ended)

    def _question(self, app: App) -> "HintFor | None":
        return app.analysis.hint_question(self.history) if self.wants_hint else None

    def marked_home(self, app: App) -> "Home | None":
        if (question := self._question(app)) and app.analysis.answer(question):
            return question.home
        return None

    def summed_up(self) -> Self:
        from twenty48.app.summing_up import card_for

        return replace(self, card=card_for(self.stored.library, self.stored.attempt.result))

    def caught_up(self) -> Self:
        screen = self.refreshed()
        return screen.summed_up() if screen.card else screen

    def wants(self, app: App) -> list[Job]:
        if self.has_ended and not self.card:
            # Summing up reads old games, so it lets the last move be seen first.
            return [Timer(self.history, _LAST_SLIDE, lambda: app.act(Play, _sum_up))]
        return app.analysis.jobs_for(self._question(app))

    def settled(self, app: App) -> Self:
        if self.stored.has_lapsed:
            app.place = Place.daily(dates.today())
            app.cheer(daily.TODAYS)
            return self.with_stored(InProgress.at(app.library, app.place)).settled(app)
        attempt = self.stored.attempt
        if hint := app.analysis.answer(self._question(app)):
            app.assistance.note_advice(self.history)
        if not attempt.result.assisted and (hint or app.assistance.has_seen_ahead(attempt)):
            return self.with_stored(self.refreshed().stored.with_assistance())
        return self

    def view(self, app: App) -> View:
        stored, cells = self.stored, self.history.game.cells
        result, is_daily = stored.attempt.result, stored.place.kind == "daily"
        hint, banner = app.analysis.answer(self._question(app)), self._banner()
        rules, medals, goal = playing.aim(cells, stored.best.tile, is_daily)
        goal = "" if hint or banner else goal  # they name it
        shown = View(
            "play",
            stored.place.kind,
            self.history,
            stored.best,
            games.place_name(stored.place),
            games.moves_made(self.history),
            games.notes(games.ASSISTED if result.was_helped else "", goal),
            game_id=result.id,
            banner=banner,
            offer=games.offer(stored.slot.previous_score) if stored.slot.previous else "",
            medal=daily.medal_won(result.tile) if is_daily else "",
            won=stored.attempt.just_won,
        ).hinting(hint)
        if self.card:
            return shown.saying(self.card.advice).saying(today.suggestion(stored, has_ended=True))
        if banner:
            return shown
        line = today.warning(stored) or medals
        suggestion = today.suggestion(stored, has_ended=False)
        return shown.saying(suggestion or Message("rules" if rules else "tagline", rules, line))

    def _banner(self) -> Banner | None:
        if not self.has_ended:
            return None
        attempt = self.stored.attempt
        game, result = attempt.history.game, attempt.result
        medal = daily.result(result.tile) if result.kind == "daily" else ""
        streak = daily.streak(self.stored.library.streak_with(result)) or daily.lateness(result)
        praise = self.card.remark if self.card else ""
        if attempt.just_won:
            detail = endings.facts(endings.NO_MOVES if game.over else "", medal, streak, praise)
            return Banner(playing.WON, detail, game.over)
        record = endings.share_of_best(game.score, self.stored.best.score) if result.counts else ""
        return Banner(playing.LOST, endings.facts(medal, praise, streak or record), game.over)


def _sum_up(play: Play) -> Play:
    return play.summed_up() if play.has_ended else play


def in_play(command: Callable[[InProgress], InProgress]) -> Command:
    """One of the stored game's commands, as the app's. It ends any cheer for the last move."""

    def run(app: App) -> None:
        app.cheer("")
        app.act(Play, lambda play: play.with_stored(command(play.stored)))

    return run
