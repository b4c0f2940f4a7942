"""How a player is getting on, from their finished games in the order begun."""

from collections.abc import Collection, Sequence
from math import erfc, sqrt
from typing import NamedTuple

from twenty48.game.goals import first_goal
from twenty48.game.records.attempt import GRADING, Report, Result

RECENT = 10  # games
# Every fresh look at the reports is another chance of a false alarm, so trends are worked out
# only at these counts, and after the last at every tenth report.
LOOKS = (14, 20, 30, 40)
FEWEST_REPORTS, MOST_REPORTS = LOOKS[0], LOOKS[-1]

_LATER_LOOKS_EVERY = 10
_FALSE_ALARMS = 0.05  # the chance that a player who never changes sees a trend in any of LOOKS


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


def next_aim(size: int, finished: Sequence[Result], highest_tile: int) -> Aim:
    """The player's highest tile, until half of their recent games make it. Then the next one.

    `highest_tile` is of all their games on this size, finished or not.
    """
    recent = [result.tile for result in finished[-RECENT:]]

    def times_reached(tile: int) -> int:
        return sum(reached >= tile for reached in recent)

    is_new = all(result.tile < highest_tile for result in finished)  # a game in progress has it
    is_usual = 2 * times_reached(highest_tile) >= len(recent)
    tile = max(first_goal(size), 2 * highest_tile if is_new or is_usual else highest_tile)
    return Aim(tile, times_reached(tile), len(recent))


def recent_reports(finished: Sequence[Result]) -> list[Report]:
    """Those of the latest look, or all of them while there are too few for the first.

    Another grading means other things by the habits, so its reports are left out.
    """
    stored = (result.report for result in finished if result.report)
    reports = [report for report in stored if report.grading == GRADING]
    count = len(reports)
    if count > MOST_REPORTS:
        look = count - count % _LATER_LOOKS_EVERY
    else:
        look = max((look for look in LOOKS if look <= count), default=count)
    return reports[:look][-MOST_REPORTS:]


def trends(reports: Sequence[Report], habits: Collection[str]) -> list[Trend]:
    """The habits whose faults in `recent_reports` have changed by more than games differ anyway."""
    if len(reports) < FEWEST_REPORTS:
        return []
    allowance = _FALSE_ALARMS / (len(LOOKS) * len(habits))
    found, half = [], len(reports) // 2
    for habit in habits:
        rates = [100 * report.faults.get(habit, 0) / report.moves for report in reports]
        earlier, later = rates[:half], rates[half:]
        rise = _rank_sum(earlier, later)
        trend = Trend(habit, sum(earlier) / len(earlier), sum(later) / len(later))
        is_clear = erfc(abs(rise) / sqrt(2)) < allowance
        if is_clear and trend.shrinking == (rise < 0):  # one wild game can turn an average
            found.append(trend)
    return found


def _rank_sum(earlier: list[float], later: list[float]) -> float:
    """Wilcoxon's statistic, in standard deviations. A game is one observation, however long."""
    both = earlier + later
    # Ranks are centred on zero: how many games a game is above, less how many it is below.
    ranks = [
        sum(other < rate for other in both) - sum(other > rate for other in both) for rate in both
    ]
    share = len(earlier) * len(later) / (len(both) * (len(both) - 1))
    variance = share * sum(rank**2 for rank in ranks)
    return sum(ranks[len(earlier) :]) / sqrt(variance) if variance else 0
