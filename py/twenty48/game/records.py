"""A player's records, worked out from the results of their attempts."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from twenty48.game.attempt import Result


class Records(NamedTuple):
    results: list[Result]  # one for each attempt, in the order begun
    wins: int
    best: int
    best_unassisted: int
    average: int
    tiles: list[tuple[int, int]]  # a highest tile, and how many games had it; largest first


def records_for(size: int, results: Iterable[Result]) -> Records:
    by_trunk: dict[str, Result] = {}
    for result in results:
        if result.size == size and result.counts:
            twin = by_trunk.get(result.trunk)
            by_trunk[result.trunk] = twin.merged(result) if twin else result
    counted = sorted(by_trunk.values(), key=lambda result: result.started)
    scores = [result.score for result in counted]
    return Records(
        counted,
        wins=sum(result.won for result in counted),
        best=max(scores, default=0),
        best_unassisted=max((result.unassisted_score for result in counted), default=0),
        average=round(sum(scores) / len(scores)) if scores else 0,
        tiles=sorted(Counter(result.tile for result in counted).items(), reverse=True),
    )


def batches(count: int, most: int) -> list[range]:
    """Split `count` items into at most `most` runs, so that a chart of any number stays legible."""
    length = max(1, -(-count // most))
    return [range(start, min(start + length, count)) for start in range(0, count, length)]
