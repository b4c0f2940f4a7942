"""The most that a player has done on one size, kept so that no move has to read old games."""

from typing import NamedTuple

from twenty48.game.records.attempt import Result


class Best(NamedTuple):
    score: int = 0
    tile: int = 0
    holder: str = ""  # the trunk of the attempt that made the score

    @classmethod
    def of(cls, result: Result) -> "Best":
        return cls(result.score, result.tile, result.trunk) if result.counts else cls()

    def raised_to(self, other: "Best") -> "Best":
        higher = other if other.score > self.score else self
        return Best(higher.score, max(self.tile, other.tile), higher.holder)


def highest_tile_within(score: int) -> int:
    """No game of this score has a higher tile: even from 4s alone, 2^n scores (n − 2) × 2^n."""
    power = 2
    while (power - 1) * 2 ** (power + 1) <= score:
        power += 1
    return 1 << power
