"""What one tab is showing, and every command that changes it."""

from collections.abc import Callable
from dataclasses import replace

from twenty48.game.attempt import Attempt
from twenty48.game.history import History
from twenty48.game.library import Library, result_of, slot_name
from twenty48.game.place import Place
from twenty48.game.rules import Direction, Game
from twenty48.game.saves import Slot
from twenty48.game.seeds import random_seed

# A game this short is taken for part of a slip, so a second New Game keeps the standing offer.
_BARELY_BEGUN = 10


class Session:
    """Each command starts from what is stored and stores its outcome at once.

    So tabs follow one game, and a tab may be closed at any moment.
    """

    attempt: Attempt
    slot: Slot
    best: int

    def __init__(self, library: Library, now: Callable[[], int]) -> None:
        self.library = library
        self._now = now
        self.open(None)

    @property
    def shown(self) -> History:
        return self.replay or self.attempt.history

    @property
    def shown_best(self) -> int:
        return (self.library.best(self.replay.game.size) or 0) if self.replay else self.best

    @property
    def view(self) -> str:
        return "auto" if self.coach_plays else "replay" if self.replay else self.place.kind

    @property
    def state(self) -> str:
        if self.shown.game.over:
            return "over"
        return "won" if self.attempt.just_won and not self.replay else "playing"

    # Choosing a game

    def open(self, target: Place | History | None, *, afresh: bool = False) -> None:
        """Show a place, a game to watch, or the player's own game."""
        self.replay = target.seek(0) if isinstance(target, History) else None
        self.replay_score = target.game.score if isinstance(target, History) else 0
        self.coach_plays = False
        own = Place("own", self.library.settings().size)
        self.place = target if isinstance(target, Place) else own
        self.refresh()
        if afresh and self.place.kind == "practice":
            self.new_game()

    def choose_size(self, size: int) -> None:
        self.library.save_settings(self.library.settings()._replace(size=size))
        self.open(None)

    def resume(self, attempt: Attempt) -> None:
        """Make a past attempt the game in progress at its place, and go there."""
        if attempt.result.kind == "own":
            self.choose_size(attempt.result.size)
        elif self.library.slot(slot_name(attempt.place)) is None:
            self.library.save_slot(slot_name(attempt.place), Slot(attempt.result.id))
        self.open(attempt.place)
        if attempt.result.id != self.slot.current:
            self._switch_to(attempt)
            self.library.save(attempt)  # its moves may just have gone to make room for its slot

    def new_game(self) -> None:
        self.refresh()
        self._switch_to(self._begin())

    def take_back(self) -> None:
        """Swap to the game that New Game displaced."""
        self.refresh()
        if previous := self.library.attempt(self.slot.previous):
            self._switch_to(previous)
        else:
            self._save_slot(Slot(self.slot.current))

    def refresh(self) -> None:
        """Adopt what is stored, which another tab may have changed."""
        slot = self.library.slot(slot_name(self.place))
        if slot and (attempt := self.library.attempt(slot.current)):
            self.slot, self.attempt = slot, attempt
        else:
            self.attempt = (None if slot else self._last_own_game()) or self._begin()
            self._save_slot((slot or Slot(""))._replace(current=self.attempt.result.id))
        self.library.id_on_screen = self.slot.current
        best = self.library.best(self.place.size)
        self.best = self._recount_best() if best is None else best

    # Playing

    def move(self, direction: Direction) -> bool:
        """Whether anything moved."""
        self.refresh()
        history = self.attempt.history.play(direction)
        if history is self.attempt.history or self.attempt.just_won:
            return False
        self._save(self.attempt.moved_to(history, self._now()))
        if self.slot.previous and history.game.score > self.slot.previous_score:
            self._save_slot(Slot(self.slot.current))
        return True

    def step(self, moves: int) -> None:
        """Go back or forward: undo and redo in a game, a step in a replay."""
        if self.replay:
            self.seek(self.replay.cursor + moves)
            return
        self.refresh()
        history = self.attempt.history.seek(self.attempt.history.cursor + moves)
        if history != self.attempt.history:
            self._save(
                self.attempt.with_assistance().with_win_seen().moved_to(history, self._now())
            )

    def keep_going(self) -> None:
        self.refresh()
        self._save(self.attempt.with_win_seen())

    def accept_hint(self, game: Game) -> bool:
        """Whether a hint for this position still applies. If so, the attempt is now assisted."""
        self.refresh()
        if applies := game == self.attempt.history.game:
            self._save(self.attempt.with_assistance())
        return applies

    def erase(self) -> None:
        self.library.vault.erase()
        self.open(None)

    # Watching. Nothing here is stored.

    def seek(self, cursor: int) -> None:
        if self.replay:
            self.replay = self.replay.seek(cursor)

    def hand_copy_to_coach(self) -> None:
        # Another seed, or the copy would show the tiles that the real game has in store.
        copy = replace(self.shown.game, seed=random_seed(), dealt=0)
        self.replay, self.coach_plays = History.begin(copy), True

    def play_for_coach(self, direction: Direction) -> None:
        if self.replay and self.coach_plays:
            self.replay = self.replay.play(direction)

    def record_accuracy(self, reviewed: History, accuracy: float) -> None:
        """Keep a review's figure with the stored attempt that it is about, if there is one."""
        for attempt_id in self.library.tries(reviewed.start.size, reviewed.start.seed):
            attempt = self.library.attempt(attempt_id)
            if attempt and attempt.history.moves == reviewed.played:
                result = attempt.result._replace(accuracy=accuracy)
                self.library.save(attempt._replace(result=result))
        self.refresh()

    def _begin(self) -> Attempt:
        attempt = Attempt.begin(self.place, self._now())
        if self.place.seed:
            tries = map(self.library.game, self.library.tries(self.place.size, self.place.seed))
            results = [result_of(game) for game in tries if game]
            if any(r.seed == self.place.seed and (r.moves or r.assisted) for r in results):
                attempt = attempt.with_assistance()
        self.library.save(attempt)
        return attempt

    def _switch_to(self, attempt: Attempt) -> None:
        old, slot = self.attempt.result, self.slot
        slip = old.moves < _BARELY_BEGUN and old.score <= slot.previous_score
        if slip and slot.previous not in ("", attempt.result.id):
            self._save_slot(slot._replace(current=attempt.result.id))
        elif old.moves:
            self._save_slot(Slot(attempt.result.id, old.id, self.attempt.history.game.score))
        else:
            self._save_slot(Slot(attempt.result.id))
        if not old.moves:
            self.library.discard(old.id)
        self.attempt = attempt

    def _save(self, attempt: Attempt) -> None:
        self.attempt, result = attempt, attempt.result
        if result.counts and result.score > self.best:
            self.best = result.score
            self.library.raise_best(result.size, result.score)
        self.library.save(attempt)

    def _save_slot(self, slot: Slot) -> None:
        self.slot, self.library.id_on_screen = slot, slot.current
        self.library.save_slot(slot_name(self.place), slot)

    # The two below read old results. They run only for a size's first game, or after damage.

    def _last_own_game(self) -> Attempt | None:
        if self.place.kind == "own":
            for result, _ in self.library.entries():
                if (result.kind, result.size) == ("own", self.place.size):
                    return self.library.attempt(result.id)
        return None

    def _recount_best(self) -> int:
        results = [result for result, _ in self.library.entries() if result.counts]
        best = max((r.score for r in results if r.size == self.place.size), default=0)
        self.library.raise_best(self.place.size, best)
        return best
