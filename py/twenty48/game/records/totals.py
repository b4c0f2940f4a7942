"""What a player's results add up to: Best, the daily streak, and the totals in Records."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from functools import reduce
from math import ceil
from typing import NamedTuple

from twenty48.game.place import Place
from twenty48.game.records.attempt import Result
from twenty48.game.records.dates import day_at

Days = frozenset[date]  # those whose daily was finished in time

_ONE_DAY = timedelta(days=1)


class Best(NamedTuple):
    """The most that a player has done on one size, kept so that no move has to read old games."""

    score: int = 0
    tile: int = 0
    holder: str = ""  # the trunk of the attempt that made the score

    @classmethod
    def of(cls, result: Result) -> "Best":
        return cls(result.score, result.tile, result.trunk) if result.counts else cls()

    @classmethod
    def among(cls, results: list[Result]) -> "Best":
        """Of results that all count."""
        if not results:
            return cls()
        holder = max(results, key=lambda result: result.score)
        return cls(holder.score, max(result.tile for result in results), holder.trunk)

    def raised_to(self, other: "Best") -> "Best":
        higher = other if other.score > self.score else self
        return Best(higher.score, max(self.tile, other.tile), higher.holder)


def highest_tile_within(score: int) -> int:
    """No game of this score has a higher tile: even from 4s alone, 2^n scores (n − 2) × 2^n."""
    power = 2
    while (power - 1) * 2 ** (power + 1) <= score:
        power += 1
    return 1 << power


def day_earned(result: Result) -> date | None:
    """The day that this game adds to the streak, if it is a daily that was finished in time.

    It may end a day early, since friends further east share theirs sooner, or a day late, since
    a game may run past midnight. It may not begin late.
    """
    if result.kind != "daily" or not result.finished:
        return None
    day = Place.of_seed(result.kind, result.size, result.seed).day
    in_time = day_at(result.started) <= day and abs(day_at(result.updated) - day) <= _ONE_DAY
    return day if in_time else None


def streak_up_to(days: Days, last: date) -> int:
    numbers, length = {day.toordinal() for day in days}, 0
    while last.toordinal() - length in numbers:
        length += 1
    return length


def standing_streak(days: Days, today: date) -> int:
    """It lasts until a whole day has been missed."""
    return streak_up_to(days, today) or streak_up_to(days, today - _ONE_DAY)


def daily_tiles(results: Iterable[Result]) -> dict[date, int]:
    """The largest tile of each daily that was played, in any try."""
    tiles: dict[date, int] = {}
    for result in results:
        if result.kind == "daily" and result.moves and result.place:
            tiles[result.place.day] = max(result.tile, tiles.get(result.place.day, 0))
    return tiles


class Totals(NamedTuple):
    """Each game counts at the most that it reached, so that no undo takes anything away."""

    finished: list[Result]  # one for each attempt, in the order begun
    unfinished: int
    # Of every game:
    best: int
    best_unassisted: int
    highest_tile: int
    # Of finished games:
    wins: int
    average: int | None
    tiles: list[tuple[int, int]]  # a highest tile, and how many games had it; largest first


def totals_for(size: int, results: Iterable[Result]) -> Totals:
    """Races are left out, since they stop early."""
    branches = defaultdict(list)
    for result in results:
        if result.size == size and result.counts and not result.race:
            branches[result.trunk].append(result)
    games = list(map(_as_one_game, branches.values()))
    finished = sorted((game for game in games if game.finished), key=lambda game: game.started)
    return Totals(
        finished,
        unfinished=len(games) - len(finished),
        best=max((game.score for game in games), default=0),
        best_unassisted=max((game.unassisted_score for game in games), default=0),
        highest_tile=max((game.tile for game in games), default=0),
        wins=sum(game.won for game in finished),
        average=round(sum(game.score for game in finished) / len(finished)) if finished else None,
        tiles=sorted(Counter(game.tile for game in finished).items(), reverse=True),
    )


def _as_one_game(branches: list[Result]) -> Result:
    """The branch of an attempt that got furthest, with whatever the others reached."""
    if len(branches) == 1:
        return branches[0]
    furthest = max(branches, key=lambda branch: (branch.finished, branch.score))
    return reduce(Result.raised_to, branches, furthest)


def batches(count: int, most: int) -> list[range]:
    """Split `count` items into at most `most` runs, so that a chart of any number stays legible."""
    length = max(1, ceil(count / most))
    return [range(start, min(start + length, count)) for start in range(0, count, length)]
