"""A player's records, worked out from the results of their attempts."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from twenty48.game.records.attempt import Result


class Totals(NamedTuple):
    """Best scores are of any moment of any game. The other figures are of finished games."""

    finished: list[Result]  # one for each attempt, in the order begun
    unfinished: int
    wins: int
    best: int
    best_unassisted: int
    average: int | None
    tiles: list[tuple[int, int]]  # a highest tile, and how many games had it; largest first


def totals_for(size: int, results: Iterable[Result]) -> Totals:
    counted = [result for result in results if result.size == size and result.counts]
    # Of an attempt's branches, the one that got furthest comes last, and stands for it.
    counted.sort(key=lambda result: (result.finished, result.end.score))
    attempts = {result.trunk: result for result in counted}.values()
    finished = sorted((result for result in attempts if result.finished), key=lambda r: r.started)
    scores = [result.end.score for result in finished]
    return Totals(
        finished,
        unfinished=len(attempts) - len(finished),
        wins=sum(result.won for result in finished),
        best=max((result.score for result in counted), default=0),
        best_unassisted=max((result.unassisted_score for result in counted), default=0),
        average=round(sum(scores) / len(scores)) if scores else None,
        tiles=sorted(Counter(result.end.tile for result in finished).items(), reverse=True),
    )


def batches(count: int, most: int) -> list[range]:
    """Split `count` items into at most `most` runs, so that a chart of any number stays legible."""
    length = max(1, -(-count // most))
    return [range(start, min(start + length, count)) for start in range(0, count, length)]
