"""How a player is getting on, from their finished games in the order begun."""

from collections.abc import Collection, Sequence
from math import erfc, sqrt
from typing import NamedTuple

from twenty48.game.goals import first_goal
from twenty48.game.records.attempt import Report, Result

RECENT = 10  # games
FEWEST_REPORTS, MOST_REPORTS = 12, 40  # that a trend is drawn from

_FALSE_ALARMS = 0.05  # the chance that a player who has not changed is shown any trend


class Aim(NamedTuple):
    tile: int
    reached: int  # by this many
    games: int  # of this many recent games


class Trend(NamedTuple):
    """Faulty moves in 100, on average over the earlier half of the games and over the later."""

    habit: str
    before: float
    now: float

    @property
    def shrinking(self) -> bool:
        return self.now < self.before


def next_aim(size: int, finished: Sequence[Result]) -> Aim:
    """The smallest tile that the player does not yet make in most games."""
    tiles, aim = [result.end.tile for result in finished[-RECENT:]], first_goal(size)
    while 2 * (reached := sum(tile >= aim for tile in tiles)) > len(tiles):
        aim *= 2
    return Aim(aim, reached, len(tiles))


def recent_reports(finished: Sequence[Result]) -> list[Report]:
    return [result.report for result in finished if result.report][-MOST_REPORTS:]


def trends(reports: Sequence[Report], habits: Collection[str]) -> list[Trend]:
    """The habits whose faults have changed by more than games differ anyway."""
    if len(reports) < FEWEST_REPORTS:
        return []
    found, half = [], len(reports) // 2
    for habit in habits:
        rates = [100 * report.faults.get(habit, 0) / report.moves for report in reports]
        earlier, later = rates[:half], rates[half:]
        rise = _rank_sum(earlier, later)
        trend = Trend(habit, sum(earlier) / len(earlier), sum(later) / len(later))
        # Each habit is another chance of a false alarm, so they share the allowance.
        is_clear = erfc(abs(rise) / sqrt(2)) < _FALSE_ALARMS / len(habits)
        if is_clear and trend.shrinking == (rise < 0):  # one wild game can turn an average
            found.append(trend)
    return found


def _rank_sum(earlier: list[float], later: list[float]) -> float:
    """Wilcoxon's statistic, in standard deviations. A game is one observation, however long."""
    both = earlier + later
    ranks = [sum((rate > other) - (rate < other) for other in both) for rate in both]
    share = len(earlier) * len(later) / (len(both) * (len(both) - 1))
    variance = share * sum(rank**2 for rank in ranks)
    return sum(ranks[len(earlier) :]) / sqrt(variance) if variance else 0
