"""The one rule for "assisted": the player has seen further into a game than they have played.

That is so after an undo, after a replay or another try that went further with the same seed, and
after any advice from the coach on the game or on a copy of its board.
"""

from functools import cached_property
from typing import Literal

from twenty48.game.cells import Cells
from twenty48.game.dealing import OPENING_TILES
from twenty48.game.history import History
from twenty48.game.records.attempt import Attempt, Result, id_prefix
from twenty48.game.rules import Game
from twenty48.saving.kinds import SEEN, SLOT
from twenty48.saving.library import Library

_ALL_OF_IT = 10**9  # moves


class Assistance:
    """The screens say what they show. A game is marked when it is next on the playing screen."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._cleared = ""  # the id of the attempt last found unassisted, so that moves are quick

    def note_replay(self, shown: History) -> None:
        if shown.start.dealt:
            self._note_seen(shown.start, shown.cursor)

    def note_advice(self, asked: History) -> None:
        """Two dealt games may share a board by chance, so only a set-up one is taken for a copy."""
        if asked.start.dealt:
            self._note_seen(asked.start, _ALL_OF_IT)
            return
        for result, game, _ in self._in_progress:
            cells = game.game.cells
            is_copy = cells in (asked.start.cells, asked.game.cells) and not _is_opening(cells)
            if (is_copy or game.start == asked.start) and _has_something_to_lose(result):
                self._note_seen(game.start, _ALL_OF_IT)

    def has_seen_ahead(self, attempt: Attempt) -> bool:
        result = attempt.result
        if result.end.over or result.id == self._cleared:
            return False
        tries = (saved.result for saved in self._library.tries(result.size, result.seed))
        played = [other.moves for other in tries if other.counts and other.trunk != result.trunk]
        if max([self._moves_seen(attempt.history.start), *played]) > result.moves:
            return True
        self._cleared = result.id
        return False

    def was_advised(self, game: Game | Result) -> bool:
        """Whether the coach has spoken of a game with these tiles."""
        return self._moves_seen(game) >= _ALL_OF_IT

    def stake(self, game: Game | Result) -> Literal["", "game", "race"]:
        """What advice on these tiles would spoil: a game in progress, or the races still to run."""
        results = (attempt.result for attempt in self._in_progress)
        at_stake = [
            result
            for result in results
            if (result.size, result.seed) == (game.size, game.seed)
            # A race from a link is run again on the same tiles.
            if _has_something_to_lose(result) or (result.race and result.race.has_given_seed)
        ]
        if not at_stake or self.was_advised(game):
            return ""
        return "race" if any(result.race for result in at_stake) else "game"

    def look_again(self) -> None:
        """Games may have changed, in this tab or another."""
        self._cleared = ""
        vars(self).pop("_in_progress", None)

    @cached_property
    def _in_progress(self) -> list[Attempt]:
        # Of a year's dailies, all but the last few are long over.
        past = {SLOT.key(f"daily={day}") for day in sorted(self._library.dailies())[:-2]}
        slots = self._library.records(f"{SLOT.prefix}:")
        attempts = (self._library.attempt(slots[key].value.current) for key in slots.keys() - past)
        return list(filter(None, attempts))

    def _moves_seen(self, game: Game | Result) -> int:
        return (self._library.read(SEEN) or {}).get(id_prefix(game.size, game.seed), 0)

    def _note_seen(self, start: Game, moves: int) -> None:
        if moves > self._moves_seen(start):
            news = {id_prefix(start.size, start.seed): moves}
            self._library.write(SEEN, "", SEEN.merge(self._library.read(SEEN) or {}, news))
            self._cleared = ""


def _has_something_to_lose(result: Result) -> bool:
    """A second try at a race is assisted, and can still give a record."""
    if not result.moves or result.end.over:
        return False
    return not (result.race.flaw or result.finished) if result.race else not result.assisted


def _is_opening(cells: Cells) -> bool:
    """Any two games may share one."""
    return len(cells) - cells.count(0) <= OPENING_TILES
