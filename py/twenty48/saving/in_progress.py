"""The game in progress at a place: the only thing that can change a player's game."""

from typing import NamedTuple

from twenty48.game.cells import Cells
from twenty48.game.history import History
from twenty48.game.place import Place
from twenty48.game.records import dates
from twenty48.game.records.attempt import Attempt, Guide
from twenty48.game.records.ladder import Go
from twenty48.game.records.races import Flaw
from twenty48.game.records.totals import Best
from twenty48.game.rules import Direction
from twenty48.saving.kinds import GAME, SLOT, Slot
from twenty48.saving.library import Library

# A game this short is taken for an accident, so a second New Game keeps the standing offer.
_BARELY_BEGUN = 10
_BREAK = 120_000  # milliseconds without a move, after which a game is no longer being played


class InProgress(NamedTuple):
    """It is read again before each command, and each command stores its outcome at once.

    So tabs follow one game, and a tab may be closed at any moment.
    """

    library: Library
    place: Place
    slot: Slot
    attempt: Attempt
    best: Best

    @classmethod
    def at(cls, library: Library, place: Place) -> "InProgress":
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
    def is_being_played(self) -> bool:
        result = self.attempt.result
        return result.moves > 0 and 0 <= dates.now() - result.updated < _BREAK

    @property
    def has_lapsed(self) -> bool:
        """Whether it is a daily that was dealt in time, and whose day passed with no move."""
        result = self.attempt.result
        is_untouched = not result.moves and result.is_in_time(result.started)
        return is_untouched and result.day < dates.today()

    @property
    def _under_way(self) -> Attempt:
        """Before each move, a race learns the splits that it runs against."""
        race = self.attempt.result.race
        if race and (best := self.library.best_race(race.goal)):
            return self.attempt.with_race(race._replace(best_splits=best.splits))
        return self.attempt

    def move(self, direction: Direction) -> "InProgress":
        history = self.history.play(direction)
        if history is self.history or self.attempt.just_won:
            return self
        game = self._saved(self._under_way.moved_to(history, dates.now()))
        if self.slot.previous and history.game.score > self.slot.previous_score:
            return game._pointed(Slot(self.slot.current))
        return game

    def seek_by(self, moves: int) -> "InProgress":
        """Undo or redo. A race has neither."""
        history = self.history.seek(self.history.cursor + moves)
        if history.cursor == self.history.cursor or self.attempt.result.race:
            return self
        return self._saved(self.attempt.with_assistance().moved_to(history, dates.now()))

    def with_assistance(self) -> "InProgress":
        return self._saved(self.attempt.with_assistance())

    def with_flaw(self, flaw: Flaw) -> "InProgress":
        """This race will give no record."""
        race = self.attempt.result.race
        return self._saved(self.attempt.with_race(race.flawed(flaw))) if race else self

    def with_last_move_at(self, moment: int) -> "InProgress":
        """After the device's clock was set."""
        result = self.attempt.result._replace(updated=moment)
        return self._saved(self.attempt._replace(result=result))

    def keep_going(self) -> "InProgress":
        return self._saved(self.attempt.with_win_seen())

    def new_game(self) -> "InProgress":
        return self.switched_to(_begin(self.library, self.place))

    def new_try(self, start: Cells, guide: Guide) -> "InProgress":
        """It offers to bring back the last one only if that had not ended."""
        attempt = Attempt.begin(self.place._replace(cells=start), dates.now()).with_guide(guide)
        attempt = attempt._replace(win_seen=False)  # its own goal is to come, whatever it holds
        self.library.save(attempt)
        game, last = self.switched_to(attempt), self.library.attempt(self.slot.previous)
        return game._pointed(Slot(attempt.result.id)) if last and last.result.finished else game

    def take_back(self) -> "InProgress":
        """Swap to the game that New Game displaced."""
        previous = self.library.attempt(self.slot.previous)
        return self.switched_to(previous) if previous else self._pointed(Slot(self.slot.current))

    def switched_to(self, attempt: Attempt) -> "InProgress":
        """Make this the game in progress here, and offer to bring back the one that was."""
        old, slot, new_id = self.attempt.result, self.slot, attempt.result.id
        if new_id == old.id:
            return self
        is_accidental = old.moves < _BARELY_BEGUN and old.score <= slot.previous_score
        if is_accidental and slot.previous not in ("", new_id):
            slot = slot._replace(current=new_id)
        else:
            slot = Slot(new_id, old.id, old.end.score) if old.moves else Slot(new_id)
        game = self._pointed(slot)._replace(attempt=attempt)
        if not old.moves:
            self.library.delete(GAME, old.id)
        return game

    def _saved(self, attempt: Attempt) -> "InProgress":
        if (go := Go.of(attempt.result)) and go != Go.of(self.attempt.result):
            self.library.note_go(go)
        best = self.library.save_progress(attempt)
        return self._replace(attempt=attempt, best=best)

    def _pointed(self, slot: Slot) -> "InProgress":
        return self._replace(slot=_point(self.library, self.place, slot))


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
