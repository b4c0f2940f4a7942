"""The playing screen: the only one that can change a player's game."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from twenty48.app.app import App, Screen
from twenty48.app.jobs import Job
from twenty48.app.view import Banner, View
from twenty48.game.formats.links import place_fragment
from twenty48.game.history import History
from twenty48.game.place import Place
from twenty48.game.records import dates
from twenty48.game.records.attempt import Attempt
from twenty48.game.records.best import Best
from twenty48.game.records.streak import streak_up_to
from twenty48.game.rules import Direction
from twenty48.saving.kinds import GAME, SLOT, Slot
from twenty48.saving.library import Library
from twenty48.words import endings, games

if TYPE_CHECKING:
    from twenty48.coach.questions import HintFor

# A game this short is taken for part of a slip, so a second New Game keeps the standing offer.
_BARELY_BEGUN = 10


@dataclass(frozen=True)
class Play(Screen):
    """A command is given a `refreshed` screen, and stores its outcome at once.

    So tabs follow one game, and a tab may be closed at any moment.
    """

    name = "play"
    library: Library
    place: Place
    slot: Slot
    attempt: Attempt
    best: Best
    question: "HintFor | None" = None  # until the board changes

    @classmethod
    def at(cls, library: Library, place: Place) -> "Play":
        slot = library.read(SLOT, place.name)
        if not slot or not (attempt := library.attempt(slot.current)):
            attempt = (None if slot else _last_own_game(library, place)) or _begin(library, place)
            slot = _point(library, place, (slot or Slot(""))._replace(current=attempt.result.id))
        library.id_on_screen = slot.current
        return cls(library, place, slot, attempt, library.best(place.size))

    @property
    def history(self) -> History:
        return self.attempt.history

    @property
    def fragment(self) -> str:
        return place_fragment(self.place)

    @property
    def streak(self) -> int:
        """The days in a row up to this game, if it is a daily that was finished in time."""
        if self.place.kind == "daily" and self.attempt.result.finished:
            return streak_up_to(self.library.dailies(), self.place.day)
        return 0

    def refreshed(self) -> "Play":
        """With what is stored, which another tab may have changed."""
        play = Play.at(self.library, self.place)
        if self.question and play.history.game == self.history.game:
            return replace(play, question=self.question)
        return play

    def wants(self, app: App) -> list[Job]:
        return app.analysis.jobs_for(self.question)

    def settled(self, app: App) -> "Play":
        if hint := app.analysis.answer(self.question):
            app.assistance.note_advice(self.history)
        if self.attempt.result.assisted:
            return self
        if not (hint or app.assistance.has_seen_ahead(self.attempt)):
            return self
        play = self.refreshed()
        return replace(play._saved(play.attempt.with_assistance()), question=play.question)

    def view(self, app: App) -> View:
        game, result, won = self.history.game, self.attempt.result, self.attempt.just_won
        goal, hint = games.tile_to_make(game), app.analysis.answer(self.question)
        note, banner = "" if hint else games.goal_note(goal), None  # a hint names its own goal
        if won or game.over:
            words = endings.banner(game, won, game.over, self.best.score if result.counts else None)
            banner, note = Banner(*words, won, game.over), endings.streak(self.streak) or note
        return View(
            "play",
            self.place.kind,
            self.history,
            self.best,
            games.place_name(self.place),
            games.moves_made(self.history),
            games.notes(games.ASSISTED if result.was_helped else "", note),
            game_id=result.id,
            banner=banner,
            hint=hint,
            offer=games.offer(self.slot.previous_score) if self.slot.previous else "",
            tagline=games.tagline(goal),
            won=won,
        )

    # Commands

    def move(self, direction: Direction) -> "Play":
        history = self.history.play(direction)
        if history is self.history or self.attempt.just_won:
            return self
        play = self._saved(self.attempt.moved_to(history, dates.now()))
        if self.slot.previous and history.game.score > self.slot.previous_score:
            return play._pointed(Slot(self.slot.current))
        return play

    def seek_by(self, moves: int) -> "Play":
        """Undo or redo."""
        history = self.history.seek(self.history.cursor + moves)
        if history.cursor == self.history.cursor:
            return self
        return self._saved(self.attempt.with_assistance().moved_to(history, dates.now()))

    def keep_going(self) -> "Play":
        return self._saved(self.attempt.with_win_seen())

    def new_game(self) -> "Play":
        return self.switched_to(_begin(self.library, self.place))

    def take_back(self) -> "Play":
        """Swap to the game that New Game displaced."""
        previous = self.library.attempt(self.slot.previous)
        return self.switched_to(previous) if previous else self._pointed(Slot(self.slot.current))

    def switched_to(self, attempt: Attempt) -> "Play":
        """Make this the game in progress here, and offer to bring back the one that was."""
        old, slot, new_id = self.attempt.result, self.slot, attempt.result.id
        if new_id == old.id:
            return self
        is_slip = old.moves < _BARELY_BEGUN and old.score <= slot.previous_score
        if is_slip and slot.previous not in ("", new_id):
            slot = slot._replace(current=new_id)
        else:
            slot = Slot(new_id, old.id, self.history.game.score) if old.moves else Slot(new_id)
        play = replace(self._pointed(slot), attempt=attempt, question=None)
        if not old.moves:
            self.library.delete(GAME, old.id)
        return play

    def ask_hint(self) -> "Play":
        from twenty48.coach.questions import HintFor

        if self.attempt.just_won or self.history.game.over:
            return self
        return replace(self, question=HintFor(self.history.game.cells))

    def _saved(self, attempt: Attempt) -> "Play":
        best = self.library.save_progress(attempt)
        return Play(self.library, self.place, self.slot, attempt, best)

    def _pointed(self, slot: Slot) -> "Play":
        return replace(self, slot=_point(self.library, self.place, slot))


def _point(library: Library, place: Place, slot: Slot) -> Slot:
    library.id_on_screen = slot.current
    library.write(SLOT, place.name, slot)
    return slot


def _begin(library: Library, place: Place) -> Attempt:
    attempt = Attempt.begin(place, dates.now())
    library.save(attempt)
    return attempt


def _last_own_game(library: Library, place: Place) -> Attempt | None:
    """This reads old results, but only for a size's first game, or after damage."""
    games = library.games() if place.kind == "own" else []
    ours = (g.result.id for g in games if (g.result.kind, g.result.size) == ("own", place.size))
    return next(map(library.attempt, ours), None)
