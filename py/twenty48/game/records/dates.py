"""The player's own clock and calendar."""

import time
from datetime import date, datetime

CLOCK_SLACK = 1_000  # milliseconds: a device corrects its own clock by less than this


def now() -> int:
    return time.time_ns() // 1_000_000


def day_at(milliseconds: int) -> date:
    return datetime.fromtimestamp(milliseconds / 1000).date()


def today() -> date:
    return day_at(now())


class ClockWatch:
    """Notices the device's clock being set back, by comparing it with one that cannot be set."""

    def __init__(self) -> None:
        self._offset = _offset()  # it also rises while the device sleeps

    def was_set_back(self) -> bool:
        """Since this was last asked."""
        before, self._offset = self._offset, _offset()
        return self._offset < before - CLOCK_SLACK


def _offset() -> int:
    return now() - time.monotonic_ns() // 1_000_000
