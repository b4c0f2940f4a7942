"""The player's own clock and calendar."""

import time
from datetime import date, datetime

_JITTER = 100  # milliseconds, between the readings of two clocks
_SHORTEST_SLEEP = 10_000  # milliseconds: a device corrects its own clock by less than this


def now() -> int:
    return time.time_ns() // 1_000_000


def day_at(milliseconds: int) -> date:
    return datetime.fromtimestamp(milliseconds / 1000).date()


def today() -> date:
    return day_at(now())


class ClockWatch:
    """Notices the device's clock being set, by comparing it with a steady one that cannot be."""

    def __init__(self) -> None:
        self._seen = (0, 0)  # a moment, and the offset between the clocks when it was last seen

    def corrected(self, moment: int) -> int:
        """A past moment, as the device's clock would now name it."""
        offset = now() - time.monotonic_ns() // 1_000_000
        seen, old_offset = self._seen
        shift = offset - old_offset if seen == moment else 0
        # The steady clock may stand still while the device sleeps, and that time did pass.
        if abs(shift) > _JITTER and shift < _SHORTEST_SLEEP:
            moment += shift
        self._seen = moment, offset
        return moment
