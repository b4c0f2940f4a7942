"""The player's games, Best, streak, lessons and settings.

Each game has a key of its own and totals are derived, because localStorage has no locks:
two tabs that rewrote one shared list would lose each other's games.
"""

from collections import defaultdict
from collections.abc import Sequence

from twenty48.game import problems
from twenty48.game.cells import SIZES
from twenty48.game.history import History
from twenty48.game.place import DAILY_AND_RACE_SIZE
from twenty48.game.records import dates
from twenty48.game.records.attempt import Attempt, Result, id_prefix
from twenty48.game.records.ladder import Go, step_of
from twenty48.game.records.puzzles import Learning
from twenty48.game.records.races import BestRace
from twenty48.game.records.totals import Best, Days, day_earned, standing_streak
from twenty48.saving.fields import SaveError
from twenty48.saving.kinds import (
    BEST,
    BEST_RACES,
    COUNTING,
    DAILIES,
    GAME,
    LEARNING,
    SETTINGS,
    STEP,
    Record,
    RecordsByKey,
    Settings,
)
from twenty48.saving.record_store import RecordStore
from twenty48.saving.stored_game import Saved
from twenty48.saving.vault import Store


class Library(RecordStore):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._unplayed_sizes: set[int] = set()  # found to have no Best, and no game that counts
        self._has_recounted = False

    def everything(self) -> RecordsByKey:
        """As `records`, but raises SaveError where a newer release's would be left out."""
        records = self.records()
        if self.vault.sealed:
            raise SaveError(problems.NEWER_SAVES)
        return records

    def settings(self) -> Settings:
        return self.read(SETTINGS) or Settings()

    def change_settings(self, settings: Settings) -> None:
        if settings != self.settings():
            self.write(SETTINGS, "", settings)

    def learning(self) -> Learning:
        return self.read(LEARNING) or Learning()

    def add_learning(self, learned: Learning) -> None:
        before = self.learning()
        if (after := before.merged(learned)) != before:
            self.write(LEARNING, "", after)

    # Games

    def attempt(self, attempt_id: str) -> Attempt | None:
        """None if it is gone, or if only its result is left."""
        if not (saved := self.read(GAME, attempt_id)):
            return None
        self._count(saved.result)
        return saved.attempt

    def tries(self, size: int, seed: str) -> list[Saved]:
        """The attempts at one game, found without reading any other."""
        keys = self.vault.keys(GAME.key(id_prefix(size, seed)))
        games = [record.value for key in keys if (record := self.record(GAME, key))]
        return [game for game in games if game.result.size == size and game.result.seed == seed]

    def results_with(self, game: History) -> list[Result]:
        """Of the stored games that have these moves, even if the last ones were undone."""
        tries = self.tries(game.start.size, game.start.seed)
        return [saved.result for saved in tries if saved.history and saved.history.holds(game)]

    def games(self) -> list[Saved]:
        """Every game, the last played first. While they are at hand, they are recounted."""
        games: list[Saved] = [record.value for record in self.records("game:").values()]
        self.recount([saved.result for saved in games])
        return sorted(games, key=lambda saved: saved.result.updated, reverse=True)

    def save(self, game: Attempt | Saved) -> None:
        """Save a game, and what it adds to Best and the streak."""
        if isinstance(game, Attempt):
            game = Saved(game.result, game.history, game.win_seen)
        result = game.result
        self._count(result)
        if result.size in self._unplayed_sizes:  # so that the next start-up reads no old games
            self.write(BEST, result.size, self.best(result.size))
        self.write(GAME, result.id, game)

    def save_progress(self, attempt: Attempt) -> Best:
        """As `save`, for a game that is being played, which room is held for."""
        self.save(attempt)
        self.keep_reserve()
        return self.best(attempt.result.size)

    # Best, the streak, the best races and the step follow from the games. Reading may renew them.

    def best(self, size: int) -> Best:
        """One that is missing, or was never checked against the games, is counted from them."""
        record = self.record(BEST, BEST.key(size))
        is_known = _is_recounted(record) if record else size in self._unplayed_sizes
        if not is_known:
            self.games()
            record = self.record(BEST, BEST.key(size))
        if not record:
            self._unplayed_sizes.add(size)
            return Best()
        self._unplayed_sizes.discard(size)
        return record.value

    def dailies(self) -> Days:
        best = self.record(BEST, BEST.key(DAILY_AND_RACE_SIZE))
        is_lost = self.read(DAILIES) is None and self.has_lost_a_record
        if is_lost or (best and not _is_recounted(best)):
            self.games()
        return self.read(DAILIES) or frozenset()

    def streak(self) -> Days:
        return standing_streak(self.dailies(), dates.today())

    def streak_with(self, result: Result) -> int:
        """The streak's length, if this game earned one of its days."""
        day = day_earned(result)
        return len(streak) if day and day in (streak := self.streak()) else 0

    def best_race(self, goal: int) -> BestRace | None:
        if not self.read(BEST_RACES[goal]) and (self.has_lost_a_record or not self._has_recounted):
            self.games()
        return self.read(BEST_RACES[goal])

    def goal(self) -> int:
        """The tile of the player's step on the ladder."""
        return self.read(STEP) or step_of(saved.result for saved in self.games()).goal

    def note_go(self, go: Go) -> None:
        """A game has made a new tile, or been lost. If that may move the step, it is forgotten."""
        if (goal := self.read(STEP)) and (go.is_lost or go.made >= goal):
            self.delete(STEP, "")

    def recount(self, results: Sequence[Result]) -> None:
        """Raise every record to what these show. They must be all that are stored."""
        # The streak first, since a recounted Best vouches for it.
        days: Days = self.read(DAILIES) or frozenset()
        if missing := set(filter(None, map(day_earned, results))) - days:
            self.write(DAILIES, "", days | missing)
        by_size = defaultdict(list)
        for result in results:
            self._count_race(result)
            if result.counts:
                by_size[result.size].append(result)
        for size in SIZES:
            record = self.record(BEST, BEST.key(size))
            old = record.value if record else Best()
            best = old.raised_to(Best.among(by_size[size]))
            if best != old or (record and not _is_recounted(record)):
                self.write(BEST, size, best)
        if (goal := step_of(results).goal) != self.read(STEP):
            self.write(STEP, "", goal)
        self._has_recounted, self.has_lost_a_record = True, False

    def _count(self, result: Result) -> None:
        """Raise the records to what one game shows."""
        old = self.best(result.size)
        if (best := old.raised_to(Best.of(result))) != old:
            self.write(BEST, result.size, best)
        if (day := day_earned(result)) and day not in (days := self.dailies()):
            self.write(DAILIES, "", days | {day})
        if result.race and result.race.is_won:
            self.best_race(result.race.goal)  # or a slower race would replace a lost record
            self._count_race(result)

    def _count_race(self, result: Result) -> None:
        if (race := result.race) and race.time_counts:
            old, new = self.read(BEST_RACES[race.goal]), BestRace(race.splits, result.moves)
            if not old or old.or_faster(new) != old:
                self.write(BEST_RACES[race.goal], "", new)


def _is_recounted(best: Record[Best]) -> bool:
    return best.data.get("recounted") == COUNTING
