"""What a player's results add up to: Best, the daily streak, and the totals in Records."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from functools import reduce
from math import ceil
from typing import NamedTuple

from twenty48.game.goals import medals_won
from twenty48.game.records.attempt import Result

Days = frozenset[date]  # those whose daily was finished, or won a medal, in time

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
    """The day that this game adds to the streak, if it is a daily that got far enough in time."""
    has_ended_in_time = result.finished and result.is_in_time(result.updated)
    return result.day if has_ended_in_time or medals_won(result.tile_in_time) else None


def standing_streak(days: Days, today: date) -> Days:
    """Its days. It lasts until a whole day has been missed, and tomorrow's may be played early."""
    day, streak = today if today in days else today - _ONE_DAY, set()
    while day + _ONE_DAY in days:
        day += _ONE_DAY
    while day in days:
        streak.add(day)
        day -= _ONE_DAY
    return frozenset(streak)


class DailyTile(NamedTuple):
    is_in_time: bool
    tile: int


def daily_tiles(results: Iterable[Result], days: Days) -> dict[date, DailyTile]:
    """The largest tile of each daily that was played: in time, if in any try it was."""
    tiles: dict[date, DailyTile] = {}
    for result in results:
        if result.kind == "daily" and result.moves:
            found = DailyTile(result.tile_in_time > 0, result.tile_in_time or result.tile)
            tiles[result.day] = max(found, tiles.get(result.day, found))
    # The streak was counted at the time, perhaps in another time zone.
    return tiles | {day: tiles[day]._replace(is_in_time=True) for day in days & tiles.keys()}


class Totals(NamedTuple):
    """Each game counts at the most that it reached, so that no undo takes anything away."""

    finished: list[Result]  # one for each attempt, in the order begun
    unfinished: int
    races: int  # they stop early, so they are neither
    # Of every game and race, as Best is:
    best: int
    best_unassisted: int
    highest_tile: int
    # Of finished games:
    wins: int
    average: int | None
    tiles: list[tuple[int, int]]  # a highest tile, and how many games had it; largest first


def totals_for(size: int, results: Iterable[Result]) -> Totals:
    branches = defaultdict(list)
    for result in results:
        if result.size == size and result.counts:
            branches[result.trunk].append(result)
    played = list(map(_as_one_game, branches.values()))
    games = [game for game in played if not game.race]
    finished = sorted((game for game in games if game.finished), key=lambda game: game.started)
    return Totals(
        finished,
        unfinished=len(games) - len(finished),
        races=len(played) - len(games),
        best=max((game.score for game in played), default=0),
        best_unassisted=max((game.unassisted_score for game in played), default=0),
        highest_tile=max((game.tile for game in played), default=0),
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
