"""The playing screen."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Self

from twenty48.app.app import App, Command, Screen
from twenty48.app.jobs import Job
from twenty48.app.view import Banner, View, for_play
from twenty48.game.formats.links import place_fragment
from twenty48.game.history import History
from twenty48.game.rules import Direction
from twenty48.saving.in_progress import InProgress
from twenty48.words import endings, games

if TYPE_CHECKING:
    from twenty48.coach.questions import HintFor


@dataclass(frozen=True)
class Play(Screen):
    name = "play"
    stored: InProgress
    question: "HintFor | None" = None  # until the board changes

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

    def with_stored(self, stored: InProgress) -> Self:
        """After one of the stored game's own commands."""
        if stored is self.stored:
            return self
        is_same_game = stored.attempt.result.id == self.stored.attempt.result.id
        is_same_board = is_same_game and stored.history.game == self.history.game
        return replace(self, stored=stored, question=self.question if is_same_board else None)

    def refreshed(self) -> Self:
        return self.with_stored(InProgress.at(self.stored.library, self.stored.place))

    def move(self, direction: Direction) -> Self:
        return self.with_stored(self.stored.move(direction))

    def ask_hint(self) -> Self:
        from twenty48.coach.questions import HintFor

        if self.has_ended:
            return self
        return replace(self, question=HintFor(self.history.game.cells))

    def wants(self, app: App) -> list[Job]:
        return app.analysis.jobs_for(self.question)

    def settled(self, app: App) -> Self:
        attempt = self.stored.attempt
        if hint := app.analysis.answer(self.question):
            app.assistance.note_advice(self.history)
        if not attempt.result.assisted and (hint or app.assistance.has_seen_ahead(attempt)):
            return self.with_stored(self.refreshed().stored.with_assistance())
        return self

    def view(self, app: App) -> View:
        stored = self.stored
        game, result, won = self.history.game, stored.attempt.result, stored.attempt.just_won
        goal, hint = games.tile_to_make(game), app.analysis.answer(self.question)
        note, banner = "" if hint else games.goal_note(goal), None  # a hint names its own goal
        if self.has_ended:
            words = endings.banner(
                game, won, game.over, stored.best.score if result.counts else None
            )
            banner, note = Banner(*words, won, game.over), endings.streak(stored.streak) or note
        return View(
            "play",
            stored.place.kind,
            self.history,
            stored.best,
            games.place_name(stored.place),
            games.moves_made(self.history),
            games.notes(games.ASSISTED if result.was_helped else "", note),
            game_id=result.id,
            banner=banner,
            hint=for_play(hint),
            offer=games.offer(stored.slot.previous_score) if stored.slot.previous else "",
            tagline=games.tagline(goal),
            won=won,
        )


def in_play(command: Callable[[InProgress], InProgress]) -> Command:
    """One of the stored game's commands, as the app's."""
    return lambda app: app.act(Play, lambda play: play.with_stored(command(play.stored)))
