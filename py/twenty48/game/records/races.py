"""A race to a tile, and the best one so far. Times are in milliseconds."""

from typing import Literal, NamedTuple

Flaw = Literal["", "clock", "coach"]  # why a race can give no record

RACE_GOALS = (512, 1024, 2048, 4096)
FLAWS: tuple[Flaw, ...] = ("", "clock", "coach")
FIRST_SPLIT = 8  # a 4 may have been dealt

_CLOCK_SLACK = 1_000  # a clock that goes back by less than this, unseen, is let pass


def tenths(time: int) -> int:
    """Times are compared as they are shown, so that a gap is the difference of two of them."""
    return time // 100


def splits_to(tile: int) -> int:
    return max(0, tile.bit_length() - FIRST_SPLIT.bit_length() + 1)


class Race(NamedTuple):
    """What makes a challenge a race."""

    goal: int
    has_given_seed: bool = False
    to_beat: int = 0  # a friend's time
    time: int = 0  # from the first move to the latest
    splits: tuple[int, ...] = ()  # the time at each new largest tile, from FIRST_SPLIT on
    best_splits: tuple[int, ...] = ()  # the player's best, as it stood before the last move
    flaw: Flaw = ""

    @property
    def is_won(self) -> bool:
        return len(self.splits) >= splits_to(self.goal)

    @property
    def time_counts(self) -> bool:
        """As a record, and as a time for a friend to beat."""
        return self.is_won and not self.flaw

    @property
    def last_split_tile(self) -> int:
        return FIRST_SPLIT << (len(self.splits) - 1)

    @property
    def lead(self) -> int | None:
        """In tenths over the player's best, at the last split; negative if the race is behind."""
        if self.flaw or not 0 < len(self.splits) <= len(self.best_splits):
            return None
        return tenths(self.best_splits[len(self.splits) - 1]) - tenths(self.splits[-1])

    def after_move(self, pause: int, largest: int) -> "Race":
        """`pause` is since the move before, by the device's clock."""
        race = self.flawed("clock") if pause < -_CLOCK_SLACK else self
        time = self.time + max(0, pause)
        is_split = splits_to(largest) > len(self.splits)
        return race._replace(time=time, splits=(*self.splits, time) if is_split else self.splits)

    def flawed(self, flaw: Flaw) -> "Race":
        return self._replace(flaw=self.flaw or flaw)


class BestRace(NamedTuple):
    splits: tuple[int, ...]
    moves: int

    @property
    def time(self) -> int:
        return self.splits[-1]

    def or_faster(self, other: "BestRace") -> "BestRace":
        return min(self, other, key=lambda race: (race.time, race))
