"""The player's own clock and calendar."""

import time
from datetime import date, datetime


def now() -> int:
    return time.time_ns() // 1_000_000


def day_at(milliseconds: int) -> date:
    return datetime.fromtimestamp(milliseconds / 1000).date()


def today() -> date:
    return day_at(now())


def clock_setting() -> int:
    """It falls when the device's clock is set back, and rises while the device sleeps."""
    return now() - time.monotonic_ns() // 1_000_000
